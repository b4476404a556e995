"""Remove the comments from a text table before pandas parses it.

A comment is a line that starts with #, or a # and the rest of the line after a row that ends in a
number. The option `comment` of pandas does not serve, since it also cuts a label such as `room #3`.
"""

import re
from collections.abc import Iterable, Iterator, Sequence

from psc_opt.errors import warn
from psc_opt.io.tables.header import Header, filled_width, split_line, starts_as_comment
from psc_opt.io.tables.numbers import is_number


def without_comment(text: str) -> str:
    """A line without anything that may be a comment. This rough rule serves for the first rows."""
    return "" if starts_as_comment(text) else next(_before_each_hash(text), text)


def _before_each_hash(text: str) -> Iterator[str]:
    """The line up to each # that is outside quotes, and follows a digit, a % or a quote."""
    for match in re.finditer(r'(?<=[0-9%"])[\s,;|]*#', text):
        before = text[: match.start()]
        if before.count('"') % 2 == 0:
            yield before


class CommentFilter:
    """Tells comments from labels that hold a #.

    `number_positions` are the columns that hold numbers, and `file_name` is for warnings.
    """

    def __init__(self, file_name: str, header: Header, number_positions: Sequence[int]) -> None:
        self._file_name = file_name
        self._header = header
        self._number_positions = number_positions
        self._warned_readings: set[str] = set()

    def filtered(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines under the header. A comment leaves an empty line, so line numbers stay."""
        in_quotes = False
        for line, text in enumerate(lines, self._header.line + 1):
            kept = self._data_part(line, text) if "#" in text and not in_quotes else text
            in_quotes ^= kept.count('"') % 2 == 1
            yield kept

    def _data_part(self, line: int, text: str) -> str:
        """A line that holds a #, without its comment."""
        if starts_as_comment(text) and not self._is_row(line, text):
            return "\n"
        width = self._header.width
        if width - 1 in self._number_positions:
            for before in _before_each_hash(text):
                cells = split_line(before, self._header.separator)
                if len(cells) == width and is_number(cells[-1]):
                    return before + "\n"
        return text

    def _is_row(self, line: int, text: str) -> bool:
        """Whether a line that starts with # is a row, whose first label starts with #.

        The line is in doubt if it has a row's cells, with a number where one belongs. It is then a
        row, unless a space follows the # or the first column holds numbers. The first such line
        that is read in each way gets a warning.
        """
        cells = split_line(text, self._header.separator)
        if not filled_width(cells) <= self._header.width <= len(cells):
            return False
        number_cells = [cells[position] for position in self._number_positions]
        if number_cells and not any(map(is_number, number_cells)):
            return False
        is_row = not text.lstrip().startswith("# ") and 0 not in self._number_positions
        reading = "data: delete it if it is a comment" if is_row else "a comment"
        if reading not in self._warned_readings:
            self._warned_readings.add(reading)
            warn(
                f"{self._file_name}, line {line}: the row that starts with {cells[0]!r} was read "
                f"as {reading}; put quotes around a label that starts with #"
            )
        return is_row

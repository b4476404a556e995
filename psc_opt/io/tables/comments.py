"""Comments in a text table. They go before the table is parsed, since they may hold anything."""

import re
from collections.abc import Iterable, Iterator, Sequence

from psc_opt.errors import warn
from psc_opt.io.tables.header import Header, filled_width, split, starts_as_comment
from psc_opt.io.tables.numbers import is_number


def data_of(text: str) -> str:
    """A line without what may be a comment, for a look at the first rows."""
    return "" if starts_as_comment(text) else next(_before_each_hash(text), text)


def _before_each_hash(text: str) -> Iterator[str]:
    """What would be left of a line if a comment began at each # that follows a number."""
    marks = re.finditer(r'(?<=[0-9%"])[\s,;|]*#', text)
    return (text[: mark.start()] for mark in marks if text.count('"', 0, mark.start()) % 2 == 0)


class Comments:
    """Tells a comment from a label that holds a #. The first doubt of each kind gets a notice."""

    def __init__(self, origin: str, header: Header, number_places: Sequence[int]) -> None:
        self._origin, self._header, self._numbers = origin, header, number_places
        self._noticed: set[bool] = set()

    def removed(self, lines: Iterable[str]) -> Iterator[str]:
        """The lines under the header. A comment leaves an empty line, so that lines still count."""
        quoted = False
        for line, text in enumerate(lines, self._header.line + 1):
            kept = self._data(line, text) if "#" in text and not quoted else text
            quoted ^= kept.count('"') % 2 == 1
            yield kept

    def _data(self, line: int, text: str) -> str:
        if starts_as_comment(text) and not self._is_row(line, text):
            return "\n"
        width = self._header.width
        if width - 1 in self._numbers:
            for before in _before_each_hash(text):
                cells = split(before, self._header.separator)
                if len(cells) == width and is_number(cells[-1]):
                    return before + "\n"
        return text

    def _is_row(self, line: int, text: str) -> bool:
        cells, width = split(text, self._header.separator), self._header.width
        full = filled_width(cells) <= width <= len(cells)
        numbers = [is_number(cells[place]) for place in self._numbers] if full else [False]
        if numbers and not any(numbers):
            return False
        kept = not text.lstrip().startswith("# ") and 0 not in self._numbers
        if kept not in self._noticed:
            self._noticed.add(kept)
            reading = "data: delete it if it is a comment" if kept else "a comment"
            warn(
                f"{self._origin} {line}: the row that starts with {cells[0]!r} was read as "
                f"{reading}; put quotes around a label that starts with #"
            )
        return kept

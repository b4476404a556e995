"""Find a text table's header line and separator, by looking for the required columns."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from psc_opt.io.tables.columns import Column, missing_column_error, missing_columns, normalised
from psc_opt.io.tables.numbers import is_number

HEADER_LINES = 100
"""The header must be among the first so many lines."""
SEPARATORS = ",;\t| "

_LONGEST_HEADER = 65_536


@dataclass(frozen=True)
class Header:
    """A header: its line's number (from 1) and text, the table's separator, and the headings."""

    line: int
    text: str
    separator: str
    cells: list[str]

    @property
    def width(self) -> int:
        """The number of headings, without the empty ones at the end."""
        return filled_width(self.cells)


def split_line(text: str, separator: str) -> list[str]:
    """The cells of a line. The line may not be a row at all, so its quotes need not be closed."""
    rows = csv.reader([text[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True)
    return next(rows, [])


def filled_width(cells: Sequence[str]) -> int:
    """The number of cells, without the empty ones at the end."""
    return max((count for count, cell in enumerate(cells, 1) if cell.strip()), default=0)


def starts_as_comment(text: str) -> bool:
    """Whether the first character after any spaces is #."""
    return text.lstrip().startswith("#")


def find_header(lines: Sequence[str], name: str, columns: Sequence[Column]) -> Header:
    """The first of the lines that names all required columns, unless a better one follows.

    A line that is split at spaces may be a title that mentions the columns, so the line with the
    fewest unknown words is taken. A comment is the header only if rows come next, as NumPy writes
    it. Without a header the table `name` is refused, showing the line that is most like one.
    """
    best = None
    fewest_unknown = _LONGEST_HEADER
    closest_miss: list[str] = []
    for line, text in enumerate(lines, 1):
        for separator in SEPARATORS:
            cells = _split_headings(text, separator)
            n_unknown = _count_unknown_words(cells, columns) if separator == " " else 0
            if missing_columns(cells, columns):
                is_closer = _likeness(cells, columns) > _likeness(closest_miss, columns)
                if is_closer and n_unknown == 0 and text.strip():
                    closest_miss = cells
            elif n_unknown == 0 or (n_unknown < fewest_unknown and _fits_row(cells, lines[line:])):
                best = Header(line, text, separator, cells)
                fewest_unknown = n_unknown
                break
        if fewest_unknown == 0 and _has_content(text):
            break
    if best is None:
        raise missing_column_error(name, closest_miss, columns)
    return best


def _has_content(text: str) -> bool:
    return bool(text.strip()) and not starts_as_comment(text)


def _is_known(cell: str, columns: Sequence[Column]) -> bool:
    return any(column.matches(cell) for column in columns)


def _count_unknown_words(cells: Sequence[str], columns: Sequence[Column]) -> int:
    return sum(1 for cell in cells if normalised(cell) and not _is_known(cell, columns))


def _likeness(cells: Sequence[str], columns: Sequence[Column]) -> tuple[int, int]:
    """How much a line is like a header: its number of known headings, and then its width.

    A heading of one letter does not count, since it may as well be a label in a row.
    """
    n_known = sum(len(normalised(cell)) > 1 and _is_known(cell, columns) for cell in cells)
    return n_known, filled_width(cells)


def _split_headings(text: str, separator: str) -> list[str]:
    """Where spaces are the separator, a unit such as (%) belongs to the heading before it."""
    if separator == " ":
        text = re.sub(r" (?=[(\[]?%)", "", text)
    return split_line(text, separator)


def _fits_row(words: Sequence[str], lines_below: Sequence[str]) -> bool:
    """Whether the next row, split at spaces, has a cell under each word and holds a number."""
    cells = split_line(next(filter(_has_content, lines_below), ""), " ")
    n_words = sum(1 for word in words if normalised(word))
    return filled_width(cells) >= n_words and any(map(is_number, cells))

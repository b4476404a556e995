"""Finding a text table's header: a line that names the required columns, with a usual separator."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass

from psc_opt.io.tables.columns import Column, lacking, letters, no_header
from psc_opt.io.tables.numbers import is_number

HEADER_LINES = 100
SEPARATORS = ",;\t| "

_LONGEST_HEADER = 65_536


@dataclass(frozen=True)
class Header:
    line: int
    text: str
    separator: str
    cells: list[str]

    @property
    def width(self) -> int:
        return filled_width(self.cells)


def split(text: str, separator: str) -> list[str]:
    """The cells of a line that may not be a row at all, so its quotes need not be closed."""
    return next(
        csv.reader([text[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True), []
    )


def filled_width(cells: Sequence[str]) -> int:
    """The number of cells, without the empty ones at the end."""
    return max((place + 1 for place, cell in enumerate(cells) if cell.strip()), default=0)


def starts_as_comment(text: str) -> bool:
    return text.lstrip().startswith("#")


def find_header(lines: Sequence[str], name: str, columns: Sequence[Column]) -> Header:
    """The first line that names the columns, unless it is in doubt and a surer one follows.

    Words set apart by spaces may be a title that mentions the columns, so the line with the fewest
    other words is taken. A comment is the header only if rows come next, as NumPy writes it.
    """
    best, fewest = None, _LONGEST_HEADER
    nearest: list[str] = []
    for line, text in enumerate(lines, 1):
        for separator in SEPARATORS:
            cells = _headings(text, separator)
            missing = lacking(cells, columns)
            others = _other_words(cells, columns) if separator == " " else []
            if missing:
                closer = _likeness(cells, columns) > _likeness(nearest, columns)
                if closer and not others and text.strip():
                    nearest = cells
            elif not others or (len(others) < fewest and _heads(cells, lines[line:])):
                best, fewest = Header(line, text, separator, cells), len(others)
                break
        if not fewest and text.strip() and not starts_as_comment(text):
            break
    if best is None:
        raise no_header(name, nearest, columns)
    return best


def _likeness(cells: Sequence[str], columns: Sequence[Column]) -> tuple[int, int]:
    """How much a line is like a header. A single letter may as well be a label in a row."""
    known = [cell for cell in cells if any(column.matches(cell) for column in columns)]
    return sum(len(letters(cell)) > 1 for cell in known), filled_width(cells)


def _headings(text: str, separator: str) -> list[str]:
    """Where spaces set the headings apart, a unit such as (%) belongs to the one before it."""
    return split(re.sub(r" (?=[(\[]?%)", "", text) if separator == " " else text, separator)


def _heads(words: Sequence[str], below: Sequence[str]) -> bool:
    """Whether these words, set apart by spaces, each have a cell under them."""
    first = next((text for text in below if text.strip() and not starts_as_comment(text)), "")
    cells = split(first, " ")
    return filled_width(cells) >= sum(map(bool, map(letters, words))) and any(map(is_number, cells))


def _other_words(cells: Sequence[str], columns: Sequence[Column]) -> list[str]:
    return [
        cell
        for cell in cells
        if letters(cell) and not any(known.matches(cell) for known in columns)
    ]

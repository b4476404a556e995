"""From the lines under a header to rows of data, without the comments and the row names."""

import csv
import itertools
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from psc_opt.errors import InputError, InputWarning
from psc_opt.io.tables.cells import is_number
from psc_opt.io.tables.columns import Column, letters
from psc_opt.io.tables.header import (
    HEADER_LINES,
    SEPARATORS,
    Header,
    filled_width,
    split,
    starts_as_comment,
)
from psc_opt.limits import MAX_STATES
from psc_opt.mdp.labels import label

Rows = Iterator[tuple[int, Sequence[str]]]
"""Each row's line number and cells."""


def lined_up(origin: str, header: Header, lines: Iterator[str]) -> Header:
    """The header as it stands over the rows, which may have row names at the left."""
    top = list(itertools.islice(lines, HEADER_LINES))
    if header.text.lstrip().startswith(("#", "%", "//")):
        header = _uncommented(header, next(filter(str.strip, map(_surely_data, top)), ""))
    every = _rows(origin, header, itertools.chain(top, lines), lambda _, text: _surely_data(text))
    rows = (row for _, row in every if not _is_filler(row, header))
    row = next(rows, header.cells)
    extra = filled_width(row) - header.width
    if extra > 0 and _has_row_names(origin, header, extra, row, rows):
        return replace(header, cells=[""] * extra + header.cells)
    return header


def _uncommented(header: Header, first_row: str) -> Header:
    """NumPy puts # before the header as it was given, whatever the separator of the rows."""
    if filled_width(split(first_row, header.separator)) == header.width:
        return header
    named = [cell for cell in header.cells if letters(cell)]
    for separator in SEPARATORS:
        if filled_width(split(first_row, separator)) == len(named):
            return replace(header, separator=separator, cells=named)
    return header


def _has_row_names(
    origin: str, header: Header, extra: int, first: Sequence[str], rest: Iterator[Sequence[str]]
) -> bool:
    """Whether the `extra` cells that have no heading are names at the start of each row.

    pandas leaves a space for each in the header. R leaves nothing, but its names never repeat,
    which tells them from a column of states.
    """
    if header.separator == " " and len(header.text) - len(header.text.lstrip(" ")) == extra:
        return True
    names = {first[0]}
    for row in itertools.islice(rest, MAX_STATES):
        if len(row) <= header.width or row[0] in names:
            return False
        names.add(row[0])
    if extra > 1:
        return False
    if header.separator != "," or header.text.startswith('"'):
        return True
    # Without R's quotes, the extra cell may be the end of a number such as 0,5.
    if first[0].isdecimal():
        message = "each row has a cell more than the header, so its first was read as its name"
        warnings.warn(f"{origin} {header.line}: {message}", InputWarning, 2)
    return first[0].isdecimal()


def records(origin: str, header: Header, places: dict[Column, int], lines: Iterator[str]) -> Rows:
    """The rows that hold data, each as wide as the header's named columns."""
    width, last = header.width, header.cells[header.width - 1]
    comments = _Comments(origin, header, [at for column, at in places.items() if column.number])
    for line, row in _rows(origin, header, lines, comments.removed):
        if len(row) != width or not row[0].strip() or row[0][0] == "#" or row[-1] == last:
            if _is_filler(row, header):
                continue
            filled = filled_width(row)
            if filled > width:
                raise InputError(
                    f"{origin} {line}: {filled} cells under {width} headings; "
                    "put quotes around a label or number that holds the separator"
                )
            if len(row) < width:
                raise InputError(f"{origin} {line}: only {len(row)} of {width} cells are there")
            row = row[:width]
        yield line, row


def _is_filler(row: Sequence[str], header: Header) -> bool:
    """An empty row, a comment that a spreadsheet quoted, or the header of a second file."""
    filled = filled_width(row)
    if not filled or (filled == 1 and starts_as_comment(row[0])):
        return True
    return [*filter(None, map(label, row))] == [*filter(None, map(label, header.cells))]


def _rows(
    origin: str, header: Header, lines: Iterator[str], uncommented: Callable[[int, str], str]
) -> Rows:
    """Comments go before a line is split, since they may hold anything, but not within quotes."""
    start = 0

    def texts() -> Iterator[str]:
        nonlocal start
        for line, text in enumerate(lines, header.line + 1):
            if not start:
                start, text = line, uncommented(line, text) if "#" in text else text
            yield text

    reader = csv.reader(texts(), delimiter=header.separator, skipinitialspace=True, strict=True)
    try:
        for row in reader:
            yield start, row
            start = 0
    except csv.Error as error:
        raise InputError(f"{origin} {start}: check the quotes ({error})") from error


def _before_each_hash(text: str) -> Iterator[str]:
    """What would be left of a line if a comment began at each # that follows a number."""
    marks = re.finditer(r'(?<=[0-9%"])[\s,;|]*#', text)
    return (text[: mark.start()] for mark in marks if text.count('"', 0, mark.start()) % 2 == 0)


def _surely_data(text: str) -> str:
    return "" if starts_as_comment(text) else next(_before_each_hash(text), text)


@dataclass
class _Comments:
    """Tells a comment from a label that holds a #. The first doubt of each kind gets a notice."""

    origin: str
    header: Header
    number_places: list[int]
    noticed: frozenset[bool] = frozenset()

    def removed(self, line: int, text: str) -> str:
        if starts_as_comment(text) and not self._is_row(line, text):
            return ""
        width = self.header.width
        if width - 1 in self.number_places:
            for before in _before_each_hash(text):
                cells = split(before, self.header.separator)
                if len(cells) == width and is_number(cells[-1]):
                    return before
        return text

    def _is_row(self, line: int, text: str) -> bool:
        cells, width = split(text, self.header.separator), self.header.width
        full = filled_width(cells) <= width <= len(cells)
        numbers = [is_number(cells[place]) for place in self.number_places] if full else [False]
        if numbers and not any(numbers):
            return False
        kept = not text.lstrip().startswith("# ") and 0 not in self.number_places
        if kept not in self.noticed:
            self.noticed |= {kept}
            reading = "data: delete it if it is a comment" if kept else "a comment"
            warnings.warn(
                f"{self.origin} {line}: the row that starts with {cells[0]!r} was read as "
                f"{reading}; put quotes around a label that starts with #",
                InputWarning,
                2,
            )
        return kept

"""The one reader of tables: transitions, starts, histories and logs, from a file or a frame."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, runtime_checkable

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.files import PathLike
from psc_opt.io.tables.cells import LabelReader, Labels, NumberReader
from psc_opt.io.tables.columns import Column, lacking, letters, no_header, places_of
from psc_opt.io.tables.header import HEADER_LINES, find_header, split, starts_as_comment
from psc_opt.io.tables.rows import Rows, lined_up, records
from psc_opt.io.tables.text import WAY_OUT, lines_of
from psc_opt.limits import MAX_ROWS, check_size

_Block = list[tuple[int, Sequence[str]]]
_BLOCK_ROWS = 512
_MISSING = {"nan", "None", "<NA>", "NaT"}


@runtime_checkable
class Frame(Protocol):
    """A data frame, such as that of pandas."""

    @property
    def columns(self) -> Any: ...

    def __getitem__(self, column: Any, /) -> Any: ...

    def __len__(self) -> int: ...


@dataclass(frozen=True)
class Table:
    """Columns by name. Every number is finite, and no cell is empty unless its column takes blanks.

    An optional column that the source lacks, or leaves wholly empty, is absent.
    """

    origin: str
    """What comes before a line number in a message."""
    lines: IntArray
    labels: dict[str, Labels]
    numbers: dict[str, FloatArray]
    in_percent: set[str]
    """The columns that were divided by 100, because their headings say percent."""
    possible_marks: str
    """The decimal marks that the numbers do not rule out."""
    assumed_marks: str
    """Those that are taken for decimal marks even before three digits, as in 1.000."""

    @property
    def name(self) -> str:
        return self.origin.rpartition(",")[0]

    def has(self, column: str) -> bool:
        return column in self.labels or column in self.numbers

    def text(self, column: str, row: int) -> str:
        if column in self.numbers:
            return f"{self.numbers[column][row]:g}"
        return self.labels[column].names[self.labels[column].codes[row]]

    def where(self, row: int) -> str:
        return f"{self.origin} {self.lines[row]}"

    def refuse(self, rows: BoolArray, cause: str) -> None:
        """Raise an InputError that names the first of the marked rows, if there is one."""
        if rows.any():
            raise InputError(f"{self.where(int(rows.argmax()))}: {cause}")


@dataclass(frozen=True)
class Sheet:
    """A table whose header has been found. Its rows can be read once."""

    name: str
    unit: str
    """What a message calls a row."""
    header: list[str]
    preview: list[Sequence[str]]
    """Some of the first rows."""
    rows: Callable[[dict[Column, int]], tuple[Rows, dict[Column, int]]]
    """Given the places of some columns, the rows, and the places of those columns in them."""
    doubt_points: bool = False

    def has(self, column: Column) -> bool:
        return any(map(column.matches, self.header))

    def others(self, columns: Sequence[Column]) -> Iterator[tuple[str, list[str]]]:
        """Each heading that is none of these, with the first cells under it."""
        for place, heading in enumerate(self.header):
            if letters(heading) and not any(column.matches(heading) for column in columns):
                yield heading, [row[place] for row in self.preview if place < len(row)]

    def read(self, columns: Sequence[Column]) -> Table:
        """These columns. Others are ignored, with a notice."""
        (table,) = self.parts(columns, 2 * MAX_ROWS)
        return table

    def parts(
        self, columns: Sequence[Column], size: int, skipping: Sequence[Column] = ()
    ) -> Iterator[Table]:
        """Tables of about so many rows each. Some known columns may be skipped, in silence."""
        if lacking(self.header, columns):
            raise no_header(self.name, self.header, columns)
        found = places_of(self.name, self.header, columns)
        found = {column: place for column, place in found.items() if column not in skipping}
        percent = {
            column.name for column, at in found.items() if column.is_in_percent(self.header[at])
        }
        (rows, places), numbers = self.rows(found), NumberReader(self.doubt_points)
        blocks = self._blocks(rows)
        for first in blocks:
            part = itertools.chain([first], itertools.islice(blocks, size // _BLOCK_ROWS))
            yield _read_blocks(f"{self.name}, {self.unit}", part, places, percent, numbers)

    def _blocks(self, rows: Rows) -> Iterator[_Block]:
        count = 0
        while block := list(itertools.islice(rows, _BLOCK_ROWS)):
            check_size(count := count + len(block), MAX_ROWS, "rows", WAY_OUT)
            yield block
        if not count:
            raise InputError(f"{self.name} has a header and no rows")


def read_table(source: PathLike | Frame, columns: Sequence[Column]) -> Table:
    """Read these columns of a text file or a data frame. Others are ignored, with a notice."""
    with open_table(source, columns) as sheet:
        return sheet.read(columns)


@contextmanager
def open_table(
    source: PathLike | Frame, columns: Sequence[Column], otherwise: Sequence[Column] = ()
) -> Iterator[Sheet]:
    """Find the header that names the required `columns`, or else those of `otherwise`."""
    if isinstance(source, Frame):
        yield _frame_sheet(source)
    else:
        with lines_of(source) as lines:
            yield _text_sheet(lines, str(source), columns, otherwise or columns)


def _frame_sheet(frame: Frame) -> Sheet:
    name, header = "the data frame", [str(heading) for heading in frame.columns]
    check_size(len(frame), MAX_ROWS, f"rows in {name}", WAY_OUT)

    def text(value: object) -> str:
        cell = str(value)
        return "" if cell in _MISSING and not isinstance(value, str) else cell

    def cells(places: Iterable[int]) -> Iterator[Sequence[str]]:
        return zip(*(map(text, frame[frame.columns[place]]) for place in places), strict=True)

    def rows(places: dict[Column, int]) -> tuple[Rows, dict[Column, int]]:
        filled = ((line, row) for line, row in enumerate(cells(places.values())) if any(row))
        return filled, {column: place for place, column in enumerate(places)}

    distinct = len(set(header)) == len(header)  # Otherwise one heading gives several columns.
    preview = list(itertools.islice(cells(range(len(header))), HEADER_LINES)) if distinct else []
    return Sheet(name, "row", header, preview, rows)


def _text_sheet(
    lines: Iterator[str], name: str, columns: Sequence[Column], otherwise: Sequence[Column]
) -> Sheet:
    origin, top = f"{name}, line", list(itertools.islice(lines, HEADER_LINES))
    try:
        header = find_header(top, name, columns)
    except InputError as error:
        try:
            header = find_header(top, name, otherwise)
        except InputError:
            raise error from None
    lines, ahead = itertools.tee(itertools.chain(top[header.line :], lines))
    header = lined_up(origin, header, ahead)
    del ahead  # or every line would be kept for it
    data = (text for text in top[header.line :] if not starts_as_comment(text))
    return Sheet(
        name,
        "line",
        header.cells,
        [cells for text in data if (cells := split(text, header.separator)) != header.cells],
        lambda places: (records(origin, header, places, lines), places),
        doubt_points=header.separator == ";",
    )


def _read_blocks(
    origin: str,
    blocks: Iterable[_Block],
    places: dict[Column, int],
    percent: set[str],
    numbers: NumberReader,
) -> Table:
    labels = {column: LabelReader() for column in places if not column.number}
    parts: dict[Column, list[Any]] = {column: [] for column in places}
    line_parts: list[IntArray] = []
    for block in blocks:
        lines, block_rows = zip(*block, strict=True)
        cells = list(zip(*block_rows, strict=True))
        line_parts.append(np.array(lines))
        for column, place in places.items():
            if column.name in percent:
                cells[place] = tuple(cell.rstrip().removesuffix("%") for cell in cells[place])
            if column.number:
                describe = partial(_cell_name, origin, lines, column)
                parts[column].append(numbers.read(cells[place], describe, column.blanks))
            else:
                parts[column].append(labels[column].read(cells[place]))
                what = f"different values of {column.name} ({origin} {lines[-1]})"
                check_size(len(labels[column].seen), column.max_labels, what, WAY_OUT)
    numbers.finish()

    table = Table(origin, np.concatenate(line_parts), {}, {}, percent, *numbers.marks())
    for column in places:
        whole = np.concatenate(parts.pop(column))
        if column.number:
            table.numbers[column.name] = whole / 100 if column.name in percent else whole
            empty = np.isnan(whole)
        else:
            table.labels[column.name] = labels[column].finish(whole)
            empty = table.labels[column.name].positions([""]) == 0
        if empty.all() and not column.required:
            del (table.numbers if column.number else table.labels)[column.name]
        elif not column.blanks:
            table.refuse(empty, f"the {column.name} is missing")
    return table


def _cell_name(origin: str, lines: Sequence[int], column: Column, row: int) -> str:
    return f"{origin} {lines[row]}: the {column.name}"

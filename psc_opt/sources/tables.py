"""The one reader of tables: transitions, starts and logs, from a file or a data frame."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, runtime_checkable

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.files import PathLike
from psc_opt.limits import MAX_ROWS, check_size
from psc_opt.sources.cells import LabelReader, Labels, NumberReader
from psc_opt.sources.columns import Column, lacking, no_header, places_of
from psc_opt.sources.header import HEADER_LINES, find_header
from psc_opt.sources.rows import Rows, lined_up, records
from psc_opt.sources.text import WAY_OUT, lines_of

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
    """Columns by name. No cell is empty, and every number is finite.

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

    def where(self, row: int) -> str:
        return f"{self.origin} {self.lines[row]}"

    def refuse(self, rows: BoolArray, cause: str) -> None:
        """Raise an InputError that names the first of the marked rows, if there is one."""
        if rows.any():
            raise InputError(f"{self.where(int(rows.argmax()))}: {cause}")


def read_table(source: PathLike | Frame, columns: Sequence[Column]) -> Table:
    """Read these columns of a text file or a data frame. Others are ignored, with a notice."""
    if isinstance(source, Frame):
        return _read_frame(source, columns)
    with lines_of(source) as lines:
        return _read_lines(lines, str(source), columns)


def _read_frame(frame: Frame, columns: Sequence[Column]) -> Table:
    name = "the data frame"
    check_size(len(frame), MAX_ROWS, f"rows in {name}", WAY_OUT)
    header = [str(heading) for heading in frame.columns]
    if lacking(header, columns):
        raise no_header(name, header, columns)

    def text(value: object) -> str:
        cell = str(value)
        return "" if cell in _MISSING and not isinstance(value, str) else cell

    places = places_of(name, header, columns)
    used = [frame[frame.columns[place]] for place in places.values()]
    rows = enumerate(zip(*(map(text, values) for values in used), strict=True))
    filled = ((position, row) for position, row in rows if any(row))
    order = {column: place for place, column in enumerate(places)}
    headings = [header[place] for place in places.values()]
    return _read_rows(f"{name}, row", filled, headings, order, NumberReader(doubt_points=False))


def _read_lines(lines: Iterator[str], name: str, columns: Sequence[Column]) -> Table:
    origin, top = f"{name}, line", list(itertools.islice(lines, HEADER_LINES))
    header = find_header(top, name, columns)
    lines, preview = itertools.tee(itertools.chain(top[header.line :], lines))
    header = lined_up(origin, header, preview)
    del preview  # or every line would be kept for it
    places = places_of(name, header.cells, columns)
    numbers = NumberReader(doubt_points=header.separator == ";")
    return _read_rows(origin, records(origin, header, places, lines), header.cells, places, numbers)


def _read_rows(
    origin: str, rows: Rows, header: Sequence[str], places: dict[Column, int], numbers: NumberReader
) -> Table:
    percent = {column.name for column, at in places.items() if column.is_in_percent(header[at])}
    labels = {column: LabelReader() for column in places if not column.number}
    parts: dict[Column, list[Any]] = {column: [] for column in places}
    line_parts: list[IntArray] = []
    while block := list(itertools.islice(rows, _BLOCK_ROWS)):
        lines, block_rows = zip(*block, strict=True)
        cells = list(zip(*block_rows, strict=True))
        check_size(_BLOCK_ROWS * len(line_parts) + len(lines), MAX_ROWS, "rows", WAY_OUT)
        line_parts.append(np.array(lines))
        for column, place in places.items():
            if column.name in percent:
                cells[place] = tuple(cell.rstrip().removesuffix("%") for cell in cells[place])
            if column.number:
                values = numbers.read(cells[place], partial(_cell_name, origin, lines, column))
                parts[column].append(values)
            else:
                parts[column].append(labels[column].read(cells[place]))
                what = f"different values of {column.name} ({origin} {lines[-1]})"
                check_size(len(labels[column].seen), column.max_labels, what, WAY_OUT)
    if not line_parts:
        raise InputError(f"{origin.rpartition(',')[0]} has a header and no rows")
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
        else:
            table.refuse(empty, f"the {column.name} is missing")
    return table


def _cell_name(origin: str, lines: Sequence[int], column: Column, row: int) -> str:
    return f"{origin} {lines[row]}: the {column.name}"

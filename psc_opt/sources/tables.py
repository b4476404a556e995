"""The one reader of tables: transitions, start distributions and logs, from a file or data frame.

A file's header is its first line that names the required columns, with any of the usual separators.
"""

import csv
import itertools
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TextIO, runtime_checkable

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.limits import MAX_FILE_BYTES, MAX_ROWS, check_size
from psc_opt.mdp.labels import label
from psc_opt.sources.cells import LabelReader, Labels, NumberReader

_SEPARATORS = ",;\t| "
_HEADER_LINES = 100
_LONGEST_HEADER = 65_536
_BLOCK_ROWS = 512
_WAY_OUT = "use a smaller table"
_MISSING = {"nan", "None", "<NA>", "NaT"}

_Rows = Iterator[tuple[int, Sequence[str]]]
"""Each row's line number and cells."""


@runtime_checkable
class Frame(Protocol):
    """A data frame, such as that of pandas."""

    @property
    def columns(self) -> Any: ...

    def __getitem__(self, column: Any, /) -> Any: ...

    def __len__(self) -> int: ...


@dataclass(frozen=True)
class Column:
    """A column to look for. Case, spaces and punctuation in a heading do not matter."""

    name: str
    aliases: tuple[str, ...] = ()
    number: bool = False
    required: bool = True
    max_labels: int = MAX_ROWS

    def matches(self, heading: str) -> bool:
        return _letters(heading) in map(_letters, (self.name, *self.aliases))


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
    try:
        _check_file_size(Path(source))
        with Path(source).open(encoding="utf-8-sig", newline="") as file:
            return _read_file(file, str(source), columns)
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f'{source} is not UTF-8 text: save it as "CSV UTF-8"') from error


def _check_file_size(path: Path) -> None:
    size = path.stat().st_size
    check_size(size, MAX_FILE_BYTES, f"bytes in {path}", _WAY_OUT)
    if size > MAX_ROWS:
        with path.open("rb") as file:
            lines = sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))
        check_size(lines - 1, MAX_ROWS, f"rows in {path}", _WAY_OUT)


def _read_frame(frame: Frame, columns: Sequence[Column]) -> Table:
    name = "the data frame"
    check_size(len(frame), MAX_ROWS, f"rows in {name}", _WAY_OUT)
    header = [str(heading) for heading in frame.columns]
    if _lacking(header, columns):
        raise _no_header(name, header, columns)

    def text(value: object) -> str:
        cell = str(value)
        return "" if cell in _MISSING and not isinstance(value, str) else cell

    places = _places(name, header, columns)
    used = [frame[frame.columns[place]] for place in places.values()]
    rows = enumerate(zip(*(map(text, values) for values in used), strict=True))
    records = ((position, row) for position, row in rows if any(row))
    order = {column: place for place, column in enumerate(places)}
    return _read_records(f"{name}, row", records, order, NumberReader(doubt_points=False))


def _read_file(file: TextIO, name: str, columns: Sequence[Column]) -> Table:
    header_line, separator, header = _find_header(file, name, columns)
    reader = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True)

    def rows() -> _Rows:
        line = header_line + 1
        try:
            for row in reader:
                yield line, row
                line = header_line + reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{name}, line {line}: check the quotes ({error})") from error

    origin, places = f"{name}, line", _places(name, header, columns)
    numbers = NumberReader(doubt_points=separator == ";")
    return _read_records(origin, _records(origin, rows(), header), places, numbers)


def _find_header(file: TextIO, name: str, columns: Sequence[Column]) -> tuple[int, str, list[str]]:
    """Read up to the header, and return its line number, its separator and its cells."""
    nearest: list[str] = []
    for line in range(1, _HEADER_LINES + 1):
        text = file.readline(_LONGEST_HEADER)
        for separator in _SEPARATORS:
            cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
            lacking = _lacking(cells, columns)
            # Words set apart by spaces may be a title that mentions the columns.
            prose = separator == " " and not all(
                any(column.matches(cell) for column in columns) for cell in cells if _letters(cell)
            )
            if not lacking and not prose:
                return line, separator, cells
            closer = not nearest or len(lacking) < len(_lacking(nearest, columns))
            if closer and not prose and text.strip():
                nearest = cells
    raise _no_header(name, nearest, columns)


def _no_header(name: str, nearest: Sequence[str], columns: Sequence[Column]) -> InputError:
    if not nearest:
        return InputError(f"{name} is empty")
    needed = ",".join(column.name for column in columns if column.required)
    return InputError(
        f"{name} has no column {_lacking(nearest, columns)[0]}: "
        f"it needs the header {needed}, and has {','.join(nearest)[:80]!r}"
    )


def _lacking(header: Sequence[str], columns: Sequence[Column]) -> list[str]:
    required = (column for column in columns if column.required)
    return [column.name for column in required if not any(map(column.matches, header))]


def _letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold().replace("'", "prime"))


def _places(name: str, header: Sequence[str], columns: Sequence[Column]) -> dict[Column, int]:
    """Where in a row each column is."""
    places = {}
    for column in columns:
        found = [place for place, heading in enumerate(header) if column.matches(heading)]
        if len(found) > 1:
            first, second = (header[place] for place in found[:2])
            raise InputError(f"{name} has two {column.name} columns, {first!r} and {second!r}")
        if found:
            places[column] = found[0]
    others = [
        text for at, text in enumerate(header) if _letters(text) and at not in places.values()
    ]
    if others:
        ignored = ", ".join(map(repr, others))
        warnings.warn(f"{name}: these columns were ignored: {ignored}", InputWarning, 2)
    return places


def _records(origin: str, rows: _Rows, header: Sequence[str]) -> _Rows:
    """The rows that hold data, each as wide as the header's named columns."""
    width = max(place for place, heading in enumerate(header) if heading.strip()) + 1
    for line, row in rows:
        if len(row) != width or not row[0].strip() or row[-1] == header[width - 1]:
            filled = [place for place, cell in enumerate(row) if cell.strip()]
            comment = filled == [0] and row[0].startswith("#")
            if not filled or comment or list(map(label, row)) == list(map(label, header)):
                continue
            if filled[-1] >= width:
                raise InputError(
                    f"{origin} {line}: {filled[-1] + 1} cells under {width} headings; "
                    "put quotes around a label or number that holds the separator"
                )
            if len(row) < width:
                raise InputError(f"{origin} {line}: only {len(row)} of {width} cells are there")
            row = row[:width]
        yield line, row


def _read_records(
    origin: str, records: _Rows, places: dict[Column, int], numbers: NumberReader
) -> Table:
    labels = {column: LabelReader() for column in places if not column.number}
    parts: dict[Column, list[Any]] = {column: [] for column in places}
    line_parts: list[IntArray] = []
    while block := list(itertools.islice(records, _BLOCK_ROWS)):
        lines, block_rows = zip(*block, strict=True)
        cells = list(zip(*block_rows, strict=True))
        check_size(_BLOCK_ROWS * len(line_parts) + len(lines), MAX_ROWS, "rows", _WAY_OUT)
        line_parts.append(np.array(lines))
        for column, place in places.items():
            if column.number:
                values = numbers.read(cells[place], partial(_cell_name, origin, lines, column))
                parts[column].append(values)
            else:
                parts[column].append(labels[column].read(cells[place]))
                what = f"different values of {column.name} ({origin} {lines[-1]})"
                check_size(len(labels[column].seen), column.max_labels, what, _WAY_OUT)
    if not line_parts:
        raise InputError(f"{origin.rpartition(',')[0]} has a header and no rows")
    numbers.finish()

    table = Table(origin, np.concatenate(line_parts), {}, {})
    for column in places:
        whole = np.concatenate(parts.pop(column))
        if column.number:
            table.numbers[column.name], empty = whole, np.isnan(whole)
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

"""The one reader of tables: transitions, starts and logs, from a file or a data frame."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd

from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt._util.types import IntArray
from psc_opt.errors import InputError
from psc_opt.io.tables import cells
from psc_opt.io.tables.columns import Column, lacking, letters, no_header, places_of
from psc_opt.io.tables.delimited import DelimitedFile
from psc_opt.io.tables.frames import DataFrame, ParquetFile
from psc_opt.io.tables.numbers import NumberReader
from psc_opt.io.tables.table import Table
from psc_opt.io.tables.text import WAY_OUT, is_parquet

_PREVIEW_ROWS = 5_000

Gatherer = cells.Cells | cells.Numbers


class Source(Protocol):
    """Cells by the place of their column. A block's index holds the numbers of its rows."""

    name: str
    unit: str
    header: list[str]
    doubt_points: bool
    """Whether 1.234 may be thousands."""

    def preview(self, rows: int) -> pd.DataFrame: ...

    def blocks(self, places: Sequence[int], numbers: Sequence[int]) -> Iterator[pd.DataFrame]: ...


class Sheet:
    """A table whose header has been found: in a text file, the line with the required `columns`."""

    def __init__(self, source: Any, columns: Sequence[Column]) -> None:
        self._source: Source
        if not isinstance(source, str | os.PathLike):
            self._source = DataFrame(source)
        elif is_parquet(Path(source)):
            self._source = ParquetFile(Path(source))
        else:
            self._source = DelimitedFile(Path(source), columns)
        self.name, self.header = self._source.name, self._source.header

    def has(self, column: Column) -> bool:
        return any(map(column.matches, self.header))

    def others(self, columns: Sequence[Column]) -> Iterator[tuple[str, pd.Series]]:
        """Each heading that is none of these, with the first cells under it as text."""
        for place, heading in enumerate(self.header):
            if letters(heading) and not any(column.matches(heading) for column in columns):
                yield heading, self._preview[place].astype(str).fillna("").str.strip()

    @cached_property
    def _preview(self) -> pd.DataFrame:
        return self._source.preview(_PREVIEW_ROWS)

    def read(self, columns: Sequence[Column]) -> Table:
        """These columns. Others are ignored, with a notice."""
        if lacking(self.header, columns):
            raise no_header(self.name, self.header, columns)
        found = places_of(self.name, self.header, columns)
        headings = {column.name: self.header[at[0]].strip() for column, at in found.items()}
        table = Table(self.name, self._source.unit, headings, {c.name for c in found if c.own})
        reader = NumberReader(self._source.doubt_points)
        gathered = self._gather(table, found, reader)
        reader.finish()
        table.possible_marks, table.assumed_marks = reader.marks()
        for column, parts in gathered.items():
            for part in parts:
                self._convert(table, column, part)
            _check_filled(table, column)
        return table

    def _gather(
        self, table: Table, found: dict[Column, list[int]], reader: NumberReader
    ) -> dict[Column, list[Gatherer]]:
        wanted = sorted({place for places in found.values() for place in places})
        numeric = [at[0] for column, at in found.items() if column.kind in ("number", "time")]
        gathered: dict[Column, list[Gatherer]] = {}
        lines: list[pd.Index] = []
        for block in filter(len, self._source.blocks(wanted, numeric)):
            lines.append(block.index)
            check_size(sum(map(len, lines)), MAX_ROWS, "rows", WAY_OUT)
            for column, places in found.items():
                if column not in gathered:
                    gathered[column] = [
                        _gatherer(table, column, block[at], reader) for at in places
                    ]
                for place, part in zip(places, gathered[column], strict=True):
                    part.add(block[place])
                    self._check_labels(column, part.least_distinct)
        if not lines:
            raise InputError(f"{self.name} has a header and no rows")
        table.lines = lines[0].append(lines[1:])
        return gathered

    def _convert(self, table: Table, column: Column, part: Gatherer) -> None:
        if isinstance(part, cells.Numbers):
            table.numbers[column.name] = part.gathered()
            return
        codes, distinct = part.gathered()
        if distinct is None:
            table.numbers[column.name] = codes
        elif column.kind == "time":
            ranks = cells.as_ranks(codes, distinct, lambda row: f"{table.where(row)}: the step")
            table.numbers[column.name], table.dated = ranks[codes], True
        else:
            table.labels.setdefault(column.name, []).append(self._labels(column, codes, distinct))

    def _labels(self, column: Column, codes: IntArray, distinct: pd.Index) -> cells.Labels:
        self._check_labels(column, len(distinct))
        if column.kind == "id":
            return cells.as_ids(codes, distinct)
        return cells.as_labels(codes, distinct, typed=not isinstance(self._source, DelimitedFile))

    def _check_labels(self, column: Column, count: int) -> None:
        what = f"different values of {column.name} in {self.name}"
        check_size(count, column.max_labels, what, WAY_OUT)


def read_table(source: Any, columns: Sequence[Column]) -> Table:
    """Read these columns of a file or a data frame. Others are ignored, with a notice."""
    return Sheet(source, columns).read(columns)


def _gatherer(table: Table, column: Column, first: pd.Series, reader: NumberReader) -> Gatherer:
    if column.kind in ("label", "id") or (column.kind == "time" and cells.holds_dates(first)):
        return cells.Cells(keep_numbers=column.kind == "id")
    if percent := column.is_in_percent(table.headings[column.name]):
        table.in_percent.add(column.name)

    def describe(line: int) -> str:
        return f"{table.name}, {table.unit} {line}: the {column.name}"

    return cells.Numbers(reader, describe, column.blanks, percent)


def _check_filled(table: Table, column: Column) -> None:
    if column.name in table.numbers:
        table.refuse(np.isinf(table.numbers[column.name]), f"the {column.name} is infinite")
        empty = np.isnan(table.numbers[column.name])
    else:
        empty = np.any(
            [part.marked(lambda name: not name) for part in table.labels[column.name]], 0
        )
    if empty.all() and not column.required:
        del (table.numbers if column.name in table.numbers else table.labels)[column.name]
    elif not column.blanks:
        table.refuse(empty, f"the {column.name} is missing")

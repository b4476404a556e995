"""Open any table, in a file or a data frame, and convert the wanted columns to a `Table`."""

import os
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pandas as pd

from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt.errors import InputError
from psc_opt.io.tables.cells import CodeCollector, NumberCollector
from psc_opt.io.tables.columns import (
    Column,
    locate_columns,
    missing_column_error,
    missing_columns,
    normalised,
)
from psc_opt.io.tables.dates import date_ranks, holds_dates
from psc_opt.io.tables.delimited import DelimitedFile
from psc_opt.io.tables.files import SIZE_ADVICE, is_parquet
from psc_opt.io.tables.frames import DataFrame, ParquetFile
from psc_opt.io.tables.labels import as_ids, as_labels
from psc_opt.io.tables.numbers import NumberReader
from psc_opt.io.tables.table import Table

_PREVIEW_ROWS = 5_000

_Collector = CodeCollector | NumberCollector


class CellSource(Protocol):
    """A table's raw cells. In each frame that it gives, a column goes by its position."""

    name: str
    header: list[str]
    row_word: str
    """What a message calls a row: "line" or "row"."""
    point_is_ambiguous: bool
    """Whether 1.234 may mean 1234."""

    def preview(self, n_rows: int) -> pd.DataFrame:
        """All columns of the first rows."""

    def blocks(
        self, positions: Sequence[int], number_positions: Sequence[int]
    ) -> Iterator[pd.DataFrame]:
        """The columns at `positions`, a block of rows at a time, indexed by the rows' numbers.

        The columns at `number_positions` are expected to hold numbers.
        """


class Sheet:
    """A table whose header is known, and whose rows are yet to be read.

    `source` is a path or a data frame. In a text file, the header is the line that names the
    required `columns`.
    """

    def __init__(self, source: Any, columns: Sequence[Column]) -> None:
        self._source: CellSource
        if not isinstance(source, str | os.PathLike):
            self._source = DataFrame(source)
        elif is_parquet(Path(source)):
            self._source = ParquetFile(Path(source))
        else:
            self._source = DelimitedFile(Path(source), columns)
        self.name = self._source.name
        self.header = self._source.header

    def has(self, column: Column) -> bool:
        """Whether some heading matches the column."""
        return any(map(column.matches, self.header))

    def ignored_columns(self, columns: Sequence[Column]) -> Iterator[tuple[str, pd.Series]]:
        """Each heading that matches none of the `columns`, with its first 5,000 cells as text."""
        for position, heading in enumerate(self.header):
            if normalised(heading) and not any(column.matches(heading) for column in columns):
                yield heading, self._preview[position].astype(str).fillna("").str.strip()

    @cached_property
    def _preview(self) -> pd.DataFrame:
        return self._source.preview(_PREVIEW_ROWS)

    def read(self, columns: Sequence[Column]) -> Table:
        """Read, convert and check these columns. Other columns are ignored, with a warning."""
        if missing_columns(self.header, columns):
            raise missing_column_error(self.name, self.header, columns)
        located = locate_columns(self.name, self.header, columns)
        table = Table(
            name=self.name,
            row_word=self._source.row_word,
            headings={
                column.name: self.header[positions[0]].strip()
                for column, positions in located.items()
            },
            user_named={column.name for column in located if column.user_headings},
        )
        reader = NumberReader(self._source.point_is_ambiguous)
        collectors = self._collect(table, located, reader)
        reader.finish()
        table.possible_marks, table.assumed_marks = reader.decimal_marks()
        for column in located:
            for collector in collectors[column]:
                self._store(table, column, collector)
            _check_cells(table, column)
        return table

    def _collect(
        self, table: Table, located: dict[Column, list[int]], reader: NumberReader
    ) -> dict[Column, list[_Collector]]:
        """Pass all rows to one collector for each position of each column. Sets `table.lines`."""
        wanted = sorted({position for positions in located.values() for position in positions})
        number_positions = [
            positions[0]
            for column, positions in located.items()
            if column.kind in ("number", "time")
        ]
        collectors: dict[Column, list[_Collector]] = {}
        lines: list[pd.Index] = []
        for block in filter(len, self._source.blocks(wanted, number_positions)):
            lines.append(block.index)
            check_size(sum(map(len, lines)), MAX_ROWS, "rows", SIZE_ADVICE)
            for column, positions in located.items():
                parts = [block[position] for position in positions]
                if column not in collectors:
                    collectors[column] = [_collector(table, column, p, reader) for p in parts]
                for part, collector in zip(parts, collectors[column], strict=True):
                    collector.add(part)
                    if isinstance(collector, CodeCollector):
                        self._check_label_count(column, collector.min_distinct)
        if not lines:
            raise InputError(f"{self.name} has a header and no rows")
        table.lines = lines[0].append(lines[1:])
        return collectors

    def _store(self, table: Table, column: Column, collector: _Collector) -> None:
        """Put what was collected into the table, as numbers, as ranks of dates or as labels."""
        if isinstance(collector, NumberCollector):
            table.numbers[column.name] = collector.finish()
            return
        codes, distinct = collector.finish()
        if distinct is None:  # Numeric ids were kept as they are.
            table.numbers[column.name] = codes
        elif column.kind == "time":
            ranks = date_ranks(codes, distinct, lambda row: f"{table.where(row)}: the step")
            table.numbers[column.name] = ranks[codes]
            table.has_dates = True
        else:
            self._check_label_count(column, len(distinct))
            if column.kind == "id":
                labels = as_ids(codes, distinct)
            else:
                typed = not isinstance(self._source, DelimitedFile)
                labels = as_labels(codes, distinct, typed)
            table.labels.setdefault(column.name, []).append(labels)

    def _check_label_count(self, column: Column, count: int) -> None:
        what = f"different values of {column.name} in {self.name}"
        check_size(count, column.max_labels, what, SIZE_ADVICE)


def read_table(source: Any, columns: Sequence[Column]) -> Table:
    """Read these columns of a file or a data frame. Other columns are ignored, with a warning."""
    return Sheet(source, columns).read(columns)


def _collector(
    table: Table, column: Column, first_block: pd.Series, reader: NumberReader
) -> _Collector:
    """The collector that suits a column. A column in percent is recorded in the table."""
    if column.kind in ("label", "id") or (column.kind == "time" and holds_dates(first_block)):
        return CodeCollector(keep_numbers=column.kind == "id")
    in_percent = column.is_in_percent(table.headings[column.name])
    if in_percent:
        table.in_percent.add(column.name)

    def describe(line: int) -> str:
        return f"{table.name}, {table.row_word} {line}: the {column.name}"

    return NumberCollector(reader, describe, allow_empty=column.allow_empty, in_percent=in_percent)


def _check_cells(table: Table, column: Column) -> None:
    """Refuse an infinite cell or a forbidden empty one. Drop an optional column that is empty."""
    role = column.name
    if role in table.numbers:
        table.refuse(np.isinf(table.numbers[role]), f"the {role} is infinite")
        is_empty = np.isnan(table.numbers[role])
    else:
        is_empty = np.any([part.is_empty() for part in table.labels[role]], axis=0)
    if is_empty.all() and not column.required:
        table.drop(role)
    elif not column.allow_empty:
        table.refuse(is_empty, f"the {role} is missing")

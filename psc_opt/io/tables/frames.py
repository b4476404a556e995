"""Read the cells of a data frame or a Parquet file, which already have types."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
from pandas.api.types import is_numeric_dtype
from pyarrow import parquet

from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt.errors import InputError
from psc_opt.io.tables.files import SIZE_ADVICE

_BLOCK_ROWS = 500_000


class DataFrame:
    """The cells of a pandas frame, or of any frame that Arrow takes, such as one of Polars.

    A named level of the index counts as a column.
    """

    name = "the data frame"
    row_word = "row"
    point_is_ambiguous = False

    def __init__(self, frame: Any) -> None:
        check_size(len(frame), MAX_ROWS, f"rows in {self.name}", SIZE_ADVICE)
        if not isinstance(frame, pd.DataFrame):
            frame = pa.table(frame).to_pandas()
        levels = [name for name in frame.index.names if name not in (None, *frame.columns)]
        if levels:
            frame = frame.reset_index(levels)
        self.header = [str(heading) for heading in frame.columns]
        self._frame = frame.set_axis(range(len(self.header)), axis=1).reset_index(drop=True)

    def preview(self, n_rows: int) -> pd.DataFrame:
        """All columns of the first rows."""
        return self._frame.head(n_rows)

    def blocks(
        self, positions: Sequence[int], number_positions: Sequence[int]
    ) -> Iterator[pd.DataFrame]:
        """The columns at `positions`, a block of rows at a time, indexed by row numbers from 0."""
        for first in range(0, len(self._frame), _BLOCK_ROWS):
            block = self._frame.iloc[first : first + _BLOCK_ROWS]
            yield _without_empty_rows(block[list(positions)])


class ParquetFile:
    """The cells of a Parquet file. Only the columns that are asked for are read."""

    row_word = "row"
    point_is_ambiguous = False

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        with self._open() as file:
            check_size(file.metadata.num_rows, MAX_ROWS, f"rows in {path}", SIZE_ADVICE)
            self._names = file.schema_arrow.names
        self.header = ["" if name.startswith("__index_level_") else name for name in self._names]

    def preview(self, n_rows: int) -> pd.DataFrame:
        """All columns of the first rows."""
        positions = range(len(self.header))
        return next(self._batches(positions, n_rows), pd.DataFrame(columns=positions))

    def blocks(
        self, positions: Sequence[int], number_positions: Sequence[int]
    ) -> Iterator[pd.DataFrame]:
        """The columns at `positions`, a block of rows at a time, indexed by row numbers from 0."""
        yield from map(_without_empty_rows, self._batches(positions, _BLOCK_ROWS))
        pa.default_memory_pool().release_unused()

    def _batches(self, positions: Sequence[int], n_rows: int) -> Iterator[pd.DataFrame]:
        names = [self._names[position] for position in positions]
        first = 0
        with self._open() as file:
            for batch in file.iter_batches(n_rows, columns=names):
                block = batch.to_pandas(ignore_metadata=True)
                block.columns = list(positions)
                block.index = pd.RangeIndex(first, first + len(block))
                first += len(block)
                yield block

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            with self._path.open("rb") as raw, parquet.ParquetFile(raw) as file:
                yield file
        except (OSError, pa.ArrowException) as error:
            cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
            raise InputError(f"cannot read {self._path} as a Parquet file: {cause}") from error


def _without_empty_rows(block: pd.DataFrame) -> pd.DataFrame:
    """The block without the rows in which every cell is missing or is the empty string."""
    empty_so_far = block
    for position in block.columns:
        cells = empty_so_far[position]
        is_empty = cells.isna() if is_numeric_dtype(cells) else cells.isna() | (cells == "")
        if not is_empty.any():
            return block
        empty_so_far = empty_so_far[is_empty]
    return block.drop(empty_so_far.index)

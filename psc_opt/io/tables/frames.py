"""Tables whose cells already have types: a data frame, and a Parquet file."""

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
from psc_opt.io.tables.text import WAY_OUT

_BLOCK_ROWS = 500_000


class DataFrame:
    """A frame of pandas, or any other that Arrow can take, such as one of Polars."""

    name, unit, doubt_points = "the data frame", "row", False

    def __init__(self, frame: Any) -> None:
        check_size(len(frame), MAX_ROWS, f"rows in {self.name}", WAY_OUT)
        if not isinstance(frame, pd.DataFrame):
            frame = pa.table(frame).to_pandas()
        indexed = [name for name in frame.index.names if name not in (None, *frame.columns)]
        frame = frame.reset_index(indexed) if indexed else frame
        self.header = [str(heading) for heading in frame.columns]
        self._frame = frame.set_axis(range(len(self.header)), axis=1).reset_index(drop=True)

    def preview(self, rows: int) -> pd.DataFrame:
        return self._frame.head(rows)

    def blocks(self, places: Sequence[int], numbers: Sequence[int]) -> Iterator[pd.DataFrame]:
        for first in range(0, len(self._frame), _BLOCK_ROWS):
            yield _without_empty_rows(self._frame.iloc[first : first + _BLOCK_ROWS][list(places)])


class ParquetFile:
    """Only the columns that are asked for are read."""

    unit, doubt_points = "row", False

    def __init__(self, path: Path) -> None:
        self.name, self._path = str(path), path
        with self._opened() as file:
            check_size(file.metadata.num_rows, MAX_ROWS, f"rows in {path}", WAY_OUT)
            self._names = file.schema_arrow.names
        self.header = ["" if name.startswith("__index_level_") else name for name in self._names]

    def preview(self, rows: int) -> pd.DataFrame:
        places = range(len(self.header))
        return next(self._batches(places, rows), pd.DataFrame(columns=places))

    def blocks(self, places: Sequence[int], numbers: Sequence[int]) -> Iterator[pd.DataFrame]:
        yield from map(_without_empty_rows, self._batches(places, _BLOCK_ROWS))
        pa.default_memory_pool().release_unused()

    def _batches(self, places: Sequence[int], rows: int) -> Iterator[pd.DataFrame]:
        first = 0
        with self._opened() as file:
            for batch in file.iter_batches(rows, columns=[self._names[at] for at in places]):
                block = batch.to_pandas(ignore_metadata=True).set_axis(list(places), axis=1)
                yield block.set_axis(pd.RangeIndex(first, first := first + len(block)))

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            with self._path.open("rb") as raw, parquet.ParquetFile(raw) as file:
                yield file
        except (OSError, pa.ArrowException) as error:
            cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
            raise InputError(f"cannot read {self._path} as a Parquet file: {cause}") from error


def _without_empty_rows(block: pd.DataFrame) -> pd.DataFrame:
    doubtful = block
    for place in block.columns:
        cells = doubtful[place]
        doubtful = doubtful[
            cells.isna() if is_numeric_dtype(cells) else cells.isna() | (cells == "")
        ]
    return block.drop(doubtful.index) if len(doubtful) else block

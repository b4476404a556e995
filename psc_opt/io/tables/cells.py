"""Collect a column's cells block by block, as integer codes or as numbers, to save memory."""

from collections.abc import Hashable, Mapping, Set
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like, is_numeric_dtype

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.io.tables.labels import compact_integers
from psc_opt.io.tables.numbers import Describe, NumberReader


class CodeCollector:
    """Collects a column as its distinct cells and a code for each row.

    With `keep_numbers`, a column of a numeric type is collected as its numbers instead.
    """

    def __init__(self, keep_numbers: bool) -> None:
        self._keep_numbers = keep_numbers
        self._blocks: list[np.ndarray] = []
        self._distinct_by_block: list[pd.Index] = []
        self.min_distinct = 0
        """A lower bound on the number of distinct cells: the most that one block has had."""

    def add(self, cells: pd.Series) -> None:
        """Take the next block of the column."""
        if self._keep_numbers and is_numeric_dtype(cells):
            self._blocks.append(_as_numbers(cells))
            return
        codes, distinct = pd.factorize(_with_hashable_cells(cells), use_na_sentinel=False)
        dtype = getattr(cells.dtype, "numpy_dtype", cells.dtype)
        if dtype in (np.float16, np.float32):  # As a CSV file has them: 0.1, not 0.10000000149.
            printed = distinct.to_numpy(dtype, na_value=np.nan).astype(str)
            distinct = pd.Index(printed.astype(float))
        self.min_distinct = max(self.min_distinct, len(distinct))
        self._blocks.append(compact_integers(codes))
        self._distinct_by_block.append(distinct)

    def finish(self) -> tuple[np.ndarray, pd.Index | None]:
        """Each row's code and the distinct cells, or else each row's number and None."""
        blocks, self._blocks = self._blocks, []
        if not self._distinct_by_block:
            return np.concatenate(blocks), None
        first, *others = self._distinct_by_block
        global_codes, distinct = first.append(others).factorize(sort=False, use_na_sentinel=False)
        ends = np.cumsum([len(cells) for cells in self._distinct_by_block])
        lookups = np.split(compact_integers(global_codes), ends[:-1])
        codes = [lookup[block] for lookup, block in zip(lookups, blocks, strict=True)]
        return np.concatenate(codes), distinct


class NumberCollector:
    """Collects a column of numbers. Each block is parsed at once, since few cells may repeat.

    `describe` names a cell in a message, given its row's number in the source. If `in_percent`,
    a cell may end in %, and all values are divided by 100.
    """

    def __init__(
        self, reader: NumberReader, describe: Describe, allow_empty: bool, in_percent: bool
    ) -> None:
        self._reader = reader
        self._describe = describe
        self._allow_empty = allow_empty
        self._in_percent = in_percent
        self._blocks: list[tuple[np.ndarray, IntArray | None]] = []
        """Each block's distinct values and its rows' codes, or else its rows' values and None."""

    def add(self, cells: pd.Series) -> None:
        """Take the next block of the column."""
        if is_numeric_dtype(cells):
            self._blocks.append((_as_numbers(cells), None))
            return
        codes, distinct = pd.factorize(_with_hashable_cells(cells), use_na_sentinel=False)
        texts = [cell if isinstance(cell, str) else _as_text(cell) for cell in distinct.tolist()]
        if self._in_percent:
            texts = [text.rstrip().removesuffix("%") for text in texts]

        def describe(code: int) -> str:
            return self._describe(cells.index[np.argmax(codes == code)])

        values = self._reader.read(texts, describe, self._allow_empty)
        self._blocks.append((values, compact_integers(codes)))

    def finish(self) -> FloatArray:
        """Each row's value. The reader must finish first, since it may correct the values."""
        blocks, self._blocks = self._blocks, []
        column = np.concatenate(
            [values if codes is None else values[codes] for values, codes in blocks]
        )
        return column / 100 if self._in_percent else column


def _as_text(cell: Any) -> str:
    """The text of a cell that should hold a number, perhaps as a tuple of one. "" if missing."""
    if isinstance(cell, tuple) and len(cell) == 1:
        cell = cell[0]
    return "" if pd.isna(cell) else str(cell)


def _as_numbers(cells: pd.Series) -> np.ndarray:
    """A numeric column as compact integers or else as floats, with NaN for a missing value."""
    if cells.dtype.kind in "iu" and not cells.hasnans:
        return compact_integers(cells.to_numpy())
    return cells.to_numpy(float, na_value=np.nan)


def _with_hashable_cells(cells: pd.Series) -> pd.Series:
    """The column with tuples in place of lists, arrays, sets and dicts. Its first cell decides."""
    if cells.dtype.kind != "O" or isinstance(cells.dtype, pd.StringDtype | pd.CategoricalDtype):
        return cells
    first = cells.iloc[int(cells.notna().argmax())]
    if not is_list_like(first):
        return cells
    is_flat = not (isinstance(first, Mapping | Set) or any(map(is_list_like, first)))
    return cells.astype(object).map(_as_tuple if is_flat else _as_nested_tuple, na_action="ignore")


def _as_tuple(cell: Any) -> Hashable:
    return tuple(cell) if is_list_like(cell) else cell


def _as_nested_tuple(cell: Any) -> Hashable:
    """A dict becomes its items, in the order of their keys, and a set its sorted members."""
    if isinstance(cell, Mapping):
        return tuple((key, _as_nested_tuple(cell[key])) for key in sorted(cell, key=str))
    if not is_list_like(cell):
        return cell
    members = sorted(cell, key=str) if isinstance(cell, Set) else cell
    return tuple(map(_as_nested_tuple, members))

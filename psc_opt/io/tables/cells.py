"""From a column's cells to labels, numbers or times. Each distinct cell is converted once."""

import warnings
from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import (
    is_datetime64_any_dtype,
    is_list_like,
    is_numeric_dtype,
    is_timedelta64_dtype,
)
from pandas.tseries.api import guess_datetime_format

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.io.tables.numbers import NumberReader, is_number
from psc_opt.mdp.labelled.spelling import means_missing
from psc_opt.mdp.labels import in_natural_order, label, value_of
from psc_opt.mdp.transitions import places

Describe = Callable[[int], str]
"""Names a cell in a message, given its row."""

_SPELT_IDS = 20_000
"""Up to so many distinct ids are read like labels, for which 1.0 is 1. More are taken as is."""


@dataclass(frozen=True)
class Labels:
    """A column of text. Row i holds `names[codes[i]]`; the names are in natural order."""

    names: tuple[str, ...]
    codes: IntArray
    values: Mapping[str, Hashable] = field(default_factory=dict)
    """What each name stood for, in a table whose cells have types."""

    def positions(self, known: Sequence[str]) -> IntArray:
        """For each row, the index of its label in `known`, or -1."""
        return places(self.names, known).astype(np.int32)[self.codes]

    def marked(self, test: Callable[[str], bool]) -> np.ndarray:
        """For each row, whether its label passes the test."""
        passed = np.array([test(name) for name in self.names], dtype=bool)
        return passed[self.codes] if passed.any() else np.zeros(len(self.codes), dtype=bool)

    def renamed(self, spellings: Mapping[str, str]) -> "Labels":
        """The same rows with some names spelt anew. Names that become equal are merged."""
        if not spellings:
            return self
        values = {spellings.get(name, name): value for name, value in self.values.items()}
        return labels_of([spellings.get(name, name) for name in self.names], self.codes, values)


def labels_of(spellings: Sequence[str], codes: IntArray, values: Mapping[str, Hashable]) -> Labels:
    """Row i is spelt `spellings[codes[i]]`, and several spellings may be equal."""
    names = in_natural_order(set(spellings))
    return Labels(names, _compact(places(spellings, names))[codes], values)


class Cells:
    """One column, gathered a block at a time: as its numbers, or as codes of its distinct cells."""

    def __init__(self, keep_numbers: bool) -> None:
        self._keep_numbers = keep_numbers
        self._parts: list[np.ndarray] = []
        self._distinct: list[pd.Index] = []
        self.least_distinct = 0
        """There are at least so many distinct cells."""

    def add(self, cells: pd.Series) -> None:
        if self._keep_numbers and is_numeric_dtype(cells):
            self._parts.append(_as_numbers(cells))
            return
        codes, distinct = pd.factorize(_hashable(cells), use_na_sentinel=False)
        kind = getattr(cells.dtype, "numpy_dtype", cells.dtype)
        if kind in (np.float16, np.float32):  # As a CSV file has them: 0.1, not 0.10000000149.
            distinct = pd.Index(distinct.to_numpy(kind, na_value=np.nan).astype(str).astype(float))
        self.least_distinct = max(self.least_distinct, len(distinct))
        self._parts.append(_compact(codes))
        self._distinct.append(distinct)

    def gathered(self) -> tuple[np.ndarray, pd.Index | None]:
        """Each row's code and the distinct cells, or else each row's number and None."""
        parts, self._parts = self._parts, []
        if not self._distinct:
            return np.concatenate(parts), None
        merged, distinct = self._distinct[0].append(self._distinct[1:]).factorize(False, False)
        ends = np.cumsum([len(own) for own in self._distinct])
        tables = np.split(_compact(merged), ends[:-1])
        return np.concatenate([own[p] for own, p in zip(tables, parts, strict=True)]), distinct


def _hashable(cells: pd.Series) -> pd.Series:
    """With tuples in place of lists, arrays and dicts."""
    if cells.dtype.kind != "O" or isinstance(cells.dtype, pd.StringDtype | pd.CategoricalDtype):
        return cells
    first = cells.iloc[int(cells.notna().argmax())]
    if not is_list_like(first):
        return cells
    flat = not (isinstance(first, Mapping | Set) or any(map(is_list_like, first)))
    return cells.astype(object).map(tuple if flat else _frozen, na_action="ignore")


def _frozen(cell: Any) -> Hashable:
    """A dict becomes its items, in the order of their keys."""
    if isinstance(cell, Mapping):
        return tuple((key, _frozen(cell[key])) for key in sorted(cell, key=str))
    if not is_list_like(cell):
        return cell
    return tuple(map(_frozen, sorted(cell, key=str) if isinstance(cell, Set) else cell))


def _compact(whole: np.ndarray) -> np.ndarray:
    """In the smallest signed type that holds the numbers and their differences, if there is one."""
    most = max(-int(whole.min(initial=0)), int(whole.max(initial=0)))
    return whole.astype(np.min_scalar_type(-2 * most - 1), copy=False) if most < 2**62 else whole


def _texts(distinct: pd.Index) -> list[str]:
    cells = zip(distinct.tolist(), pd.isna(distinct.to_flat_index()), strict=True)
    return ["" if missing else label(cell) for cell, missing in cells]


def as_labels(codes: IntArray, distinct: pd.Index, typed: bool) -> Labels:
    """Text that spells tuples throughout stands for them, since few formats can hold one."""
    names = _texts(distinct)
    values = dict(zip(names, distinct.tolist(), strict=True)) if typed else {}
    if all(isinstance(values[name], str) and name[0] == "(" for name in values if name):
        values |= {name: value_of(name) for name in values if name}
    return labels_of(names, codes, values)


def as_ids(codes: IntArray, distinct: pd.Index) -> Labels:
    if len(distinct) <= _SPELT_IDS:
        return as_labels(codes, distinct, typed=False)
    merged, names = distinct.astype(object).fillna("").astype(str).str.strip().factorize()
    return Labels(tuple(names.tolist()), _compact(merged)[codes])


class Numbers:
    """A column of numbers, converted a block at a time, since few of its cells need repeat."""

    least_distinct = 0

    def __init__(
        self, reader: NumberReader, describe: Describe, blanks: bool, percent: bool
    ) -> None:
        """`describe` is given the number of a row in the source."""
        self._reader, self._describe, self._blanks, self._percent = (
            reader,
            describe,
            blanks,
            percent,
        )
        self._parts: list[tuple[np.ndarray, IntArray | None]] = []

    def add(self, cells: pd.Series) -> None:
        if is_numeric_dtype(cells):
            self._parts.append((_as_numbers(cells), None))
            return
        codes, distinct = pd.factorize(_hashable(cells), use_na_sentinel=False)
        bare = (c[0] if isinstance(c, tuple) and len(c) == 1 else c for c in distinct.tolist())
        texts = [c if isinstance(c, str) else "" if pd.isna(c) else str(c) for c in bare]
        texts = [text.rstrip().removesuffix("%") for text in texts] if self._percent else texts

        def describe(cell: int) -> str:
            return self._describe(cells.index[np.argmax(codes == cell)])

        self._parts.append((self._reader.read(texts, describe, self._blanks), _compact(codes)))

    def gathered(self) -> FloatArray:
        """Once the reader has finished, since it may correct the values."""
        parts, self._parts = self._parts, []
        values = np.concatenate([own if codes is None else own[codes] for own, codes in parts])
        return values / 100 if self._percent else values


def _as_numbers(cells: pd.Series) -> np.ndarray:
    if cells.dtype.kind in "iu" and not cells.hasnans:
        return _compact(cells.to_numpy())
    return cells.to_numpy(float, na_value=np.nan)


def holds_dates(cells: pd.Series) -> bool:
    """Whether a column of times holds dates or times of day, and not numbers."""
    if is_numeric_dtype(cells):
        return False
    first = next(
        (text for text in _texts(pd.Index(cells[:100])) if not means_missing(text) and text), "0"
    )
    return not is_number(first) and any(character.isdecimal() for character in first)


def as_ranks(codes: IntArray, distinct: pd.Index, describe: Describe) -> FloatArray:
    """The place in time of each distinct date or time of day. An empty cell is NaN."""
    if is_datetime64_any_dtype(distinct) or is_timedelta64_dtype(distinct):
        return _ranks(distinct)
    texts = pd.Index(_texts(distinct), dtype=object)
    readings = [_ranks(times) for times in _readings(texts)]
    unread = min((np.isnan(ranks) & (texts != "") for ranks in readings), key=np.count_nonzero)
    if unread.any():
        cell = int(unread.argmax())
        raise InputError(
            f"{describe(int(np.argmax(codes == cell)))} {texts[cell][:40]!r} is not a number, "
            "or a date like the others: write dates as 2026-03-31"
        )
    first, *others = [ranks for ranks in readings if not np.isnan(ranks[texts != ""]).any()]
    if any(not np.array_equal(first, other, equal_nan=True) for other in others):
        raise InputError(
            f"{describe(0)} {texts[codes[0]]!r} may have the day or the month first, and the "
            "order of the steps depends on which: write dates as 2026-03-31"
        )
    return first


def _readings(texts: pd.Index) -> list[pd.Index]:
    """The times by each format that the first cell may have. A cell that does not fit is NaT."""
    first = next(filter(None, texts))
    forms = ["ISO8601"]
    if not first[:4].isdecimal():
        forms += ["%H:%M", "%H:%M:%S", "%H:%M:%S.%f", "%I:%M %p", "%I:%M:%S %p"]
        forms += [
            f"{a}{mark}{b}{mark}%y" for a, b in (("%d", "%m"), ("%m", "%d")) for mark in "/.-"
        ]
    with warnings.catch_warnings(action="ignore"):  # of the very doubt that is settled here
        guesses = [guess_datetime_format(first, dayfirst=day) for day in (False, True)]
    forms += filter(None, guesses[: 1 if first[:4].isdecimal() else 2])
    fitting = [f for f in forms if pd.notna(pd.to_datetime(first, format=f, errors="coerce"))]
    return [
        pd.to_datetime(texts, format=f, errors="coerce", utc=True) for f in fitting or forms[:1]
    ]


def _ranks(times: pd.Index) -> FloatArray:
    return pd.Series(times).rank(method="dense").to_numpy(float, na_value=np.nan)

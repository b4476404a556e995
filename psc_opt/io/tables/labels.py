"""`Labels`: a column of text, stored as its distinct names and an integer code for each row."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.mdp.labels import in_natural_order, label, value_of
from psc_opt.mdp.transitions import places

_MAX_NORMALISED_IDS = 20_000
"""Up to so many distinct ids are read like labels, for which 1.0 is 1. More are only stripped."""


@dataclass(frozen=True)
class Labels:
    """A column of text, in which row i holds `names[codes[i]]`. An empty cell has the name ""."""

    names: tuple[str, ...]
    codes: IntArray
    values: Mapping[str, Hashable] = field(default_factory=dict)
    """The Python value that each name stands for, in a table whose cells have types."""

    def indices_in(self, known: Sequence[str]) -> IntArray:
        """For each row, the index of its label in `known`, or -1."""
        return places(self.names, known).astype(np.int32)[self.codes]

    def matching(self, test: Callable[[str], bool]) -> BoolArray:
        """For each row, whether its label passes the test."""
        passes = np.array([test(name) for name in self.names], dtype=bool)
        return passes[self.codes] if passes.any() else np.zeros(len(self.codes), dtype=bool)

    def is_empty(self) -> BoolArray:
        """For each row, whether its cell is empty."""
        return self.matching(lambda name: not name)

    def renamed(self, new_names: Mapping[str, str]) -> Labels:
        """The same rows with some names replaced. Names that become equal are merged."""
        if not new_names:
            return self
        names = [new_names.get(name, name) for name in self.names]
        values = {new_names.get(name, name): value for name, value in self.values.items()}
        return labels_of(names, self.codes, values)


def labels_of(texts: Sequence[str], codes: IntArray, values: Mapping[str, Hashable]) -> Labels:
    """The column whose row i is `texts[codes[i]]`, with distinct names in natural order."""
    names = in_natural_order(set(texts))
    return Labels(names, compact_integers(places(texts, names))[codes], values)


def as_labels(codes: IntArray, distinct: pd.Index, typed: bool) -> Labels:
    """The column whose row i is the cell `distinct[codes[i]]`. If `typed`, values are kept.

    A typed column whose every cell spells a tuple stands for tuples, which few formats can hold.
    """
    texts = cell_texts(distinct)
    values = dict(zip(texts, distinct.tolist(), strict=True)) if typed else {}
    if all(isinstance(values[name], str) and name[0] == "(" for name in values if name):
        values |= {name: value_of(name) for name in values if name}
    return labels_of(texts, codes, values)


def as_ids(codes: IntArray, distinct: pd.Index) -> Labels:
    """Like `as_labels`, but fast for millions of distinct cells, whose names are left unsorted."""
    if len(distinct) <= _MAX_NORMALISED_IDS:
        return as_labels(codes, distinct, typed=False)
    texts = distinct.astype(object).fillna("").astype(str).str.strip()
    name_of_cell, names = texts.factorize()
    return Labels(tuple(names.tolist()), compact_integers(name_of_cell)[codes])


def cell_texts(cells: pd.Index) -> list[str]:
    """Each cell's label, or "" for a missing value."""
    is_missing = pd.isna(cells.to_flat_index())
    return [
        "" if missing else label(cell)
        for cell, missing in zip(cells.tolist(), is_missing, strict=True)
    ]


def compact_integers(integers: np.ndarray) -> np.ndarray:
    """The integers in the smallest signed type that also holds their differences, if any does."""
    largest = max(-int(integers.min(initial=0)), int(integers.max(initial=0)))
    if largest >= 2**62:
        return integers
    return integers.astype(np.min_scalar_type(-2 * largest - 1), copy=False)

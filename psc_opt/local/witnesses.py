"""The store of witnesses: occupancies that some policies have been seen to cover badly."""

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.occupancy import divergences

_CELLS = 20
"""Witnesses are near repeats if their square roots agree to one part in this many."""


class WitnessPool:
    """Occupancies, one a row. Throughout, `d` holds the occupancies of the covering policies."""

    def __init__(self, occupancies: FloatArray, capacity: int | None = None) -> None:
        self.occupancies, self._capacity = occupancies, capacity

    def __len__(self) -> int:
        return len(self.occupancies)

    def add(self, witnesses: FloatArray) -> None:
        """Past the pool's capacity, the oldest are forgotten."""
        self.occupancies = np.vstack([self.occupancies, witnesses])
        if self._capacity:
            self.occupancies = self.occupancies[-self._capacity :]

    def thin(self, d: FloatArray, most: int) -> None:
        """Keep so many of the worst covered, and of near repeats only one."""
        cells = np.rint(_CELLS * np.sqrt(self.occupancies)).astype(np.int8)
        self.occupancies = self.occupancies[without_repeats(cells, self._ranking(d))[:most]]

    def values(self, d: FloatArray) -> FloatArray:
        """min_k D2(w||d_k) of each witness."""
        return divergences(self.occupancies, d).min(axis=1)

    def value(self, d: FloatArray) -> float:
        """That of the worst covered. But for rounding, Z is at least this."""
        return float(self.values(d).max())

    def worst(self, d: FloatArray, count: int = 1) -> FloatArray:
        return self.occupancies[self._ranking(d)[:count]]

    def _ranking(self, d: FloatArray) -> IntArray:
        return np.argsort(-self.values(d), kind="stable")


def without_repeats(rows: FloatArray | IntArray, order: IntArray) -> IntArray:
    """This order of the rows, less each row that equals an earlier one."""
    first: dict[bytes, int] = {}
    for row in order:
        first.setdefault(rows[row].tobytes(), row)
    return np.array(list(first.values()))

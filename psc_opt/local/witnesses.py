"""The store of witnesses: target occupancies that some policies have been seen to cover badly."""

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.occupancy import divergences


class WitnessPool:
    """Witnesses' occupancies, shape (m, n). Each `d` holds the covering policies', shape (K, n)."""

    def __init__(self, occupancies: FloatArray, capacity: int | None = None) -> None:
        self.occupancies = occupancies
        self._capacity = capacity

    def __len__(self) -> int:
        return len(self.occupancies)

    def add(self, witnesses: FloatArray) -> None:
        """Append one witness or several. Past the pool's capacity, the oldest are forgotten."""
        self.occupancies = np.vstack([self.occupancies, witnesses])
        if self._capacity:
            self.occupancies = self.occupancies[-self._capacity :]

    def thin(self, d: FloatArray, most: int) -> None:
        """Keep the `most` worst covered. Witnesses whose square roots agree to 0.05 count once."""
        distinct = without_repeats(2 * np.sqrt(self.occupancies), 1, self._ranking(d))
        self.occupancies = self.occupancies[distinct[:most]]

    def values(self, d: FloatArray) -> FloatArray:
        """min_k D2(w||d_k) of each witness w, shape (m,)."""
        return divergences(self.occupancies, d).min(axis=1)

    def value(self, d: FloatArray) -> float:
        """The largest of `values`. But for rounding, Z is at least this number."""
        return float(self.values(d).max())

    def worst(self, d: FloatArray, count: int = 1) -> FloatArray:
        """The `count` witnesses that `d` covers worst, the worst first."""
        return self.occupancies[self._ranking(d)[:count]]

    def _ranking(self, d: FloatArray) -> IntArray:
        return np.argsort(-self.values(d), kind="stable")


def without_repeats(rows: FloatArray, decimals: int, order: IntArray) -> IntArray:
    """The indices in `order`, less each whose row equals an earlier row to so many decimals."""
    rounded = rows.round(decimals) + 0.0  # The sum turns -0.0 into 0.0, whose bytes differ.
    first: dict[bytes, int] = {}
    for row in order:
        first.setdefault(rounded[row].tobytes(), row)
    return np.array(list(first.values()))

"""How much a log's cells can tell of their own spread, with episodes as the units.

A cell with few steps shows too little spread, and one whose steps all lie in one episode shows
nothing of how episodes differ. Such a cell borrows the spread of the whole log: that of two more
steps, or of one episode.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.rl.log import Log

_BORROWED_STEPS = 2
_STEPS_AT_ONCE = 500_000


class Episodes:
    """A log's episodes in batches, for sums over the steps of each."""

    def __init__(self, log: Log) -> None:
        self.bounds = np.append(np.flatnonzero(log.step == 0), len(log.step))

    def __len__(self) -> int:
        return len(self.bounds) - 1

    def batches(self, most: int) -> Iterator[tuple[slice, IntArray]]:
        """The steps of up to `most` whole episodes, and where among them each begins and ends."""
        first = 0
        while first < len(self):
            fitting = self.bounds.searchsorted(self.bounds[first] + _STEPS_AT_ONCE)
            last = min(int(fitting), first + most, len(self))
            bounds = self.bounds[first : last + 1]
            yield slice(bounds[0], bounds[-1]), bounds - bounds[0]
            first = last


def by_episode(
    bounds: IntArray, cell: IntArray, cells: int, values: FloatArray | float = 1.0
) -> sparse.csr_array:
    """For each episode and cell, the sum of a value of each step."""
    data = np.broadcast_to(values, len(cell)).copy()
    return sparse.csr_array((data, cell, bounds), shape=(len(bounds) - 1, cells))


class Spread:
    """For cells of a log's pairs: their steps, and the episodes that those come from."""

    def __init__(self, log: Log, episodes: Episodes, cell_of: IntArray, steps: FloatArray) -> None:
        self._log, self._episodes, self._cell_of, self.steps = log, episodes, cell_of, steps

    @cached_property
    def episodes(self) -> FloatArray:
        """Each cell's effective number of episodes, by Kish's formula."""
        cells = len(self.steps)
        counts, squares = np.zeros((2, cells))
        for steps, bounds in self._episodes.batches(_STEPS_AT_ONCE):
            taken = by_episode(bounds, self._cell_of[self._log.pair[steps]], cells)
            taken.sum_duplicates()
            counts += np.bincount(taken.indices, taken.data, cells)
            squares += np.bincount(taken.indices, taken.data**2, cells)
        return counts**2 / np.maximum(squares, 1)

    @property
    def inflation(self) -> FloatArray:
        """Bessel's factor, since each residual is from a mean that its episode is part of."""
        return np.sqrt(1 + 1 / np.maximum(self.episodes - 1, 0.5))

    @property
    def borrowed(self) -> FloatArray:
        """The standard error that each cell's mean borrows, for a spread of 1."""
        steps = np.maximum(self.steps, 1)
        thin = _BORROWED_STEPS / (steps * (steps - 1 + _BORROWED_STEPS))
        return np.sqrt(np.maximum(thin, np.clip(2 - self.episodes, 0, 1)))

    def freedom(self, weights: FloatArray) -> FloatArray:
        """Welch's degrees of freedom, for sums of the cells' means with these rows of weights.

        Entry (j, k) is for the difference of two such sums, and the diagonal for each by itself.
        """
        spare = np.maximum(self.episodes - 1, 0)
        own = np.maximum(spare, min(_BORROWED_STEPS, spare.sum()))
        if not own.any():
            return np.zeros((len(weights),) * 2)
        used = weights.any(axis=0)
        errors, own = weights[:, used] / np.sqrt(np.maximum(self.steps[used], 1)), own[used]
        found = np.empty((len(weights),) * 2)
        for j, row in enumerate(errors):
            variances = (errors - row) ** 2
            variances[j] = row**2
            shares = variances / np.maximum(variances.sum(axis=1, keepdims=True), 1e-300)
            found[j] = 1 / np.maximum(shares**2 @ (1 / own), 1e-300)
        return found


def carrying_episodes(sums: FloatArray, products: FloatArray) -> FloatArray:
    """How many episodes carry the weight of each two targets, by Kish's formula.

    `sums` and `products` are of the episodes' weights for each target, and for each two.
    """
    squares = np.add.outer(np.diag(products), np.diag(products)) + 2 * products
    return np.add.outer(sums, sums) ** 2 / np.maximum(squares, 1e-300)

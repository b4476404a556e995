"""The sample size of each cell of state-action pairs, with episodes as the independent units.

A cell with few steps shows too little variance, and a cell whose steps all lie in one episode shows
nothing of how episodes differ. Such a cell borrows variance from the whole log: that of two more
steps, or of one episode.
"""

from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.rl.log import Log, episode_batches

_BORROWED_STEPS = 2


class CellSamples:
    """The steps and episodes that a log has in each cell.

    `cell_of_pair` has shape (n,), and `steps` holds the number of steps in each cell.
    """

    def __init__(self, log: Log, cell_of_pair: IntArray, steps: FloatArray) -> None:
        self._log = log
        self._cell_of_pair = cell_of_pair
        self.steps = steps

    @cached_property
    def effective_episodes(self) -> FloatArray:
        """Kish's (sum m)^2 / sum m^2 for each cell, where m is an episode's steps in the cell."""
        n_cells = len(self.steps)
        sums, squares = np.zeros((2, n_cells))
        for steps, bounds in episode_batches(self._log):
            taken = sum_by_episode(bounds, self._cell_of_pair[self._log.pair[steps]], n_cells)
            taken.sum_duplicates()
            sums += np.bincount(taken.indices, taken.data, n_cells)
            squares += np.bincount(taken.indices, taken.data**2, n_cells)
        return sums**2 / np.maximum(squares, 1)

    @property
    def bessel_factor(self) -> FloatArray:
        """sqrt(e / (e - 1)) for e effective episodes, at most sqrt(3). It scales the residuals."""
        return np.sqrt(1 + 1 / np.maximum(self.effective_episodes - 1, 0.5))

    @property
    def borrowed_error(self) -> FloatArray:
        """The standard error that each cell's mean borrows, if the borrowed variance is 1."""
        steps = np.maximum(self.steps, 1)
        for_few_steps = _BORROWED_STEPS / (steps * (steps - 1 + _BORROWED_STEPS))
        for_one_episode = np.clip(2 - self.effective_episodes, 0, 1)
        return np.sqrt(np.maximum(for_few_steps, for_one_episode))

    def degrees_of_freedom(self, weights: FloatArray) -> FloatArray:
        """Welch's degrees of freedom for M weighted sums of the cells' means, shape (M, M).

        `weights` has shape (M, cells). Entry (j, k) is for the difference of sums j and k, and
        entry (j, j) for sum j itself.
        """
        shape = len(weights), len(weights)
        own = np.maximum(self.effective_episodes - 1, 0)
        with_borrowed = np.maximum(own, min(_BORROWED_STEPS, own.sum()))
        if not with_borrowed.any():
            return np.zeros(shape)
        used = weights.any(axis=0)
        errors = weights[:, used] / np.sqrt(np.maximum(self.steps[used], 1))
        inverses = 1 / with_borrowed[used]
        freedom = np.empty(shape)
        for j, row in enumerate(errors):
            variances = (errors - row) ** 2
            variances[j] = row**2
            shares = variances / np.maximum(variances.sum(axis=1, keepdims=True), 1e-300)
            freedom[j] = 1 / np.maximum(shares**2 @ inverses, 1e-300)
        return freedom


def sum_by_episode(
    bounds: IntArray, cell: IntArray, n_cells: int, values: FloatArray | float = 1.0
) -> sparse.csr_array:
    """Sum a value of each step by episode and cell, shape (episodes, n_cells).

    Episode e has the steps from `bounds[e]` to `bounds[e + 1]`. Duplicate entries are not merged.
    """
    data = np.broadcast_to(values, len(cell)).copy()
    return sparse.csr_array((data, cell, bounds), shape=(len(bounds) - 1, n_cells))

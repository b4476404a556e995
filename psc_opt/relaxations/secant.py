"""The relaxation of Z on a box l <= w <= u, in which each square gives way to its secant.

    maximise t    subject to    sum_i ((l + u) w - l u)_i / d_ki >= t  for each k,    w in the set

The variables are w over its maximum, a slack for each rule and each policy, and t in a given unit.
"""

import numpy as np
from scipy.linalg import qr

from psc_opt._util.types import FloatArray, IntArray

_FAR = 1e6
"""A bound for the variables that need none."""
_TILT = 1e-7
"""Tiny costs on w break the ties that a symmetric MDP has."""


class Secant:
    """The parts of the LP that all boxes share.

    The set is `rows` @ w >= `rhs`, with equality in the first `equations` rows. `inverses` is 1 /
    d, shape (K, n).
    """

    def __init__(
        self,
        rows: FloatArray,
        rhs: FloatArray,
        equations: int,
        inverses: FloatArray,
        max_occupancy: FloatArray,
        unit: float,
    ) -> None:
        k, n = inverses.shape
        rules = len(rows) - equations
        self._max_occupancy = max_occupancy
        self._inverses = inverses / unit
        self.unit = unit
        scaled = rows * max_occupancy
        sizes = np.maximum(np.abs(scaled).max(axis=1), np.finfo(float).tiny)
        scaled /= sizes[:, None]
        # The flows add up to 0, so one equation says nothing. Nor do those of unvisited states.
        triangle, order = qr(scaled[:equations].T, mode="r", pivoting=True)
        rank = np.count_nonzero(np.abs(np.diag(triangle)) > 1e-10)
        self._kept = np.append(np.sort(order[:rank]), np.arange(equations, len(rows)))
        self._sizes = sizes[self._kept]
        self._count = len(rows)
        self.shared = np.zeros((len(self._kept), n + rules + k + 1))
        self.shared[:, :n] = scaled[self._kept]
        self.shared[rank:, n : n + rules] = -np.eye(rules)
        self._rhs = rhs[self._kept] / self._sizes
        self.costs = np.append(_TILT * np.sin(np.arange(1, n + 1)), np.eye(rules + k + 1)[-1])
        _, columns = qr(self.shared[:rank, :n], mode="r", pivoting=True)
        self.basis: IntArray = np.concatenate(
            [columns[:rank], n + np.arange(rules), n + rules + np.arange(1, k + 1)]
        )
        """A basis from which to start."""

    def filled(self, lower: FloatArray, upper: FloatArray) -> tuple[FloatArray, ...]:
        """For each box the policies' rows, the right side, and the variables' two bounds."""
        count, n = lower.shape
        k = len(self._inverses)
        width = len(self.costs)
        own = np.zeros((count, k, width))
        own[:, :, :n] = ((lower + upper) * self._max_occupancy)[:, None] * self._inverses
        own[:, :, -k - 1 : -1] = -np.eye(k)
        own[:, :, -1] = -1
        rhs = np.hstack([np.tile(self._rhs, (count, 1)), (lower * upper) @ self._inverses.T])
        least = np.zeros((count, width))
        most = np.full((count, width), _FAR)
        least[:, :n] = lower / self._max_occupancy
        most[:, :n] = upper / self._max_occupancy
        least[:, -1] = -_FAR
        return own, rhs, least, most

    def points(self, x: FloatArray) -> FloatArray:
        """The occupancies w, shape (m, n), of the LPs' solutions x."""
        return x[:, : len(self._max_occupancy)] * self._max_occupancy

    def multipliers(self, y: FloatArray) -> tuple[FloatArray, FloatArray]:
        """From the LPs' duals y: the policies' weights, and the multipliers of the given rows."""
        shared = len(self._kept)
        of_rows = np.zeros((len(y), self._count))
        of_rows[:, self._kept] = y[:, :shared] * (self.unit / self._sizes)
        return np.maximum(-y[:, shared:], 0) + np.finfo(float).eps, of_rows

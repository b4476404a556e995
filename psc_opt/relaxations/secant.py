"""The relaxation of Z on a box l <= w <= u, in which each square gives way to its secant.

    maximise t    subject to    sum_i ((l + u) w - l u)_i / d_ki >= t  for each k,    w in the set

The variables are w over its peak, a slack for each rule and each policy, and t in a given unit.
"""

import numpy as np
from scipy.linalg import qr

from psc_opt._util.types import FloatArray, IntArray

_FAR = 1e6
"""A bound for the variables that need none."""
_TILT = 1e-7
"""Tiny costs on w break the ties that a symmetric process has."""


class Secant:
    """For a set with these `rows`. The first are equations, and the rest hold from below."""

    def __init__(
        self,
        rows: FloatArray,
        rhs: FloatArray,
        equations: int,
        inverses: FloatArray,
        max_occupancy: FloatArray,
        unit: float,
    ) -> None:
        (k, n), rules = inverses.shape, len(rows) - equations
        self._max_occupancy, self._inverses, self.unit = max_occupancy, inverses / unit, unit
        scaled = rows * max_occupancy
        sizes = np.maximum(np.abs(scaled).max(axis=1), np.finfo(float).tiny)
        scaled /= sizes[:, None]
        # The flows add up to 0, so one equation says nothing. Nor do those of unvisited states.
        triangle, order = qr(scaled[:equations].T, mode="r", pivoting=True)
        rank = np.count_nonzero(np.abs(np.diag(triangle)) > 1e-10)
        self._kept = np.append(np.sort(order[:rank]), np.arange(equations, len(rows)))
        self._sizes, self._count = sizes[self._kept], len(rows)
        self.shared = np.zeros((len(self._kept), n + rules + k + 1))
        self.shared[:, :n], self.shared[rank:, n : n + rules] = scaled[self._kept], -np.eye(rules)
        self._rhs = rhs[self._kept] / self._sizes
        self.costs = np.append(_TILT * np.sin(np.arange(1, n + 1)), np.eye(rules + k + 1)[-1])
        _, columns = qr(self.shared[:rank, :n], mode="r", pivoting=True)
        self.basis: IntArray = np.concatenate(
            [columns[:rank], n + np.arange(rules), n + rules + np.arange(1, k + 1)]
        )
        """One from which to start."""

    def filled(self, lower: FloatArray, upper: FloatArray) -> tuple[FloatArray, ...]:
        """For each box the policies' rows, the right side, and the variables' two bounds."""
        (count, n), k, width = lower.shape, len(self._inverses), len(self.costs)
        own = np.zeros((count, k, width))
        own[:, :, :n] = ((lower + upper) * self._max_occupancy)[:, None] * self._inverses
        own[:, :, -k - 1 : -1], own[:, :, -1] = -np.eye(k), -1
        rhs = np.hstack([np.tile(self._rhs, (count, 1)), (lower * upper) @ self._inverses.T])
        least, most = np.zeros((count, width)), np.full((count, width), _FAR)
        least[:, :n], most[:, :n], least[:, -1] = (
            lower / self._max_occupancy,
            upper / self._max_occupancy,
            -_FAR,
        )
        return own, rhs, least, most

    def points(self, x: FloatArray) -> FloatArray:
        return x[:, : len(self._max_occupancy)] * self._max_occupancy

    def multipliers(self, y: FloatArray) -> tuple[FloatArray, FloatArray]:
        """lambda, and the multipliers of the rows as they were given."""
        shared, of_rows = len(self._kept), np.zeros((len(y), self._count))
        of_rows[:, self._kept] = y[:, :shared] * (self.unit / self._sizes)
        return np.maximum(-y[:, shared:], 0) + np.finfo(float).eps, of_rows

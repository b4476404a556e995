"""Find the centres of many small clusters of witnesses at once, by an interior point method.

A cluster's centre is the occupancy x whose largest D2 from the cluster's witnesses is least, as in
`models.witness_centre`. With W the witnesses' squares and the polytope in standard form A x = b, x
>= 0, the method minimises t subject to sum_i W_ji / x_i + r_j = t and r >= 0. The multipliers are y
for the equations, s for x, and the witnesses' weights p for r.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.sets.polytope import Polytope

_MAX_STEPS = 40
_GAP = 2e-4
"""A cluster is solved once its value is known to this share, mostly after ten steps."""
_CENTRING = 0.15
"""Each step aims at this share of the present gap."""
_TO_BOUNDARY = 0.95
"""No step takes more than this share of a slack or a multiplier."""
_MAX_SHRINK = 0.7
"""No step takes more than this share of an occupancy."""


@dataclass(frozen=True)
class Centres:
    """A row for each cluster: its centre (n,), its witnesses' weights (m,) and prices A'y (n,)."""

    occupancies: FloatArray
    weights: FloatArray
    prices: FloatArray


class CentreSolver:
    """Finds centres among the `logging` policies."""

    def __init__(self, logging: Polytope, reference: FloatArray) -> None:
        """`reference` is an occupancy, positive on the set's support. It is the unit of x."""
        self._pairs = logging.equations.pairs
        self._unit = reference[logging.equations.pairs]
        rows, self._rhs = logging.equations.standard(reference)
        self.rows = rows.toarray()

    def solve(self, witnesses: FloatArray, starts: FloatArray) -> Centres:
        """The centres of `witnesses`, shape (clusters, m, n), which may be padded with zero rows.

        The `starts`, shape (clusters, n), must be positive, and need not lie in the set.
        """
        n = len(self._pairs)
        rows = self.rows
        squares = np.zeros((*witnesses.shape[:2], rows.shape[1]))
        squares[..., :n] = witnesses[..., self._pairs] ** 2 / self._unit
        x = starts[:, self._pairs] / self._unit
        x = np.hstack([x, np.maximum((self._rhs - x @ rows[:, :n].T) @ rows[:, n:], 0.05)])
        values = np.vecdot(squares, 1 / x[:, None])
        r = 1.2 * values.max(axis=1, keepdims=True) - values
        p = 1 / r / (1 / r).sum(axis=1, keepdims=True)
        s = p[:, :1] * r[:, :1] / x * (p.shape[1] / x.shape[1])
        y = np.zeros((len(x), len(rows)))
        unsolved = np.arange(len(x))
        for _ in range(_MAX_STEPS):
            *state, error = self._step(
                squares[unsolved], x[unsolved], s[unsolved], p[unsolved], r[unsolved]
            )
            finite = np.isfinite(error)
            for whole, part in zip((x, s, p, r, y), state, strict=True):
                whole[unsolved[finite]] = part[finite]
            unsolved = unsolved[finite & (error > _GAP)]
            if not len(unsolved):
                break
        occupancies, prices = np.zeros((2, *starts.shape))
        occupancies[:, self._pairs] = x[:, :n] * self._unit
        prices[:, self._pairs] = np.maximum(y @ rows[:, :n], 0) / self._unit
        return Centres(occupancies, p, prices)

    def _step(
        self, squares: FloatArray, x: FloatArray, s: FloatArray, p: FloatArray, r: FloatArray
    ) -> tuple[FloatArray, ...]:
        """The next x, s, p, r and y, and about the relative error that remains."""
        count, m = p.shape
        size = p.shape[1] + len(self.rows)
        slopes = squares / x[:, None] ** 2
        values = np.vecdot(slopes, x[:, None])
        gap = np.vecdot(x, s) + np.vecdot(p, r)
        mu = _CENTRING * gap[:, None] / (m + x.shape[1])
        inverse_curvature = x / (2 * (p[:, None] @ slopes)[:, 0] + s)
        normals = np.concatenate(
            [slopes, np.broadcast_to(-self.rows, (count, *self.rows.shape))], 1
        )
        system = np.zeros((count, size + 1, size + 1))
        rhs = np.ones((count, size + 1))
        system[:, :size, :size] = (normals * inverse_curvature[:, None]) @ normals.mT
        system[:, range(m), range(m)] += r / p
        system[:, range(size), range(size)] *= 1 + 1e-13
        system[:, :m, -1] = system[:, -1, :m] = 1
        rhs[:, :m] = values + mu / p + r
        rhs[:, m:-1] = x @ self.rows.T - self._rhs
        rhs[:, :-1] -= np.vecdot(normals, (inverse_curvature * mu / x)[:, None])
        try:
            solution = np.linalg.solve(system, rhs[..., None])[..., 0]
        except np.linalg.LinAlgError:
            solution = np.full(rhs.shape, np.nan)
        dx = inverse_curvature * ((solution[:, None, :-1] @ normals)[:, 0] + mu / x)
        dp = solution[:, :m] - p
        ds = mu / x - s - s / x * dx
        dr = mu / p - r - r / p * dp
        falls = -np.hstack(
            [dx / x / _MAX_SHRINK, np.hstack([ds / s, dp / p, dr / r]) / _TO_BOUNDARY]
        )
        length = 1 / np.maximum(falls.max(axis=1, keepdims=True), 1)
        moved = (value + length * move for value, move in ((x, dx), (s, ds), (p, dp), (r, dr)))
        error = (_CENTRING * gap + np.vecdot(dx, dx / inverse_curvature)) / values.max(axis=1)
        return *moved, solution[:, m:-1], error

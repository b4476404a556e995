"""`models.witness_centre` for many small clusters at once, by a primal-dual interior point method.

In the standard form A x = b, x >= 0, it minimises t subject to sum_i W_ji / x_i + r_j = t, r >= 0.
The multipliers are y for the equations, s for x, and the witnesses' weights p for r.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.sets.polytope import Polytope

_MAX_STEPS = 40
_GAP = 2e-4
"""It stops once the value is known to this share, mostly after ten steps."""
_CENTRING = 0.15
"""Each step aims at this share of the present gap."""
_TO_BOUNDARY = 0.95
_MAX_SHRINK = 0.7
"""No step takes more than this share of a slack or multiplier, or than that of an occupancy."""


@dataclass(frozen=True)
class Centres:
    """One a row. The occupancies and the prices are over all pairs."""

    occupancies: FloatArray
    weights: FloatArray
    prices: FloatArray


class CentreSolver:
    def __init__(self, logging: Polytope, middle: FloatArray) -> None:
        """`middle` is an occupancy that is positive on the set's support. It is the unit of x."""
        self._pairs, self._unit = logging.equations.pairs, middle[logging.equations.pairs]
        rows, self._rhs = logging.equations.standard(middle)
        self.rows = rows.toarray()

    def solve(self, witnesses: FloatArray, starts: FloatArray) -> Centres:
        """For each stack of witnesses, from a positive start that need not lie in the set.

        A stack may be filled up with rows of zeros.
        """
        n, rows = len(self._pairs), self.rows
        squares = np.zeros((*witnesses.shape[:2], rows.shape[1]))
        squares[..., :n] = witnesses[..., self._pairs] ** 2 / self._unit
        x = starts[:, self._pairs] / self._unit
        x = np.hstack([x, np.maximum((self._rhs - x @ rows[:, :n].T) @ rows[:, n:], 0.05)])
        values = np.vecdot(squares, 1 / x[:, None])
        r = 1.2 * values.max(axis=1, keepdims=True) - values
        p = 1 / r / (1 / r).sum(axis=1, keepdims=True)
        s, y = p[:, :1] * r[:, :1] / x * (p.shape[1] / x.shape[1]), np.zeros((len(x), len(rows)))
        left = np.arange(len(x))
        for _ in range(_MAX_STEPS):
            *state, error = self._step(squares[left], x[left], s[left], p[left], r[left])
            sound = np.isfinite(error)
            for whole, part in zip((x, s, p, r, y), state, strict=True):
                whole[left[sound]] = part[sound]
            if not len(left := left[sound & (error > _GAP)]):
                break
        occupancies, prices = np.zeros((2, *starts.shape))
        occupancies[:, self._pairs] = x[:, :n] * self._unit
        prices[:, self._pairs] = np.maximum(y @ rows[:, :n], 0) / self._unit
        return Centres(occupancies, p, prices)

    def _step(
        self, squares: FloatArray, x: FloatArray, s: FloatArray, p: FloatArray, r: FloatArray
    ) -> tuple[FloatArray, ...]:
        """The next x, s, p, r and y, and about the relative error that is left."""
        (count, m), size = p.shape, p.shape[1] + len(self.rows)
        slopes = squares / x[:, None] ** 2
        values, gap = np.vecdot(slopes, x[:, None]), np.vecdot(x, s) + np.vecdot(p, r)
        mu = _CENTRING * gap[:, None] / (m + x.shape[1])
        give = x / (2 * (p[:, None] @ slopes)[:, 0] + s)  # the inverse of the curvature
        normals = np.concatenate(
            [slopes, np.broadcast_to(-self.rows, (count, *self.rows.shape))], 1
        )
        system, rhs = np.zeros((count, size + 1, size + 1)), np.ones((count, size + 1))
        system[:, :size, :size] = (normals * give[:, None]) @ normals.mT
        system[:, range(m), range(m)] += r / p
        system[:, range(size), range(size)] *= 1 + 1e-13
        system[:, :m, -1] = system[:, -1, :m] = 1
        rhs[:, :m], rhs[:, m:-1] = values + mu / p + r, x @ self.rows.T - self._rhs
        rhs[:, :-1] -= np.vecdot(normals, (give * mu / x)[:, None])
        try:
            solution = np.linalg.solve(system, rhs[..., None])[..., 0]
        except np.linalg.LinAlgError:
            solution = np.full(rhs.shape, np.nan)
        dx = give * ((solution[:, None, :-1] @ normals)[:, 0] + mu / x)
        dp = solution[:, :m] - p
        ds, dr = mu / x - s - s / x * dx, mu / p - r - r / p * dp
        falls = -np.hstack(
            [dx / x / _MAX_SHRINK, np.hstack([ds / s, dp / p, dr / r]) / _TO_BOUNDARY]
        )
        length = 1 / np.maximum(falls.max(axis=1, keepdims=True), 1)
        moved = (value + length * move for value, move in ((x, dx), (s, ds), (p, dp), (r, dr)))
        error = (_CENTRING * gap + np.vecdot(dx, dx / give)) / values.max(axis=1)
        return *moved, solution[:, m:-1], error

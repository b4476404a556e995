"""The lifted LP of `models.lifted_lp` on a region of Omega, and the proof that is read from it.

Work in y = w / u, where u^2 is the policies' mean occupancy. A region is given by cuts g.y >= 0.
Appending their values to y gives a vector x that is non-negative and lies in a subspace. So do the
columns of x x', for which the matrix Y stands:

    maximise t    subject to    c_k.diag(Y) >= t,    u'Y u = 1,    Y >= 0,    U'Y = 0,

where c_k = u^2 / d_k, and U is an orthonormal basis of the subspace's normals.

Whatever solves this LP is not trusted. It only suggests multipliers, lambda for the first
constraint and N for Y >= 0. On the region, for any lambda in the simplex and any skew matrix A,

    min_k D2(w||d_k) <= x'Qx,    Q = diag(lambda c) + A + (the cuts' rows of N),

and x'Qx is bounded by MDP solves alone. With optimal multipliers, the A chosen in `Lifted.prove`
makes that bound equal to the LP's value.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.planning import greedy, plan, value_bound
from psc_opt.solvers.repeated_lp import Basis
from psc_opt.tolerances import EPSILON, SMALLEST_GAP


@dataclass(frozen=True)
class Region:
    """A part of Omega, and the lifted LP's solution on it so far."""

    cuts: FloatArray
    moments: FloatArray
    """Y."""
    multipliers: FloatArray
    """N."""
    weights: FloatArray
    """lambda."""
    estimate: float
    """t, which proves nothing."""
    basis: Basis | None = None

    def cut(self, cut: FloatArray) -> "Region":
        """The part where cut.y >= 0, starting from the solution on the whole."""
        n, size = len(cut), len(self.moments) + 1
        moments, multipliers = np.zeros((2, size, size))
        moments[:-1, :-1], multipliers[:-1, :-1] = self.moments, self.multipliers
        moments[-1] = moments[:, -1] = np.maximum(cut @ moments[:n], 0)
        moments[-1, -1] = max(float(cut @ moments[:n, :n] @ cut), 0)
        cuts = np.vstack([self.cuts, cut])
        return Region(cuts, moments, multipliers, self.weights, self.estimate, self.basis)


class Lifted:
    """What all regions share, for policies whose occupancies are at least `occupancies`."""

    def __init__(self, cmp: CMP, occupancies: FloatArray, peaks: FloatArray) -> None:
        self.cmp, self.peaks = cmp, peaks
        self.root = np.sqrt(occupancies.mean(axis=0))
        self.costs = self.root**2 / occupancies
        rows = (cmp.flow.toarray() - cmp.inflow[:, None]) * self.root
        sizes = np.abs(rows).max(axis=1)
        kept = np.argsort(sizes)[:-1]  # the rows sum to zero, so one is redundant
        self.equations = rows[kept] / sizes[kept, None]
        """H, with H y = 0 on Omega."""
        self._normals = np.linalg.qr(self.equations.T)[0]

    def whole(self) -> Region:
        n, k = self.cmp.n_pairs, len(self.costs)
        moments = np.outer(self.root, self.root)
        return Region(np.empty((0, n)), moments, np.zeros((n, n)), np.full(k, 1 / k), 1.0)

    def tangent(self, vectors: FloatArray) -> FloatArray:
        """Project each row on the subspace H y = 0."""
        return vectors - (vectors @ self._normals) @ self._normals.T

    def normals(self, region: Region) -> FloatArray:
        """U, for this region."""
        (n, shared), count = self._normals.shape, len(region.cuts)
        normals = np.zeros((n + count, shared + count))
        normals[:n, :shared] = self._normals
        normals[:, shared:] = np.linalg.qr(np.vstack([-region.cuts.T, np.eye(count)]))[0]
        return normals

    def prove(self, region: Region, budget: Budget, costs: FloatArray | None = None) -> float:
        """A proven bound on min_k c_k.y^2 over the region, however rough its solution is."""
        n, size = self.cmp.n_pairs, len(region.moments)
        costs = self.costs if costs is None else costs
        weights = np.maximum(region.weights, 0) + EPSILON
        diagonal, root = np.zeros((2, size))
        diagonal[:n], root[:n] = weights @ costs / weights.sum(), self.root
        form, multipliers = np.diag(diagonal), np.maximum(region.multipliers, 0).astype(float)
        # At the optimum, R = diag(lambda c) + N - t u u' vanishes on the subspace. Then with
        # A = U U'R - R U U', column j of Q is at most t u_j there.
        normals = self.normals(region)
        inside = root - normals @ (root @ normals)
        rest = form + multipliers
        rest -= (inside @ rest @ inside) / (inside @ inside) ** 2 * np.outer(root, root)
        half = normals @ (normals.T @ rest)
        form += half - half.T
        form[n:] += multipliers[n:]
        if not np.all(np.isfinite(form)):
            return np.inf
        # As x >= 0, x'Qx = sum_j x_j Q[:, j].x <= sum_j x_j max_x' Q[:, j].x'.
        guesses = greedy(self.cmp, region.moments[:, :n] * self.root)  # column j's own policy
        maxima = self._maxima(self._rewards(form.T, region.cuts), budget, guesses)
        # The last MDP ranges over all of Omega, where a cut's value may be negative.
        maxima[n:] = np.maximum(maxima[n:], 0)
        rewards = self._rewards(maxima[None], region.cuts)
        if np.ptp(rewards) < SMALLEST_GAP * rewards.max():  # as at the LP's optimum
            return float(rewards.max())
        return float(self._maxima(rewards, budget)[0])

    def _rewards(self, rows: FloatArray, cuts: FloatArray) -> FloatArray:
        """For each row r, a reward whose product with any w >= 0 is at least r.x."""
        n = self.cmp.n_pairs
        magnitude = np.abs(rows[:, :n]) + np.abs(rows[:, n:]) @ np.abs(cuts)
        rounding = (len(cuts) + 8) * EPSILON * magnitude
        return (rows[:, :n] + rows[:, n:] @ cuts + rounding) / self.root

    def _maxima(
        self, rewards: FloatArray, budget: Budget, guesses: IntArray | None = None
    ) -> FloatArray:
        values = plan(self.cmp, rewards, choices=guesses, budget=budget).values
        return value_bound(self.cmp, rewards, values, self.peaks)

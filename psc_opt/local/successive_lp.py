"""Local search for badly covered targets, by successive linearisation.

Each D2(.||d_k) is convex, so it lies above its tangent. Maximising the least of the tangents can
therefore only raise min_k D2. The result is a lower bound on Z, and never a proof.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import LOCAL_SEARCH_GAIN, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.local.witnesses import without_repeats
from psc_opt.mdp.occupancy import divergences
from psc_opt.relaxations.maximin import Maximin
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.highs import in_solver_thread

_MAX_STEPS = 50
"""A search ends far sooner, unless it creeps along a ridge for little gain."""
_LISTED = 100
"""So many of a list's members stand for its local maxima."""


@dataclass(frozen=True)
class LocalMaxima:
    """Badly covered occupancies, one a row, with min_k D2 and the multipliers of that minimum."""

    occupancies: FloatArray
    values: FloatArray
    multipliers: FloatArray

    def __getitem__(self, rows: IntArray | slice) -> LocalMaxima:
        return LocalMaxima(self.occupancies[rows], self.values[rows], self.multipliers[rows])

    @property
    def highest(self) -> FloatArray:
        """The worst-covered occupancy, shape (n,)."""
        return self.occupancies[self.values.argmax()]

    def distinct(self, decimals: int) -> LocalMaxima:
        """The maxima that differ to so many decimals, the worst covered first."""
        order = np.argsort(-self.values, kind="stable")
        return self[without_repeats(self.occupancies, decimals, order)]


def local_maxima(
    targets: PolicyClass, occupancies: FloatArray, starts: FloatArray, budget: Budget
) -> LocalMaxima:
    """Maximise min_k D2 locally from each of `starts`, against the `occupancies`, shape (K, n).

    A list needs no search: its worst-covered members are returned.
    """
    occupancies = np.maximum(occupancies, TINY)
    if sample := targets.sample:
        table = divergences(sample.occupancies, occupancies)
        rows = np.argsort(-table.min(axis=1), kind="stable")[:_LISTED]
        nearest = np.eye(len(occupancies))[table[rows].argmin(axis=1)]
        return LocalMaxima(sample.occupancies[rows], table[rows].min(axis=1), nearest)
    if len(occupancies) == 1:
        points = _over_vertices(targets.outer, occupancies[0], starts, budget)
        multipliers: FloatArray = np.ones((len(starts), 1))
    else:
        points, multipliers = _over_faces(targets.outer, occupancies, starts, budget)
    return LocalMaxima(points, divergences(points, occupancies).min(axis=1), multipliers)


def _over_vertices(
    targets: Polytope, d: FloatArray, starts: FloatArray, budget: Budget
) -> FloatArray:
    """The local maxima against one policy, for which each LP is an MDP with reward w / d."""
    points = starts.copy()
    rows = np.arange(len(starts))
    hints = None
    values: FloatArray = np.zeros(len(starts))
    for _ in range(_MAX_STEPS):
        if not rows.size or budget.spent:
            break
        best = targets.maximise(points[rows] / d, budget, hints=hints)
        reached = best.occupancies()
        points[rows] = reached
        before = values
        values = divergences(reached, d)
        rising = values > (1 + LOCAL_SEARCH_GAIN) * before
        hints = None if len(targets.return_constraints) else best.policies()[rising]
        rows = rows[rising]
        values = values[rising]
    return points


def _over_faces(
    targets: Polytope, occupancies: FloatArray, starts: FloatArray, budget: Budget
) -> tuple[FloatArray, FloatArray]:
    """The local maxima against several policies and their multipliers, by one LP a step."""
    k = len(occupancies)
    lp = Maximin(targets, k, occupancies.mean(axis=0))
    points = starts.copy()
    multipliers = np.eye(k)[divergences(starts, occupancies).argmin(axis=1)]

    def search_each() -> int:
        """Search from each start in place. Returns how many starts the budget reached."""
        for row in range(len(points)):
            if budget.spent:
                return row
            values = (points[row] / occupancies) @ points[row]
            for _ in range(_MAX_STEPS):
                # The tangent's constant joins its slope because occupancies sum to 1.
                solution = lp.solve(2 * points[row] / occupancies - values[:, None], budget)
                if solution is None:
                    break
                before = values.min()
                points[row], multipliers[row] = solution
                values = (points[row] / occupancies) @ points[row]
                if values.min() <= (1 + LOCAL_SEARCH_GAIN) * before:
                    break
        return len(points)

    if reached := in_solver_thread(search_each, budget):
        points[:reached] = targets.point_near(points[:reached])  # the LP's are only nearly in Omega
    return points, multipliers

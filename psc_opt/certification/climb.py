"""The follower's local search: successive linear programs.

Each D2(.||d_k) is convex, so it lies above its tangent. Maximising the least of the tangents can
therefore only raise min_k D2. The result is a lower bound on Z, and never a proof.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.mdp.planning import plan, vertex_occupancies
from psc_opt.solvers.maximin import Maximin
from psc_opt.tolerances import CLIMB, TINY

_MAX_STEPS = 50


@dataclass(frozen=True)
class Witnesses:
    """Badly covered occupancies, one a row, with min_k D2 and the multipliers of that minimum."""

    occupancies: FloatArray
    values: FloatArray
    multipliers: FloatArray

    def __getitem__(self, rows: IntArray | slice) -> "Witnesses":
        return Witnesses(self.occupancies[rows], self.values[rows], self.multipliers[rows])

    def distinct(self, decimals: int = 4) -> "Witnesses":
        """Without near repeats, and the worst covered first."""
        order = np.argsort(-self.values, kind="stable")
        rounded = np.round(self.occupancies[order], decimals) + 0.0
        return self[order[np.sort(np.unique(rounded, axis=0, return_index=True)[1])]]


def climb(cmp: CMP, occupancies: FloatArray, starts: FloatArray, budget: Budget) -> Witnesses:
    """Climb from each row of `starts` against policies with these positive `occupancies`."""
    occupancies = np.maximum(occupancies, TINY)
    if len(occupancies) == 1:
        points = _climb_vertices(cmp, occupancies[0], starts, budget)
        multipliers: FloatArray = np.ones((len(starts), 1))
    else:
        points, multipliers = _climb_faces(cmp, occupancies, starts, budget)
    return Witnesses(points, divergences(points, occupancies).min(axis=1), multipliers)


def _climb_vertices(cmp: CMP, d: FloatArray, starts: FloatArray, budget: Budget) -> FloatArray:
    """Against one policy each LP is an MDP, with reward w / d. Any w >= 0 serves as a start."""
    points, rows, choices = starts.copy(), np.arange(len(starts)), None
    values: FloatArray = np.zeros(len(starts))
    for _ in range(_MAX_STEPS):
        choices = plan(cmp, points[rows] / d, choices=choices, budget=budget).choices
        reached = vertex_occupancies(cmp, choices)
        points[rows], before, values = reached, values, divergences(reached, d)
        rising = values > (1 + CLIMB) * before
        rows, choices, values = rows[rising], choices[rising], values[rising]
        if not rows.size or budget.spent:
            break
    return points


def _climb_faces(
    cmp: CMP, occupancies: FloatArray, starts: FloatArray, budget: Budget
) -> tuple[FloatArray, FloatArray]:
    k = len(occupancies)
    lp = Maximin(cmp, k, occupancies.mean(axis=0))
    points = starts.copy()
    multipliers = np.eye(k)[divergences(starts, occupancies).argmin(axis=1)]
    for row, point in enumerate(starts):
        if budget.spent:
            break
        values = (point / occupancies) @ point
        for _ in range(_MAX_STEPS):
            # The tangent's constant joins its slope because occupancies sum to 1.
            solution = lp.solve(2 * point / occupancies - values[:, None], budget)
            if solution is None:
                break
            before, (point, multipliers[row]) = values.min(), solution
            values = (point / occupancies) @ point
            if values.min() <= (1 + CLIMB) * before:
                break
        points[row] = occupancy_of(cmp, policy_of(cmp, point))  # the LP's is only nearly in Omega
    return points, multipliers

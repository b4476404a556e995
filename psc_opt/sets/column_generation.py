"""Solve a constrained MDP, max r.w subject to G w >= 0, by Dantzig-Wolfe column generation.

The master problem mixes occupancies, and is solved by the simplex method. With L constraints, a
basis has L + 1 columns: (G w, 1) for each occupancy w in the mixture, and (-e_l, 0) for each
constraint l with slack. Pricing solves the unconstrained MDP for r + G'eta, where eta holds the
master's multipliers.
"""

from collections.abc import Callable

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import COLUMN_GENERATION_GAP
from psc_opt._util.types import FloatArray

_MAX_PIVOTS = 300
"""Far more than a few constraints take. It only ends a run that rounding keeps from settling."""
_PIVOT = 1e-9
"""A smaller entry of a direction counts as zero, which keeps the basis invertible."""

Planner = Callable[[FloatArray], tuple[FloatArray, FloatArray]]
"""From rewards, shape (m, n), to the best unconstrained occupancies, shape (m, n), and their
multipliers, shape (m, S + 1): the values v of the states, and the gain g."""


def solve_constrained_mdp(
    rows: FloatArray,
    slater_point: FloatArray,
    rewards: FloatArray,
    planner: Planner,
    budget: Budget | None,
) -> tuple[FloatArray, FloatArray]:
    """The best occupancy with G w >= 0, for G = `rows` and each row of `rewards`, shape (m, n).

    The search starts from `slater_point`, which has slack in every constraint. Returns the
    occupancies, shape (m, n), and the multipliers (v, g, eta) that gave the lowest dual bound g,
    shape (m, S + 1 + L).
    """
    count, n_constraints = len(rewards), len(rows)
    units = np.abs(rows).max(axis=1)
    rows = rows / units[:, None]
    slack_columns = -np.eye(n_constraints + 1, n_constraints)
    bases = np.tile(np.c_[slack_columns, np.append(rows @ slater_point, 1)], (count, 1, 1))
    points = np.zeros((count, n_constraints + 1, len(slater_point)))  # 0 for a slack column
    points[:, -1] = slater_point
    unconstrained = planner(rewards)
    multipliers = np.pad(unconstrained[1], ((0, 0), (0, n_constraints)))
    gain_column = -n_constraints - 1
    active = np.arange(count)

    for pivot in range(_MAX_PIVOTS):
        # Price. In the first basis every constraint has slack, so eta = 0.
        inverses = np.linalg.inv(bases[active])
        basic_rewards = np.vecdot(points[active], rewards[active, None])
        duals = np.vecdot(inverses.mT, basic_rewards[:, None])
        eta = np.maximum(-duals[:, :-1], 0)
        priced = rewards[active] + eta @ rows
        entering, found = planner(priced) if pivot else unconstrained
        is_lower = found[:, -1] < multipliers[active, gain_column]
        multipliers[active[is_lower]] = np.c_[found, eta / units][is_lower]

        # The planner's occupancy enters, or else the slack of a constraint with a negative price.
        columns = np.c_[entering @ rows.T, np.ones(len(active))]
        tolerance = COLUMN_GENERATION_GAP * np.vecdot(np.abs(priced), entering)
        slack_enters = duals[:, :-1].max(axis=1) > tolerance
        columns[slack_enters] = slack_columns.T[duals[slack_enters, :-1].argmax(axis=1)]
        entering[slack_enters] = 0
        improving = slack_enters | (np.vecdot(priced, entering) - duals[:, -1] > tolerance)

        # The ratio test picks the column that leaves.
        directions = np.vecdot(inverses, columns[:, None])
        usable = directions > _PIVOT * np.abs(directions).max(axis=1, keepdims=True)
        ratios = np.where(usable, inverses[..., -1] / np.where(usable, directions, 1), np.inf)
        improving &= usable.any(axis=1)
        leaving = ratios.argmin(axis=1)[improving]
        active = active[improving]
        bases[active, :, leaving] = columns[improving]
        points[active, leaving] = entering[improving]
        if not active.size or (budget and budget.spent):
            break
    shares = np.maximum(np.linalg.inv(bases)[..., -1], 0)
    return (shares[:, None] @ points)[:, 0], multipliers

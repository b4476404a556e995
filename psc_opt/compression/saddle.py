"""The single policy whose lifted bound is least.

min over d of max over X of sum X_ii / d_i is convex in d and linear in X. One ADMM run solves this
saddle problem: it is that of `certification.admm`, with a Newton step on d inside each iteration.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.admm import OVER_RELAXATION, coarse, project
from psc_opt.certification.enclosure import enclose
from psc_opt.certification.lifted import Lifted
from psc_opt.mdp.centre import newton_direction
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import policy_of
from psc_opt.tolerances import ROUNDING

_PENALTY = 10.0
_WARM_UP = 20
"""Steps before d first moves."""

_MAX_CHANGE = 0.5
_CHECKS = 100, 200, 400, 800, 1600, 3200, 6400


@dataclass(frozen=True)
class Iterate:
    policy: FloatArray
    bound: float
    """Proven."""
    estimate: float
    """What the bound seems to converge to."""
    columns: FloatArray
    """The rows of X, each roughly a multiple of a badly covered occupancy."""


def saddle_iterates(
    cmp: CMP, occupancy: FloatArray, peaks: FloatArray, budget: Budget
) -> Iterator[Iterate]:
    """Starting from a positive occupancy, yield a policy after ever longer runs."""
    lifted = Lifted(cmp, occupancy[None], peaks)
    whole, diagonal = lifted.whole(), np.diag_indices(cmp.n_pairs)
    normals, root = coarse(lifted.normals(whole)), coarse(lifted.root)
    corner = np.outer(root, root)
    state, d = corner.copy(), occupancy
    for step in range(1, _CHECKS[-1] + 1):
        if step > _WARM_UP:
            d = _moved(cmp, d, occupancy, state[diagonal])
        moments = np.maximum(state, 0)
        moments[diagonal] = np.maximum(state[diagonal] + occupancy / d / _PENALTY, 0)
        spent = budget.spent
        if step in _CHECKS or spent:
            policy = policy_of(cmp, d)
            [below] = enclose(cmp, policy[None]).below
            if np.all(below > 0):
                multipliers = _PENALTY * (moments - state)
                multipliers[diagonal] -= occupancy / d
                costs = lifted.root**2 / below
                bound = lifted.prove(replace(whole, multipliers=multipliers), budget, costs[None])
                estimate = float(moments[diagonal] @ costs)
                yield Iterate(policy, bound * (1 + ROUNDING), estimate, moments * lifted.root)
            if spent:
                return
        reflected = 2 * moments - state
        projected = project(reflected, normals)
        projected += (1 - root @ reflected @ root) * corner
        projected -= moments
        projected *= OVER_RELAXATION
        state += projected
        if step % 8 == 0:
            state = coarse(state)


def _moved(cmp: CMP, d: FloatArray, reference: FloatArray, state: FloatArray) -> FloatArray:
    """One step on sum (state + c / penalty)_+^2, with c = reference / d.

    That is the value of ADMM's proximal problem in diag(Y). The curvature is taken as if no term
    were cut off at zero: the true one jumps there, and makes the iteration diverge.
    """
    cost = reference / d
    moments = np.maximum(state + cost / _PENALTY, 0)
    stiffness = 2 * moments + cost / _PENALTY
    change, _ = newton_direction(cmp, d, moments / stiffness, stiffness * cost / d)
    return d * (1 + change * _MAX_CHANGE / max(_MAX_CHANGE, np.abs(change).max()))

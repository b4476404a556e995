"""The coverability bound: since w <= m, D2(w||d) <= sum m w / d, which one MDP maximises."""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.centre import centre
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import policy_of
from psc_opt.mdp.planning import plan, value_bound
from psc_opt.solvers.maximin import Maximin
from psc_opt.tolerances import TINY

_MAX_LP_TRANSITIONS = 100_000


def coverability_policy(cmp: CMP, peaks: FloatArray, budget: Budget) -> FloatArray:
    """The policy with the least such bound, which is C = sum m: it maximises sum m log d."""
    return policy_of(cmp, np.maximum(centre(cmp, peaks, 0, budget), TINY))


def coverability_bound(
    cmp: CMP, occupancies: FloatArray, peaks: FloatArray, budget: Budget
) -> float:
    """A proven bound on Z, for policies whose occupancies are at least these."""
    rewards = list(peaks / occupancies)
    if len(rewards) > 1 and cmp.transitions.nnz <= _MAX_LP_TRANSITIONS:
        lp = Maximin(cmp, len(rewards), occupancies.mean(axis=0))
        if solved := lp.solve(np.array(rewards), budget):  # a minimum is at most any average
            rewards.insert(1, solved[1] @ rewards)
    best = np.inf
    for reward in rewards:
        values = plan(cmp, reward[None], budget=budget).values
        best = min(best, value_bound(cmp, reward[None], values, peaks)[0], reward @ peaks)
        if budget.spent:
            break
    return float(best)

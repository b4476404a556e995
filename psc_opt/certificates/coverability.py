"""The coverability bound: since w <= m, D2(w||d) <= sum m w / d, which one MDP maximises."""

from dataclasses import replace

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.tree import Leaf, Rule, mean_from_above
from psc_opt.relaxations.maximin import Maximin
from psc_opt.sets.polytope import Polytope

_MAX_LP_TRANSITIONS = 100_000
"""Past this, the LP for the best weights on the policies takes longer than it is worth."""


def coverability_leaf(
    targets: Polytope, occupancies: FloatArray, peaks: FloatArray, budget: Budget
) -> Leaf:
    """A bound on Z, for policies whose occupancies are at least these positive ones."""
    ratios, k = peaks / occupancies, len(occupancies)
    trials: list[FloatArray] = list(np.eye(k))
    if k > 1 and targets.cmp.transitions.nnz <= _MAX_LP_TRANSITIONS:
        lp = Maximin(targets, k, occupancies.mean(axis=0))
        if solved := lp.solve(ratios, budget):  # a minimum is at most any average
            trials.insert(1, solved[1])
    leaves = []
    for weights in trials:
        rewards = mean_from_above(weights, ratios)
        best = targets.maximise(rewards[None], budget)
        leaves.append(Leaf(Rule.COVERABILITY, best.bounds(peaks)[0], weights, best.multipliers))
        zeros = np.zeros(best.multipliers.shape)  # They serve where the values overflow.
        crude = replace(best, multipliers=zeros).bounds(peaks)[0]
        leaves.append(Leaf(Rule.COVERABILITY, crude, weights, zeros))
        if budget.spent:
            break
    return min(leaves, key=lambda leaf: leaf.bound)

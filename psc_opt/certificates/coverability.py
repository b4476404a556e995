"""The coverability bound on Z, from the maximum occupancies m.

Since w <= m, D2(w||d) <= sum m w / d. That is linear in w, so one MDP maximises it.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.certificates.tree import Leaf, LeafKind, mean_from_above
from psc_opt.sets.polytope import Polytope


def coverability_leaf(
    targets: Polytope,
    occupancies: FloatArray,
    max_occupancy: FloatArray,
    budget: Budget,
    suggested: FloatArray | None = None,
) -> Leaf:
    """Bound the Z of policies whose occupancies are at least these positive ones, shape (K, n).

    A minimum over the policies is at most any weighted mean. Each policy is tried alone, and so are
    the `suggested` weights, shape (K,). Returns the leaf with the lowest bound.
    """
    ratios = max_occupancy / occupancies
    trials: list[FloatArray] = list(np.eye(len(occupancies)))
    if suggested is not None:
        trials.insert(1, suggested)
    leaves = []
    for weights in trials:
        solved = targets.maximise(mean_from_above(weights, ratios)[None], budget)
        # Multipliers of zero still give a bound where the solved ones overflow.
        crude = replace(solved, multipliers=np.zeros(solved.multipliers.shape))
        for optima in solved, crude:
            [bound] = bound_optima(optima, max_occupancy)
            leaves.append(Leaf(LeafKind.COVERABILITY, bound, weights, optima.multipliers))
        if budget.spent:
            break
    return min(leaves, key=lambda leaf: leaf.bound)

"""The paper's surrogate bound Z <= Zbar^2 (Eq. 6), with rounding allowed for.

Zbar is the largest min_k sum w / sqrt(d_k) over the targets' occupancies w, which is an LP. For any
weights lambda on the policies, Zbar is at most the largest sum_k lambda_k sum w / sqrt(d_k),
which is an MDP. The LP only supplies the best weights, so its tolerances do not enter the bound.
"""

from collections.abc import Callable

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.tree import Leaf, LeafKind, Node, UpperBound, covering, mean_from_above
from psc_opt.sets.polytope import Polytope

Weigh = Callable[[Polytope, FloatArray, FloatArray, Budget], FloatArray | None]
"""From the targets, some policies and their occupancies, to the LP's duals, if it was solved."""


def surrogate_bound(
    targets: Polytope,
    enclosure: Enclosure,
    max_occupancy: MaxOccupancy,
    budget: Budget,
    weigh: Weigh,
) -> UpperBound | None:
    """Zbar^2 from above for the enclosed policies, or None if that bound is infinite.

    It is tight if `weigh` solves the LP in time. Otherwise the policies get equal weights.
    """
    used, d = covering(targets, enclosure)
    if not len(d):
        return None
    weights = weigh(targets, enclosure.policies[used], d, budget)
    if weights is None:
        weights = np.ones(len(d))
    best = targets.maximise(mean_from_above(weights, d**-0.5)[None], budget)
    zbar = float(bound_optima(best, max_occupancy.above)[0])
    root = Node.of(Leaf(LeafKind.SURROGATE, zbar * zbar, weights, best.multipliers))
    if not root.bound() < np.inf:
        return None
    return UpperBound("LP surrogate", root, enclosure, used, max_occupancy)

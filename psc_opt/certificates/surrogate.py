"""The paper's bound Z <= Zbar^2 (Eq. 6), as a proof, and the floor under it.

For any weights lambda on the policies, Zbar <= max over Omega of sum_k lambda_k w / sqrt(d_k),
which is an MDP. The LP only supplies the best weights, so its tolerances do not enter the bound.
"""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.max_occupancy import Peaks
from psc_opt.certificates.tree import Leaf, Node, Rule, UpperBound, covering, mean_from_above
from psc_opt.local.centre import centre
from psc_opt.local.policy_weights import Weigh, weights_by_matrices
from psc_opt.sets.polytope import Polytope


def surrogate_bound(
    targets: Polytope,
    enclosure: Enclosure,
    peaks: Peaks,
    budget: Budget,
    weigh: Weigh = weights_by_matrices,
) -> UpperBound | None:
    """Zbar^2 from above, unless it is infinite. It is tight if the LP is solved in time."""
    used, d = covering(targets, enclosure)
    if not len(d):
        return None
    weights = weigh(targets, enclosure.policies[used], d, budget)
    if weights is None:
        weights = np.ones(len(d))
    best = targets.maximise(mean_from_above(weights, d**-0.5)[None], budget)
    zbar = float(best.bounds(peaks.above)[0])
    root = Node.of(Leaf(Rule.SURROGATE, zbar * zbar, weights, best.multipliers))
    return (
        UpperBound("LP surrogate", root, enclosure, used, peaks) if root.bound() < np.inf else None
    )


def surrogate_floor(omega: Polytope, budget: Budget) -> float:
    """No policies, however many, have a smaller Zbar^2 than (max over Omega of sum sqrt d)^2.

    Let d be the maximiser, so that sum d_k / sqrt(d) <= sum sqrt(d) for each d_k in Omega. By
    Hoelder's inequality, sum d / sqrt(d_k) >= sum sqrt(d): the choice w = d beats every policy.
    If the budget runs out the result is smaller, and still a floor. It says when to stop trying,
    and is no claim about Z, so a proof has no rule for it.
    """
    d = centre(omega, np.ones(omega.cmp.n_pairs), -0.5, budget)
    return float(np.sqrt(enclose(omega.cmp, omega.policy_near(d[None])).below).sum() ** 2)

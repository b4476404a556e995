"""Find the single policy whose lifted bound is least, if targets and logging have no rules.

min over d of max over X of sum X_ii / d_i is convex in d and linear in X. One run of
`relaxations.admm` solves this saddle problem, with a Newton step on d inside each iteration. That
pays over the exchange method on every small MDP without rules.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.lifted import lifted_leaf
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.tree import Node, UpperBound
from psc_opt.local.centre import newton_direction
from psc_opt.relaxations.admm import Admm
from psc_opt.relaxations.cuts import worst_columns
from psc_opt.relaxations.lifted import LiftedRelaxation, Region
from psc_opt.relaxations.lifted_dual import lifted_dual
from psc_opt.sets.polytope import Polytope

_PENALTY = 10.0
"""Higher than for fixed policies, so that X follows a moving d without overshooting."""
_WARM_UP = 20
"""Steps before d first moves. Until then X says little about where it should go."""
_MAX_CHANGE = 0.5
"""No step changes an occupancy by more than this share, which keeps it positive."""
_CHECKS = 100, 200, 400, 800, 1600, 3200, 6400
"""The steps after which a bound is proven. That costs tens of steps, so the gaps double."""


@dataclass(frozen=True)
class Iterate:
    """A policy on the way to the saddle point, with a proven bound on its Z."""

    bound: UpperBound
    """Its enclosure holds the policy."""
    estimate: float
    """What the bound seems to converge to."""
    columns: FloatArray
    """Rows of X, each roughly a multiple of a badly covered occupancy."""


def saddle_iterates(
    omega: Polytope,
    occupancy: FloatArray,
    max_occupancy: MaxOccupancy,
    stepping: Budget,
    budget: Budget,
) -> Iterator[Iterate]:
    """Starting from a positive occupancy, yield a policy after ever longer runs.

    The steps end with `stepping`, and the last proof with `budget`. Duplicate actions share their
    occupancy.
    """
    if budget.spent:
        return
    lifted = LiftedRelaxation(omega, occupancy[None])
    d = first = lifted.duplicates.total(occupancy)
    no_costs = np.empty((0, lifted.n_pairs))
    admm = Admm(lifted, [lifted.whole()], no_costs, _PENALTY)
    for step in range(1, _CHECKS[-1] + 1):
        if step > _WARM_UP:
            d = _moved(lifted.omega, d, first, admm.diagonals[0], budget)
        spent = stepping.spent
        if step in _CHECKS or spent:
            policy = omega.policy_near(lifted.duplicates.shared(d))
            [region] = admm.regions(first / d)
            iterate = _proven(lifted, region, omega, policy, max_occupancy, budget)
            if iterate:
                yield iterate
            if spent or stepping.spent:
                return
        admm.step(first / d)


def _proven(
    lifted: LiftedRelaxation,
    region: Region,
    omega: Polytope,
    policy: FloatArray,
    max_occupancy: MaxOccupancy,
    budget: Budget,
) -> Iterate | None:
    """The iterate of this policy, bounded by the region's multipliers.

    None if they prove nothing.
    """
    enclosure = enclose(omega.cmp, policy[None])
    if not enclosure.below.all():
        return None
    dual = lifted_dual(lifted, region, enclosure.below)
    leaf = lifted_leaf(dual, enclosure.below, max_occupancy.above, budget)
    if not leaf:
        return None
    costs = lifted.root**2 / lifted.duplicates.least(enclosure.below[0])
    node = Node.of(leaf) if max_occupancy.keep_certificate else Node(leaf.bound)
    bound = UpperBound("lifted LP", node, enclosure, np.arange(1), max_occupancy)
    columns = worst_columns(lifted, region, lifted.n_pairs)
    return Iterate(bound, float(np.diag(region.moments) @ costs), columns)


def _moved(
    logging: Polytope, d: FloatArray, reference: FloatArray, state: FloatArray, budget: Budget
) -> FloatArray:
    """One step on sum (state + c / penalty)_+^2, with c = reference / d.

    That is the value of ADMM's proximal problem in diag(Y). The curvature is taken as if no term
    were cut off at zero: the true one jumps there, and makes the iteration diverge.
    """
    cost = reference / d
    moments = np.maximum(state + cost / _PENALTY, 0)
    stiffness = 2 * moments + cost / _PENALTY
    change, _ = newton_direction(logging, d, moments / stiffness, stiffness * cost / d, budget)
    return d * (1 + change * _MAX_CHANGE / max(_MAX_CHANGE, np.abs(change).max()))

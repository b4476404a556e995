"""The best single policy of an MDP that is too large to branch on: both bounds, side by side.

The lifted LP lowers the upper bound, and column generation raises the lower one. They take turns by
counted work, so that a seed repeats, and each turn runs on all threads.
"""

import math
from dataclasses import replace

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import TINY
from psc_opt.branching.certifier import Certifier, has_tight_bound
from psc_opt.branching.lifted_root import LiftedRoot
from psc_opt.branching.lifted_tree import is_too_late_to_lift
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.tree import UpperBound, covering
from psc_opt.local.centre import Newton
from psc_opt.local.column_generation import ColumnGeneration
from psc_opt.local.pricing import divergences_of
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.methods.single.policy import Goal, SinglePolicy
from psc_opt.sets.polytope import Polytope

_BEFORE_SUB_FLOWS = 0.98
_BEFORE_BLENDS = 0.92
_BEFORE_WITNESSES = 0.8
"""The turns leave the rest of the time to prove the lower bound and, without the LP, to blend."""
_FAVOURED = 4.0
"""The lifted LP gets so many times the work of the witnesses, which level off much sooner, unless
they have lately gained more than it has."""
_LAST_STRETCH = 0.3
"""The lifted LP goes on alone once the time left is under this share of the time used."""
_WARM_UP = 4
"""Steps before the policy first moves. Until then the LP says little about where it should go."""
_BARRIER = 0.02
"""Under logging rules, this much of the barrier keeps the moving policy from jamming on one."""
_ANCHOR = 1e-3
"""The weight of the coverability cost beside the LP's, which keeps every occupancy positive."""
_BLENDS = 0.05, 0.1, 0.2, 0.35, 0.5, 0.7
"""The shares of the witnesses' centre that are tried in the returned policy."""
_MAX_LOSS = 1.08
"""A blend may raise the bound by at most this factor, and must lower Z by a larger one."""


class _Saddle:
    """The lifted LP, and a logging policy that takes a Newton step against it after each step."""

    def __init__(
        self, single: SinglePolicy, logging: Polytope, certifier: Certifier, budget: Budget
    ) -> None:
        self._logging = logging
        self._targets = certifier.targets
        self._max_occupancy = certifier.max_occupancy
        self._first = self._d = self._mean = np.maximum(single.enclosure.above[0], TINY)
        self._scale = single.upper
        self.root = LiftedRoot(certifier.targets.outer, self._d, self._max_occupancy.above, budget)
        self._newton = Newton(logging, self._first**2, 1)
        self._newton.lower_barrier(self._first**2, _BARRIER, budget)

    def step(self, budget: Budget) -> None:
        """Move the LP, the policy, and the policy's mean, which goes with the LP's."""
        self.root.step(self._d, budget)
        if self.root.admm.steps >= _WARM_UP:
            d = self._newton.occupancy
            slopes, curvatures = self.root.derivatives(d)
            anchor = _ANCHOR * self._first / d
            self._newton.follow(
                slopes / self._scale + anchor, curvatures / self._scale + anchor, budget
            )
        self._mean = self._mean + self.root.admm.share_of_mean * (self._d - self._mean)
        self._d = self._newton.occupancy

    def bound(self, budget: Budget) -> UpperBound | None:
        """The proven bound of the mean policy, if it visits every pair that a target does."""
        enclosure = enclose(self._logging.cmp, self._logging.policy_near(self._mean)[None])
        used, below = covering(self._targets, enclosure)
        if not len(used):
            self.root.is_over = True
            return None
        node = self.root.proof(below[0], self._max_occupancy.keep_certificate, budget)
        return UpperBound("lifted LP", node, enclosure, used, self._max_occupancy)


def side_by_side(
    single: SinglePolicy, logging: Polytope, certifier: Certifier, goal: Goal, budget: Budget
) -> SinglePolicy:
    """Narrow the bracket on the best single policy, until the goal is met or the time is up."""
    targets = certifier.targets
    saddle = None
    if not targets.is_convex:  # There is time for one bound only, so the policy stays.
        bracket = certifier.bracket(single.enclosure, sigma=goal.sigma, budget=budget.share(0.5))
        single = single.improved_by(bracket.bound)
    elif single.bound and has_tight_bound(targets, 1):
        is_late = is_too_late_to_lift(targets.outer, 1, budget)
        saddle = None if is_late else _Saddle(single, logging, certifier, budget)
    master = RestrictedMaster(targets, logging, single.enclosure.above[0])
    columns = ColumnGeneration(master, certifier.pricing)

    if master.has_sub_flows:
        turns = budget.share(_BEFORE_SUB_FLOWS if saddle else _BEFORE_BLENDS)
    else:
        turns = budget.share(_BEFORE_WITNESSES)
    while not (turns.spent or goal.is_met(single, master.value)):
        can_rise = heuristics.active.pricing and goal.may_rise(single, columns.values, budget)
        if saddle and not saddle.root.is_over:
            share = _FAVOURED if saddle.root.gain >= columns.gain else 1 / _FAVOURED
            is_ahead = saddle.root.work > share * columns.work
            # Near the end, a round of pricing could take the last proof's time.
            if not (can_rise and is_ahead) or turns.lacks(_LAST_STRETCH * turns.elapsed):
                saddle.step(turns)
                if saddle.root.is_due(turns):
                    proving = budget if master.has_sub_flows else turns
                    single = single.improved_by(saddle.bound(proving))
                continue
        if not can_rise:
            break
        columns.advance(turns)
        report_bracket(master.value, single.upper)

    single = single.raised_by(master, certifier, budget)
    certifier.searches_thoroughly = goal.sigma is None
    if goal.sigma is None and single.bound and single.bound.name == "coverability":
        single = _blended(single, master, certifier, budget)
    return single


def _blended(
    single: SinglePolicy, master: RestrictedMaster, certifier: Certifier, budget: Budget
) -> SinglePolicy:
    """Trade a little of the coverability bound for a lower Z, as far as the witnesses show Z.

    The coverability policy is best for its bound only. The witnesses' centre is best for Z, but its
    bound may be many times higher. An occupancy between the two keeps most of each one's merit.
    """
    if not len(master.weights):
        return single
    logging = master.logging
    own = np.maximum(single.enclosure.above[0], TINY)
    centre = logging.point_near(master.occupancy)
    best = single
    least = single.upper * divergences_of(master.witnesses, own).max()
    for share in _BLENDS:
        if budget.spent:
            break
        d = (1 - share) * own + share * centre
        bound = certifier.quick_bound(enclose(logging.cmp, logging.policy_near(d)[None]), budget)
        upper = bound.value if bound else math.inf
        score = upper * divergences_of(master.witnesses, d).max()
        if not bound or upper > _MAX_LOSS * single.upper or score >= least:
            break
        best, least = replace(single, enclosure=bound.enclosure, bound=bound), score
    return best

"""The best single policy, and a proof of how far from the best possible it can be."""

import math
from dataclasses import dataclass, replace
from logging import getLogger

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_SPLIT_PAIRS
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier, has_tight_bound
from psc_opt.certificates.best_single import SingleLowerBound, by_max_occupancy, by_witnesses
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.tree import UpperBound
from psc_opt.local.centre import centre
from psc_opt.local.pricing import add_priced_columns, has_stalled
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.methods.single.exchange import exchanged
from psc_opt.methods.single.saddle import Iterate, saddle_iterates
from psc_opt.sets.polytope import Polytope

log = getLogger(__name__)

_QUICK_PAIRS = 300
"""Up to this many pairs the lifted LP is so quick that it runs even if sigma is decided."""
_TOLERANCE_A_PAIR = 2e-6
"""The policy is final once its bound is this near the LP's estimate. It grows with the size, since
digits are cheap on a small process only."""
_ROUGH = 3e-3
"""The tolerance when the last digits cannot change the answer."""
_DUAL_ROUNDS = 8
"""The starts go from the LP's columns to noise in so many rounds. Most runs settle sooner."""
_DUAL_STEPS = 80
"""Newton's steps in one round."""
_FORAGED_PAIRS = 100
"""With fewer pairs, the climbs from the lifted LP's columns leave no witness to be found."""
_KEPT_ENTRIES = 2_000_000
"""The heaviest witnesses are handed on, up to so many numbers."""


@dataclass(frozen=True)
class SinglePolicy:
    enclosure: Enclosure
    bound: UpperBound | None
    lower_bound: SingleLowerBound
    witnesses: WitnessPool
    master: RestrictedMaster | None = None
    """From which the search for witnesses can go on."""

    @property
    def policy(self) -> FloatArray:
        return self.enclosure.policies[0]

    @property
    def upper(self) -> float:
        return self.bound.value if self.bound else math.inf

    def leaves_in_doubt(self, sigma: float | None) -> bool:
        """Whether one policy is neither proven to reach sigma nor proven unable to."""
        return sigma is not None and self.lower_bound.value <= sigma < self.upper

    def report(self) -> None:
        log.info(
            "1 policy: Z <= %.6g by %s", self.upper, self.bound.name if self.bound else "nothing"
        )
        report_bracket(self.lower_bound.value, self.upper)

    def improved_by(self, bound: UpperBound | None) -> "SinglePolicy":
        """With the policy of this bound, if that is lower."""
        if not bound or bound.value >= self.upper:
            return self
        (better := replace(self, enclosure=bound.enclosure, bound=bound)).report()
        return better

    def raised_by(
        self, master: RestrictedMaster, certifier: Certifier, budget: Budget
    ) -> "SinglePolicy":
        """With the dual's lower bound, if that is higher, and with its witnesses."""
        if not len(master.weights):
            return self
        best = max(
            self.lower_bound,
            by_witnesses(master, certifier.max_occupancy, budget),
            key=lambda b: b.value,
        )
        log.info("no single policy has Z < %.6g", best.value)
        certifier.pool.add(master.worst(np.maximum(self.enclosure.above[0], TINY), 2))
        witnesses = WitnessPool(master.heaviest(_KEPT_ENTRIES // len(master.prices)))
        return replace(self, lower_bound=best, witnesses=witnesses, master=master)


@dataclass(frozen=True)
class _Goal:
    sigma: float | None
    max_k: int
    tolerance: float

    def is_decided(self, single: SinglePolicy) -> bool:
        sigma = self.sigma
        return bool(
            sigma and (single.upper <= sigma or single.lower_bound.k_lower(sigma) > self.max_k)
        )

    def has_converged(self, iterate: Iterate) -> bool:
        sigma, bound, estimate = self.sigma, iterate.bound.value, iterate.estimate
        matters = self.max_k == 1 if sigma is None else estimate / (1 + _ROUGH) < sigma < bound
        return abs(bound - estimate) < (self.tolerance if matters else _ROUGH) * bound


def best_single(
    logging: Polytope,
    certifier: Certifier,
    rng: np.random.Generator,
    budget: Budget,
    sigma: float | None,
    max_k: int,
    thorough: bool,
) -> SinglePolicy:
    """Start from the coverability policy, and improve it if the size and the question allow.

    Only if `thorough` does a large process get all of the time that it can use.
    """
    single, max_occupancy, n = (
        _covering(logging, certifier, budget),
        certifier.max_occupancy,
        logging.cmp.n_pairs,
    )
    single.report()
    goal = _Goal(sigma, max_k, min(_TOLERANCE_A_PAIR * n, _ROUGH))
    optimal = single.upper < single.lower_bound.value * (1 + goal.tolerance)
    if optimal or (goal.is_decided(single) and n > _QUICK_PAIRS) or budget.spent:
        return single

    large, last = n > MAX_SPLIT_PAIRS, None
    alone = thorough and (max_k == 1 or not has_tight_bound(certifier.targets, 2))
    budget = budget.share(0.97 if alone else 0.6)
    unruled = (
        heuristics.active.saddle_admm and logging.is_everything and certifier.targets.is_everything
    )
    tight = has_tight_bound(certifier.targets, 1, max_occupancy.keep_certificate) and (
        thorough or not large
    )
    if unruled and tight and single.bound:
        single, last = _by_saddle(single, logging, max_occupancy, goal, budget.share(0.9))

    master = RestrictedMaster(certifier.targets, logging, single.enclosure.above[0])
    if last and not large and heuristics.active.lifted_columns:
        _raise_from_columns(master, last, goal.tolerance, rng, budget.share(0.4))
    elif tight and not (unruled or large):
        for bracket in exchanged(master, certifier, budget.share(0.8)):
            single = single.improved_by(bracket.bound)
    elif tight and not unruled:
        bracket = certifier.bracket(single.enclosure, sigma=sigma, budget=budget.share(0.6))
        single = single.improved_by(bracket.bound)
    if last and large:
        starts = logging.point_near(np.maximum(last.columns[: certifier.starts.width], TINY))
        certifier.pool.add(local_maxima(logging, single.enclosure.above, starts, budget).highest)
    single = single.raised_by(master, certifier, budget)
    if len(master.weights) and (n <= _FORAGED_PAIRS or not alone or not heuristics.active.pricing):
        return single
    if thorough:
        _raise_by_foraging(master, single, max_occupancy, goal, rng, budget.share(0.8))
    else:
        add_priced_columns(master, max_occupancy.above, rng, budget.share(0.3))
    return single.raised_by(master, certifier, budget)


def coverability_policy(logging: Polytope, max_occupancy: FloatArray, budget: Budget) -> FloatArray:
    """The policy with the least coverability bound, C = sum m: it maximises sum m log d."""
    return logging.policy_near(np.maximum(centre(logging, max_occupancy, 0, budget), TINY))


def _covering(logging: Polytope, certifier: Certifier, budget: Budget) -> SinglePolicy:
    """The coverability policy, or an inner one if that is better because time ran out."""
    max_occupancy = certifier.max_occupancy

    def bounded(policy: FloatArray) -> SinglePolicy:
        enclosure = enclose(logging.cmp, policy[None])
        bound = certifier.quick_bound(enclosure, budget)
        return SinglePolicy(
            enclosure,
            bound,
            by_max_occupancy(certifier.targets, max_occupancy),
            WitnessPool(certifier.pool.occupancies),
        )

    if budget.spent and (inner := bounded(logging.slater_policy)).bound:
        return inner
    found = bounded(coverability_policy(logging, max_occupancy.above, budget.share(0.8)))
    if found.upper <= 1.01 * max_occupancy.above.sum():
        return found
    return min(found, bounded(logging.slater_policy), key=lambda single: single.upper)


def _by_saddle(
    single: SinglePolicy, omega: Polytope, max_occupancy: MaxOccupancy, goal: _Goal, budget: Budget
) -> tuple[SinglePolicy, Iterate | None]:
    first, last, start = single.upper, None, single.enclosure.above[0]
    for last in saddle_iterates(omega, start, max_occupancy, budget.share(0.5), budget):
        gain = 1 - last.bound.value / single.upper
        stalled = single.upper < first and 0 <= gain < 2 * goal.tolerance
        single = single.improved_by(last.bound)
        slow = omega.cmp.n_pairs > _QUICK_PAIRS
        if goal.has_converged(last) or (slow and (stalled or goal.is_decided(single))):
            break
    return single, last


def _raise_by_foraging(
    master: RestrictedMaster,
    single: SinglePolicy,
    max_occupancy: MaxOccupancy,
    goal: _Goal,
    rng: np.random.Generator,
    budget: Budget,
) -> None:
    """Once sigma is reached, one round is enough to say roughly how good the policy is."""
    values: list[float] = []
    while single.upper > (1 + _ROUGH) * master.value and not has_stalled(values, _ROUGH):
        add_priced_columns(master, max_occupancy.above, rng, budget)
        values.append(master.value)
        report_bracket(master.value, single.upper)
        hoped = replace(
            single, lower_bound=replace(single.lower_bound, value=master.value / (1 + _ROUGH))
        )
        if budget.spent or goal.is_decided(hoped):
            break


def _raise_from_columns(
    master: RestrictedMaster,
    lifted: Iterate,
    tolerance: float,
    rng: np.random.Generator,
    budget: Budget,
) -> None:
    """Climb from the lifted LP's columns, ever more perturbed, while that pays."""
    for noise in np.linspace(0, 2, _DUAL_ROUNDS):
        before = master.value
        starts = lifted.columns * rng.exponential(size=lifted.columns.shape) ** noise
        master.extend(starts, _DUAL_STEPS, budget)
        gain, room = master.value / before, lifted.bound.value / master.value
        if budget.spent or min(gain, room) < 1 + tolerance:
            break

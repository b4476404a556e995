"""The best single policy, and a proof of how far from the best possible it can be."""

import math
from dataclasses import dataclass, replace
from logging import getLogger

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.best_possible import BestPossible, by_peaks, by_witnesses
from psc_opt.bounds.certifier import Certifier, has_tight_bound
from psc_opt.bounds.enclosure import Enclosure, enclose
from psc_opt.bounds.tree import UpperBound
from psc_opt.budget import Budget
from psc_opt.limits import MAX_LIFTED_PAIRS
from psc_opt.mdp.planning import pair_rewards
from psc_opt.mdp.policy_sets import is_everything
from psc_opt.mdp.polytope import Polytope
from psc_opt.methods.best_single_admm import Iterate, saddle_iterates
from psc_opt.methods.exchange import exchanged
from psc_opt.search.centre import centre
from psc_opt.search.witness_dual import WitnessDual
from psc_opt.tolerances import TINY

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
_LARGE_DUAL_STEPS = 20
"""Newton's steps in one round. Past the lifted LP's size, each is slow and the gap stays wide."""
_MAX_DUAL_TRANSITIONS = 300_000
"""Past this, even those would take longer than the upper bound."""


@dataclass(frozen=True)
class Single:
    enclosure: Enclosure
    bound: UpperBound | None
    best: BestPossible
    witnesses: FloatArray

    @property
    def policy(self) -> FloatArray:
        return self.enclosure.policies[0]

    @property
    def upper(self) -> float:
        return self.bound.value if self.bound else math.inf


def best_single(
    logging: Polytope,
    certifier: Certifier,
    rng: np.random.Generator,
    budget: Budget,
    sigma: float | None,
    max_k: int,
) -> Single:
    """Start from the coverability policy, and improve it if the size and the question allow."""
    cmp, peaks = logging.cmp, certifier.peaks
    single = _covering(logging, certifier, budget)
    upper, lower, n = single.upper, single.best.value, cmp.n_pairs
    log.info("1 policy: Z <= %.6g by %s", upper, single.bound.name if single.bound else "nothing")
    tolerance = _TOLERANCE_A_PAIR * n
    optimal = upper < lower * (1 + min(tolerance, _ROUGH))
    decided = sigma is not None and (upper <= sigma or single.best.k_lower(sigma) > max_k)
    if optimal or (decided and n > _QUICK_PAIRS) or budget.spent:
        return single

    budget, last = budget.share(0.9 if max_k == 1 else 0.6), None
    unruled = logging.is_everything and is_everything(certifier.targets)
    if unruled and n <= MAX_LIFTED_PAIRS and single.bound:
        start = single.enclosure.above[0]
        for last in saddle_iterates(logging, start, peaks, budget.share(0.7)):
            gain = 1 - last.bound.value / single.upper
            stalled = n > _QUICK_PAIRS and single.upper < upper and 0 <= gain < 2 * tolerance
            if gain > 0:
                single = replace(single, enclosure=last.bound.enclosure, bound=last.bound)
                log.info("1 policy: Z <= %.6g by the lifted LP", single.upper)
            if stalled or _has_converged(last, tolerance, sigma, max_k):
                break

    occupancy = single.enclosure.above[0]
    dual = WitnessDual(certifier.targets, logging, occupancy)
    if last:
        _raise_from_columns(dual, last, tolerance, rng, budget.share(0.6))
    elif not unruled and has_tight_bound(certifier.targets, 1):
        for bracket in exchanged(dual, certifier, budget.share(0.9)):
            if bracket.upper < single.upper:
                single = replace(single, enclosure=bracket.witness.against, bound=bracket.bound)
                log.info("1 policy: Z <= %.6g by exchange", single.upper)
    elif cmp.transitions.nnz <= _MAX_DUAL_TRANSITIONS:
        pairs = np.argsort(-(peaks.above**2) / dual.occupancy)[: 2 * certifier.starts.width]
        dual.extend(pair_rewards(cmp, pairs), _LARGE_DUAL_STEPS, budget.share(0.6))
    best = max(single.best, by_witnesses(dual, peaks, budget), key=lambda bound: bound.value)
    log.info("no single policy has Z < %.6g", best.value)
    return replace(
        single, best=best, witnesses=dual.witnesses if len(dual.witnesses) else single.witnesses
    )


def coverability_policy(logging: Polytope, peaks: FloatArray, budget: Budget) -> FloatArray:
    """The policy with the least coverability bound, C = sum m: it maximises sum m log d."""
    return logging.policy_near(np.maximum(centre(logging, peaks, 0, budget), TINY))


def _covering(logging: Polytope, certifier: Certifier, budget: Budget) -> Single:
    """The coverability policy, or an inner one if that is better because time ran out."""
    peaks = certifier.peaks

    def bounded(policy: FloatArray) -> Single:
        enclosure = enclose(logging.cmp, policy[None])
        bound = certifier.quick_bound(enclosure, budget)
        return Single(
            enclosure, bound, by_peaks(certifier.targets, peaks), certifier.pool.occupancies
        )

    if budget.spent and (inner := bounded(logging.inner_policy)).bound:
        return inner
    found = bounded(coverability_policy(logging, peaks.above, budget.share(0.8)))
    if found.upper <= 1.01 * peaks.above.sum():
        return found
    return min(found, bounded(logging.inner_policy), key=lambda single: single.upper)


def _has_converged(iterate: Iterate, tolerance: float, sigma: float | None, max_k: int) -> bool:
    rough, bound = max(tolerance, _ROUGH), iterate.bound.value
    matters = max_k == 1 if sigma is None else iterate.estimate / (1 + rough) < sigma < bound
    return abs(bound - iterate.estimate) < (tolerance if matters else rough) * bound


def _raise_from_columns(
    dual: WitnessDual, lifted: Iterate, tolerance: float, rng: np.random.Generator, budget: Budget
) -> None:
    """Climb from the lifted LP's columns, ever more perturbed, while that pays."""
    for noise in np.linspace(0, 2, _DUAL_ROUNDS):
        before = dual.value
        starts = lifted.columns * rng.exponential(size=lifted.columns.shape) ** noise
        dual.extend(starts, _DUAL_STEPS, budget)
        gain, room = dual.value / before, lifted.bound.value / dual.value
        if budget.spent or min(gain, room) < 1 + tolerance:
            break

"""The best single policy, and a proof of how far from the best possible it can be."""

import logging
from dataclasses import dataclass, replace

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.certifier import Certifier
from psc_opt.certification.coverability import coverability_bound, coverability_policy
from psc_opt.certification.enclosure import enclose
from psc_opt.compression.lower_bounds import WitnessDual, k_lower
from psc_opt.compression.saddle import Iterate, saddle_iterates
from psc_opt.limits import MAX_LIFTED_PAIRS
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import floored_occupancy, uniform_policy
from psc_opt.mdp.planning import pair_rewards
from psc_opt.tolerances import ROUNDING, SADDLE

log = logging.getLogger(__name__)

_QUICK_PAIRS = 300
"""Up to this many pairs the lifted LP is so quick that it runs even if sigma is decided."""

_ROUGH = 3e-3
"""The tolerance when the last digits cannot change the answer."""

_DUAL_ROUNDS = 8
_MAX_DUAL_TRANSITIONS = 300_000


@dataclass(frozen=True)
class Single:
    policy: FloatArray
    upper: float
    """A proven bound on its Z."""
    proof: str
    best_lower: float
    """A proven lower bound on the Z of any one policy."""
    witnesses: FloatArray


def best_single(
    cmp: CMP,
    certifier: Certifier,
    rng: np.random.Generator,
    budget: Budget,
    sigma: float | None,
    max_k: int,
) -> Single:
    """Start from the coverability policy, and improve it if the size and the question allow."""
    below, peaks = certifier.peak_bounds
    policy, upper = _covering(cmp, peaks, budget)
    log.info("1 policy: Z <= %.6g by coverability", upper)
    best_lower = max(1.0, float(below @ below) * (1 - ROUNDING))
    single = Single(policy, upper, "coverability", best_lower, certifier.scout.known)

    n = cmp.n_pairs
    tolerance = SADDLE * n  # digits are cheap on a small process only
    optimal = upper < best_lower * (1 + min(tolerance, _ROUGH))
    decided = sigma is not None and (upper <= sigma or k_lower(best_lower, sigma) > max_k)
    if optimal or (decided and n > _QUICK_PAIRS) or budget.spent:
        return single

    budget, last = budget.share(0.9 if max_k == 1 else 0.6), None
    if n <= MAX_LIFTED_PAIRS and upper < np.inf:
        start = floored_occupancy(cmp, policy)
        for last in saddle_iterates(cmp, start, peaks, budget.share(0.7)):
            gain = 1 - last.bound / single.upper
            stalled = n > _QUICK_PAIRS and single.upper < upper and 0 <= gain < 2 * tolerance
            if gain > 0:
                single = replace(single, policy=last.policy, upper=last.bound, proof="lifted LP")
                log.info("1 policy: Z <= %.6g by the lifted LP", last.bound)
            if stalled or _has_converged(last, tolerance, sigma, max_k):
                break

    dual = WitnessDual(cmp, floored_occupancy(cmp, single.policy), peaks)
    if last:
        _raise_from_columns(dual, last, tolerance, rng, budget.share(0.6))
    elif cmp.transitions.nnz <= _MAX_DUAL_TRANSITIONS:
        pairs = np.argsort(-(peaks**2) / dual.occupancy)[: 2 * certifier.scout.width]
        dual.extend(pair_rewards(cmp, pairs), 20, budget.share(0.6))
    best_lower = max(best_lower, dual.prove(budget))
    log.info("no single policy has Z < %.6g", best_lower)
    return replace(single, best_lower=best_lower, witnesses=dual.witnesses)


def _covering(cmp: CMP, peaks: FloatArray, budget: Budget) -> tuple[FloatArray, float]:
    """The coverability policy and its bound, or the uniform one if time ran out first."""

    def bounded(policy: FloatArray) -> tuple[FloatArray, float]:
        [below] = enclose(cmp, policy[None]).below
        if not np.all(below > 0):
            return policy, np.inf
        return policy, coverability_bound(cmp, below[None], peaks, budget) * (1 + ROUNDING)

    found = bounded(coverability_policy(cmp, peaks, budget.share(0.8)))
    if found[1] <= 1.01 * peaks.sum():
        return found
    return min(found, bounded(uniform_policy(cmp)), key=lambda candidate: candidate[1])


def _has_converged(iterate: Iterate, tolerance: float, sigma: float | None, max_k: int) -> bool:
    rough = max(tolerance, _ROUGH)
    if sigma is None:
        matters = max_k == 1
    else:
        matters = iterate.estimate / (1 + rough) < sigma < iterate.bound
    return abs(iterate.bound - iterate.estimate) < (tolerance if matters else rough) * iterate.bound


def _raise_from_columns(
    dual: WitnessDual, lifted: Iterate, tolerance: float, rng: np.random.Generator, budget: Budget
) -> None:
    """Climb from the lifted LP's columns, ever more perturbed, while that pays."""
    for noise in np.linspace(0, 2, _DUAL_ROUNDS):
        before = dual.value
        starts = lifted.columns * rng.exponential(size=lifted.columns.shape) ** noise
        dual.extend(starts, 80, budget)
        if budget.spent or min(dual.value / before, lifted.bound / dual.value) < 1 + tolerance:
            break

"""The best single policy, and a proof of how far from the best possible it can be."""

import logging
from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.certifier import Certifier
from psc_opt.certification.coverability import coverability_bound, coverability_policy
from psc_opt.compression.lower_bounds import WitnessDual, k_lower
from psc_opt.compression.saddle import Iterate, saddle_iterates
from psc_opt.limits import MAX_LIFTED_PAIRS
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import occupancy_from_above, occupancy_from_below, uniform_policy
from psc_opt.tolerances import ROUNDING, SADDLE

log = logging.getLogger(__name__)

_ALWAYS_POLISHED = 300
"""Up to this many pairs the lifted LP is so quick that it runs even if sigma is decided."""

_ROUGH = 30
"""How much looser the tolerance is when this policy is only a step towards several."""

_DUAL_ROUNDS = 8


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
    *,
    sigma: float | None,
    max_k: int,
) -> Single:
    """Start from the coverability policy, and improve it if the size and the question allow."""
    below, peaks = certifier.peak_bounds
    policy, upper = _covering(cmp, peaks, budget)
    log.info("1 policy: Z <= %.6g by coverability", upper)
    best_lower = max(1.0, float(below @ below) * (1 - ROUNDING))
    proof, last = "coverability", None

    decided = sigma is not None and (upper <= sigma or k_lower(best_lower, sigma) > max_k)
    size_limit = _ALWAYS_POLISHED if decided else MAX_LIFTED_PAIRS
    if cmp.n_pairs <= size_limit and upper < np.inf and not budget.spent:
        start = occupancy_from_above(cmp, policy)
        for last in saddle_iterates(cmp, start, peaks, budget.share(0.7)):
            if last.bound < upper:
                policy, upper, proof = last.policy, last.bound, "lifted LP"
                log.info("1 policy: Z <= %.6g by the lifted LP", upper)
            if _has_converged(last, sigma, max_k):
                break

    dual = WitnessDual(cmp, occupancy_from_above(cmp, policy), peaks)
    _raise_dual(dual, last, peaks, certifier.scout.width, rng, budget.share(0.6))
    best_lower = max(best_lower, dual.prove(budget))
    log.info("no single policy has Z < %.6g", best_lower)
    return Single(policy, upper, proof, best_lower, dual.witnesses)


def _covering(cmp: CMP, peaks: FloatArray, budget: Budget) -> tuple[FloatArray, float]:
    """The coverability policy and its bound, or the uniform one if time ran out first."""

    def bounded(policy: FloatArray) -> tuple[FloatArray, float]:
        below = occupancy_from_below(cmp, policy)
        if not np.all(below > 0):
            return policy, np.inf
        return policy, coverability_bound(cmp, below[None], peaks, budget) * (1 + ROUNDING)

    found = bounded(coverability_policy(cmp, peaks, budget.share(0.8)))
    if found[1] <= 1.01 * peaks.sum():
        return found
    return min(found, bounded(uniform_policy(cmp)), key=lambda candidate: candidate[1])


def _has_converged(iterate: Iterate, sigma: float | None, max_k: int) -> bool:
    distance = abs(iterate.bound / iterate.estimate - 1)
    if sigma is None:
        return distance < SADDLE * (1 if max_k == 1 else _ROUGH)
    clear_of_sigma = iterate.bound <= sigma or iterate.estimate > sigma * (1 + _ROUGH * SADDLE)
    return distance < SADDLE * (_ROUGH if clear_of_sigma else 1)


def _raise_dual(
    dual: WitnessDual,
    lifted: Iterate | None,
    peaks: FloatArray,
    width: int,
    rng: np.random.Generator,
    budget: Budget,
) -> None:
    """Feed the dual from the lifted LP's columns, or else from the pairs covered worst."""
    n = len(peaks)
    if lifted is None:
        pairs = np.argsort(-(peaks**2) / dual.occupancy)[: 2 * width]
        dual.extend((np.arange(n) == pairs[:, None]).astype(float), min(2 * width, 30), budget)
        return
    for round_ in range(_DUAL_ROUNDS):
        before = dual.value
        noise = rng.exponential(size=(n, n)) ** (round_ / _DUAL_ROUNDS * 2)
        dual.extend(lifted.columns * noise, 60, budget)
        gained, left = dual.value / before - 1, lifted.bound / dual.value - 1
        if budget.spent or left < SADDLE or (round_ > 1 and gained < SADDLE):
            break

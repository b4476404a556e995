"""How small Z could be, and how few policies could reach sigma.

Put weights p on witnesses w_j, and let q = sum p_j w_j^2. By Cauchy and Schwarz, for any c >= 0
and any policy's d,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / max over Omega of c.d,

which bounds Z*_1. So does sum m^2, as m^2 <= Z d at each pair. For K policies,
Z*_K >= Z*_1 / (t K^(1/t)) for every whole t, because the mean of t witnesses must be covered too.
docs/mathematics.md has the proof.
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.enclosure import enclose, stacked
from psc_opt.bounds.peaks import Peaks
from psc_opt.budget import Budget
from psc_opt.search.witness_dual import WitnessDual
from psc_opt.tolerances import ROUNDING

_LARGEST_COUNT = 10**9
"""A larger bound on K would say no more, and might overflow."""


@dataclass(frozen=True)
class DualReasons:
    """The witnesses, one a row, with p, c and the multipliers of max c.d."""

    policies: FloatArray
    visits: FloatArray
    weights: FloatArray
    prices: FloatArray
    values: FloatArray


@dataclass(frozen=True)
class BestPossible:
    """Z*_1 >= `value`, by the `dual` if there is one, or else by the peaks."""

    value: float
    peaks: Peaks
    dual: DualReasons | None = None


def z_best_lower(single: float, k: int) -> float:
    """A lower bound on Z*_k, from one on Z*_1."""
    return max(1.0, *(single / (t * k ** (1 / t)) for t in range(1, k.bit_length() + 1)))


def k_lower(single: float, sigma: float) -> int:
    """A lower bound on the number of policies that reach sigma, from one on Z*_1."""
    ratio = single / sigma * (1 - ROUNDING)
    near = max(int(ratio / math.e), 1)  # (ratio / t)^t peaks at t = ratio / e
    exponent = max(t * math.log(ratio / t) for t in (near, near + 1))
    if exponent >= math.log(_LARGEST_COUNT):
        return _LARGEST_COUNT
    return math.ceil(math.exp(max(exponent, 0)) * (1 - ROUNDING))


def by_peaks(peaks: Peaks) -> BestPossible:
    return BestPossible(max(1.0, float(peaks.below @ peaks.below) * (1 - ROUNDING)), peaks)


def by_witnesses(dual: WitnessDual, peaks: Peaks, budget: Budget) -> BestPossible:
    """From as many of the dual's witnesses as the budget reaches, the heaviest first."""
    order, targets, enclosures = np.argsort(-dual.weights), dual.targets, []
    for row in order:
        enclosures.append(enclose(targets.cmp, targets.policy_near(dual.witnesses[[row]])))
        if budget.spent:
            break
    if not enclosures:
        return by_peaks(peaks)
    weights = dual.weights[order[: len(enclosures)]]
    witnesses = stacked(enclosures)
    q = weights @ witnesses.below**2 / weights.sum()
    dearest = dual.logging.maximise(dual.prices[None], budget)
    value = np.sqrt(q * dual.prices).sum() ** 2 / dearest.bounds(peaks.above)[0] * (1 - ROUNDING)
    reasons = DualReasons(
        witnesses.policies, witnesses.visits_below, weights, dual.prices, dearest.multipliers[0]
    )
    return BestPossible(max(1.0, float(value)), peaks, reasons)

"""How small Z could be, and how few policies could reach sigma.

Put weights p on witnesses w_j, and let q = sum p_j w_j^2. By Cauchy and Schwarz, for any c >= 0
and any policy's d,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / max over Omega of c.d,

which bounds Z*_1. So does sum m^2, as m^2 <= Z d at each pair. For K policies,
Z*_K >= Z*_1 / (t K^(1/t)) for every whole t, because the mean of t witnesses must be covered too.
Past t = 1 that needs convex targets. docs/mathematics.md has the proof.
"""

import math
from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_PROOF_TREE
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.certificates.max_occupancy import Peaks
from psc_opt.certificates.members import Member, members_of
from psc_opt.local.restricted_master import WitnessDual
from psc_opt.sets.base import Policies
from psc_opt.sets.polytope import Polytope

_AT_ONCE = 50_000
"""Witnesses are proven in parts of about so many numbers, between looks at the clock."""
_LARGEST_COUNT = 10**9
"""A larger bound on K would say no more, and might overflow."""


@dataclass(frozen=True)
class DualReasons:
    """The witnesses, with p, c and the multipliers of max c.d over the logging policies."""

    members: list[Member]
    weights: FloatArray
    prices: FloatArray
    values: FloatArray


@dataclass(frozen=True)
class BestPossible:
    """Z*_1 >= `value`, by the `dual` if there is one, or else by the peaks."""

    value: float
    convex: bool
    """Whether the targets are."""
    peaks: Peaks
    dual: DualReasons | None = None

    def z_lower(self, k: int) -> float:
        """A lower bound on Z*_k."""
        counts = range(1, k.bit_length() + 1 if self.convex else 2)
        return max(1.0, *(self.value / (t * k ** (1 / t)) for t in counts))

    def k_lower(self, sigma: float) -> int:
        """A lower bound on the number of policies that reach sigma."""
        ratio = self.value / sigma * (1 - ROUNDING)
        near = max(int(ratio / math.e), 1)  # (ratio / t)^t peaks at t = ratio / e
        exponent = max(t * math.log(ratio / t) for t in ((near, near + 1) if self.convex else [1]))
        if exponent >= math.log(_LARGEST_COUNT):
            return _LARGEST_COUNT
        return math.ceil(math.exp(max(exponent, 0)) * (1 - ROUNDING))


def by_peaks(targets: Policies, peaks: Peaks) -> BestPossible:
    value = max(1.0, float(peaks.below @ peaks.below) * (1 - ROUNDING))
    return BestPossible(value, isinstance(targets, Polytope), peaks)


def by_witnesses(dual: WitnessDual, peaks: Peaks, budget: Budget) -> BestPossible:
    """From as many of the dual's witnesses as the budget reaches, the heaviest first."""
    order, targets, n = np.argsort(-dual.weights), dual.targets, len(dual.prices)
    order = order[: MAX_PROOF_TREE // (2 * n)] if peaks.with_reasons else order
    if not len(order):
        return by_peaks(targets, peaks)
    members: list[Member] = []
    q, count = np.zeros(n), 0
    for rows in np.array_split(order, min(1 + len(order) * n // _AT_ONCE, len(order))):
        found = members_of(targets, targets.policy_near(dual.witnesses[rows].toarray()))
        q += dual.weights[rows] @ np.square([member.below for member in found])
        members, count = members + found * peaks.with_reasons, count + len(rows)
        if budget.spent:
            break
    weights = dual.weights[order[:count]]
    q /= weights.sum()
    dearest = dual.logging.maximise(dual.prices[None], budget)
    value = np.sqrt(q * dual.prices).sum() ** 2 / dearest.bounds()[0] * (1 - ROUNDING)
    reasons = DualReasons(members, weights, dual.prices, dearest.multipliers[0])
    return BestPossible(max(1.0, float(value)), isinstance(targets, Polytope), peaks, reasons)

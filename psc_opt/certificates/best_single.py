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
from typing import Protocol

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_PROOF_TREE
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.members import CertifiedMember, members_of
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

_AT_ONCE = 50_000
"""Witnesses are proven in parts of about so many numbers, between looks at the clock."""
_LARGEST_COUNT = 10**9
"""A larger bound on K would say no more, and might overflow."""


class WeightedWitnesses(Protocol):
    """What a search suggests: the w_j, shape (m, n), with p, shape (m,), and c, shape (n,)."""

    targets: PolicyClass
    logging: Polytope
    witnesses: sparse.csr_array
    weights: FloatArray
    prices: FloatArray


@dataclass(frozen=True)
class DualCertificate:
    """The witnesses, with p, c and the multipliers of max c.d over the logging policies."""

    members: list[CertifiedMember]
    weights: FloatArray
    prices: FloatArray
    values: FloatArray


@dataclass(frozen=True)
class SingleLowerBound:
    """Z*_1 >= `value`, by the `dual` if there is one, or else by the peaks."""

    value: float
    convex: bool
    """Whether the targets are."""
    max_occupancy: MaxOccupancy
    dual: DualCertificate | None = None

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


def by_max_occupancy(targets: PolicyClass, max_occupancy: MaxOccupancy) -> SingleLowerBound:
    value = max(1.0, float(max_occupancy.below @ max_occupancy.below) * (1 - ROUNDING))
    return SingleLowerBound(value, targets.is_convex, max_occupancy)


def dual_value(
    logging: Polytope,
    q: FloatArray,
    prices: FloatArray,
    budget: Budget,
    hints: FloatArray | None = None,
) -> tuple[FloatArray, FloatArray]:
    """(sum sqrt(q c))^2 / max c.d from below, for each row q and c = `prices`, shape (m, n).

    Returns the bounds, shape (m,), and the multipliers that prove each max c.d.
    """
    dearest = logging.maximise(prices, budget, hints=hints)
    bounds = np.sqrt(q * prices).sum(axis=1) ** 2 / bound_optima(dearest) * (1 - ROUNDING)
    return bounds, dearest.multipliers


def by_witnesses(
    dual: WeightedWitnesses, max_occupancy: MaxOccupancy, budget: Budget
) -> SingleLowerBound:
    """Bound Z*_1 by as many of the witnesses as the budget reaches, the heaviest first."""
    targets, n = dual.targets, len(dual.prices)
    order = np.argsort(-dual.weights)
    if max_occupancy.keep_certificate:
        order = order[: MAX_PROOF_TREE // (2 * n)]
    if not len(order):
        return by_max_occupancy(targets, max_occupancy)
    members: list[CertifiedMember] = []
    q, count = np.zeros(n), 0
    for rows in np.array_split(order, min(1 + len(order) * n // _AT_ONCE, len(order))):
        found = members_of(targets, targets.policy_near(dual.witnesses[rows].toarray()))
        q += dual.weights[rows] @ np.square([member.below for member in found])
        count += len(rows)
        if max_occupancy.keep_certificate:
            members += found
        if budget.spent:
            break
    weights = dual.weights[order[:count]]
    [value], [multipliers] = dual_value(
        dual.logging, q[None] / weights.sum(), dual.prices[None], budget
    )
    certificate = DualCertificate(members, weights, dual.prices, multipliers)
    return SingleLowerBound(max(1.0, float(value)), targets.is_convex, max_occupancy, certificate)

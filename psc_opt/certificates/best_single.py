"""Lower bounds on the Z of the best single policy, and from them on Z*_K and on K.

Put weights p on witnesses w_j, and let q = sum p_j w_j^2. By Cauchy and Schwarz, for any prices
c >= 0 and any logging policy's occupancy d,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / (max of c.d over the logging policies).

That bounds Z*_1. So does sum m^2, for the maximum occupancies m, as m^2 <= Z d at each pair. For K
policies, Z*_K >= Z*_1 / (t K^(1/t)) for every whole t, because the mean of t witnesses must be
covered too. Past t = 1 that needs convex targets. docs/method.md has the proof.
"""

import math
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_PROOF_TREE
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.certificates.dual_bound import bound_optima, require_non_negative
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.members import CertifiedMember, members_of
from psc_opt.certificates.sub_flows import SubFlows, proven_squares
from psc_opt.errors import InternalError
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Optima, Polytope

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
    dearest: Optima | None
    """A solution of max c.d, if the search has one."""


@dataclass(frozen=True)
class DualCertificate:
    """The witnesses, their weights p, the prices c, and the multipliers that bound max c.d."""

    members: list[CertifiedMember]
    weights: FloatArray
    prices: FloatArray
    values: FloatArray
    sub_flows: SubFlows | None = None
    """On a large MDP, the witnesses and weights in place of `members` and `weights`."""


@dataclass(frozen=True)
class SingleLowerBound:
    """Z*_1 >= `value`, by the `dual` if there is one, or else by the maximum occupancies."""

    value: float
    convex: bool
    """Whether the set of targets is convex."""
    max_occupancy: MaxOccupancy
    dual: DualCertificate | None = None

    def z_lower(self, k: int) -> float:
        """A lower bound on Z*_k: the best `value` / (t k^(1/t)), and at least 1."""
        last = k.bit_length() if self.convex else 1
        return max(1.0, *(self.value / (t * k ** (1 / t)) for t in range(1, last + 1)))

    def k_lower(self, sigma: float) -> int:
        """A lower bound on the number of policies that reach sigma: (`value` / (t sigma))^t."""
        ratio = self.value / sigma * (1 - ROUNDING)
        near_best = max(int(ratio / math.e), 1)  # (ratio / t)^t is largest at t = ratio / e
        trials = [near_best, near_best + 1] if self.convex else [1]
        exponent = max(t * math.log(ratio / t) for t in trials)
        if exponent >= math.log(_LARGEST_COUNT):
            return _LARGEST_COUNT
        return math.ceil(math.exp(max(exponent, 0)) * (1 - ROUNDING))


def by_max_occupancy(targets: PolicyClass, max_occupancy: MaxOccupancy) -> SingleLowerBound:
    """The bound Z*_1 >= sum m^2, with the maximum occupancies m from below."""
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

    Returns the bounds, shape (m,), and the multipliers that prove each max c.d. `hints` scores the
    pairs, to say where each search for that maximum starts.
    """
    dearest = logging.maximise(prices, budget, hints=hints)
    return _bounds(q, dearest), dearest.multipliers


def _bounds(q: FloatArray, dearest: Optima) -> FloatArray:
    require_non_negative(dearest.rewards, "price")
    return np.sqrt(q * dearest.rewards).sum(axis=1) ** 2 / bound_optima(dearest) * (1 - ROUNDING)


def _value_of(dual: WeightedWitnesses, q: FloatArray, budget: Budget) -> tuple[float, FloatArray]:
    """`dual_value` at the suggested prices. Of a suggested solution, only the multipliers count."""
    dearest = dual.dearest or dual.logging.maximise(dual.prices[None], budget)
    dearest = replace(dearest, omega=dual.logging, rewards=dual.prices[None])
    return float(_bounds(q[None], dearest)[0]), dearest.multipliers[0]


def by_witnesses(
    dual: WeightedWitnesses, max_occupancy: MaxOccupancy, budget: Budget
) -> SingleLowerBound:
    """Bound Z*_1 by as many of the witnesses as the budget reaches, the heaviest first.

    Each witness is replaced by a target near it, whose occupancy is bounded afresh.
    """
    require_non_negative(dual.weights, "weight")
    targets = dual.targets
    n = len(dual.prices)
    order = np.argsort(-dual.weights)
    if max_occupancy.keep_certificate:
        order = order[: MAX_PROOF_TREE // (2 * n)]
    if not len(order):
        return by_max_occupancy(targets, max_occupancy)
    members: list[CertifiedMember] = []
    q = np.zeros(n)
    count = 0
    n_parts = min(1 + len(order) * n // _AT_ONCE, len(order))
    for rows in np.array_split(order, n_parts):
        found = members_of(targets, targets.policy_near(dual.witnesses[rows].toarray()))
        q += dual.weights[rows] @ np.square([member.below for member in found])
        count += len(rows)
        if max_occupancy.keep_certificate:
            members += found
        if budget.spent:
            break
    weights = dual.weights[order[:count]]
    q /= weights.sum()
    value, multipliers = _value_of(dual, q, budget)
    certificate = DualCertificate(members, weights, dual.prices, multipliers)
    return SingleLowerBound(max(1.0, value), targets.is_convex, max_occupancy, certificate)


def by_sub_flows(
    dual: WeightedWitnesses, max_occupancy: MaxOccupancy, budget: Budget
) -> SingleLowerBound:
    """Bound Z*_1 by those witnesses that are sub-flows, in a time that is linear in their entries.

    The targets must be a polytope without return constraints.
    """
    require_non_negative(dual.weights, "weight")
    targets = dual.targets
    if not targets.is_convex or len(targets.outer.return_constraints):
        raise InternalError("a sub-flow need not belong to these targets")
    q, flows = proven_squares(targets.outer.restriction, dual.witnesses, dual.weights, budget)
    if not q.any():
        return by_max_occupancy(targets, max_occupancy)
    value, multipliers = _value_of(dual, q, budget)
    kept = flows if max_occupancy.keep_certificate else None
    certificate = DualCertificate([], np.empty(0), dual.prices, multipliers, kept)
    return SingleLowerBound(max(1.0, value), True, max_occupancy, certificate)

"""One logging policy with its bounds, and the goal that says when they are good enough."""

import math
from dataclasses import dataclass, replace
from logging import getLogger

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.best_single import (
    SingleLowerBound,
    by_sub_flows,
    by_witnesses,
)
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.tree import UpperBound
from psc_opt.local.pricing import has_stalled
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.local.witnesses import WitnessPool
from psc_opt.methods.single.saddle import Iterate

log = getLogger(__name__)

ROUGH = 3e-3
"""The tolerance when the last digits cannot change the answer."""
_WIDE = 1.25
"""While the bounds are further apart than this factor, a stall does not end the pricing."""
_KEPT_ENTRIES = 2_000_000
"""The heaviest witnesses are handed on, up to so many numbers."""


@dataclass(frozen=True)
class SinglePolicy:
    """One policy, a `bound` on its Z, a `lower_bound` on any policy's Z, and their witnesses."""

    enclosure: Enclosure
    bound: UpperBound | None
    lower_bound: SingleLowerBound
    witnesses: WitnessPool
    master: RestrictedMaster | None = None
    """The restricted master from which the search for witnesses can go on."""

    @property
    def policy(self) -> FloatArray:
        """The policy's probabilities, shape (n,)."""
        return self.enclosure.policies[0]

    @property
    def upper(self) -> float:
        """The upper bound on Z, or infinity if there is none."""
        return self.bound.value if self.bound else math.inf

    def leaves_in_doubt(self, sigma: float | None) -> bool:
        """Whether one policy is neither proven to reach sigma nor proven unable to."""
        return sigma is not None and self.lower_bound.value <= sigma < self.upper

    def report(self) -> None:
        """Log the upper bound, and show both bounds as progress."""
        log.info(
            "1 policy: Z <= %.6g by %s", self.upper, self.bound.name if self.bound else "nothing"
        )
        report_bracket(self.lower_bound.value, self.upper)

    def improved_by(self, bound: UpperBound | None) -> "SinglePolicy":
        """A copy with this bound and its policy if the bound is lower, and else `self`."""
        if not bound or bound.value >= self.upper:
            return self
        better = replace(self, enclosure=bound.enclosure, bound=bound)
        better.report()
        return better

    def raised_by(
        self, master: RestrictedMaster, certifier: Certifier, budget: Budget
    ) -> "SinglePolicy":
        """A copy with the master's witnesses, and with its lower bound if that is higher."""
        if not len(master.weights):
            return self
        prove = by_sub_flows if master.has_sub_flows else by_witnesses
        found = prove(master, certifier.max_occupancy, budget)
        best = max(self.lower_bound, found, key=lambda bound: bound.value)
        log.info("no single policy has Z < %.6g", best.value)
        certifier.pool.add(master.worst(np.maximum(self.enclosure.above[0], TINY), 2))
        witnesses = WitnessPool(master.heaviest(_KEPT_ENTRIES // len(master.prices)))
        return replace(self, lower_bound=best, witnesses=witnesses, master=master)


@dataclass(frozen=True)
class Goal:
    """The question that the single policy serves, and the relative gap that is worth reaching."""

    sigma: float | None
    max_k: int
    tolerance: float

    def is_decided(self, single: SinglePolicy) -> bool:
        """Whether the policy reaches sigma, or `max_k` policies are proven too few."""
        if not self.sigma:
            return False
        is_reached = single.upper <= self.sigma
        return bool(is_reached or single.lower_bound.k_lower(self.sigma) > self.max_k)

    def is_met(self, single: SinglePolicy, expected: float) -> bool:
        """Whether the bounds meet or decide sigma, once a lower bound of `expected` is proven."""
        value = max(single.lower_bound.value, expected / (1 + ROUGH))
        hoped = replace(single, lower_bound=replace(single.lower_bound, value=value))
        return single.upper <= (1 + ROUGH) * expected or self.is_decided(hoped)

    def may_rise(self, single: SinglePolicy, values: list[float], budget: Budget) -> bool:
        """Whether pricing should go on after rounds of these values.

        With a wide bracket it goes on until the time limit, if there is one.
        """
        is_wide = bool(values) and _WIDE * values[-1] < single.upper < math.inf
        return (is_wide and budget.remaining < math.inf) or not has_stalled(values, ROUGH)

    def has_converged(self, iterate: Iterate) -> bool:
        """Whether the bound is near its estimate: within `tolerance` where the digits matter."""
        sigma = self.sigma
        bound = iterate.bound.value
        estimate = iterate.estimate
        digits_matter = estimate / (1 + ROUGH) < sigma < bound if sigma else self.max_k == 1
        tolerance = self.tolerance if digits_matter else ROUGH
        return abs(bound - estimate) < tolerance * bound

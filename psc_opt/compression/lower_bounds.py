"""How small Z could be, and how few policies could reach sigma.

Put weights p on witnesses w_j, and let q = sum p_j w_j^2. By Cauchy and Schwarz, for any c >= 0
and any policy's d,

    max_j D2(w_j||d) >= sum q / d >= (sum sqrt(q c))^2 / max over Omega of c.d,

which bounds Z*_1. So does sum m^2, as m^2 <= Z d at each pair. For K policies,
Z*_K >= Z*_1 / (t K^(1/t)) for every whole t, because the mean of t witnesses must be covered too.
docs/mathematics.md has the proof.
"""

import math

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.climb import climb
from psc_opt.certification.enclosure import enclose
from psc_opt.mdp.centre import Newton
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import policy_of
from psc_opt.mdp.planning import plan, value_bound
from psc_opt.tolerances import ROUNDING, TINY

_FLOOR = 1e-6
"""The weight of the starting occupancy, which keeps q positive."""

_NEAR = 0.5
"""Weights move only while Newton's method is asking for smaller relative changes than this."""

_NEGLIGIBLE = 1e-6
_LARGEST_COUNT = 10**9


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


class WitnessDual:
    """Column generation on the bound for Z*_1: find witnesses, weigh them, and repeat."""

    def __init__(self, cmp: CMP, occupancy: FloatArray, peaks: FloatArray) -> None:
        self._cmp, self._peaks = cmp, peaks
        self._floor = np.maximum(_FLOOR * occupancy**2, TINY)
        self._weights, self._prices = np.empty(0), np.ones(cmp.n_pairs)
        self.witnesses = np.empty((0, cmp.n_pairs))
        self.occupancy = occupancy
        """The best reply to the weighted witnesses. It tends to the best single policy's."""
        self.value = 1.0
        """What `prove` would about return."""

    def extend(self, starts: FloatArray, steps: int, budget: Budget) -> None:
        """Climb from these starts and weigh the witnesses again. Keep that if it is better."""
        found = climb(self._cmp, self.occupancy[None], starts, budget).distinct(6)
        new = found.occupancies[found.values >= self.value * (1 - ROUNDING)]
        if not len(new):
            return
        kept = self._weights > _NEGLIGIBLE * self._weights.max(initial=0)
        witnesses = np.vstack([self.witnesses[kept], new])
        weights = np.append(self._weights[kept], np.full(len(new), 0.5 / len(witnesses)))
        weights, squares = weights / weights.sum(), witnesses**2
        newton = Newton(self._cmp, weights @ squares + self._floor, 1)
        for _ in range(steps):
            if newton.step(weights @ squares + self._floor) < _NEAR:
                # The power 2 would be exact in one step if no two witnesses overlapped.
                weights *= np.square(squares @ (1 / newton.occupancy))
                weights /= weights.sum()
            if budget.spent:
                break
        value = self._bound(weights @ squares, newton.prices, budget)
        if value > self.value:
            self.value, self.witnesses, self.occupancy = value, witnesses, newton.occupancy
            self._weights, self._prices = weights, newton.prices

    def prove(self, budget: Budget) -> float:
        """A proven lower bound on Z*_1, from occupancies that are bounded from below."""
        q = np.zeros(self._cmp.n_pairs)
        for row in np.argsort(-self._weights):
            [below] = enclose(self._cmp, policy_of(self._cmp, self.witnesses[[row]])).below
            q += self._weights[row] * below**2
            if budget.spent:
                break
        return self._bound(q, self._prices, budget) if q.any() else 1.0

    def _bound(self, q: FloatArray, prices: FloatArray, budget: Budget) -> float:
        values = plan(self._cmp, prices[None], budget=budget).values
        most = value_bound(self._cmp, prices[None], values, self._peaks)[0]
        return max(1.0, float(np.sqrt(q * prices).sum() ** 2 / most * (1 - ROUNDING)))

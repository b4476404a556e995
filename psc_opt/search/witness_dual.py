"""Witnesses, weights and prices that make the lower bound of `bounds.best_possible` high.

This is column generation: find witnesses, weigh them, and repeat.
"""

import numpy as np

from psc_opt._types import BoolArray, FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.policy_sets import Policies
from psc_opt.mdp.polytope import Polytope
from psc_opt.search.centre import Newton
from psc_opt.search.successive_lp import climb
from psc_opt.search.witnesses import without_repeats
from psc_opt.tolerances import ROUNDING, TINY

_FLOOR = 1e-6
"""The weight of the starting occupancy, which keeps q positive."""
_NEAR = 0.5
"""Weights move only while Newton's method is asking for smaller relative changes than this."""
_NEGLIGIBLE = 1e-6
"""A witness with this share of the largest weight is dropped: it would only cost time."""
_LIGHTLY = 0.1
"""In an exchange a new witness starts at this share of the mean weight, so as to upset little."""


class WitnessDual:
    def __init__(self, targets: Policies, logging: Polytope, occupancy: FloatArray) -> None:
        self.targets, self.logging, occupancy = targets, logging, np.maximum(occupancy, TINY)
        self._floor = np.maximum(_FLOOR * occupancy**2, TINY)
        self.witnesses: FloatArray = np.empty((0, len(occupancy)))
        self.weights: FloatArray = np.empty(0)
        self.prices: FloatArray = np.ones(len(occupancy))
        self.occupancy = occupancy
        """The best reply to the weighted witnesses. It tends to the best single policy's."""
        self.value = 1.0
        """About what can be proven from them."""

    def extend(self, starts: FloatArray, steps: int, budget: Budget) -> None:
        """Climb from these rows of weights, and weigh all witnesses again. Keep that if better."""
        if budget.spent:
            return
        vertices = self.targets.maximise(starts / self.occupancy, budget).occupancies()
        found = climb(self.targets, self.occupancy[None], vertices, budget).distinct(6)
        new = found.occupancies[found.values >= self.value * (1 - ROUNDING)]
        if not len(new):
            return
        state = self._weighed(new, 0.5, steps, 0, budget)
        if state[0] > self.value:
            self.value, self.witnesses, self.weights, self.occupancy, self.prices = state

    def exchange(self, found: FloatArray, steps: int, gap: float, budget: Budget) -> None:
        """Add these witnesses lightly, and weigh all until the best reply is within `gap`."""
        both = np.vstack([self.witnesses[self._kept], found])
        rows = without_repeats(both.round(6) + 0.0, np.arange(len(both)))
        new = both[rows[rows >= len(both) - len(found)]]
        state = self._weighed(new, _LIGHTLY, steps, gap, budget)
        if np.isfinite(state[0]):
            self.value, self.witnesses, self.weights, self.occupancy, self.prices = state

    @property
    def _kept(self) -> BoolArray:
        return self.weights > _NEGLIGIBLE * self.weights.max(initial=0)

    def _weighed(
        self, new: FloatArray, share: float, steps: int, gap: float, budget: Budget
    ) -> tuple[float, FloatArray, FloatArray, FloatArray, FloatArray]:
        witnesses = np.vstack([self.witnesses[self._kept], new])
        weights = np.append(self.weights[self._kept], np.full(len(new), share / len(witnesses)))
        weights, squares = weights / weights.sum(), witnesses**2
        newton = Newton(self.logging, weights @ squares + self._floor, 1)
        for _ in range(steps):
            if (change := newton.step(weights @ squares + self._floor, budget)) < _NEAR:
                values = squares @ (1 / newton.occupancy)
                if (
                    change < gap
                    and newton.has_no_barrier
                    and values.max() < (1 + gap) * (weights @ values)
                ):
                    break
                # The power 2 would be exact in one step if no two witnesses overlapped.
                weights *= np.square(values)
                weights /= weights.sum()
            if budget.spent:
                break
        [most] = self.logging.maximise(newton.prices[None], budget).bounds()
        value = np.sqrt(weights @ squares * newton.prices).sum() ** 2 / most
        return value, witnesses, weights, newton.occupancy, newton.prices

"""Witnesses, weights and prices that make the lower bound of `bounds.best_possible` high.

This is column generation: find witnesses, weigh them, and repeat.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.polytope import Polytope
from psc_opt.search.centre import Newton
from psc_opt.search.successive_lp import climb
from psc_opt.tolerances import ROUNDING, TINY

_FLOOR = 1e-6
"""The weight of the starting occupancy, which keeps q positive."""
_NEAR = 0.5
"""Weights move only while Newton's method is asking for smaller relative changes than this."""
_NEGLIGIBLE = 1e-6
"""A witness with this share of the largest weight is dropped: it would only cost time."""


class WitnessDual:
    def __init__(
        self, targets: Polytope, logging: Polytope, occupancy: FloatArray, peaks: FloatArray
    ) -> None:
        self.targets, self.logging, self._peaks = targets, logging, peaks
        self._floor = np.maximum(_FLOOR * occupancy**2, TINY)
        self.witnesses: FloatArray = np.empty((0, len(occupancy)))
        self.weights, self.prices = np.empty(0), np.ones(len(occupancy))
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
        kept = self.weights > _NEGLIGIBLE * self.weights.max(initial=0)
        witnesses = np.vstack([self.witnesses[kept], new])
        weights = np.append(self.weights[kept], np.full(len(new), 0.5 / len(witnesses)))
        weights, squares = weights / weights.sum(), witnesses**2
        newton = Newton(self.logging, weights @ squares + self._floor, 1)
        for _ in range(steps):
            if newton.step(weights @ squares + self._floor, budget) < _NEAR:
                # The power 2 would be exact in one step if no two witnesses overlapped.
                weights *= np.square(squares @ (1 / newton.occupancy))
                weights /= weights.sum()
            if budget.spent:
                break
        [most] = self.logging.maximise(newton.prices[None], budget).bounds(self._peaks)
        value = np.sqrt(weights @ squares * newton.prices).sum() ** 2 / most
        if value > self.value:
            self.value, self.witnesses, self.occupancy = value, witnesses, newton.occupancy
            self.weights, self.prices = weights, newton.prices

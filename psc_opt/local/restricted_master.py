"""Witnesses, weights and prices that make the lower bound of `bounds.best_possible` high.

This is column generation: find witnesses, weigh them, and repeat.
"""

import math

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import ROUNDING, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.local.centre import Newton
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import without_repeats
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

_FLOOR = 1e-6
"""The weight of the starting occupancy, which keeps q positive."""
_NEAR = 0.5
"""Weights move only while Newton's method is asking for smaller relative changes than this."""
_NEGLIGIBLE = 1e-6
"""A witness with this share of the largest weight is dropped: it would only cost time."""
_LIGHTLY = 0.1
"""In an exchange a new witness starts at this share of the mean weight, so as to upset little."""
_MAX_A_PAIR = 2
_MAX_ENTRIES = 15_000_000
"""Only the heaviest are kept. One for each pair would do, if they were the right ones."""
_DENSE_ENTRIES = 300_000
_SMALL = 1e-5
"""In weighing many witnesses, an occupancy under this counts as 0."""


class RestrictedMaster:
    """A large process needs thousands of witnesses, so they are kept sparse."""

    def __init__(self, targets: PolicyClass, logging: Polytope, occupancy: FloatArray) -> None:
        self.targets, self.logging, occupancy = targets, logging, np.maximum(occupancy, TINY)
        self._floor = np.maximum(_FLOOR * occupancy**2, TINY)
        self.witnesses = sparse.csr_array((0, len(occupancy)))
        self.weights: FloatArray = np.empty(0)
        self.prices: FloatArray = np.ones(len(occupancy))
        self.occupancy = occupancy
        """The best reply to the weighted witnesses. It tends to the best single policy's."""
        self.value = 1.0
        """About what can be proven from them."""

    def heaviest(self, count: int) -> FloatArray:
        return self.witnesses[np.argsort(-self.weights, kind="stable")[:count]].toarray()

    def worst(self, d: FloatArray, count: int) -> FloatArray:
        """Those that this positive occupancy covers worst."""
        return self.witnesses[np.argsort(-(self.witnesses.power(2) @ (1 / d)))[:count]].toarray()

    def extend(self, starts: FloatArray, steps: int, budget: Budget) -> None:
        """Climb from these rows of weights, and weigh all witnesses again. Keep that if better."""
        if budget.spent:
            return
        vertices = self.targets.maximise(starts / self.occupancy, budget).occupancies()
        found = local_maxima(self.targets, self.occupancy[None], vertices, budget).distinct(6)
        new = found.occupancies[found.values >= self.value * (1 - ROUNDING)]
        if not len(new):
            return
        state = self._weighed(sparse.csr_array(new), 0.5, steps, 0, budget)
        if state[0] > self.value:
            self.value, self.witnesses, self.weights, self.occupancy, self.prices = state

    def exchange(self, found: FloatArray, steps: int, gap: float, budget: Budget) -> None:
        """Add these witnesses lightly, and weigh all until the best reply is within `gap`."""
        both = np.vstack([self.witnesses[self._kept].toarray(), found])
        rows = without_repeats(both, 6, np.arange(len(both)))
        self.add(sparse.csr_array(both[rows[rows >= len(both) - len(found)]]), steps, gap, budget)

    def add(
        self, new: sparse.csr_array, steps: int, gap: float, budget: Budget, share: float = _LIGHTLY
    ) -> None:
        """Each starts at this `share` of the mean weight. Cut short, it is kept only if better."""
        state = self._weighed(new, share, steps, gap, budget)
        if np.isfinite(state[0]) and (state[0] > self.value or not budget.spent):
            self.value, self.witnesses, self.weights, self.occupancy, self.prices = state

    @property
    def _kept(self) -> IntArray:
        (rows,) = np.nonzero(self.weights > _NEGLIGIBLE * self.weights.max(initial=0))
        rows = rows[np.argsort(-self.weights[rows], kind="stable")]
        fits = np.diff(self.witnesses.indptr)[rows].cumsum() <= _MAX_ENTRIES
        return np.sort(rows[fits][: _MAX_A_PAIR * len(self.prices) + 100])

    def _weighed(
        self, new: sparse.csr_array, share: float, steps: int, gap: float, budget: Budget
    ) -> tuple[float, sparse.csr_array, FloatArray, FloatArray, FloatArray]:
        kept = self._kept
        witnesses = sparse.vstack([self.witnesses[kept], new], format="csr")
        weights = np.append(self.weights[kept], np.full(new.shape[0], share / witnesses.shape[0]))
        weights, squares = weights / weights.sum(), _squares(witnesses)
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
        [most] = bound_optima(self.logging.maximise(newton.prices[None], budget))
        value = np.sqrt(weights @ squares * newton.prices).sum() ** 2 / most
        return value, witnesses, weights, newton.occupancy, newton.prices


def _squares(witnesses: sparse.csr_array) -> FloatArray | sparse.csr_array:
    """In the form that multiplies fastest."""
    if math.prod(witnesses.shape) <= _DENSE_ENTRIES:
        return witnesses.toarray() ** 2
    squares = witnesses.power(2)
    squares.data[squares.data < _SMALL**2] = 0
    squares.eliminate_zeros()
    return squares

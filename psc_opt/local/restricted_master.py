"""The restricted master problem of column generation, for the lower bound on one policy's Z.

Given witnesses w_j with weights p_j, let q = sum_j p_j w_j^2. No logging policy has a Z under min_d
sum q / d. The master chooses the weights that make this minimum high, and keeps the prices from
which `certificates.best_single` proves it.
"""

import math

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_WITNESS_ENTRIES
from psc_opt._util.tolerances import ROUNDING, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.local.centre import Newton
from psc_opt.local.pricing import divergences_of
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import without_repeats
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Optima, Polytope

_REGULARISER = 1e-6
"""The weight of the starting occupancy, which keeps q positive."""
_NEAR = 0.5
"""Weights move only while Newton's method is asking for smaller relative changes than this."""
_NEGLIGIBLE = 1e-6
"""A witness with this share of the largest weight is dropped: it would only cost time."""
_NEW_SHARE = 0.1
"""In an exchange a new witness starts at this share of the mean weight, so as to upset little."""
_MAX_A_PAIR = 2
"""The most witnesses kept for each pair. One would do, if they were the right ones."""
_DENSE_ENTRIES = 300_000
"""Up to this many entries, the witnesses multiply faster as a dense matrix."""
_SMALL = 1e-5
"""In weighing many witnesses, an occupancy under this counts as 0."""


State = tuple[float, sparse.csr_array, FloatArray, FloatArray, Optima]
"""A master's value, witnesses, weights and occupancy, and the dearest policy at its prices."""


class RestrictedMaster:
    """Weighted witnesses, shape (m, n). A large MDP needs thousands, so they are kept sparse."""

    def __init__(self, targets: PolicyClass, logging: Polytope, occupancy: FloatArray) -> None:
        self.targets = targets
        self.logging = logging
        occupancy = np.maximum(occupancy, TINY)
        self.regulariser = np.maximum(_REGULARISER * occupancy**2, TINY)
        self.witnesses = sparse.csr_array((0, len(occupancy)))
        self.weights: FloatArray = np.empty(0)
        self.prices: FloatArray = np.ones(len(occupancy))
        self.dearest: Optima | None = None
        """The solution of max c.d at these prices, so that a proof needs no time for it."""
        self.occupancy = occupancy
        """The best reply to the weighted witnesses. It tends to the best single policy's."""
        self.has_sub_flows = False
        """Whether the witnesses are multiples of sub-flows, which are far quicker to prove."""
        self.value = 1.0
        """An estimate of the lower bound that the weighted witnesses prove."""

    def heaviest(self, count: int) -> FloatArray:
        """The `count` witnesses of largest weight, as dense rows."""
        return self.witnesses[np.argsort(-self.weights, kind="stable")[:count]].toarray()

    def worst(self, d: FloatArray, count: int) -> FloatArray:
        """The `count` witnesses that the positive occupancy `d` covers worst, as dense rows."""
        return self.witnesses[np.argsort(-divergences_of(self.witnesses, d))[:count]].toarray()

    def extend(self, starts: FloatArray, steps: int, budget: Budget) -> None:
        """Add the local maxima reached from `starts`, if weighing them raises the value."""
        if budget.spent:
            return
        vertices = self.targets.maximise(starts / self.occupancy, budget).occupancies()
        found = local_maxima(self.targets, self.occupancy[None], vertices, budget).distinct(6)
        new = found.occupancies[found.values >= self.value * (1 - ROUNDING)]
        if not len(new):
            return
        state = self._weighed(sparse.csr_array(new), share=0.5, steps=steps, gap=0, budget=budget)
        if state[0] > self.value:
            self.accept(state, budget)

    def exchange(self, found: FloatArray, steps: int, gap: float, budget: Budget) -> None:
        """Add the rows of `found` that are new, and weigh all until the duality gap is `gap`."""
        both = np.vstack([self.witnesses[self._kept].toarray(), found])
        rows = without_repeats(both, 6, np.arange(len(both)))
        new = sparse.csr_array(both[rows[rows >= len(both) - len(found)]])
        self.has_sub_flows = False
        self.accept(self._weighed(new, _NEW_SHARE, steps, gap, budget), budget)

    def accept(self, state: State, budget: Budget) -> None:
        """Store a new state. If time has run out, it is stored only if its value is higher."""
        if np.isfinite(state[0]) and (state[0] > self.value or not budget.spent):
            self.value, self.witnesses, self.weights, self.occupancy, self.dearest = state
            [self.prices] = self.dearest.rewards

    @property
    def _kept(self) -> IntArray:
        """The rows of the witnesses that are heavy enough to keep, within the size caps."""
        (rows,) = np.nonzero(self.weights > _NEGLIGIBLE * self.weights.max(initial=0))
        rows = rows[np.argsort(-self.weights[rows], kind="stable")]
        fits = np.diff(self.witnesses.indptr)[rows].cumsum() <= MAX_WITNESS_ENTRIES
        return np.sort(rows[fits][: _MAX_A_PAIR * len(self.prices) + 100])

    def _weighed(
        self, new: sparse.csr_array, share: float, steps: int, gap: float, budget: Budget
    ) -> State:
        """Alternate Newton steps on the occupancy with multiplicative updates of the weights."""
        kept = self._kept
        witnesses = sparse.vstack([self.witnesses[kept], new], format="csr")
        weights = np.append(self.weights[kept], np.full(new.shape[0], share / witnesses.shape[0]))
        weights = weights / weights.sum()
        squares = squares_of(witnesses)
        newton = Newton(self.logging, weights @ squares + self.regulariser, 1)
        for _ in range(steps):
            change = newton.step(weights @ squares + self.regulariser, budget)
            if change < _NEAR:
                values = squares @ (1 / newton.occupancy)
                is_centred = change < gap and newton.has_no_barrier
                if is_centred and values.max() < (1 + gap) * (weights @ values):
                    break
                # The power 2 would be exact in one step if no two witnesses overlapped.
                weights *= np.square(values)
                weights /= weights.sum()
            if budget.spent:
                break
        dearest = self.logging.maximise(newton.prices[None], budget)
        [most] = bound_optima(dearest)
        value = np.sqrt(weights @ squares * newton.prices).sum() ** 2 / most
        return value, witnesses, weights, newton.occupancy, dearest


def squares_of(witnesses: sparse.csr_array) -> FloatArray | sparse.csr_array:
    """The witnesses' squared entries, dense or sparse, whichever multiplies faster."""
    if math.prod(witnesses.shape) <= _DENSE_ENTRIES:
        return witnesses.toarray() ** 2
    entries = np.square(witnesses.data) * (witnesses.data >= _SMALL)
    squares = sparse.csr_array(
        (entries, witnesses.indices.copy(), witnesses.indptr.copy()), witnesses.shape
    )
    squares.eliminate_zeros()
    return squares

"""Column generation for the lower bound on one policy's Z, with thousands of witnesses.

Each round prices new witnesses against the master's occupancy, and then weighs all again. Memory is
bounded, since the master thins out its lightest witnesses.
"""

import math
from copy import copy

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_WITNESS_ENTRIES
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.local.centre import iterate_for
from psc_opt.local.pricing import Known, Pricing
from psc_opt.local.restricted_master import RestrictedMaster, squares_of

_GROWTH = 0.25
"""A round seeks this share of the witnesses that there are, which pays for weighing them all."""
_LEAST_BLOCKS = 2
_LEAST_BLOCK = 128
_NEARLY = 0.95
"""A witness is taken from this share of the bound, since the next weights may need it."""
_SHARE = 0.5
"""A new witness starts at this share of the mean weight."""
_CENTRINGS = 4
_UPDATES = 3
"""A round has so many steps on the occupancy, each followed by so many updates of the weights."""
_LIGHT = 0.1
"""Witnesses under this share of the mean weight are thinned out."""
_MAX_A_PAIR = 4
"""The most witnesses kept for each pair. One would do, if they were the right ones."""
_FADE = 0.25
_LEAST_PULL = 1e-4
"""The starting occupancy has a weight that fades by this factor a round, down to this share. So the
centre moves little at a time, and one iterate can follow it through all rounds."""


class ColumnGeneration:
    """Raises a restricted master's value, one round at a time."""

    def __init__(self, master: RestrictedMaster, pricing: Pricing) -> None:
        self.master = master
        self.values: list[float] = []
        """The master's value after each round."""
        self._weighing_work = 0.0
        self._latest = copy(master)
        """The last round's state. The master keeps the best round's."""
        self._pricing = pricing
        master.has_sub_flows = pricing.gives_sub_flows and not len(master.weights)
        self._reference = master.occupancy**2
        self._pull = _LEAST_PULL if len(master.weights) else 1.0
        self._centre = iterate_for(master.logging, self._reference, 1)

    @property
    def work(self) -> float:
        """So far, in units of about a microsecond."""
        return self._pricing.work + self._weighing_work

    @property
    def gain(self) -> float:
        """The share by which the value rose in the last rounds: about half of the work."""
        values = self.values
        return values[-1] / values[-4] - 1 if len(values) >= 4 else math.inf

    def advance(self, budget: Budget) -> None:
        """Add one round of witnesses, and weigh all again."""
        master = self._latest
        wanted = _GROWTH * len(master.weights) / _LEAST_BLOCKS
        size = int(min(max(wanted, _LEAST_BLOCK), self._pricing.block))
        blocks = _LEAST_BLOCKS * max(round(wanted / size), 1)
        known = Known(master.witnesses, master.weights)
        level = _NEARLY * master.value
        new = self._pricing.sample(master.occupancy, level, known, blocks, size, budget)
        count = len(master.weights) + new.shape[0]
        witnesses = sparse.vstack([master.witnesses, new], format="csr")
        weights = np.append(master.weights, np.full(new.shape[0], _SHARE / max(count, 1)))
        self._weighing_work += 0.05 * witnesses.nnz + 10 * len(self._reference)
        if len(weights):
            self._weigh(witnesses, weights / weights.sum(), budget)
        self.values.append(self.master.value)

    def settle(self, budget: Budget) -> None:
        """Weigh the witnesses once more, with none added and none thinned out."""
        if self.values and len(self._latest.weights) and not budget.spent:
            self._weigh(self._latest.witnesses, self._latest.weights, budget, thin=False)

    def _weigh(
        self, witnesses: sparse.csr_array, weights: FloatArray, budget: Budget, thin: bool = True
    ) -> None:
        """Alternate steps on the occupancy with multiplicative updates of the weights."""
        master = self._latest
        squares = squares_of(witnesses)
        self._pull = max(_FADE * self._pull, _LEAST_PULL)
        q = weights @ squares
        pull = self._pull * np.sqrt(q).sum() ** 2 * self._reference + master.regulariser
        for turn in range(_CENTRINGS):
            if thin and turn == _CENTRINGS // 2:  # The other turns make up for the losses.
                kept, weights = thinned(weights, np.diff(witnesses.indptr), len(q))
                witnesses, squares = witnesses[kept], squares[kept]
                q = weights @ squares
            centred = (q + pull) / np.sqrt(q + pull).sum() ** 2  # so that the prices stay near 1
            self._centre.step(centred, budget)
            prices = self._centre.prices
            costs = np.where(prices > 0, prices, centred / self._centre.occupancy**2)
            for _ in range(_UPDATES):
                # The best occupancy at these prices. It need not keep the flow equations.
                d = np.sqrt((q + pull) / costs)
                weights = weights * np.square(squares @ (1 / d))
                weights /= weights.sum()
                q = weights @ squares
            if budget.spent:
                break
        d = np.sqrt((q + pull) / costs)
        dearest = master.logging.maximise(prices[None], budget)
        [most] = bound_optima(dearest)
        value = float(np.sqrt(q * prices).sum() ** 2 / most)
        state = value, witnesses, weights, d / d.sum(), dearest
        master.accept(state, budget)
        if value > self.master.value:
            self.master.accept(state, budget)


def thinned(weights: FloatArray, sizes: IntArray, n_pairs: int) -> tuple[IntArray, FloatArray]:
    """The witnesses to keep within the caps, given their entries' `sizes`, and their new weights.

    Those under a threshold are resampled: one stays, at that weight, for each threshold of weight
    that they add up to. To drop the lightest would lose every copy of a witness that has many.
    """
    threshold = _LIGHT / len(weights)
    while True:
        chances = np.minimum(weights / threshold, 1)
        if chances @ sizes <= MAX_WITNESS_ENTRIES and chances.sum() <= _MAX_A_PAIR * n_pairs:
            break
        threshold *= 1.2
    light = np.where(chances < 1, chances, 0)
    is_drawn = np.diff(np.floor(np.cumsum(light) + 0.5), prepend=0) > 0
    (kept,) = np.nonzero((chances == 1) | is_drawn)
    weights = np.maximum(weights[kept], threshold)
    return kept, weights / weights.sum()

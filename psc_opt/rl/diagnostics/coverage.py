"""Measure how well a log covers the state-action pairs that a target policy visits."""

from functools import cached_property

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.data.counts import chunks
from psc_opt.data.gaps import guessed_pairs
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.transition_rows import base_pairs
from psc_opt.rl.log import Log
from psc_opt.rl.policies import AlignedPolicy

_FEW_REWARDS = 10
"""With fewer unusual rewards, the normal approximation behind an empirical interval is poor."""
_MEDIAN_SAMPLE = 100_000


class Coverage:
    """One log's coverage of any target. Under a horizon, a pair's steps count at every time.

    Each method takes the target's discounted `visits`, of shape (n,).
    """

    def __init__(self, log: Log) -> None:
        self._log = log
        self._base_pair = base_pairs(log.cmp)
        self._counts = self._by_base_pair(log.transition_counts.totals(log.cmp.n_pairs))
        self._guessed = guessed_pairs(log.cmp)

    def unseen_share(self, cmp: CMP, target: AlignedPolicy, visits: FloatArray) -> float:
        """The share of the target's visits in `cmp` that the log does not support.

        These are at pairs that the log lacks, or come after a transition that was only guessed.
        """
        supported = visits
        if target.untried.any() or (self._guessed & (visits > 0)).any():
            tried = target.vector - target.untried
            until_a_guess = Chains(cmp, (np.maximum(tried, 0) * ~self._guessed)[None])
            supported = until_a_guess.visits(cmp.live_share * cmp.start)[0, cmp.pair_state] * tried
        logged = self._counts[self._base_pair] > 0
        return float(np.clip(1 - supported[logged].sum() / visits.sum(), 0, 1).round(12))

    def divergence(self, visits: FloatArray) -> float:
        """D2(target||logged steps), both normalised on the logged pairs. Infinite if disjoint."""
        logged = self._counts > 0
        seen = self._by_base_pair(visits)[logged]
        if not seen.any():
            return np.inf
        return float((seen / seen.sum()) ** 2 @ (self._counts.sum() / self._counts[logged]))

    def rewards_are_rare(self, visits: FloatArray) -> bool:
        """Whether, in effect, under ten rewards that differ from the median carry the estimate.

        If all logged rewards are equal, whether the MDP lists another where the target goes.
        """
        log = self._log
        median, distances, squares = self._distances_from_the_median
        if not distances.any():
            listed = log.cmp.rewards if log.reward_function is None else log.reward_function
            return listed is not None and bool((listed[visits > 0] != median).any())
        weights = self._by_base_pair(visits) / np.maximum(self._counts, 1)
        return bool((weights @ distances) ** 2 < _FEW_REWARDS * (weights**2 @ squares))

    @cached_property
    def _distances_from_the_median(self) -> tuple[float, FloatArray, FloatArray]:
        """The median reward m, and each base pair's sums of |R - m| and of (R - m)^2."""
        log = self._log
        stride = len(log.pair) // _MEDIAN_SAMPLE + 1
        median = float(np.quantile(log.reward[::stride], 0.5, method="lower"))
        sums, squares = np.zeros((2, log.cmp.n_pairs))
        for chunk in chunks(len(log.pair)):
            distances = np.abs(log.reward[chunk] - median)
            sums += np.bincount(log.pair[chunk], distances, len(sums))
            squares += np.bincount(log.pair[chunk], distances**2, len(sums))
        return median, self._by_base_pair(sums), self._by_base_pair(squares)

    def _by_base_pair(self, values: FloatArray) -> FloatArray:
        """Sum a value of each pair over the copies that a horizon makes of it."""
        return np.bincount(self._base_pair, values).astype(float)

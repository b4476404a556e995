"""How well a log has seen where a target goes."""

from functools import cached_property

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.data.counts import parts
from psc_opt.data.gaps import guessed_pairs
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.transition_rows import base_pairs
from psc_opt.rl.log import Log
from psc_opt.rl.policies import PolicyOnLog

_FEW_REWARDS = 10
"""Under this many, the normal approximation behind an empirical interval is poor."""


class Coverage:
    def __init__(self, log: Log) -> None:
        self._log, self._base = log, base_pairs(log.cmp)
        self._counts = self._by_base_pair(log.seen.totals(log.cmp.n_pairs))
        self._guessed = guessed_pairs(log.cmp)

    def unseen_share(self, process: CMP, target: PolicyOnLog, visits: FloatArray) -> float:
        """The share of a target's visits in `process` that the log does not show.

        These are at pairs that the log lacks, or come after a move that nothing shows.
        """
        tried, sure = target.vector - target.untried, visits
        if target.untried.any() or (self._guessed & (visits > 0)).any():
            chain = Chains(process, (np.maximum(tried, 0) * ~self._guessed)[None])
            sure = chain.visits(process.live_share * process.start)[0, process.pair_state] * tried
        return float(
            np.clip(1 - sure[self._counts[self._base] > 0].sum() / visits.sum(), 0, 1).round(12)
        )

    def divergence(self, visits: FloatArray) -> float:
        """D2 between the target's steps and the logged ones, on the pairs that the log has."""
        counts = self._counts
        if not (seen := self._by_base_pair(visits)[counts > 0]).any():
            return np.inf
        return float((seen / seen.sum()) ** 2 @ (counts.sum() / counts[counts > 0]))

    def rewards_are_rare(self, visits: FloatArray) -> bool:
        """Whether the estimate rests on a few rewards that differ from the usual one."""
        log, (usual, sizes, squares) = self._log, self._unusual
        if not sizes.any():
            listed = log.cmp.rewards if log.reward_function is None else log.reward_function
            return listed is not None and bool((listed[visits > 0] != usual).any())
        weights = self._by_base_pair(visits) / np.maximum(self._counts, 1)
        return bool((weights @ sizes) ** 2 < _FEW_REWARDS * (weights**2 @ squares))

    @cached_property
    def _unusual(self) -> tuple[float, FloatArray, FloatArray]:
        """The median reward, and each base pair's sum of distances from it, and of squares."""
        log = self._log
        usual = float(np.quantile(log.reward[:: len(log.pair) // 100_000 + 1], 0.5, method="lower"))
        sizes, squares = np.zeros((2, log.cmp.n_pairs))
        for part in parts(len(log.pair)):
            distances = np.abs(log.reward[part] - usual)
            sizes += np.bincount(log.pair[part], distances, len(sizes))
            squares += np.bincount(log.pair[part], distances**2, len(sizes))
        return usual, self._by_base_pair(sizes), self._by_base_pair(squares)

    def _by_base_pair(self, values: FloatArray) -> FloatArray:
        return np.bincount(self._base, values).astype(float)

"""Where to look for badly covered policies.

The worst-covered occupancy mixes at most K vertices of Omega, typically one that is far from each
policy. Such mixtures are cheap to score, so many are drawn and only the best are climbed.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.climb import Witnesses, climb
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences
from psc_opt.mdp.planning import plan, vertex_occupancies

_MAX_ENTRIES = 2_000_000
_DRAWS_PER_START = 40


class Scout:
    """Holds extreme occupancies of one process, and every witness that it is told of."""

    def __init__(
        self, cmp: CMP, peaks: FloatArray, rng: np.random.Generator, budget: Budget
    ) -> None:
        self._cmp, self._rng = cmp, rng
        n = cmp.n_pairs
        self.width = int(np.clip(20_000 // n, 2, 64))
        """How many climbs make a quick search at this size."""
        pairs = rng.choice(n, min(n, self.width), replace=False, p=peaks / peaks.sum())
        seekers = (np.arange(n) == pairs[:, None]).astype(float)
        chance = rng.standard_normal((self.width, n)) / np.sqrt(peaks)
        choices = plan(cmp, np.vstack([seekers, chance]), budget=budget).choices
        self.known = np.unique(vertex_occupancies(cmp, choices), axis=0)
        self._vertices = len(self.known)

    def remember(self, witnesses: FloatArray) -> None:
        room = max(_MAX_ENTRIES // 4 // self._cmp.n_pairs, 1)
        recent = np.vstack([self.known[self._vertices :], witnesses])[-room:]
        self.known = np.vstack([self.known[: self._vertices], recent])

    def mixtures(self, occupancies: FloatArray, count: int) -> FloatArray:
        """Random mixtures of three known points, each drawn for being far from some policy."""
        rng, far = self._rng, divergences(self.known, occupancies).T
        chances = np.cumsum(far / far.max(axis=1, keepdims=True), axis=1)
        policies = rng.integers(len(far), size=(count, 3))
        draws = rng.random((count, 3)) * chances[policies, -1]
        parts = np.empty((count, 3), dtype=int)
        for policy, cumulative in enumerate(chances):
            parts[policies == policy] = np.searchsorted(cumulative, draws[policies == policy])
        return np.einsum("ij,ijk->ik", rng.dirichlet([0.5] * 3, count), self.known[parts])

    def starts(self, occupancies: FloatArray, count: int) -> FloatArray:
        """About `count` promising points: the worst covered of those known and of many draws."""
        if len(occupancies) == 1:
            return self.known[np.argsort(-divergences(self.known, occupancies[0]))[:count]]
        lots = min(_DRAWS_PER_START, max(_MAX_ENTRIES // (count * self._cmp.n_pairs), 1))
        drawn = self.mixtures(occupancies, count * lots).reshape(count, lots, -1)
        winners = divergences(drawn, occupancies).min(axis=2).argmax(axis=1)
        known = np.argsort(-divergences(self.known, occupancies).min(axis=1))[: count // 4]
        return np.vstack([self.known[known], drawn[np.arange(count), winners]])

    def search(self, occupancies: FloatArray, count: int, budget: Budget) -> Witnesses:
        return climb(self._cmp, occupancies, self.starts(occupancies, count), budget).distinct()

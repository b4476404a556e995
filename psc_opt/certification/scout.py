"""Where to start looking for badly covered policies.

Against K policies the worst-covered occupancy mixes up to K vertices of Omega. Local search finds
it from few starts, and no one kind of start works on every process, so three are used together.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.mdp.planning import greedy, pair_rewards, plan, vertex_occupancies

_MAX_KNOWN = 2_000
_MAX_KNOWN_ENTRIES = 500_000
_PAIRINGS = 10


class Scout:
    """Holds extreme occupancies of one process, and the witnesses that it is told of."""

    def __init__(
        self, cmp: CMP, peaks: FloatArray, rng: np.random.Generator, budget: Budget
    ) -> None:
        self._cmp, self._rng = cmp, rng
        n = cmp.n_pairs
        self.width = int(np.clip(20_000 // n, 2, 64))
        """How many climbs make a quick search at this size."""
        pairs = rng.choice(n, min(n, self.width), replace=False, p=peaks / peaks.sum())
        self.known = self._best_for(pair_rewards(cmp, pairs), budget)

    def remember(self, witnesses: FloatArray) -> None:
        room = int(np.clip(_MAX_KNOWN_ENTRIES // self._cmp.n_pairs, self.width, _MAX_KNOWN))
        self.known = np.vstack([self.known, witnesses])[-room:]

    def starts(self, occupancies: FloatArray, count: int, budget: Budget) -> FloatArray:
        """About `count` points from which to climb against these positive occupancies."""
        rng, n, share = self._rng, self._cmp.n_pairs, max(count // 4, 1)
        values = divergences(self.known, occupancies).min(axis=1)
        worst = self.known[np.argsort(-values)[: 2 * share]]
        weights = rng.exponential(size=(share, n)) ** 2
        inner = occupancy_of(self._cmp, policy_of(self._cmp, weights))
        if len(occupancies) == 1:
            return np.vstack([worst, inner])
        nudged = self.blends(rng.choice(worst, share), self.random_vertices(share))
        # Vertices that are far from one policy each, paired so as to be far from all.
        against = rng.choice(occupancies, 2 * share)
        far = self._best_for(rng.exponential(size=against.shape) ** 2 / np.sqrt(against), budget)
        pairs = self.blends(*rng.choice(far, (2, share, _PAIRINGS)))
        best = divergences(pairs, occupancies).min(axis=2).argmax(axis=1)
        return np.vstack([worst[:share], inner, nudged, pairs[np.arange(share), best]])

    def random_vertices(self, count: int) -> FloatArray:
        scores = self._rng.random((count, self._cmp.n_pairs))
        return vertex_occupancies(self._cmp, greedy(self._cmp, scores))

    def blends(self, first: FloatArray, second: FloatArray) -> FloatArray:
        """A random point between each two."""
        return first + self._rng.random((*first.shape[:-1], 1)) * (second - first)

    def _best_for(self, rewards: FloatArray, budget: Budget) -> FloatArray:
        cmp = self._cmp
        if budget.spent:
            return vertex_occupancies(cmp, greedy(cmp, rewards))
        return vertex_occupancies(cmp, plan(cmp, rewards, budget=budget).choices)

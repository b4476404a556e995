"""Where to start looking for badly covered policies.

Against K policies the worst-covered occupancy mixes up to K vertices of Omega. Local search finds
it from few starts, and no one kind of start works on every process, so several are used together.
"""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.mdp.planning import pair_rewards
from psc_opt.sets.base import Points, PolicyClass

_SEARCH_PAIRS = 20_000
"""A quick search climbs from so many starts that they have this many pairs in all."""
_MAX_WIDTH = 64
"""More starts than this seldom find a new local maximum."""
_MAX_KNOWN = 2_000
_MAX_KNOWN_ENTRIES = 500_000
"""A pool of this size is still ranked in less time than one climb takes."""
_PAIRINGS = 10
"""Of so many random blends, the worst covered makes one start: trying costs less than climbing."""
_SOFTENING = 0.1
"""The random share in a vertex that starts a gradient method, which could not leave it else."""


class StartingPoints:
    """The one source of starting points in a set of target policies."""

    def __init__(self, targets: PolicyClass, rng: np.random.Generator) -> None:
        self.targets, self._rng, self._n = targets, rng, targets.cmp.n_pairs
        self.width = int(np.clip(_SEARCH_PAIRS // self._n, 2, _MAX_WIDTH))
        """How many climbs make a quick search at this size."""

    def first_pool(self, max_occupancy: FloatArray, budget: Budget) -> WitnessPool:
        """Vertices that seek out pairs, mostly those that can hold much of an occupancy."""
        capacity = int(np.clip(_MAX_KNOWN_ENTRIES // self._n, self.width, _MAX_KNOWN))
        priced_vertices = self.pair_maximisers(
            self.width, budget, max_occupancy / max_occupancy.sum()
        )
        return WitnessPool(priced_vertices.occupancies(), capacity)

    def pair_maximisers(
        self, count: int, budget: Budget, chances: FloatArray | None = None
    ) -> Points:
        """For up to `count` random pairs, the vertex that visits the pair most."""
        visited = np.flatnonzero(self.targets.support)
        count = 1 if budget.spent else min(len(visited), count)
        if not heuristics.active.pair_starts:
            return self.targets.random_vertices(count, self._rng)
        if chances is None:
            pairs = self._rng.permutation(visited)[:count]
        else:
            pairs = self._rng.choice(self._n, count, replace=False, p=chances)
        return self.targets.maximise(pair_rewards(self.targets.cmp, pairs), budget)

    def policies(self, count: int, budget: Budget) -> FloatArray:
        """Random policies. Up to half lean towards a pair, since chance seldom finds a far one."""
        starts = self.targets.random_policies(count, self._rng)
        if count > 1:
            priced_vertices = self.pair_maximisers(count // 2, budget).policies()
            last = starts[-len(priced_vertices) :]
            last[:] = self.targets.within((1 - _SOFTENING) * priced_vertices + _SOFTENING * last)
        return starts

    def against(self, d: FloatArray, pool: WitnessPool, count: int, budget: Budget) -> FloatArray:
        """About `count` points from which to climb against these positive occupancies."""
        rng, share = self._rng, max(count // 4, 1)
        worst = pool.worst(d, 2 * share)
        if budget.spent or not self.targets.is_convex:
            return worst
        if not heuristics.active.mixed_starts:
            return np.vstack([worst, self.vertices(2 * share)])
        inner = self.targets.point_near(rng.exponential(size=(share, self._n)) ** 2)
        if len(d) == 1:
            return np.vstack([worst, inner])
        nudged = self.blends(rng.choice(worst, share), self.vertices(share))
        # Of many blends of two vertices, those that are far from every policy.
        pairs = self.blends(*rng.choice(self.vertices(2 * share), (2, share, _PAIRINGS)))
        best = divergences(pairs, d).min(axis=2).argmax(axis=1)
        return np.vstack([worst[:share], inner, nudged, pairs[np.arange(share), best]])

    def between(self, d: FloatArray, pool: WitnessPool, count: int, budget: Budget) -> FloatArray:
        """The same for policies that were fitted to the pool: holes open between its witnesses."""
        if not heuristics.active.midpoint_starts:
            return self.against(d, pool, count, budget)
        share = max(count // 3, 1)
        worst = pool.worst(d, share)
        if budget.spent or not self.targets.is_convex:
            return worst
        ends = self._rng.integers(len(pool), size=(2, _PAIRINGS * share))
        middles = WitnessPool(pool.occupancies[ends].mean(axis=0))
        fresh = occupancy_of(self.targets.cmp, self.policies(share, budget))
        return np.vstack([fresh, worst, middles.worst(d, share)])

    def vertices(self, count: int) -> FloatArray:
        return self.targets.random_vertices(count, self._rng).occupancies()

    def blends(self, first: FloatArray, second: FloatArray) -> FloatArray:
        """A random point between each two occupancies, if the targets hold such points."""
        return self.targets.blends(first, second, self._rng)

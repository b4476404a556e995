"""Starting points for the local searches for badly covered targets.

Against K policies the worst-covered occupancy mixes up to K vertices of Omega. Local search finds
it from few starts, and no one kind of start works on every MDP, so several are used together.
"""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.mdp.planning import pair_rewards
from psc_opt.sets.base import Points, PolicyClass

_SEARCH_PAIRS = 20_000
"""A quick search has so many starts that they hold this many pairs in all."""
_MAX_WIDTH = 64
"""More starts than this seldom find a new local maximum."""
_MAX_KNOWN = 2_000
_MAX_KNOWN_ENTRIES = 500_000
"""A pool of this size is still ranked in less time than one local search takes."""
_PAIRINGS = 10
"""Of so many random blends, the worst covered makes one start: trying costs less than searching."""
_SOFTENING = 0.1
"""The random share in a vertex that starts a gradient method, which cannot leave a vertex."""


class StartingPoints:
    """The one source of starting points in a set of target policies."""

    def __init__(self, targets: PolicyClass, rng: np.random.Generator) -> None:
        self.targets = targets
        self._rng = rng
        self._n = targets.cmp.n_pairs
        self.width = int(np.clip(_SEARCH_PAIRS // self._n, 2, _MAX_WIDTH))
        """How many starts make a quick search at this size."""

    def first_pool(self, max_occupancy: FloatArray, budget: Budget) -> WitnessPool:
        """A pool of `pair_maximisers`, for pairs drawn in proportion to their maximum occupancy."""
        capacity = int(np.clip(_MAX_KNOWN_ENTRIES // self._n, self.width, _MAX_KNOWN))
        maximisers = self.pair_maximisers(self.width, budget, max_occupancy / max_occupancy.sum())
        return WitnessPool(maximisers.occupancies(), capacity)

    def pair_maximisers(
        self, count: int, budget: Budget, chances: FloatArray | None = None
    ) -> Points:
        """For up to `count` random pairs, the vertex that visits the pair most.

        Such starts pay on MDPs with rarely visited pairs, such as inventory control, which random
        vertices seldom reach.
        """
        visited = np.flatnonzero(self.targets.support)
        count = 1 if budget.spent else min(len(visited), count)
        if not heuristics.active.pair_starts:
            return self.targets.random_vertices(count, self._rng)
        if chances is None:
            pairs = self._rng.permutation(visited)[:count]
        else:
            pairs = self._rng.choice(self._n, count, replace=False, p=chances)
        return self.targets.maximise(pair_rewards(self.targets.cmp, pairs), budget)

    def neglected(self, d: FloatArray, max_occupancy: FloatArray, budget: Budget) -> FloatArray:
        """The vertex that visits most the pair with the largest m^2 / d, for one occupancy d."""
        pair = np.argmax(max_occupancy**2 / np.maximum(d, TINY), keepdims=True)
        return self.targets.maximise(pair_rewards(self.targets.cmp, pair), budget).occupancies()

    def policies(self, count: int, budget: Budget) -> FloatArray:
        """Random policies. Up to half lean towards a pair, since chance seldom finds a far one."""
        starts = self.targets.random_policies(count, self._rng)
        if count > 1:
            maximisers = self.pair_maximisers(count // 2, budget).policies()
            last = starts[-len(maximisers) :]
            last[:] = self.targets.within((1 - _SOFTENING) * maximisers + _SOFTENING * last)
        return starts

    def against(self, d: FloatArray, pool: WitnessPool, count: int, budget: Budget) -> FloatArray:
        """About `count` starts for a search against the positive occupancies `d`, shape (K, n).

        They mix the pool's worst witnesses, interior points and, for K > 1, blends of vertices. The
        mix pays on small random MDPs with several policies.
        """
        rng = self._rng
        share = max(count // 4, 1)
        worst = pool.worst(d, 2 * share)
        if budget.spent or not self.targets.is_convex:
            return worst
        if not heuristics.active.mixed_starts:
            return np.vstack([worst, self.vertices(2 * share)])
        inner = self.targets.point_near(rng.exponential(size=(share, self._n)) ** 2)
        if len(d) == 1:
            return np.vstack([worst, inner])
        nudged = self.blends(rng.choice(worst, share), self.vertices(share))
        # Vertices that are far from one policy each, paired so as to be far from all.
        far = self.far_from(rng.choice(d, 2 * share), budget)
        pairs = self.blends(*rng.choice(far, (2, share, _PAIRINGS)))
        best = divergences(pairs, d).min(axis=2).argmax(axis=1)
        return np.vstack([worst[:share], inner, nudged, pairs[np.arange(share), best]])

    def for_search(
        self, d: FloatArray, pool: WitnessPool, max_occupancy: FloatArray, budget: Budget
    ) -> FloatArray:
        """The starts of one quick search: `against` and, for one policy, `neglected`."""
        starts = self.against(d, pool, self.width // 2, budget)
        if len(d) > 1 or budget.spent:
            return starts
        return np.vstack([starts, self.neglected(d[0], max_occupancy, budget)])

    def between(self, d: FloatArray, pool: WitnessPool, count: int, budget: Budget) -> FloatArray:
        """Like `against`, for policies that were fitted to the pool.

        Violated targets then lie between the pool's witnesses, so some starts are midpoints of two.
        That pays in the set cover, which ends with fewer policies.
        """
        if not heuristics.active.midpoint_starts:
            return self.against(d, pool, count, budget)
        share = max(count // 3, 1)
        worst = pool.worst(d, share)
        if budget.spent or not self.targets.is_convex:
            return worst
        ends = self._rng.integers(len(pool), size=(2, _PAIRINGS * share))
        midpoints = WitnessPool(pool.occupancies[ends].mean(axis=0))
        fresh = occupancy_of(self.targets.cmp, self.policies(share, budget))
        return np.vstack([fresh, worst, midpoints.worst(d, share)])

    def far_from(self, d: FloatArray, budget: Budget) -> FloatArray:
        """For each positive occupancy in `d`, a random vertex that it tends to cover badly.

        Such starts pay on long chains, whose far end a random vertex seldom reaches.
        """
        if not heuristics.active.far_starts:
            return self.vertices(len(d))
        rewards = self._rng.exponential(size=d.shape) ** 2 / np.sqrt(d)
        return self.targets.maximise(rewards, budget).occupancies()

    def vertices(self, count: int) -> FloatArray:
        """The occupancies of random vertices of the targets, shape (count, n)."""
        return self.targets.random_vertices(count, self._rng).occupancies()

    def blends(self, first: FloatArray, second: FloatArray) -> FloatArray:
        """A random point between each two occupancies, if the targets hold such points."""
        return self.targets.blends(first, second, self._rng)

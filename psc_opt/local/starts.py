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
_ON_A_FACE = 4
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
        # Vertices that are far from one policy each, paired so as to be far from all.
        far = self.far_from(rng.choice(d, 2 * share), budget)
        pairs = self.blends(*rng.choice(far, (2, share, _PAIRINGS)))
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

    def far_from(self, d: FloatArray, budget: Budget) -> FloatArray:
        """For each of these positive occupancies, a random vertex that it tends to cover badly."""
        if not heuristics.active.far_starts:
            return self.vertices(len(d))
        rewards = self._rng.exponential(size=d.shape) ** 2 / np.sqrt(d)
        return self.targets.maximise(rewards, budget).occupancies()

    def vertices(self, count: int) -> FloatArray:
        return self.targets.random_vertices(count, self._rng).occupancies()

    def on_faces(self, count: int, dimension: int) -> FloatArray:
        """Points that each blend a vertex with so many others that differ from it in one state.

        Against K policies, the worst target lies on a face of dimension K - 1.
        """
        targets, rng, cmp = self.targets.outer, self._rng, self.targets.cmp
        if not (self.targets.is_convex and heuristics.active.face_starts):
            return np.unique(self.vertices(count), axis=0)
        faces, free = max(count // _ON_A_FACE, 1), targets.unconstrained
        corners = np.array(
            [free.random_vertices(faces, rng).policies() for _ in range(dimension + 1)]
        )
        (reached,) = np.nonzero(targets.restriction.reached)
        changed = cmp.pair_state == rng.choice(reached, (dimension + 1, faces, 1))
        policies = np.where(changed, corners, corners[0]).reshape(-1, self._n)
        points = occupancy_of(cmp, policies).reshape(corners.shape)
        shares = rng.dirichlet(np.ones(dimension + 1), (_ON_A_FACE, faces))
        points = np.einsum("pfc,cfi->pfi", shares, points).reshape(-1, self._n)
        return targets.point_near(points) if len(targets.return_constraints) else points

    def blends(self, first: FloatArray, second: FloatArray) -> FloatArray:
        """A random point between each two occupancies, if the targets hold such points."""
        return self.targets.blends(first, second, self._rng)

"""Bound the Z of any K policies from below, by branching on which policy covers each witness.

Each witness is nearest to one of the K policies. A node has given some witnesses to each policy,
and is bounded by its worst cluster. It branches on who gets the witness that the clusters' centres
cover worst. The lowest nodes go first, so that the bound rises all the time.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_PROOF_NODES, MAX_PROOF_TREE
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.branching.clusters import Clusters
from psc_opt.certificates.cluster_bound import ClusterBound, ClusterCertificate
from psc_opt.checker.reading import MAX_DEPTH
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.sets.polytope import Polytope

_AT_ONCE = 200
_SPLIT_SHARE = 0.15
"""A round splits this share of the open nodes, the lowest first, up to so many."""
_SMALL = 40
"""With more pairs than this a round takes fewer nodes, so that it stays short."""
_CACHED = 200_000
"""Witnesses are ranked in parts of about so many numbers."""
_COVERED = 2e-3
"""Centres cover a witness if it is within this share of their node's bound."""
_CERTIFYING = 200_000
"""The work that is counted for one call of the certifier."""
_SHRINKAGE = 0.8
"""A centre whose cluster has room can still move, so it is judged from nearer the reference."""


@dataclass(frozen=True)
class ClusterProblem:
    """Prove that no `k` logging policies cover the targets of `starts` within the cutoff."""

    starts: StartingPoints
    logging: Polytope
    reference: FloatArray
    """The occupancy of the best single policy, positive, shape (n,)."""
    k: int
    keep_certificate: bool
    cutoff: Callable[[], float]
    """The bound to reach. It falls if better policies are found meanwhile."""
    separate: Callable[[FloatArray, float], FloatArray | None]
    """From a node's centres and its bound, to a target that they cover worse, if there is one."""


class ClusterSearch:
    """A `Tree` whose nodes assign witnesses to K clusters. Its bound is a lower bound."""

    def __init__(self, problem: ClusterProblem, witnesses: FloatArray, budget: Budget) -> None:
        reference = problem.reference
        k = problem.k
        capacity = min(MAX_PROOF_TREE // (3 * len(reference) + 40 + k), 10**6)
        if problem.keep_certificate:
            capacity = min(capacity, MAX_PROOF_NODES)
        self._problem = problem
        self._budget = budget
        self._k = k
        self._table = Clusters(
            problem.starts.targets, problem.logging, reference, witnesses, capacity
        )
        self._at_once = int(_AT_ONCE * min(_SMALL / len(reference), 1) ** 2 * min(4 / k, 1)) + 1
        self._clusters = np.zeros((capacity, k), dtype=int)
        """For each node, the rows of its clusters. The one that grew last is first."""
        self._bounds = np.ones(capacity)
        self._witness, self._first_child, self._depth = np.zeros((3, capacity), dtype=int)
        self._count = 1
        self._open = np.zeros(1, dtype=int)
        self._work = 0.0
        self._cover: FloatArray | None = None
        """The lowest node's centres, once local search finds no witness against them."""
        self._is_stuck = False

    @property
    def bound(self) -> float:
        """The lowest bound of an open node. No K policies have a lower Z."""
        return float(self._bounds[self._open].min())

    @property
    def work(self) -> float:
        """The work spent on choosing witnesses and on centring clusters."""
        return self._work + self._table.work

    def is_over(self) -> bool:
        """Whether a size cap is reached, or no witness is found against the lowest node."""
        full = self._count + self._at_once * self._k > len(self._bounds)
        return full or self._is_stuck or self._depth[self._open].max() >= MAX_DEPTH

    def advance(self) -> None:
        """Split some nodes that are within the cutoff or, if one seems to cover, test that."""
        if self._cover is not None:
            self._test_cover(self._cover)
            return
        cutoff = self._problem.cutoff()
        budget = self._budget
        bounds = self._bounds[self._open]
        wanted = int(np.count_nonzero(bounds <= cutoff))
        count = int(np.clip(_SPLIT_SHARE * wanted, min(wanted, 16), self._at_once))
        places = np.argsort(bounds, kind="stable")[:count]
        nodes = self._open[places]
        chosen, covered = self._choose(nodes, cutoff)
        if covered[0]:
            self._look_beyond_the_pool(nodes[0], budget)
        if not covered.all():
            children = self._split(nodes[~covered], chosen[~covered], budget)
            self._open = np.append(np.delete(self._open, places[~covered]), children)

    def _test_cover(self, centres: FloatArray) -> None:
        """Ask for a witness against the centres. Without one, the search is over."""
        witness = self._problem.separate(centres, self.bound)
        if witness is None:
            self._is_stuck = True
            return
        self._table.pool.add(witness)
        self._cover = None
        self._work += _CERTIFYING

    def result(self) -> ClusterBound:
        """The bound so far, with its certificate if one is kept."""
        return ClusterBound(
            self._k, self.bound, self._certificate() if self._problem.keep_certificate else None
        )

    def _choose(self, nodes: IntArray, cutoff: float) -> tuple[IntArray, BoolArray]:
        """A witness for each node, and whether its centres cover even that one."""
        table = self._table
        clusters = self._clusters[nodes]
        centres = table.centres[clusters]
        room = _SHRINKAGE * np.clip(1 - table.bounds[clusters] / cutoff, 0, 1)[..., None]
        chosen = self._worst((1 - room) * centres + room * table.reference)

        def is_covered() -> BoolArray:
            squares = table.pool.occupancies[chosen, None] ** 2
            values = (squares / np.maximum(centres, TINY)).sum(axis=2)
            enough = self._bounds[nodes, None] * (1 + _COVERED)
            return ((values <= enough) & (clusters > 0)).any(axis=1)

        again = is_covered()
        if again.any():
            chosen[again] = self._worst(centres[again])
        return chosen, is_covered() & clusters.all(axis=1)

    def _worst(self, centres: FloatArray) -> IntArray:
        """For each K centres, the row of the witness that they cover worst."""
        reference = self._table.reference
        count, k, n = centres.shape
        squares = np.ascontiguousarray(
            (self._table.pool.occupancies**2 / reference).T, dtype=np.float32
        )
        squares[squares < 1e-15] = 0  # Subnormal numbers are slow.
        inverses = np.minimum(reference / centres, 1e15).astype(np.float32)
        self._work += squares.size * 0.015 + count * k * squares.shape[1] * (1e-3 + 6e-5 * n)
        parts = np.array_split(inverses, min(1 + count * k * squares.shape[1] // _CACHED, count))
        values = ((part.reshape(-1, n) @ squares).reshape(len(part), k, -1) for part in parts)
        return np.concatenate([each.min(axis=1).argmax(axis=1) for each in values])

    def _look_beyond_the_pool(self, node: int, budget: Budget) -> None:
        """Add witnesses against a node's centres by local search, or mark a cover to test."""
        centres = np.maximum(self._table.centres[self._clusters[node]], TINY)
        pool = WitnessPool(self._table.pool.occupancies[1:])
        starts = self._problem.starts
        points = starts.against(centres, pool, starts.width, budget)
        found = local_maxima(starts.targets, centres, points, budget).distinct(4)
        self._work += len(points) * (1000 + 30 * centres.size)
        beyond = found.values > self._bounds[node] * (1 + 2 * _COVERED)
        if beyond.any():
            self._table.pool.add(found.occupancies[beyond])
        else:
            self._cover = centres

    def _split(self, nodes: IntArray, chosen: IntArray, budget: Budget) -> IntArray:
        """Create and return the children: a node's witness joins each cluster, or one empty one."""
        clusters = self._clusters[nodes]
        counts = np.minimum(np.count_nonzero(clusters, axis=1) + 1, self._k)
        rows, takers = np.nonzero(np.arange(self._k) < counts[:, None])
        grown = self._table.joined(clusters[rows, takers], chosen[rows], budget)
        others = clusters[rows][np.arange(self._k) != takers[:, None]].reshape(len(rows), -1)
        children = self._count + np.arange(len(rows))
        self._witness[nodes] = chosen
        self._first_child[nodes] = children[takers == 0]
        self._clusters[children] = np.column_stack([grown, others])
        self._bounds[children] = np.maximum(self._bounds[nodes[rows]], self._table.bounds[grown])
        self._depth[children] = self._depth[nodes[rows]] + 1
        self._count = self._count + len(rows)
        return children

    def _certificate(self) -> ClusterCertificate | None:
        """The tree in preorder, pruned to the nodes that the bound needs. None for a bound of 1."""
        if self.bound <= 1:
            return None
        table = self._table
        nodes = []
        leaves = []
        weights = []
        numbers: dict[int, int] = {}
        for node, cluster in self._pruned(0, [], self.bound):
            if cluster is None:
                nodes.append(numbers.setdefault(int(self._witness[node]), len(numbers) + 1))
            else:
                nodes.append(0)
                row = self._clusters[node, 0]
                leaves.append(row)
                shares = table.weights[row] @ (table.slots[row, :, None] == cluster)
                weights.append(shares / [cluster.count(witness) for witness in cluster])
        members = [table.members[witness] for witness in numbers]
        parts = np.concatenate(weights), table.prices[leaves], table.values[leaves]
        return ClusterCertificate(members, np.array(nodes), *parts)

    def _pruned(
        self, node: int, clusters: list[list[int]], claim: float
    ) -> Iterator[tuple[int, list[int] | None]]:
        """The nodes that the claim needs. A leaf comes with the witnesses of its first cluster."""
        if self._bounds[node] >= claim:
            yield node, clusters[0]
            return
        yield node, None
        for j, taker in enumerate([*clusters, []][: self._k]):
            grown = [[*taker, int(self._witness[node])], *clusters[:j], *clusters[j + 1 :]]
            yield from self._pruned(self._first_child[node] + j, grown, claim)

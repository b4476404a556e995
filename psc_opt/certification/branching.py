"""Branch and bound on the lifted LP.

The LP's solution Y is like the second moment of a random occupancy, and overstates Z through its
variance. A cut through its mean, multiplied by every w_j, removes the variance across that cut.
No relaxation of the whole polytope goes under the best single policy's Z, so with several policies
this is what makes a proof.
"""

import heapq
from itertools import count

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.admm import admm
from psc_opt.certification.cuts import candidate_cuts, mean_of
from psc_opt.certification.goal import Goal
from psc_opt.certification.lifted import Lifted, Region
from psc_opt.certification.simplex import Simplex

_SIMPLEX_PAIRS = 26
_SIMPLEX_DIMENSION = 12
"""The simplex method beats ADMM up to this many pairs and, with several policies, while Omega has
no more dimensions than this."""

_AIM = 0.98
"""A cut is judged by how near its halves come to this fraction of the best witness's value."""

_BORDER_DEPTH = 4
"""With the simplex method, cuts follow the border between policies this deep, then alternate."""

_PATIENCE = 3
_CRAWL = 3e-3
"""On a thin region ADMM can crawl. If so many tries leave this much slack, a split is quicker."""

_PROVE_EVERY = 3
_STEPS = 60
_MAX_TRIES = 30
_MAX_CUTS = 100
_MAX_OPEN_ENTRIES = 10**8
_CLIMB_EVERY = 16


def branch_and_bound(lifted: Lifted, goal: Goal, ceiling: float, budget: Budget) -> float:
    """A proven bound on Z, no higher than the known `ceiling`, tightened until the goal is met."""
    tree = _Tree(lifted, goal, budget)
    tree.add(tree.solved(lifted.whole()), ceiling)
    means = []
    for visit in count():
        if not tree.open or tree.bound <= max(goal.target, tree.closed) or goal.refuted:
            break
        if budget.spent or len(tree.open) * lifted.cmp.n_pairs**2 > _MAX_OPEN_ENTRIES:
            break
        negated, _, tries, region = heapq.heappop(tree.open)
        means.append(lifted.root * mean_of(lifted, region))
        if visit == 0:
            goal.climb_from_best(lifted.root * region.moments, budget)
        elif len(means) == _CLIMB_EVERY or goal.is_beaten_by(means[-1]):
            goal.climb_from_best(np.array(means), budget, count=4)
            means.clear()
        tree.visit(region, -negated, tries)
    return tree.bound


class _Tree:
    """Regions that together make up Omega, each under a proven bound."""

    def __init__(self, lifted: Lifted, goal: Goal, budget: Budget) -> None:
        self.lifted, self.goal, self.budget = lifted, goal, budget
        k, n = lifted.costs.shape
        small = n <= _SIMPLEX_PAIRS and (k == 1 or n - lifted.cmp.n_states <= _SIMPLEX_DIMENSION)
        self.simplex = Simplex(lifted) if small else None
        self.open: list[tuple[float, int, int, Region]] = []
        self.closed = 0.0
        self._ties = count()

    @property
    def bound(self) -> float:
        return max(self.closed, -self.open[0][0] if self.open else 0)

    def add(self, region: Region, inherited: float, tries: int = 0) -> None:
        # A half whose LP stays above the target cannot close, so its proof can often wait: for
        # ADMM's next steps, or for a split or two. Until then its parent's bound stands.
        depth, bound = len(region.cuts), inherited
        can_wait = not tries and (depth % _PROVE_EVERY if self.simplex else depth)
        if not (can_wait and region.estimate > self.goal.target):
            bound = min(bound, self.lifted.prove(region, self.budget))
        if bound <= self.goal.target or tries >= _MAX_TRIES or depth >= _MAX_CUTS:
            self.closed = max(self.closed, bound)
        else:
            heapq.heappush(self.open, (-bound, next(self._ties), tries, region))

    def visit(self, region: Region, bound: float, tries: int) -> None:
        """Split a region, unless solving it better looks like the quicker way to close it."""
        if self._is_ripe(region, bound, tries) and (cuts := candidate_cuts(self.lifted, region)):
            for half in self._halves(region, cuts):
                self.add(half, bound)
        else:
            self.add(self.solved(region, tries + 1), bound, tries + 1)

    def solved(self, region: Region, tries: int = 0) -> Region:
        if self.simplex and not tries and (solution := self.simplex.solve(region, self.budget)):
            return solution
        return admm(self.lifted, [region], _STEPS * min(max(tries + 1, 2), 10), self.budget)[0]

    def _is_ripe(self, region: Region, bound: float, tries: int) -> bool:
        excess, slack = region.estimate - self.goal.target, max(bound - region.estimate, 0)
        if self.simplex:
            return excess > 0
        crawling = len(region.cuts) > 0 and tries >= _PATIENCE and slack > _CRAWL * bound
        return crawling or 2 * tries * excess > slack

    def _halves(self, region: Region, cuts: list[FloatArray]) -> list[Region]:
        """Split by one of the cuts. ADMM tries them all at once, for little more than one."""
        if self.simplex:
            depth = len(region.cuts)
            cut = cuts[0] if depth < _BORDER_DEPTH or depth % 2 == 0 else cuts[-1]
            return [self.solved(region.cut(side * cut)) for side in (1, -1)]
        halves = [region.cut(side * cut) for cut in cuts for side in (1, -1)]
        halves = admm(self.lifted, halves, _STEPS, self.budget)
        excess = np.array([half.estimate for half in halves]) - _AIM * self.goal.lower
        best = np.square(np.maximum(excess, 0)).reshape(-1, 2).sum(axis=1).argmin()
        return halves[2 * best : 2 * best + 2]

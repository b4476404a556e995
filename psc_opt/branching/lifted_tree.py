"""Bound Z from above by branch and bound on the lifted LP.

The LP's solution Y is like the second moment of a random occupancy, and overstates Z through its
variance. A cut through its mean, multiplied by every w_j, removes the variance across that cut.
No relaxation of the whole polytope goes under the best single policy's Z, so with several policies
this is what makes a proof.
"""

from __future__ import annotations

import heapq
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.limits import (
    MAX_LIFTED_ENTRIES,
    MAX_LIFTED_PAIRS,
    MAX_PROOF_TREE,
    MAX_SPLIT_PAIRS,
)
from psc_opt._util.types import FloatArray
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.lifted import lifted_leaf
from psc_opt.certificates.tree import Node
from psc_opt.errors import InternalError
from psc_opt.relaxations import admm
from psc_opt.relaxations.cuts import candidate_cuts, mean_of, worst_columns
from psc_opt.relaxations.lifted import LiftedRelaxation, Region, merged_groups
from psc_opt.relaxations.lifted_dual import lifted_dual
from psc_opt.relaxations.lifted_simplex import Simplex
from psc_opt.sets.polytope import Polytope

_SIMPLEX_PAIRS = 26
_SIMPLEX_DIMENSION = 12
"""The simplex method beats ADMM up to this many pairs and, with several policies, while Omega has
no more dimensions than this."""
_AIM = 0.98
"""A cut is judged by how near its halves come to this fraction of the best witness's value."""
_BORDER_DEPTH = 4
"""With the simplex method, cuts follow the border between policies this deep, then alternate."""
_PROVE_EVERY = 3
"""A proof costs about as much as a simplex solve, so a region that stays open skips some."""
_STEPS = 60
"""ADMM's steps for a new half: enough to compare cuts. Later tries take up to ten times as many."""
_MAX_TRIES = 30
_MAX_CUTS = 100
"""A region that is still open after so many tries or cuts is at the limit of the arithmetic."""
_MAX_OPEN_ENTRIES = 10**8
"""Open regions times pairs squared. Each entry takes up to 16 bytes."""
_LEAST_SECONDS = 2e-7
"""For each entry of its matrix, before even a fast processor has a useful bound."""
_ROOT_SEARCHES = 32
"""The local searches that start from the columns of the root's solution."""
_SEARCH_EVERY = 16
_SEARCHES = 4
"""Of each `_SEARCH_EVERY` regions' means, so many start a local search for a witness."""


def _distinct_pairs(targets: Polytope, k: int) -> int:
    return len(np.unique(merged_groups(targets, k)[targets.support]))


def _size(targets: Polytope, k: int) -> int:
    """The side of the LP's matrix. Duplicate actions count once, and each rule counts as a pair."""
    return _distinct_pairs(targets, k) + targets.equations.count_rules()


def can_split(targets: Polytope, k: int) -> bool:
    """Whether the lifted LP of k policies, if it is within the caps, is small enough to branch."""
    return _distinct_pairs(targets, k) <= MAX_SPLIT_PAIRS


def can_lift(targets: Polytope, k: int) -> bool:
    """Whether the lifted LP of k policies is within the size caps."""
    cmp = targets.cmp
    if cmp.n_states > MAX_LIFTED_PAIRS and targets.support.all():
        return False
    size = _size(targets, k)
    several = size <= MAX_SPLIT_PAIRS and k * size**2 <= MAX_LIFTED_ENTRIES
    return size <= MAX_LIFTED_PAIRS if k == 1 else several


def is_too_late_to_lift(targets: Polytope, k: int, budget: Budget) -> bool:
    """Whether too little time is left to set up the LP, which cannot be interrupted."""
    size = _size(targets, k)
    return budget.spent or (size > MAX_SPLIT_PAIRS and budget.lacks(_LEAST_SECONDS * size**2))


@dataclass(frozen=True, order=True)
class _Open:
    """A region that is still to be closed. The one with the highest bound sorts first."""

    priority: tuple[float, int]
    node: Node = field(compare=False)
    region: Region = field(compare=False)
    bound: float = field(compare=False)
    tries: int = field(compare=False)
    """Its solves so far, less one."""


class LiftedSearch:
    """A `Tree` of regions that together make up the targets, each under a proven bound."""

    name = "lifted LP"
    slowdown = 4.0
    """The work still needed, over what the bound's recent rate of fall suggests."""

    def __init__(self, problem: BoundingProblem[Polytope], known: Node, budget: Budget) -> None:
        self.problem = problem
        self.budget = budget
        self.known = known.bound()
        self.lifted = LiftedRelaxation(problem.targets, problem.occupancies)
        k, n = self.lifted.costs.shape
        dimension = n - 1 - self.lifted.equations.shape[0]
        # The simplex form leaves out the products of two cuts. Those of two minimum probabilities
        # are too strong to lose.
        has_minimum = problem.targets.restriction.floor.any()
        small = (
            n <= _SIMPLEX_PAIRS and (k == 1 or dimension <= _SIMPLEX_DIMENSION) and not has_minimum
        )
        self.simplex = Simplex(self.lifted) if small and heuristics.active.lifted_simplex else None
        self._root = replace(known)
        whole = self.lifted.whole()
        self.open = [_Open((-self.known, -1), self._root, whole, bound=self.known, tries=-1)]
        self.closed = 0.0
        """The highest bound of a closed region."""
        self.work = 0.0
        self._kept = 0
        self._ties = count()
        self._means: list[FloatArray] | None = None

    @property
    def bound(self) -> float:
        """The highest bound of any region."""
        return max(self.closed, self.open[0].bound if self.open else 0)

    def is_over(self) -> bool:
        """Whether no open region is above the closed ones, or a size cap is reached."""
        if not self.open or self.bound <= self.closed:
            return True
        size = self.lifted.n_pairs + len(self.lifted.rules)
        return len(self.open) * size**2 > _MAX_OPEN_ENTRIES or self._kept > MAX_PROOF_TREE

    def advance(self) -> None:
        """Seek a witness in the highest open region, and split it or solve it further."""
        entry = heapq.heappop(self.open)
        if entry.tries >= 0:
            self._seek_witness(entry.region)
        self.visit(entry)

    def tree(self) -> Node:
        """The root of the proof, once checked to prove `bound`."""
        if self._root.bound() > self.bound:
            raise InternalError("the branch and bound lost a region")
        return self._root

    def _seek_witness(self, region: Region) -> None:
        """Search for witnesses from the root's columns, and at intervals from regions' means."""
        lifted = self.lifted
        incumbent = self.problem.incumbent
        if self._means is None:
            incumbent.search_from_best(worst_columns(lifted, region), _ROOT_SEARCHES, self.budget)
            self._means = []
        self._means.append(lifted.points(mean_of(lifted, region)))
        if len(self._means) == _SEARCH_EVERY or incumbent.is_beaten_by(self._means[-1]):
            incumbent.search_from_best(np.array(self._means), _SEARCHES, self.budget)
            self._means = []
            self.work = self.work + 100 * lifted.n_pairs

    def add(self, node: Node, region: Region, inherited: float, tries: int = 0) -> None:
        """Prove a solved region's bound, and close the region or queue it.

        A half whose LP stays above the cutoff cannot close, so its proof can wait for ADMM's next
        steps or for a split or two, while the `inherited` bound stands. Waiting pays where this
        tree has many small regions, as on River Swim with several policies.
        """
        depth = self.lifted.depth(region)
        cutoff = self.problem.cutoff
        can_wait = not tries and (depth % _PROVE_EVERY if self.simplex else depth)
        if not (can_wait and heuristics.active.deferred_proofs and region.estimate > cutoff):
            self._prove(node, region, inherited)
        bound = min(inherited, node.own_bound)
        if bound <= cutoff or tries >= _MAX_TRIES or depth >= _MAX_CUTS:
            self.closed = max(self.closed, bound)
        else:
            heapq.heappush(self.open, _Open((-bound, next(self._ties)), node, region, bound, tries))

    def visit(self, entry: _Open) -> None:
        """Split a region, unless solving it better looks like the quicker way to close it."""
        cuts = []
        if entry.tries >= 0 and self._should_branch(entry):
            cuts = candidate_cuts(self.lifted, entry.region)
        if cuts:
            halves = self._halves(entry.region, cuts)
            nodes = entry.node.split(self.lifted.cut_in_w(halves[0].cuts[-1]))
            for side, half in enumerate(halves):
                self.add(nodes[side], half, entry.bound)
        else:
            tries = entry.tries + 1
            self.add(entry.node, self.solved(entry.region, tries), entry.bound, tries)

    def solved(self, region: Region, tries: int = 0) -> Region:
        """The region with a better solution: by simplex at a first try if in use, or by ADMM."""
        solution = self.simplex.solve(region, self.budget) if self.simplex and not tries else None
        if solution:
            self.work += 300 + 0.01 * len(region.moments) ** 2 * self.lifted.n_pairs**2
            return solution
        return self._improved([region], _STEPS * min(max(tries + 1, 2), 10))[0]

    def _improved(self, regions: list[Region], steps: int) -> list[Region]:
        size = len(regions[0].moments)
        self.work += (steps + 10) * (30 + len(regions) * size**2 * (0.003 + size / 60_000))
        return admm.improved(self.lifted, regions, steps, self.budget)

    def _prove(self, node: Node, region: Region, inherited: float) -> None:
        """Give the node the bound that the region's multipliers prove, if under `inherited`."""
        problem = self.problem
        self.work = self.work + 800 + 0.4 * len(region.moments) ** 2
        leaf = lifted_leaf(
            lifted_dual(self.lifted, region, problem.occupancies),
            problem.occupancies,
            problem.max_occupancy,
            self.budget,
        )
        if leaf and leaf.bound < inherited:
            if problem.keep_certificate:
                self._kept += leaf.size - (node.leaf.size if node.leaf else 0)
            node.own_bound = leaf.bound
            node.leaf = leaf if problem.keep_certificate else None

    def _should_branch(self, entry: _Open) -> bool:
        """Whether the LP's value seems to stay above the cutoff, however well it is solved."""
        region = entry.region
        bound = entry.bound
        tries = entry.tries
        excess = region.estimate - self.problem.cutoff
        slack = max(bound - region.estimate, 0)
        if self.simplex:
            return excess > 0
        return 2 * tries * excess > slack

    def _halves(self, region: Region, cuts: list[FloatArray]) -> list[Region]:
        """Split by one of the cuts. ADMM tries them all at once, for little more than one."""
        if self.simplex:
            depth = self.lifted.depth(region)
            cut = cuts[0] if depth < _BORDER_DEPTH or depth % 2 == 0 else cuts[-1]
            return [self.solved(region.cut(side * cut)) for side in (1, -1)]
        halves = [region.cut(side * cut) for cut in cuts for side in (1, -1)]
        halves = self._improved(halves, _STEPS)
        aim = _AIM * self.problem.incumbent.value
        excess = np.array([half.estimate for half in halves]) - aim
        best = np.square(np.maximum(excess, 0)).reshape(-1, 2).sum(axis=1).argmin()
        return halves[2 * best : 2 * best + 2]

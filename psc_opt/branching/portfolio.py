"""Bound Z from above on a polytope, by a portfolio of two trees: the lifted LP's and the boxes'.

Each closes problems that the other cannot.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt.branching.box_tree import BoxSearch, can_box
from psc_opt.branching.driver import branch_and_bound, least_worked
from psc_opt.branching.lifted_root import by_lifted_root
from psc_opt.branching.lifted_tree import LiftedSearch, can_lift, can_split, is_too_late_to_lift
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.tree import Node
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.highs import in_solver_thread

_FAVOURITE_SHARE = 4
"""The tree that is predicted to finish first gets so many times the other's work."""
_HEAD_START = 20_000
"""The lifted tree has this much work first. It often closes before boxes are worth setting up."""
_LOOK_BACK = 3
"""A tree's rate of progress is measured since it had spent this many times less work."""

UpperTree = LiftedSearch | BoxSearch


class _Progress(NamedTuple):
    """A tree's bound after some work."""

    work: float
    bound: float


def by_branching(problem: BoundingProblem[Polytope], known: Node, budget: Budget) -> Node:
    """A tree whose bound is no higher than the `known` one, grown until it answers the problem."""
    targets = problem.targets
    k = len(problem.occupancies)
    if not can_lift(targets, k):
        return known
    if is_too_late_to_lift(targets, k, budget):
        return known
    if not can_split(targets, k):
        return by_lifted_root(problem, known, budget)
    lifted = LiftedSearch(problem, known, budget)
    if lifted.simplex:  # Its thousands of small LPs share one switch to the solver's thread.
        return in_solver_thread(lambda: _grown(lifted, problem, budget), budget) or known
    return _grown(lifted, problem, budget)


def _grown(lifted: LiftedSearch, problem: BoundingProblem[Polytope], budget: Budget) -> Node:
    """Run the portfolio, and return the tree with the lowest bound."""
    trees: list[UpperTree] = [lifted]
    if heuristics.active.boxes and can_box(problem.targets):
        trees.append(BoxSearch(problem, budget))
    scheduler = _Scheduler(trees, problem)

    def is_answered() -> bool:
        upper = min(tree.bound for tree in trees)
        report_bracket(problem.incumbent.value, upper)
        return problem.is_answered_by(upper)

    branch_and_bound(trees, is_answered, budget, scheduler.choose)
    best = min(trees, key=lambda tree: tree.bound)
    if best.bound < lifted.known:
        return replace(best.tree(), by=best.name)
    return lifted.tree()


class _Scheduler:
    """Shares the work between the trees, of which the first is the lifted LP's.

    Counting estimated work in place of turns, and favouring the tree that is predicted to finish
    first, both pay on any MDP small enough for both trees to run.
    """

    def __init__(self, trees: Sequence[UpperTree], problem: BoundingProblem[Polytope]) -> None:
        self._lifted = trees[0]
        self._problem = problem
        self._turns = dict.fromkeys(trees, 0)
        self._progress: dict[UpperTree, list[_Progress]] = {tree: [] for tree in trees}

    def choose(self, running: Sequence[UpperTree]) -> UpperTree:
        """The tree to advance next."""
        for tree in running:
            self._record(tree)
        if self._lifted in running and self._lifted.work <= _HEAD_START:
            return self._lifted
        if not heuristics.active.work_estimates:
            return self._next_in_turn(running)
        if not heuristics.active.forecast:
            return least_worked(running)
        favourite = min(running, key=self._predicted_work)

        def charged_work(tree: UpperTree) -> float:
            return tree.work / _FAVOURITE_SHARE if tree is favourite else tree.work

        return min(running, key=charged_work)

    def _next_in_turn(self, running: Sequence[UpperTree]) -> UpperTree:
        chosen = min(running, key=lambda tree: self._turns[tree])
        self._turns[chosen] += 1
        return chosen

    def _record(self, tree: UpperTree) -> None:
        """Note the tree's bound, if the tree has worked since the last note."""
        progress = self._progress[tree]
        if tree.work > (progress[-1].work if progress else 0):
            progress.append(_Progress(tree.work, tree.bound))

    def _predicted_work(self, tree: UpperTree) -> float:
        """The work in which the tree's bound would reach the cutoff, from its recent rate."""
        progress = self._progress[tree]
        if len(progress) < 2:
            return 0
        place = bisect(progress, tree.work / _LOOK_BACK, key=lambda past: past.work)
        earlier = progress[max(place - 1, 0)]
        rate = (earlier.bound - tree.bound) / (tree.work - earlier.work)
        if rate > 0:
            return tree.slowdown * (tree.bound - self._problem.cutoff) / rate
        return math.inf

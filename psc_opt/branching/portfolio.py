"""Z from above for a polytope, by a portfolio of two trees: the lifted LP's, and that of boxes.

Each closes problems that the other cannot.
"""

import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt.branching.box_tree import BoxSearch, can_box
from psc_opt.branching.driver import branch_and_bound, least_worked
from psc_opt.branching.lifted_tree import LiftedSearch, can_lift, is_too_late_to_lift
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.tree import Node
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.highs import in_solver_thread

_LEAD = 4
"""The favourite gets so many times the other's work."""
_LOOK_BACK = 3
"""A search's rate is that since it had spent this many times less."""

UpperTree = LiftedSearch | BoxSearch


def by_branching(problem: BoundingProblem[Polytope], known: Node, budget: Budget) -> Node:
    """A tree whose bound is no higher than the `known` one, grown until it answers the problem."""
    targets, k = problem.targets, len(problem.occupancies)
    if not can_lift(targets, k, problem.keep_certificate) or is_too_late_to_lift(
        targets, k, budget
    ):
        return known
    lifted = LiftedSearch(problem, known, budget)
    if lifted.simplex:  # thousands of small LPs
        return in_solver_thread(lambda: _grown(lifted, problem, budget), budget) or known
    return _grown(lifted, problem, budget)


def _grown(lifted: LiftedSearch, problem: BoundingProblem[Polytope], budget: Budget) -> Node:
    trees: list[UpperTree] = [lifted]
    if heuristics.active.boxes and can_box(problem.targets):
        trees.append(BoxSearch(problem, budget))
    courses: dict[UpperTree, list[tuple[float, float]]] = {tree: [] for tree in trees}
    turns = dict.fromkeys(trees, 0)

    def is_answered() -> bool:
        upper = min(tree.bound for tree in trees)
        report_bracket(problem.incumbent.value, upper)
        return problem.is_answered_by(upper)

    def choose(running: Sequence[UpperTree]) -> UpperTree:
        if not heuristics.active.work_estimates:
            turns[tree := min(running, key=turns.__getitem__)] += 1
            return tree
        if not heuristics.active.forecast or lifted.work < 20_000:
            return least_worked(running)
        for tree in running:
            if tree.bound < math.inf and (not courses[tree] or courses[tree][-1][0] < tree.work):
                courses[tree].append((tree.work, tree.bound))
        favourite = min(
            running, key=lambda tree: _predicted_work(tree, courses[tree], problem.cutoff)
        )
        return min(running, key=lambda tree: tree.work / (_LEAD if tree is favourite else 1))

    branch_and_bound(trees, is_answered, budget, choose)
    best = min(trees, key=lambda tree: tree.bound)
    return replace(best.tree(), by=best.name) if best.bound < lifted.known else lifted.tree()


def _predicted_work(tree: UpperTree, course: list[tuple[float, float]], cutoff: float) -> float:
    """The work that a tree still seems to need, from its work and bounds so far."""
    if len(course) < 2:
        return 0
    work, bound = course[max(bisect(course, (tree.work / _LOOK_BACK, math.inf)) - 1, 0)]
    rate = (bound - tree.bound) / (tree.work - work)
    return tree.tail * (tree.bound - cutoff) / rate if rate > 0 else math.inf

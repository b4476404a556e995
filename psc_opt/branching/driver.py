"""Branch and bound on two relaxations in turn, since each closes problems that the other cannot.

Effort is counted and not timed, in units of about a microsecond, so that a seed repeats. The search
that would close first, at its recent rate, gets most of it.
"""

import math
from bisect import bisect
from dataclasses import replace
from typing import Protocol

from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt.branching.box_tree import BoxSearch, can_box
from psc_opt.branching.lifted_tree import LiftedSearch, can_lift, is_too_late_to_lift
from psc_opt.branching.question import Question
from psc_opt.certificates.tree import Node
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.highs import apart

_HEAD_START = 20_000
"""The lifted LP often closes at its root, before the boxes are worth setting up."""
_LEAD = 4
"""The favourite gets so many times the other's effort."""
_LOOK_BACK = 3
"""A search's rate is that since it had spent this many times less."""


class Search(Protocol):
    name: str
    effort: float
    tail: float
    """About how many times longer it takes to close than its rate suggests."""

    @property
    def bound(self) -> float: ...

    def is_over(self) -> bool: ...

    def advance(self) -> None: ...

    def tree(self) -> Node: ...


def branch_and_bound(question: Question[Polytope], known: Node, budget: Budget) -> Node:
    """A tree whose bound is no higher than the `known` one, grown until it answers the question."""
    targets, k = question.targets, len(question.occupancies)
    if not can_lift(targets, k, question.keep_reasons) or is_too_late_to_lift(targets, k, budget):
        return known
    lifted = LiftedSearch(question, known, budget)
    if lifted.simplex:  # thousands of small LPs
        return apart(lambda: _raced(lifted, question, budget), budget) or known
    return _raced(lifted, question, budget)


def _raced(lifted: LiftedSearch, question: Question[Polytope], budget: Budget) -> Node:
    courses: dict[Search, list[tuple[float, float]]] = {lifted: []}
    waiting = can_box(question.targets)
    while not (budget.spent or question.is_answered_by(min(each.bound for each in courses))):
        if waiting and (lifted.effort > _HEAD_START or lifted.is_over()):
            courses[BoxSearch(question, budget)], waiting = [], False
        if not (running := [search for search in courses if not search.is_over()]):
            break
        favourite = min(running, key=lambda each: _outlook(each, courses[each], question.target))
        search = min(running, key=lambda each: each.effort / (_LEAD if each is favourite else 1))
        search.advance()
        courses[search].append((search.effort, search.bound))
        report_bracket(question.incumbent.value, min(each.bound for each in courses))
    best = min(courses, key=lambda search: search.bound)
    return replace(best.tree(), by=best.name) if best.bound < lifted.known else lifted.tree()


def _outlook(search: Search, course: list[tuple[float, float]], target: float) -> float:
    """The effort that a search still seems to need, from its efforts and bounds so far."""
    if len(course) < 2:
        return 0
    effort, bound = course[max(bisect(course, (search.effort / _LOOK_BACK, math.inf)) - 1, 0)]
    rate = (bound - search.bound) / (search.effort - effort)
    return search.tail * (search.bound - target) / rate if rate > 0 else math.inf

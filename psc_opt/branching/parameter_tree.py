"""Bound Z from above on a softmax class, by branch and bound on boxes of its parameters theta.

A box's policies lie in a polytope that shrinks to a point with it, and coverability bounds that.
"""

import heapq
from dataclasses import dataclass, field

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.branching.driver import branch_and_bound
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.tree import Leaf, LeafKind, Node
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.policy_weights import coverability_weights
from psc_opt.mdp.occupancy import per_state, positive_occupancy
from psc_opt.sets.softmax import SoftmaxClass

_NARROWEST = 1e-7
"""A box in which no logit varies by more is at the limit of the arithmetic."""


@dataclass(frozen=True, order=True)
class _Box:
    """A box of theta. Its priority is minus its bound, so the highest bound sorts first."""

    priority: float
    low: FloatArray = field(compare=False)
    high: FloatArray = field(compare=False)


class ParameterSearch:
    """Boxes of theta that together hold a softmax class, each under a proven bound."""

    def __init__(self, problem: BoundingProblem[SoftmaxClass], budget: Budget) -> None:
        self._problem = problem
        self._budget = budget
        self.work = 0
        targets = problem.targets
        cmp = problem.targets.cmp
        means = per_state(cmp, targets.features.T) / np.bincount(cmp.pair_state)
        self._effects = np.abs(targets.features.T - means[:, cmp.pair_state]).max(axis=1)
        """The most that a unit of each parameter moves a logit from its state's mean."""
        self._open = [self._bounded(targets.low, targets.high, np.inf)]

    @property
    def bound(self) -> float:
        """The highest bound of any box."""
        return -self._open[0].priority

    def is_over(self) -> bool:
        """Whether the highest box is too narrow to split."""
        return bool(self._widths(self._open[0]).max() < _NARROWEST)

    def advance(self) -> None:
        """Try the midpoint of the highest box as a witness, and halve the box's widest side."""
        targets = self._problem.targets
        incumbent = self._problem.incumbent
        box = heapq.heappop(self._open)
        midpoint = (box.low + box.high) / 2
        [point] = positive_occupancy(targets.cmp, targets.policies_at(midpoint[None]))
        if incumbent.is_beaten_by(point):
            targets.add(midpoint[None])
            incumbent.offer(point)
        across = np.arange(len(midpoint)) == self._widths(box).argmax()
        lower_half = box.low, np.where(across, midpoint, box.high)
        upper_half = np.where(across, midpoint, box.low), box.high
        for low, high in lower_half, upper_half:
            heapq.heappush(self._open, self._bounded(low, high, -box.priority))
        self.work += 1

    def _widths(self, box: _Box) -> FloatArray:
        return (box.high - box.low) * self._effects

    def _bounded(self, low: FloatArray, high: FloatArray, inherited: float) -> _Box:
        """The box with the coverability bound of a polytope that contains its policies."""
        omega = self._problem.targets.containing(low, high)
        d = self._problem.occupancies
        budget = self._budget
        max_occupancy = bound_max_occupancy(omega, budget).above
        weights = coverability_weights(omega, d, max_occupancy, budget)
        leaf = coverability_leaf(omega, d, max_occupancy, budget, weights)
        return _Box(-min(leaf.bound, inherited), low, high)


def by_parameter_boxes(problem: BoundingProblem[SoftmaxClass], _: Node, budget: Budget) -> Node:
    """Bound Z on a softmax class. The checker has no rule for the leaf that is returned."""
    search = ParameterSearch(problem, budget)
    branch_and_bound([search], lambda: problem.is_answered_by(search.bound), budget)
    return Node.of(Leaf(LeafKind.UNWRITTEN, search.bound, np.empty(0), np.empty(0)))

"""Z from above for a softmax class: branch and bound on boxes of theta.

A box's policies lie in a polytope that shrinks to a point with it, and coverability bounds that.
"""

import heapq
from dataclasses import dataclass, field

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.branching.question import Question
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.max_occupancy import bound_peaks
from psc_opt.certificates.tree import Leaf, Node, Rule
from psc_opt.mdp.occupancy import floored_occupancy, per_state
from psc_opt.sets.softmax import FeatureClass

_NARROWEST = 1e-7
"""A box in which no logit varies by more is at the limit of the arithmetic."""


@dataclass(frozen=True, order=True)
class _Box:
    """The one with the highest bound sorts first."""

    priority: float
    low: FloatArray = field(compare=False)
    high: FloatArray = field(compare=False)


def by_boxes(question: Question[FeatureClass], _: Node, budget: Budget) -> Node:
    targets, incumbent, cmp = question.targets, question.incumbent, question.targets.cmp
    means = per_state(cmp, targets.features.T) / np.bincount(cmp.pair_state)
    effects = np.abs(targets.features.T - means[:, cmp.pair_state]).max(axis=1)

    def bounded(low: FloatArray, high: FloatArray, inherited: float) -> _Box:
        omega = targets.containing(low, high)
        peaks = bound_peaks(omega, budget).above
        leaf = coverability_leaf(omega, question.occupancies, peaks, budget)
        return _Box(-min(leaf.bound, inherited), low, high)

    boxes = [bounded(targets.low, targets.high, np.inf)]
    while not (question.is_answered_by(-boxes[0].priority) or budget.spent):
        box = boxes[0]
        middle, widths = (box.low + box.high) / 2, (box.high - box.low) * effects
        if widths.max() < _NARROWEST:
            break
        [point] = floored_occupancy(cmp, targets.policies_at(middle[None]))
        if incumbent.is_beaten_by(point):
            targets.add(middle[None])
            incumbent.offer(point)
        across = np.arange(len(middle)) == widths.argmax()
        heapq.heapreplace(
            boxes, bounded(box.low, np.where(across, middle, box.high), -box.priority)
        )
        heapq.heappush(boxes, bounded(np.where(across, middle, box.low), box.high, -box.priority))
    return Node.of(Leaf(Rule.UNWRITTEN, -boxes[0].priority, np.empty(0), np.empty(0)))

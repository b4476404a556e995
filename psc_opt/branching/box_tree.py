"""Bound Z from above by branch and bound on boxes of occupancies.

A box's LP is far weaker than the lifted LP, and a hundred times cheaper. That pays where the worst
targets spread over few pairs at a time, as on small grids and chains with several policies. On
random MDPs with one policy it only costs time.
"""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_BOXED_PAIRS, MAX_PROOF_NODES
from psc_opt._util.tolerances import LOCAL_SEARCH_GAIN
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.branching.problem import BoundingProblem
from psc_opt.certificates.boxes import Boxes, BoxRules
from psc_opt.certificates.tree import BoxTree, Leaf, LeafKind, Node
from psc_opt.checker.reading import MAX_PRODUCTS
from psc_opt.relaxations.dual_simplex import Programs, solve_all
from psc_opt.relaxations.secant import Secant
from psc_opt.sets.polytope import Polytope

_AT_ONCE = 200
"""Boxes that are split together. Their halves' arrays still fit the processor's cache."""
_SPLIT_SHARE = 0.25
"""One round splits at least this share of the open boxes, the highest first."""
_MAX_OPEN_ENTRIES = 2 * 10**7
"""Open boxes times pairs. Each entry takes up to 50 bytes."""
_PULL = 0.35
"""A pair is split this share of the way from its midpoint to the LP's point."""
_WIDTH = 0.02
"""Beside its secant's error at that point, so much of its squared width counts for a pair."""
_NO_ERROR = 1e-9
"""A box whose secants err by less than this share is at the limit of the arithmetic."""


def can_box(targets: Polytope) -> bool:
    """Whether the targets have few enough pairs for boxes, with none fixed at its minimum.

    A pair that is fixed at its minimum probability has an equation, which a box's rows lack.
    """
    restriction = targets.restriction
    size = len(targets.equations.pairs) + targets.equations.count_rules()
    small = max(size, targets.cmp.n_states) <= MAX_BOXED_PAIRS
    return small and not (restriction.support & ~restriction.free).any()


@dataclass(frozen=True)
class _Open:
    """Solved boxes, one a row, with where each would be split."""

    number: IntArray
    bound: FloatArray
    lower: FloatArray
    upper: FloatArray
    basis: IntArray
    pair: IntArray
    place: FloatArray

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> _Open:
        return _Open(*(getattr(self, part.name)[rows] for part in fields(self)))

    @staticmethod
    def joined(parts: list[_Open]) -> _Open:
        """The rows of all parts, in order."""
        return _Open(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(_Open)))


class BoxSearch:
    """A `Tree` of boxes that together hold every target above the cutoff."""

    name = "boxes"
    slowdown = 1.0
    """The work still needed, over what the bound's recent rate of fall suggests."""

    def __init__(self, problem: BoundingProblem[Polytope], budget: Budget) -> None:
        self._problem = problem
        self._budget = budget
        self._pairs = problem.targets.equations.pairs
        self.work = 0.0
        self.count = 0
        """The boxes solved so far."""
        self._closed = 0.0
        """The highest bound of a closed box."""
        self._certificate: list[tuple[FloatArray, FloatArray]] = []
        self._splits: list[tuple[IntArray, IntArray, IntArray, FloatArray]] = []

    def _solve_root(self) -> None:
        """Set up the LP, which waits for the first turn since many searches never get one."""
        problem = self._problem
        self._rules = rules = BoxRules(problem.targets, problem.occupancies)
        max_occupancy = problem.max_occupancy[self._pairs]
        unit = problem.incumbent.value
        self._lp = Secant(
            rules.rows, rules.rhs, rules.equations, rules.inverses, max_occupancy, unit
        )
        products = (len(rules.rows) + len(rules.inverses)) * problem.targets.cmp.n_pairs
        checkable = min(MAX_PROOF_NODES, MAX_PRODUCTS // (2 * products))
        self._max_boxes = checkable if problem.keep_certificate else np.inf
        self._open = self._solved(
            Boxes(0 * max_occupancy[None], max_occupancy[None]), self._lp.basis[None]
        )

    @property
    def bound(self) -> float:
        """The highest bound of any box, or infinity before the root is solved."""
        if not self.count:
            return np.inf
        return max(self._closed, float(self._open.bound.max(initial=0)))

    def is_over(self) -> bool:
        """Whether the problem is answered, no open box matters, or a size cap is reached."""
        if not self.count:
            return False
        full = self.count > self._max_boxes or self._open.lower.size > _MAX_OPEN_ENTRIES
        return full or self.bound <= self._closed or self._problem.is_answered_by(self.bound)

    def advance(self) -> None:
        """Solve the root at the first call, and later halve a batch of the highest boxes."""
        if not self.count:
            self._solve_root()
            return
        order = np.argsort(-self._open.bound, kind="stable")
        most = max(_AT_ONCE, int(_SPLIT_SHARE * len(order)))
        parts = []
        for first in range(0, min(most, len(order)), _AT_ONCE):
            parts.append(self._halved(self._open[order[first : first + _AT_ONCE]]))
            if self._budget.spent or self.count > self._max_boxes:
                break
        self._open = _Open.joined([self._open[order[len(parts) * _AT_ONCE :]], *parts])

    def tree(self) -> Node:
        """A node with the bound and, if a certificate is kept, with every box's multipliers."""
        if not self._problem.keep_certificate:
            return Node(self.bound)
        weights, values = map(np.vstack, zip(*self._certificate, strict=True))
        halves, pairs = np.zeros((2, self.count), dtype=int)
        places = np.zeros(self.count)
        for numbers, firsts, pair, place in self._splits:
            halves[numbers] = firsts
            pairs[numbers] = self._pairs[pair]
            places[numbers] = place
        boxes = BoxTree(halves, pairs, places, weights, values)
        return Node.of(Leaf(LeafKind.BOXES, self.bound, weights[0], np.empty(0), boxes=boxes))

    def _halved(self, boxes: _Open) -> _Open:
        """Split each box at its chosen pair, and return the halves that stay open."""
        each = 2 * np.arange(len(boxes.pair))
        if self._problem.keep_certificate:
            self._splits.append((boxes.number, self.count + each, boxes.pair, boxes.place))
        lower = boxes.lower.repeat(2, axis=0)
        upper = boxes.upper.repeat(2, axis=0)
        upper[each, boxes.pair] = lower[each + 1, boxes.pair] = boxes.place
        return self._solved(Boxes(lower, upper), boxes.basis.repeat(2, axis=0))

    def _solved(self, boxes: Boxes, bases: IntArray) -> _Open:
        """Bound new boxes from these bases. Returns those that stay open, with where to split."""
        rules = self._rules
        lp = self._lp
        cutoff = self._problem.cutoff
        boxes = rules.narrowed(boxes)
        empty = (boxes.lower > boxes.upper).any(axis=1)
        boxes = Boxes(np.minimum(boxes.lower, boxes.upper), boxes.upper)
        programs = Programs(lp.costs, lp.shared, *lp.filled(boxes.lower, boxes.upper))
        lp_cutoff = cutoff / lp.unit * (1 - 1e-6)
        try:
            found = solve_all(programs, bases, lp_cutoff)
        except np.linalg.LinAlgError:
            found = solve_all(programs, np.tile(lp.basis, (len(bases), 1)), lp_cutoff)
        weights, values = map(np.nan_to_num, lp.multipliers(found.multipliers))
        values[:, rules.equations :] = np.minimum(values[:, rules.equations :], 0)
        bounds, left = rules.bounded(boxes, weights, values, cutoff)
        if self._problem.keep_certificate:
            self._certificate.append((weights, values))
        numbers = self.count + np.arange(len(bases))
        self.count = self.count + len(bases)
        height = bases.shape[1]
        width = len(lp.costs)
        self.work += 1500 + (found.pivots + len(bases)) * (0.06 * width + 0.006 * height**2)

        (rows,) = np.nonzero((bounds > cutoff) & ~empty)
        lower = left.lower[rows]
        upper = left.upper[rows]
        w = np.clip(np.nan_to_num(lp.points(found.points[rows])), lower, upper)
        self._seek_witness(w)
        costs = weights[rows] @ rules.inverses
        errors = costs * ((w - lower) * (upper - w) + _WIDTH * (upper - lower) ** 2)
        each = np.arange(len(rows))
        pair = errors.argmax(axis=1)
        place = (_PULL * w + (1 - _PULL) * (lower + upper) / 2)[each, pair]
        stuck = ~(errors[each, pair] > _NO_ERROR * cutoff)
        self._closed = max(self._closed, cutoff, float(bounds[rows][stuck].max(initial=0)))
        halves = _Open(numbers[rows], bounds[rows], lower, upper, found.bases[rows], pair, place)
        return halves[~stuck]

    def _seek_witness(self, w: FloatArray) -> None:
        """Search for a witness from the worst of the LPs' points, if it beats the incumbent."""
        problem = self._problem
        values = (w**2 @ self._rules.inverses.T).min(axis=1)
        if values.max(initial=0) > problem.incumbent.value * (1 + LOCAL_SEARCH_GAIN):
            point = np.zeros((1, problem.targets.cmp.n_pairs))
            point[0, self._pairs] = w[values.argmax()]
            problem.incumbent.search_from_best(point, 1, self._budget)

"""Check a tree of boxes l <= w <= u, in which no target is further than z_upper from the policies.

The targets satisfy some rows, a.w = b or a.w >= b. On a box w^2 <= (l + u) w - l u, so for weights
lambda, q = sum_k lambda_k / d_k, and multipliers y that are at most 0 on the inequalities,

    min_k D2(w||d_k) <= y.b - sum q l u + rho.w,    where rho = q (l + u) - A'y.          (secant)
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_down, rounded_up, sums
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet

Box = tuple[Exact, Exact]
"""The lower and the upper ends, over the targets' support."""

_SMALLEST = exact(2) ** -1200
"""No end of a box is nearer to 0, or its digits could double with each split."""


class Rows:
    """A and b over the support: each state's flow equation, sum w = 1, and then the cuts."""

    def __init__(self, targets: PolicySet, cuts: Exact) -> None:
        process = targets.process
        inflow = (1 - process.gamma) * process.start  # Added to both sides, it cancels most terms.
        flows = np.array(
            [process.bellman_residual(exact(unit)) for unit in np.eye(process.n_states)]
        )
        flows = (flows + inflow[:, None])[:, targets.support]
        matrix = np.vstack([flows, exact(np.ones(flows.shape[1])), cuts])
        self.rhs = np.concatenate([inflow, exact([1] + [0] * len(cuts))])
        self.equations = process.n_states + 1
        self._row, self._pair = np.nonzero(matrix)
        self._entries = matrix[self._row, self._pair]
        self._positive = self._entries > 0
        self._in_equation = self._row < self.equations

    def combined(self, multipliers: Exact, size: int) -> Exact:
        """A'y, for `size` pairs."""
        return sums(multipliers[self._row] * self._entries, self._pair, size)

    def narrowed(self, box: Box) -> Box:
        """The box, less the parts that violate a row whatever the other pairs do.

        No term can fall short of its largest value by more than its row's largest value exceeds b.
        In an equation the same holds for the least values.
        """
        lower, upper = box
        pair, row, equal = self._pair, self._row, self._in_equation
        best = np.where(self._positive, upper[pair], lower[pair])
        worst = np.where(self._positive, lower[pair], upper[pair])
        over = sums(self._entries * best, row, len(self.rhs)) - self.rhs
        under = sums(self._entries * worst, row, len(self.rhs)) - self.rhs
        box = _within(box, pair, best - over[row] / self._entries, is_lower=self._positive)
        ends = worst - under[row] / self._entries
        return _within(box, pair[equal], ends[equal], is_lower=~self._positive[equal])


def check_boxes(
    targets: PolicySet, max_occupancy: Exact, cuts: Exact, inverses: Exact, proof: Arrays
) -> None:
    """Require that no target within these cuts is further than z_upper from all the policies.

    `inverses` has a row of at least 1 / d_k for each policy. Like `cuts`, it is over the support.
    """
    halves = proof["box_halves"]
    require(len(halves) > 0, "there are no boxes")
    rows = Rows(targets, cuts)
    claim = exact(proof["z_upper"])
    require(proof["box_values"].shape[1] == len(rows.rhs), "a box needs a multiplier for each row")
    require(proof["box_values"][:, rows.equations :] <= 0, "a box's multiplier has the wrong sign")
    index_in_support = np.cumsum(targets.support) - 1
    seen = np.zeros(len(halves), dtype=bool)
    tops = max_occupancy[targets.support]
    waiting = [(0, (0 * tops, tops))]
    while waiting:
        node, box = waiting.pop()
        require(node < len(halves) and not seen[node], "the boxes do not form a tree")
        seen[node] = True
        if _is_empty(box):
            continue
        box = rows.narrowed(box)
        if _is_empty(box):
            continue
        q = normalised(proof["box_weights"][node], "a box's weights") @ inverses
        left = _part_above(claim, box, q, rows, exact(proof["box_values"][node]))
        if left is None:
            continue
        require(halves[node] > 0, f"the bound of box {node} is above z_upper")
        require(targets.support[proof["box_pairs"][node]], "a box is split outside the support")
        pair = index_in_support[proof["box_pairs"][[node]]]
        place = exact(proof["box_places"][[node]])
        lower_half = int(halves[node])
        waiting.append((lower_half, _within(left, pair, place, is_lower=np.array([False]))))
        waiting.append((lower_half + 1, _within(left, pair, place, is_lower=np.array([True]))))


def _part_above(claim: Exact, box: Box, q: Exact, rows: Rows, multipliers: Exact) -> Box | None:
    """The part of a box in which (secant) may pass the claim, if there is any."""
    lower, upper = box
    slopes = q * (lower + upper) - rows.combined(multipliers, len(q))
    best = np.where(slopes > 0, upper, lower)
    excess = multipliers @ rows.rhs + np.sum(slopes * best - q * lower * upper) - claim
    if excess <= 0:
        return None
    (pairs,) = np.nonzero(slopes)
    return _within(box, pairs, best[pairs] - excess / slopes[pairs], is_lower=slopes[pairs] > 0)


def _within(box: Box, pairs: Any, ends: Exact, is_lower: Any) -> Box:
    """The box with a further end, lower or upper, on each of these pairs, rounded outward."""
    lower, upper = box[0].copy(), box[1].copy()
    rising = np.logical_and(is_lower, ends > np.maximum(lower[pairs], _SMALLEST))
    falling = np.logical_not(is_lower) & (ends < upper[pairs])
    np.maximum.at(lower, pairs[rising], rounded_down(ends[rising]))
    tops = rounded_up(ends[falling])
    np.minimum.at(upper, pairs[falling], np.where(tops > 0, np.maximum(tops, _SMALLEST), tops))
    return lower, upper


def _is_empty(box: Box) -> bool:
    return bool(np.any(box[0] > box[1]))

"""A tree of boxes l <= w <= u that holds every target further than the claim from all policies.

The targets keep some rows, a.w = b or a.w >= b. On a box w^2 <= (l + u) w - l u, so for weights
lambda, q = sum_k lambda_k / d_k, and multipliers y that are at most 0 on the inequalities,

    min_k D2(w||d_k) <= y.b - sum q l u + rho.w,    where rho = q (l + u) - A'y.          (secant)
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_down, rounded_up, sums
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet

Box = tuple[Exact, Exact]

_SMALLEST = exact(2) ** -1200
"""No end of a box is nearer to 0, or its digits could double with each split."""


class Rows:
    """Over the support: (flow) for each state, that w sums to 1, and then the cuts."""

    def __init__(self, targets: PolicySet, cuts: Exact) -> None:
        process = targets.process
        inflow = (1 - process.gamma) * process.start  # Added to both sides, it cancels most terms.
        flows = np.array([process.drift(exact(unit)) for unit in np.eye(process.n_states)])
        flows = (flows + inflow[:, None])[:, targets.support]
        matrix = np.vstack([flows, exact(np.ones(flows.shape[1])), cuts])
        self.rhs = np.concatenate([inflow, exact([1] + [0] * len(cuts))])
        self.equations = process.n_states + 1
        self._row, self._pair = np.nonzero(matrix)
        self._entries = matrix[self._row, self._pair]
        self._positive, self._equal = self._entries > 0, self._row < self.equations

    def combined(self, multipliers: Exact, size: int) -> Exact:
        return sums(multipliers[self._row] * self._entries, self._pair, size)

    def narrowed(self, box: Box) -> Box:
        """No term can fall short of its most by more than its row's most exceeds b. In an equation
        the same holds for the least."""
        (lower, upper), pair, count = box, self._pair, len(self.rhs)
        best = np.where(self._positive, upper[pair], lower[pair])
        worst = np.where(self._positive, lower[pair], upper[pair])
        over = sums(self._entries * best, self._row, count) - self.rhs
        under = sums(self._entries * worst, self._row, count) - self.rhs
        box = _within(box, pair, best - over[self._row] / self._entries, self._positive)
        ends = (worst - under[self._row] / self._entries)[self._equal]
        return _within(box, pair[self._equal], ends, ~self._positive[self._equal])


def check_boxes(
    targets: PolicySet, max_occupancy: Exact, cuts: Exact, inverses: Exact, proof: Arrays
) -> None:
    """That no target within these cuts is further than z_upper from all the policies."""
    require(len(proof["box_halves"]) > 0, "there are no boxes")
    rows, claim, halves = Rows(targets, cuts), exact(proof["z_upper"]), proof["box_halves"]
    require(proof["box_values"].shape[1] == len(rows.rhs), "a box needs a multiplier for each row")
    require(proof["box_values"][:, rows.equations :] <= 0, "a box's multiplier has the wrong sign")
    places, seen = np.cumsum(targets.support) - 1, np.zeros(len(halves), dtype=bool)
    waiting = [(0, (0 * max_occupancy[targets.support], max_occupancy[targets.support]))]
    while waiting:
        node, box = waiting.pop()
        require(node < len(halves) and not seen[node], "the boxes do not form a tree")
        seen[node] = True
        if _is_empty(box) or _is_empty(box := rows.narrowed(box)):
            continue
        q = normalised(proof["box_weights"][node], "a box's weights") @ inverses
        if not (left := _above(claim, box, q, rows, exact(proof["box_values"][node]))):
            continue
        require(halves[node] > 0, f"the bound of box {node} is above z_upper")
        require(targets.support[proof["box_pairs"][node]], "a box is split outside the support")
        pair, place = places[proof["box_pairs"][[node]]], exact(proof["box_places"][[node]])
        for side in (0, 1):
            waiting.append((int(halves[node]) + side, _within(left, pair, place, np.array([side]))))


def _above(claim: Exact, box: Box, q: Exact, rows: Rows, multipliers: Exact) -> Box | None:
    """The part of a box in which (secant) may pass the claim, if there is any."""
    lower, upper = box
    slopes = q * (lower + upper) - rows.combined(multipliers, len(q))
    best = np.where(slopes > 0, upper, lower)
    excess = multipliers @ rows.rhs + np.sum(slopes * best - q * lower * upper) - claim
    if excess <= 0:
        return None
    (pairs,) = np.nonzero(slopes)
    return _within(box, pairs, best[pairs] - excess / slopes[pairs], slopes[pairs] > 0)


def _within(box: Box, pairs: Any, ends: Exact, is_lower: Any) -> Box:
    """The box with these further ends, rounded outward."""
    lower, upper = box[0].copy(), box[1].copy()
    rising = np.logical_and(is_lower, ends > np.maximum(lower[pairs], _SMALLEST))
    falling = np.logical_not(is_lower) & (ends < upper[pairs])
    np.maximum.at(lower, pairs[rising], rounded_down(ends[rising]))
    tops = rounded_up(ends[falling])
    np.minimum.at(upper, pairs[falling], np.where(tops > 0, np.maximum(tops, _SMALLEST), tops))
    return lower, upper


def _is_empty(box: Box) -> bool:
    return bool(np.any(box[0] > box[1]))

"""Value iteration for the hitting problems of some nearby goals, outward from them.

A sweep takes the states in order of their distance from the goals, and uses each new value at once.
It then carries the values along every shortest path, where a plain sweep carries them one step.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order, shortest_path

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.duplicate_actions import distinct_pairs
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.mdp.value_iteration import MAX_SWEEPS

Slack = Callable[[FloatArray, FloatArray], FloatArray]
"""From a column of values for each goal, and their means over the start."""

_MAX_RINGS = 400
_LEAST_RING = 40
"""The states at one distance form a ring. Thin ones are joined, as each costs a call."""
_FEW_RINGS = 10
_PLAIN_BLOCK = 32
_INNER = 0.08
_INNER_SWEEPS = 4
_EARLY = 16
"""Paths between the goals do not lead inward, so the nearest states get more early sweeps."""
_SINGLE = 5e-7
"""The share of a value that single precision cannot settle."""


class GaussSeidel:
    def __init__(self, cmp: CMP, gamma: float) -> None:
        pairs, size = distinct_pairs(cmp), cmp.n_states
        owners, moves = cmp.pair_state[pairs], cmp.transitions[pairs].tocoo()
        ranks = np.arange(pairs.size) - np.searchsorted(owners, owners)
        loop = moves.col == owners[moves.row]
        staying = np.bincount(moves.row[loop], moves.data[loop], minlength=pairs.size)
        rows = moves.row[~loop]
        weights = gamma * moves.data[~loop] / (1 - gamma * staying[rows])
        places = ranks[rows] * size + owners[rows], moves.col[~loop]
        self._moves = sparse.csr_array((weights, places), ((ranks.max() + 1) * size, size))
        """For each j in turn, gamma P of every state's j-th action, less its self-loop."""
        self._start = cmp.start
        self._actions, self._back = np.bincount(owners), successors(cmp).T.tocsr()
        self._either_way = self._back + self._back.T

    def blocks(self, states: IntArray, size: int) -> Iterator[IntArray]:
        """These states, in sorted blocks of neighbours."""
        left = np.isin(np.arange(len(self._actions)), states)
        ends = [self.steps_to(states[[end]]) for end in (0, -1)]
        if (
            not heuristics.active.neighbour_blocks
            or any(map(self.is_deep, ends))
            or max(map(_depth, ends)) < _FEW_RINGS
        ):
            size = min(size, _PLAIN_BLOCK)  # Being near gains nothing here.
            yield from np.split(states, range(size, len(states), size))
            return
        while left.any():
            block = self._around(int(left.argmax()), left, size)
            apart = shortest_path(self._either_way[block][:, block], unweighted=True)
            middle = block[np.minimum(apart, size).sum(axis=1).argmin()]
            left[block := self._around(int(middle), left, size)] = False
            yield block

    def steps_to(self, goals: IntArray) -> FloatArray:
        """From each state, the fewest to the nearest goal."""
        return distances(self._back, 1.0 * np.bincount(goals, minlength=len(self._actions)))

    def is_deep(self, steps: FloatArray) -> bool:
        """Whether so many rings are joined that a sweep does not carry the values far."""
        return _depth(steps) > min(_MAX_RINGS, len(steps) / _LEAST_RING * 2)

    def solve(
        self, goals: IntArray, steps: FloatArray, h: FloatArray, slack: Slack, budget: Budget
    ) -> tuple[FloatArray, bool]:
        """From a row h for each goal, and whether at last no sweep rose by more than the slack."""
        order = np.argsort(steps, kind="stable")[: np.count_nonzero(steps < np.inf)]
        edges = np.flatnonzero(np.diff(steps[order], prepend=-1))
        least = (
            len(order)
            if self.is_deep(steps) or not heuristics.active.gauss_seidel
            else max(_LEAST_RING, len(order) // _MAX_RINGS)
        )
        edges = np.append(edges[np.unique(edges // least, return_index=True)[1]], len(order))
        columns = self._moves[:, order]
        rings = [
            (slice(*ends), self._rows(columns, order[slice(*ends)])) for ends in pairwise(edges)
        ]
        inner = (
            int(np.searchsorted(edges, _INNER * len(order)))
            if len(rings) > _FEW_RINGS and heuristics.active.inner_sweeps
            else 0
        )
        start, values = self._start[order], h[:, order].T

        def exact(values: FloatArray) -> FloatArray:
            return slack(values, start @ values)

        def rough(values: FloatArray) -> FloatArray:
            return slack(values, start @ values) + _SINGLE * values

        settled = True
        if (
            heuristics.active.single_precision and not values[len(goals) :].any()
        ):  # Single precision does most of the work, twice as fast.
            single = [(ring, moves.astype(np.float32)) for ring, moves in rings]
            values = np.ascontiguousarray(values, dtype=np.float32)
            settled = _sweep(single, inner, values, rough, budget)
        values = np.ascontiguousarray(values, dtype=float)
        settled = settled and _sweep(rings, 0, values, exact, budget)
        found = np.zeros(h.shape[::-1])
        found[order] = values
        return found.T, settled

    def _around(self, state: int, left: BoolArray, size: int) -> IntArray:
        near = breadth_first_order(self._either_way, state, return_predecessors=False)
        return np.sort(near[left[near]][:size])

    def _rows(self, moves: sparse.csr_array, states: IntArray) -> sparse.csr_array:
        ranks = np.arange(self._actions[states].max())
        return moves[(ranks[:, None] * len(self._actions) + states).ravel()]


def _depth(steps: FloatArray) -> float:
    return float(steps.max(where=steps < np.inf, initial=0))


def _sweep(
    rings: list[tuple[slice, sparse.csr_array]],
    inner: int,
    values: FloatArray,
    slack: Callable[[FloatArray], FloatArray],
    budget: Budget,
) -> bool:
    """In place, until no value rises by more than its slack. Returns whether that happened."""
    goals = np.arange(values.shape[1])
    for sweep in range(MAX_SWEEPS):
        most = values + slack(values) if sweep % 4 == 1 else None
        for ring, moves in rings[:inner] * (_INNER_SWEEPS if sweep < _EARLY else 0) + rings:
            returns = (moves @ values).reshape(-1, ring.stop - ring.start, len(goals))
            np.maximum.reduce(returns, out=values[ring])
            if not ring.start:
                values[goals, goals] = 1  # They come first, in their order.
        if most is not None and np.all(values <= most):
            return True
        if budget.spent:
            break
    return False

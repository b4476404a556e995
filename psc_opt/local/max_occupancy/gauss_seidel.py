"""Gauss-Seidel value iteration for the hitting problems of nearby goal states.

A level is the set of states at one distance from the goals. A sweep takes the levels in order and
uses each new value at once. It then carries the values along every shortest path, where a plain
sweep carries them one step.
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
"""From values, shape (S, goals), and their means over the start, to the rise that is tolerated."""

_MAX_LEVELS = 400
"""Levels are joined until there are at most about so many, since each costs a call."""
_LEAST_LEVEL = 40
"""Levels with fewer states than this are joined too."""
_FEW_LEVELS = 10
"""With fewer levels than this, neither neighbouring goals nor inner sweeps gain anything."""
_PLAIN_BLOCK = 32
"""The size of a block of goals that are not neighbours."""
_INNER = 0.08
"""The inner levels hold this share of the states."""
_INNER_SWEEPS = 4
_EARLY = 16
"""Before each of so many first sweeps, the inner levels get `_INNER_SWEEPS` of their own."""
_SINGLE = 5e-7
"""The share of a value that single precision cannot resolve."""


class GaussSeidel:
    """Solves h = gamma max_a P h away from a goal, with h = 1 at the goal, for many goals at once.

    The ordered sweeps pay on grids of thousands of states, where shortest paths are long.
    """

    def __init__(self, cmp: CMP, gamma: float) -> None:
        pairs = distinct_pairs(cmp)
        size = cmp.n_states
        owners = cmp.pair_state[pairs]
        moves = cmp.transitions[pairs].tocoo()
        ranks = np.arange(pairs.size) - np.searchsorted(owners, owners)
        loop = moves.col == owners[moves.row]
        staying = np.bincount(moves.row[loop], moves.data[loop], minlength=pairs.size)
        rows = moves.row[~loop]
        weights = gamma * moves.data[~loop] / (1 - gamma * staying[rows])
        places = ranks[rows] * size + owners[rows], moves.col[~loop]
        self._moves = sparse.csr_array((weights, places), ((ranks.max() + 1) * size, size))
        """For each j in turn, gamma P of every state's j-th action, less its self-loop."""
        self._start = cmp.start
        self._actions = np.bincount(owners)
        self._back = successors(cmp).T.tocsr()
        self._either_way = self._back + self._back.T

    def blocks(self, states: IntArray, size: int) -> Iterator[IntArray]:
        """Split the states into sorted blocks of at most `size` neighbours.

        Neighbouring goals have nearly the same levels, which pays on grids of thousands of states.
        """
        left = np.isin(np.arange(len(self._actions)), states)
        ends = [self.steps_to(states[[end]]) for end in (0, -1)]
        nearness_helps = not any(map(self.is_deep, ends)) and max(map(_depth, ends)) >= _FEW_LEVELS
        if not (nearness_helps and heuristics.active.neighbour_blocks):
            size = min(size, _PLAIN_BLOCK)
            yield from np.split(states, range(size, len(states), size))
            return
        while left.any():
            block = self._around(int(left.argmax()), left, size)
            distance = shortest_path(self._either_way[block][:, block], unweighted=True)
            medoid = block[np.minimum(distance, size).sum(axis=1).argmin()]
            block = self._around(int(medoid), left, size)
            left[block] = False
            yield block

    def steps_to(self, goals: IntArray) -> FloatArray:
        """The fewest steps from each state to the nearest goal, shape (S,)."""
        return distances(self._back, 1.0 * np.bincount(goals, minlength=len(self._actions)))

    def is_deep(self, steps: FloatArray) -> bool:
        """Whether so many levels must be joined that a sweep does not carry the values far."""
        return _depth(steps) > min(_MAX_LEVELS, len(steps) / _LEAST_LEVEL * 2)

    def solve(
        self, goals: IntArray, steps: FloatArray, h: FloatArray, slack: Slack, budget: Budget
    ) -> tuple[FloatArray, bool]:
        """Iterate from `h`, shape (goals, S), and return the new h and whether it converged.

        `steps` is `steps_to(goals)`. The first sweeps run in single precision, and repeat the inner
        levels, since paths between the goals do not follow the levels' order. Both pay on grids of
        thousands of states.
        """
        order = np.argsort(steps, kind="stable")[: np.count_nonzero(steps < np.inf)]
        edges = np.flatnonzero(np.diff(steps[order], prepend=-1))
        if self.is_deep(steps) or not heuristics.active.gauss_seidel:
            level_size = len(order)
        else:
            level_size = max(_LEAST_LEVEL, len(order) // _MAX_LEVELS)
        edges = np.append(edges[np.unique(edges // level_size, return_index=True)[1]], len(order))
        columns = self._moves[:, order]
        levels = [
            (slice(*ends), self._rows(columns, order[slice(*ends)])) for ends in pairwise(edges)
        ]
        inner = 0
        if len(levels) > _FEW_LEVELS and heuristics.active.inner_sweeps:
            inner = int(np.searchsorted(edges, _INNER * len(order)))
        start = self._start[order]
        values = h[:, order].T

        def exact(values: FloatArray) -> FloatArray:
            return slack(values, start @ values)

        def rough(values: FloatArray) -> FloatArray:
            return slack(values, start @ values) + _SINGLE * values

        converged = True
        is_cold_start = not values[len(goals) :].any()
        if heuristics.active.single_precision and is_cold_start:
            single = [(level, moves.astype(np.float32)) for level, moves in levels]
            values = np.ascontiguousarray(values, dtype=np.float32)
            converged = _sweep(single, inner, values, rough, budget)
        values = np.ascontiguousarray(values, dtype=float)
        converged = converged and _sweep(levels, 0, values, exact, budget)
        found = np.zeros(h.shape[::-1])
        found[order] = values
        return found.T, converged

    def _around(self, state: int, left: BoolArray, size: int) -> IntArray:
        """The `size` states among those `left` that are nearest to `state`, sorted."""
        near = breadth_first_order(self._either_way, state, return_predecessors=False)
        return np.sort(near[left[near]][:size])

    def _rows(self, moves: sparse.csr_array, states: IntArray) -> sparse.csr_array:
        """The rows of `moves` for these states: all first actions, then all second ones, etc."""
        ranks = np.arange(self._actions[states].max())
        return moves[(ranks[:, None] * len(self._actions) + states).ravel()]


def _depth(steps: FloatArray) -> float:
    """The largest finite distance."""
    return float(steps.max(where=steps < np.inf, initial=0))


def _sweep(
    levels: list[tuple[slice, sparse.csr_array]],
    inner: int,
    values: FloatArray,
    slack: Callable[[FloatArray], FloatArray],
    budget: Budget,
) -> bool:
    """Sweep in place until no value rises by more than its slack. Returns whether that happened."""
    goals = np.arange(values.shape[1])
    for sweep in range(MAX_SWEEPS):
        most = values + slack(values) if sweep % 4 == 1 else None
        schedule = levels[:inner] * _INNER_SWEEPS + levels if sweep < _EARLY else levels
        for level, moves in schedule:
            returns = (moves @ values).reshape(-1, level.stop - level.start, len(goals))
            np.maximum.reduce(returns, out=values[level])
            if not level.start:
                values[goals, goals] = 1  # The goals are the first states, in their own order.
        if most is not None and np.all(values <= most):
            return True
        if budget.spent:
            break
    return False

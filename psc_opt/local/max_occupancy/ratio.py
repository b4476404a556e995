"""Solve the ratio problems behind the maximum occupancies of an episodic MDP.

A state's occupancy is its expected visits over the expected length. Let g be the largest such
ratio. For the reward 1 in that state, less g at every step, the optimal values have mean 0 over the
start. These relative values prove the bounds on g.
"""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import MAX_OCCUPANCY_SWEPT, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.duplicate_actions import distinct_pairs
from psc_opt.mdp.planning import expected_next
from psc_opt.mdp.value_iteration import DAMPING, MAX_SWEEPS, SWEEP_FROM_STATES, Backup, layers_of
from psc_opt.sets.polytope import Polytope

_BLOCK = 32
"""Each sweep passes over all values of a block, which should stay in the processor's cache."""
_SECANT_STEPS = 30
"""Far more than a convex function of one number takes."""
_NEGLIGIBLE = 0.01
"""A share under this fraction of 1 / S need only be as exact as one of that size."""


class RatioProblems:
    """Maximises each goal state's occupancy, by relative value iteration or backward induction.

    The sweeps pay on MDPs of hundreds of states or more. Smaller MDPs, and goals that do not
    converge, go to policy iteration.
    """

    def __init__(self, cmp: CMP, budget: Budget) -> None:
        self._cmp = cmp
        self._budget = budget
        self.swept = cmp.n_states >= SWEEP_FROM_STATES and heuristics.active.value_iteration
        if not self.swept:
            return
        pairs = distinct_pairs(cmp)
        self._layers, spans = zip(*layers_of(cmp), strict=True)
        parts = np.split(pairs, np.searchsorted(pairs, [span.start for span in spans[1:]]))
        self._backups = [Backup(cmp, part) for part in parts]
        """One for the states of each step, or one for all if there is no horizon."""
        if cmp.horizon:
            lengths = np.zeros((cmp.n_states, 2))
            self._induct(lengths, np.empty(0, dtype=int), np.array([1.0, -1]), cmp.steps[-1])
            self._shortest = -lengths[:, 0]
            self._longest = cmp.start @ lengths[:, 1]

    def blocks(self, states: IntArray, size: int) -> list[IntArray]:
        """Split the goal states into blocks, in order, so that those of one step stay together."""
        size = min(size, _BLOCK)
        return np.split(states, range(size, len(states), size))

    def solve(self, goals: IntArray) -> tuple[FloatArray, FloatArray]:
        """The relative values, shape (goals, S), twice: for the upper and for the lower bound."""
        values: FloatArray = np.zeros((goals.size, self._cmp.n_states))
        converged: BoolArray = np.zeros(goals.size, dtype=bool)
        if self.swept:
            sweep = self._by_backward_induction if self._cmp.horizon else self._by_value_iteration
            values, converged = sweep(goals)
        if not (converged.all() or self._budget.spent):
            cmp = self._cmp
            rows = ~converged
            rewards = cmp.pair_state == goals[rows, None]
            hints = expected_next(cmp, values[rows])
            best = Polytope(cmp).maximise(1.0 * rewards, self._budget, hints=hints)
            values[rows] = best.multipliers[:, : cmp.n_states]
        return values, values

    def _by_value_iteration(self, goals: IntArray) -> tuple[FloatArray, BoolArray]:
        """The values, and which goals converged. A sweep's least and largest change enclose g."""
        values = np.zeros((self._cmp.n_states, goals.size))
        for _ in range(MAX_SWEEPS):
            change = self._backups[0].of(values) - values
            change[goals, np.arange(goals.size)] += 1
            least = change.min(axis=0)
            converged = change.max(axis=0) - least <= self._tolerance(least)
            if converged.all() or self._budget.spent:
                break
            values += DAMPING * (change - self._cmp.start @ change)
        return values.T, converged

    def _by_backward_induction(self, goals: IntArray) -> tuple[FloatArray, BoolArray]:
        """The values under a horizon, and which goals converged.

        The mean of the values is convex in g and falls, so secants reach its root from below.
        """
        start = self._cmp.start
        top = self._cmp.steps[goals].max()
        shares, mean, move = np.zeros((3, goals.size))
        slope = self._longest
        for step in range(_SECANT_STEPS):
            values = np.outer(self._shortest, -shares)  # After the goal, it is best to end soon.
            self._induct(values, goals, shares, top)
            before = mean
            mean = start @ values
            converged = np.abs(mean) <= self._tolerance(shares)
            if (step and converged.all()) or self._budget.spent:
                break
            if step:
                slope = np.clip((before - mean) / np.maximum(move, TINY), 1, self._longest)
            move = np.maximum(mean, 0) / slope
            shares = shares + move
        return values.T, converged

    def _induct(self, values: FloatArray, goals: IntArray, charges: FloatArray, top: int) -> None:
        """Fill in a column of values for each charge, from the step `top` back to the first."""
        for step in range(top, -1, -1):
            values[self._layers[step]] = self._backups[step].of(values) - charges
            (here,) = np.nonzero(self._cmp.steps[goals] == step)
            values[goals[here], here] += 1

    def _tolerance(self, shares: FloatArray) -> FloatArray:
        return MAX_OCCUPANCY_SWEPT * np.maximum(shares, _NEGLIGIBLE / self._cmp.n_states)

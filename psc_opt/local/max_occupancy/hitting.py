"""Solve the hitting problems behind the maximum occupancies of an MDP whose episodes never end.

For a goal state s, h(x) is the largest expected gamma^(time to reach s) from x. The upper bound on
a maximum occupancy needs h(s) = 1 and h >= gamma P h at the other states. The lower bound needs the
reverse inequality, for some action in each state. An h with near equality serves both, unless the
occupancy is tiny. Solving for a slightly larger discount then leaves room for rounding.
"""

import math
from collections.abc import Iterable

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import EPSILON, MAX_OCCUPANCY_EXACT, MAX_OCCUPANCY_SWEPT, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.local.max_occupancy.gauss_seidel import GaussSeidel
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.linalg.elimination import Factors
from psc_opt.mdp.planning import expected_next
from psc_opt.mdp.value_iteration import SWEEP_FROM_STATES
from psc_opt.sets.polytope import Polytope

_ROUGH = 0.05
"""However small a maximum occupancy, its bound is within this share of it."""


class HittingProblems:
    """The hitting problems of one MDP. Each row of an h, shape (goals, S), belongs to one goal.

    Value iteration pays on grids and random MDPs of hundreds of states or more. Other MDPs go to
    policy iteration, whose start from the uniform policy's values pays on long chains.
    """

    def __init__(self, cmp: CMP, rounding: float, budget: Budget) -> None:
        """`rounding` is the relative error that the transitions already have."""
        self.omega = Polytope(cmp)
        self.cmp = cmp
        self.budget = budget
        self.rounding = 1 + (np.diff(cmp.transitions.indptr).max() + 8) * EPSILON + rounding
        self.swept = cmp.n_states >= SWEEP_FROM_STATES and heuristics.active.value_iteration
        self.gauss_seidel = GaussSeidel(cmp, cmp.gamma) if self.swept else None
        self._tiny = 10 * (self.rounding - 1) / (_ROUGH * (1 - cmp.gamma))
        """Rounding alone would swamp a smaller occupancy, if the discount were not raised."""
        direct = (
            cmp.elimination.factors is not Factors.INCOMPLETE and heuristics.active.uniform_guess
        )
        self.uniform_chain = Chains(cmp, self.omega.slater_policy[None]) if direct else None

    def blocks(self, states: IntArray, size: int) -> Iterable[IntArray]:
        """Split the goal states into blocks of at most `size`, to be solved together."""
        if self.gauss_seidel:
            return self.gauss_seidel.blocks(states, size)
        return np.split(states, range(size, len(states), size))

    def solve(self, goals: IntArray) -> tuple[FloatArray, FloatArray]:
        """Return h for the upper bound and h for the lower bound, each of shape (goals, S).

        By Jensen's inequality, a power of h for a larger discount lies under h for gamma.
        """
        h: FloatArray = 1.0 * (goals[:, None] == np.arange(self.cmp.n_states))
        steps = self.gauss_seidel.steps_to(goals) if self.gauss_seidel else np.empty(0)
        if self.gauss_seidel and not self.gauss_seidel.is_deep(steps):
            h, converged = self.gauss_seidel.solve(
                goals, steps, h, self._absolute_slack, self.budget
            )
            if self.budget.spent or (converged and np.all(h @ self.cmp.start > self._tiny)):
                return h, h
        elif self.uniform_chain:  # The uniform policy's h points the way from everywhere.
            h = _unit_at(goals, self.uniform_chain.values(h))
        above = self._from_above(goals, _unit_at(goals, h))
        slack = MAX_OCCUPANCY_SWEPT if self.swept else MAX_OCCUPANCY_EXACT
        power = math.log(self.cmp.gamma) / math.log(self._discount(2 * slack))
        return above, np.maximum(above**power - math.sqrt(TINY), 0)

    def _absolute_slack(self, _: FloatArray, max_occupancy: FloatArray) -> FloatArray:
        """The rise tolerated in a sweep. Only absolute errors add to the sum of the maxima."""
        max_occupancy = np.maximum(max_occupancy, self._tiny)
        error = np.minimum(
            MAX_OCCUPANCY_SWEPT * np.maximum(max_occupancy, 10 / self.cmp.n_states),
            _ROUGH * max_occupancy,
        )
        return (1 - self.cmp.gamma) * error

    def _from_above(self, goals: IntArray, h: FloatArray) -> FloatArray:
        """Repair by policy iteration the rows of h that violate h >= gamma P h."""
        for slack in (MAX_OCCUPANCY_EXACT, MAX_OCCUPANCY_SWEPT):
            failed = ~self._lies_above(goals, h)
            if not failed.any():
                return h
            if self.budget.spent:
                break
            h[failed] = self._policy_iteration(goals[failed], h[failed], slack)
        return h

    def _discount(self, slack: float) -> float:
        """A discount above gamma by `slack` (1 - gamma), or by enough to absorb rounding."""
        gamma = self.cmp.gamma
        return gamma * (1 + max(slack * (1 - gamma), 4 * (self.rounding - 1)))

    def _lies_above(self, goals: IntArray, h: FloatArray) -> BoolArray:
        """For each goal, whether h >= gamma P h holds at the other states despite rounding."""
        cmp = self.cmp
        holds = h[:, cmp.pair_state] >= cmp.gamma * self.rounding * expected_next(cmp, h)
        return np.all(holds | (cmp.pair_state == goals[:, None]), axis=1)

    def _policy_iteration(self, goals: IntArray, h: FloatArray, slack: float) -> FloatArray:
        """To maximise the time spent in s is to reach it soonest: h_s = V / V(s)."""
        cmp = self.cmp
        rewards = (cmp.pair_state == goals[:, None]).astype(float)
        hints = expected_next(cmp, h)
        discount = self._discount(slack)
        best = self.omega.maximise(rewards, self.budget, hints=hints, discount=discount)
        return _unit_at(goals, best.multipliers[:, : cmp.n_states])


def _unit_at(goals: IntArray, values: FloatArray) -> FloatArray:
    """Scale each row to 1 at its goal, and clip it to [TINY, 1]. A row may be all zeros."""
    at_goal = np.arange(goals.size), goals
    h = np.clip(values / np.maximum(values[at_goal], TINY)[:, None], TINY, 1)
    h[at_goal] = 1
    return h

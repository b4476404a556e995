"""h_s(x), the largest expected gamma^(time to reach s) from x, for a process without ends.

A peak's bound from above is tight for an h with h(s) = 1 and h >= gamma P h elsewhere. Solving for
a slightly larger discount gives such an h, with room for rounding even where h is tiny. For the
bound from below the inequality is reversed, for some action in each state.
"""

import math

import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.chains import Chains
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.elimination import Factors
from psc_opt.mdp.planning import expected_next
from psc_opt.mdp.polytope import Polytope
from psc_opt.mdp.sweeps import MAX_SWEEPS, SWEEP_FROM_STATES
from psc_opt.mdp.twins import distinct_pairs
from psc_opt.tolerances import EPSILON, PEAK_EXACT, PEAK_SWEPT, TINY


class Hitting:
    """The hitting problems of one process. A row of h belongs to a state to be reached."""

    def __init__(self, cmp: CMP, rounding: float, budget: Budget) -> None:
        """`rounding` is the relative error that the transitions already have."""
        self.omega, self.cmp, self.budget = Polytope(cmp), cmp, budget
        self.rounding = 1 + (np.diff(cmp.transitions.indptr).max() + 8) * EPSILON + rounding
        self.swept = cmp.n_states >= SWEEP_FROM_STATES
        self.layers = self._layers(self._discount(PEAK_SWEPT)) if self.swept else []
        direct = cmp.elimination.factors is not Factors.INCOMPLETE
        self.wander = Chains(cmp, self.omega.inner_policy[None]) if direct else None

    def solve(self, goals: IntArray) -> tuple[FloatArray, FloatArray]:
        """h from above, and from below.

        By Jensen's inequality, a power of h for a larger discount lies under h for gamma.
        """
        above, slack = self._from_above(goals), PEAK_SWEPT if self.swept else PEAK_EXACT
        power = math.log(self.cmp.gamma) / math.log(self._discount(2 * slack))
        return above, np.maximum(above**power - math.sqrt(TINY), 0)

    def _from_above(self, goals: IntArray) -> FloatArray:
        h: FloatArray = np.zeros((goals.size, self.cmp.n_states))
        h[np.arange(goals.size), goals] = 1
        if self.wander:  # the uniform policy's h points the way from everywhere
            h = _unit_at(goals, self.wander.values(h))
        if self.swept:
            h = self._value_iteration(goals, h)
        for slack in (PEAK_EXACT, PEAK_SWEPT):
            failed = ~self._lies_above(goals, h)
            if not failed.any():
                return h
            if self.budget.spent:
                break
            h[failed] = self._policy_iteration(goals[failed], h[failed], slack)
        return h

    def _discount(self, slack: float) -> float:
        gamma = self.cmp.gamma
        return gamma * (1 + max(slack * (1 - gamma), 4 * (self.rounding - 1)))

    def _lies_above(self, goals: IntArray, h: FloatArray) -> BoolArray:
        cmp = self.cmp
        holds = h[:, cmp.pair_state] >= cmp.gamma * self.rounding * expected_next(cmp, h)
        return np.all(holds | (cmp.pair_state == goals[:, None]), axis=1)

    def _policy_iteration(self, goals: IntArray, h: FloatArray, slack: float) -> FloatArray:
        """To maximise the time spent in s is to reach it soonest: h_s = V / V(s)."""
        cmp = self.cmp
        rewards = (cmp.pair_state == goals[:, None]).astype(float)
        hints, discount = expected_next(cmp, h), self._discount(slack)
        best = self.omega.maximise(rewards, self.budget, hints=hints, discount=discount)
        return _unit_at(goals, best.multipliers[:, : cmp.n_states])

    def _value_iteration(self, goals: IntArray, h: FloatArray) -> FloatArray:
        h = np.ascontiguousarray(h.T)
        settled = 1 + 0.5 * PEAK_SWEPT * (1 - self.cmp.gamma)
        for sweep in range(MAX_SWEEPS):
            new = self.layers[0] @ h
            for layer in self.layers[1:]:
                np.maximum(new, layer @ h, out=new)
            new[goals, np.arange(goals.size)] = 1
            if sweep % 8 == 7 and (self.budget.spent or np.all(new <= settled * h + TINY)):
                break
            h = new
        return _unit_at(goals, h.T)

    def _layers(self, gamma: float) -> list[sparse.csr_array]:
        """For each j, gamma P of every state's j-th action, with its self-loop summed out."""
        cmp = self.cmp
        pairs = distinct_pairs(cmp)
        owners, moves = cmp.pair_state[pairs], cmp.transitions[pairs].tocoo()
        ranks = np.arange(pairs.size) - np.searchsorted(owners, owners)
        loop = moves.col == owners[moves.row]
        staying = np.bincount(moves.row[loop], moves.data[loop], minlength=pairs.size)
        rows, size = moves.row[~loop], cmp.n_states
        weights = gamma * moves.data[~loop] / (1 - gamma * staying[rows])
        places = ranks[rows] * size + owners[rows], moves.col[~loop]
        stacked = sparse.csr_array((weights, places), ((ranks.max() + 1) * size, size))
        return [stacked[first : first + size] for first in range(0, stacked.shape[0], size)]


def _unit_at(goals: IntArray, values: FloatArray) -> FloatArray:
    """A row that the budget did not reach holds zeros."""
    at_goal = np.arange(goals.size), goals
    h = np.clip(values / np.maximum(values[at_goal], TINY)[:, None], TINY, 1)
    h[at_goal] = 1
    return h

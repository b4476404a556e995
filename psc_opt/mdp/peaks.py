"""The peaks m(s,a): the largest occupancy that any policy gives each pair.

Let h_s(x) be the largest expected gamma^(time to reach s) from x, so h_s(s) = 1. Then

    m(s,a) = (1 - gamma) mu.h_s / (1 - gamma P(.|s,a).h_s),

which takes S hitting problems rather than n. Any h with h(s) = 1 and h >= gamma P h elsewhere lies
above h_s. Solving for a slightly larger discount gives such an h, and the inequality is checked.
The reverse inequality, for some action in each state, proves a bound from below.
"""

import math
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.chains import Chains
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.mdp.elimination import Factors
from psc_opt.mdp.occupancy import uniform_policy
from psc_opt.mdp.planning import expected_next, greedy, plan
from psc_opt.tolerances import EPSILON, PEAK_EXACT, PEAK_SWEPT, ROUNDING, TINY

_BLOCK = 32
_BLOCK_ENTRIES = 4_000_000
_SWEEP_FROM_STATES = 150
_MAX_SWEEPS = 600
_MAX_THREADS = 8


def peak_occupancies(cmp: CMP, budget: Budget) -> FloatArray:
    """A proven upper bound on m."""
    return peak_bounds(cmp, budget)[1]


def peak_bounds(cmp: CMP, budget: Budget) -> tuple[FloatArray, FloatArray]:
    """Proven bounds on m from below and above. They are crude where the budget did not reach."""
    lower, upper = np.zeros(cmp.n_pairs), _by_distance(cmp)
    hitting = _Hitting(cmp, budget)

    def solve_block(targets: IntArray) -> None:
        if budget.spent:
            return
        pairs = np.flatnonzero(np.isin(cmp.pair_state, targets))
        owner = cmp.pair_state[pairs] - targets[0]

        def peaks(h: FloatArray, rounding: float) -> FloatArray:
            returning = (cmp.transitions[pairs] @ h.T)[np.arange(pairs.size), owner]
            return (h @ cmp.inflow)[owner] / (1 - cmp.gamma * rounding * returning)

        above = hitting.from_above(targets)
        upper[pairs] = np.clip(peaks(above, hitting.rounding), TINY, upper[pairs])
        lower[pairs] = peaks(hitting.from_below(targets, above), 1 / hitting.rounding)

    size = int(np.clip(_BLOCK_ENTRIES // cmp.n_pairs, 1, _BLOCK))
    blocks = np.split(np.arange(cmp.n_states), range(size, cmp.n_states, size))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS) if hitting.swept else 1) as pool:
        list(pool.map(solve_block, blocks))
    return lower, upper


def _by_distance(cmp: CMP) -> FloatArray:
    """A state that takes t steps to reach has occupancy at most gamma^t."""
    steps = distances(successors(cmp), cmp.start)
    return np.maximum(cmp.gamma ** steps[cmp.pair_state] * (1 + ROUNDING), TINY)


class _Hitting:
    """The hitting problems of one process. Rows of h are targets, and columns are states."""

    def __init__(self, cmp: CMP, budget: Budget) -> None:
        self.cmp, self.budget = cmp, budget
        self.rounding = 1 + (np.diff(cmp.transitions.indptr).max() + 4) * EPSILON
        self.swept = cmp.n_states >= _SWEEP_FROM_STATES
        self.layers = self._layers(self._discount(PEAK_SWEPT)) if self.swept else []
        direct = cmp.elimination.factors is not Factors.INCOMPLETE
        self.wander = Chains(cmp, uniform_policy(cmp)[None]) if direct else None

    def from_above(self, targets: IntArray) -> FloatArray:
        h: FloatArray = np.zeros((targets.size, self.cmp.n_states))
        h[np.arange(targets.size), targets] = 1
        if self.wander:  # the uniform policy's h points the way from everywhere
            h = _unit_at(targets, self.wander.values(h))
        if self.swept:
            h = self._value_iteration(targets, h)
        for slack in (PEAK_EXACT, PEAK_SWEPT):
            failed = ~self._lies_above(targets, h)
            if not failed.any():
                return h
            if self.budget.spent:
                break
            h[failed] = self._policy_iteration(targets[failed], h[failed], slack)
        h[~self._lies_above(targets, h)] = 1
        return h

    def from_below(self, targets: IntArray, above: FloatArray) -> FloatArray:
        """By Jensen's inequality, a power of h for a larger discount lies under h for gamma."""
        cmp = self.cmp
        slack = PEAK_SWEPT if self.swept else PEAK_EXACT
        power = math.log(cmp.gamma) / math.log(self._discount(2 * slack))
        h = np.maximum(above**power - math.sqrt(TINY), 0)
        best = np.maximum.reduceat(expected_next(cmp, h), cmp.first_pair, axis=1)
        holds = h <= cmp.gamma / self.rounding * best
        holds[np.arange(targets.size), targets] = True
        return h * holds.all(axis=1, keepdims=True)

    def _discount(self, slack: float) -> float:
        gamma = self.cmp.gamma
        return gamma * (1 + max(slack * (1 - gamma), 4 * (self.rounding - 1)))

    def _lies_above(self, targets: IntArray, h: FloatArray) -> BoolArray:
        cmp = self.cmp
        holds = h[:, cmp.pair_state] >= cmp.gamma * self.rounding * expected_next(cmp, h)
        return np.all(holds | (cmp.pair_state == targets[:, None]), axis=1)

    def _policy_iteration(self, targets: IntArray, h: FloatArray, slack: float) -> FloatArray:
        """To maximise the time spent in s is to reach it soonest: h_s = V / V(s)."""
        cmp = self.cmp
        rewards = (cmp.pair_state == targets[:, None]).astype(float)
        choices, gamma = greedy(cmp, expected_next(cmp, h)), self._discount(slack)
        best = plan(cmp, rewards, choices=choices, gamma=gamma, budget=self.budget)
        return _unit_at(targets, best.values)

    def _value_iteration(self, targets: IntArray, h: FloatArray) -> FloatArray:
        h = np.ascontiguousarray(h.T)
        settled = 1 + 0.5 * PEAK_SWEPT * (1 - self.cmp.gamma)
        for sweep in range(_MAX_SWEEPS):
            new = self.layers[0] @ h
            for layer in self.layers[1:]:
                np.maximum(new, layer @ h, out=new)
            new[targets, np.arange(targets.size)] = 1
            if sweep % 8 == 7 and (self.budget.spent or np.all(new <= settled * h + TINY)):
                break
            h = new
        return _unit_at(targets, h.T)

    def _layers(self, gamma: float) -> list[sparse.csr_array]:
        """For each j, gamma P of every state's j-th action, with its self-loop summed out."""
        cmp = self.cmp
        # Actions with the same effect are common, and one of them is enough.
        signatures = cmp.transitions @ np.sin(np.arange(1, cmp.n_states + 1))
        pairs = np.unique(np.c_[cmp.pair_state, signatures], axis=0, return_index=True)[1]
        owners, moves = cmp.pair_state[pairs], cmp.transitions[pairs].tocoo()
        ranks = np.arange(pairs.size) - np.searchsorted(owners, owners)
        loop = moves.col == owners[moves.row]
        staying = np.bincount(moves.row[loop], moves.data[loop], minlength=pairs.size)
        rows, size = moves.row[~loop], cmp.n_states
        weights = gamma * moves.data[~loop] / (1 - gamma * staying[rows])
        places = ranks[rows] * size + owners[rows], moves.col[~loop]
        stacked = sparse.csr_array((weights, places), ((ranks.max() + 1) * size, size))
        return [stacked[first : first + size] for first in range(0, stacked.shape[0], size)]


def _unit_at(targets: IntArray, values: FloatArray) -> FloatArray:
    return np.clip(values / values[np.arange(targets.size), targets, None], TINY, 1)

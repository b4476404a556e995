"""Planners for pricing: for each of many rewards, a target that earns about the most.

`SweepPlanner` pays on MDPs of hundreds of states or more, whose episodes are not very long. Its
targets are sparse, and come with their own certificate. `ExactPlanner` takes any set of targets.
"""

import math

import numpy as np
from scipy import sparse

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.planning import longest_episodes
from psc_opt.mdp.value_iteration import SWEEP_FROM_STATES, Backup, layers_of
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

_TOLERANCE = 0.01
"""The exact planner solves each MDP to within this share of its best reward."""
_MAX_LENGTH = 150
"""Both passes of the sweeps take longer with the episodes, and a factorisation does not."""
_SWEEPS_A_STEP = 3
"""Sweeps for each step of the longest episode. The best actions settle long before the values."""
_CACHED = 200_000
"""Pairs times rewards that stay in the processor's cache."""
_NEGLIGIBLE = 1e-5
"""A smaller chance of being in a state at one step is dropped, with all that would follow it."""
_LEAK = 1e-6
"""Each step loses this share, so that the visits are a sub-flow whatever the rounding."""


class ExactPlanner:
    """Asks the set itself for its best member."""

    precision: type = float

    def __init__(self, targets: PolicyClass) -> None:
        self._targets = targets
        self.work = 200 + 0.5 * targets.cmp.transitions.nnz
        """For one reward, in units of about a microsecond."""

    def best(self, rewards: FloatArray, budget: Budget) -> sparse.csr_array:
        """The occupancies, shape (m, n), for `rewards` of shape (n, m) whose maxima are near 1."""
        if self._targets.is_convex:
            found = self._targets.outer.maximise(rewards.T, budget, tolerance=_TOLERANCE)
            return sparse.csr_array(found.occupancies())
        return sparse.csr_array(self._targets.maximise(rewards.T, budget).occupancies())


class SweepPlanner:
    """Plans by value iteration in single precision, and follows each policy where it goes.

    Each result lies under its policy's occupancy, and is a sub-flow for `certificates.sub_flows`.
    """

    precision: type = np.float32

    def __init__(self, targets: Polytope, longest: FloatArray) -> None:
        self._restriction = targets.restriction
        self._cmp = cmp = targets.restriction.derived_mdp
        self._layers = [
            (states, Backup(cmp, np.arange(pairs.start, pairs.stop), np.float32))
            for states, pairs in layers_of(cmp)
        ]
        self._sweeps = 0 if cmp.horizon else math.ceil(_SWEEPS_A_STEP * longest.max())
        self.work = 150 + 4e-4 * (self._sweeps + 8) * (cmp.transitions.nnz + cmp.n_pairs)
        self._moves = (1 - _LEAK) * cmp.gamma * cmp.transitions
        self._longest = cmp.start @ longest
        self._shortfalls = longest[cmp.pair_state] - cmp.gamma * (cmp.transitions @ longest) - 1
        """How many steps each pair takes from the longest episode."""

    def best(self, rewards: FloatArray, budget: Budget) -> sparse.csr_array:
        """As `ExactPlanner.best`. If episodes end, each step is charged 1, as a guess at r.w."""
        if not self._restriction.is_identity:
            rewards = self._restriction.means(rewards.T).T.astype(np.float32)
        if self._cmp.episodic:
            rewards = rewards - 1
        width = max(_CACHED * len(self._layers) // len(rewards), 32)
        parts = range(0, rewards.shape[1], width)
        choices = np.vstack([self._choices(rewards[:, first : first + width]) for first in parts])
        visits = self._visits(choices)
        lengths = self._longest - visits @ self._shortfalls
        visits.data /= np.repeat(lengths, np.diff(visits.indptr))
        return visits if self._restriction.is_identity else visits @ self._restriction.matrix.T

    def _choices(self, rewards: FloatArray) -> IntArray:
        """The greedy pair in each state, shape (m, S), for rewards of shape (choices, m)."""
        values = np.zeros((self._cmp.n_states, rewards.shape[1]), dtype=np.float32)
        choices = np.empty(values.shape, dtype=np.int32)
        for states, backup in reversed(self._layers):
            own = rewards[backup.pairs]
            for _ in range(self._sweeps):
                values = backup.of(values, own)
            values[states], choices[states] = backup.with_choices(values, own)
        return choices.T

    def _visits(self, choices: IntArray) -> sparse.csr_array:
        """Each policy's visits to the pairs from below, by pushing the start forward."""
        cmp = self._cmp
        count = len(choices)
        firsts = np.arange(count) * cmp.n_states
        totals = np.zeros(choices.size)
        choices = choices.ravel()
        present = sparse.csr_array((1 - _LEAK) * cmp.start[None])[np.zeros(count, dtype=int)]
        while present.nnz:
            places = np.repeat(firsts, np.diff(present.indptr)) + present.indices
            totals[places] += present.data
            taken = present.data, choices[places], present.indptr
            present = sparse.csr_array(taken, (count, cmp.n_pairs)) @ self._moves
            present.data *= present.data >= _NEGLIGIBLE
            present.eliminate_zeros()
        (places,) = np.nonzero(totals)
        ends = np.searchsorted(places, np.append(firsts, len(totals))).astype(np.int32)
        return sparse.csr_array((totals[places], choices[places], ends), (count, cmp.n_pairs))


def planner_for(targets: PolicyClass) -> ExactPlanner | SweepPlanner:
    """The quickest planner that suits these targets."""
    cmp = targets.cmp
    is_large = cmp.n_states >= SWEEP_FROM_STATES and heuristics.active.sweep_planner
    if is_large and targets.is_convex and not len(targets.outer.return_constraints):
        longest = longest_episodes(cmp)
        if cmp.horizon or longest.max() <= _MAX_LENGTH:
            return SweepPlanner(targets.outer, longest)
    return ExactPlanner(targets)

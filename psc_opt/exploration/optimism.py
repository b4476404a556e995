"""The policy of the next round, which covers the estimated MDP and seeks what is little known.

The policy's occupancy d maximises sum log(d) / (1 + N), where a pair was tried N times. That is the
coverability policy, with these weights in place of the maximum occupancies. A pair also gets a
pseudo-count of 1 / (1 + N) on staying in its state, which gives an untried pair a move. Weights and
pseudo-counts steer the exploration, and enter no result.
"""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.data.counts import count_transitions
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.cmp import CMP, assemble, ending_in
from psc_opt.mdp.dynamics import from_entries
from psc_opt.mdp.labels import numbered
from psc_opt.mdp.transitions import END, Transitions
from psc_opt.methods.single.best import coverability_policy
from psc_opt.sets.polytope import Polytope

_UNDISCOUNTED = 0.99
"""Stands for a discount of 1, under which a policy that lingers might never end."""


def exploring_discount(gamma: float) -> float:
    """The discount of twice the effective horizon.

    One deep state that is never seen can make Z huge, and steps that follow the occupancy under
    `gamma` itself seldom get that deep.
    """
    return math.sqrt(gamma)


def planning_discount(gamma: float, horizon: int | None) -> float:
    """The discount to plan with. Counts are pooled over a horizon's times, so one policy serves."""
    if horizon:
        return min(exploring_discount(gamma), horizon / (horizon + 1))
    return _UNDISCOUNTED if gamma == 1 else exploring_discount(gamma)


def covering_policy(
    dataset: Dataset, allowed: BoolArray, budget: Budget, *, gamma: float
) -> FloatArray:
    """The probability of each action in each state, shape (S, A) as `allowed`."""

    def cover(cmp: CMP, bonus: FloatArray) -> FloatArray:
        return coverability_policy(Polytope(cmp), bonus / bonus.sum(), budget)

    return optimistic_policy(dataset, allowed, gamma, cover)


def optimistic_policy(
    dataset: Dataset,
    allowed: BoolArray,
    gamma: float,
    solve: Callable[[CMP, FloatArray], FloatArray],
) -> FloatArray:
    """The policy that `solve` finds for the optimistic MDP and each pair's bonus 1 / (1 + N).

    The bonus and `solve`'s answer have an entry for each pair of that MDP. The returned policy has
    the shape (S, A) of `allowed`.
    """
    cmp = _optimistic_mdp(dataset, allowed, gamma)
    pairs = np.array(cmp.states, dtype=int)[cmp.pair_state], cmp.pair_action
    tries = np.bincount(dataset.pair, minlength=allowed.size).reshape(allowed.shape)
    policy = np.zeros(allowed.shape)
    policy[pairs] = solve(cmp, 1 / (1 + tries[pairs]))
    return policy


def _optimistic_mdp(dataset: Dataset, allowed: BoolArray, gamma: float) -> CMP:
    """The MDP of the counts and the pseudo-counts. Its labels are the states' numbers."""
    n_states, n_actions = allowed.shape
    counts = count_transitions(dataset)
    pairs = np.flatnonzero(allowed)
    stays = Transitions.of(pairs, pairs // n_actions, 1 / (1 + counts.totals(allowed.size)[pairs]))
    counts = replace(
        counts, next_state=np.where(counts.next_state == END, n_states, counts.next_state)
    )
    rows = (counts[counts.next_state >= 0] + stays).normalised()

    states = numbered(n_states + 1)
    end = states[-1]
    entries = rows.pair // n_actions, rows.pair % n_actions, rows.next_state
    dynamics = from_entries(states, dataset.actions, entries, rows.weight)
    starts = np.bincount(dataset.state[dataset.step == 0], minlength=len(states))
    base = assemble(dynamics, starts / starts.sum(), gamma, "optimistic", terminal=[end])
    return ending_in(base, np.array(base.states) == end) if end in base.states else base

"""Maximise r.w over Omega, for many rewards at once, by policy iteration.

A deterministic policy is a row of `choices`: the pair that it takes in each state.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.chains import Chains, batches
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import state_occupancies
from psc_opt.tolerances import EPSILON, IMPROVEMENT, UNDERFLOW

_SWEEPS = 8
_SWEPT_STATES = 20
"""Past this many states, a few steps of value iteration between factorisations save most."""


@dataclass(frozen=True)
class Plan:
    """One row for each reward: a deterministic policy, and its value in each state."""

    choices: IntArray
    values: FloatArray


def plan(
    cmp: CMP,
    rewards: FloatArray,
    *,
    choices: IntArray | None = None,
    gamma: float | None = None,
    budget: Budget | None = None,
) -> Plan:
    """The best policy for each row of `rewards`, searching from `choices` if given.

    If the budget runs out the policies are merely good; `value_bound` holds all the same.
    """
    gamma = cmp.gamma if gamma is None else gamma
    choices = greedy(cmp, rewards) if choices is None else choices.copy()
    values = np.zeros(choices.shape)
    open_rows = np.arange(len(rewards))
    # News of a reward travels at least one state a round. The cap only stops cycling on noise.
    for _ in range(cmp.n_states + 50):
        reward, current = rewards[open_rows], choices[open_rows]
        earned = _taken(reward, current)
        for rows in batches(cmp, len(current)):
            if rows.start and budget and budget.spent:
                return Plan(choices, values)
            values[open_rows[rows]] = Chains(cmp, current[rows], gamma).values(earned[rows])
        value = values[open_rows]
        returns = reward + gamma * expected_next(cmp, value)
        best = greedy(cmp, returns)
        gain = _taken(returns, best) - _taken(returns, current)
        better = gain > IMPROVEMENT * (np.abs(value) + np.abs(earned))
        choices[open_rows] = np.where(better, best, current)
        unsettled = better.any(axis=1)
        open_rows = open_rows[unsettled]
        if not open_rows.size or (budget and budget.spent):
            break
        if cmp.n_states > _SWEPT_STATES:
            reward, returns = reward[unsettled], returns[unsettled]
            for _ in range(_SWEEPS):
                value = np.maximum.reduceat(returns, cmp.first_pair, axis=1)
                returns = reward + gamma * expected_next(cmp, value)
            choices[open_rows] = greedy(cmp, returns)
    return Plan(choices, values)


def value_bound(cmp: CMP, rewards: FloatArray, values: FloatArray, peaks: FloatArray) -> FloatArray:
    """A proven upper bound on max over Omega of r.w, for each row, whatever the `values` v.

    On Omega, r.w = b.v + (r + gamma P v - v).w. The last term is at most the largest residual,
    and also at most the residuals weighted by `peaks`, any upper bound on w. The second form
    survives huge rewards on pairs that are hardly ever reached.

    This is the checker's step, with each rounding error allowed for, so that it is never lower.
    """
    residual = rewards + cmp.gamma * expected_next(cmp, values) - values[:, cmp.pair_state]
    sizes = np.abs(values)
    magnitude = np.abs(rewards) + expected_next(cmp, sizes) + sizes[:, cmp.pair_state]
    residual += (np.diff(cmp.transitions.indptr) + 4) * EPSILON * magnitude
    residual = np.maximum(residual + UNDERFLOW, 0)
    rounding = (cmp.n_states + 4) * EPSILON * (sizes @ cmp.inflow)
    rest = np.minimum(residual.max(axis=1), residual @ peaks) * (1 + (cmp.n_pairs + 4) * EPSILON)
    bound = values @ cmp.inflow + (rounding + rest + UNDERFLOW)
    return np.where(np.isnan(bound), np.inf, bound)


def expected_next(cmp: CMP, values: FloatArray) -> FloatArray:
    """(P v)(s,a) for each row v."""
    return values @ cmp.kernel.T


def greedy(cmp: CMP, scores: FloatArray) -> IntArray:
    """For each row, the first pair of each state with the highest score."""
    best = np.maximum.reduceat(scores, cmp.first_pair, axis=1)
    candidates = np.where(scores < best[:, cmp.pair_state], cmp.n_pairs, np.arange(cmp.n_pairs))
    return np.minimum.reduceat(candidates, cmp.first_pair, axis=1)


def pair_rewards(cmp: CMP, pairs: IntArray) -> FloatArray:
    """A row for each of these pairs, that pays 1 there and nothing elsewhere."""
    return (np.arange(cmp.n_pairs) == pairs[:, None]).astype(float)


def vertex_policies(cmp: CMP, choices: IntArray) -> FloatArray:
    policies = np.zeros((len(choices), cmp.n_pairs))
    np.put_along_axis(policies, choices, 1.0, axis=1)
    return policies


def vertex_occupancies(cmp: CMP, choices: IntArray) -> FloatArray:
    occupancies = np.zeros((len(choices), cmp.n_pairs))
    np.put_along_axis(occupancies, choices, state_occupancies(cmp, choices), axis=1)
    return occupancies


def _taken(scores: FloatArray, choices: IntArray) -> FloatArray:
    return scores[np.arange(len(choices))[:, None], choices]

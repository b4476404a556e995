"""Maximise r.w over Omega, for many rewards at once, by policy iteration.

A deterministic policy is a row of `choices`: the pair that it takes in each state.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from psc_opt._types import FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linear import Algebra, factorise
from psc_opt.tolerances import EPSILON, IMPROVEMENT

_BATCHED_STATES = 20
"""Up to here, inverting a stack of matrices beats factorising them one by one."""

_GROUP_STATES = 10_000
_SWEEPS = 8
"""These few steps of value iteration between factorisations save most of them."""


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
    values = np.empty(choices.shape)
    open_rows = np.arange(len(rewards))
    # News of a reward travels at least one state a round. The cap only stops cycling on noise.
    for _ in range(cmp.n_states + 50):
        reward, current = rewards[open_rows], choices[open_rows]
        earned = _taken(reward, current)
        value = _solve_chains(cmp, current, earned, gamma, transposed=True)
        values[open_rows] = value
        returns = reward + gamma * expected_next(cmp, value)
        best = greedy(cmp, returns)
        gain = _taken(returns, best) - _taken(returns, current)
        better = gain > IMPROVEMENT * (np.abs(value) + np.abs(earned))
        choices[open_rows] = np.where(better, best, current)
        unsettled = better.any(axis=1)
        open_rows = open_rows[unsettled]
        if not open_rows.size or (budget and budget.spent):
            break
        if cmp.n_states > _BATCHED_STATES:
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
    """
    residual = rewards + cmp.gamma * expected_next(cmp, values) - values[:, cmp.pair_state]
    sizes = np.abs(values)
    magnitude = np.abs(rewards) + expected_next(cmp, sizes) + sizes[:, cmp.pair_state]
    residual += (np.diff(cmp.transitions.indptr) + 4) * EPSILON * magnitude
    residual = np.maximum(residual, 0)
    rounding = (cmp.n_states + 4) * EPSILON * (sizes @ cmp.inflow)
    bound = values @ cmp.inflow + rounding + np.minimum(residual.max(axis=1), residual @ peaks)
    return np.where(np.isnan(bound), np.inf, bound)


def expected_next(cmp: CMP, values: FloatArray) -> FloatArray:
    """(P v)(s,a) for each row v."""
    return values @ cmp._kernel.T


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
    inflows = np.broadcast_to(cmp.inflow, choices.shape)
    visits = _solve_chains(cmp, choices, inflows, cmp.gamma, transposed=False)
    occupancies = np.zeros((len(choices), cmp.n_pairs))
    np.put_along_axis(occupancies, choices, np.maximum(visits, 0), axis=1)
    return occupancies


def _taken(scores: FloatArray, choices: IntArray) -> FloatArray:
    return scores[np.arange(len(choices))[:, None], choices]


def _solve_chains(
    cmp: CMP, choices: IntArray, rhs: FloatArray, gamma: float, transposed: bool
) -> FloatArray:
    """Solve (I - gamma P_pi') x = rhs, or its transpose, for each row's policy."""
    kernel, size = cmp._kernel, cmp.n_states
    if isinstance(kernel, np.ndarray) and size <= _BATCHED_STATES:
        inverses = np.linalg.inv(np.eye(size) - gamma * kernel[choices].mT)
        return ((inverses.mT if transposed else inverses) @ rhs[..., None])[..., 0]
    # Sparse chains are solved many at a time, as the blocks of one matrix.
    group = max(_GROUP_STATES // size, 1) if cmp._algebra is Algebra.SPARSE else 1
    solutions = np.empty(choices.shape)
    for first in range(0, len(choices), group):
        rows = slice(first, first + group)
        chains = kernel[choices[rows].ravel()]
        total = chains.shape[0]
        if isinstance(chains, np.ndarray):
            matrix = np.eye(size) - gamma * chains
        else:
            offsets = np.repeat(np.arange(total) // size * size, np.diff(chains.indptr))
            blocks = (chains.data, chains.indices + offsets, chains.indptr)
            matrix = sparse.eye_array(total, format="csr") - gamma * sparse.csr_array(
                blocks, (total, total)
            )
        solve = factorise(matrix.T, cmp._algebra)
        solutions[rows] = solve(rhs[rows].ravel(), transposed).reshape(-1, size)
    return solutions

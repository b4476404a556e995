"""Maximise r.w over Omega, for many rewards at once, by policy iteration.

A deterministic policy is a row of `choices`: the pair that it takes in each state. If episodes
differ in length, r.w is a ratio. Each policy is then improved for the reward r - g, where g is its
own r.w, since any policy that earns more than 0 from that reward has a higher ratio.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import IMPROVEMENT
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains, batches
from psc_opt.mdp.occupancy import state_occupancies
from psc_opt.mdp.value_iteration import SWEEP_FROM_STATES, relative_value_iteration

_SWEEPS = 8
_SWEPT_STATES = 20
"""Past this many states, a few steps of value iteration between factorisations save most."""


@dataclass(frozen=True)
class MdpSolution:
    """One row for each reward: a deterministic policy, its value in each state, and its r.w."""

    choices: IntArray
    values: FloatArray
    gains: FloatArray


def solve_mdp(
    cmp: CMP,
    rewards: FloatArray,
    *,
    choices: IntArray | None = None,
    gamma: float | None = None,
    budget: Budget | None = None,
) -> MdpSolution:
    """The best policy for each row of `rewards`, searching from `choices` if given.

    If the budget runs out the policies are merely good. With a `gamma` in place of the process's,
    it is the return under that discount that is maximised.
    """
    per_step, gamma = cmp.episodic and gamma is None, cmp.gamma if gamma is None else gamma
    choices = greedy(cmp, rewards) if choices is None else choices.copy()
    values, charged = np.zeros((2, *choices.shape))
    gains, open_rows = np.zeros(len(rewards)), np.arange(len(rewards))

    def found() -> MdpSolution:
        return MdpSolution(choices, values, gains if per_step else values @ cmp.inflow)

    # News of a reward travels at least one state a round. The cap only stops cycling on noise.
    for _ in range(cmp.n_states + 50):
        reward, current = rewards[open_rows], choices[open_rows]
        earned = _taken(reward, current)
        for rows in batches(cmp, len(current)):
            if rows.start and budget and budget.spent:
                return found()
            chains, own = Chains(cmp, current[rows], gamma), open_rows[rows]
            values[own] = chains.values(earned[rows])
            if per_step:
                lengths = chains.values(np.ones(earned[rows].shape))
                gains[own] = (values[own] @ cmp.start) / (lengths @ cmp.start)
                charged[own] = gains[own, None] * lengths
                values[own] -= charged[own]
        value, size = values[open_rows], np.abs(values[open_rows]) + np.abs(earned)
        if per_step:
            reward, size = reward - gains[open_rows, None], size + np.abs(charged[open_rows])
        returns = reward + gamma * expected_next(cmp, value)
        best = greedy(cmp, returns)
        better = _taken(returns, best) - _taken(returns, current) > IMPROVEMENT * size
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
    return found()


def solve_mdp_roughly(
    cmp: CMP, rewards: FloatArray, tolerance: float, choices: IntArray | None, budget: Budget | None
) -> MdpSolution:
    """Each r.w to within `tolerance`, by value iteration where that is quicker and settles."""
    if cmp.n_states < SWEEP_FROM_STATES:
        return solve_mdp(cmp, rewards, choices=choices, budget=budget)
    values, gains, settled = relative_value_iteration(cmp, rewards, tolerance, budget)
    choices = greedy(cmp, rewards + cmp.gamma * expected_next(cmp, values))
    if not (settled.all() or (budget and budget.spent)):
        rest = solve_mdp(cmp, rewards[~settled], choices=choices[~settled], budget=budget)
        choices[~settled], values[~settled], gains[~settled] = rest.choices, rest.values, rest.gains
    return MdpSolution(choices, values, gains)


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

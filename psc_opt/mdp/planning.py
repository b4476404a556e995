"""Solve an MDP for many rewards at once, by policy iteration.

To solve is to maximise r.w over the occupancies w of all policies. A deterministic policy is a row
of `choices`: the index of the pair that it takes in each state.

If episodes differ in length, r.w is a ratio, the return over the length. Each policy is then
improved for the reward r - g, where the gain g is its own r.w: any policy that earns more than 0
from that reward has a higher ratio.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_LENGTH
from psc_opt._util.tolerances import IMPROVEMENT
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains, batches
from psc_opt.mdp.occupancy import state_occupancies
from psc_opt.mdp.value_iteration import (
    SWEEP_FROM_STATES,
    backward_induction,
    relative_value_iteration,
)

_SWEEPS = 8
_SWEPT_STATES = 20
"""Past this many states, `_SWEEPS` steps of value iteration follow each policy evaluation. They
save most of the factorisations."""


@dataclass(frozen=True)
class MdpSolution:
    """The best deterministic policy for each of m rewards."""

    choices: IntArray
    """The pair that the policy takes in each state, shape (m, S)."""
    values: FloatArray
    """The value of each state, shape (m, S). For a ratio, that is under the reward r - g."""
    gains: FloatArray
    """g = r.w, shape (m,)."""


def solve_mdp(
    cmp: CMP,
    rewards: FloatArray,
    *,
    choices: IntArray | None = None,
    gamma: float | None = None,
    budget: Budget | None = None,
) -> MdpSolution:
    """The best policy for each row of `rewards`, shape (m, n), starting from `choices` if given.

    If the budget runs out, the policies may not be optimal. With a `gamma` in place of the MDP's,
    the return under that discount is maximised, and not a ratio.
    """
    is_ratio = cmp.episodic and gamma is None
    gamma = cmp.gamma if gamma is None else gamma
    choices = greedy(cmp, rewards) if choices is None else choices.copy()
    values = np.zeros(choices.shape)
    charges = np.zeros(choices.shape)  # g times the expected length from each state
    gains = np.zeros(len(rewards))
    open_rows = np.arange(len(rewards))

    def solution() -> MdpSolution:
        return MdpSolution(choices, values, gains if is_ratio else values @ cmp.inflow)

    # A reward spreads by at least one state a round. The cap only stops cycling on noise.
    for _ in range(cmp.n_states + 50):
        # Evaluate the policies.
        reward = rewards[open_rows]
        current = choices[open_rows]
        earned = _at_choices(reward, current)
        for batch in batches(cmp, len(current)):
            if batch.start and budget and budget.spent:
                return solution()
            chains = Chains(cmp, current[batch], gamma)
            rows = open_rows[batch]
            values[rows] = chains.values(earned[batch])
            if is_ratio:
                lengths = chains.values(np.ones(earned[batch].shape))
                gains[rows] = (values[rows] @ cmp.start) / (lengths @ cmp.start)
                charges[rows] = gains[rows, None] * lengths
                values[rows] -= charges[rows]

        # Improve them, where the gain is more than rounding.
        value = values[open_rows]
        magnitude = np.abs(value) + np.abs(earned)
        if is_ratio:
            reward = reward - gains[open_rows, None]
            magnitude = magnitude + np.abs(charges[open_rows])
        q_values = reward + gamma * expected_next(cmp, value)
        best = greedy(cmp, q_values)
        advantage = _at_choices(q_values, best) - _at_choices(q_values, current)
        better = advantage > IMPROVEMENT * magnitude
        choices[open_rows] = np.where(better, best, current)
        unsettled = better.any(axis=1)
        open_rows = open_rows[unsettled]
        if not open_rows.size or (budget and budget.spent):
            break

        if cmp.n_states > _SWEPT_STATES:
            reward, q_values = reward[unsettled], q_values[unsettled]
            for _ in range(_SWEEPS):
                value = np.maximum.reduceat(q_values, cmp.first_pair, axis=1)
                q_values = reward + gamma * expected_next(cmp, value)
            choices[open_rows] = greedy(cmp, q_values)
    return solution()


def solve_mdp_roughly(
    cmp: CMP, rewards: FloatArray, tolerance: float, choices: IntArray | None, budget: Budget | None
) -> MdpSolution:
    """As `solve_mdp`, but each r.w only to within `tolerance`.

    A large MDP is solved by value iteration, and the rewards that do not settle go on to policy
    iteration. Only a small MDP starts from `choices`.
    """
    if cmp.n_states < SWEEP_FROM_STATES:
        return solve_mdp(cmp, rewards, choices=choices, budget=budget)
    iterate = backward_induction if cmp.horizon else relative_value_iteration
    values, gains, settled = iterate(cmp, rewards, tolerance, budget)
    choices = greedy(cmp, rewards + cmp.gamma * expected_next(cmp, values))
    if not (settled.all() or (budget and budget.spent)):
        rest = solve_mdp(cmp, rewards[~settled], choices=choices[~settled], budget=budget)
        choices[~settled] = rest.choices
        values[~settled] = rest.values
        gains[~settled] = rest.gains
    return MdpSolution(choices, values, gains)


def longest_episodes(cmp: CMP) -> FloatArray:
    """From each state, the most discounted steps that a policy can expect, shape (S,).

    Without a discount, a slight one keeps the equations solvable. It errs by up to about 1% at
    `MAX_LENGTH` steps.
    """
    if not cmp.episodic:
        return np.full(cmp.n_states, 1 / (1 - cmp.gamma))
    discount = min(cmp.gamma, 1 - 0.01 / MAX_LENGTH)
    return solve_mdp(cmp, np.ones((1, cmp.n_pairs)), gamma=discount).values[0]


def expected_next(cmp: CMP, values: FloatArray) -> FloatArray:
    """(P v)(s,a), the expected value of the next state: shape (m, S) becomes (m, n)."""
    return values @ cmp.kernel.T


def greedy(cmp: CMP, scores: FloatArray) -> IntArray:
    """Each state's first pair with the highest score: shape (m, n) becomes (m, S)."""
    best = np.maximum.reduceat(scores, cmp.first_pair, axis=1)
    candidates = np.where(scores < best[:, cmp.pair_state], cmp.n_pairs, np.arange(cmp.n_pairs))
    return np.minimum.reduceat(candidates, cmp.first_pair, axis=1)


def pair_rewards(cmp: CMP, pairs: IntArray) -> FloatArray:
    """For each of m pairs, the reward that pays 1 there and nothing elsewhere, shape (m, n)."""
    return (np.arange(cmp.n_pairs) == pairs[:, None]).astype(float)


def vertex_policies(cmp: CMP, choices: IntArray) -> FloatArray:
    """Deterministic policies as probabilities: `choices` of shape (m, S) become (m, n)."""
    policies = np.zeros((len(choices), cmp.n_pairs))
    np.put_along_axis(policies, choices, 1.0, axis=1)
    return policies


def vertex_occupancies(cmp: CMP, choices: IntArray) -> FloatArray:
    """The occupancies, shape (m, n), of the deterministic policies `choices`, shape (m, S)."""
    occupancies = np.zeros((len(choices), cmp.n_pairs))
    np.put_along_axis(occupancies, choices, state_occupancies(cmp, choices), axis=1)
    return occupancies


def _at_choices(scores: FloatArray, choices: IntArray) -> FloatArray:
    """Each row's score at the pair that the row chooses in each state, shape (m, S)."""
    return scores[np.arange(len(choices))[:, None], choices]

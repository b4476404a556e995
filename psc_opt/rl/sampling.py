"""Simulate a log in an MDP: whole episodes, or independent draws from the policies' occupancies."""

import math
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.arguments import SEED_OR_GENERATOR, public_with
from psc_opt._util.limits import MAX_SAMPLED_STEPS, check_size
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import occupancy_of
from psc_opt.mdp.transition_rows import base_transitions, next_states
from psc_opt.mdp.transitions import CENSORED, END, places
from psc_opt.rl.log import Log

Seed = int | np.random.Generator

_NEGLIGIBLE_DISCOUNT = 1e-6
"""By default an episode is cut off once gamma^t has fallen to this."""


@public_with(seed=SEED_OR_GENERATOR)
def sample_episodes(
    cmp: CMP,
    policies: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    episodes: int,
    steps: int | None = None,
    seed: Seed = 0,
) -> Log:
    """Simulate episodes of some logging policies.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The logging policies.
    reward : mapping or array, optional
        `{state: {action: reward}}` or `{state: reward}`, with 0 for whatever is left out; a table
        of shape (S, A); or a vector over `cmp.pairs`. By default each step earns what the MDP pays
        for its transition, or 0 if the MDP has no rewards.
    episodes : int
        The number of episodes in all. The policies share them as equally as possible.
    steps : int, optional
        An episode that has not ended is cut off after so many steps. By default that is once
        gamma^t has fallen to 1e-6.
    seed : int or numpy.random.Generator, default 0
        The source of randomness.

    Returns
    -------
    Log
        The episodes, in the order of their policies.

    Raises
    ------
    InputError
        If the log would have more than 20 million steps.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> swim_up = dict.fromkeys(range(6), "up")
    >>> rl.sample_episodes(psc.load("river-swim"), ["uniform", swim_up], episodes=10, steps=50)
    Log('river-swim:6', k=2, 10 episodes, 500 steps)
    """
    function = None if reward is None else as_reward(cmp, reward)
    vectors = as_vectors(cmp, policies)
    simulator = Simulator(cmp, vectors, function)
    return simulator.run(_equal_shares(episodes, len(vectors)), steps, np.random.default_rng(seed))


@public_with(seed=SEED_OR_GENERATOR)
def sample_draws(
    cmp: CMP,
    policies: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    draws: int,
    seed: Seed = 0,
) -> Log:
    """Draw independent state-action pairs from some policies' discounted occupancies.

    The paper's theorems assume such samples. They have no next states, and cannot be saved.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The logging policies.
    reward : mapping or array, optional
        In any form that `sample_episodes` takes. By default each draw earns the expected reward of
        its pair, or 0 if the MDP has no rewards.
    draws : int
        The number of draws in all, at most 20 million. The policies share them as equally as
        possible.
    seed : int or numpy.random.Generator, default 0
        The source of randomness.

    Returns
    -------
    Log
        A log in which each draw counts as an episode.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> rl.sample_draws(psc.load("river-swim"), "uniform", draws=1000)
    Log('river-swim:6', k=1, 1,000 independent draws)
    """
    vectors = as_vectors(cmp, policies)
    function = _reward_or_zero(cmp, reward)
    policy = _equal_shares(draws, len(vectors))
    occupancies = _Categorical(sparse.csr_array(occupancy_of(cmp, vectors)))
    pair = occupancies.draw(policy, np.random.default_rng(seed))
    dataset = _dataset(
        cmp,
        policy=policy,
        step=np.zeros_like(pair),
        pair=pair,
        reward=function[pair],
        successor=np.full(draws, CENSORED),
    )
    return Log(
        cmp=cmp,
        dataset=replace(dataset, starts=None),
        pair=pair,
        policies=vectors,
        reward_function=function,
        independent=True,
    )


class Simulator:
    """Simulates many episodes side by side, from tables that it builds once.

    `policies` has shape (K, n), and `reward` shape (n,). If `reward` is None, each transition pays
    what the MDP says.
    """

    def __init__(self, cmp: CMP, policies: FloatArray, reward: FloatArray | None) -> None:
        self._cmp = cmp
        self._policies = policies
        self._transitions = transitions = base_transitions(cmp)
        self._next_states = next_states(cmp, transitions.pair, transitions.next_state)
        function = _reward_or_zero(cmp, reward)
        by_pair = function[transitions.pair]
        varies = reward is None and not np.allclose(transitions.reward, by_pair, rtol=1e-12, atol=0)
        self._reward_function = None if varies else function
        self._rewards = transitions.reward if varies else by_pair

        self._first_state = _Categorical(sparse.csr_array(cmp.start[None]))
        entries = transitions.pair, np.arange(len(transitions))
        self._transition_of_pair = _Categorical(sparse.csr_array((transitions.weight, entries)))
        # Row k S + s holds policy k in state s.
        policy, pair = np.nonzero(policies)
        entries = policy * cmp.n_states + cmp.pair_state[pair], pair
        self._pair_of_state = _Categorical(sparse.csr_array((policies[policy, pair], entries)))

    def run(self, episode_policy: IntArray, steps: int | None, rng: np.random.Generator) -> Log:
        """Simulate one episode of up to `steps` steps for each policy index in `episode_policy`."""
        cmp = self._cmp
        steps = default_steps(cmp) if steps is None else steps
        if not cmp.episodic:
            _check_steps(len(episode_policy) * steps)
        running = np.arange(len(episode_policy))
        state = self._first_state.draw(np.zeros_like(running), rng)
        episodes_by_time: list[IntArray] = []
        transitions_by_time: list[IntArray] = []
        total = 0
        while running.size and len(episodes_by_time) < steps:
            total += running.size
            _check_steps(total)
            pair = self._pair_of_state.draw(episode_policy[running] * cmp.n_states + state, rng)
            transition = self._transition_of_pair.draw(pair, rng)
            episodes_by_time.append(running)
            transitions_by_time.append(transition)
            state = self._next_states[transition]
            goes_on = state != END
            running, state = running[goes_on], state[goes_on]

        episode = np.concatenate(episodes_by_time)
        sizes = [len(episodes) for episodes in episodes_by_time]
        time = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        order = np.argsort(episode, kind="stable")
        transition = np.concatenate(transitions_by_time)[order]
        pair = self._transitions.pair[transition]
        dataset = _dataset(
            cmp,
            policy=episode_policy[episode[order]],
            step=time[order],
            pair=pair,
            reward=self._rewards[transition],
            successor=self._transitions.next_state[transition],
        )
        return Log(
            cmp=cmp,
            dataset=dataset,
            pair=pair,
            policies=self._policies,
            reward_function=self._reward_function,
            simulated=True,
        )


def default_steps(cmp: CMP) -> int:
    """The least t with gamma^t <= 1e-6, or the size limit of a log if there is no discount."""
    if cmp.gamma == 1:
        return MAX_SAMPLED_STEPS
    return math.ceil(math.log(_NEGLIGIBLE_DISCOUNT, cmp.gamma))


def _dataset(
    cmp: CMP,
    *,
    policy: IntArray,
    step: IntArray,
    pair: IntArray,
    reward: FloatArray,
    successor: IntArray,
) -> Dataset:
    """Simulated steps in the labels of `cmp.base`. Each array has an entry for each step."""
    base = cmp.base
    state = places(cmp.base_states, base.states).astype(np.int32)[cmp.pair_state[pair]]
    return Dataset(
        states=base.states,
        actions=cmp.actions,
        state=state,
        action=cmp.pair_action.astype(np.int32)[pair],
        next_state=successor.astype(np.int32),
        step=step,
        reward=reward,
        terminal=np.isin(base.states, cmp.terminal),
        starts=np.bincount(state[step == 0], minlength=base.n_states + 1).astype(float),
        policy=policy,
        state_values=cmp.state_values,
    )


class _Categorical:
    """A distribution over the columns of a sparse matrix for each of its rows."""

    def __init__(self, rows: sparse.csr_array) -> None:
        self._columns = rows.indices
        self._last_entry = rows.indptr[1:] - 1
        self._running_sum = np.cumsum(rows.data)
        edges = np.append(0.0, self._running_sum)[rows.indptr]
        self._offsets = edges[:-1]
        self._widths = np.diff(edges)

    def draw(self, rows: IntArray, rng: np.random.Generator) -> IntArray:
        """Draw a column for each of these rows, by inverting the running sum."""
        points = self._offsets[rows] + self._widths[rows] * rng.random(len(rows))
        entries = self._running_sum.searchsorted(points, side="right")
        # Rounding may put a point on its row's upper edge, which belongs to the next row.
        return self._columns[np.minimum(entries, self._last_entry[rows])]


def _reward_or_zero(cmp: CMP, reward: RewardLike | None) -> FloatArray:
    """The given reward as a vector over the pairs, or else the MDP's, or else 0."""
    if reward is None and cmp.rewards is None:
        return np.zeros(cmp.n_pairs)
    return as_reward(cmp, reward)


def _equal_shares(count: int, k: int) -> IntArray:
    """Assign `count` samples to k policies in runs of nearly equal length, shape (count,)."""
    _check_steps(count)
    return np.arange(count) * k // count


def _check_steps(steps: int) -> None:
    check_size(steps, MAX_SAMPLED_STEPS, "steps", "sample fewer or shorter episodes")

"""Seeded samples from a process: whole episodes, or independent draws from an occupancy."""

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
    """Play `episodes` episodes in all, shared equally among the policies.

    An episode is cut off after `steps` steps, by default once gamma^t is under 1e-6, unless the
    process ends it sooner. The reward defaults to what the source pays for each transition, or else
    to 0.
    """
    function = None if reward is None else as_reward(cmp, reward)
    simulator = Simulator(cmp, as_vectors(cmp, policies), function)
    players = _share(episodes, "episodes", len(simulator.policies))
    return simulator.play(players, steps, np.random.default_rng(seed))


@public_with(seed=SEED_OR_GENERATOR)
def sample_draws(
    cmp: CMP,
    policies: PoliciesLike,
    reward: RewardLike | None = None,
    *,
    draws: int,
    seed: Seed = 0,
) -> Log:
    """Draw `draws` independent pairs in all from the policies' discounted occupancies."""
    vectors, function = as_vectors(cmp, policies), _reward_or_zero(cmp, reward)
    policy = _share(draws, "draws", len(vectors))
    occupancies = _Categorical(sparse.csr_array(occupancy_of(cmp, vectors)))
    pair = occupancies.draw(policy, np.random.default_rng(seed))
    unknown, step = np.full(draws, CENSORED), np.zeros_like(pair)
    steps = _dataset(cmp, policy, step, pair, function[pair], unknown)
    return Log(
        cmp=cmp,
        dataset=replace(steps, starts=None),
        pair=pair,
        policies=vectors,
        reward_function=function,
        independent=True,
    )


class Simulator:
    """Plays many episodes side by side, from tables that it builds once."""

    def __init__(self, cmp: CMP, policies: FloatArray, reward: FloatArray | None) -> None:
        """Without a `reward` for each pair, a transition pays what the source says."""
        self.cmp, self.policies, moves = cmp, policies, base_transitions(cmp)
        means = _reward_or_zero(cmp, reward)
        varies = reward is None and not np.allclose(moves.reward, means[moves.pair], 1e-12, 0)
        self._function = None if varies else means
        self._pairs, self._successors = moves.pair, moves.next_state
        self._next_states = next_states(cmp, moves.pair, moves.next_state)
        self._paid = moves.reward if varies else means[moves.pair]
        self._start = _Categorical(sparse.csr_array(cmp.start[None]))
        self._move = _Categorical(
            sparse.csr_array((moves.weight, (moves.pair, np.arange(len(moves)))))
        )
        # Row k S + s holds policy k in state s.
        player, pair = np.nonzero(policies)
        rows = player * cmp.n_states + cmp.pair_state[pair]
        self._choose = _Categorical(sparse.csr_array((policies[player, pair], (rows, pair))))

    def play(self, players: IntArray, steps: int | None, rng: np.random.Generator) -> Log:
        """One episode for each entry of `players`, an index into the policies."""
        steps = default_steps(self.cmp) if steps is None else steps
        if not self.cmp.episodic:
            _check_steps(len(players) * steps)
        running = np.arange(len(players))
        state = self._start.draw(np.zeros_like(running), rng)
        episodes: list[IntArray] = []
        moves: list[IntArray] = []
        total = 0
        while running.size and len(moves) < steps:
            _check_steps(total := total + running.size)
            pair = self._choose.draw(players[running] * self.cmp.n_states + state, rng)
            episodes.append(running)
            moves.append(self._move.draw(pair, rng))
            state = self._next_states[moves[-1]]
            alive = state != END
            running, state = running[alive], state[alive]
        episode = np.concatenate(episodes)
        order = np.argsort(episode, kind="stable")
        move = np.concatenate(moves)[order]
        step = np.repeat(np.arange(len(moves), dtype=np.int32), [*map(len, moves)])[order]
        pair, successor = self._pairs[move], self._successors[move]
        dataset = _dataset(
            self.cmp, players[episode[order]], step, pair, self._paid[move], successor
        )
        return Log(
            cmp=self.cmp,
            dataset=dataset,
            pair=pair,
            policies=self.policies,
            reward_function=self._function,
            simulated=True,
        )


def _dataset(
    cmp: CMP, policy: IntArray, step: IntArray, pair: IntArray, reward: FloatArray, after: IntArray
) -> Dataset:
    """In the labels of the base process."""
    base, terminal = cmp.base, np.isin(cmp.base.states, cmp.terminal)
    state = places(cmp.base_states, base.states).astype(np.int32)[cmp.pair_state[pair]]
    return Dataset(
        states=base.states,
        actions=cmp.actions,
        state=state,
        action=cmp.pair_action.astype(np.int32)[pair],
        next_state=after.astype(np.int32),
        step=step,
        reward=reward,
        terminal=terminal,
        starts=np.bincount(state[step == 0], minlength=base.n_states + 1).astype(float),
        policy=policy,
        state_values=cmp.state_values,
    )


def default_steps(cmp: CMP) -> int:
    """Where an episode is cut off if nobody says."""
    faded = cmp.gamma < 1 and math.log(_NEGLIGIBLE_DISCOUNT, cmp.gamma)
    return math.ceil(faded) or MAX_SAMPLED_STEPS


class _Categorical:
    """One distribution for each row of a sparse matrix, drawn by inverting its running sum."""

    def __init__(self, rows: sparse.csr_array) -> None:
        self._outcomes, self._last = rows.indices, rows.indptr[1:] - 1
        self._sums = np.cumsum(rows.data)
        edges = np.append(0.0, self._sums)[rows.indptr]
        self._offsets, self._widths = edges[:-1], np.diff(edges)

    def draw(self, rows: IntArray, rng: np.random.Generator) -> IntArray:
        points = self._offsets[rows] + self._widths[rows] * rng.random(len(rows))
        # Rounding may put a point on its row's upper edge, which belongs to the next row.
        entries = np.minimum(self._sums.searchsorted(points, side="right"), self._last[rows])
        return self._outcomes[entries]


def _reward_or_zero(cmp: CMP, reward: RewardLike | None) -> FloatArray:
    unpaid = reward is None and cmp.rewards is None
    return np.zeros(cmp.n_pairs) if unpaid else as_reward(cmp, reward)


def _share(count: int, what: str, k: int) -> IntArray:
    _check_steps(count)
    return np.arange(count) * k // count


def _check_steps(steps: int) -> None:
    check_size(steps, MAX_SAMPLED_STEPS, "steps", "sample fewer or shorter episodes")

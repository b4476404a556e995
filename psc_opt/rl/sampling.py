"""Seeded samples from a process: whole episodes, or independent draws from an occupancy."""

import math

import numpy as np
from scipy import sparse

from psc_opt._types import FloatArray, IntArray
from psc_opt.checks import check_whole
from psc_opt.limits import MAX_SAMPLED_STEPS, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import occupancy_of
from psc_opt.mdp.policy import PoliciesLike, as_vectors
from psc_opt.mdp.rewards import RewardLike, as_reward
from psc_opt.rl.log import Log, idle_states

Seed = int | np.random.Generator

_NEGLIGIBLE_DISCOUNT = 1e-6
"""By default an episode is cut off once gamma^t has fallen to this."""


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

    An episode ends after `steps` steps, by default once gamma^t is under 1e-6. It also ends where
    an episodic process does, and otherwise on entering an absorbing state that pays nothing. The
    reward defaults to the process's own, or else to 0.
    """
    simulator = Simulator(cmp, as_vectors(cmp, policies), _reward_or_zero(cmp, reward))
    players = _share(episodes, "episodes", len(simulator.policies))
    return simulator.play(players, steps, np.random.default_rng(seed))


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
    return Log(
        cmp=cmp,
        policies=vectors,
        policy=policy,
        step=np.zeros_like(pair),
        pair=pair,
        reward=function[pair],
        reward_function=function,
        independent=True,
    )


class Simulator:
    """Plays many episodes side by side, from tables that it builds once."""

    def __init__(self, cmp: CMP, policies: FloatArray, reward: FloatArray) -> None:
        self.cmp, self.policies, self.reward = cmp, policies, reward
        self._ends = idle_states(cmp, reward) & (cmp.start == 0)
        self._start = _Categorical(sparse.csr_array(cmp.start[None]))
        self._move = _Categorical(cmp.transitions)
        if cmp.ending is not None:  # The end is one more state.
            self._ends = np.append(self._ends, True)
            outcomes = [cmp.transitions, sparse.csr_array(cmp.ending[:, None])]
            self._move = _Categorical(sparse.hstack(outcomes, format="csr"))
        # Row k S + s holds policy k in state s.
        player, pair = np.nonzero(policies)
        rows = player * cmp.n_states + cmp.pair_state[pair]
        self._choose = _Categorical(sparse.csr_array((policies[player, pair], (rows, pair))))

    def play(self, players: IntArray, steps: int | None, rng: np.random.Generator) -> Log:
        """One episode for each entry of `players`, an index into the policies."""
        if steps is None:
            faded = self.cmp.gamma < 1 and math.log(_NEGLIGIBLE_DISCOUNT, self.cmp.gamma)
            steps = math.ceil(faded) or MAX_SAMPLED_STEPS
        check_whole("steps", steps, least=1)
        if not self._ends.any():
            _check_steps(len(players) * steps)
        running = np.arange(len(players))
        state = self._start.draw(np.zeros_like(running), rng)
        episodes: list[IntArray] = []
        pairs: list[IntArray] = []
        total = 0
        while running.size and len(pairs) < steps:
            _check_steps(total := total + running.size)
            pair = self._choose.draw(players[running] * self.cmp.n_states + state, rng)
            episodes.append(running)
            pairs.append(pair)
            state = self._move.draw(pair, rng)
            alive = ~self._ends[state]
            running, state = running[alive], state[alive]
        episode = np.concatenate(episodes)
        order = np.argsort(episode, kind="stable")
        pair = np.concatenate(pairs)[order]
        return Log(
            cmp=self.cmp,
            policies=self.policies,
            policy=players[episode[order]],
            step=np.repeat(np.arange(len(pairs)), [len(played) for played in pairs])[order],
            pair=pair,
            reward=self.reward[pair],
            reward_function=self.reward,
        )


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
    check_whole(what, count, least=1)
    _check_steps(count)
    return np.arange(count) * k // count


def _check_steps(steps: int) -> None:
    check_size(steps, MAX_SAMPLED_STEPS, "steps", "sample fewer or shorter episodes")

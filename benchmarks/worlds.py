"""Logs that tempt an estimator into a false claim, each with returns known in closed form."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator

import psc_opt as psc
from benchmarks import dense
from benchmarks.estimation import candidates
from psc_opt import rl
from psc_opt._util.types import FloatArray
from psc_opt.mdp.labelled.policies import as_vectors


@dataclass(frozen=True)
class Trial:
    log: rl.Log
    candidates: list[Any]
    truth: FloatArray
    reward_range: tuple[float, float] | None = None

    def compared(self) -> rl.Comparison:
        return rl.compare(self.log, self.candidates, reward_range=self.reward_range)


def _log(
    action: Any, reward: Any, state: Any = 0, gamma: float | None = None, horizon: int = 1
) -> rl.Log:
    """A row for each episode. Without a discount, the episodes have the horizon."""
    episode, _ = np.indices(np.shape(reward))
    columns = {"episode": episode, "state": state, "action": action, "reward": reward}
    steps = pd.DataFrame({k: np.broadcast_to(v, episode.shape).ravel() for k, v in columns.items()})
    return rl.read_log(
        psc.load(steps, gamma=gamma, horizon=None if gamma else horizon), None, steps
    )


def frame_of(log: rl.Log) -> pd.DataFrame:
    """The columns that a shop would record."""
    steps = log.dataset
    state, action = np.array(steps.states)[steps.state], np.array(steps.actions)[steps.action]
    return pd.DataFrame(
        {"episode": log.episode, "state": state, "action": action, "reward": log.reward}
    )


def _always(actions: int, states: int = 1) -> list[Any]:
    return [dict.fromkeys(range(states), action) for action in range(actions)]


def equal_actions(rng: Generator, actions: int, steps: int) -> Trial:
    action = np.arange(actions).repeat(steps)[:, None]
    return Trial(_log(action, rng.normal(size=action.shape)), _always(actions), np.zeros(actions))


def equal_but_for_rounding(rng: Generator) -> Trial:
    action = np.repeat([0, 1], rng.integers(3, 30, 2))[:, None]
    return Trial(_log(action, np.full(action.shape, 0.1)), _always(2), np.full(2, 0.1))


def rare_prize(rng: Generator) -> Trial:
    """One action pays 1, and the other 200 once in 100 steps."""
    action = np.repeat([0, 1], 100)[:, None]
    reward = np.where(action, 200.0 * (rng.random(action.shape) < 0.01), 1)
    return Trial(_log(action, reward), _always(2), np.array([1.0, 2]), (0, 200))


def rare_sale(rng: Generator) -> Trial:
    """Two actions sell once in 20 steps, and the second has only 20."""
    action = np.repeat([0, 1], [1000, 20])[:, None]
    return Trial(
        _log(action, 1.0 * (rng.random(action.shape) < 0.05)), _always(2), np.full(2, 0.05)
    )


def rare_breakdown(rng: Generator) -> Trial:
    """A machine earns 1 until it breaks, once in 50 steps by either action. One is seldom taken."""
    moves = np.array([[[0.98, 0.02]] * 2, [[0, 1]] * 2])
    cmp = psc.CMP.from_arrays(moves, 0, 0.95, layout="sas", rewards=[[1, 1], [0, 0]])
    log = rl.sample_episodes(cmp, {0: {0: 0.95, 1: 0.05}}, episodes=50, steps=30, seed=rng)
    return Trial(log, _always(2), np.full(2, 1 / (1 - 0.95 * 0.98)))


def trend(rng: Generator) -> Trial:
    """Rewards rise a little over a horizon, and the logger turns from one action to its equal."""
    time = np.arange(10)
    action = 1 * (rng.random((30, 10)) < np.where(time < 5, 0.2, 0.8))
    log = _log(action, 0.08 * time + rng.normal(size=action.shape), horizon=10)
    return Trial(log, _always(2), np.full(2, 0.08 * time.sum()))


def stores(rng: Generator, count: int, own_action: bool) -> Trial:
    """Each store has its own level of sales. Two equal actions vary by step, or by store."""
    action = np.arange(count)[:, None] % 2 if own_action else rng.integers(2, size=(count, 100))
    reward = 0.8 * rng.integers(2, size=(count, 1)) + 0.2 * rng.random((count, 100))
    return Trial(_log(action, reward, gamma=0.95), _always(2), np.full(2, 10.0))


def offers(rng: Generator, episodes: int, noise: float) -> Trial:
    """An offer earns 1, and loses 2 at the next step. The state does not show the last offer."""
    action = rng.integers(2, size=(episodes, 20))
    reward = action + rng.normal(0, noise, action.shape)
    reward[:, 1:] -= 2 * action[:, :-1]
    return Trial(_log(action, reward, gamma=0.9), _always(2), np.array([0.0, -8]))


def moods(rng: Generator) -> Trial:
    """A hidden mood lasts 10 steps on average, and pays 1 or 0 whatever the action."""
    switches = rng.random((50, 60)) < 0.1
    mood = (rng.integers(2, size=(50, 1)) + switches.cumsum(axis=1)) % 2
    action = rng.integers(2, size=mood.shape)
    return Trial(_log(action, 1.0 * mood, gamma=0.9), _always(2), np.full(2, 5.0))


def shop(rng: Generator, episodes: int, steps: int, estimated: bool) -> Trial:
    """Four levels to order up to, which also log."""
    cmp = psc.load("inventory")
    levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (5, 6, 7, 9)]
    truth = np.array([dense.values(cmp, one) @ cmp.start for one in as_vectors(cmp, levels)])
    log = rl.sample_episodes(cmp, levels, episodes=episodes, steps=steps, seed=rng)
    if estimated:
        frame = frame_of(log)
        log = rl.read_log(psc.load(frame, gamma=cmp.gamma, untried="pool"), None, frame)
        levels = [{s: one[s] for s in one if str(s) in log.cmp.states} for one in levels]
    return Trial(log, levels, truth)


def lake(rng: Generator, episodes: int) -> Trial:
    """Uniform logging reaches FrozenLake's goal once in 70 episodes."""
    cmp = psc.load("gym:FrozenLake-v1")
    targets = candidates(cmp)
    truth = np.array([dense.values(cmp, one) @ cmp.start for one in targets])
    return Trial(
        rl.sample_episodes(cmp, "uniform", episodes=episodes, seed=rng), list(targets), truth
    )


WORLDS: dict[str, Callable[[Generator], Trial]] = {
    **{
        f"thin: {n} of each action": partial(equal_actions, actions=2, steps=n)
        for n in (1, 2, 3, 10)
    },
    "thin: a rare prize": rare_prize,
    "thin: a rare sale": rare_sale,
    "thin: a rare breakdown": rare_breakdown,
    "thin: 8 shops of 30 days": partial(shop, episodes=8, steps=30, estimated=False),
    "thin: 40 shops of 10 days": partial(shop, episodes=40, steps=10, estimated=False),
    "thin: 20 shops, no model": partial(shop, episodes=20, steps=60, estimated=True),
    "thin: 200 walks on the lake": partial(lake, episodes=200),
    "effects: 40 stores": partial(stores, count=40, own_action=False),
    "effects: 10 stores": partial(stores, count=10, own_action=False),
    "effects: an action by store": partial(stores, count=40, own_action=True),
    "hidden: the last offer": partial(offers, episodes=200, noise=0),
    "hidden: the same, thin and noisy": partial(offers, episodes=20, noise=2),
    "hidden: a mood": moods,
    "hidden: a trend": trend,
    "ties: rounding": equal_but_for_rounding,
    "ties: 10 actions": partial(equal_actions, actions=10, steps=50),
    "plain: 200 shops, no model": partial(shop, episodes=200, steps=60, estimated=True),
}

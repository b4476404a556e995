"""Simulators that show only `reset`, `step` and `action_space`."""

from functools import partial

import numpy as np
from gymnasium.spaces import Discrete

import psc_opt as psc

explore = partial(psc.explore, sigma=1e6, threads=1)
"""For tests of the steps, where any policy will do."""


class Chain:
    """Draws moves from an (S, A, S) array, starting in state 0, and notes every call.

    `show` makes a state's observation. An episode terminates in a state of `ends`, and is truncated
    after `limit` steps. `masks` has a row for each state.
    """

    def __init__(self, moves, *, rewards=0, show=int, ends=(), limit=None, masks=None, first=0):
        self.action_space = Discrete(moves.shape[1], start=first)
        self.moves, self.rewards = moves, np.broadcast_to(rewards, moves.shape[:2])
        self.show, self.ends, self.limit, self.masks = show, ends, limit, masks
        self.seeds, self.taken = [], []
        self.is_over = True

    def reset(self, seed=None):
        if seed is not None:
            self.rng = np.random.default_rng(seed)
        self.seeds.append(seed)
        self.state, self.time, self.is_over = 0, 0, False
        return self.show(0), self.info()

    def step(self, action):
        assert not self.is_over
        assert self.action_space.contains(action)
        pair = self.state, action - self.action_space.start
        self.taken.append(pair)
        self.state = int(self.moves[pair].cumsum()[:-1].searchsorted(self.rng.random(), "right"))
        self.time += 1
        flags = self.state in self.ends, self.time == self.limit
        self.is_over = any(flags)
        return self.show(self.state), self.rewards[pair], *flags, self.info()

    def info(self):
        return {} if self.masks is None else {"action_mask": self.masks[self.state]}


class Failing(Chain):
    """Raises `error` in place of the step after `steps`."""

    def __init__(self, steps, error):
        super().__init__(random_moves())
        self.steps, self.error = steps, error

    def step(self, action):
        if len(self.taken) == self.steps:
            raise self.error
        return super().step(action)


def random_moves(seed=0, states=4, actions=2):
    return np.random.default_rng(seed).dirichlet(np.ones(states), (states, actions))


def ring(states):
    """Action 0 stays, and action 1 goes to the next state."""
    return np.stack([np.eye(states), np.roll(np.eye(states), 1, axis=1)], axis=1)


def lock(states, actions):
    """In each state one action leads on, and the others back to the start."""
    moves = np.zeros((states, actions, states))
    moves[:, :, 0] = 1
    for state, key in enumerate(np.random.default_rng(0).integers(actions, size=states)):
        moves[state, key] = np.eye(states)[min(state + 1, states - 1)]
    return moves

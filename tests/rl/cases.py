"""Processes, policies and plain simulators that the tests of psc_opt.rl share."""

from dataclasses import replace

import numpy as np

from psc_opt.sources import load
from tests.processes import from_dense

RIVER = load("river-swim")
TOP_REWARD = {5: {"up": 100}}


def swimmer(up):
    return {state: {"up": up, "down": 1 - up} for state in range(6)}


def ledge(start=(1, 0, 0), gamma=0.9):
    """Two states from which every action may, and need not, end the episode in state 2."""
    transitions = np.zeros((3, 2, 3))
    transitions[0] = [[0.6, 0.3, 0.1], [0.1, 0.7, 0.2]]
    transitions[1] = [[0.5, 0.45, 0.05], [0.0, 0.8, 0.2]]
    transitions[2, 0, 2] = 1
    return from_dense(transitions, start, gamma)


def keep(log, rows):
    """The marked rows of a log, with rewards of unknown origin, as a file would give them."""
    columns = {name: getattr(log, name)[rows] for name in ("policy", "step", "pair", "reward")}
    return replace(log, reward_function=None, **columns)


def play(cmp, policies, episodes, steps, pay, ends, rng):
    """Rows of a log, one step at a time. `pay(pair, next state)` is the reward."""
    moves, rows = cmp.transitions.toarray(), []
    for episode in range(episodes):
        policy = episode % len(policies)
        state = rng.choice(cmp.n_states, p=cmp.start)
        for step in range(steps):
            if state in ends:
                break
            pair = rng.choice(cmp.n_pairs, p=policies[policy] * (cmp.pair_state == state))
            state = rng.choice(cmp.n_states, p=moves[pair])
            rows.append((policy, episode, step, *cmp.pairs[pair], pay(pair, state)))
    return rows

"""MDPs, policies and plain simulators that the tests of psc_opt.rl share."""

import io
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from psc_opt import rl
from psc_opt.io import load
from psc_opt.mdp.labelled.policies import as_vector
from tests.processes import from_dense, series_occupancy

COLUMNS = "policy", "episode", "step", "state", "action", "reward"
RIVER = load("river-swim")
TOP_REWARD = {5: {"up": 100}}
SHOP = load("inventory")
LEVELS = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 6, 9)]


def swimmer(up):
    return {state: {"up": up, "down": 1 - up} for state in range(6)}


def ledge(start=(1, 0, 0), gamma=0.9, episodic=True):
    """Two states from which every action may, and need not, end the episode in state 2."""
    transitions = np.zeros((3, 2, 3))
    transitions[0] = [[0.6, 0.3, 0.1], [0.1, 0.7, 0.2]]
    transitions[1] = [[0.5, 0.45, 0.05], [0.0, 0.8, 0.2]]
    transitions[2, 0, 2] = 1
    return load(from_dense(transitions, start, gamma), episodic=episodic)


def dense_return(cmp, policy):
    choose = np.zeros((cmp.n_states, cmp.n_pairs))
    choose[cmp.pair_state, np.arange(cmp.n_pairs)] = as_vector(cmp, policy)
    system = np.eye(cmp.n_states) - cmp.gamma * choose @ cmp.transitions.toarray()
    return cmp.start @ np.linalg.solve(system, choose @ cmp.rewards)


def frame(text):
    return pd.read_csv(io.StringIO(text.replace(" ", "\n")), dtype=str, keep_default_na=False)


def survival(p=0.7):
    """Treatment goes on, kills or cures. Only the cure pays."""
    rows = [
        (state, action, target, chance, float(target == "well"))
        for state, shift in (("ill", 0), ("weak", -0.3))
        for action, cure in (("wait", p + shift), ("treat", p + shift + 0.2))
        for target, chance in zip(
            ["ill", "weak", "well", "dead"], [0.4, 0.3, 0.3 * cure, 0.3 - 0.3 * cure], strict=True
        )
    ]
    table = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability", "reward"])
    return load(table, gamma=1, start="ill", terminal=["well", "dead"])


def keep(log, rows):
    """The marked rows of a log, with rewards of unknown origin, as a file would give them."""
    kept = {"dataset": log.dataset[rows], "pair": log.pair[rows]}
    return replace(log, reward_function=None, simulated=False, **kept)


def with_steps(log, **columns):
    return replace(log, dataset=replace(log.dataset, **columns))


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


def series_return(cmp, policy, reward):
    return series_occupancy(cmp, as_vector(cmp, policy)) @ reward / (1 - cmp.gamma)


@cache
def lake():
    return load("gym:FrozenLake-v1")


def log_of(steps, **options):
    """The steps as a log in the MDP that is estimated from them."""
    return rl.read_log(load(steps, **options), None, steps)

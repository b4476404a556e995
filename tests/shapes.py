"""Large processes of every shape that the linear algebra tells apart."""

import numpy as np
from scipy import sparse

from benchmarks.shapes import from_moves, one_reset, ring
from psc_opt import CMP, load


def many_resets(size, gamma):
    states = np.arange(size)
    homes = np.random.default_rng(0).integers(12, size=size) * (size // 12)
    run = [(np.minimum(states + 1, size - 1), 0.9), (states, 0.1)]
    return from_moves({"run": run, "renew": [(homes, 1)]}, gamma)


def restart(size, gamma):
    """A chain whose last state has one action, which leads anywhere."""
    forward = sparse.vstack([sparse.eye_array(size - 1, size, k=1), np.full((1, size), 1 / size)])
    back = sparse.diags_array(np.append(np.ones(size - 2), 0), offsets=-1)
    return CMP.from_arrays([forward, back], 0, gamma)


def tree(size, gamma):
    states = np.arange(size)
    up = np.maximum((states - 1) // 2, 0), 0.2
    left, right = (np.where(2 * states + side < size, 2 * states + side, 0) for side in (1, 2))
    return from_moves({"left": [(left, 0.8), up], "right": [(right, 0.8), up]}, gamma)


def grid(size, gamma):
    return load(f"gridworld:{int(size**0.5)}", gamma=gamma)


def random(size, gamma):
    return load(f"random:{size}", gamma=gamma)


def tail(size, gamma):
    """Random states, and behind them a chain of 60 that any slip sends back to the start."""
    rng, states, core = np.random.default_rng(0), np.arange(size), size - 60
    onwards = np.minimum(states + 1, size - 1)

    def scattered(in_tail):
        return np.where(states < core, rng.integers(core, size=size), in_tail), 1 / 3

    on = [(onwards, 1 / 3), scattered(onwards), scattered(onwards)]
    return from_moves({"on": on, "slip": [scattered(0) for _ in range(3)]}, gamma)


def leaky_ring(size, gamma):
    """A slow drift round a ring, with rare jumps: hard for elimination and for iteration."""
    states, jumps = np.arange(size), np.random.default_rng(0).integers(size, size=size)
    drift = [((states + step) % size, chance) for step, chance in ((1, 0.4), (2, 0.3), (-1, 0.3))]
    return from_moves({"drift": drift, "leak": [(drift[0][0], 0.999), (jumps, 0.001)]}, gamma)


ELIMINATED = one_reset, many_resets, restart, tree, grid
ITERATED = ring, random, tail, leaky_ring

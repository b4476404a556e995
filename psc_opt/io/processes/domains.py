"""The built-in processes. Each builder returns the transitions and the start distribution."""

import inspect
import re
from collections.abc import Callable

import numpy as np
from scipy.special import gammaln, pdtrc

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.dynamics import Dynamics, check_dimensions, from_entries
from psc_opt.mdp.labels import numbered

_SLIP = 0.1
_SUCCESSORS = 3
_PRICE, _COST, _DELIVERY, _STORAGE = 6, 3, 1, 0.5

Domain = tuple[Dynamics, dict[int, float]]


def river_swim(size: int = 6) -> Domain:
    """Strehl and Littman's chain: going down always works, and going up seldom does."""
    _check_least(size, 3, "states")
    check_dimensions(size, 2 * size, 4 * size)
    steps = np.clip(np.arange(size)[:, None, None] + np.arange(-1, 2), 0, size - 1)
    probabilities = np.tile([[1, 0, 0], [0.1, 0.6, 0.3]], (size, 1, 1))
    probabilities[0, 1] = 0, 0.7, 0.3
    probabilities[-1, 1] = 0.7, 0.3, 0
    return _from_successors(("down", "up"), steps, probabilities), {1: 0.5, 2: 0.5}


def gridworld(size: int = 3) -> Domain:
    """A square with walls around it, in which a move may slip to any of the four."""
    _check_least(size, 1, "cell a side")
    check_dimensions(size**2, 4 * size**2, 16 * size**2)
    row, column = np.divmod(np.arange(size**2)[:, None, None], size)
    rows = np.clip(row + np.array([-1, 0, 1, 0]), 0, size - 1)
    columns = np.clip(column + np.array([0, 1, 0, -1]), 0, size - 1)
    probabilities = (1 - _SLIP) * np.eye(4) + _SLIP / 4
    actions = "up", "right", "down", "left"
    return _from_successors(actions, rows * size + columns, probabilities), {0: 1}


def garnet(states: int, actions: int = 2, seed: int = 0) -> Domain:
    """Each pair has a few random successors, with probabilities drawn uniformly from the simplex.

    One pair of each state leads to the next state of a ring, so that every state is reachable.
    """
    _check_least(min(states, actions), 1, "state and action")
    check_dimensions(states, states * actions, _SUCCESSORS * states * actions)
    rng = np.random.default_rng(seed)
    targets = rng.integers(states, size=(states, actions, _SUCCESSORS))
    ring = np.arange(states)
    targets[ring, rng.integers(actions, size=states), 0] = np.roll(ring, -1)
    probabilities = rng.dirichlet(np.ones(_SUCCESSORS), size=(states, actions))
    return _from_successors(numbered(actions), targets, probabilities), {0: 1}


def inventory(shelf: int = 12) -> Domain:
    """A shop orders in the morning, and loses the day's demand that its shelf cannot meet."""
    _check_least(shelf, 1, "place on the shelf")
    check_dimensions(shelf + 1, (shelf + 1) * (shelf + 2) // 2, (shelf + 1) ** 3)
    stock, order, sold = np.indices((shelf + 1,) * 3).reshape(3, -1)
    possible = (sold <= stock + order) & (stock + order <= shelf)
    stock, order, sold = stock[possible], order[possible], sold[possible]
    left, demand = stock + order - sold, shelf / 3
    exactly = np.exp(sold * np.log(demand) - demand - gammaln(sold + 1))
    chance = np.where(left > 0, exactly, np.where(sold > 0, pdtrc(sold - 1, demand), 1))
    profit = _PRICE * sold - _COST * order - _DELIVERY * (order > 0) - _STORAGE * left
    labels = numbered(shelf + 1)
    return from_entries(labels, labels, (stock, order, left), chance, profit), {0: 1}


DOMAINS: dict[str, tuple[Callable[..., Domain], str]] = {
    "river-swim": (river_swim, "river-swim[:N]"),
    "gridworld": (gridworld, "gridworld[:N]"),
    "inventory": (inventory, "inventory[:N]"),
    "random": (garnet, "random:STATES[:ACTIONS[:SEED]]"),
}
"""Each name's builder, and how it is written."""


def build(spec: str) -> tuple[str, Domain]:
    """The spec with its defaults filled in, and its process."""
    name, *fields = spec.split(":")
    builder, usage = DOMAINS[name]
    misspelt = InputError(f"cannot read {spec!r}: write {usage} with whole numbers")
    if not all(re.fullmatch("[0-9]{1,40}", field) for field in fields):
        raise misspelt
    try:
        arguments = inspect.signature(builder).bind(*map(int, fields))
    except TypeError:
        raise misspelt from None
    arguments.apply_defaults()
    return ":".join(map(str, (name, *arguments.args))), builder(*arguments.args)


def _check_least(size: int, least: int, what: str) -> None:
    if size < least:
        raise InputError(f"this process needs at least {least} {what}, not {size}")


def _from_successors(
    actions: tuple[str, ...], targets: IntArray, probabilities: FloatArray
) -> Dynamics:
    """Action a takes state s to `targets[s, a, j]` with `probabilities[s, a, j]`."""
    targets, probabilities = np.broadcast_arrays(targets, probabilities)
    state, action, _ = np.indices(targets.shape).reshape(3, -1)
    entries = state, action, targets.ravel()
    return from_entries(numbered(len(targets)), actions, entries, probabilities.ravel())

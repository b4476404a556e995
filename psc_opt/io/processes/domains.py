"""The built-in MDPs: River Swim, a gridworld, an inventory problem and random (Garnet) MDPs."""

import inspect
import re
from collections.abc import Callable

import numpy as np
from scipy.special import gammaln, pdtrc

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.dynamics import Dynamics, check_dimensions, from_entries
from psc_opt.mdp.labels import numbered

_SLIP_PROBABILITY = 0.1
_N_SUCCESSORS = 3
_PRICE = 6
_UNIT_COST = 3
_DELIVERY_COST = 1
_STORAGE_COST = 0.5

Domain = tuple[Dynamics, dict[int, float]]
"""The transitions, and the start distribution as `{state: probability}`."""


def river_swim(size: int = 6) -> Domain:
    """Strehl and Littman's chain, which starts in state 1 or 2.

    `down` moves one state down, or stays in 0. `up` goes down, stays or goes up with probabilities
    0.1, 0.6 and 0.3. At the bottom `up` stays with 0.7, and at the top with 0.3.
    """
    _check_at_least(size, 3, "states")
    check_dimensions(size, 2 * size, 4 * size)
    neighbours = np.clip(np.arange(size)[:, None, None] + np.arange(-1, 2), 0, size - 1)
    probabilities = np.tile([[1, 0, 0], [0.1, 0.6, 0.3]], (size, 1, 1))
    probabilities[0, 1] = 0, 0.7, 0.3
    probabilities[-1, 1] = 0.7, 0.3, 0
    return _from_successors(("down", "up"), neighbours, probabilities), {1: 0.5, 2: 0.5}


def gridworld(size: int = 3) -> Domain:
    """A square of cells, numbered row by row from the start, with walls around it.

    With probability 0.1 the move is drawn from all four. A move into a wall stays in place.
    """
    _check_at_least(size, 1, "cell a side")
    check_dimensions(size**2, 4 * size**2, 16 * size**2)
    actions = "up", "right", "down", "left"
    row, column = np.divmod(np.arange(size**2)[:, None, None], size)
    next_row = np.clip(row + np.array([-1, 0, 1, 0]), 0, size - 1)
    next_column = np.clip(column + np.array([0, 1, 0, -1]), 0, size - 1)
    probabilities = (1 - _SLIP_PROBABILITY) * np.eye(4) + _SLIP_PROBABILITY / 4
    return _from_successors(actions, next_row * size + next_column, probabilities), {0: 1}


def garnet(n_states: int, n_actions: int = 2, seed: int = 0) -> Domain:
    """A random MDP that starts in state 0. Each state-action pair has up to 3 next states.

    Their probabilities are uniform on the simplex. One action of each state s may lead to s + 1,
    in a ring, so that every state is reachable.
    """
    _check_at_least(min(n_states, n_actions), 1, "state and action")
    check_dimensions(n_states, n_states * n_actions, _N_SUCCESSORS * n_states * n_actions)
    rng = np.random.default_rng(seed)
    successors = rng.integers(n_states, size=(n_states, n_actions, _N_SUCCESSORS))
    states = np.arange(n_states)
    ring_action = rng.integers(n_actions, size=n_states)
    successors[states, ring_action, 0] = np.roll(states, -1)
    probabilities = rng.dirichlet(np.ones(_N_SUCCESSORS), size=(n_states, n_actions))
    return _from_successors(numbered(n_actions), successors, probabilities), {0: 1}


def inventory(capacity: int = 12) -> Domain:
    """A shop that starts empty. The state is its stock, and the action an order that fits.

    The day's demand is Poisson with mean `capacity / 3`, and what the stock cannot meet is lost.
    A sale earns 6. A unit costs 3, a delivery 1, and a unit left overnight 0.5.
    """
    _check_at_least(capacity, 1, "place on the shelf")
    n_levels = capacity + 1
    check_dimensions(n_levels, n_levels * (n_levels + 1) // 2, n_levels**3)
    stock, order, sold = np.indices((n_levels, n_levels, n_levels)).reshape(3, -1)
    possible = (sold <= stock + order) & (stock + order <= capacity)
    stock, order, sold = stock[possible], order[possible], sold[possible]
    left = stock + order - sold

    mean_demand = capacity / 3
    demand_equals_sales = np.exp(sold * np.log(mean_demand) - mean_demand - gammaln(sold + 1))
    demand_at_least_sales = np.where(sold > 0, pdtrc(sold - 1, mean_demand), 1)
    probability = np.where(left > 0, demand_equals_sales, demand_at_least_sales)
    delivery_cost = np.where(order > 0, _DELIVERY_COST, 0)
    profit = _PRICE * sold - _UNIT_COST * order - delivery_cost - _STORAGE_COST * left
    labels = numbered(n_levels)
    return from_entries(labels, labels, (stock, order, left), probability, profit), {0: 1}


DOMAINS: dict[str, tuple[Callable[..., Domain], str]] = {
    "river-swim": (river_swim, "river-swim[:N]"),
    "gridworld": (gridworld, "gridworld[:N]"),
    "inventory": (inventory, "inventory[:N]"),
    "random": (garnet, "random:STATES[:ACTIONS[:SEED]]"),
}
"""Each name's builder, and how it is written."""


def build(spec: str) -> tuple[str, Domain]:
    """A spec such as "random:4" with its defaults filled in, "random:4:2:0", and its MDP."""
    name, *fields = spec.split(":")
    builder, usage = DOMAINS[name]
    usage_error = InputError(f"cannot read {spec!r}: write {usage} with whole numbers")
    if not all(re.fullmatch("[0-9]{1,40}", field) for field in fields):
        raise usage_error
    try:
        arguments = inspect.signature(builder).bind(*map(int, fields))
    except TypeError:
        raise usage_error from None
    arguments.apply_defaults()
    full_spec = ":".join([name, *map(str, arguments.args)])
    return full_spec, builder(*arguments.args)


def _check_at_least(size: int, minimum: int, what: str) -> None:
    if size < minimum:
        raise InputError(f"this MDP needs at least {minimum} {what}, not {size}")


def _from_successors(
    actions: tuple[str, ...], successors: IntArray, probabilities: FloatArray
) -> Dynamics:
    """Action a takes state s to `successors[s, a, j]` with `probabilities[s, a, j]`.

    The two arrays are broadcast against each other.
    """
    successors, probabilities = np.broadcast_arrays(successors, probabilities)
    state, action, _ = np.indices(successors.shape).reshape(3, -1)
    entries = state, action, successors.ravel()
    return from_entries(numbered(len(successors)), actions, entries, probabilities.ravel())

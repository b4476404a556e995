"""Transitions as a source gives them, and the steps that make them fit for a CMP."""

from collections.abc import Collection, Container, Hashable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from psc_opt._util.limits import MAX_PAIRS, MAX_STATES, MAX_TRANSITIONS, check_size
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.distributions import normalisers
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.transitions import EmpiricalModel, Transitions, TransitionTable

STAY = "stay"
"""The one action of a state that was given none."""


@dataclass(frozen=True, eq=False)
class Dynamics:
    """Labelled transitions, one row for each state-action pair, in any order."""

    states: tuple[str, ...]
    actions: tuple[str, ...]
    pair_state: IntArray
    pair_action: IntArray
    transitions: sparse.csr_array
    rewards: FloatArray | None = None
    table: TransitionTable | None = None
    """The source's own rows, where they say more than the above: the reward of each move."""
    estimate: EmpiricalModel | None = None
    """What the transitions were estimated from, if they were."""
    state_values: Mapping[str, Hashable] = field(default_factory=dict)
    """Each state as the source holds it, for a policy that is a function of the state."""
    final_states: frozenset[str] = frozenset()
    """The states in which the source's terminated steps arrive, whether or not they are kept."""

    def describe_pair(self, pair: int) -> str:
        state, action = self.states[self.pair_state[pair]], self.actions[self.pair_action[pair]]
        return f"state {state!r}, action {action!r}"


def selected(dynamics: Dynamics, pairs: IntArray) -> Dynamics:
    """These pairs only, in this order."""
    return replace(
        dynamics,
        pair_state=dynamics.pair_state[pairs],
        pair_action=dynamics.pair_action[pairs],
        transitions=dynamics.transitions[pairs],
        rewards=None if dynamics.rewards is None else dynamics.rewards[pairs],
    )


def check_dimensions(states: int, pairs: int, transitions: int) -> None:
    """Refuse a process that is too large. Sources call this before they take memory."""
    way_out = "aggregate states or use a smaller process"
    check_size(states, MAX_STATES, "states", way_out)
    check_size(pairs, MAX_PAIRS, "state-action pairs", way_out)
    check_size(transitions, MAX_TRANSITIONS, "transitions", way_out)


def from_entries(
    states: tuple[str, ...],
    actions: tuple[str, ...],
    entries: tuple[IntArray, ...],
    probabilities: FloatArray,
    rewards: FloatArray | None = None,
) -> Dynamics:
    """Gather transitions by pair. `entries` holds the state, action and next state of each.

    Repeated transitions add up, and a pair with no probability is an action that its state lacks.
    The entries are sorted first, so that their order cannot change even the rounding.
    """
    check_dimensions(len(states), len(actions), len(probabilities))
    state, action, next_state = entries
    keys = (state.astype(np.int64) * len(actions) + action) * len(states) + next_state
    order = np.lexsort((probabilities, keys) if rewards is None else (rewards, probabilities, keys))
    order = order[probabilities[order] != 0]
    if not order.size:
        raise InputError("no transition has a probability above 0")
    pairs, firsts = np.unique(keys[order] // len(states), return_index=True)
    check_dimensions(len(states), len(pairs), len(order))
    weights, bounds = probabilities[order].astype(float), np.append(firsts, len(order))
    matrix = sparse.csr_array((weights, next_state[order], bounds), shape=(len(pairs), len(states)))
    dynamics = Dynamics(states, actions, pairs // len(actions), pairs % len(actions), matrix)
    _check_entries(dynamics, weights, np.isfinite(weights) & (weights >= 0), "probability")
    if rewards is None:
        return dynamics
    values = rewards[order].astype(float)
    _check_entries(dynamics, values, np.isfinite(values), "reward")
    # Averaging offsets from the first reward leaves a pair's one reward exactly as it was given.
    offsets = weights * (values - np.repeat(values[firsts], np.diff(bounds)))
    means = np.add.reduceat(offsets, firsts) / np.add.reduceat(weights, firsts)
    moves = Transitions.of(keys[order] // len(states), next_state[order], weights, values)
    table = TransitionTable(states, actions, moves) if offsets.any() else None
    return replace(dynamics, rewards=values[firsts] + means, table=table)


def _check_entries(dynamics: Dynamics, values: FloatArray, valid: BoolArray, what: str) -> None:
    """Name the pair of the first invalid value. There is a value for each stored transition."""
    if not valid.all():
        pair = int(np.searchsorted(dynamics.transitions.indptr, valid.argmin(), side="right")) - 1
        raise InputError(f"{dynamics.describe_pair(pair)} has {what} {values[valid.argmin()]}")


def normalised(dynamics: Dynamics) -> Dynamics:
    """Check that each row is a distribution, and make it sum to 1."""
    matrix = sparse.csr_array(dynamics.transitions, dtype=float, copy=True)
    valid = np.isfinite(matrix.data) & (matrix.data >= 0)
    _check_entries(dynamics, matrix.data, valid, "probability")
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    pairs = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    given = sparse.coo_array(dynamics.transitions)  # Each repeated entry was rounded by itself.
    normalisers(given.data.astype(float), given.row, matrix.shape[0], dynamics.describe_pair)
    matrix.data /= matrix.sum(axis=1)[pairs]
    return replace(dynamics, transitions=matrix)


def stopped_in(dynamics: Dynamics, terminal: Collection[str]) -> Dynamics:
    """Make these states absorbing and unpaid, whatever rows the source has for them."""
    ends = np.isin(dynamics.states, list(terminal))
    paying = ends & absorbing(dynamics) & ~unpaid(dynamics)
    if paying.any():
        names = some_of([dynamics.states[state] for state in np.flatnonzero(paying)])
        message = f"episodes end on entering {names}, so the rewards there are never paid"
        warn(message)
    stopped = ends[dynamics.pair_state]
    if not stopped.any():
        return dynamics
    loops = sparse.eye_array(len(ends), format="csr")[dynamics.pair_state]
    moves = sparse.vstack([dynamics.transitions, loops], format="csr")
    table, rewards = dynamics.table, dynamics.rewards
    if table is not None:
        table = replace(table, rows=table.rows[~np.isin(table.states, list(terminal))[table.state]])
    return replace(
        dynamics,
        transitions=moves[np.arange(len(stopped)) + len(stopped) * stopped],
        rewards=None if rewards is None else np.where(stopped, 0.0, rewards),
        table=table,
    )


def unpaid(dynamics: Dynamics) -> BoolArray:
    """The states in which no action has a reward."""
    paying = [] if dynamics.rewards is None else dynamics.pair_state[dynamics.rewards != 0]
    return ~np.isin(np.arange(len(dynamics.states)), paying)


def with_absorbing_ends(
    dynamics: Dynamics, reached: BoolArray, expected: Container[str]
) -> Dynamics:
    """Give each reached state without an action one that stays there, with no reward."""
    ends = np.setdiff1d(np.flatnonzero(reached), dynamics.pair_state)
    if not ends.size:
        return dynamics
    if names := [dynamics.states[end] for end in ends if dynamics.states[end] not in expected]:
        message = f"no transitions leave {some_of(names)}: read as absorbing"
        warn(message)
    actions = dynamics.actions if STAY in dynamics.actions else (*dynamics.actions, STAY)
    loops = sparse.eye_array(len(dynamics.states), format="csr")[ends]
    rewards = dynamics.rewards
    return replace(
        dynamics,
        actions=actions,
        pair_state=np.append(dynamics.pair_state, ends),
        pair_action=np.append(dynamics.pair_action, np.full(ends.size, actions.index(STAY))),
        transitions=sparse.vstack([dynamics.transitions, loops], format="csr"),
        rewards=None if rewards is None else np.append(rewards, np.zeros(ends.size)),
    )


def successors(dynamics: Dynamics, used: BoolArray | None = None) -> sparse.csr_array:
    """The S x S pattern of the moves that the pairs allow, or only those that are `used`."""
    pairs = np.arange(len(dynamics.pair_state)) if used is None else np.flatnonzero(used)
    owners = sparse.csr_array(
        (np.ones(pairs.size), (dynamics.pair_state[pairs], pairs)),
        shape=dynamics.transitions.shape[::-1],
    )
    return owners @ dynamics.transitions


def absorbing(dynamics: Dynamics) -> BoolArray:
    """The states that no action leaves."""
    pair, next_state = dynamics.transitions.nonzero()
    origins = dynamics.pair_state[pair]
    return np.bincount(origins[origins != next_state], minlength=len(dynamics.states)) == 0


def sustainable(dynamics: Dynamics, allowed: BoolArray) -> BoolArray:
    """The allowed pairs after which a policy can be sure to take only allowed pairs."""
    kept, arrivals = allowed.copy(), sparse.csc_array(dynamics.transitions)
    left = np.bincount(dynamics.pair_state[kept], minlength=len(dynamics.states))
    lost = np.flatnonzero(left == 0).tolist()
    for state in lost:  # The list grows meanwhile.
        leading = arrivals.indices[arrivals.indptr[state] : arrivals.indptr[state + 1]]
        owners = dynamics.pair_state[leading[kept[leading]]]
        kept[leading] = False
        np.subtract.at(left, owners, 1)
        lost += set(owners[left[owners] == 0].tolist())
    return kept


def reachable(moves: sparse.csr_array, start: FloatArray) -> BoolArray:
    """Which states some sequence of moves reaches from the start."""
    return np.isfinite(distances(moves, start))


def distances(moves: sparse.csr_array, start: FloatArray) -> FloatArray:
    """The fewest moves from the start to each state."""
    return dijkstra(moves, indices=np.flatnonzero(start), unweighted=True, min_only=True)

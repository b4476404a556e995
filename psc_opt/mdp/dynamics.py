"""Labelled transitions as a source gives them: checking, normalising and graph searches."""

from collections.abc import Collection, Container, Hashable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from psc_opt._util.limits import MAX_PAIRS, MAX_STATES, MAX_TRANSITIONS, check_size
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.distributions import checked_sums
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.transitions import EmpiricalModel, Transitions, TransitionTable

STAY = "stay"
"""The one action of a state that was given none."""


@dataclass(frozen=True, eq=False)
class Dynamics:
    """S labelled states and n state-action pairs, in any order, without a start or a discount.

    Pair i is action `actions[pair_action[i]]` in state `states[pair_state[i]]`. It leads to the
    next states in row i of `transitions`, shape (n, S), and has the expected reward `rewards[i]`.
    """

    states: tuple[str, ...]
    actions: tuple[str, ...]
    pair_state: IntArray
    pair_action: IntArray
    transitions: sparse.csr_array
    rewards: FloatArray | None = None
    table: TransitionTable | None = None
    """The source's own rows, if they say more than `rewards`: the reward of each transition."""
    estimate: EmpiricalModel | None = None
    """The counts from which the transitions were estimated, if they were."""
    state_values: Mapping[str, Hashable] = field(default_factory=dict)
    """By label, each state as the source holds it, for a policy that is a function of the state."""
    final_states: frozenset[str] = frozenset()
    """The states in which the source's terminated steps arrive, whether or not they are kept."""

    def describe_pair(self, pair: int) -> str:
        """The state and action of the pair with this index, for a message."""
        state = self.states[self.pair_state[pair]]
        action = self.actions[self.pair_action[pair]]
        return f"state {state!r}, action {action!r}"


def with_pairs(dynamics: Dynamics, pairs: IntArray) -> Dynamics:
    """A copy that has only the pairs with these indices, in this order."""
    return replace(
        dynamics,
        pair_state=dynamics.pair_state[pairs],
        pair_action=dynamics.pair_action[pairs],
        transitions=dynamics.transitions[pairs],
        rewards=None if dynamics.rewards is None else dynamics.rewards[pairs],
    )


def check_dimensions(states: int = 0, pairs: int = 0, transitions: int = 0) -> None:
    """Refuse an MDP with too many of any of these. Sources call this before they take memory."""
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
    """Gather single transitions by pair. `entries` holds their states, actions and next states.

    Repeated transitions add up, and a pair with no probability is an action that its state lacks.
    The entries are sorted first, so that their order cannot change even the rounding.
    """
    n_states, n_actions = len(states), len(actions)
    check_dimensions(n_states, n_actions, len(probabilities))
    state, action, next_state = entries
    keys = (state.astype(np.int64) * n_actions + action) * n_states + next_state
    order = np.lexsort((probabilities, keys) if rewards is None else (rewards, probabilities, keys))
    order = order[probabilities[order] != 0]
    if not order.size:
        raise InputError("no transition has a probability above 0")

    entry_pair = keys[order] // n_states
    pairs, firsts = np.unique(entry_pair, return_index=True)
    check_dimensions(n_states, len(pairs), len(order))
    weights = probabilities[order].astype(float)
    indptr = np.append(firsts, len(order))
    matrix = sparse.csr_array((weights, next_state[order], indptr), shape=(len(pairs), n_states))
    dynamics = Dynamics(states, actions, pairs // n_actions, pairs % n_actions, matrix)
    _check_entries(dynamics, weights, np.isfinite(weights) & (weights >= 0), "probability")
    if rewards is None:
        return dynamics

    values = rewards[order].astype(float)
    _check_entries(dynamics, values, np.isfinite(values), "reward")
    # Averaging offsets from the first reward leaves a pair's one reward exactly as it was given.
    offsets = weights * (values - np.repeat(values[firsts], np.diff(indptr)))
    mean_offsets = np.add.reduceat(offsets, firsts) / np.add.reduceat(weights, firsts)
    table = None
    if offsets.any():
        rows = Transitions.of(entry_pair, next_state[order], weights, values)
        table = TransitionTable(states, actions, rows)
    return replace(dynamics, rewards=values[firsts] + mean_offsets, table=table)


def _check_entries(dynamics: Dynamics, values: FloatArray, valid: BoolArray, what: str) -> None:
    """Refuse the first invalid value, naming its pair. There is a value for each transition."""
    if not valid.all():
        entry = valid.argmin()
        pair = int(np.searchsorted(dynamics.transitions.indptr, entry, side="right")) - 1
        raise InputError(f"{dynamics.describe_pair(pair)} has {what} {values[entry]}")


def normalised(dynamics: Dynamics) -> Dynamics:
    """Check that each row of the transitions is a distribution, and divide it by its sum."""
    matrix = sparse.csr_array(dynamics.transitions, dtype=float, copy=True)
    valid = np.isfinite(matrix.data) & (matrix.data >= 0)
    _check_entries(dynamics, matrix.data, valid, "probability")
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    pairs = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    given = sparse.coo_array(dynamics.transitions)  # Each repeated entry was rounded by itself.
    checked_sums(given.data.astype(float), given.row, matrix.shape[0], dynamics.describe_pair)
    matrix.data /= matrix.sum(axis=1)[pairs]
    return replace(dynamics, transitions=matrix)


def with_absorbing_states(dynamics: Dynamics, terminal: Collection[str]) -> Dynamics:
    """Make the named states absorbing and unpaid, whatever rows the source has for them."""
    ends = np.isin(dynamics.states, list(terminal))
    paying = ends & absorbing(dynamics) & ~unpaid(dynamics)
    if paying.any():
        names = some_of([dynamics.states[state] for state in np.flatnonzero(paying)])
        warn(f"episodes end on entering {names}, so the rewards there are never paid")
    stopped = ends[dynamics.pair_state]
    if not stopped.any():
        return dynamics
    n_pairs = len(stopped)
    loops = sparse.eye_array(len(ends), format="csr")[dynamics.pair_state]
    given_and_loops = sparse.vstack([dynamics.transitions, loops], format="csr")
    table = dynamics.table
    if table is not None:
        from_terminal = np.isin(table.states, list(terminal))[table.state]
        table = replace(table, rows=table.rows[~from_terminal])
    return replace(
        dynamics,
        transitions=given_and_loops[np.arange(n_pairs) + np.where(stopped, n_pairs, 0)],
        rewards=None if dynamics.rewards is None else np.where(stopped, 0.0, dynamics.rewards),
        table=table,
    )


def unpaid(dynamics: Dynamics) -> BoolArray:
    """Which states have a reward of 0 for every action, shape (S,)."""
    paying = [] if dynamics.rewards is None else dynamics.pair_state[dynamics.rewards != 0]
    return ~np.isin(np.arange(len(dynamics.states)), paying)


def with_absorbing_dead_ends(
    dynamics: Dynamics, reached: BoolArray, expected: Container[str]
) -> Dynamics:
    """Give each `reached` state without an action one that stays there, with no reward.

    There is a warning for such states, except for the `expected` ones.
    """
    ends = np.setdiff1d(np.flatnonzero(reached), dynamics.pair_state)
    if not ends.size:
        return dynamics
    unexpected = [dynamics.states[end] for end in ends if dynamics.states[end] not in expected]
    if unexpected:
        warn(f"no transitions leave {some_of(unexpected)}: read as absorbing")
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
    """The graph of the states, shape (S, S): positive where some pair leads from row to column.

    With `used`, shape (n,), only the flagged pairs count.
    """
    pairs = np.arange(len(dynamics.pair_state)) if used is None else np.flatnonzero(used)
    owners = sparse.csr_array(
        (np.ones(pairs.size), (dynamics.pair_state[pairs], pairs)),
        shape=dynamics.transitions.shape[::-1],
    )
    return owners @ dynamics.transitions


def absorbing(dynamics: Dynamics) -> BoolArray:
    """Which states no action leaves for another state, shape (S,)."""
    pair, next_state = dynamics.transitions.nonzero()
    origins = dynamics.pair_state[pair]
    return np.bincount(origins[origins != next_state], minlength=len(dynamics.states)) == 0


def sustainable(dynamics: Dynamics, allowed: BoolArray) -> BoolArray:
    """Which allowed pairs a policy can take and be sure never to need another kind, shape (n,).

    A state without allowed pairs is lost, and so is each pair that may lead to a lost state.
    """
    kept = allowed.copy()
    arrivals = sparse.csc_array(dynamics.transitions)
    pairs_left = np.bincount(dynamics.pair_state[kept], minlength=len(dynamics.states))
    lost = np.flatnonzero(pairs_left == 0).tolist()
    for state in lost:  # The list grows meanwhile.
        leading = arrivals.indices[arrivals.indptr[state] : arrivals.indptr[state + 1]]
        owners = dynamics.pair_state[leading[kept[leading]]]
        kept[leading] = False
        np.subtract.at(pairs_left, owners, 1)
        lost += set(owners[pairs_left[owners] == 0].tolist())
    return kept


def reachable(moves: sparse.csr_array, start: FloatArray) -> BoolArray:
    """Which states of the graph `moves` can be reached from where `start` is positive."""
    return np.isfinite(distances(moves, start))


def distances(moves: sparse.csr_array, start: FloatArray) -> FloatArray:
    """The fewest edges of the graph `moves` from the start to each state, or infinity."""
    return dijkstra(moves, indices=np.flatnonzero(start), unweighted=True, min_only=True)

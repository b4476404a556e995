"""Transitions as a source gives them, and the steps that make them fit for a CMP."""

import warnings
from dataclasses import dataclass, replace

import networkx as nx
import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import MAX_PAIRS, MAX_STATES, MAX_TRANSITIONS, check_size
from psc_opt.mdp.distributions import normalisers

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

    def describe_pair(self, pair: int) -> str:
        state, action = self.states[self.pair_state[pair]], self.actions[self.pair_action[pair]]
        return f"state {state!r}, action {action!r}"

    def select(self, pairs: IntArray) -> "Dynamics":
        """These pairs only, in this order."""
        return replace(
            self,
            pair_state=self.pair_state[pairs],
            pair_action=self.pair_action[pairs],
            transitions=self.transitions[pairs],
            rewards=None if self.rewards is None else self.rewards[pairs],
        )


def check_dimensions(states: int, pairs: int, transitions: int) -> None:
    """Refuse a process that is too large. Sources call this before they take memory."""
    way_out = "aggregate states or use a smaller process"
    check_size(states, MAX_STATES, "states", way_out)
    check_size(pairs, MAX_PAIRS, "state-action pairs", way_out)
    check_size(transitions, MAX_TRANSITIONS, "transitions", way_out)


def normalised(dynamics: Dynamics) -> Dynamics:
    """Check that each row is a distribution, and make it sum to 1."""
    matrix = sparse.csr_array(dynamics.transitions, dtype=float, copy=True)
    bad = np.flatnonzero(~(np.isfinite(matrix.data) & (matrix.data >= 0)))
    if bad.size:
        pair = int(np.searchsorted(matrix.indptr, bad[0], side="right")) - 1
        raise InputError(f"{dynamics.describe_pair(pair)} has probability {matrix.data[bad[0]]}")
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    sums = normalisers(matrix.sum(axis=1), dynamics.describe_pair)
    matrix.data /= np.repeat(sums, np.diff(matrix.indptr))
    return replace(dynamics, transitions=matrix)


def with_absorbing_ends(dynamics: Dynamics, reached: BoolArray) -> Dynamics:
    """Give each reached state without an action one that stays there, with no reward."""
    ends = np.setdiff1d(np.flatnonzero(reached), dynamics.pair_state)
    if not ends.size:
        return dynamics
    names = ", ".join(repr(dynamics.states[end]) for end in ends[:5])
    more = f" and {ends.size - 5} more" if ends.size > 5 else ""
    warnings.warn(f"no transitions leave {names}{more}: read as absorbing", InputWarning, 2)
    actions = dynamics.actions if STAY in dynamics.actions else (*dynamics.actions, STAY)
    loops = sparse.eye_array(len(dynamics.states), format="csr")[ends]
    return Dynamics(
        dynamics.states,
        actions,
        np.append(dynamics.pair_state, ends),
        np.append(dynamics.pair_action, np.full(ends.size, actions.index(STAY))),
        sparse.vstack([dynamics.transitions, loops], format="csr"),
        None if dynamics.rewards is None else np.append(dynamics.rewards, np.zeros(ends.size)),
    )


def successors(dynamics: Dynamics, used: BoolArray | None = None) -> sparse.csr_array:
    """The S x S pattern of the moves that the pairs allow, or only those that are `used`."""
    pairs = np.arange(len(dynamics.pair_state)) if used is None else np.flatnonzero(used)
    owners = sparse.csr_array(
        (np.ones(pairs.size), (dynamics.pair_state[pairs], pairs)),
        shape=dynamics.transitions.shape[::-1],
    )
    return owners @ dynamics.transitions


def reachable(moves: sparse.csr_array, start: FloatArray) -> BoolArray:
    """Which states some sequence of moves reaches from the start."""
    root = len(start)

    def neighbours(state: int) -> list[int]:
        if state == root:
            return np.flatnonzero(start).tolist()
        return moves.indices[moves.indptr[state] : moves.indptr[state + 1]].tolist()

    # The graph holds nodes only: a million edges as Python objects would cost a gigabyte.
    edges = nx.generic_bfs_edges(nx.empty_graph(root + 1), root, neighbours)
    reached = np.zeros(root, dtype=bool)
    reached[[state for _, state in edges]] = True
    return reached

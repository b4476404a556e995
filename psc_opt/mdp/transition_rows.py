"""From a process to its transitions as rows, and back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.types import IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.transitions import (
    END,
    Transitions,
    TransitionTable,
    join,
    places,
    positions,
    renumbered,
)


def table_of(cmp: CMP) -> TransitionTable:
    """The transitions of the base process. Their weights are probabilities, or counts."""
    base = cmp.base
    if base.table is not None:
        return base.table
    ending = np.zeros(base.n_pairs) if base.ending is None else base.ending
    moves = sparse.hstack([base.transitions, sparse.csr_array(ending[:, None])], "csr").tocoo()
    reward = 0.0 if base.rewards is None else base.rewards[moves.row]
    next_state = np.where(moves.col == base.n_states, END, moves.col)
    keys = base.pair_state * len(base.actions) + base.pair_action
    rows = Transitions.of(keys[moves.row], next_state, moves.data, reward)
    return TransitionTable(base.states, base.actions, rows)


def base_transitions(cmp: CMP, table: TransitionTable | None = None) -> Transitions:
    """Each pair's moves, with their probabilities and own rewards, in the order of the pairs.

    The next states are those of `cmp.base`, so a terminal state keeps its name. A pair that the
    `table` lacks stays where it is.
    """
    table, base = table or table_of(cmp), cmp.base
    pair, rows = join(keys_in(cmp, table), table.rows.pair)
    found, idle = table.rows[rows], np.setdiff1d(np.arange(cmp.n_pairs), pair)
    next_state = renumbered(found.next_state, places(table.states, base.states))
    staying = base.pair_state[base_pairs(cmp)[idle]]
    moves = replace(found, pair=pair, next_state=next_state) + Transitions.of(idle, staying)
    moves = moves[np.argsort(moves.pair, kind="stable")].normalised()
    if cmp.step_variance is None or cmp.rewards is None:
        return moves
    variance = cmp.step_variance[moves.pair]
    return replace(
        moves,
        reward=np.where(np.isnan(variance), moves.reward, cmp.rewards[moves.pair]),
        variance=np.where(np.isnan(variance), moves.variance, variance),
    )


def transitions_of(cmp: CMP, table: TransitionTable | None = None) -> Transitions:
    """As `base_transitions`, but each next state is one of `cmp.states`, or END."""
    moves = base_transitions(cmp, table)
    return replace(moves, next_state=next_states(cmp, moves.pair, moves.next_state))


def with_transitions(cmp: CMP, moves: Transitions) -> CMP:
    """The same states and pairs with other probabilities, which sum to 1 for each pair.

    The copy is its own base process, and its rewards depend on the pair alone.
    """
    on = moves[moves.next_state != END]
    return replace(
        cmp,
        transitions=sparse.csr_array((on.weight, (on.pair, on.next_state)), cmp.transitions.shape),
        ending=None if cmp.ending is None else moves.totals(cmp.n_pairs, moves.next_state == END),
        rewards=moves.totals(cmp.n_pairs, moves.reward),
        table=None,
        step_variance=None,
        with_terminal_states=None,
    )


def keys_in(cmp: CMP, table: TransitionTable) -> IntArray:
    """The number that each pair has in a table, or -1 if the table lacks one of its labels."""
    state = places(cmp.base_states, table.states)[cmp.pair_state]
    action = places(cmp.actions, table.actions)[cmp.pair_action]
    return np.where((state < 0) | (action < 0), -1, state * len(table.actions) + action)


def pairs_at(cmp: CMP, state: IntArray, action: IntArray) -> IntArray:
    """The pair of each state and action, or -1 if there is none, or either is negative."""
    keys, width = cmp.pair_state * len(cmp.actions) + cmp.pair_action, np.int64(len(cmp.actions))
    return np.where((state >= 0) & (action >= 0), positions(state * width + action, keys), -1)


def base_pairs(cmp: CMP) -> IntArray:
    """Where each pair is in the base process."""
    if cmp.base is cmp:
        return np.arange(cmp.n_pairs)
    state = places(cmp.base_states, cmp.base.states)[cmp.pair_state]
    return pairs_at(cmp.base, state, cmp.pair_action)


def next_states(cmp: CMP, pairs: IntArray, base_states: IntArray) -> IntArray:
    """Where each of these pairs leads in `cmp`, if it leads to that state of the base process."""
    if cmp.base is cmp:
        return base_states
    steps = cmp.steps[cmp.pair_state[pairs]] + bool(cmp.horizon)
    return states_at(cmp, cmp.base.states, base_states, steps)


def states_at(cmp: CMP, names: Sequence[str], codes: IntArray, steps: IntArray) -> IntArray:
    """Where `names[codes[i]]` at `steps[i]` is in `cmp.states`, or END if it is not there."""
    own = places(cmp.base_states, names)
    keys = np.where(own < 0, -1, cmp.steps * len(names) + own)
    order = np.argsort(keys)
    found = positions(steps * np.int64(len(names)) + codes, keys[order])
    return np.where((codes >= 0) & (found >= 0), order[found], END)

"""Convert between a `CMP` and its transitions as rows, and match its indices to other labels.

The base MDP, `cmp.base`, is the one that keeps its terminal states and has no horizon.
"""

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
    """The transitions of the base MDP as a table. Their weights are probabilities, or counts."""
    base = cmp.base
    if base.table is not None:
        return base.table
    ending = np.zeros(base.n_pairs) if base.ending is None else base.ending
    entries = sparse.hstack([base.transitions, sparse.csr_array(ending[:, None])], "csr").tocoo()
    reward = 0.0 if base.rewards is None else base.rewards[entries.row]
    next_state = np.where(entries.col == base.n_states, END, entries.col)
    keys = base.pair_state * len(base.actions) + base.pair_action
    rows = Transitions.of(keys[entries.row], next_state, entries.data, reward)
    return TransitionTable(base.states, base.actions, rows)


def base_transitions(cmp: CMP, table: TransitionTable | None = None) -> Transitions:
    """The transitions of each of `cmp.pairs` in turn, with their probabilities and rewards.

    They are taken from `table`, by default the MDP's own. The next states are indices into
    `cmp.base.states`, so a terminal state keeps its name. A pair that the table lacks stays put.
    """
    table = table or table_of(cmp)
    base = cmp.base
    pair, table_row = join(keys_in(cmp, table), table.rows.pair)
    found = table.rows[table_row]
    next_state = renumbered(found.next_state, places(table.states, base.states))
    found = replace(found, pair=pair, next_state=next_state)
    lacking = np.setdiff1d(np.arange(cmp.n_pairs), pair)
    rows = found + Transitions.of(lacking, base.pair_state[base_pairs(cmp)[lacking]])
    rows = rows[np.argsort(rows.pair, kind="stable")].normalised()
    if cmp.step_variance is None or cmp.rewards is None:
        return rows
    variance = cmp.step_variance[rows.pair]
    pays_as_base = np.isnan(variance)
    return replace(
        rows,
        reward=np.where(pays_as_base, rows.reward, cmp.rewards[rows.pair]),
        variance=np.where(pays_as_base, rows.variance, variance),
    )


def transitions_of(cmp: CMP, table: TransitionTable | None = None) -> Transitions:
    """As `base_transitions`, but each next state is an index into `cmp.states`, or END."""
    rows = base_transitions(cmp, table)
    return replace(rows, next_state=next_states(cmp, rows.pair, rows.next_state))


def with_transitions(cmp: CMP, moves: Transitions) -> CMP:
    """An MDP with the same states and pairs, and the probabilities and rewards of `moves`.

    Their weights must sum to 1 for each pair. The copy is its own base MDP, and its rewards depend
    on the pair alone.
    """
    ends = moves.next_state == END
    onward = moves[~ends]
    entries = onward.weight, (onward.pair, onward.next_state)
    return replace(
        cmp,
        transitions=sparse.csr_array(entries, cmp.transitions.shape),
        ending=None if cmp.ending is None else moves.totals(cmp.n_pairs, ends),
        rewards=moves.totals(cmp.n_pairs, moves.reward),
        table=None,
        step_variance=None,
        with_terminal_states=None,
    )


def keys_in(cmp: CMP, table: TransitionTable) -> IntArray:
    """The number that each pair has in a table, shape (n,), or -1 if the table lacks a label."""
    state = places(cmp.base_states, table.states)[cmp.pair_state]
    action = places(cmp.actions, table.actions)[cmp.pair_action]
    return np.where((state < 0) | (action < 0), -1, state * len(table.actions) + action)


def pairs_at(cmp: CMP, state: IntArray, action: IntArray) -> IntArray:
    """The index of the pair of each state and action, or -1 if there is no such pair."""
    keys = cmp.pair_state * len(cmp.actions) + cmp.pair_action
    wanted = state * np.int64(len(cmp.actions)) + action
    return np.where((state >= 0) & (action >= 0), positions(wanted, keys), -1)


def base_pairs(cmp: CMP) -> IntArray:
    """The index of each pair in the base MDP, shape (n,)."""
    if cmp.base is cmp:
        return np.arange(cmp.n_pairs)
    state = places(cmp.base_states, cmp.base.states)[cmp.pair_state]
    return pairs_at(cmp.base, state, cmp.pair_action)


def next_states(cmp: CMP, pairs: IntArray, base_states: IntArray) -> IntArray:
    """The index into `cmp.states`, or END, if `pairs[i]` leads to `base_states[i]`."""
    if cmp.base is cmp:
        return base_states
    steps = cmp.steps[cmp.pair_state[pairs]] + (1 if cmp.horizon else 0)
    return states_at(cmp, cmp.base.states, base_states, steps)


def states_at(cmp: CMP, names: Sequence[str], codes: IntArray, steps: IntArray) -> IntArray:
    """The index into `cmp.states` of `names[codes[i]]` at `steps[i]`, or END if there is none."""
    own_codes = places(cmp.base_states, names)
    keys = np.where(own_codes < 0, -1, cmp.steps * len(names) + own_codes)
    order = np.argsort(keys)
    found = positions(steps * np.int64(len(names)) + codes, keys[order])
    return np.where((codes >= 0) & (found >= 0), order[found], END)

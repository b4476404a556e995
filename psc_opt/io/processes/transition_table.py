"""A process from a table with one transition a row."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import SUM_ROUNDED
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io import roles, suspects
from psc_opt.io.processes.source import Options, Source
from psc_opt.io.processes.start_table import probabilities_in
from psc_opt.io.tables.columns import one_payment
from psc_opt.io.tables.ids import read_flags, read_ids, states_of
from psc_opt.io.tables.sheet import Sheet
from psc_opt.io.tables.table import Table
from psc_opt.mdp.dynamics import from_entries, reachable
from psc_opt.mdp.labelled.spelling import means_missing, misspelling, warn_of_lookalikes
from psc_opt.mdp.labels import is_numeral
from psc_opt.mdp.transitions import TERMINAL, unused


def read_transitions(name: str, sheet: Sheet, options: Options) -> Source:
    """Rows for one transition add up, and the order of the rows does not matter."""
    table = _read(sheet, options)
    states, values, state, next_state = states_of(table, ())
    (actions,) = read_ids(table, ["action"])
    pairs = state * np.int64(len(actions.names)) + actions.codes
    probabilities = probabilities_in(table, pairs)
    _check_sums(table, pairs, probabilities)
    rewards = -1.0 * table.numbers["cost"] if table.has("cost") else table.numbers.get("reward")
    marked = read_flags(table, "terminated" if table.has("terminated") else "done")
    possible, start = probabilities > 0, options.start_over(states, None)
    _check_spelling(table, states, state, np.where(possible & ~marked, next_state, state), options)
    warn_of_lookalikes(states, "states")
    warn_of_lookalikes(actions.names, "actions")

    ends = np.zeros(len(states), dtype=bool)
    if start is not None and (marked := marked & possible).any():
        acting = possible & ((next_state != state) | (rewards is not None and rewards != 0))
        live = _reached(state[possible & ~marked], next_state[possible & ~marked], start)
        ends[next_state[marked]] = True
        ends &= ~(live & np.isin(np.arange(len(states)), state[acting]))
        if (unnamed := marked & ~ends[next_state]).any():  # Other episodes go on from there.
            next_state = np.where(unnamed, len(states), next_state)
            states, start = (*states, unused(TERMINAL, states)), np.append(start, 0)
            ends = np.append(ends, True)
    entries = state, actions.codes, next_state
    dynamics = from_entries(states, actions.names, entries, probabilities, rewards)
    kept = dynamics.pair_state * len(actions.names) + dynamics.pair_action
    if (dropped := ~np.isin(pairs, kept)).any():
        message = "an action whose probabilities are all 0 was read as one that its state lacks"
        warn(f"{table.where(int(dropped.argmax()))}: {message}")
    terminal = [states[end] for end in np.flatnonzero(ends)]
    return Source(name, replace(dynamics, state_values=values), start, None, terminal)


def _read(sheet: Sheet, options: Options) -> Table:
    columns = one_payment(sheet.header, options.headings.applied(roles.TRANSITIONS))
    suspects.check_flags(sheet, columns)
    table = sheet.read(columns)
    options.headings.note(sheet.header, columns)
    if "idoutcome" in table.labels:
        (models,) = table.labels["idoutcome"]
        table.refuse(
            models.codes != models.codes[0],
            f"the column idoutcome tells {len(models.names)} models apart: keep the rows of one",
        )
    return table


def _reached(state: IntArray, next_state: IntArray, start: FloatArray) -> BoolArray:
    moves = sparse.csr_array((np.ones(len(state)), (state, next_state)), (len(start), len(start)))
    return reachable(moves, start)


def _check_sums(table: Table, pairs: IntArray, probabilities: FloatArray) -> None:
    """A log whose propensities are headed like probabilities has sums far above 1."""
    _, pair = np.unique(pairs, return_inverse=True)
    sums = np.bincount(pair, probabilities)[pair]
    if (over := sums > 1 + 2 * SUM_ROUNDED).any():
        row, heading = int(over.argmax()), table.headings["probability"]
        raise InputError(
            f"{table.where(row)}: state {table.text('state', row)!r}, action "
            f"{table.text('action', row)!r} sums to {sums[row]:.6g}, not 1: if the rows are logged "
            f"steps and {heading!r} is each action's chance, say so with "
            f"columns={{'propensity': {heading!r}}} (--column propensity=HEADING)"
        )


def _check_spelling(
    table: Table, states: tuple[str, ...], state: IntArray, next_state: IntArray, options: Options
) -> None:
    """A next state without rows ends an episode, unless it looks like a slip for another."""
    acting = [states[index] for index in np.unique(state)]
    dead = {states[index] for index in np.setdiff1d(next_state, state)}
    doubtful = sorted(dead.difference(options.named_ends(states)))
    slip = misspelling(doubtful, acting)
    if slip is None and all(map(is_numeral, acting)):
        slip = next(((name, "") for name in doubtful if means_missing(name)), None)
    if slip:
        hint = f" (the nearest is {slip[1]!r})" if slip[1] else ", which may mark a missing value"
        table.refuse(
            next_state == states.index(slip[0]),
            f"no row leaves the next state {slip[0]!r}{hint}: correct it, or name it with "
            "terminal= (--terminal) if episodes end there",
        )

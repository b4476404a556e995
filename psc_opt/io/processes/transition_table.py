"""Read an MDP from a table that has a row for each transition, with its probability."""

from dataclasses import replace

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import SUM_ROUNDED
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.processes.source import LoadOptions, Source
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Headings, with_reward_or_cost
from psc_opt.io.tables.ignored_columns import check_ignored_flags
from psc_opt.io.tables.label_columns import StateColumns, read_flags, read_labels, read_states
from psc_opt.io.tables.probabilities import read_probabilities
from psc_opt.io.tables.sheet import Sheet
from psc_opt.io.tables.table import Table
from psc_opt.mdp.dynamics import from_entries, reachable
from psc_opt.mdp.labelled.spelling import means_missing, misspelling, warn_of_lookalikes
from psc_opt.mdp.labels import is_numeral
from psc_opt.mdp.transitions import TERMINAL, unused


def from_transition_table(name: str, sheet: Sheet, options: LoadOptions) -> Source:
    """The table's MDP. Rows for one transition add up, and the order of the rows does not matter.

    The next state of a row that is flagged as terminated is terminal. If other episodes go on from
    that state, the row leads to an added terminal state instead.
    """
    table = _read(sheet, options.headings)
    states = read_states(table)
    (actions,) = read_labels(table, ["action"])
    n_actions = len(actions.names)
    pair = states.state * np.int64(n_actions) + actions.codes
    probabilities = read_probabilities(table, distribution=pair)
    _check_sums(table, pair, probabilities)
    rewards = -1.0 * table.numbers["cost"] if table.has("cost") else table.numbers.get("reward")
    possible = probabilities > 0
    ends = possible & read_flags(table, "terminated" if table.has("terminated") else "done")
    goes_on = possible & ~ends
    start = options.start_distribution(states.names)
    _check_spelling(table, states, goes_on, options.terminal_labels(states.names))
    warn_of_lookalikes(states.names, "states")
    warn_of_lookalikes(actions.names, "actions")

    names = states.names
    next_state = states.next_state
    terminal = []
    if start is not None and ends.any():
        moves_or_pays = next_state != states.state
        if rewards is not None:
            moves_or_pays |= rewards != 0
        is_in_use = _states_in_use(states, start, goes_on=goes_on, acts=possible & moves_or_pays)
        terminal = [names[state] for state in np.unique(next_state[ends & ~is_in_use[next_state]])]
        redirected = ends & is_in_use[next_state]
        if redirected.any():
            next_state = np.where(redirected, len(names), next_state)
            names = *names, unused(TERMINAL, names)
            start = np.append(start, 0)
            terminal.append(names[-1])

    entries = states.state, actions.codes, next_state
    dynamics = from_entries(names, actions.names, entries, probabilities, rewards)
    dropped = ~np.isin(pair, dynamics.pair_state * n_actions + dynamics.pair_action)
    if dropped.any():
        warn(
            f"{table.where(int(dropped.argmax()))}: an action whose probabilities are all 0 was "
            "read as one that its state lacks"
        )
    dynamics = replace(dynamics, state_values=states.values)
    return Source(name=name, dynamics=dynamics, start=start, terminal=terminal)


def _read(sheet: Sheet, headings: Headings) -> Table:
    """The columns of transitions. A table that holds several MDPs is refused."""
    columns = with_reward_or_cost(sheet.header, headings.applied(column_roles.TRANSITIONS))
    check_ignored_flags(sheet, columns)
    table = sheet.read(columns)
    headings.record(sheet.header, columns)
    if table.has("idoutcome"):
        (models,) = table.labels["idoutcome"]
        table.refuse(
            models.codes != models.codes[0],
            f"the column idoutcome tells {len(models.names)} models apart: keep the rows of one",
        )
    return table


def _states_in_use(
    states: StateColumns, start: FloatArray, *, goes_on: BoolArray, acts: BoolArray
) -> BoolArray:
    """For each state, whether an episode can reach it without ending, and then move or be paid.

    `goes_on` marks the rows that do not end an episode, and `acts` those that move or pay.
    """
    n_states = len(states.names)
    edges = states.state[goes_on], states.next_state[goes_on]
    graph = sparse.csr_array((np.ones(len(edges[0])), edges), shape=(n_states, n_states))
    return reachable(graph, start) & np.isin(np.arange(n_states), states.state[acts])


def _check_sums(table: Table, pair: IntArray, probabilities: FloatArray) -> None:
    """Refuse a sum well above 1, as in a log whose propensities are headed like probabilities."""
    _, group = np.unique(pair, return_inverse=True)
    sums = np.bincount(group, weights=probabilities)[group]
    too_large = sums > 1 + 2 * SUM_ROUNDED
    if too_large.any():
        row = int(too_large.argmax())
        heading = table.headings["probability"]
        raise InputError(
            f"{table.where(row)}: state {table.text('state', row)!r}, action "
            f"{table.text('action', row)!r} sums to {sums[row]:.6g}, not 1: if the rows are logged "
            f"steps and {heading!r} is each action's chance, say so with "
            f"columns={{'propensity': {heading!r}}} (--column propensity=HEADING)"
        )


def _check_spelling(
    table: Table, states: StateColumns, goes_on: BoolArray, named_terminal: list[str]
) -> None:
    """Refuse a next state without rows if it looks like a misspelt state or a missing value.

    Only the rows in `goes_on` count, and a state that the user named as terminal is accepted.
    """
    with_rows = [states.names[state] for state in np.unique(states.state)]
    entered = {states.names[state] for state in np.unique(states.next_state[goes_on])}
    dead_ends = sorted(entered.difference(with_rows, named_terminal))
    like_missing = [name for name in dead_ends if means_missing(name)]
    if match := misspelling(dead_ends, with_rows):
        name, intended = match
        hint = f" (the nearest is {intended!r})"
    elif like_missing and all(map(is_numeral, with_rows)):
        name = like_missing[0]
        hint = ", which may mark a missing value"
    else:
        return
    table.refuse(
        goes_on & (states.next_state == states.names.index(name)),
        f"no row leaves the next state {name!r}{hint}: correct it, or name it with terminal= "
        "(--terminal) if episodes end there",
    )

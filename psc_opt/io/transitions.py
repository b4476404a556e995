"""A process from a table with one transition a row, and a start distribution from a table."""

import math
import warnings

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.io.step_columns import marks_episodes
from psc_opt.io.tables.columns import Column, lacking
from psc_opt.io.tables.ids import read_flags, read_ids
from psc_opt.io.tables.sheet import Frame, Sheet, Table, read_table
from psc_opt.limits import MAX_PAIRS, MAX_STATES
from psc_opt.mdp.dynamics import Dynamics, from_entries
from psc_opt.mdp.labels import in_natural_order, warn_of_lookalikes
from psc_opt.tolerances import SUM_ROUNDED

_PROBABILITY = Column("probability", ("prob", "p"), number=True, share=True)
TRANSITIONS = (
    Column(
        "state", ("idstatefrom", "state_from", "from_state", "from", "s"), max_labels=MAX_STATES
    ),
    Column("action", ("idaction", "a"), max_labels=MAX_PAIRS),
    Column(
        "next_state", ("idstateto", "state_to", "to_state", "to", "s'", "sp"), max_labels=MAX_STATES
    ),
    _PROBABILITY,
    Column("reward", ("r",), number=True, required=False),
    Column("idoutcome", required=False),
)
_ENDED = Column("terminated", ("done",), required=False, max_labels=100)
_START = Column("state", ("idstate",), max_labels=MAX_STATES), _PROBABILITY


def has_probabilities(sheet: Sheet) -> bool:
    """Beside episodes and without next states, they are those of the actions."""
    return sheet.has(_PROBABILITY) and not (
        lacking(sheet.header, TRANSITIONS) and marks_episodes(sheet)
    )


def read_transitions(sheet: Sheet, episodic: bool = False) -> tuple[Dynamics, set[str]]:
    """The process and, if `episodic`, the next states of the rows that are marked as terminated.

    Rows for one transition add up, and the order of the rows does not matter.
    """
    table = sheet.read((*TRANSITIONS, _ENDED) if episodic else TRANSITIONS)
    if "idoutcome" in table.labels:
        models = table.labels["idoutcome"]
        table.refuse(
            models.codes != models.codes[0],
            f"the column idoutcome tells {len(models.names)} models apart: keep the rows of one",
        )
    origins, targets = read_ids(table, ["state", "next_state"])
    (actions,) = read_ids(table, ["action"])
    states = in_natural_order({*origins.names, *targets.names})
    warn_of_lookalikes(states, "states")
    warn_of_lookalikes(actions.names, "actions")
    entries = origins.positions(states), actions.codes, targets.positions(states)
    width = len(actions.names)
    pairs = entries[0] * width + entries[1]
    probabilities, rewards = _probabilities(table, pairs), table.numbers.get("reward")
    dynamics = from_entries(states, actions.names, entries, probabilities, rewards)
    kept = dynamics.pair_state * width + dynamics.pair_action
    dropped = np.flatnonzero(~np.isin(pairs, kept))
    if dropped.size:
        message = "an action whose probabilities are all 0 was read as one that its state lacks"
        warnings.warn(f"{table.where(dropped[0])}: {message}", InputWarning, 2)
    return dynamics, {states[end] for end in _ends(table, entries[0], entries[2])}


def _ends(table: Table, origins: IntArray, targets: IntArray) -> IntArray:
    if "terminated" not in table.labels:
        return targets[:0]
    marked, possible = read_flags(table, "terminated"), table.numbers["probability"] > 0
    ends = np.unique(targets[marked & possible])
    if (mixed := possible & ~marked & np.isin(targets, ends) & ~np.isin(origins, ends)).any():
        row = int(mixed.argmax())
        other = np.argmax(marked & (targets == targets[row]))
        warnings.warn(
            f"{table.where(row)}: this row is not marked as terminated, but line "
            f"{table.lines[other]} makes {table.text('next_state', row)!r} terminal, so no "
            "action is ever taken there: if it is not, give that row a next state of its own",
            InputWarning,
            2,
        )
    return ends


def read_start(source: PathLike | Frame, states: tuple[str, ...]) -> FloatArray:
    """A vector over `states`. Rows for one state add up, and a state without a row gets 0."""
    table = read_table(source, _START)
    (listed,) = read_ids(table, ["state"], states)
    probabilities = _probabilities(table, np.zeros_like(table.lines))
    positions = listed.positions(states)
    unknown = np.flatnonzero((positions < 0) & (probabilities > 0))
    if unknown.size:
        name = listed.names[listed.codes[unknown[0]]]
        raise InputError(f"{table.where(unknown[0])}: the process has no state {name!r}")
    known = positions >= 0
    return np.bincount(positions[known], probabilities[known], len(states)).astype(float)


def _probabilities(table: Table, distribution: IntArray) -> FloatArray:
    """The column of probabilities, checked. `distribution` says which each row is a part of."""
    probabilities, in_percent = table.numbers["probability"], "probability" in table.in_percent
    if in_percent and probabilities.any():
        mean_sum = probabilities.sum() / np.unique(distribution[probabilities != 0]).size
        if math.isclose(100 * mean_sum, 1, abs_tol=SUM_ROUNDED):
            message = "the heading says percent, but the probabilities sum to 1: read as they are"
            warnings.warn(f"{table.where(0)}: {message}", InputWarning, 2)
            probabilities = 100 * probabilities
    table.refuse(probabilities < 0, "the probability is negative")
    above = probabilities > 1 + SUM_ROUNDED
    value = probabilities[above.argmax()]
    remedy = (
        f"it is {100 * value:.12g}%, and none can be over 100%"
        if in_percent
        else f"it is {value:.12g}; head a column of percentages 'probability (%)', "
        "and divide counts by their total"
    )
    table.refuse(above, f"the probability is above 1: {remedy}")
    return probabilities

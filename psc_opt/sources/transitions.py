"""A process from a table with one transition a row, and a start distribution from a table."""

import warnings

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.files import PathLike
from psc_opt.limits import MAX_PAIRS, MAX_STATES
from psc_opt.mdp.dynamics import Dynamics, from_entries
from psc_opt.mdp.labels import in_natural_order, warn_of_lookalikes
from psc_opt.sources.tables import Column, Frame, Table, read_table
from psc_opt.tolerances import SUM_ROUNDED

_PROBABILITY = Column("probability", ("prob", "p"), number=True)
_TRANSITIONS = (
    Column(
        "state", ("idstatefrom", "state_from", "from_state", "from", "s"), max_labels=MAX_STATES
    ),
    Column("action", ("idaction", "a"), max_labels=MAX_PAIRS),
    Column("next_state", ("idstateto", "state_to", "to_state", "to", "s'"), max_labels=MAX_STATES),
    _PROBABILITY,
    Column("reward", ("r",), number=True, required=False),
    Column("idoutcome", required=False),
)
_START = Column("state", ("idstate",), max_labels=MAX_STATES), _PROBABILITY


def read_transitions(source: PathLike | Frame) -> Dynamics:
    """Rows for one transition add up, and the order of the rows does not matter."""
    table = read_table(source, _TRANSITIONS)
    if "idoutcome" in table.labels:
        models = table.labels["idoutcome"]
        table.refuse(
            models.codes != models.codes[0],
            f"the column idoutcome tells {len(models.names)} models apart: keep the rows of one",
        )
    origins, actions, targets = (table.labels[name] for name in ("state", "action", "next_state"))
    states = in_natural_order({*origins.names, *targets.names})
    warn_of_lookalikes(states, "states")
    warn_of_lookalikes(actions.names, "actions")
    entries = origins.positions(states), actions.codes, targets.positions(states)
    dynamics = from_entries(
        states, actions.names, entries, _probabilities(table), table.numbers.get("reward")
    )
    width = len(actions.names)
    kept = dynamics.pair_state * width + dynamics.pair_action
    dropped = np.flatnonzero(~np.isin(entries[0] * width + entries[1], kept))
    if dropped.size:
        message = "an action whose probabilities are all 0 was read as one that its state lacks"
        warnings.warn(f"{table.where(dropped[0])}: {message}", InputWarning, 2)
    return dynamics


def read_start(source: PathLike | Frame, states: tuple[str, ...]) -> FloatArray:
    """A vector over `states`. Rows for one state add up, and a state without a row gets 0."""
    table = read_table(source, _START)
    listed, probabilities = table.labels["state"], _probabilities(table)
    positions = listed.positions(states)
    unknown = np.flatnonzero((positions < 0) & (probabilities > 0))
    if unknown.size:
        name = listed.names[listed.codes[unknown[0]]]
        raise InputError(f"{table.where(unknown[0])}: the process has no state {name!r}")
    known = positions >= 0
    return np.bincount(positions[known], probabilities[known], len(states)).astype(float)


def _probabilities(table: Table) -> FloatArray:
    probabilities = table.numbers["probability"]
    table.refuse(probabilities < 0, "the probability is negative")
    table.refuse(probabilities > 1 + SUM_ROUNDED, "the probability is above 1")
    return probabilities

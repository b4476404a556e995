"""A start distribution from a table, and the column of probabilities that any table may have."""

import math
from typing import Any

import numpy as np

from psc_opt._util.tolerances import SUM_ROUNDED
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io import roles
from psc_opt.io.tables.ids import read_ids
from psc_opt.io.tables.sheet import read_table
from psc_opt.io.tables.table import Table


def read_start(source: Any, states: tuple[str, ...]) -> FloatArray:
    """A vector over `states`. Rows for one state add up, and a state without a row gets 0."""
    table = read_table(source, roles.START)
    (listed,) = read_ids(table, ["state"], states)
    probabilities = probabilities_in(table, np.zeros(len(table), dtype=int))
    positions = listed.positions(states)
    unknown = np.flatnonzero((positions < 0) & (probabilities > 0))
    if unknown.size:
        name = listed.names[listed.codes[unknown[0]]]
        raise InputError(f"{table.where(unknown[0])}: the process has no state {name!r}")
    known = positions >= 0
    return np.bincount(positions[known], probabilities[known], len(states)).astype(float)


def probabilities_in(table: Table, distribution: IntArray) -> FloatArray:
    """The column of probabilities, checked. `distribution` says which each row is a part of."""
    probabilities, in_percent = (
        1.0 * table.numbers["probability"],
        "probability" in table.in_percent,
    )
    if in_percent and probabilities.any():
        mean_sum = probabilities.sum() / np.unique(distribution[probabilities != 0]).size
        if math.isclose(100 * mean_sum, 1, abs_tol=SUM_ROUNDED):
            message = "the heading says percent, but the probabilities sum to 1: read as they are"
            warn(f"{table.where(0)}: {message}")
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

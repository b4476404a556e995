"""Read a start distribution from a table with the columns state and probability."""

from typing import Any

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.label_columns import read_labels
from psc_opt.io.tables.probabilities import read_probabilities
from psc_opt.io.tables.sheet import read_table


def read_start(source: Any, states: tuple[str, ...]) -> FloatArray:
    """A vector over `states`. Rows for one state add up, and a state without a row gets 0.

    A row for an unknown state is refused, unless its probability is 0.
    """
    table = read_table(source, column_roles.START)
    (labels,) = read_labels(table, ["state"], states)
    probabilities = read_probabilities(table, distribution=np.zeros(len(table), dtype=int))
    state = labels.indices_in(states)
    is_known = state >= 0
    faulty = ~is_known & (probabilities > 0)
    if faulty.any():
        name = labels.names[labels.codes[faulty.argmax()]]
        table.refuse(faulty, f"the MDP has no state {name!r}")
    start = np.bincount(state[is_known], weights=probabilities[is_known], minlength=len(states))
    return start.astype(float)

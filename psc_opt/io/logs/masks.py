"""The column `masked_actions`, which lists the actions that a step's state rules out."""

import re
from dataclasses import replace

import numpy as np

from psc_opt.data.dataset import Dataset
from psc_opt.errors import warn
from psc_opt.io.logs.rows import Rows
from psc_opt.mdp.transitions import pair_numbers

_ACTION = re.compile(r"""[^\s,\[\]()'"]+""")
"""One entry of a list such as [1, 3]."""


def masked_pairs(rows: Rows) -> frozenset[tuple[str, str]]:
    """The labels of each state and action that some row rules out."""
    if not rows.table.has("masked_actions"):
        return frozenset()
    (lists,) = rows.table.labels["masked_actions"]
    keys = np.unique(rows.state * np.int64(len(lists.names)) + lists.codes[rows.table_row])
    return frozenset(
        (rows.states[state], action)
        for state, code in zip(*np.divmod(keys, len(lists.names)), strict=True)
        for action in _ACTION.findall(lists.names[code])
    )


def with_taken_pairs_unmasked(dataset: Dataset) -> Dataset:
    """A pair that some step takes exists. If it is masked too, the state is not enough."""
    if not dataset.masked:
        return dataset
    masked = sorted(dataset.masked)
    is_taken = np.isin(pair_numbers(masked, dataset.states, dataset.actions), dataset.pair)
    taken = [masked[index] for index in np.flatnonzero(is_taken)]
    if taken:
        warn(
            f"in the state {taken[0][0]!r} the action {taken[0][1]!r} is masked only at times, but "
            "the estimate always allows it: put what decides the mask into the state"
        )
    return replace(dataset, masked=dataset.masked.difference(taken))

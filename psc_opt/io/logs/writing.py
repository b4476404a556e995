"""Write a dataset as a CSV or Parquet table that says where each episode ended."""

import csv
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from psc_opt._util.files import PathLike
from psc_opt._util.outputs import Kind, replacing
from psc_opt.data.dataset import Dataset
from psc_opt.io.logs.rows import escape_formula
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.files import is_parquet, open_file
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import label, value_of
from psc_opt.mdp.transitions import CENSORED, END, TERMINAL, UNKNOWN, renumbered

_MAIN_HEADINGS = ["state", "action", "reward", "next_state", "terminated", "truncated"]
_OPTIONAL_HEADINGS = ["policy", "episode", "step", "propensity"]
_VERSION_1_HEADER = ["policy", "episode", "step", "state", "action", "reward"]


ToCells = Callable[[Sequence[str]], list[Any]]
"""Turns labels into the cells that stand for them in a file."""


def write_dataset(dataset: Dataset, path: PathLike) -> None:
    """Write a dataset's steps. Only an earlier saved log is replaced."""
    labels = *dataset.states, *dataset.actions
    kind = Kind("saved log", _is_saved_log)
    write_steps(partial(_as_frame, dataset), labels, dataset.state_values, path, kind)


def write_steps(
    as_frame: Callable[[ToCells], pd.DataFrame],
    labels: Sequence[str],
    values: Mapping[str, Hashable],
    path: PathLike,
    kind: Kind,
) -> None:
    """Write Parquet if the suffix says so, and else CSV. `values` are those of some `labels`."""
    with replacing(path, kind) as draft:
        if is_parquet(draft):
            as_frame(partial(_as_numbers_if_all_are, values)).to_parquet(draft, index=False)
            return
        frame = as_frame(lambda names: [escape_formula(name) for name in names])
        # With rows that end in a line feed, the writer would not quote a carriage return.
        has_carriage_return = any("\r" in name for name in labels)
        quoting = csv.QUOTE_NONNUMERIC if has_carriage_return else csv.QUOTE_MINIMAL
        with open_file(draft, "wt", encoding="utf-8", newline="") as file:
            frame.to_csv(file, index=False, lineterminator="\n", quoting=quoting)


def _is_saved_log(path: Path) -> bool:
    """Whether the file has a header that this or an earlier version writes."""
    header = Sheet(path, column_roles.STEPS).header
    main_headings = [heading for heading in header if heading not in _OPTIONAL_HEADINGS]
    return main_headings == _MAIN_HEADINGS or header == _VERSION_1_HEADER


def _as_numbers_if_all_are(known: Mapping[str, Hashable], names: Sequence[str]) -> list[Any]:
    """The labels as numbers, if all are integers or floats that print as those very labels."""
    values = [known.get(name, value_of(name)) for name in names]
    are_integers = all(isinstance(value, Integral) for value in values)
    are_exact = all(
        isinstance(value, Real) and label(value) == name
        for name, value in zip(names, values, strict=True)
    )
    return values if (are_integers or are_exact) and _fit_one_column(values) else list(names)


def _fit_one_column(numbers: list[Any]) -> bool:
    """Whether booleans, or else 64-bit integers or floats, hold all these numbers exactly."""
    column = np.array(numbers)
    has_flags = any(isinstance(number, bool) for number in numbers)
    return column.dtype.kind in ("b" if has_flags else "if") and column.tolist() == numbers


def _as_frame(dataset: Dataset, to_cells: ToCells) -> pd.DataFrame:
    """One row for each step.

    A next state is empty if it is unknown or is the added state TERMINAL, and `terminated` is empty
    if it is unknown.
    """
    is_written = ~(dataset.terminal & [name == TERMINAL for name in dataset.states])
    states = to_cells([dataset.states[state] for state in np.flatnonzero(is_written)])
    state_code = np.where(is_written, np.cumsum(is_written) - 1, END)
    next_state_code = np.maximum(renumbered(dataset.next_state, state_code), -1)  # -1 is empty.
    successor = dataset.successor
    terminated = successor == END
    is_last = dataset.last if dataset.in_episodes else successor <= UNKNOWN
    columns: dict[str, Any] = {
        "policy": dataset.policy,
        "episode": np.cumsum(dataset.step == 0) - 1 if dataset.in_episodes else None,
        "step": dataset.step if dataset.in_episodes else None,
        "state": pd.Categorical.from_codes(state_code[dataset.state], states),
        "action": pd.Categorical.from_codes(dataset.action, to_cells(dataset.actions)),
        "reward": dataset.reward,
        "next_state": pd.Categorical.from_codes(next_state_code, states),
        "terminated": pd.arrays.IntegerArray(terminated.astype(np.int8), successor == CENSORED),
        "truncated": (is_last & ~terminated).astype(np.int8),
        "propensity": dataset.propensity,
    }
    return pd.DataFrame({name: cells for name, cells in columns.items() if cells is not None})

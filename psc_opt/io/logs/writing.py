"""A dataset as a table that says where each episode ended."""

import csv
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import compress
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from psc_opt._util.files import PathLike
from psc_opt._util.outputs import Kind, replacing
from psc_opt.data.dataset import Dataset
from psc_opt.io import roles
from psc_opt.io.logs.rows import guarded
from psc_opt.io.tables.sheet import Sheet
from psc_opt.io.tables.text import is_parquet, open_file
from psc_opt.mdp.labels import label, value_of
from psc_opt.mdp.transitions import CENSORED, END, TERMINAL, UNKNOWN, renumbered

_STEP = ["state", "action", "reward"]
_ENDS = ["next_state", "terminated", "truncated"]
_VERSION_1 = ["policy", "episode", "step", *_STEP]


def _is_saved_log(path: Path) -> bool:
    header = Sheet(path, roles.STEPS).header
    rest = [name for name in header if name not in ("policy", "episode", "step", "propensity")]
    return header == _VERSION_1 or rest == _STEP + _ENDS


def write_dataset(steps: Dataset, path: PathLike) -> None:
    """Write Parquet if the suffix says so, and else CSV."""
    with replacing(path, Kind("saved log", _is_saved_log)) as draft:
        if is_parquet(draft):
            frame_of(steps, partial(_typed, steps.state_values)).to_parquet(draft, index=False)
            return
        # With rows that end in a line feed, the writer would not quote a carriage return.
        returns = any("\r" in name for name in (*steps.states, *steps.actions))
        quoting = csv.QUOTE_NONNUMERIC if returns else csv.QUOTE_MINIMAL
        with open_file(draft, "wt", encoding="utf-8", newline="") as file:
            frame_of(steps, lambda names: [*map(guarded, names)]).to_csv(
                file, index=False, lineterminator="\n", quoting=quoting
            )


def _typed(values: Mapping[str, Hashable], names: Sequence[str]) -> list[Any]:
    """Numbers as such, if all the labels are."""
    numbers = [values.get(name, value_of(name)) for name in names]
    whole = all(isinstance(number, Integral) for number in numbers)
    exact = all(isinstance(number, Real) for number in numbers) and [*map(label, numbers)] == [
        *names
    ]
    return numbers if whole or exact else list(names)


def frame_of(steps: Dataset, spelt: Callable[[Sequence[str]], list[Any]]) -> pd.DataFrame:
    """One row for each step. `terminated` is empty where it is not known."""
    shown = [
        name != TERMINAL or not end for name, end in zip(steps.states, steps.terminal, strict=True)
    ]
    states, actions = spelt([*compress(steps.states, shown)]), spelt(steps.actions)
    numbers = np.where(shown, np.cumsum(shown) - 1, END)
    successor = steps.successor
    stops = steps.last if steps.in_episodes else successor <= UNKNOWN
    columns: dict[str, Any] = {
        "policy": steps.policy,
        "episode": np.cumsum(steps.step == 0) - 1 if steps.in_episodes else None,
        "step": steps.step if steps.in_episodes else None,
        "state": pd.Categorical.from_codes(numbers[steps.state], states),
        "action": pd.Categorical.from_codes(steps.action, actions),
        "reward": steps.reward,
        "next_state": pd.Categorical.from_codes(
            np.maximum(renumbered(steps.next_state, numbers), -1), states
        ),
        "terminated": pd.arrays.IntegerArray(
            (successor == END).astype(np.int8), successor == CENSORED
        ),
        "truncated": (stops & (successor != END)).astype(np.int8),
        "propensity": steps.propensity,
    }
    return pd.DataFrame({name: cells for name, cells in columns.items() if cells is not None})

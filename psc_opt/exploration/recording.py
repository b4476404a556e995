"""`Recording`: a simulator's steps so far, after those of any earlier log."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from struct import Struct
from typing import Any

import numpy as np
import pandas as pd

from psc_opt._util.files import PathLike
from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt._util.outputs import Kind, check_writable
from psc_opt._util.types import BoolArray
from psc_opt.data.dataset import Dataset
from psc_opt.data.ends import Unsettled
from psc_opt.errors import InputError
from psc_opt.exploration.states import States
from psc_opt.io.logs.reading import Reading, read_unsettled
from psc_opt.io.logs.writing import write_steps
from psc_opt.io.processes.source import SimulatorLog, is_table
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Headings
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import some_of
from psc_opt.mdp.transitions import CENSORED, END, places

_STEP = np.dtype(
    [
        ("step", np.int32),
        ("state", np.int32),
        ("action", np.int32),
        ("reward", float),
        ("next_state", np.int32),
        ("terminated", bool),
    ]
)
packed_step = Struct("=iiidi?").pack
"""Makes bytes of one step's fields, in the order of `_STEP`. States and actions count from 0."""

_HEADER = ["episode", *(_STEP.names or ()), "truncated"]

_MASKS = "masked_actions"
"""The heading of one more column, which a log has if some action is masked."""

_EXPLORED_LOG = Kind("log of explore", lambda path: _headings(path) == set(_HEADER))


def _headings(path: PathLike) -> set[str]:
    return set(Sheet(path, column_roles.STEPS).header) - {_MASKS}


class Recording:
    """Steps in episodes. An episode whose last step has not terminated was cut off.

    `actions` are the simulator's, and `log` is an earlier log of it, or None.
    """

    def __init__(self, actions: range, log: Any, horizon: int | None) -> None:
        self.actions = actions
        self.action_labels = tuple(map(str, actions))
        self.states = States({})
        self._steps = np.empty(0, _STEP)
        self._latest: list[bytes] = []
        self._masked: dict[int, set[int]] = {}
        self.horizon = horizon
        if log is not None:
            self._start_from(_read_earlier(log, horizon))
        self.n_earlier = len(self)

    def __len__(self) -> int:
        return len(self._steps) + len(self._latest)

    def check_room(self, steps: int) -> None:
        """Refuse so many more steps if no log could hold them."""
        check_size(len(self) + steps, MAX_ROWS, "steps", "take fewer")

    def appender(self) -> Callable[[bytes], None]:
        """A function that adds one `packed_step`, whole or not at all, until `steps` is read."""
        return self._latest.append

    def rule_out(self, state: int, actions: list[int]) -> None:
        """Note that a mask rules out these actions in this state."""
        if actions:
            self._masked.setdefault(state, set()).update(actions)

    def allowed(self) -> BoolArray:
        """The pairs that no mask has ruled out, or that were taken, shape (S, A)."""
        allowed = np.ones((len(self.states), len(self.actions)), dtype=bool)
        for state, actions in self._masked.items():
            allowed[state, list(actions)] = False
        allowed[self.steps["state"], self.steps["action"]] = True
        return allowed

    @property
    def steps(self) -> np.ndarray:
        """All steps, as an array with the fields of `_STEP`."""
        if self._latest:
            joined = np.frombuffer(b"".join([self._steps.tobytes(), *self._latest]), _STEP)
            self._steps, self._latest = joined, []
        return self._steps

    def dataset(self) -> Dataset:
        """The steps, with END after each one that terminated."""
        steps = self.steps
        return Dataset(
            states=self.states.labels,
            actions=self.action_labels,
            state=steps["state"],
            action=steps["action"],
            next_state=np.where(steps["terminated"], END, steps["next_state"]),
            step=steps["step"],
            reward=steps["reward"],
            terminal=np.zeros(len(self.states), dtype=bool),
        )

    def frame(self, cells: Sequence[Any] | None = None) -> pd.DataFrame:
        """One row for each step. `cells` stand for the states, in place of their values."""
        steps = self.steps
        cells = self.states.cells if cells is None else cells
        # Otherwise pandas would make floats of integers, beside a float or an empty cell.
        is_mixed = len(set(map(type, cells))) > 1 or np.any(steps["next_state"] < 0)
        states = pd.Series(cells, dtype=object if is_mixed else None)
        is_first = steps["step"] == 0
        frame = pd.DataFrame(steps).assign(
            episode=np.cumsum(is_first) - 1,
            state=states.reindex(steps["state"]).array,
            action=steps["action"] + np.int64(self.actions.start),
            next_state=states.reindex(steps["next_state"]).array,
            truncated=np.roll(is_first, -1) & ~steps["terminated"],
        )[_HEADER]
        if self._masked:
            masked = (self._masked.get(state, ()) for state in range(len(states)))
            lists = pd.Series([str([self.actions[a] for a in sorted(own)]) for own in masked])
            frame[_MASKS] = lists.array[steps["state"]]
        return frame

    def check_saving_to(self, path: PathLike) -> None:
        """Refuse a file that cannot be written, or that holds anything that saving would lose."""
        check_writable(path)
        if not (Path(path).exists() and Path(path).stat().st_size):
            return
        try:
            stored = Recording(self.actions, path, self.horizon).steps
        except InputError:
            stored = None
        if stored is None or not _begins_with(self.steps, stored):
            raise InputError(
                f"saving would replace what {path} holds: to go on from its steps, give it as log= "
                "too, and otherwise choose another name"
            )
        if _headings(path) != set(_HEADER):
            raise InputError(
                f"saving would change the columns of {path}: keep only {', '.join(_HEADER)} and "
                f"any {_MASKS}, or save under another name"
            )

    def save(self, path: PathLike, n_steps: int) -> None:
        """Write the first so many steps as CSV or Parquet."""
        labels = self.states.labels
        write_steps(
            lambda to_cells: self.frame(to_cells(labels))[:n_steps], labels, {}, path, _EXPLORED_LOG
        )

    def as_source(self, name: str) -> SimulatorLog:
        """The steps as `load` takes them."""
        return SimulatorLog(
            name=name,
            frame=self.frame(),
            state_values=dict(zip(self.states.labels, self.states.values, strict=True)),
            actions=self.action_labels,
        )

    def _start_from(self, log: Unsettled) -> None:
        earlier = log.steps
        action = places(earlier.actions, self.action_labels)
        if action.min() < 0:
            raise InputError(
                f"the log takes the action {earlier.actions[action.argmin()]!r}, and the "
                f"simulator has only {some_of(self.action_labels)}"
            )
        self.states = States({name: earlier.state_values[name] for name in earlier.states})
        self._steps = steps = np.empty(len(earlier), _STEP)
        steps["step"], steps["state"] = earlier.step, earlier.state
        steps["action"], steps["reward"] = action[earlier.action], earlier.reward
        steps["next_state"], steps["terminated"] = earlier.next_state, log.ended
        numbers = {name: number for number, name in enumerate(earlier.states)}
        for state, masked in earlier.masked:
            if masked in self.action_labels:
                self.rule_out(numbers[state], [self.action_labels.index(masked)])


def _begins_with(steps: np.ndarray, first: np.ndarray) -> bool:
    """Whether the steps start with these. The states' numbers may differ, and are not compared."""
    fields = "step", "action", "reward", "terminated"
    head = steps[: len(first)]
    return len(head) == len(first) and all(np.allclose(head[name], first[name]) for name in fields)


def _read_earlier(source: Any, horizon: int | None) -> Unsettled:
    """The steps of a log to go on from. It must show all that a recording does."""
    if not is_table(source):
        raise InputError(f"log must be a path or a data frame, not a {type(source).__name__}")
    table = Path(source) if isinstance(source, str | os.PathLike) else source
    sheet = Sheet(table, column_roles.STEPS)
    log = read_unsettled(sheet, Reading(headings=Headings(None, column_roles.ROLES)))
    steps = log.steps
    ends_are_known = log.flag == "terminated" and (horizon or CENSORED not in steps.next_state)
    if not (ends_are_known and steps.in_episodes and steps.reward is not None):
        raise InputError(
            f"to go on from {sheet.name}, it needs episodes from their first steps, and the "
            "columns reward and terminated in every row"
        )
    return log

"""`Rows`: a log's rows as arrays, with their flags, before they are grouped into episodes."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.io.tables.label_columns import FLAG_WORDS, read_flags, read_labels, read_states
from psc_opt.io.tables.labels import Labels
from psc_opt.io.tables.table import Table
from psc_opt.mdp.labelled.spelling import means_missing
from psc_opt.mdp.labels import is_numeral
from psc_opt.mdp.transitions import CENSORED

EndFlag = Literal["terminated", "done"] | None
"""How a table flags terminations. "done" is a flag that may also be set at a time limit."""

_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, eq=False, kw_only=True)
class Rows:
    """Some of a table's rows, in any order. Each array has one entry a row.

    `state`, `next_state` and `action` are indices into `states` and `actions`. An empty state or
    next state is UNKNOWN, and an empty reward is NaN.
    """

    table: Table
    states: tuple[str, ...]
    actions: tuple[str, ...]
    state_values: Mapping[str, Hashable]
    end_flag: EndFlag
    table_row: IntArray
    """Each row's index in the table."""
    state: IntArray
    action: IntArray
    next_state: IntArray
    reward: FloatArray | None
    terminated: BoolArray
    truncated: BoolArray
    closing: BoolArray
    """The closing rows: those that are no steps, and only hold an episode's final state."""

    def __len__(self) -> int:
        return len(self.table_row)

    def __getitem__(self, rows: IntArray | BoolArray | slice) -> Rows:
        arrays: dict[str, Any] = {
            name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, **arrays)

    @property
    def done(self) -> BoolArray:
        """The rows that are terminated or truncated."""
        return self.terminated | self.truncated

    @property
    def stops(self) -> BoolArray:
        """The rows after which an episode takes no further step: those that are done or closing."""
        return self.done | self.closing

    @property
    def after_end(self) -> BoolArray:
        """The rows that follow a row that stops, except a closing row that follows a step."""
        closes_a_step = self.closing[1:] & ~self.closing[:-1]
        return np.append(False, self.stops[:-1] & ~closes_a_step)

    @property
    def has_reward(self) -> BoolArray:
        """The rows whose reward is neither 0 nor empty."""
        if self.reward is None:
            return np.zeros(len(self), dtype=bool)
        return (self.reward != 0) & ~np.isnan(self.reward)

    def column(self, role: str) -> np.ndarray:
        """A column of the table, for these rows: its numbers, or else the codes of its labels."""
        if role in self.table.labels:
            (labels,) = read_labels(self.table, [role])
            return labels.codes[self.table_row]
        return self.table.numbers[role][self.table_row]

    def optional_column(self, role: str) -> np.ndarray | None:
        """Like `column`, but None if the table has no such column."""
        return self.column(role) if self.table.has(role) else None

    def where(self, row: int) -> str:
        """A row's place in the source, for a message: "log.csv, line 7"."""
        return self.table.where(int(self.table_row[row]))

    def refuse(self, faulty: BoolArray, cause: str) -> None:
        """Raise an InputError that names the first faulty row, if there is one."""
        if faulty.any():
            raise InputError(f"{self.where(int(faulty.argmax()))}: {cause}")


def rows_of(table: Table, known_states: Collection[str], known_actions: Collection[str]) -> Rows:
    """All rows of a table, in its order. Known labels stay as they are written.

    The table is changed in place: its labels are unescaped, and its rewards move to the result.
    """
    known = {"state": known_states, "next_state": known_states, "action": known_actions}
    for role, names in known.items():
        if role in table.labels:
            table.labels[role] = [_unescaped(column, names) for column in table.labels[role]]
    states = read_states(table, known_states)
    (actions,) = read_labels(table, ["action"], known_actions)
    reward = -table.numbers.pop("cost") if table.has("cost") else table.numbers.pop("reward", None)
    end_flag, terminated, truncated = _read_end_flags(table)
    next_state = states.next_state
    if "terminated" in table.headings:
        next_state[_termination_is_unknown(table, truncated, next_state)] = CENSORED
    return Rows(
        table=table,
        states=states.names,
        actions=actions.names,
        state_values=states.values,
        end_flag=end_flag,
        table_row=np.arange(len(table), dtype=np.int32),
        state=states.state,
        action=actions.codes,
        next_state=next_state,
        reward=reward,
        terminated=terminated,
        truncated=truncated,
        closing=_has_no_action(actions, reward),
    )


def _has_no_action(actions: Labels, reward: FloatArray | None) -> BoolArray:
    """The rows whose action is empty, or is a label such as R's NA that never has a reward."""
    no_action = actions.is_empty()
    like_missing = actions.matching(means_missing)
    if reward is not None and like_missing.any():
        real_actions = actions.codes[like_missing & ~np.isnan(reward)]
        no_action |= like_missing & ~np.isin(actions.codes, real_actions)
    return no_action


def _read_end_flags(table: Table) -> tuple[EndFlag, BoolArray, BoolArray]:
    """The table's kind of flag, and the rows that are terminated and that are truncated."""
    terminated = read_flags(table, "terminated")
    truncated = read_flags(table, "truncated")
    done = read_flags(table, "done")
    if table.has("terminated"):
        return "terminated", terminated, (truncated | done) & ~terminated
    if table.has("done") and table.has("truncated"):
        return "terminated", done & ~truncated, truncated
    if table.has("done"):
        return "done", done, truncated
    return None, terminated, truncated


def _termination_is_unknown(table: Table, truncated: BoolArray, next_state: IntArray) -> BoolArray:
    """The truncated rows whose `terminated` is empty, unless empty is how the column says no.

    Empty does not mean no if the column has another word for no, or if it is empty only in
    truncated rows whose next state is empty too.
    """
    is_empty = np.ones(len(table), dtype=bool)
    if table.has("terminated"):
        (flags,) = table.labels["terminated"]
        is_empty = flags.is_empty()
        if any(FLAG_WORDS.get(name.casefold()) is False for name in flags.names):
            return truncated & is_empty
    if "next_state" in table.headings and (truncated & (next_state < 0))[is_empty].all():
        return is_empty
    return np.zeros(len(table), dtype=bool)


def escape_formula(name: str) -> str:
    """The label, behind an apostrophe if a spreadsheet would otherwise run it as a formula."""
    return f"'{name}" if _FORMULA.match(name) and not is_numeral(name) else name


def _unescaped(labels: Labels, known: Collection[str]) -> Labels:
    """Undo `escape_formula`, except for the `known` labels."""
    escaped = [
        name for name in labels.names if name.startswith("'") and escape_formula(name[1:]) == name
    ]
    return labels.renamed({name: name[1:] for name in escaped if name not in known})

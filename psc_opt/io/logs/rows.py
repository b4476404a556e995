"""A table's rows as arrays, with their flags. Nothing is known yet of their episodes."""

from __future__ import annotations

import re
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.io.tables.cells import Labels
from psc_opt.io.tables.ids import read_flags, read_ids, states_of
from psc_opt.io.tables.table import Table
from psc_opt.mdp.labelled.spelling import means_missing
from psc_opt.mdp.labels import is_numeral
from psc_opt.mdp.transitions import CENSORED

_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, eq=False)
class Rows:
    """Row i is row `row[i]` of the table. An empty state or next state is UNKNOWN."""

    table: Table
    states: tuple[str, ...]
    actions: tuple[str, ...]
    state_values: Mapping[str, Hashable]
    flag: Literal["terminated", "done"] | None
    """The kind of flag for an end that the table has."""
    row: IntArray
    state: IntArray
    action: IntArray
    next_state: IntArray
    reward: FloatArray | None
    ended: BoolArray
    cut: BoolArray
    closing: BoolArray
    """The rows that are no steps, and only hold an episode's final state."""

    def __len__(self) -> int:
        return len(self.row)

    def __getitem__(self, rows: IntArray | BoolArray) -> Rows:
        arrays: dict[str, Any] = {
            name: value[rows] for name, value in vars(self).items() if isinstance(value, np.ndarray)
        }
        return replace(self, **arrays)

    @property
    def marked(self) -> BoolArray:
        """The rows after which an episode takes no further step."""
        return self.ended | self.cut | self.closing

    @property
    def paid(self) -> BoolArray:
        if self.reward is None:
            return np.zeros(len(self), dtype=bool)
        return (self.reward != 0) & ~np.isnan(self.reward)

    def key(self, role: str) -> np.ndarray | None:
        """Numbers that are equal where the cells of an optional column are."""
        if role in self.table.labels:
            return read_ids(self.table, [role])[0].codes[self.row]
        return self.table.numbers[role][self.row] if role in self.table.numbers else None

    def where(self, row: int) -> str:
        return self.table.where(int(self.row[row]))

    def refuse(self, rows: BoolArray, cause: str) -> None:
        if rows.any():
            raise InputError(f"{self.where(int(rows.argmax()))}: {cause}")


def rows_of(table: Table, known_states: Collection[str], known_actions: Collection[str]) -> Rows:
    """Labels that are `known` stay as they are written."""
    for role, known in (
        ("state", known_states),
        ("next_state", known_states),
        ("action", known_actions),
    ):
        if role in table.labels:
            table.labels[role] = [_unguarded(part, known) for part in table.labels[role]]
    states, values, state, next_state = states_of(table, known_states)
    (actions,) = read_ids(table, ["action"], known_actions)
    reward = (
        -table.numbers.pop("cost") if "cost" in table.numbers else table.numbers.pop("reward", None)
    )
    closing = actions.marked(lambda name: not name)
    if reward is not None and (missing := actions.marked(means_missing)).any():
        # R writes NA for nothing, which can also be a label: it is none if it never has a reward.
        closing |= missing & ~np.isin(actions.codes, actions.codes[missing & ~np.isnan(reward)])
    ended, cut, done = (read_flags(table, name) for name in ("terminated", "truncated", "done"))
    flag: Literal["terminated", "done"] | None = None
    if table.has("terminated"):
        flag, cut = "terminated", (cut | done) & ~ended
    elif table.has("done"):  # Gym's `done` is also set at a time limit.
        flag, ended = "terminated" if table.has("truncated") else "done", done & ~cut
    if "terminated" in table.headings:
        next_state[_left_open(table, cut, next_state)] = CENSORED
    return Rows(
        table=table,
        states=states,
        actions=actions.names,
        state_values=values,
        flag=flag,
        row=np.arange(len(table), dtype=np.int32),
        state=state,
        action=actions.codes,
        next_state=next_state,
        reward=reward,
        ended=ended,
        cut=cut,
        closing=closing,
    )


def _left_open(table: Table, cut: BoolArray, next_state: IntArray) -> BoolArray:
    """The cut-offs whose `terminated` is empty, unless that is how the column says no.

    A column without a no does not use it so, if it is empty only where the next state is too.
    """
    empty = np.ones(len(table), dtype=bool)
    for cells in table.labels.get("terminated", ()):
        empty = cells.marked(lambda name: not name)
        if any(name.casefold() in ("0", "false") for name in cells.names):
            return cut & empty
    return empty & ("next_state" in table.headings and (cut & (next_state < 0))[empty].all())


def guarded(name: str) -> str:
    """A label that a spreadsheet would run as a formula, behind the apostrophe that stops it."""
    return f"'{name}" if _FORMULA.match(name) and not is_numeral(name) else name


def _unguarded(labels: Labels, known: Collection[str]) -> Labels:
    guards = (name for name in labels.names if name[:1] == "'" and guarded(name[1:]) == name)
    return labels.renamed({name: name[1:] for name in guards if name not in known})

"""One dataset from any number of tables."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.data.ends import Known, Unsettled, settled
from psc_opt.errors import InputError, warn
from psc_opt.io import roles, suspects
from psc_opt.io.logs.conventions import CONVENTIONS
from psc_opt.io.logs.episodes import Episodes, episodes_of
from psc_opt.io.logs.joining import joined, with_shared_labels
from psc_opt.io.logs.rows import rows_of
from psc_opt.io.tables.columns import Column, Headings, one_payment
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.spelling import misspelling
from psc_opt.mdp.labels import label_among
from psc_opt.mdp.transitions import flagged, places

Where = Callable[[int], str]
"""Names the line of a step."""

_LONG_RUN = 10
"""A table that is one episode of over so many horizons is a run of the process, and used whole."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How some logs are to be read."""

    headings: Headings
    convention: str | None = None
    episodic: bool | None = None
    horizon: int | None = None
    terminal: Collection[Any] = ()
    """States that the user has named as terminal."""
    model: CMP | None = None
    """The process that the logs are read against, whose labels come first."""
    numbered_policies: bool = False

    def __post_init__(self) -> None:
        if self.convention not in (None, *CONVENTIONS):
            known = ", ".join(CONVENTIONS)
            raise InputError(f"the convention is one of {known}, not {self.convention!r}")

    @property
    def stated(self) -> CMP | None:
        return self.model if self.model and self.model.estimate is None else None

    @property
    def labels(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The model's states and actions, without any that an estimate added."""
        if self.model is None:
            return (), ()
        if self.model.estimate is None:
            return self.model.declared_states, self.model.actions
        return self.model.estimate.counts.states, self.model.estimate.counts.actions


def read_dataset(sheets: Sequence[Sheet], reading: Reading) -> tuple[Dataset, Where]:
    """The steps of all tables, in their order, with each next state settled."""
    tables = [_unsettled(sheet, reading) for sheet in sheets]
    check_size(sum(len(table.steps) for table in tables), MAX_ROWS, "rows", "use fewer logs")
    parts = with_shared_labels([table.steps for table in tables], *reading.labels)
    tables = [replace(table, steps=steps) for table, steps in zip(tables, parts, strict=True)]
    final = _final_states(tables, reading)
    tables = [_outside(table, final, reading) for table in tables]

    acted = _acted(tables, reading) & ~final
    ending = partial(_ending, reading.stated) if reading.stated else None
    known = Known(reading.episodic, reading.horizon, acted, final, ending)
    for table in tables:
        _check_spelling(table, known)
    if reading.horizon and not reading.stated:
        tables = _within(tables, reading.horizon)
    parts, terminal = [], final.copy()
    for table in tables:
        steps, ended = settled(table, known)
        terminal[steps.next_state[ended & (steps.next_state >= 0)]] = True
        parts.append(steps)
    firsts, wheres = np.cumsum([0, *map(len, parts)]), [table.where for table in tables]

    def where(step: int) -> str:
        table = int(firsts.searchsorted(step, side="right")) - 1
        return wheres[table](step - firsts[table])

    return replace(joined(parts, sheets), terminal=terminal), where


def _columns(sheet: Sheet, reading: Reading) -> list[Column]:
    columns = {column.name: column for column in reading.headings.applied(roles.STEPS)}
    if sheet.has(columns["episode"]):  # There a column `n` counts something else.
        columns["count"] = replace(columns["count"], own=())
    elif sheet.has(columns["count"]):
        columns["count"] = replace(columns["count"], required=True)
    if not (reading.convention == "rlds" or sheet.has(columns["is_first"])):
        del columns["is_last"]
    if reading.numbered_policies:
        columns["policy"] = replace(columns["policy"], kind="number")
    return one_payment(sheet.header, list(columns.values()))


def _unsettled(sheet: Sheet, reading: Reading) -> Unsettled:
    columns = _columns(sheet, reading)
    table = sheet.read(columns)
    reading.headings.note(sheet.header, columns)
    rows = rows_of(table, *reading.labels)
    if reading.model and rows.reward is None:
        raise InputError(
            f"{sheet.name} has no column reward: name your own heading with "
            "columns={'reward': ...} or --column reward=HEADING, or that of a cost"
        )
    asked = [*columns, *reading.headings.denied()]
    if reading.horizon != 1:
        suspects.check_log(sheet, asked, rows)
    if "propensity" in table.numbers:
        chance = table.numbers["propensity"]
        table.refuse((chance < 0) | (chance > 1), "the propensity is not from 0 to 1")
    if "count" in table.numbers:
        table.refuse(table.numbers["count"] < 0, "the count is negative")
    found = episodes_of(rows, reading.convention, reading.horizon, reading.stated is not None)
    suspects.check_padding(sheet, asked, rows, found.rows.row)
    rows = found.rows
    steps = _dataset(found)
    where = partial(_line, table.name, table.unit, table.lines, rows.row)
    unsettled = Unsettled(steps, rows.flag, rows.ended, rows.cut, found.step is not None, where)
    if steps.count is None or steps.count.all():
        return unsettled
    if not steps.count.any():
        raise InputError(f"{table.name} has no step: every count is 0")
    return _only(unsettled, steps.count > 0)


def _line(name: str, unit: str, lines: Any, rows: IntArray, step: int) -> str:
    return f"{name}, {unit} {lines[rows[step]]}"


def _dataset(found: Episodes) -> Dataset:
    rows, count = found.rows, found.rows.key("count")
    count = None if count is None else count.astype(float)
    weights = None if count is None else count[found.first]
    starts = np.bincount(rows.state[found.first], weights, len(rows.states)).astype(float)
    used = np.flatnonzero(np.bincount(rows.action, minlength=len(rows.actions)))
    actions = tuple(rows.actions[action] for action in used)
    step = np.zeros(len(rows), dtype=np.int32) if found.step is None else found.step
    return Dataset(
        states=rows.states,
        actions=actions,
        state=rows.state,
        action=places(rows.actions, actions).astype(np.int32)[rows.action],
        next_state=rows.next_state,
        step=step,
        reward=None if rows.reward is None else rows.reward.astype(float, copy=False),
        terminal=np.zeros(len(rows.states), dtype=bool),
        starts=np.append(starts, found.empty) if starts.any() else None,
        in_episodes=found.step is not None and bool(found.first[step == 0].all()),
        count=count,
        policy=rows.key("policy"),
        propensity=rows.key("propensity"),
        state_values=rows.state_values,
    )


def _only(table: Unsettled, kept: BoolArray) -> Unsettled:
    rows, where = np.flatnonzero(kept), table.where
    return replace(
        table,
        steps=table.steps[kept],
        ended=table.ended[kept],
        cut=table.cut[kept],
        where=lambda step: where(rows[step]),
    )


def _within(tables: list[Unsettled], horizon: int) -> list[Unsettled]:
    """Each episode's steps before the horizon. Later ones may pay and end in other ways."""
    late = [table.steps.step >= horizon for table in tables]
    runs = all(
        table.steps.step[-1] + 1 == len(table.steps) > _LONG_RUN * horizon for table in tables
    )
    if (runs and horizon > 1) or not any(own.any() for own in late):
        return tables
    where = next(
        t.where(int(own.argmax())) for t, own in zip(tables, late, strict=True) if own.any()
    )
    cause = f"{where}: the episode goes on past the horizon of {horizon}"
    if horizon == 1:
        raise InputError(
            f"{cause}: if each row is an episode, give columns={{'episode': None, 'step': None}} "
            "(--column episode= --column step=); otherwise keep only each episode's first row"
        )
    dropped, steps = sum(map(np.count_nonzero, late)), sum(map(len, late))
    warn(f"{cause}, so {dropped:,} of {steps:,} steps were not used")
    return [_only(table, ~own) for table, own in zip(tables, late, strict=True)]


def _moves_or_pays(steps: Dataset) -> BoolArray:
    moves = (steps.next_state >= 0) & (steps.next_state != steps.state)
    return moves if steps.reward is None else moves | (steps.reward != 0)


def _final_states(tables: list[Unsettled], reading: Reading) -> BoolArray:
    """The states that are known to end an episode. A log may show that an estimate was wrong."""
    states, model = tables[0].steps.states, reading.model
    named = np.isin(states, [label_among(state, states) for state in reading.terminal])
    if model is None:
        return named
    live = set(model.base.states).difference(model.terminal)
    final = np.isin(states, list(model.final_states.union(model.terminal) - live))
    for steps in (table.steps for table in tables if model.estimate and final.any()):
        final[steps.state[_moves_or_pays(steps)]] = False
    return final | named


def _outside(table: Unsettled, final: BoolArray, reading: Reading) -> Unsettled:
    """Without the rows in terminal states. Against a model, they must be mere padding."""
    steps, model = table.steps, reading.model
    if not (inside := final[steps.state]).any():
        return table
    if model is not None:
        unborn = table.ordered & (steps.step == 0) & (model.live_share == 1)
        if (wrong := inside & (_moves_or_pays(steps) | unborn)).any():
            at = int(wrong.argmax())
            foreign = np.mean(places(steps.actions, model.actions)[steps.action] < 0) > 0.5
            raise InputError(
                f"{table.where(at)}: no policy takes a step in state "
                f"{steps.states[steps.state[at]]!r}, which is terminal"
                + (
                    f", and most steps take actions that {model.name} lacks, so the log is of "
                    "another process: check the source"
                    if foreign
                    else ": drop the rows in it, give convention='next-step' if they are resets, "
                    f"or check that the log is of {model.name}"
                )
            )
    if inside.all():
        raise InputError(f"{table.where(0)}: every step is in a terminal state")
    return _only(table, ~inside)


def _acted(tables: list[Unsettled], reading: Reading) -> BoolArray:
    states, model = tables[0].steps.states, reading.model
    acted = np.zeros(len(states), dtype=bool)
    if model is not None and model.estimate is not None:
        acted[model.estimate.counts.state] = True
    elif model is not None:
        acted[places(model.base.states, states)] = True
    for table in tables:
        acted[table.steps.state] = True
    return acted


def _ending(model: CMP, steps: Dataset) -> FloatArray:
    """The model's chance that each step ends its episode before any horizon."""
    base, chances = model.base, np.zeros((len(steps.states), len(steps.actions)))
    ending = base.transitions @ np.isin(base.states, model.terminal)
    chances[places(base.states, steps.states)[base.pair_state], base.pair_action] = ending
    return chances.round(12)[steps.state, steps.action]


def _check_spelling(table: Unsettled, known: Known) -> None:
    """A next state that nothing leaves, or a state that is met once, may be a slip for another."""
    steps = table.steps
    met = np.bincount(steps.state, steps.count, len(steps.states))
    once, often = ([steps.states[s] for s in np.flatnonzero(own)] for own in (met == 1, met > 1))
    if slip := misspelling(once, often):
        at = int(np.argmax(steps.state == steps.states.index(slip[0])))
        message = f"the state {slip[0]!r} is met once, and may be a slip for {slip[1]!r}"
        warn(f"{table.where(at)}: {message}")
    dead = flagged(steps.next_state, ~known.acted & ~known.final) & ~table.ended
    doubtful = [steps.states[state] for state in np.unique(steps.next_state[dead])]
    if slip := misspelling(doubtful, [steps.states[s] for s in np.flatnonzero(known.acted)]):
        at = int(np.argmax(steps.next_state == steps.states.index(slip[0])))
        raise InputError(
            f"{table.where(at)}: no step leaves the next state {slip[0]!r} (the nearest is "
            f"{slip[1]!r}): correct it, or name it with terminal= (--terminal) if episodes end "
            f"there"
        )

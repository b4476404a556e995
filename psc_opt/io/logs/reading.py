"""Read any number of tables of logged steps into one `Dataset`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from psc_opt._util.limits import MAX_ROWS, check_size
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.data.dataset import Dataset
from psc_opt.data.ends import KnownEnds, Unsettled, settled
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.conventions import CONVENTIONS
from psc_opt.io.logs.episodes import Episodes, episodes_of
from psc_opt.io.logs.ignored_columns import check_ignored_columns, check_padding_mask
from psc_opt.io.logs.joining import concatenated, with_shared_labels
from psc_opt.io.logs.masks import masked_pairs, with_taken_pairs_unmasked
from psc_opt.io.logs.rows import Rows, rows_of
from psc_opt.io.tables import column_roles
from psc_opt.io.tables.columns import Column, Headings, with_reward_or_cost
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.spelling import misspelling
from psc_opt.mdp.labels import label_among
from psc_opt.mdp.transitions import flagged, places

Where = Callable[[int], str]
"""Gives a step's place in the source, for a message: "log.csv, line 7"."""

_LONG_RUN = 10
"""A table that is one episode of over so many horizons is one long run, and is used whole."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """The options with which logs are read. The first four are those of `load`."""

    headings: Headings
    convention: str | None = None
    episodic: bool | None = None
    horizon: int | None = None
    terminal: Collection[Any] = ()
    """States that the user has named as terminal."""
    model: CMP | None = None
    """The MDP that the logs are read against, if any. Its labels come first."""
    labels: tuple[tuple[str, ...], tuple[str, ...]] = (), ()
    """Without a model, the states and the actions that are known to exist."""
    numbered_policies: bool = False
    """Whether the column `policy` holds indices into a list of policies, and not just ids."""

    def __post_init__(self) -> None:
        if self.convention not in (None, *CONVENTIONS):
            known = ", ".join(CONVENTIONS)
            raise InputError(f"the convention is one of {known}, not {self.convention!r}")

    @property
    def exact_model(self) -> CMP | None:
        """The model, if its probabilities were given and not estimated."""
        return self.model if self.model and self.model.estimate is None else None

    @property
    def known_labels(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The model's states and actions, without any that an estimate added."""
        if self.model is None:
            return self.labels
        if self.model.estimate is None:
            return self.model.declared_states, self.model.actions
        return self.model.estimate.counts.states, self.model.estimate.counts.actions


def read_dataset(sheets: Sequence[Sheet], reading: Reading) -> tuple[Dataset, Where]:
    """The steps of all tables, one table after another, and the place of each step in its source.

    `psc_opt.data.ends` settles which episodes ended, by what all the tables and the model show.
    """
    logs = [read_unsettled(sheet, reading) for sheet in sheets]
    check_size(sum(len(log.steps) for log in logs), MAX_ROWS, "rows", "use fewer logs")
    datasets = with_shared_labels([log.steps for log in logs], *reading.known_labels)
    logs = [replace(log, steps=steps) for log, steps in zip(logs, datasets, strict=True)]
    known_terminal = _known_terminal_states(logs, reading)
    logs = [_without_terminal_rows(log, known_terminal, reading.model) for log in logs]

    has_action = _states_with_actions(logs, reading.model) & ~known_terminal
    model = reading.exact_model
    end_probabilities = partial(_end_probabilities, model) if model else None
    known = KnownEnds(
        reading.episodic, reading.horizon, has_action, known_terminal, end_probabilities
    )
    is_new = places(logs[0].steps.states, reading.known_labels[0]) < 0
    for log in logs:
        _warn_of_misspelt_state(log, is_new)
        _check_next_state_spelling(log, has_action, is_new & ~known_terminal)
    if reading.horizon and model is None:
        logs = _within_horizon(logs, reading.horizon)

    datasets = []
    terminal = known_terminal.copy()
    for log in logs:
        steps, terminated = settled(log, known)
        terminal[steps.next_state[terminated & (steps.next_state >= 0)]] = True
        datasets.append(steps)
    dataset = with_taken_pairs_unmasked(concatenated(datasets, [sheet.name for sheet in sheets]))

    offsets = np.cumsum([0, *map(len, datasets)])
    where_by_log = [log.where for log in logs]

    def where(step: int) -> str:
        index = int(offsets.searchsorted(step, side="right")) - 1
        return where_by_log[index](step - offsets[index])

    return replace(dataset, terminal=terminal), where


def read_unsettled(sheet: Sheet, reading: Reading) -> Unsettled:
    """One table's steps and flags, before it is settled which episodes ended."""
    columns = _log_columns(sheet, reading)
    table = sheet.read(columns)
    reading.headings.record(sheet.header, columns)
    rows = rows_of(table, *reading.known_labels)
    if reading.model and rows.reward is None:
        raise InputError(
            f"{sheet.name} has no column reward: name your own heading with "
            "columns={'reward': ...} or --column reward=HEADING, or that of a cost"
        )
    columns += reading.headings.declared_absent()
    if reading.horizon != 1:
        check_ignored_columns(sheet, columns, rows)
    if table.has("propensity"):
        propensity = table.numbers["propensity"]
        table.refuse((propensity < 0) | (propensity > 1), "the propensity is not from 0 to 1")
    if table.has("count"):
        table.refuse(table.numbers["count"] < 0, "the count is negative")

    episodes = episodes_of(
        rows,
        convention=reading.convention,
        horizon=reading.horizon,
        require_first_steps=reading.exact_model is not None,
    )
    check_padding_mask(sheet, columns, rows, episodes.rows.table_row)
    rows = episodes.rows
    steps = _as_dataset(episodes)
    is_ordered = episodes.step is not None
    log = Unsettled(steps, rows.end_flag, rows.terminated, rows.truncated, is_ordered, _where(rows))
    if steps.count is None or steps.count.all():
        return log
    if not steps.count.any():
        raise InputError(f"{table.name} has no step: every count is 0")
    return _subset(log, steps.count > 0)


def _log_columns(sheet: Sheet, reading: Reading) -> list[Column]:
    """The columns to read from this table."""
    columns = {column.name: column for column in reading.headings.applied(column_roles.STEPS)}
    if sheet.has(columns["episode"]):  # There a column `n` counts something else.
        columns["count"] = replace(columns["count"], user_headings=())
    elif sheet.has(columns["count"]):
        columns["count"] = replace(columns["count"], required=True)
    if not (reading.convention == "rlds" or sheet.has(columns["is_first"])):
        del columns["is_last"]
    if reading.numbered_policies:
        columns["policy"] = replace(columns["policy"], kind="number")
    return with_reward_or_cost(sheet.header, list(columns.values()))


def _where(rows: Rows) -> Where:
    """Like `rows.where`, but without a reference that would keep all the columns in memory."""
    prefix = f"{rows.table.name}, {rows.table.row_word}"
    lines = rows.table.lines
    table_row = rows.table_row
    return lambda step: f"{prefix} {lines[table_row[step]]}"


def _as_dataset(episodes: Episodes) -> Dataset:
    """The steps as a dataset, with only the actions that they take and with no terminal state."""
    rows = episodes.rows
    is_first = episodes.is_first
    count = rows.column("count").astype(float) if rows.table.has("count") else None
    n_starts = np.bincount(
        rows.state[is_first],
        weights=None if count is None else count[is_first],
        minlength=len(rows.states),
    ).astype(float)
    taken = np.flatnonzero(np.bincount(rows.action, minlength=len(rows.actions)))
    actions = tuple(rows.actions[action] for action in taken)
    step = np.zeros(len(rows), dtype=np.int32) if episodes.step is None else episodes.step
    return Dataset(
        states=rows.states,
        actions=actions,
        state=rows.state,
        action=places(rows.actions, actions).astype(np.int32)[rows.action],
        next_state=rows.next_state,
        step=step,
        reward=None if rows.reward is None else rows.reward.astype(float, copy=False),
        terminal=np.zeros(len(rows.states), dtype=bool),
        starts=np.append(n_starts, episodes.n_empty) if n_starts.any() else None,
        in_episodes=episodes.step is not None and bool(is_first[step == 0].all()),
        count=count,
        policy=rows.optional_column("policy"),
        propensity=rows.optional_column("propensity"),
        state_values=rows.state_values,
        masked=masked_pairs(rows),
    )


def _subset(log: Unsettled, kept: BoolArray) -> Unsettled:
    """The log with only the `kept` steps."""
    indices = np.flatnonzero(kept)
    where = log.where
    return replace(
        log,
        steps=log.steps[kept],
        ended=log.ended[kept],
        cut=log.cut[kept],
        where=lambda step: where(indices[step]),
    )


def _within_horizon(logs: list[Unsettled], horizon: int) -> list[Unsettled]:
    """Only each episode's steps before the horizon, since later ones may pay and end otherwise.

    Logs that are each one long run are kept whole. At a horizon of 1, a later step is refused.
    """
    are_long_runs = all(
        log.steps.step[-1] + 1 == len(log.steps) > _LONG_RUN * horizon for log in logs
    )
    if are_long_runs and horizon > 1:
        return logs
    too_late = [log.steps.step >= horizon for log in logs]
    first = next((index for index, late in enumerate(too_late) if late.any()), None)
    if first is None:
        return logs
    where = logs[first].where(int(too_late[first].argmax()))
    cause = f"{where}: the episode goes on past the horizon of {horizon}"
    if horizon == 1:
        raise InputError(
            f"{cause}: if each row is an episode, give columns={{'episode': None, 'step': None}} "
            "(--column episode= --column step=); otherwise keep only each episode's first row"
        )
    n_dropped = sum(map(np.count_nonzero, too_late))
    n_steps = sum(map(len, too_late))
    warn(f"{cause}, so {n_dropped:,} of {n_steps:,} steps were not used")
    return [_subset(log, ~late) for log, late in zip(logs, too_late, strict=True)]


def _moves_or_pays(steps: Dataset) -> BoolArray:
    """The steps that lead to another state or have a reward, and so are no padding."""
    moves = (steps.next_state >= 0) & (steps.next_state != steps.state)
    return moves if steps.reward is None else moves | (steps.reward != 0)


def _known_terminal_states(logs: list[Unsettled], reading: Reading) -> BoolArray:
    """For each state, whether the user or the model says that entering it ends an episode.

    An estimated model is overruled by a step that leaves such a state, or is paid there.
    """
    states = logs[0].steps.states
    model = reading.model
    is_named = np.isin(states, [label_among(state, states) for state in reading.terminal])
    if model is None:
        return is_named
    nonterminal = set(model.base.states).difference(model.terminal)
    is_terminal = np.isin(states, list(model.final_states.union(model.terminal) - nonterminal))
    if model.estimate and is_terminal.any():
        for log in logs:
            is_terminal[log.steps.state[_moves_or_pays(log.steps)]] = False
    return is_terminal | is_named


def _without_terminal_rows(log: Unsettled, terminal: BoolArray, model: CMP | None) -> Unsettled:
    """The log without its rows in terminal states. Against a model, those must be mere padding."""
    steps = log.steps
    in_terminal = terminal[steps.state]
    if not in_terminal.any():
        return log
    if model is not None:
        is_real_step = _moves_or_pays(steps)
        if log.ordered and model.live_share == 1:  # No episode of the model starts there.
            is_real_step |= steps.step == 0
        impossible = in_terminal & is_real_step
        if impossible.any():
            raise _terminal_step_error(log, int(impossible.argmax()), model)
    if in_terminal.all():
        raise InputError(f"{log.where(0)}: every step is in a terminal state")
    return _subset(log, ~in_terminal)


def _terminal_step_error(log: Unsettled, step: int, model: CMP) -> InputError:
    """The error for a step in a terminal state, with the likely cause."""
    steps = log.steps
    cause = (
        f"{log.where(step)}: no policy takes a step in state {steps.states[steps.state[step]]!r}, "
        "which is terminal"
    )
    has_unknown_action = places(steps.actions, model.actions)[steps.action] < 0
    if has_unknown_action.mean() > 0.5:
        return InputError(
            f"{cause}, and most steps take actions that {model.name} lacks, so the log is of "
            "another MDP: check the source"
        )
    return InputError(
        f"{cause}: drop the rows in it, give convention='next-step' if they are resets, or check "
        f"that the log is of {model.name}"
    )


def _states_with_actions(logs: list[Unsettled], model: CMP | None) -> BoolArray:
    """For each state, whether some log takes a step there, or the model does."""
    states = logs[0].steps.states
    has_action = np.zeros(len(states), dtype=bool)
    if model is not None and model.estimate is not None:
        has_action[model.estimate.counts.state] = True
    elif model is not None:
        has_action[places(model.base.states, states)] = True
    for log in logs:
        has_action[log.steps.state] = True
    return has_action


def _end_probabilities(model: CMP, steps: Dataset) -> FloatArray:
    """For each step, the model's probability that it enters a terminal state."""
    base = model.base
    by_pair = base.transitions @ np.isin(base.states, model.terminal)
    table = np.zeros((len(steps.states), len(steps.actions)))
    table[places(base.states, steps.states)[base.pair_state], base.pair_action] = by_pair
    return table.round(12)[steps.state, steps.action]


def _names(steps: Dataset, selected: BoolArray) -> list[str]:
    """The labels of the selected states."""
    return [steps.states[state] for state in np.flatnonzero(selected)]


def _warn_of_misspelt_state(log: Unsettled, is_new: BoolArray) -> None:
    """Warn of a new state that is met once, and is spelt almost like one that is met more often."""
    steps = log.steps
    visits = np.bincount(steps.state, weights=steps.count, minlength=len(steps.states))
    if match := misspelling(_names(steps, is_new & (visits == 1)), _names(steps, visits > 1)):
        name, intended = match
        step = int(np.argmax(steps.state == steps.states.index(name)))
        warn(
            f"{log.where(step)}: the state {name!r} is met once, and may be a slip for {intended!r}"
        )


def _check_next_state_spelling(log: Unsettled, has_action: BoolArray, doubtful: BoolArray) -> None:
    """Refuse a `doubtful` next state that no step leaves, if it is spelt like one with steps."""
    steps = log.steps
    enters_dead_end = flagged(steps.next_state, ~has_action & doubtful) & ~log.ended
    dead_ends = [steps.states[state] for state in np.unique(steps.next_state[enters_dead_end])]
    if match := misspelling(dead_ends, _names(steps, has_action)):
        name, intended = match
        step = int(np.argmax(steps.next_state == steps.states.index(name)))
        raise InputError(
            f"{log.where(step)}: no step leaves the next state {name!r} (the nearest is "
            f"{intended!r}): correct it, or name it with terminal= (--terminal) if episodes end "
            "there"
        )

"""Group a log's rows into episodes, and fill in each step's next state from the row after it.

A log that does not show its episodes is read as single steps in no order. A log whose episodes
make no sense is refused.
"""

from dataclasses import dataclass, replace

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs import conventions, step_column
from psc_opt.io.logs.ordering import (
    counts_steps,
    env_is_a_feature,
    index_in_group,
    sort_by_episode,
    sort_by_stream,
)
from psc_opt.io.logs.padding import without_padding
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.label_columns import read_flags
from psc_opt.mdp.transitions import UNKNOWN

_EPISODE_ROLES = "episode", "env", "step", "terminated", "truncated", "done", "is_first", "is_last"
"""The columns that can show where episodes start or stop."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Episodes:
    """A log's steps, without closing rows or padding, and with the next states that it shows."""

    rows: Rows
    step: IntArray | None
    """Each step's index in its episode, or None for single steps in no order."""
    is_first: BoolArray
    """The steps that are known to be an episode's first."""
    n_empty: int = 0
    """The number of episodes that terminated before their first step."""


def episodes_of(
    rows: Rows, *, convention: str | None, horizon: int | None, require_first_steps: bool
) -> Episodes:
    """Group the rows by the user's `convention`, or else by what the table shows.

    With `require_first_steps` or a horizon, no episode may lack its first steps.
    """
    table = rows.table
    convention = conventions.convention_of(rows, convention)
    if convention == "rlds":
        rows = conventions.from_rlds(rows)
    if convention == "scope-rl":
        rows = conventions.from_scope_rl(rows)
    if horizon == 1 and _is_bandit_log(rows):
        every_row = np.ones(len(rows), dtype=bool)
        return _as_episodes(rows, starts=every_row, is_first=every_row)

    shows_episodes = rows.closing.any() or any(table.has(role) for role in _EPISODE_ROLES)
    if table.has("count") or not shows_episodes:
        if not (table.has("next_state") or rows.terminated.all()):
            raise InputError(
                f"{table.name} has no column next_state, and nothing marks its episodes: add "
                "that column, or episode, or the flags terminated and truncated; or give "
                "horizon=1 if each row is an episode"
            )
        return _as_single_steps(rows, convention)

    if env_is_a_feature(rows):
        table.drop("env")
        warn(f"{table.name}: the column env changes within episodes, so it was ignored")
    has_step_count = counts_steps(rows) and convention != "next-step"
    if has_step_count and not table.has("episode") and step_column.steps_are_interleaved(rows):
        return _as_single_steps(rows, convention)
    rows, starts = _in_order(rows, convention)
    return _linked(
        rows,
        starts,
        has_step_count=has_step_count,
        require_first_steps=require_first_steps or horizon is not None,
    )


def _is_bandit_log(rows: Rows) -> bool:
    """Whether each row is an episode, given a horizon of 1. Steps may number the rounds."""
    if rows.closing.any() or rows.table.has("episode"):
        return False
    if not counts_steps(rows):
        return True
    rounds = rows.column("step")
    never_restarts = (rounds[1:] >= rounds[:-1]).all()
    return bool(never_restarts and (rows.stops.all() or not rows.stops.any()))


def _in_order(rows: Rows, convention: str | None) -> tuple[Rows, BoolArray]:
    """The rows sorted into episodes and without padding, and the first row of each episode."""
    table = rows.table
    if convention == "next-step":
        rows, starts = sort_by_stream(rows)
        rows = conventions.from_next_step(rows, starts)
    else:
        is_same_step = convention == "same-step"
        if convention is None and table.has("episode") and table.has("next_state"):
            # A reset may carry the id of the next episode, so it is looked for across episodes.
            is_same_step = conventions.detect_autoreset(*sort_by_stream(rows))
        if is_same_step:
            rows = conventions.from_same_step(rows)
        rows, starts, stream_starts = sort_by_episode(rows)
        rows, starts, stream_starts = without_padding(rows, starts, stream_starts, convention)
        if convention is None and conventions.detect_autoreset(rows, stream_starts):
            rows = conventions.from_same_step(rows)
    if table.has("is_first"):
        starts = starts | read_flags(table, "is_first")[rows.table_row]
    return rows, starts | rows.after_end


def _linked(
    rows: Rows, starts: BoolArray, *, has_step_count: bool, require_first_steps: bool
) -> Episodes:
    """Episodes in which each step leads to the next row, once the log is found to lack no row.

    If a column of next states contradicts the order, the rows are read as single steps. They are
    refused instead if episode ids and steps state that order.
    """
    table = rows.table
    order_is_stated = table.has("episode") and table.has("step")
    contradicts = _contradicts_next_row(rows, starts)
    is_first = starts
    if has_step_count and (order_is_stated or not contradicts.any()):
        next_states_agree = table.has("next_state") and not contradicts.any()
        # If the steps are times, next states that agree show that no row was lost.
        if not (next_states_agree and step_column.steps_are_times(rows, starts)):
            may_split = table.has("next_state") and not require_first_steps
            pieces = step_column.split_at_gaps(rows, starts) if may_split else None
            if pieces is None:
                late = step_column.check_steps(rows, starts, require_first_steps)
            else:
                starts, late = pieces
                contradicts = _contradicts_next_row(rows, starts)
            is_first = starts & ~late

    if contradicts.any():
        cause = "the next state is not the state of the episode's next row"
        if order_is_stated:
            rows.refuse(contradicts, f"{cause}: correct it, or drop the columns episode and step")
        warn(
            f"{rows.where(int(contradicts.argmax()))}: {cause}, so the rows were read as single "
            "steps, in no order"
        )
        return _as_single_steps(rows)
    is_unknown = rows.next_state == UNKNOWN
    next_state = np.where(is_unknown, _state_of_next_row(rows, starts), rows.next_state)
    return _as_episodes(replace(rows, next_state=next_state), starts=starts, is_first=is_first)


def _state_of_next_row(rows: Rows, starts: BoolArray) -> IntArray:
    """For each row, the state of its episode's next row, or UNKNOWN if it is the last."""
    return np.append(np.where(starts[1:], UNKNOWN, rows.state[1:]), np.int32(UNKNOWN))


def _contradicts_next_row(rows: Rows, starts: BoolArray) -> BoolArray:
    """The rows whose next state differs from the state of their episode's next row."""
    following = _state_of_next_row(rows, starts)
    return (rows.next_state >= 0) & (following >= 0) & (rows.next_state != following)


def _as_single_steps(rows: Rows, convention: str | None = None) -> Episodes:
    """Steps in no order. Their numbers may still show which of them start episodes."""
    if convention == "same-step":
        rows = conventions.from_same_step(rows)
    rows = _without_closing_rows(rows)
    if counts_steps(rows):
        is_first = step_column.first_steps(rows)
    else:
        is_first = np.zeros(len(rows), dtype=bool)
    return Episodes(rows=rows, step=None, is_first=is_first)


def _as_episodes(rows: Rows, *, starts: BoolArray, is_first: BoolArray) -> Episodes:
    """Episodes that begin at `starts`. A closing row's flags and reward go to the step before it.

    `is_first` marks those of the starts before which no step was lost.
    """
    step = index_in_group(starts)
    if not rows.closing.any():
        return Episodes(rows=_without_closing_rows(rows), step=step, is_first=is_first)

    before_closing = np.append((rows.closing & ~starts)[1:], False)

    def from_closing_row(flags: BoolArray) -> BoolArray:
        return before_closing & np.roll(flags, -1)

    terminated = rows.terminated | from_closing_row(rows.terminated)
    truncated = (rows.truncated | from_closing_row(rows.truncated)) & ~terminated
    reward = rows.reward
    gains_reward = from_closing_row(rows.has_reward)
    if reward is not None and gains_reward.any():
        warn(
            f"{rows.where(int(gains_reward.argmax()) + 1)}: the reward of a row without an action "
            "was added to the step before it"
        )
        reward = np.where(gains_reward, reward + np.roll(reward, -1), reward)
    merged = replace(rows, terminated=terminated, truncated=truncated, reward=reward)
    return Episodes(
        rows=_without_closing_rows(merged),
        step=step[~rows.closing],
        is_first=is_first[~rows.closing],
        n_empty=int(np.count_nonzero(rows.closing & starts & rows.terminated)),
    )


def _without_closing_rows(rows: Rows) -> Rows:
    """The rows that are steps. One that lacks its action, its state or its reward is refused."""
    rows.refuse(rows.closing & (rows.next_state >= 0), "the action is missing")
    if rows.closing.all():
        raise InputError(f"{rows.where(0)}: the action is missing, as in every row")
    if rows.closing.any():
        rows = rows[~rows.closing]
    rows.refuse(rows.state < 0, "the state is missing")
    if rows.reward is not None:
        lacks_reward = np.isnan(rows.reward)
        if rows.table.has("count"):
            lacks_reward &= rows.column("count") != 0
        rows.refuse(lacks_reward, "the reward is missing")
    return rows

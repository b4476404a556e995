"""Putting a table's rows into episodes. A log whose episodes make no sense is refused."""

from dataclasses import dataclass, replace

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs import conventions, steps
from psc_opt.io.logs.ordering import (
    by_episode,
    by_stream,
    counts_steps,
    env_is_a_feature,
    places_in,
)
from psc_opt.io.logs.padding import without_padding
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.ids import read_flags
from psc_opt.mdp.transitions import UNKNOWN

_MARKS = "episode", "env", "step", "terminated", "truncated", "done", "is_first", "is_last"


@dataclass(frozen=True, eq=False)
class Episodes:
    """Steps alone, each with the next state that the table shows."""

    rows: Rows
    step: IntArray | None
    """Each step's place in its episode, or None for single steps in no order."""
    first: BoolArray
    """The steps that are known to be an episode's first."""
    empty: int = 0
    """The episodes that ended before a step."""


def episodes_of(rows: Rows, asked: str | None, horizon: int | None, from_first: bool) -> Episodes:
    """With `from_first`, no episode may lack its first steps."""
    table, convention = rows.table, conventions.convention_of(rows, asked)
    if convention == "rlds":
        rows = conventions.as_rlds(rows)
    if convention == "scope-rl":
        rows = conventions.as_scope_rl(rows)
    marked = rows.closing.any() or any(table.has(role) for role in _MARKS)
    if horizon == 1 and _is_a_bandit_log(rows):
        return _folded(rows, np.ones(len(rows), dtype=bool))
    if table.has("count") or not marked:
        if not (table.has("next_state") or rows.ended.all()):
            raise InputError(
                f"{table.name} has no column next_state, and nothing marks its episodes: add "
                "that column, or episode, or the flags terminated and truncated; or give "
                "horizon=1 if each row is an episode"
            )
        return _single(conventions.as_same_step(rows) if convention == "same-step" else rows)

    if env_is_a_feature(rows):
        (table.labels if "env" in table.labels else table.numbers).pop("env")
        message = "the column env changes within episodes, so it was ignored"
        warn(f"{table.name}: {message}")
    counted = counts_steps(rows) and convention != "next-step"
    if counted and not table.has("episode") and steps.are_interleaved(rows):
        return _single(conventions.as_same_step(rows) if convention == "same-step" else rows)
    rows, opens = _in_order(rows, convention)
    if table.has("is_first"):
        opens = opens | read_flags(table, "is_first")[rows.row]
    opens[1:] |= rows.marked[:-1] & (rows.closing[:-1] | ~rows.closing[1:])
    follows = np.append(np.where(opens[1:], UNKNOWN, rows.state[1:]), np.int32(UNKNOWN))
    broken = (rows.next_state >= 0) & (follows >= 0) & (rows.next_state != follows)
    late = np.zeros(len(rows), dtype=bool)
    sure = table.has("episode") and table.has("step")
    if counted and (sure or not broken.any()):
        told, whole = table.has("next_state"), from_first or bool(horizon)
        if told and not broken.any() and steps.are_times(rows, opens):
            pass  # The next states show that no row was lost.
        elif told and not whole and (runs := steps.split_at_gaps(rows, opens)):
            opens, late = runs
            follows[:-1][opens[1:]], broken = UNKNOWN, broken & ~np.roll(opens, -1)
        else:
            late = steps.check_steps(rows, opens, whole)
    if broken.any():
        cause = "the next state is not the state of the episode's next row"
        rows.refuse(broken & sure, f"{cause}: correct it, or drop the columns episode and step")
        message = f"{cause}, so the rows were read as single steps, in no order"
        warn(f"{rows.where(int(broken.argmax()))}: {message}")
        return _single(rows)
    next_state = np.where(rows.next_state == UNKNOWN, follows, rows.next_state)
    return _folded(replace(rows, next_state=next_state), opens, late)


def _is_a_bandit_log(rows: Rows) -> bool:
    """Under a horizon of 1. Steps that never start again only number the rounds."""
    if rows.closing.any() or rows.table.has("episode"):
        return False
    if not counts_steps(rows):
        return True
    rounds = np.asarray(rows.key("step"))
    return bool((rounds[1:] >= rounds[:-1]).all() and rows.marked.any() == rows.marked.all())


def _in_order(rows: Rows, convention: str | None) -> tuple[Rows, BoolArray]:
    """The rows by episode or by environment, without padding, and the first row of each."""
    if convention == "next-step":
        rows, opens = by_stream(rows)
        return conventions.as_next_step(rows, opens), opens
    if convention == "same-step":
        rows = conventions.as_same_step(rows)
    if convention is None and rows.table.has("episode") and rows.table.has("next_state"):
        # A reset may carry the number of the next episode, so it is looked for across them.
        streams, starts = by_stream(rows)
        noticed = conventions.with_autoreset_noticed(streams, starts)
        rows = rows if noticed is streams else conventions.as_same_step(rows)
    rows, opens, streams_open = by_episode(rows)
    rows, opens, streams_open = without_padding(rows, opens, streams_open, convention)
    if convention is None:
        rows = conventions.with_autoreset_noticed(rows, streams_open)
    return rows, opens


def _single(rows: Rows) -> Episodes:
    """Steps in no order. Their numbers may still show where episodes start."""
    rows = _steps_of(rows)
    first = steps.first_steps(rows) if counts_steps(rows) else np.zeros(len(rows), dtype=bool)
    return Episodes(rows, None, first)


def _folded(rows: Rows, opens: BoolArray, late: BoolArray | bool = False) -> Episodes:
    """A closing row's flags and reward belong to the step before it."""
    step, first = places_in(opens), opens & np.logical_not(late)
    if not rows.closing.any():
        return Episodes(_steps_of(rows), step, first)
    before = np.append((rows.closing & ~opens)[1:], False)
    ended = rows.ended | (before & np.roll(rows.ended, -1))
    cut = (rows.cut | (before & np.roll(rows.cut, -1))) & ~ended
    reward, paid = rows.reward, before & np.roll(rows.paid, -1)
    if reward is not None and paid.any():
        message = "the reward of a row without an action was added to the step before it"
        warn(f"{rows.where(int(paid.argmax()) + 1)}: {message}")
        reward = np.where(paid, reward + np.roll(reward, -1), reward)
    empty, kept = np.count_nonzero(rows.closing & opens & rows.ended), ~rows.closing
    rows = _steps_of(replace(rows, ended=ended, cut=cut, reward=reward))
    return Episodes(rows, step[kept], first[kept], int(empty))


def _steps_of(rows: Rows) -> Rows:
    """Without the closing rows, and checked to be whole."""
    rows.refuse(rows.closing & (rows.next_state >= 0), "the action is missing")
    if rows.closing.all():
        raise InputError(f"{rows.where(0)}: the action is missing, as in every row")
    rows = rows[~rows.closing] if rows.closing.any() else rows
    rows.refuse(rows.state < 0, "the state is missing")
    if rows.reward is not None:
        count = rows.key("count")
        taken = True if count is None else count != 0
        rows.refuse(np.isnan(rows.reward) & taken, "the reward is missing")
    return rows

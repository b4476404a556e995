"""Find lost rows, late starts and interleaved environments in a log's column of step numbers.

The boolean array `starts` marks the first row of each episode. An episode starts late if its first
steps are missing from the log.
"""

import numpy as np

from psc_opt._util.types import BoolArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.rows import Rows

_IGNORE_STEPS = (
    "if the rows are in order and the column does not count steps, give columns={'step': None} "
    "(--column step=)"
)
_ROWS_PER_GAP = 20
"""Gaps in the steps are rare if there are more than so many rows for each."""


def steps_are_interleaved(rows: Rows) -> bool:
    """Whether rows without episode ids share steps, as in 0, 0, 1, 1, so that they have no order.

    If so, they can serve as single steps, with a warning. They are refused if they lack next
    states, or if the steps are a shared clock that runs on through the resets.
    """
    steps = rows.column("step")
    same_step = np.append(False, (steps[1:] == steps[:-1]) & ~rows.closing[:-1]) & ~rows.closing
    if rows.table.has("env"):
        env = rows.column("env")
        same_step[1:] &= env[1:] == env[:-1]
    shared = same_step & (steps > steps.min())  # Episodes of one step share the first step anyway.
    if not (shared.any() and (same_step[1:] & ~rows.stops[:-1]).any()):
        return False

    n_envs = int(np.argmax(steps != steps[0]))
    is_clock = np.array_equal(steps, steps[0] + np.arange(len(rows)) // n_envs)
    has_resets = rows.stops[: -2 * n_envs].any()
    if not rows.table.has("next_state") or (is_clock and has_resets):
        rows.refuse(
            shared,
            "this row has the step of the one before it, as when environments are interleaved: add "
            f"or name a column env or episode that tells them apart; or, {_IGNORE_STEPS}",
        )
    at_last_step = steps == steps.max()
    if rows.end_flag == "done" and rows.terminated[at_last_step].all():
        rows.refuse(
            at_last_step,
            "done is set in every row of the last step, and so may be a time limit: add a column "
            "episode or truncated or, if those episodes ended, name done as terminated",
        )
    warn(
        f"{rows.where(int(shared.argmax()))}: rows share a step, so all were read as single steps, "
        "in no order"
    )
    return True


def steps_are_times(rows: Rows, starts: BoolArray) -> bool:
    """Whether the steps rise within episodes, but not as a count does: by 5, say, or by 0.1."""
    steps = rows.column("step")
    rises = np.diff(steps)[~starts[1:]]
    return bool(rises.size and rises.min() > 0 and (rises.min() > 1 or (steps % 1).any()))


def split_at_gaps(rows: Rows, starts: BoolArray) -> tuple[BoolArray, BoolArray] | None:
    """Split episodes where rows were lost. Return the pieces' starts, and those that are late.

    Return None if the steps have no gap, if a step repeats, or if gaps are common in a log without
    episode ids.
    """
    steps = rows.column("step")
    rises = np.diff(steps, prepend=steps[0])
    gaps = (rises != 1) & ~starts
    gaps_are_rare = _ROWS_PER_GAP * gaps.sum() < np.count_nonzero(~starts)
    if not (gaps.any() and rises[gaps].all() and (gaps_are_rare or rows.table.has("episode"))):
        return None
    late = starts & (steps != _first_number(steps))
    if 2 * late.sum() > starts.sum():
        if gaps_are_rare:  # Then most episodes start late only on a clock that they share.
            late[:] = False
        elif np.count_nonzero(starts & ~late) == 1:  # One episode may be no guide to the others.
            late = starts
    return starts | gaps, late | gaps


def first_steps(rows: Rows) -> BoolArray:
    """Among steps in no order, those that start an episode: the rows with step 0, or else 1.

    If the column holds times, and not a count, the time 0 must be met more than once.
    """
    steps = rows.column("step")
    is_first = steps == min(steps.min(), 1)
    is_count = steps.min() >= 0 and not (steps % 1).any()
    restarts_at_0 = steps.min() == 0 and is_first.sum() > 1
    return is_first if is_count or restarts_at_0 else np.zeros(len(rows), dtype=bool)


def check_steps(rows: Rows, starts: BoolArray, require_first_steps: bool) -> BoolArray:
    """Refuse a lost or repeated row, which would fake a transition. Return the late starts.

    Starts count as late only if at least half of the episodes start at 0, or at 1. Otherwise the
    steps are those of a clock that all episodes share.
    """
    steps = rows.column("step")
    rows.refuse(
        (steps < 0) | (steps % 1 != 0), f"the step is not one of 0, 1, 2, ...: {_IGNORE_STEPS}"
    )
    first_number = _first_number(steps)
    late = starts & (steps != first_number) & ~rows.closing
    if 2 * np.count_nonzero(late) > np.count_nonzero(starts):
        late[:] = False

    faulty = np.append(False, np.diff(steps) != 1) & ~starts
    if require_first_steps:
        faulty |= late
    elif not (rows.table.has("episode") or rows.table.has("next_state")):
        faulty |= late & ~np.append(True, rows.stops[:-1])  # Nothing else shows a new episode.
    if faulty.any():
        row = int(faulty.argmax())
        subject = f"{rows.where(row)}: {_episode_name(rows, row)}"
        if not starts[row] and steps[row] == steps[row - 1]:
            raise InputError(
                f"{subject} has step {steps[row]:.0f} twice (first at {rows.where(row - 1)}): "
                "drop repeats, or give each episode its own id"
            )
        expected = first_number if starts[row] else int(steps[row - 1]) + 1
        raise InputError(
            f"{subject} has step {steps[row]:.15g} but no step {expected}: add the lost row or, "
            + _IGNORE_STEPS
        )
    if first_number == 1 and require_first_steps:
        warn(f"{rows.where(0)}: no episode has a step 0, so steps were counted from 1")
    return late


def _first_number(steps: np.ndarray) -> int:
    """The number from which the log counts its steps."""
    return 1 if steps.min() == 1 else 0


def _episode_name(rows: Rows, row: int) -> str:
    """A row's episode, as a message names it."""
    table = rows.table
    table_row = int(rows.table_row[row])
    name = "the episode"
    if table.has("episode"):
        name = f"episode {table.text('episode', table_row)!r}"
    if table.has("policy"):
        name += f" of policy {table.text('policy', table_row)}"
    return name

"""What a column that counts steps shows: lost rows, late starts and interleaved environments."""

import numpy as np

from psc_opt._util.types import BoolArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.rows import Rows

_NO_STEP = "give columns={'step': None} (--column step=)"


def are_interleaved(rows: Rows) -> bool:
    """Whether rows without an episode share steps, as in 0, 0, 1, 1. Their order then says nothing.

    Next states make up for that, unless the steps are a clock that runs on through the resets.
    """
    steps = _steps(rows)
    tied = np.append(False, (steps[1:] == steps[:-1]) & ~rows.closing[:-1]) & ~rows.closing
    if (env := rows.key("env")) is not None:
        tied[1:] &= env[1:] == env[:-1]
    later = tied & (steps > steps.min())
    if not (later.any() and (tied[1:] & ~rows.marked[:-1]).any()):
        return False
    width = int(np.argmax(steps != steps[0]))
    in_blocks = np.array_equal(steps, steps[0] + np.arange(len(rows)) // width)
    if not rows.table.has("next_state") or (in_blocks and rows.marked[: -2 * width].any()):
        rows.refuse(
            later,
            "this row has the step of the one before it, as when environments are interleaved: add "
            "or name a column env or episode that tells them apart; or, if the rows are in order "
            f"and the column does not count steps, {_NO_STEP}",
        )
    if rows.flag == "done" and rows.ended[steps == steps.max()].all():
        rows.refuse(
            steps == steps.max(),
            "done is set in every row of the last step, and so may be a time limit: add a column "
            "episode or truncated or, if those episodes ended, name done as terminated",
        )
    message = "rows share a step, so all were read as single steps, in no order"
    warn(f"{rows.where(int(later.argmax()))}: {message}")
    return True


def are_times(rows: Rows, opens: BoolArray) -> bool:
    """Whether the steps rise, but not as a count does: by 5, say, or by 0.1."""
    steps = _steps(rows)
    rises = np.diff(steps)[~opens[1:]]
    return bool(rises.size and rises.min() > 0 and (rises.min() > 1 or (steps % 1).any()))


def split_at_gaps(rows: Rows, opens: BoolArray) -> tuple[BoolArray, BoolArray] | None:
    """If rows were lost: those that open an unbroken run, and those of them that are no start."""
    steps = _steps(rows)
    rises = np.diff(steps, prepend=steps[0])
    gaps = (rises != 1) & ~opens
    few = 20 * gaps.sum() < np.count_nonzero(~opens)
    if not (gaps.any() and rises[gaps].all() and (few or rows.table.has("episode"))):
        return None
    late = opens & (steps != int(steps.min() == 1))
    if 2 * late.sum() > opens.sum():
        if few:  # Then most episodes start late only on a clock that they share.
            late[:] = False
        elif np.count_nonzero(opens & ~late) == 1:  # One episode may be no guide to the others.
            late = opens
    return opens | gaps, late | gaps


def first_steps(rows: Rows) -> BoolArray:
    """Of steps in no order, those that start an episode. A time that is met once shows none."""
    steps = _steps(rows)
    first = steps == min(steps.min(), 1)
    counted = steps.min() >= 0 and not (steps % 1).any()
    return first & (counted or (steps.min() == 0 and first.sum() > 1))


def _steps(rows: Rows) -> np.ndarray:
    return np.asarray(rows.key("step"))


def check_steps(rows: Rows, opens: BoolArray, from_first: bool) -> BoolArray:
    """Refuse a lost row, which would make a move that never was. Returns the late first rows.

    Steps may be those of a clock that all episodes share. Episodes have lost their first steps
    only if most of them start at 0, or at 1.
    """
    steps = _steps(rows)
    way_out = f"if the rows are in order and the column does not count steps, {_NO_STEP}"
    rows.refuse((steps < 0) | (steps % 1 != 0), f"the step is not one of 0, 1, 2, ...: {way_out}")
    base, wrong = int(steps.min() == 1), np.append(False, np.diff(steps) != 1) & ~opens
    late = opens & (steps != base) & ~rows.closing
    if 2 * np.count_nonzero(late) > np.count_nonzero(opens):
        late[:] = False
    unnamed = not (rows.table.has("episode") or rows.table.has("next_state"))
    after_a_mark = np.append(True, rows.marked[:-1])
    wrong |= late & (from_first | (unnamed & ~after_a_mark))
    if wrong.any():
        at = int(wrong.argmax())
        where, name = rows.where(at), _episode_name(rows, at)
        if not opens[at] and steps[at] == steps[at - 1]:
            raise InputError(
                f"{where}: {name} has step {steps[at]:.0f} twice (first at {rows.where(at - 1)}): "
                "drop repeats, or give each episode its own id"
            )
        due = base if opens[at] else int(steps[at - 1]) + 1
        raise InputError(
            f"{where}: {name} has step {steps[at]:.15g} but no step {due}: add the lost row or, "
            + way_out
        )
    if base and from_first:
        message = f"{rows.where(0)}: no episode has a step 0, so steps were counted from 1"
        warn(message)
    return late


def _episode_name(rows: Rows, at: int) -> str:
    table, row = rows.table, int(rows.row[at])
    episode = f"episode {table.text('episode', row)!r}" if table.has("episode") else "the episode"
    return episode + (f" of policy {table.text('policy', row)}" if table.has("policy") else "")

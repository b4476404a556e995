"""Drop padding: the rows after an episode's end that only fill it up to a fixed length."""

import numpy as np

from psc_opt._util.types import BoolArray
from psc_opt.io.logs.ordering import counts_steps, index_in_group
from psc_opt.io.logs.rows import Rows

_MIN_EQUAL_BLOCKS = 3


def without_padding(
    rows: Rows, starts: BoolArray, stream_starts: BoolArray, convention: str | None
) -> tuple[Rows, BoolArray, BoolArray]:
    """The sorted rows without padding, and the first rows of their groups and of their streams.

    `starts` marks the first row of each group, such as the rows of one id, and `stream_starts` that
    of each environment. The rows after a group's first end are padding if they pay nothing, and
    repeat their state or their flag. Other such rows begin new episodes. With episode ids they are
    refused instead, unless most ids hold several episodes: each id then counts as an environment.
    """
    has_ids = rows.table.has("episode")
    blocks = starts if has_ids or counts_steps(rows) else _equal_blocks(rows, starts)
    if blocks is None:
        return rows, starts, stream_starts
    tail = _after_first_end(rows, blocks)
    if not tail.any():
        return rows, starts, stream_starts

    repeats_flag = rows.stops[tail].all()
    repeats_state = (rows.state[1:] == rows.state[:-1])[tail[1:] & tail[:-1]].all()
    if not rows.has_reward[tail].any() and (repeats_state or (has_ids and repeats_flag)):
        return rows[~tail], blocks[~tail], stream_starts[~tail]
    if not has_ids:
        return rows, starts, stream_starts
    if convention != "same-step" and (repeats_flag or not _most_hold_several_ends(rows, blocks)):
        before_tail = np.append(tail[1:], False) & ~tail
        rows.refuse(
            before_tail & rows.closing & ~rows.terminated,
            "the action is missing, and the episode goes on",
        )
        rows.refuse(
            tail,
            "the episode goes on after its end: if the rows are out of order, name a column as "
            "the step; if an id holds several episodes, name that column as the env",
        )
    return rows, starts, stream_starts | starts


def _after_first_end(rows: Rows, starts: BoolArray) -> BoolArray:
    """The rows of each group that follow its first end, except the closing row of that end."""
    restarts = rows.after_end & ~starts
    if not restarts.any():
        return restarts
    return index_in_group(starts | restarts) < index_in_group(starts)


def _most_hold_several_ends(rows: Rows, starts: BoolArray) -> bool:
    """Whether over half of the groups hold more than one end of an episode."""
    is_end = rows.stops & ~np.roll(rows.closing, -1)
    n_ends = np.add.reduceat(is_end, np.flatnonzero(starts), dtype=int)
    return bool(np.mean(n_ends > 1) > 0.5)


def _equal_blocks(rows: Rows, starts: BoolArray) -> BoolArray | None:
    """The first rows of padded episodes, in a log without ids or steps, or None if not padded.

    Padding then shows only in that it makes all episodes equally long. It repeats the flag for a
    termination, and pays nothing.
    """
    after_termination = np.append(False, rows.terminated[:-1])
    may_be_padding = rows.terminated & ~rows.has_reward
    block_starts = starts | (after_termination & ~may_be_padding)
    lengths = np.diff(np.flatnonzero(block_starts), append=len(rows))
    are_equal = len(lengths) >= _MIN_EQUAL_BLOCKS and np.ptp(lengths) == 0
    return block_starts if are_equal else None

"""Rows that follow the end of their episode: padding, further episodes, or a fault."""

import numpy as np

from psc_opt._util.types import BoolArray
from psc_opt.io.logs.ordering import counts_steps, places_in
from psc_opt.io.logs.rows import Rows

_EVIDENT_BLOCKS = 3


def without_padding(
    rows: Rows, opens: BoolArray, streams: BoolArray, convention: str | None
) -> tuple[Rows, BoolArray, BoolArray]:
    """Padding pays nothing, and repeats its flag or its state.

    Other rows after an end begin new episodes, unless they have the id of the one that ended. An
    id may stand for a stream of episodes only if most ids do.
    """
    named = rows.table.has("episode")
    groups = opens if named or counts_steps(rows) else _equal_blocks(rows, opens)
    if groups is None or not (tail := _after_the_end(rows, groups)).any():
        return rows, opens, streams
    repeated = rows.marked[tail].all()
    still = (rows.state[1:] == rows.state[:-1])[tail[1:] & tail[:-1]].all()
    if not rows.paid[tail].any() and (still or (named and repeated)):
        return rows[~tail], groups[~tail], streams[~tail]
    if named and convention != "same-step" and (repeated or not _hold_several_ends(rows, groups)):
        lost = np.append(tail[1:], False) & ~tail & rows.closing & ~rows.ended
        rows.refuse(lost, "the action is missing, and the episode goes on")
        rows.refuse(
            tail,
            "the episode goes on after its end: if the rows are out of order, name a column as "
            "the step; if an id holds several episodes, name that column as the env",
        )
    return rows, opens, streams | (opens & named)


def _after_the_end(rows: Rows, opens: BoolArray) -> BoolArray:
    """The rows of each group that follow its first end, but for the closing row of that end."""
    marked = rows.marked
    follows = np.append(False, marked[:-1] & (rows.closing[:-1] | ~rows.closing[1:])) & ~opens
    return places_in(opens | follows) < places_in(opens) if follows.any() else follows


def _hold_several_ends(rows: Rows, opens: BoolArray) -> bool:
    ends = np.add.reduceat(
        rows.marked & ~np.roll(rows.closing, -1), np.flatnonzero(opens), dtype=int
    )
    return bool(np.mean(ends > 1) > 0.5)


def _equal_blocks(rows: Rows, opens: BoolArray) -> BoolArray | None:
    """Without ids or steps, padding shows only in that it makes all episodes equally long."""
    after = np.append(False, rows.ended[:-1]) & ~opens
    starts = opens | (after & ~(rows.ended & ~rows.paid))
    lengths = np.diff(np.flatnonzero(starts), append=len(rows))
    return starts if len(lengths) >= _EVIDENT_BLOCKS and np.ptp(lengths) == 0 else None

"""How other libraries mark the end of an episode.

RLDS. A row with `is_last` holds only the final state, and its action and reward are invalid.
`is_terminal` there says that the step before it ended the episode.

SCOPE-RL. `done` is any end, and `terminal` the time limit. Its `obtain_episodes` writes blocks of
one length, plays on after `done` until the block is full, and sets both flags in the last row.

Gymnasium's vector environments reset themselves. In the mode next-step, their default, the step
after an end is that reset: it starts from the final state, pays 0 and has no flag. In the mode
same-step, the observation that a last step returns is the next episode's first.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.ordering import places_in
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.columns import letters
from psc_opt.io.tables.ids import read_flags
from psc_opt.mdp.transitions import CENSORED, UNKNOWN

CONVENTIONS = "rlds", "scope-rl", "next-step", "same-step"

_EVIDENT_ENDS = 2
"""A pattern must hold at so many ends, and at all of them, before it is taken for a convention."""
_EVIDENT_EVENTS = 7
"""Where so many rewards or ends are expected, to see none has a chance below 1 in 1,000."""
_SAMPLE = 200_000


def convention_of(rows: Rows, asked: str | None) -> str | None:
    """The one that was asked for, if the table has its columns, or else RLDS if it has those."""
    table = rows.table
    if asked is None and table.has("is_first") and table.has("is_last"):
        return "rlds"
    if asked is None and _looks_like_scope_rl(rows):
        raise InputError(
            f"{table.name} has `done`, and `terminal` at the end of blocks of one length, where "
            "SCOPE-RL means a time limit by it: give convention='scope-rl' (--convention), or "
            "columns={'terminated': 'terminal'} if those episodes did end"
        )
    needed = {"rlds": ["is_last"], "scope-rl": ["done", "terminated"]}.get(asked or "", [])
    if lacking := [role for role in needed if not table.has(role)]:
        heading = lacking[0].replace("terminated", "terminal")
        raise InputError(
            f"{table.name} has no column {heading}, which the convention {asked} needs"
        )
    if asked and asked.endswith("step") and not (rows.flag or table.has("truncated")):
        raise InputError(f"{table.name} has no flags for ends, which the convention {asked} needs")
    return asked


def as_rlds(rows: Rows) -> Rows:
    return _closed_by(rows, read_flags(rows.table, "is_last"))


def as_scope_rl(rows: Rows) -> Rows:
    """At the time limit `done` is set whether or not the episode ended, so that is not known."""
    limit, done = (read_flags(rows.table, role) for role in ("terminated", "done"))
    ended, kept = done & ~limit, np.ones(len(rows), dtype=bool)
    if (length := _block_length(limit)) and done[limit].all():
        ends = ended.reshape(-1, length)
        kept = (ends.cumsum(axis=1) == ends).ravel()
    starts = np.flatnonzero(np.append(True, (done | limit)[:-1]))
    lengths = np.diff(starts, append=len(rows))
    closers = starts + lengths - 1
    # If an episode of the limit's length has `done` alone, `terminal` is set only for cut-offs.
    told = np.isin(lengths[ended[closers]], lengths[limit[closers]]).any() and not length
    hidden = limit & done & (not told)
    next_state = np.where(hidden, CENSORED, rows.next_state)
    return replace(rows, flag="terminated", ended=ended, cut=limit, next_state=next_state)[kept]


def as_next_step(rows: Rows, opens: BoolArray) -> Rows:
    """The rows are in the order of their environments, each of which `opens` marks."""
    reset = np.append(False, (rows.ended | rows.cut)[:-1]) & ~opens
    cause = "by the convention next-step this row is a reset, but it has a reward or a flag"
    rows.refuse(reset & (rows.paid | rows.ended | rows.cut), cause)
    if not reset.any() and np.count_nonzero(rows.ended | rows.cut) >= _EVIDENT_ENDS:
        raise InputError(
            f"{rows.table.name} has no row after an end, as the convention next-step has: name "
            "the column that tells the environments apart as the env, or drop the convention"
        )
    return _closed_by(rows, reset)


def as_same_step(rows: Rows) -> Rows:
    hidden = (rows.ended | rows.cut) & (rows.next_state >= 0)
    return replace(rows, next_state=np.where(hidden, UNKNOWN, rows.next_state))


def with_autoreset_noticed(rows: Rows, opens: BoolArray) -> Rows:
    """For a log without a convention, whose rows stand by environment.

    Next-step is refused, since its rows would be lost. Same-step only hides next states, which is
    right even if the episodes truly go on from each other.
    """
    ends = np.flatnonzero((rows.ended | rows.cut)[:-1] & ~opens[1:] & ~rows.closing[1:])
    if len(ends) < _EVIDENT_ENDS:
        return rows
    after, with_next = ends + 1, rows.table.has("next_state")
    if with_next and (rows.next_state[ends] != rows.state[after]).any():
        return rows
    if not (rows.paid[after].any() or (rows.ended | rows.cut)[after].any()) and (
        _are_in_final_states(rows, after)
        or _are_idle_unlike_steps(rows, after, opens)
        or _lengthen_the_limit(rows, opens)
    ):
        raise InputError(
            f"{rows.where(after[0])}: the row after each end pays 0 and has no flag, as when a "
            "Gymnasium environment resets itself: give convention='next-step' (--convention) if "
            "such a row is that reset, or 'same-step' if it is a real step"
        )
    if not (with_next and rows.cut[ends].any()) or len(rows.states) < 2:
        return rows
    message = "each cut-off leads to the next episode's first state, so that state was not used"
    warn(f"{rows.where(ends[rows.cut[ends]][0])}: {message}")
    return as_same_step(rows)


def _are_in_final_states(rows: Rows, after: IntArray) -> bool:
    """Whether the rows after ends are in states that no other row is in, or that cut-offs enter."""
    finals, with_next = rows.state[after[rows.ended[after - 1]]], rows.table.has("next_state")
    if not finals.size:
        return with_next and len(rows.states) > 1
    restarts = rows.state[after[after + 1 < len(rows)] + 1]
    apart = not np.isin(finals, np.delete(rows.state, after)).any()
    return apart and (with_next or rows.state[0] in restarts)


def _are_idle_unlike_steps(rows: Rows, after: IntArray, opens: BoolArray) -> bool:
    """Whether the same pairs pay or end in other rows, and so do the rows that come next.

    An environment's first row follows no reset, so it must be like those next rows.
    """
    busy, place = rows.paid | rows.ended, places_in(opens | np.roll(rows.marked, 1))
    if (rows.marked & (place < place.max() - 1)).any():
        busy &= place < place.max()  # A time limit may end or pay at any pair.
    seconds = busy[after[after + 1 < len(rows)] + 1]
    if seconds.sum() < _EVIDENT_EVENTS:
        return False
    if not busy[opens].any() and (1 - seconds.mean()) ** opens.sum() < 0.05:
        return False
    pairs = rows.state[:_SAMPLE] * np.int64(len(rows.actions)) + rows.action[:_SAMPLE]
    _, pair = np.unique(pairs, return_inverse=True)
    rates = np.bincount(pair, busy[:_SAMPLE]) / np.bincount(pair)
    return bool(rates[pair[after[after < _SAMPLE]]].sum() >= _EVIDENT_EVENTS)


def _lengthen_the_limit(rows: Rows, opens: BoolArray) -> bool:
    """Whether each cut-off takes one row more than that of an environment's first episode."""
    starts = np.flatnonzero(opens | np.roll(rows.marked, 1))
    lengths = np.diff(starts, append=len(rows))
    cut, first = rows.cut[starts + lengths - 1], opens[starts]
    evident = (cut & first).any() and np.count_nonzero(cut & ~first) >= _EVIDENT_ENDS
    return bool(evident and np.ptp((lengths + first)[cut]) == 0)


def _closed_by(rows: Rows, closing: BoolArray) -> Rows:
    """These rows hold only a final state."""
    return replace(
        rows,
        closing=closing,
        next_state=np.where(closing, UNKNOWN, rows.next_state),
        reward=None if rows.reward is None else np.where(closing, 0, rows.reward),
    )


def _looks_like_scope_rl(rows: Rows) -> bool:
    table = rows.table
    headed = letters(table.headings.get("terminated", "")) == "terminal"
    if not (headed and table.has("done")) or table.has("truncated") or "terminated" in table.named:
        return False
    # Elsewhere `done` without `terminal` is the time limit, and so comes at the greatest length.
    closers = np.flatnonzero(rows.ended | rows.cut)
    lengths, limit = np.diff(closers, prepend=-1), rows.ended[closers]
    longest = limit.any() and lengths[limit].min() == lengths.max() > 1
    return bool(longest) or _block_length(rows.ended) > 1


def _block_length(limit: BoolArray) -> int:
    """The length of the blocks, if the flag closes each of some equal blocks, and else 0."""
    closers = np.flatnonzero(limit)
    regular = closers.size and closers[-1] == len(limit) - 1
    return int(closers[0] + 1) if regular and (np.diff(closers) == closers[0] + 1).all() else 0

"""Detect and convert the ways in which RLDS, SCOPE-RL and Gymnasium mark the end of an episode.

RLDS. A row with `is_last` holds only the final state, and its action and reward are invalid.
`is_terminal` there says that the step before it ended the episode.

SCOPE-RL. `done` is any end, and `terminal` the time limit. Its `obtain_episodes` writes blocks of
one length, plays on after `done` until the block is full, and sets both flags in the last row.

Gymnasium's vector environments reset themselves. In the mode next-step, their default, the step
after an end is that reset: it starts from the final state, pays 0 and has no flag. In the mode
same-step, the observation that a last step returns is the next episode's first.

Below, the boolean array `stream_starts` marks the first row of each environment.
"""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.logs.ordering import index_in_group
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.columns import normalised
from psc_opt.io.tables.label_columns import read_flags
from psc_opt.mdp.transitions import CENSORED, UNKNOWN

CONVENTIONS = "rlds", "scope-rl", "next-step", "same-step"

_NEEDED_COLUMNS = {
    "rlds": {"is_last": "is_last"},
    "scope-rl": {"done": "done", "terminated": "terminal"},
}
"""The roles that a convention needs, each with the convention's own heading."""
_MIN_ENDS = 2
"""A pattern must hold at so many ends, and at all of them, before it is taken for a convention."""
_MIN_EVENTS = 7
"""Where so many rewards or ends are expected, to see none has a chance below 1 in 1,000."""
_SIGNIFICANCE = 0.05
_SAMPLE_ROWS = 200_000


def convention_of(rows: Rows, requested: str | None) -> str | None:
    """The `requested` convention or, if that is None, RLDS for a table with the columns of RLDS.

    A table is refused if it lacks a column that the convention needs, or if no convention was
    requested and it looks like one of SCOPE-RL.
    """
    table = rows.table
    if requested is None:
        if table.has("is_first") and table.has("is_last"):
            return "rlds"
        if _looks_like_scope_rl(rows):
            raise InputError(
                f"{table.name} has `done`, and `terminal` at the end of blocks of one length, "
                "where SCOPE-RL means a time limit by it: give convention='scope-rl' "
                "(--convention), or columns={'terminated': 'terminal'} if those episodes did end"
            )
        return None
    for role, heading in _NEEDED_COLUMNS.get(requested, {}).items():
        if not table.has(role):
            raise InputError(
                f"{table.name} has no column {heading}, which the convention {requested} needs"
            )
    if requested in ("next-step", "same-step") and not (rows.end_flag or table.has("truncated")):
        raise InputError(
            f"{table.name} has no flags for ends, which the convention {requested} needs"
        )
    return requested


def from_rlds(rows: Rows) -> Rows:
    """The rows, with each row that has `is_last` as a closing row: a final state, and no step."""
    return _with_closing_rows(rows, read_flags(rows.table, "is_last"))


def from_scope_rl(rows: Rows) -> Rows:
    """The rows with Gymnasium's flags, and without those that fill a block after `done`.

    At the time limit `done` is set whether or not the episode ended, so the next state is CENSORED.
    """
    at_limit = read_flags(rows.table, "terminated")
    done = read_flags(rows.table, "done")
    terminated = done & ~at_limit
    block_length = _block_length(at_limit)

    kept = np.ones(len(rows), dtype=bool)
    if block_length is not None and done[at_limit].all():
        by_block = terminated.reshape(-1, block_length)
        n_earlier_ends = by_block.cumsum(axis=1) - by_block
        kept = (n_earlier_ends == 0).ravel()

    # If an episode of the limit's length has `done` alone, `terminal` is set only for cut-offs.
    last_rows, lengths = _last_rows_and_lengths(np.append(True, (done | at_limit)[:-1]))
    ends_at_limit = np.isin(lengths[terminated[last_rows]], lengths[at_limit[last_rows]]).any()
    if ends_at_limit and block_length is None:
        next_state = rows.next_state
    else:
        next_state = np.where(at_limit & done, CENSORED, rows.next_state)
    converted = replace(
        rows,
        end_flag="terminated",
        terminated=terminated,
        truncated=at_limit,
        next_state=next_state,
    )
    return converted[kept]


def from_next_step(rows: Rows, stream_starts: BoolArray) -> Rows:
    """The rows, which are sorted by environment, with the reset after each end as a closing row."""
    is_reset = np.append(False, rows.done[:-1]) & ~stream_starts
    rows.refuse(
        is_reset & (rows.has_reward | rows.done),
        "by the convention next-step this row is a reset, but it has a reward or a flag",
    )
    if not is_reset.any() and np.count_nonzero(rows.done) >= _MIN_ENDS:
        raise InputError(
            f"{rows.table.name} has no row after an end, as the convention next-step has: name "
            "the column that tells the environments apart as the env, or drop the convention"
        )
    return _with_closing_rows(rows, is_reset)


def from_same_step(rows: Rows) -> Rows:
    """The rows, with UNKNOWN as the next state of each episode's last step."""
    shows_reset = rows.done & (rows.next_state >= 0)
    return replace(rows, next_state=np.where(shows_reset, UNKNOWN, rows.next_state))


def detect_autoreset(rows: Rows, stream_starts: BoolArray) -> bool:
    """Whether rows without a convention, sorted by environment, should be read as same-step.

    That reading gets a warning. It only hides next states, so it is safe even if the episodes truly
    go on from each other. Signs of next-step are refused, since that reading would lose rows.
    """
    ends = np.flatnonzero(rows.done[:-1] & ~stream_starts[1:] & ~rows.closing[1:])
    if len(ends) < _MIN_ENDS:
        return False
    after_ends = ends + 1
    has_next_state = rows.table.has("next_state")
    if has_next_state and (rows.next_state[ends] != rows.state[after_ends]).any():
        return False
    could_be_resets = not (rows.has_reward | rows.done)[after_ends].any()
    if could_be_resets and (
        _are_in_final_states(rows, after_ends)
        or _are_too_uneventful(rows, after_ends, stream_starts)
        or _later_cut_offs_are_longer(rows, stream_starts)
    ):
        raise InputError(
            f"{rows.where(after_ends[0])}: the row after each end pays 0 and has no flag, as when "
            "a Gymnasium environment resets itself: give convention='next-step' (--convention) if "
            "such a row is that reset, or 'same-step' if it is a real step"
        )
    cut_offs = ends[rows.truncated[ends]]
    if not (has_next_state and cut_offs.size and len(rows.states) > 1):
        return False
    warn(
        f"{rows.where(cut_offs[0])}: each cut-off leads to the next episode's first state, so that "
        "state was not used"
    )
    return True


def _are_in_final_states(rows: Rows, after_ends: IntArray) -> bool:
    """Whether the rows after ends are in states that no other row is in, or that cut-offs enter.

    Without next states, such a state might be the start of every episode, so the log's first state
    must also follow one of those rows.
    """
    has_next_state = rows.table.has("next_state")
    after_terminations = after_ends[rows.terminated[after_ends - 1]]
    if not after_terminations.size:
        return has_next_state and len(rows.states) > 1
    if np.isin(rows.state[after_terminations], np.delete(rows.state, after_ends)).any():
        return False
    return has_next_state or rows.state[0] in rows.state[_following(rows, after_ends)]


def _are_too_uneventful(rows: Rows, after_ends: IntArray, stream_starts: BoolArray) -> bool:
    """Whether the rows after ends, which have no event, would have had many as real steps.

    An event is a reward or a termination. Both the rows that come next and the same state-action
    pairs in other rows must have many. An environment's first row follows no reset, so it must be
    like the rows that come next.
    """
    has_event = rows.has_reward | rows.terminated
    step = index_in_group(stream_starts | np.roll(rows.stops, 1))
    if (rows.stops & (step < step.max() - 1)).any():
        has_event &= step < step.max()  # A time limit may end or pay at any pair.
    next_has_event = has_event[_following(rows, after_ends)]
    if next_has_event.sum() < _MIN_EVENTS:
        return False
    chance_of_none_at_first = (1 - next_has_event.mean()) ** stream_starts.sum()
    if not has_event[stream_starts].any() and chance_of_none_at_first < _SIGNIFICANCE:
        return False

    sample = rows[:_SAMPLE_ROWS]
    pair_codes = sample.state * np.int64(len(rows.actions)) + sample.action
    _, pair = np.unique(pair_codes, return_inverse=True)
    event_rates = np.bincount(pair, has_event[:_SAMPLE_ROWS]) / np.bincount(pair)
    expected_events = event_rates[pair[after_ends[after_ends < _SAMPLE_ROWS]]].sum()
    return bool(expected_events >= _MIN_EVENTS)


def _later_cut_offs_are_longer(rows: Rows, stream_starts: BoolArray) -> bool:
    """Whether each episode that is cut off takes one row more than an environment's first does."""
    starts = stream_starts | np.roll(rows.stops, 1)
    last_rows, lengths = _last_rows_and_lengths(starts)
    is_cut_off = rows.truncated[last_rows]
    is_first = stream_starts[starts]
    if not (is_cut_off & is_first).any() or np.count_nonzero(is_cut_off & ~is_first) < _MIN_ENDS:
        return False
    lengths_with_reset = np.where(is_first, lengths + 1, lengths)
    return bool(np.ptp(lengths_with_reset[is_cut_off]) == 0)


def _following(rows: Rows, indices: IntArray) -> IntArray:
    """The index of the row after each of these, where there is one."""
    return indices[indices + 1 < len(rows)] + 1


def _last_rows_and_lengths(starts: BoolArray) -> tuple[IntArray, IntArray]:
    """The last row and the length of each group of rows, given the groups' first rows."""
    first_rows = np.flatnonzero(starts)
    lengths = np.diff(first_rows, append=len(starts))
    return first_rows + lengths - 1, lengths


def _with_closing_rows(rows: Rows, closing: BoolArray) -> Rows:
    """The rows, of which the `closing` ones hold only a final state: no next state or reward."""
    return replace(
        rows,
        closing=closing,
        next_state=np.where(closing, UNKNOWN, rows.next_state),
        reward=None if rows.reward is None else np.where(closing, 0, rows.reward),
    )


def _looks_like_scope_rl(rows: Rows) -> bool:
    """Whether a column headed `terminal`, beside `done`, is set only at the greatest length.

    In other logs the time limit is `done` without `terminal`.
    """
    table = rows.table
    headed_terminal = normalised(table.headings.get("terminated", "")) == "terminal"
    if not (headed_terminal and table.has("done")):
        return False
    if table.has("truncated") or "terminated" in table.user_named:
        return False
    last_rows = np.flatnonzero(rows.done)
    lengths = np.diff(last_rows, prepend=-1)
    terminal_lengths = lengths[rows.terminated[last_rows]]
    if terminal_lengths.size and terminal_lengths.min() == lengths.max() > 1:
        return True
    return _block_length(rows.terminated) not in (None, 1)


def _block_length(flags: BoolArray) -> int | None:
    """The length n, if the flags are set in every nth row, the last included, and in no other."""
    flagged = np.flatnonzero(flags)
    if not (flagged.size and flagged[-1] == len(flags) - 1):
        return None
    length = int(flagged[0] + 1)
    return length if (np.diff(flagged) == length).all() else None

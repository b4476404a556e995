"""Sort a log's rows by environment, episode and time, and refuse them if their order is unclear.

A stream is the rows of one environment. Groups of consecutive rows, such as streams or episodes,
are given by a boolean array `starts` that marks the first row of each group.
"""

from collections.abc import Sequence

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.io.logs.rows import Rows

_MIN_TIMESTAMP = 1e7
"""A step this large is a date such as 20260331, or a number of seconds."""
_SAMPLE_ROWS = 5_000


def counts_steps(rows: Rows) -> bool:
    """Whether the table has a column `step` that holds small numbers, and not dates or times."""
    steps = rows.table.numbers.get("step")
    return steps is not None and not rows.table.has_dates and bool(steps.min() < _MIN_TIMESTAMP)


def index_in_group(starts: BoolArray) -> IntArray:
    """Each row's index within its group, from 0."""
    index = np.arange(len(starts), dtype=np.int32)
    group_start = index * starts
    np.maximum.accumulate(group_start, out=group_start)
    index -= group_start
    return index


def sort_by_stream(rows: Rows) -> tuple[Rows, BoolArray]:
    """The rows of each stream in the table's order, and the starts of the streams.

    Without a column `env`, the ids of `episode` are taken for streams if they interleave or if one
    id holds several ends.
    """
    keys = []
    if rows.table.has("env"):
        keys.append(rows.column("env"))
    elif rows.table.has("episode"):
        episode = rows.column("episode")
        ids_at_ends = episode[rows.done]
        if _is_scattered(episode) or len(np.unique(ids_at_ends)) < len(ids_at_ends):
            keys.append(episode)
    return _sort(rows, keys)


def sort_by_episode(rows: Rows) -> tuple[Rows, BoolArray, BoolArray]:
    """The rows in order, the starts of their groups, and the starts of the streams.

    A group is the rows of one episode id or, without ids, a stream's run of rising steps. Flags may
    later split a group into several episodes.
    """
    table = rows.table
    has_ids = table.has("episode")
    time = rows.optional_column("step")
    keys = [rows.column(role) for role in ("env", "episode") if table.has(role)]
    if has_ids and _ids_are_per_policy(rows, keys, time):
        keys.insert(0, rows.column("policy"))
    if has_ids and time is None:
        _check_reused_ids(rows, keys)

    if counts_steps(rows) and not has_ids:  # The table's order holds, and a count starts again.
        rows, starts = _sort(rows, keys)
        starts[1:] |= np.diff(rows.column("step")) <= 0
    else:
        needs_order = time is not None and not table.has("next_state")
        if needs_order and not has_ids:
            _check_overlap_in_time(*_sort(rows, keys))
        rows, starts = _sort(rows, keys, time)
        if needs_order and not counts_steps(rows):
            _check_distinct_times(rows, starts)
    stream_keys = [rows.column("env")] if table.has("env") else []
    return rows, starts, _run_starts(stream_keys, len(rows))


def env_is_a_feature(rows: Rows) -> bool:
    """Whether a column headed `env` changes within episodes, and so does not name environments.

    The episodes must be whole by their ids and steps alone, and the user must not have named it.
    """
    table = rows.table
    if "env" in table.user_named or not (table.has("env") and table.has("episode")):
        return False

    def changes_within_episodes(part: Rows) -> bool:
        part, starts = _sort(part, [part.column("episode")], part.column("step"))
        env_changes = np.diff(part.column("env"))[~starts[1:]]
        step_changes = np.diff(part.column("step"))[~starts[1:]]
        return bool(env_changes.any() and step_changes.all() and np.median(step_changes) == 1)

    return (
        counts_steps(rows)
        and changes_within_episodes(rows[:_SAMPLE_ROWS])  # This settles most logs without a sort.
        and changes_within_episodes(rows)
    )


def _sort(
    rows: Rows, keys: list[np.ndarray], time: np.ndarray | None = None
) -> tuple[Rows, BoolArray]:
    """The rows sorted by the keys and then by time, and the starts of the groups of equal keys."""
    order = _sort_order(keys, time)
    if order is not None:
        rows = rows[order]
        keys = [key[order] for key in keys]
    return rows, _run_starts(keys, len(rows))


def _sort_order(keys: list[np.ndarray], time: np.ndarray | None) -> IntArray | None:
    """The stable order by the first key, then the others, then time. None if it holds already."""
    if time is not None:
        keys = [*keys, time]
    tied: BoolArray | bool = True
    for key in keys:
        if np.any(tied & (key[1:] < key[:-1])):
            return np.lexsort(keys[::-1])
        tied = tied & (key[1:] == key[:-1])
    return None


def _run_starts(keys: Sequence[np.ndarray], n_rows: int) -> BoolArray:
    """The first row, and each row in which some key differs from the row before."""
    starts = np.zeros(n_rows, dtype=bool)
    starts[0] = True
    for key in keys:
        starts[1:] |= key[1:] != key[:-1]
    return starts


def _is_scattered(*keys: np.ndarray) -> bool:
    """Whether some rows with equal keys do not stand together."""
    starts = _run_starts(keys, len(keys[0]))
    run_keys = np.column_stack([np.unique(key[starts], return_inverse=True)[1] for key in keys])
    return len(np.unique(run_keys, axis=0)) < len(run_keys)


def _ids_are_per_policy(rows: Rows, keys: list[np.ndarray], time: np.ndarray | None) -> bool:
    """Whether each policy numbers its own episodes. Otherwise a policy may change within one.

    The log is refused if the policy changes within an id and nothing shows which is meant.
    """
    policy = rows.optional_column("policy")
    if policy is None:
        return False
    sort_order = _sort_order(keys, time)
    order = slice(None) if sort_order is None else sort_order
    same_id = ~_run_starts([key[order] for key in keys], len(rows))[1:]
    policy_changes = same_id & _run_starts([policy[order]], len(rows))[1:]
    if not policy_changes.any():
        return False
    if time is not None:
        repeats_time = same_id & (np.diff(time[order]) == 0)
        return bool(repeats_time.any())
    if (policy_changes & rows.stops[order][:-1]).any():
        return True
    if _is_scattered(*keys) and not _is_scattered(policy, *keys):
        return True
    if not (rows.stops.any() or rows.table.has("next_state")):
        rows[order].refuse(
            np.append(False, policy_changes),
            "the policy changes, and nothing says whether a new episode begins here: add a column "
            "step, or give each episode its own id",
        )
    return False


def _check_reused_ids(rows: Rows, keys: list[np.ndarray]) -> None:
    """Refuse an episode id that comes again, in a log with no step, flag, next state or env.

    In such a log, interleaved episodes look just like two joined runs that use the same ids.
    """
    table = rows.table
    if rows.stops.any() or table.has("next_state") or table.has("env"):
        return
    episode = keys[-1]
    if not (_is_scattered(episode) and _is_scattered(*keys)):
        return
    first_rows = np.flatnonzero(_run_starts(keys, len(rows)))
    run_keys = np.column_stack([key[first_rows] for key in keys])
    _, first_uses = np.unique(run_keys, axis=0, return_index=True)
    rows.refuse(
        np.isin(np.arange(len(rows)), np.delete(first_rows, first_uses)),
        "this episode's id was used earlier, so two runs may have been joined: give each episode "
        "its own id or, if episodes are interleaved, add a column step",
    )


def _check_overlap_in_time(rows: Rows, stream_starts: BoolArray) -> None:
    """Refuse episodes without ids that follow each other in the table, but overlap in time.

    Sorting by time would mix them. They show in times that go back only after an end, or that go
    back much more seldom than sorting would part two rows. The newest row may come first.
    """
    time = rows.column("step")
    # From here on, an array has one entry for each two neighbouring rows.
    same_stream = ~stream_starts[1:]
    time_direction = np.sign(np.diff(time)) * same_stream
    if not ((time_direction < 0).any() and (time_direction > 0).any()):
        return
    rank = np.empty(len(rows), dtype=np.int32)
    rank[np.lexsort([time, np.cumsum(stream_starts)])] = np.arange(len(rows))
    parted_by_sorting = np.abs(np.diff(rank)) > 1
    for forward, across_end in (1, rows.stops[:-1]), (-1, rows.stops[1:]):
        goes_back = time_direction == -forward
        wrongly_parted = (time_direction == forward) & ~across_end & parted_by_sorting
        n_within_episodes = np.count_nonzero(same_stream & ~across_end)
        seldom_back = wrongly_parted.sum() > max(3 * goes_back.sum(), n_within_episodes / 2)
        if seldom_back or across_end[goes_back].all():
            rows.refuse(
                wrongly_parted,
                "episodes seem to overlap in time, and sorting by time would mix them: name the "
                "column that tells them apart as the episode, or give columns={'step': None} "
                "(--column step=) if the rows are in order; if they are one run, sort them",
            )


def _check_distinct_times(rows: Rows, starts: BoolArray) -> None:
    """Refuse two steps of one episode that have the same time. The rows are sorted."""
    same_time = np.append(False, (np.diff(rows.column("step")) == 0) & ~rows.stops[:-1])
    rows.refuse(
        same_time & ~starts & ~rows.closing,
        "two steps of one episode have the same time, so their order is unknown",
    )

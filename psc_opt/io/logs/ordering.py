"""The order of a table's rows: by environment, by episode and in time."""

from collections.abc import Sequence

import numpy as np

from psc_opt._util.types import BoolArray, IntArray
from psc_opt.io.logs.rows import Rows

_CLOCK = 1e7
"""A step this large is a date such as 20260331, or a number of seconds."""
_SAMPLE = 5_000


def counts_steps(rows: Rows) -> bool:
    """Whether the column `step` counts 0, 1, 2, ... and does not hold dates or times."""
    steps = rows.table.numbers.get("step")
    return steps is not None and not rows.table.dated and bool(steps.min() < _CLOCK)


def places_in(opens: BoolArray) -> IntArray:
    """Each row's place in its group, given the rows that open one."""
    rows = np.arange(len(opens), dtype=np.int32)
    firsts = rows * opens
    return np.subtract(rows, np.maximum.accumulate(firsts, out=firsts), out=rows)


def by_stream(rows: Rows) -> tuple[Rows, BoolArray]:
    """The rows of each environment in the table's order, and the first row of each.

    Without a column for it, the ids of `episode` are taken for environments if they interleave or
    hold several ends.
    """
    stream = rows.key("env")
    if stream is None and (episode := rows.key("episode")) is not None:
        ending = episode[rows.ended | rows.cut]
        if _is_scattered(episode) or len(np.unique(ending)) < len(ending):
            stream = episode
    return _sorted(rows, [] if stream is None else [stream], None)


def by_episode(rows: Rows) -> tuple[Rows, BoolArray, BoolArray]:
    """The rows in order, those that open a group, and those that open an environment's stream.

    A group is the rows of one id or, without ids, a run of rising steps. Flags may split it
    further.
    """
    table, time = rows.table, rows.key("step")
    keys = [key for key in (rows.key("env"), rows.key("episode")) if key is not None]
    if table.has("episode") and _ids_go_by_policy(rows, keys, time):
        keys.insert(0, np.asarray(rows.key("policy")))
    if table.has("episode") and time is None:
        _check_interleaving(rows, keys)
    timed = table.has("episode") or not counts_steps(rows)
    if timed and time is not None and not (table.has("episode") or table.has("next_state")):
        _check_one_run(*_sorted(rows, keys, None))
    rows, opens = _sorted(rows, keys, time if timed else None)
    env, time = rows.key("env"), rows.key("step")
    streams = _changes([] if env is None else [env], len(rows))
    if time is not None and not timed:
        opens[1:] |= np.diff(time) <= 0
    elif time is not None and not counts_steps(rows) and not table.has("next_state"):
        tied = np.append(False, (np.diff(time) == 0) & ~rows.marked[:-1]) & ~opens & ~rows.closing
        rows.refuse(tied, "two steps of one episode have the same time, so their order is unknown")
    return rows, opens, streams


def env_is_a_feature(rows: Rows) -> bool:
    """Whether a column `env` changes within episodes that their ids and steps make whole."""
    table = rows.table
    if "env" in table.named or not (table.has("env") and table.has("episode")):
        return False

    def changes_within(own: Rows) -> bool:
        own, opens = _sorted(own, [np.asarray(own.key("episode"))], own.key("step"))
        env, step = (np.diff(np.asarray(own.key(role)))[~opens[1:]] for role in ("env", "step"))
        return bool(env.any() and step.all() and np.median(step) == 1)

    sample = rows[np.arange(min(len(rows), _SAMPLE))]
    return counts_steps(rows) and changes_within(sample) and changes_within(rows)


def _check_one_run(rows: Rows, opens: BoolArray) -> None:
    """Without ids, sorting by time would mix episodes that stand one after another but overlap.

    They show in times that go back only after an end, or else seldom. The newest may come first.
    """
    time, same = np.asarray(rows.key("step")), ~opens[1:]
    rise = np.sign(np.diff(time)) * same
    if not ((rise < 0).any() and (rise > 0).any()):
        return
    place = np.empty(len(rows), dtype=np.int32)
    place[np.lexsort([time, np.cumsum(opens)])] = np.arange(len(rows))
    parted = np.abs(np.diff(place)) > 1
    for way, ends in (1, rows.marked[:-1]), (-1, rows.marked[1:]):
        back, torn = rise == -way, (rise == way) & ~ends & parted
        seldom = torn.sum() > max(3 * back.sum(), np.count_nonzero(same & ~ends) / 2)
        if seldom or ends[back].all():
            rows.refuse(
                torn,
                "episodes seem to overlap in time, and sorting by time would mix them: name the "
                "column that tells them apart as the episode, or give columns={'step': None} "
                "(--column step=) if the rows are in order; if they are one run, sort them",
            )


def _sorted(rows: Rows, keys: list[np.ndarray], time: np.ndarray | None) -> tuple[Rows, BoolArray]:
    order = _order([*keys, *([] if time is None else [time])])
    if order is not None:
        rows, keys = rows[order], [key[order] for key in keys]
    return rows, _changes(keys, len(rows))


def _order(keys: Sequence[np.ndarray]) -> IntArray | None:
    """A stable sort, by the first key first. None if the rows are in that order already."""
    tied: BoolArray | bool = True
    for key in keys:
        if np.any(tied & (key[1:] < key[:-1])):
            return np.lexsort(keys[::-1])
        tied = tied & (key[1:] == key[:-1])
    return None


def _changes(keys: Sequence[np.ndarray], rows: int) -> BoolArray:
    opens = np.zeros(rows, dtype=bool)
    opens[0] = True
    for key in keys:
        opens[1:] |= key[1:] != key[:-1]
    return opens


def _is_scattered(*keys: np.ndarray) -> bool:
    """Whether the rows of some id do not stand together."""
    runs = _changes(keys, len(keys[0]))
    heads = np.column_stack([np.unique(key[runs], return_inverse=True)[1] for key in keys])
    return len(np.unique(heads, axis=0)) < len(heads)


def _ids_go_by_policy(rows: Rows, keys: list[np.ndarray], time: np.ndarray | None) -> bool:
    """Whether each policy numbers its own episodes. Otherwise a policy may change within one."""
    policy = rows.key("policy")
    if policy is None:
        return False
    order = _order([*keys, *([] if time is None else [time])])
    place = slice(None) if order is None else order
    same = ~_changes([key[place] for key in keys], len(rows))[1:]
    change = same & (policy[place][1:] != policy[place][:-1])
    if not change.any():
        return False
    if time is not None:
        return bool((same & (np.diff(time[place]) == 0)).any())
    if (change & rows.marked[place][:-1]).any() or (
        _is_scattered(*keys) and not _is_scattered(policy, *keys)
    ):
        return True
    if not (rows.marked.any() or rows.table.has("next_state")):
        rows[np.arange(len(rows))[place]].refuse(
            np.append(False, change),
            "the policy changes, and nothing says whether a new episode begins here: add a column "
            "step, or give each episode its own id",
        )
    return False


def _check_interleaving(rows: Rows, keys: list[np.ndarray]) -> None:
    """With no step, flag or next state, interleaved episodes look just like ids that are reused."""
    if rows.marked.any() or rows.table.has("next_state") or not _is_scattered(*keys[-1:]):
        return
    if rows.table.has("env") or not _is_scattered(*keys):
        return
    runs = np.flatnonzero(_changes(keys, len(rows)))
    _, firsts = np.unique(np.column_stack([key[runs] for key in keys]), axis=0, return_index=True)
    rows.refuse(
        np.isin(np.arange(len(rows)), np.delete(runs, firsts)),
        "this episode's id was used earlier, so two runs may have been joined: give each episode "
        "its own id or, if episodes are interleaved, add a column step",
    )

"""Refuse a column of a log that has no role, but would change the reading if it had one.

Such a column may hold probabilities, counts, episode ends, episode ids, dates or a padding mask.
The tests look at its heading and its first rows. The error suggests a role for the column, and
`columns={role: None}` says that no column has that role.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.ignored_columns import (
    MASK_WORDS,
    as_flags,
    check_ignored_flags,
    heading_words,
    ignored_column_error,
    keywords,
)
from psc_opt.io.tables.numbers import parse_number
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import nearest

_PROBABILITY_HEADING = re.compile("(?i)prob|chance|likel|percent|pct|%")
_COUNT_HEADING = re.compile(
    r"(weight(s|ed|ing)?|\b(count(s|er)?|visits?|freq\w*))\b(?! id)|^n(um)? "
)
_VAGUE_END_WORD = re.compile("d|stop(ped)?|churn(ed)?|completed?|exit(ed)?|quit|closed")
"""These words suggest ends only beside single steps, where nothing else could show an end."""
_SIGNIFICANCE = 1e-3
"""A pattern is evidence if it would arise by chance less often than this."""

_Test = Callable[[str, pd.Series, Rows], bool]
"""Whether a column seems to have some role, given its heading, its first cells and their rows."""


def check_ignored_columns(sheet: Sheet, columns: Sequence[Column], rows: Rows) -> None:
    """Refuse a column that none of the `columns` takes, if it seems to have a missing role."""
    check_ignored_flags(sheet, columns)
    has = rows.table.has
    declared_absent = {column.name for column in columns if column.is_declared_absent}

    def check(role: str, test: _Test, evidence: str) -> None:
        if role in declared_absent:
            return
        for heading, cells in sheet.ignored_columns(columns):
            size = min(len(cells), len(rows))
            if test(heading, cells[:size], rows[:size]):
                raise ignored_column_error(sheet, heading, role, evidence)

    if has("next_state"):
        are_single_steps = not (has("episode") or has("step") or has("count"))
        if are_single_steps:
            check("probability", _is_probability, "looks like one of probabilities")
        if not (rows.end_flag or has("episode")):
            check("terminated", _marks_ends, "may mark where episodes stop")
            check(
                "terminated",
                _is_zero_at_ends,
                "may be 0 where episodes stop, and must then be turned into its opposite",
            )
        if are_single_steps:
            check("count", _is_count, "may say how often each row occurred")
    else:  # The next states come from the order of the rows, so that order must be right.
        if not (has("episode") or has("env") or "env" in declared_absent):
            check(
                "episode",
                _is_interleaved_id,
                "may tell interleaved episodes apart, or interleaved environments (the role env)",
            )
        if not has("step"):
            check("step", _has_backward_dates, "has dates that run backward")


def check_padding_mask(
    sheet: Sheet, columns: Sequence[Column], rows: Rows, step_rows: IntArray
) -> None:
    """Refuse rows that an ignored mask sets apart as padding, if they would be read as steps.

    Padding repeats one state and pays nothing. `rows` are all of the table's rows, and `step_rows`
    the indices of those that are read as steps.
    """
    if not any(keywords(heading) & MASK_WORDS for heading in sheet.header):
        return
    for heading, cells in sheet.ignored_columns(columns):
        if not keywords(heading) & MASK_WORDS:
            continue
        mask = as_flags(cells[: len(rows)])
        if mask is None or mask.all() or not mask.any():
            continue
        head = rows[: len(mask)]
        if _only_repeats_a_flag(mask, head):
            continue
        is_step = np.isin(head.table_row, step_rows[step_rows < len(head)])
        for masked in ~mask, mask:
            same_state = (head.state[1:] == head.state[:-1])[masked[1:] & masked[:-1]]
            if same_state.size and same_state.all() and not head.has_reward[masked].any():
                head.refuse(
                    masked & is_step,
                    f"the column {heading!r} may mark this row as padding, which would be read as "
                    "a step: drop such rows or, if they are real steps, drop that column",
                )


def _only_repeats_a_flag(mask: BoolArray, rows: Rows) -> bool:
    """Whether the mask is one of the rows' flags or its opposite, in the same row or the next."""
    for flags in rows.terminated, rows.truncated, rows.stops:
        for aligned in flags[1:], flags[:-1]:
            agrees = mask[1:] == aligned
            if agrees.all() or not agrees.any():
                return True
    return False


def _numbers(cells: pd.Series) -> FloatArray:
    """The values of the cells that are not empty, with NaN for text."""
    return np.array([parse_number(cell) for cell in cells if cell])


def _is_probability(heading: str, cells: pd.Series, _rows: Rows) -> bool:
    """Whether the heading is like "probability", or the values are from 0 to 1 and are no flags.

    A table of transitions with a misspelt heading would otherwise pass for a log.
    """
    values = _numbers(cells)
    are_fractions = values.any() and np.all((values >= 0) & (values <= 1)) and set(values) != {0, 1}
    is_named = _PROBABILITY_HEADING.search(heading) or nearest(heading, ["probability"])
    return bool(are_fractions or is_named)


def _marks_ends(heading: str, cells: pd.Series, rows: Rows) -> bool:
    """Whether these are flags that are set at ends, by their heading or by where they stand."""
    flags = as_flags(cells)
    if flags is None or not flags.any():
        return False
    words = keywords(heading)
    is_named = bool(words) and all(map(_VAGUE_END_WORD.fullmatch, words))
    return is_named or _precede_all_jumps(flags, rows)


def _is_zero_at_ends(_heading: str, cells: pd.Series, rows: Rows) -> bool:
    """Whether these are flags that are 0 at ends, as a column of discounts is."""
    flags = as_flags(cells)
    return flags is not None and _precede_all_jumps(~flags, rows)


def _precede_all_jumps(flags: BoolArray, rows: Rows) -> bool:
    """Whether a flag is set before every jump, and not by chance, in a log without cut-offs.

    A jump is a row whose state is not the next state of the row before.
    """
    flags_at_jumps = flags[:-1][rows.next_state[:-1] != rows.state[1:]]
    chance = flags.mean() ** len(flags_at_jumps)
    return bool(flags_at_jumps.all() and chance < _SIGNIFICANCE and not rows.truncated.any())


def _is_count(heading: str, cells: pd.Series, rows: Rows) -> bool:
    """Whether the values vary under a heading like "count", or else look like counts.

    Counts are whole numbers that do not just number the rows, where no transition repeats.
    """
    values = _numbers(cells)
    if len(values) < len(rows) or not np.all(values >= 0):
        return False
    if _COUNT_HEADING.search(" ".join(heading_words(heading))) and np.ptp(values):
        return True
    are_whole = np.all(values % 1 == 0) and values.max() > 1
    number_the_rows = len(values) > 2 and np.all(np.diff(values) == 1)
    all_distinct = len(_transition_counts(rows, rows.next_state)) == len(rows)
    return bool(are_whole and not number_the_rows and all_distinct)


def _is_interleaved_id(_heading: str, cells: pd.Series, rows: Rows) -> bool:
    """Whether the values are scattered, and seem to name episodes or environments."""
    ids, distinct = pd.factorize(cells)
    if np.count_nonzero(np.diff(ids)) < len(distinct):  # Each value's rows stand together.
        return False
    return _each_end_is_last_of_its_id(ids, rows) or _ids_take_turns(ids, rows)


def _each_end_is_last_of_its_id(ids: IntArray, rows: Rows) -> bool:
    """Whether episodes stop only in the last rows of ids, and not by chance. Ids count from 0."""
    stops = rows.stops
    n_ends = stops.sum()
    order = np.argsort(ids, kind="stable")
    last_rows = order[np.append(np.diff(ids[order]) != 0, True)]
    if stops[last_rows].sum() < n_ends:
        return False
    # An id that is met once has its last row wherever it stands, which shows nothing.
    n_informative = np.count_nonzero(stops[last_rows] & (np.bincount(ids) > 1))
    chance = (len(last_rows) / len(ids)) ** n_ends
    return bool(n_informative > 1 and (2 * n_informative >= n_ends or chance < _SIGNIFICANCE))


def _ids_take_turns(ids: IntArray, rows: Rows) -> bool:
    """Whether ids cycle, and each id's rows predict each other better than the table's rows do."""
    if not np.array_equal(ids, np.arange(len(ids)) % (ids.max(initial=0) + 1)):
        return False
    ids_at_ends = ids[rows.stops]
    if len(ids_at_ends) > 1 and np.ptp(ids_at_ends) == 0:  # The steps of equally long episodes.
        return False
    as_written = _transition_counts_in_order(rows)
    by_id = _transition_counts_in_order(rows[np.argsort(ids, kind="stable")])
    has_fewer_transitions = len(by_id) < 0.8 * len(as_written)
    # With few states every transition occurs in either order, but the log-likelihoods differ.
    log_likelihood_gain = by_id @ np.log(by_id) - as_written @ np.log(as_written)
    return bool(has_fewer_transitions or log_likelihood_gain > 10 + 4 * np.sqrt(len(as_written)))


def _has_backward_dates(_heading: str, cells: pd.Series, rows: Rows) -> bool:
    """Whether these are dates that go back within an episode, be the day or the month first."""
    if not cells.str.match(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}").all():
        return False
    if rows.table.has("episode"):
        episode = rows.column("episode")
    else:
        episode = np.cumsum(np.roll(rows.stops, 1))

    def go_back(day_first: bool) -> bool:
        times = pd.to_datetime(cells, format="mixed", dayfirst=day_first, errors="coerce", utc=True)
        return bool((times.groupby(episode).diff() < pd.Timedelta(0)).any())

    year_first = cells.str.match(r"\d{4}").all()
    return go_back(day_first=False) and (year_first or go_back(day_first=True))


def _transition_counts(rows: Rows, next_state: IntArray) -> IntArray:
    """How often each distinct (state, action, next state) occurs."""
    transitions = np.column_stack([rows.state, rows.action, next_state])
    return np.unique(transitions, axis=0, return_counts=True)[1]


def _transition_counts_in_order(rows: Rows) -> IntArray:
    """The counts of the transitions, if each row that does not stop leads to the next row."""
    return _transition_counts(rows[:-1], np.where(rows.stops[:-1], -1, rows.state[1:]))

"""Columns that no role asked for, and that would change the reading if one had.

Each is refused with the role that it may have. `columns={role: None}` says that it has not.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from psc_opt.errors import InputError
from psc_opt.io.logs.rows import Rows
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.ids import FLAG_WORDS
from psc_opt.io.tables.numbers import number_in
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import label, nearest

_PROBABILITY = re.compile("(?i)prob|chance|likel|percent|pct|%")
_FILLER_WORDS = {"is", "has", "of", "episode", "ep", "game", "step", "state", "flag", "time", "not"}
_WORDS = {
    "terminated": "done terminal terminated term end ended last final finished over dead died "
    "absorbing alive continue continues mask valid pad padded padding",
    "truncated": "trunc truncated timeout limit cut cutoff censored",
}
_WEIGHT = re.compile("(?i)weight|count|visit|freq|^n(um)?[_ ]")


def check_flags(sheet: Sheet, columns: Sequence[Column]) -> None:
    """A column of yes and no whose heading speaks of ends."""
    by_name = {column.name: column for column in columns}
    flags = [by_name[name] for name in ("terminated", "done", "is_last") if name in by_name]
    for role, synonyms in _WORDS.items():
        known = flags if role == "terminated" else [*flags, by_name.get(role)]
        if role not in by_name or any(c and (c.own == () or sheet.has(c)) for c in known):
            continue
        for heading, cells in sheet.others(columns):
            words = {w.lower() for w in re.findall("[A-Z]?[a-z]+|[A-Z]+", heading)} - _FILLER_WORDS
            values = {label(cell).casefold() for cell in cells.unique()} - {""}
            if words and words <= {*synonyms.split()} and values and values <= FLAG_WORDS.keys():
                raise _suspected(sheet, heading, role, "may mark where episodes stop")


def check_log(sheet: Sheet, columns: Sequence[Column], rows: Rows) -> None:
    check_flags(sheet, columns)
    table, absent = rows.table, {column.name for column in columns if column.own == ()}
    loose = table.has("next_state") and not any(map(table.has, ("episode", "step", "count")))
    chained = not table.has("next_state")
    tests: list[tuple[str, bool, Callable[[str, pd.Series, Rows], bool], str]] = [
        ("probability", loose, _is_probability, "looks like one of probabilities"),
        ("count", loose, _is_count, "may say how often each row occurred"),
        (
            "episode",
            chained and not (table.has("episode") or table.has("env") or "env" in absent),
            _interleaves,
            "may tell interleaved episodes apart, or interleaved environments (the role env)",
        ),
        (
            "step",
            chained and not table.has("step"),
            _is_out_of_order,
            "has dates that run backward",
        ),
    ]
    for role, applies, test, doubt in tests:
        for heading, cells in sheet.others(columns) if applies and role not in absent else ():
            size = min(len(cells), len(rows))
            if test(heading, cells[:size], rows[np.arange(size)]):
                raise _suspected(sheet, heading, role, doubt)


def _suspected(sheet: Sheet, heading: str, role: str, doubt: str) -> InputError:
    return InputError(
        f"{sheet.name} has no column {role}, but the column {heading!r} {doubt}: say so with "
        f"columns={{{role!r}: {heading!r}}} (--column {role}=HEADING), or that it does not with "
        f"columns={{{role!r}: None}} (--column {role}=)"
    )


def _numbers(cells: pd.Series) -> np.ndarray:
    return np.array([number_in(cell) for cell in cells if cell])


def _is_probability(heading: str, cells: pd.Series, _: Rows) -> bool:
    """A table of transitions with a misspelt heading would pass for one step of each."""
    values = _numbers(cells)
    shares = values.any() and np.all((values >= 0) & (values <= 1)) and set(values) != {0, 1}
    return bool(shares or _PROBABILITY.search(heading) or nearest(heading, ["probability"]))


def _is_count(heading: str, cells: pd.Series, rows: Rows) -> bool:
    """No transition repeats, beside whole numbers that do not just number the rows."""
    values = _numbers(cells)
    if len(values) < len(rows) or not np.all(values >= 0):
        return False
    rising = len(values) > 2 and np.all(np.diff(values) == 1)
    distinct = _distinct_moves(rows, rows.next_state) == len(rows)
    whole = np.all(values % 1 == 0) and values.max() > 1 and not rising
    return bool(_WEIGHT.search(heading) and np.ptp(values)) or bool(distinct and whole)


def _interleaves(_: str, cells: pd.Series, rows: Rows) -> bool:
    """Its values are scattered, and either each end is a value's last row, or they take turns and
    the rows of each value follow from each other better than the table's do."""
    codes, values = pd.factorize(cells)
    if np.count_nonzero(np.diff(codes)) < len(values):
        return False
    marked, order = rows.marked, np.argsort(codes, kind="stable")
    last = order[np.append(np.diff(codes[order]) != 0, True)]
    if marked.sum() > 1 and marked[last].sum() == marked.sum():
        return True
    in_turns = np.array_equal(codes, np.arange(len(codes)) % len(values))
    plain, grouped = (
        _distinct_moves(own[np.arange(len(own) - 1)], np.where(own.marked[:-1], -1, own.state[1:]))
        for own in (rows, rows[order])
    )
    return in_turns and grouped < 0.8 * plain


def _is_out_of_order(_: str, cells: pd.Series, rows: Rows) -> bool:
    if not cells.str.match(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}").all():
        return False
    iso = cells.str.match(r"\d{4}").all()
    episode = rows.key("episode")
    groups = np.cumsum(np.roll(rows.marked, 1)) if episode is None else episode
    readings = (
        pd.to_datetime(cells, format="mixed", dayfirst=day and not iso, errors="coerce", utc=True)
        for day in (False, True)
    )
    return all((times.groupby(groups).diff() < pd.Timedelta(0)).any() for times in readings)


def _distinct_moves(rows: Rows, next_state: np.ndarray) -> int:
    return len(np.unique(np.column_stack([rows.state, rows.action, next_state]), axis=0))

"""Columns that no role asked for, and that would change the reading if one had.

Each is refused with the role that it may have. `columns={role: None}` says that it has not.
"""

import re
from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from psc_opt._util.types import BoolArray, IntArray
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
_LOOSE_ENDS = re.compile("d|stop(ped)?|churn(ed)?|completed?|exit(ed)?|quit|closed")
"""These speak of ends only beside single steps, where nothing else could show one."""
_MASKS = {"mask", "masks", "valid", "pad", "padded", "padding"}
_WEIGHT = re.compile(r"(weight(s|ed|ing)?|\b(count(s|er)?|visits?|freq\w*))\b(?! id)|^n(um)? ")
_SELDOM = 1e-3
_OPPOSITE = "may be 0 where episodes stop, and must then be turned into its opposite"


def check_flags(sheet: Sheet, columns: Sequence[Column]) -> None:
    """A column of yes and no whose heading speaks of ends."""
    by_name = {column.name: column for column in columns}
    flags = [by_name[name] for name in ("terminated", "done", "is_last") if name in by_name]
    for role, synonyms in _WORDS.items():
        known = flags if role == "terminated" else [*flags, by_name.get(role)]
        if role not in by_name or any(c and (c.own == () or sheet.has(c)) for c in known):
            continue
        for heading, cells in sheet.others(columns):
            words, said = _topic(heading), _yes_or_no(cells)
            if said is None or (words <= _MASKS and said.all()):
                continue
            if words and words <= {*synonyms.split()}:
                raise _suspected(sheet, heading, role, "may mark where episodes stop")


def check_log(sheet: Sheet, columns: Sequence[Column], rows: Rows) -> None:
    check_flags(sheet, columns)
    table, absent = rows.table, {column.name for column in columns if column.own == ()}
    loose = table.has("next_state") and not any(map(table.has, ("episode", "step", "count")))
    chained = not table.has("next_state")
    endless = not (chained or rows.flag or table.has("episode"))
    tests: list[tuple[str, bool, Callable[[str, pd.Series, Rows], bool], str]] = [
        ("probability", loose, _is_probability, "looks like one of probabilities"),
        ("terminated", endless, _marks_ends, "may mark where episodes stop"),
        ("terminated", endless, _marks_going_on, _OPPOSITE),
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


def check_padding(sheet: Sheet, columns: Sequence[Column], rows: Rows, steps: IntArray) -> None:
    """A mask that sets apart rows which look like padding, and yet are among the `steps`."""
    masked_table = any(_topic(heading) & _MASKS for heading in sheet.header)
    for heading, cells in sheet.others(columns) if masked_table else ():
        said = _yes_or_no(cells[: len(rows)]) if _topic(heading) & _MASKS else None
        if said is None or said.all() or not said.any():
            continue
        own = rows[np.arange(len(said))]
        flags = own.ended, own.cut, own.marked  # A mask may only repeat one, or do so a row later.
        if any(np.ptp(1 * (said[1:] ^ part)) == 0 for f in flags for part in (f[1:], f[:-1])):
            continue
        taken = np.isin(own.row, steps[steps < len(own)])
        for masked in ~said, said:
            still = (own.state[1:] == own.state[:-1])[masked[1:] & masked[:-1]]
            if still.size and still.all() and not own.paid[masked].any():
                own.refuse(
                    masked & taken,
                    f"the column {heading!r} may mark this row as padding, which would be read as "
                    "a step: drop such rows or, if they are real steps, drop that column",
                )


def _words(heading: str) -> list[str]:
    return [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", heading)]


def _topic(heading: str) -> set[str]:
    return set(_words(heading)) - _FILLER_WORDS


def _yes_or_no(cells: pd.Series) -> BoolArray | None:
    """None unless the cells are flags. An empty one is no."""
    codes, distinct = pd.factorize(cells)
    values = [label(cell).casefold() for cell in distinct]
    if not any(values) or not all(value in FLAG_WORDS for value in values if value):
        return None
    return np.array([FLAG_WORDS.get(value, False) for value in values])[codes]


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


def _marks_ends(heading: str, cells: pd.Series, rows: Rows) -> bool:
    """By its heading, or by where its rows stand."""
    said, words = _yes_or_no(cells), _topic(heading)
    if said is None or not said.any():
        return False
    named = words and all(map(_LOOSE_ENDS.fullmatch, words))
    return bool(named) or _precede_all_jumps(said, rows)


def _marks_going_on(_: str, cells: pd.Series, rows: Rows) -> bool:
    """As a discount does, which is 0 at an end."""
    said = _yes_or_no(cells)
    return said is not None and _precede_all_jumps(~said, rows)


def _precede_all_jumps(said: BoolArray, rows: Rows) -> bool:
    """Whether only these rows are followed by another state than their next, and not by chance."""
    jumps = said[:-1][rows.next_state[:-1] != rows.state[1:]]
    return bool(jumps.all() and said.mean() ** len(jumps) < _SELDOM and not rows.cut.any())


def _is_count(heading: str, cells: pd.Series, rows: Rows) -> bool:
    """No transition repeats, beside whole numbers that do not just number the rows."""
    values = _numbers(cells)
    if len(values) < len(rows) or not np.all(values >= 0):
        return False
    rising = len(values) > 2 and np.all(np.diff(values) == 1)
    distinct = len(_move_counts(rows, rows.next_state)) == len(rows)
    whole = np.all(values % 1 == 0) and values.max() > 1 and not rising
    return bool(_WEIGHT.search(" ".join(_words(heading))) and np.ptp(values)) or bool(
        distinct and whole
    )


def _interleaves(_: str, cells: pd.Series, rows: Rows) -> bool:
    """Its values are scattered, and either each end is a value's last row, or they take turns and
    the rows of each value follow from each other better than the table's do."""
    codes, values = pd.factorize(cells)
    if np.count_nonzero(np.diff(codes)) < len(values):
        return False
    marked, order = rows.marked, np.argsort(codes, kind="stable")
    last = order[np.append(np.diff(codes[order]) != 0, True)]
    # A value that is met once has its last row wherever it stands, which shows nothing.
    ends, closed = marked.sum(), np.count_nonzero(marked[last] & (np.bincount(codes) > 1))
    evident = 2 * closed >= ends or (len(values) / len(codes)) ** ends < _SELDOM
    if closed > 1 and marked[last].sum() == ends and evident:
        return True
    if not np.array_equal(codes, np.arange(len(codes)) % len(values)):
        return False
    plain, grouped = (
        _move_counts(own[np.arange(len(own) - 1)], np.where(own.marked[:-1], -1, own.state[1:]))
        for own in (rows, rows[order])
    )
    if ends > 1 and np.ptp(codes[marked]) == 0:  # It counts the steps of equally long episodes.
        return False
    # Few states make every move either way. The log-likelihoods then still differ.
    gain = grouped @ np.log(grouped) - plain @ np.log(plain)
    return bool(len(grouped) < 0.8 * len(plain) or gain > 10 + 4 * np.sqrt(len(plain)))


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


def _move_counts(rows: Rows, next_state: np.ndarray) -> IntArray:
    moves = np.column_stack([rows.state, rows.action, next_state])
    return np.unique(moves, axis=0, return_counts=True)[1]

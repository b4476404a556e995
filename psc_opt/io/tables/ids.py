"""States, actions and flags from a table's columns of labels."""

import re
from collections.abc import Collection, Hashable, Sequence

import numpy as np

from psc_opt._util.limits import MAX_STATES, check_size
from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.tables.cells import Labels, labels_of
from psc_opt.io.tables.table import Table
from psc_opt.mdp.labelled.spelling import means_missing, warn_of_lookalikes
from psc_opt.mdp.labels import (
    in_natural_order,
    is_numeral,
    label,
    may_be_thousands,
    value_of,
    values_of,
    whole_number,
)
from psc_opt.mdp.transitions import UNKNOWN, places

_DECIMAL = re.compile(r"-?[0-9]+([.,])[0-9]+([eE][+-]?[0-9]+)?")
FLAG_WORDS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n"), False),
}


def read_ids(table: Table, columns: Sequence[str], known: Collection[str] = ()) -> list[Labels]:
    """Columns that name things of one kind, with 1.000 or 1,0 as 1. `known` labels stay.

    Where each takes several of the table's columns, its labels are those of tuples.
    """
    if len({len(table.labels[column]) for column in columns}) > 1:
        raise InputError(f"{table.name}: {' and '.join(columns)} need equally many columns")
    by_part = [
        _respelt(table, dict(zip(columns, parts, strict=True)), known)
        for parts in zip(*(table.labels[column] for column in columns), strict=True)
    ]
    if len(by_part) == 1:
        return by_part[0]
    for part in by_part:
        warn_of_lookalikes(sorted({name for own in part for name in own.names}), "values")
    values = [values_of({name for own in part for name in own.names} - {""}) for part in by_part]
    return [_as_tuples(parts, values) for parts in zip(*by_part, strict=True)]


def states_of(
    table: Table, known: Collection[str]
) -> tuple[tuple[str, ...], dict[str, Hashable], IntArray, IntArray]:
    """The states' labels and values, and each row's state and next state, or UNKNOWN for none."""
    columns = read_ids(table, [role for role in ("state", "next_state") if table.has(role)], known)
    states = in_natural_order({name for column in columns for name in column.names} - {""})
    check_size(len(states), MAX_STATES, "states", "aggregate states or use a smaller process")
    held = {name: value for column in columns[::-1] for name, value in column.values.items()}
    held = held or {name: value_of(name) for name in states} | values_of({*columns[0].names} - {""})
    values = {name: held[name] for name in states}
    numbers = [
        np.where((own := places(column.names, states)) < 0, UNKNOWN, own).astype(np.int32)[
            column.codes
        ]
        for column in columns
    ]
    unknown = np.full(len(table), UNKNOWN, dtype=np.int32)
    return states, values, numbers[0], numbers[1] if len(numbers) > 1 else unknown


def read_flags(table: Table, column: str) -> BoolArray:
    """A column of yes and no. An empty cell is no, and so is a missing column. [1] is 1."""
    if column not in table.labels:
        return np.zeros(len(table), dtype=bool)
    (cells,) = read_ids(table, [column])
    cells = cells.renamed({name: name[1:-2] for name in cells.names if name.endswith(",)")})
    unknown = cells.marked(lambda name: bool(name) and name.casefold() not in FLAG_WORDS)
    table.refuse(unknown, f"{column} must be one of 1, true, yes, 0, false, no")
    return cells.marked(lambda name: FLAG_WORDS.get(name.casefold(), False))


def _respelt(table: Table, columns: dict[str, Labels], known: Collection[str]) -> list[Labels]:
    names = {name for labels in columns.values() for name in labels.names}.difference(known, [""])
    wholes = _wholes(names, table)
    missing = {name for name in names if means_missing(name)}
    numerals = (is_numeral(wholes.get(name, name)) for name in names - missing)
    if missing and missing != names and not known and all(numerals):
        _warn_of_missing(table, columns, min(missing))
    return [labels.renamed(wholes) for labels in columns.values()]


def _as_tuples(parts: Sequence[Labels], parsed: Sequence[dict[str, Hashable]]) -> Labels:
    """A row in which any part is empty has the empty label."""
    codes = np.zeros(len(parts[0].codes), dtype=np.int64)
    for part in parts:
        _, rows, codes = np.unique(codes * len(part.names) + part.codes, True, True)
        check_size(len(rows), MAX_STATES, "states", "use fewer columns for the state")
    names, values = [], {}
    for row in rows.tolist():
        texts = [part.names[part.codes[row]] for part in parts]
        cells = zip(texts, parts, parsed, strict=True)
        value = tuple(part.values.get(text, own.get(text)) for text, part, own in cells)
        names.append(label(value) if all(texts) else "")
        values[names[-1]] = value
    return labels_of(names, codes, values)


def _wholes(names: Collection[str], table: Table) -> dict[str, str]:
    """The labels with one mark change together or not at all: beside 1,2, 1,0 may be a position."""
    wholes: dict[str, str] = {}
    decimals = [match for match in map(_DECIMAL.fullmatch, names) if match]
    for mark in table.possible_marks:
        group = {match[0]: whole_number(match[0]) for match in decimals if match[1] == mark}
        settled = mark in table.assumed_marks or not all(map(may_be_thousands, group))
        if settled and all(name != whole for name, whole in group.items()):
            wholes |= group
    return wholes


def _warn_of_missing(table: Table, columns: dict[str, Labels], name: str) -> None:
    column = next(column for column in columns if name in columns[column].names)
    row = int(columns[column].positions([name]).argmax())
    warn(
        f"{table.where(row)}: the {column} {name!r} was read as a label, though the others are "
        "numbers: if it marks a missing value, fill it in or drop the row"
    )

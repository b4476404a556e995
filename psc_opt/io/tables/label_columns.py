"""Get states, actions and yes-or-no flags from a table's columns of labels."""

import re
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._util.limits import MAX_STATES, check_size
from psc_opt._util.types import BoolArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.io.tables.labels import Labels, labels_of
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

FLAG_WORDS = {
    **dict.fromkeys(("1", "true", "t", "yes", "y"), True),
    **dict.fromkeys(("0", "false", "f", "no", "n"), False),
}
"""The meaning of each text, in lower case, that a column of flags may hold."""

_DECIMAL = re.compile(r"-?[0-9]+([.,])[0-9]+([eE][+-]?[0-9]+)?")


@dataclass(frozen=True, eq=False)
class StateColumns:
    """A table's states. Each row's state and next state is an index into `names`, or UNKNOWN."""

    names: tuple[str, ...]
    values: dict[str, Hashable]
    """The Python value that each name stands for: a number, a string or a tuple."""
    state: IntArray
    next_state: IntArray


def read_labels(table: Table, roles: Sequence[str], known: Collection[str] = ()) -> list[Labels]:
    """One column for each of some roles that share their labels, as state and next state do.

    1.000 and 1,0 become 1, unless they are among the `known` labels. If each role takes several of
    the table's columns, its labels are those of tuples.
    """
    if len({len(table.labels[role]) for role in roles}) > 1:
        raise InputError(f"{table.name}: {' and '.join(roles)} need equally many columns")
    # by_component[i][j] is the ith column of the jth role.
    by_component = [
        _with_whole_numbers(table, dict(zip(roles, columns, strict=True)), known)
        for columns in zip(*(table.labels[role] for role in roles), strict=True)
    ]
    if len(by_component) == 1:
        return by_component[0]
    values = []
    for columns in by_component:
        names = _all_names(columns)
        warn_of_lookalikes(sorted(names), "values")
        values.append(values_of(names - {""}))
    return [_as_tuples(components, values) for components in zip(*by_component, strict=True)]


def read_states(table: Table, known: Collection[str] = ()) -> StateColumns:
    """The columns state and next_state, over one list of states. `known` labels stay as written.

    An empty cell is UNKNOWN, and so is every next state of a table without that column.
    """
    roles = [role for role in ("state", "next_state") if table.has(role)]
    columns = read_labels(table, roles, known)
    names = in_natural_order(_all_names(columns) - {""})
    check_size(len(names), MAX_STATES, "states", "aggregate states or use a smaller MDP")

    values: dict[str, Hashable] = {}
    for column in reversed(columns):  # The column of states has the last word.
        values.update(column.values)
    if not values:  # A text table has no types, so the labels are parsed.
        values = {name: value_of(name) for name in names}
        values |= values_of(set(columns[0].names) - {""})

    def indices(column: Labels) -> IntArray:
        found = places(column.names, names)
        return np.where(found < 0, UNKNOWN, found).astype(np.int32)[column.codes]

    if table.has("next_state"):
        next_state = indices(columns[1])
    else:
        next_state = np.full(len(table), UNKNOWN, dtype=np.int32)
    return StateColumns(
        names=names,
        values={name: values[name] for name in names},
        state=indices(columns[0]),
        next_state=next_state,
    )


def read_flags(table: Table, role: str) -> BoolArray:
    """A column of yes and no, with one entry a row. An empty cell or a missing column is no."""
    if role not in table.labels:
        return np.zeros(len(table), dtype=bool)
    (flags,) = read_labels(table, [role])
    # A cell that holds a list of one flag has a label such as "(1,)".
    flags = flags.renamed({name: name[1:-2] for name in flags.names if name.endswith(",)")})
    is_invalid = flags.matching(lambda name: bool(name) and name.casefold() not in FLAG_WORDS)
    table.refuse(is_invalid, f"{role} must be one of 1, true, yes, 0, false, no")
    return flags.matching(lambda name: FLAG_WORDS.get(name.casefold(), False))


def _all_names(columns: Iterable[Labels]) -> set[str]:
    return {name for column in columns for name in column.names}


def _with_whole_numbers(
    table: Table, columns: dict[str, Labels], known: Collection[str]
) -> list[Labels]:
    """The columns, given by role, with 1 for 1.000 or 1,0. NA among numbers gets a warning."""
    names = _all_names(columns.values()).difference(known, [""])
    new_names = _whole_number_names(table, names)
    like_missing = {name for name in names if means_missing(name)}
    if like_missing and not known:
        others = [new_names.get(name, name) for name in names - like_missing]
        if others and all(map(is_numeral, others)):
            _warn_of_missing_value(table, columns, min(like_missing))
    return [column.renamed(new_names) for column in columns.values()]


def _whole_number_names(table: Table, names: Collection[str]) -> dict[str, str]:
    """A map from labels such as 1.000 or 1,0 to the whole numbers that they stand for.

    The labels with one decimal mark change together or not at all: beside 1,2 the label 1,0 may be
    a position on a grid. They also stay if all may be thousands, and the table leaves that open.
    """
    new_names: dict[str, str] = {}
    decimals = [match for match in map(_DECIMAL.fullmatch, names) if match]
    for mark in table.possible_marks:
        group = {match[0]: whole_number(match[0]) for match in decimals if match[1] == mark}
        is_decimal_mark = mark in table.assumed_marks or not all(map(may_be_thousands, group))
        all_are_whole = all(name != new_name for name, new_name in group.items())
        if is_decimal_mark and all_are_whole:
            new_names |= group
    return new_names


def _warn_of_missing_value(table: Table, columns: dict[str, Labels], name: str) -> None:
    role = next(role for role, column in columns.items() if name in column.names)
    row = int(columns[role].indices_in([name]).argmax())
    warn(
        f"{table.where(row)}: the {role} {name!r} was read as a label, though the others are "
        "numbers: if it marks a missing value, fill it in or drop the row"
    )


def _as_tuples(components: Sequence[Labels], parsed: Sequence[dict[str, Hashable]]) -> Labels:
    """Several columns as one column of tuples. A row with any empty cell gets the empty label.

    `parsed[i]` has the values of the labels of component i, for a table without types.
    """
    codes = np.zeros(len(components[0].codes), dtype=np.int64)
    for component in components:
        combined = codes * len(component.names) + component.codes
        _, first_rows, codes = np.unique(combined, return_index=True, return_inverse=True)
        check_size(len(first_rows), MAX_STATES, "states", "use fewer columns for the state")
    names = []
    values: dict[str, Hashable] = {}
    for row in first_rows.tolist():
        texts = [component.names[component.codes[row]] for component in components]
        value = tuple(
            component.values.get(text, parsed_values.get(text))
            for text, component, parsed_values in zip(texts, components, parsed, strict=True)
        )
        name = label(value) if all(texts) else ""
        names.append(name)
        values[name] = value
    return labels_of(names, codes, values)

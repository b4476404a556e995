"""Labels that are numbers, as a program that took them for floats wrote them, and flags."""

import re
import warnings
from collections.abc import Collection, Sequence

import numpy as np

from psc_opt._types import BoolArray
from psc_opt.errors import InputWarning
from psc_opt.io.tables.cells import Labels, means_missing
from psc_opt.io.tables.sheet import Table
from psc_opt.mdp.labels import is_numeral, may_be_thousands, whole_number

_DECIMAL = re.compile(r"-?[0-9]+([.,])[0-9]+([eE][+-]?[0-9]+)?")
_FLAGS = dict.fromkeys(("1", "true", "t", "yes", "y"), True) | dict.fromkeys(
    ("0", "false", "f", "no", "n"), False
)


def read_ids(table: Table, columns: Sequence[str], known: Collection[str] = ()) -> list[Labels]:
    """Columns that name things of one kind, with 1.000 or 1,0 as 1. `known` labels stay."""
    names = {name for column in columns for name in table.labels[column].names}.difference(
        known, [""]
    )
    wholes = _wholes(names, table)
    missing = {name for name in names if means_missing(name)}
    numerals = (is_numeral(wholes.get(name, name)) for name in names - missing)
    if missing and missing != names and not known and all(numerals):
        _warn_of_missing(table, columns, min(missing))
    return [table.labels[column].renamed(wholes) for column in columns]


def read_flags(table: Table, column: str) -> BoolArray:
    """A column of yes and no. An empty cell is no, and so is a missing column."""
    if column not in table.labels:
        return np.zeros(len(table.lines), dtype=bool)
    (cells,) = read_ids(table, [column])
    flags = [_FLAGS.get(name.casefold()) if name else False for name in cells.names]
    unknown = np.array([flag is None for flag in flags])[cells.codes]
    table.refuse(unknown, f"{column} must be one of 1, true, yes, 0, false, no")
    return np.array(flags, dtype=bool)[cells.codes]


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


def _warn_of_missing(table: Table, columns: Sequence[str], name: str) -> None:
    column = next(column for column in columns if name in table.labels[column].names)
    row = int(table.labels[column].positions([name]).argmax())
    warnings.warn(
        f"{table.where(row)}: the {column} {name!r} was read as a label, though the others are "
        "numbers: if it marks a missing value, fill it in or drop the row",
        InputWarning,
        2,
    )

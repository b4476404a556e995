"""Refuse a column of flags that has no role, but whose heading says that it marks episode ends.

To ignore such a column would silently join episodes. The error suggests a role for the column, and
`columns={role: None}` says that no column has that role.
"""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from psc_opt._util.types import BoolArray
from psc_opt.errors import InputError
from psc_opt.io.tables.columns import Column
from psc_opt.io.tables.label_columns import FLAG_WORDS
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.labels import label

MASK_WORDS = {"mask", "masks", "valid", "pad", "padded", "padding"}

_STOP_WORDS = {"is", "has", "of", "episode", "ep", "game", "step", "state", "flag", "time", "not"}
_SYNONYMS = {
    "terminated": "done terminal terminated term end ended last final finished over dead died "
    "absorbing alive continue continues mask valid pad padded padding",
    "truncated": "trunc truncated timeout limit cut cutoff censored",
}


def check_ignored_flags(sheet: Sheet, columns: Sequence[Column]) -> None:
    """Refuse flags under a heading such as `game_over` that none of the `columns` takes.

    They are let pass if the table has another flag for ends, or the user says that it has none.
    """
    by_role = {column.name: column for column in columns}
    for role, synonyms in _SYNONYMS.items():
        if role not in by_role:
            continue
        flags = [
            by_role[name] for name in {role, "terminated", "done", "is_last"} if name in by_role
        ]
        if any(flag.is_declared_absent or sheet.has(flag) for flag in flags):
            continue
        for heading, cells in sheet.ignored_columns(columns):
            values = as_flags(cells)
            words = keywords(heading)
            if values is None or (words <= MASK_WORDS and values.all()):
                continue
            if words and words <= set(synonyms.split()):
                raise ignored_column_error(sheet, heading, role, "may mark where episodes stop")


def heading_words(heading: str) -> list[str]:
    """A heading's words, in lower case. Both gameOver and game_over give game, over."""
    return [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+", heading)]


def keywords(heading: str) -> set[str]:
    """A heading's words, without those that say nothing of its meaning, such as "is"."""
    return set(heading_words(heading)) - _STOP_WORDS


def as_flags(cells: pd.Series) -> BoolArray | None:
    """Cells of text as booleans, or None unless they are flags. An empty cell is False."""
    codes, distinct = pd.factorize(cells)
    texts = [label(cell).casefold() for cell in distinct]
    if not any(texts) or not all(text in FLAG_WORDS for text in texts if text):
        return None
    return np.array([FLAG_WORDS.get(text, False) for text in texts])[codes]


def ignored_column_error(sheet: Sheet, heading: str, role: str, evidence: str) -> InputError:
    """The error that asks whether the column `heading` has this role. `evidence` is a predicate."""
    return InputError(
        f"{sheet.name} has no column {role}, but the column {heading!r} {evidence}: say so with "
        f"columns={{{role!r}: {heading!r}}} (--column {role}=HEADING), or that it does not with "
        f"columns={{{role!r}: None}} (--column {role}=)"
    )

"""`Table`: a table's columns by role, after they have been converted and checked."""

from dataclasses import dataclass, field

import pandas as pd

from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.errors import InputError
from psc_opt.io.tables.labels import Labels


@dataclass(kw_only=True)
class Table:
    """Columns of labels and of numbers, by role. Each has one entry a row.

    No number is infinite. A cell is empty, which is NaN or the label "", only if its column allows
    that. An optional column that the source lacks, or leaves wholly empty, is absent.
    """

    name: str
    row_word: str
    """What a message calls a row: "line" in a text file, and otherwise "row"."""
    headings: dict[str, str]
    """The heading of each role in the source, even if the column is wholly empty."""
    user_named: set[str]
    """The roles whose headings the user named."""
    lines: pd.Index = field(default_factory=lambda: pd.RangeIndex(0))
    """Each row's number in the source."""
    labels: dict[str, list[Labels]] = field(default_factory=dict)
    """For each role its one column, or the several that make a state."""
    numbers: dict[str, FloatArray] = field(default_factory=dict)
    """Whole numbers may have an integer type."""
    has_dates: bool = False
    """Whether the column of times held dates or times of day. Its numbers are then their ranks."""
    in_percent: set[str] = field(default_factory=set)
    """The columns that were divided by 100, because their headings say percent."""
    possible_marks: str = ".,"
    """The decimal marks that the table's numbers do not rule out."""
    assumed_marks: str = "."
    """The marks that are taken for decimal marks even before three digits, as in 1.000."""

    def __len__(self) -> int:
        return len(self.lines)

    def has(self, role: str) -> bool:
        """Whether the table has a column for this role."""
        return role in self.labels or role in self.numbers

    def drop(self, role: str) -> None:
        """Remove a role's column, in place."""
        self.labels.pop(role, None)
        self.numbers.pop(role, None)

    def text(self, role: str, row: int) -> str:
        """One cell, as a message shows it."""
        if role in self.numbers:
            return f"{self.numbers[role][row]:.15g}"
        return ", ".join(part.names[part.codes[row]] for part in self.labels[role])

    def where(self, row: int) -> str:
        """A row's place in the source, for a message: "log.csv, line 7"."""
        return f"{self.name}, {self.row_word} {self.lines[row]}"

    def refuse(self, faulty: BoolArray, cause: str) -> None:
        """Raise an InputError that names the first faulty row, if there is one."""
        if faulty.any():
            raise InputError(f"{self.where(int(faulty.argmax()))}: {cause}")

"""A table's columns by role, converted and checked."""

from dataclasses import dataclass, field

import pandas as pd

from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.errors import InputError
from psc_opt.io.tables.cells import Labels


@dataclass
class Table:
    """Every number is finite, and no cell is empty unless its column takes blanks.

    An optional column that the source lacks, or leaves wholly empty, is absent.
    """

    name: str
    unit: str
    """What a message calls a row."""
    headings: dict[str, str]
    named: set[str]
    """The roles whose headings the user named."""
    lines: pd.Index = field(default_factory=lambda: pd.RangeIndex(0))
    labels: dict[str, list[Labels]] = field(default_factory=dict)
    """For each role its one column, or the several that make a state."""
    numbers: dict[str, FloatArray] = field(default_factory=dict)
    """Whole numbers may have an integer type."""
    dated: bool = False
    """Whether the column of times held dates. Its numbers are then their ranks."""
    in_percent: set[str] = field(default_factory=set)
    """The columns that were divided by 100, because their headings say percent."""
    possible_marks: str = ".,"
    """The decimal marks that the numbers do not rule out."""
    assumed_marks: str = "."
    """Those that are taken for decimal marks even before three digits, as in 1.000."""

    def __len__(self) -> int:
        return len(self.lines)

    def has(self, column: str) -> bool:
        return column in self.labels or column in self.numbers

    def text(self, column: str, row: int) -> str:
        if column in self.numbers:
            return f"{self.numbers[column][row]:.15g}"
        return ", ".join(part.names[part.codes[row]] for part in self.labels[column])

    def where(self, row: int) -> str:
        return f"{self.name}, {self.unit} {self.lines[row]}"

    def refuse(self, rows: BoolArray, cause: str) -> None:
        """Raise an InputError that names the first of the marked rows, if there is one."""
        if rows.any():
            raise InputError(f"{self.where(int(rows.argmax()))}: {cause}")

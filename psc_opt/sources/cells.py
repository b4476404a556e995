"""From the text in a table's cells to labels and numbers, a block of rows at a time."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.labels import in_natural_order, label

_MAYBE_THOUSANDS = re.compile(r"[^0-9.,]*[1-9][0-9]{0,2}[.,][0-9]{3}[^0-9eE]*")
_NUMBER_SIGNS = str.maketrans({",": ".", "\N{MINUS SIGN}": "-"})


@dataclass(frozen=True)
class Labels:
    """A column of text. Row i holds `names[codes[i]]`; the names are in natural order."""

    names: tuple[str, ...]
    codes: IntArray

    def positions(self, known: Sequence[str]) -> IntArray:
        """For each row, the index of its label in `known`, or -1."""
        index = {name: position for position, name in enumerate(known)}
        return np.array([index.get(name, -1) for name in self.names])[self.codes]


class LabelReader:
    """Reads one column, keeping each distinct text once."""

    def __init__(self) -> None:
        self.seen: dict[str, int] = defaultdict(itertools.count().__next__)

    def read(self, cells: Sequence[str]) -> IntArray:
        return np.fromiter(map(self.seen.__getitem__, cells), np.int32, len(cells))

    def finish(self, codes: IntArray) -> Labels:
        spelt = Labels(tuple(map(label, self.seen)), codes)
        names = in_natural_order(set(spelt.names))
        return Labels(names, spelt.positions(names))


class NumberReader:
    """Reads all of a table's numbers, which must agree on the decimal mark.

    1,234 is read as a decimal only if another number, such as 0,5, shows that the comma is the
    decimal mark. The same goes for 1.234 if the table gives a reason to doubt the point.
    """

    def __init__(self, doubt_points: bool) -> None:
        self._doubted = ",." if doubt_points else ","
        self._first: dict[str, str] = {}
        self._settled = False

    def read(self, cells: Sequence[str], describe: Callable[[int], str]) -> FloatArray:
        """The cells' values, with NaN for an empty cell."""
        text = "".join(cells)
        for mark in ".,":
            if mark in text and not (self._settled and mark in self._first):
                marked = [row for row, cell in enumerate(cells) if mark in cell]
                self._first.setdefault(mark, f"{describe(marked[0])} {cells[marked[0]]!r}")
                self._settled |= not all(_MAYBE_THOUSANDS.fullmatch(cells[row]) for row in marked)
        try:
            values = np.fromiter(map(float, cells), float, len(cells))
        except ValueError:
            values = np.fromiter(map(_number, cells), float, len(cells))
        for row in np.flatnonzero(~np.isfinite(values)).tolist():
            if cells[row].strip():
                raise InputError(f"{describe(row)} {cells[row][:40]!r} is not a plain number")
        return values

    def finish(self) -> None:
        advice = "write numbers with one decimal mark and no thousands separator"
        if len(self._first) > 1:
            point, comma = self._first["."], self._first[","]
            raise InputError(f"{point} has a point, and {comma} has a comma: {advice}")
        for mark, cell in self._first.items():
            if mark in self._doubted and not self._settled:
                raise InputError(
                    f"{cell} may be a decimal or thousands: add a trailing 0, or drop the {mark!r}"
                )


def _number(cell: str) -> float:
    """Read 0,5, 50% or 1/2. Anything else that `float` does not know is NaN."""
    text = cell.strip().translate(_NUMBER_SIGNS)
    top, slash, bottom = (text[:-1] + "/100" if text.endswith("%") else text).partition("/")
    try:
        return float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        return math.nan

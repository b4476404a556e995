"""Numbers as people write them: 0,5 and 50%, 1/2, 1 250,5, and (3) for -3."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labelled.spelling import means_missing

_MAYBE_THOUSANDS = re.compile(r"[^0-9.,]*[1-9][0-9]{0,2}[.,][0-9]{3}[^0-9eE]*")
_GROUPED = re.compile(
    r"[+-]?[1-9][0-9]{0,2}(?P<separator>[., '\u2019])[0-9]{3}"
    r"(?P<more>((?P=separator)[0-9]{3})*((?!(?P=separator))[.,][0-9]+)?)"
)


class NumberReader:
    """Reads all of a table's numbers, which must agree on the decimal mark.

    Whether 1,234 is a decimal or thousands is settled by another number, such as 0,5 or 0.5, and
    refused if there is none. The same goes for 1.234 where points are in doubt.
    """

    def __init__(self, doubt_points: bool) -> None:
        self._doubted = ",." if doubt_points else ","
        self._decimal: dict[str, str] = {}
        """For each mark, a cell in which it can only be the decimal mark."""
        self._unsettled: dict[str, list[tuple[str, FloatArray, IntArray]]] = defaultdict(list)
        """For each mark and column that has cells such as 1,234: the first, the values, the
        rows."""

    def read(
        self, cells: Sequence[str], describe: Callable[[int], str], blanks: bool = False
    ) -> FloatArray:
        """The cells' values, which `finish` may yet correct in place.

        An empty cell is NaN and, with `blanks`, so is NA or the like.
        """
        plain = cells
        try:
            values = np.fromiter(map(float, cells), float, len(cells))
        except ValueError:
            plain = list(map(_plain, cells))
            values = np.fromiter(map(_number, plain), float, len(cells))
        for row in np.flatnonzero(~np.isfinite(values)).tolist():
            if plain[row] and not (blanks and means_missing(plain[row])):
                raise InputError(f"{describe(row)} {cells[row][:40]!r} is not a plain number")
        text = "".join(plain)
        for mark in ".,":
            if mark in text and mark not in self._decimal:
                rows = [row for row, cell in enumerate(plain) if mark in cell]
                sure = next((r for r in rows if not _MAYBE_THOUSANDS.fullmatch(plain[r])), None)
                if sure is None:
                    first = f"{describe(rows[0])} {cells[rows[0]]!r}"
                    self._unsettled[mark].append((first, values, np.array(rows)))
                else:
                    self._decimal[mark] = f"{describe(sure)} {cells[sure]!r}"
        return values

    def finish(self) -> None:
        if len(self._decimal) > 1:
            point, comma = self._decimal["."], self._decimal[","]
            raise InputError(f"{point} has a decimal point, and {comma} a decimal comma: use one")
        for mark, blocks in self._unsettled.items():
            first = blocks[0][0]
            if self._decimal and mark not in self._decimal:
                message = f"{first} was read as thousands, since {mark!r} is not the decimal mark"
                warn(message)
                for _, values, rows in blocks:
                    values[rows] = np.round(1000 * values[rows], 9)
            elif not self._decimal and mark in self._doubted:
                raise InputError(
                    f"{first} may be a decimal or thousands: add a last 0, or drop the {mark!r}"
                )
        self._unsettled.clear()

    def marks(self) -> tuple[str, str]:
        """The marks that may be the decimal mark, and those that are assumed to be."""
        shown = "".join(self._decimal)
        return shown or ".,", shown or ("" if "." in self._doubted else ".")


def is_number(cell: str) -> bool:
    return math.isfinite(number_in(cell))


def number_in(cell: str) -> float:
    return _number(_plain(cell))


def _plain(cell: str) -> str:
    """A number's text with an ordinary minus sign, and no separators that are surely thousands."""
    text = (cell if cell.isascii() else "".join(map(_ordinary, cell))).strip()
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    grouped = _GROUPED.fullmatch(text)
    if grouped and (grouped["more"] or grouped["separator"] not in ".,"):
        return text.replace(grouped["separator"], "")
    return text


def _ordinary(character: str) -> str:
    """Only a character's width is dropped: NFKC as a whole would turn 10 squared into 102."""
    if character.isspace() or unicodedata.decomposition(character).startswith(("<wide", "<small")):
        return unicodedata.normalize("NFKC", character)
    return character.replace("\N{MINUS SIGN}", "-")


def _number(text: str) -> float:
    """Read 0,5, 50% or 1/2. Anything else that `float` does not know is NaN."""
    text = text.replace(",", ".")
    top, slash, bottom = (text[:-1] + "/100" if text.endswith("%") else text).partition("/")
    try:
        return float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        return math.nan

"""Parse numbers as people write them: 0,5 and 50%, 1/2, 1 250,5, and (3) for -3."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labelled.spelling import means_missing

Describe = Callable[[int], str]
"""Names a cell in a message, given its index: "log.csv, line 7: the reward"."""

_MAYBE_THOUSANDS = re.compile(r"[^0-9.,]*[1-9][0-9]{0,2}[.,][0-9]{3}[^0-9eE]*")
_GROUPED = re.compile(
    r"[+-]?[1-9][0-9]{0,2}(?P<separator>[., '\u2019])[0-9]{3}"
    r"(?P<more>((?P=separator)[0-9]{3})*((?!(?P=separator))[.,][0-9]+)?)"
)


@dataclass(frozen=True)
class _AmbiguousCells:
    """Cells such as 1,234, which stand in `values[indices]` as decimals for the time being."""

    values: FloatArray
    indices: IntArray
    example: str
    """The first such cell, as a message names it."""


class NumberReader:
    """Reads all of a table's numbers, which must agree on the decimal mark: a point or a comma.

    Whether 1,234 is a decimal or thousands is settled by another number, such as 0,5 or 0.5, and
    refused if there is none. The same goes for 1.234 if `point_is_ambiguous`.
    """

    def __init__(self, point_is_ambiguous: bool) -> None:
        self._ambiguous_marks = ",." if point_is_ambiguous else ","
        self._decimal_examples: dict[str, str] = {}
        """For each mark, a cell in which it can only be the decimal mark."""
        self._ambiguous_cells: dict[str, list[_AmbiguousCells]] = defaultdict(list)

    def read(self, cells: Sequence[str], describe: Describe, allow_empty: bool) -> FloatArray:
        """The cells' values, which `finish` may yet correct in place.

        An empty cell is NaN and, with `allow_empty`, so is NA or the like. Any other cell that is
        not a finite number is refused.
        """
        texts = cells
        try:
            values = np.fromiter(map(float, cells), float, len(cells))
        except ValueError:
            texts = [_standardised(cell) for cell in cells]
            values = np.fromiter(map(_to_float, texts), float, len(cells))

        def shown(index: int) -> str:
            return f"{describe(index)} {cells[index]!r}"

        for index in np.flatnonzero(~np.isfinite(values)).tolist():
            if texts[index] and not (allow_empty and means_missing(texts[index])):
                raise InputError(f"{describe(index)} {cells[index][:40]!r} is not a plain number")
        all_text = "".join(texts)
        for mark in ".,":
            if mark not in all_text or mark in self._decimal_examples:
                continue
            with_mark = [index for index, text in enumerate(texts) if mark in text]
            decimals = (i for i in with_mark if not _MAYBE_THOUSANDS.fullmatch(texts[i]))
            first_decimal = next(decimals, None)
            if first_decimal is None:
                ambiguous = _AmbiguousCells(values, np.array(with_mark), shown(with_mark[0]))
                self._ambiguous_cells[mark].append(ambiguous)
            else:
                self._decimal_examples[mark] = shown(first_decimal)
        return values

    def finish(self) -> None:
        """Settle the cells such as 1,234, now that all numbers are read, or refuse the table."""
        examples = self._decimal_examples
        if len(examples) > 1:
            raise InputError(
                f"{examples['.']} has a decimal point, and {examples[',']} a decimal comma: use one"
            )
        for mark, blocks in self._ambiguous_cells.items():
            first = blocks[0].example
            if examples and mark not in examples:
                warn(f"{first} was read as thousands, since {mark!r} is not the decimal mark")
                for block in blocks:
                    block.values[block.indices] = np.round(1000 * block.values[block.indices], 9)
            elif not examples and mark in self._ambiguous_marks:
                raise InputError(
                    f"{first} may be a decimal or thousands: add a last 0, or drop the {mark!r}"
                )
        self._ambiguous_cells.clear()

    def decimal_marks(self) -> tuple[str, str]:
        """The marks that may be the decimal mark, and those that are assumed to be."""
        if self._decimal_examples:
            shown = "".join(self._decimal_examples)
            return shown, shown
        assumed = "" if "." in self._ambiguous_marks else "."
        return ".,", assumed


def is_number(cell: str) -> bool:
    """Whether the cell holds a finite number."""
    return math.isfinite(parse_number(cell))


def parse_number(cell: str) -> float:
    """One cell's value, or NaN if the cell is no number. Here 1,234 and 1.234 are decimals."""
    return _to_float(_standardised(cell))


def _standardised(cell: str) -> str:
    """A number's text with an ordinary minus sign, and no separators that are surely thousands."""
    if not cell.isascii():
        cell = "".join(map(_ordinary_character, cell))
    text = cell.strip()
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    grouped = _GROUPED.fullmatch(text)
    if grouped and (grouped["more"] or grouped["separator"] not in ".,"):
        return text.replace(grouped["separator"], "")
    return text


def _ordinary_character(character: str) -> str:
    """The ASCII form of a space, a minus sign, or a wide or small character.

    NFKC normalisation of every character would turn 10 squared into 102.
    """
    if character.isspace() or unicodedata.decomposition(character).startswith(("<wide", "<small")):
        return unicodedata.normalize("NFKC", character)
    return character.replace("\N{MINUS SIGN}", "-")


def _to_float(text: str) -> float:
    """Like `float`, but also reads 0,5, 50% and 1/2, and returns NaN for anything else."""
    text = text.replace(",", ".")
    if text.endswith("%"):
        text = text[:-1] + "/100"
    numerator, slash, denominator = text.partition("/")
    try:
        return float(numerator) / float(denominator) if slash else float(numerator)
    except (ValueError, ZeroDivisionError):
        return math.nan

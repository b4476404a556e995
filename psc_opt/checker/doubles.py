"""Bounds in double precision that allow for every rounding, for the bulk of a large proof.

A sum of products in which no term is rounded more than k times, in any order, is within
k u / (1 - k u) of the sum of the terms' sizes, for u = 2^-53. Each `Ball` carries such a radius.
Overflow gives infinities or NaN, and every comparison that accepts a claim is false for NaN.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from psc_opt.checker.exact import Exact

_UNIT = 1.001 * 2.0**-53
"""u, with room for the factor 1 / (1 - k u) and for the rounding of a radius itself."""
_UNDERFLOW = 2.0**-1020
"""More than one operation can lose to underflow, even if subnormal numbers are flushed to zero."""


@dataclass(frozen=True)
class Ball:
    """An array of numbers, each within `radius` of `centre`.

    The radius has room to spare for the rounding of `least` and `most`.
    """

    centre: Any
    radius: Any

    @property
    def least(self) -> Any:
        """Doubles that are at most the numbers."""
        return self.centre - self.radius

    @property
    def most(self) -> Any:
        """Doubles that are at least the numbers."""
        return self.centre + self.radius

    def __sub__(self, other: "Ball") -> "Ball":
        centre = self.centre - other.centre
        radius = self.radius + other.radius + 2 * _UNIT * np.abs(centre)
        return Ball(centre, (1 + 8 * _UNIT) * radius + _UNDERFLOW)


class Matrix:
    """A sparse matrix of exact entries, which multiplies in doubles. Repeated entries add up.

    Its first `known` columns multiply doubles, by default all, and the others multiply a `Ball`.
    """

    def __init__(
        self,
        entries: Exact,
        rows: Any,
        columns: Any,
        shape: tuple[int, int],
        known: int | None = None,
    ) -> None:
        near = doubles(entries)
        self._matrix = sparse.csr_array((near, (rows, columns)), shape)
        sizes = sparse.csr_array((np.abs(near), (rows, columns)), shape)
        # A term is rounded as an entry, which may cost 2 u, as a product, in each addition, and
        # once more in `least` or `most`.
        roundings = np.bincount(rows, minlength=shape[0])[:, None] + 4
        inherited = sizes[:, shape[1] if known is None else known :] * (1 + 4 * _UNIT * roundings)
        errors = sizes * (_UNIT * roundings), inherited, 4 * _UNDERFLOW * roundings
        self._errors = sparse.hstack([sparse.csr_array(part) for part in errors], format="csr")

    def times(self, known: Any, rest: Ball | None = None) -> Ball:
        """The product with some columns, whose first rows are `known` and the others `rest`."""
        x = np.vstack([known, rest.centre]) if rest else np.ascontiguousarray(known)
        sizes = np.vstack([np.abs(x), rest.radius]) if rest else np.abs(x)
        # An entry that underflowed is wrong by a share of the largest number that it may multiply.
        return Ball(self._matrix @ x, self._errors @ np.vstack([sizes, 1 + sizes.max(axis=0)]))


def doubles(numbers: Exact) -> Any:
    """Each exact number as a neighbouring double. One past the largest double becomes infinite."""
    return np.asarray(_nearest(numbers), dtype=float)


def doubles_above(numbers: Exact) -> Any:
    """Doubles that are at least these exact numbers."""
    return np.nextafter(doubles(numbers), np.inf)


def sum_above(terms: Any) -> Any:
    """At least each column's sum of non-negative terms, each of which was rounded once."""
    return terms.sum(axis=0) * (1 + (len(terms) + 4) * _UNIT) + len(terms) * _UNDERFLOW


def _as_double(number: Exact) -> float:
    try:
        return float(number)
    except OverflowError:
        return np.inf if number > 0 else -np.inf


_nearest = np.frompyfunc(_as_double, 1, 1)

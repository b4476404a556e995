"""Arrays of rational numbers. NumPy only loops over them: GMP does each operation, exactly."""

from typing import Any

import numpy as np
from gmpy2 import RoundDown, RoundUp, context, isqrt, mpfr, mpq

Exact = Any
"""A rational number, or an array of them."""

_DIGITS = 128
"""Binary digits kept by rounding, without which a long sum's denominator would grow with it.
Every rounding is against the claim, so this can never decide for a false one."""


class Refused(Exception):
    """The file has the form of a proof, but a certificate fails. The message is one line."""


def require(condition: Any, fault: str) -> None:
    """Refuse the proof for this fault, unless the condition holds in every entry."""
    if not np.all(condition):
        raise Refused(fault)


def _magnitude(x: Exact) -> int:
    """About log2 |x|."""
    return x.numerator.bit_length() - x.denominator.bit_length()


def _root_down(x: Exact) -> Exact:
    """sqrt(x), rounded down to about `_DIGITS` significant binary digits."""
    unit = mpq(2) ** (_magnitude(x) // 2 - _DIGITS)
    return isqrt(x // unit**2) * unit


exact = np.frompyfunc(mpq, 1, 1)
_binary = np.frompyfunc(mpfr, 3, 1)
_DOWN, _UP = context(round=RoundDown), context(round=RoundUp)
root_rounded_down = np.frompyfunc(_root_down, 1, 1)


def rounded_down(x: Exact) -> Exact:
    """Each entry, rounded down to `_DIGITS` significant binary digits."""
    return exact(_binary(x, _DIGITS, _DOWN))


def rounded_up(x: Exact) -> Exact:
    """Each entry, rounded up to `_DIGITS` significant binary digits."""
    return exact(_binary(x, _DIGITS, _UP))


def sums(terms: Exact, group: Any, count: int) -> Exact:
    """The sum of each of `count` groups, where term i belongs to `group[i]`."""
    totals = np.full(count, mpq(0), dtype=object)
    np.add.at(totals, group, terms)
    return totals


def normalised(weights: Any, what: str, group: Any = None, count: int = 1) -> Exact:
    """Stored weights, each divided by its group's sum. By default there is one group."""
    group = np.zeros(len(weights), dtype=int) if group is None else group
    weights = exact(weights)
    totals = sums(weights, group, count)
    require(totals > 0, f"{what} sum to 0")
    return weights / totals[group]

"""Start distributions, and the one rule for probabilities that do not quite sum to 1."""

from collections.abc import Callable, Mapping, Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._util.tolerances import SUM_EXACT, SUM_ROUNDED
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labels import label, label_among, some_of

StartLike = Mapping[Any, float] | ArrayLike
"""A state's label, "uniform", `{state: probability}`, or a vector over the states."""

_MOST_DECIMALS = 12
_SINGLE = 1e-7
"""A number this close to a short decimal is that decimal, stored in single precision."""
_SLACK = 1e-7


def start_vector(start: Any, states: tuple[str, ...]) -> FloatArray:
    """A `StartLike` as a vector over `states`, not yet checked to be a distribution."""
    if isinstance(start, str) and start == "uniform":
        if start in states:
            raise InputError("the start 'uniform' is also a state: list the start's probabilities")
        return np.full(len(states), 1 / len(states))
    if hasattr(start, "items"):
        return _start_by_label(start, states)
    if isinstance(start, tuple) and label(start) in states:
        return _start_by_label({start: 1}, states)
    if isinstance(start, str | bytes) or not (np.iterable(start) and isinstance(start, Sized)):
        return _start_by_label({label(start): 1}, states)
    if len(start) != len(states):
        raise InputError(f"the start has {len(start)} probabilities, for {len(states)} states")
    return np.array([_probability(value) for value in start])


def _start_by_label(start: Mapping[Any, Any], states: tuple[str, ...]) -> FloatArray:
    index = {state: position for position, state in enumerate(states)}
    vector = np.zeros(len(states))
    for state, probability in start.items():
        name = label_among(state, index)
        if name not in index:
            raise InputError(f"the start {name!r} is not a state ({some_of(states)})")
        vector[index[name]] += _probability(probability)
    return vector


def _probability(value: Any) -> float:
    try:
        return float(np.asarray(value).item())
    except (TypeError, ValueError, OverflowError):
        raise InputError("the start must give one number for each state") from None


def normalisers(
    probabilities: FloatArray, group: IntArray, groups: int, describe: Callable[[int], str]
) -> FloatArray:
    """The sum of each group's probabilities, to divide by, if rounding explains why it is not 1.

    Three times 0.33 is rescaled. A lone 0.99 is refused, since a row must have been lost.
    """
    sums = np.bincount(group, probabilities, groups).astype(float)
    errors = np.abs(sums - 1)
    rounded = np.flatnonzero(~(errors <= SUM_EXACT))
    if not rounded.size:
        return sums
    entries = np.isin(group, rounded) & (probabilities > 0) & np.isfinite(probabilities)
    explained = _rounding(probabilities[entries], group[entries], groups)
    wrong = rounded[
        ~(errors < np.minimum(explained, SUM_ROUNDED + 2 * SUM_EXACT) - _SLACK)[rounded]
    ]
    if wrong.size:
        raise InputError(
            f"{describe(wrong[0])} sums to {sums[wrong[0]]:.6g}, not 1, which is more than "
            "rounding explains: look for a lost or repeated entry, or divide by the sum"
        )
    first = f"{describe(rounded[0])} sums to {sums[rounded[0]]:.6g}"
    more = f", as were {rounded.size - 1} more" if rounded.size > 1 else ""
    warn(f"{first} and was rescaled{more}")
    return sums


def _rounding(probabilities: FloatArray, group: IntArray, groups: int) -> FloatArray:
    """How far each group's sum can be off, if it was rounded to as many digits as it shows.

    Those may be decimals or significant digits, and the larger error of the two is allowed.
    """
    decimals = np.full(len(probabilities), _MOST_DECIMALS)
    for digits in reversed(range(_MOST_DECIMALS)):
        exact = np.abs(probabilities.round(digits) - probabilities) <= _SINGLE * probabilities
        decimals[exact] = digits
    zeros = -np.floor(np.log10(probabilities * (1 + _SINGLE))).astype(int)
    most_decimals, most_digits = np.full((2, groups), -_MOST_DECIMALS)
    np.maximum.at(most_decimals, group, decimals)
    np.maximum.at(most_digits, group, decimals - zeros)
    last_place = np.minimum(most_decimals[group], most_digits[group] + zeros)
    return np.bincount(group, 0.5 * 0.1 ** np.maximum(last_place, 2), groups).astype(float)

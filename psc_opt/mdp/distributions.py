"""Read start distributions, and decide when probabilities that miss a sum of 1 may be rescaled."""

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
"""A sum's error must be under what rounding explains by this much, so that a tie is refused."""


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


def checked_sums(
    probabilities: FloatArray, group: IntArray, n_groups: int, describe: Callable[[int], str]
) -> FloatArray:
    """The sum of each group's probabilities, shape (n_groups,), if all are near enough to 1.

    Probability i belongs to `group[i]`, and `describe` names a group in a message. A sum further
    than `SUM_EXACT` from 1 gets a warning if rounding explains it, as for three times 0.33. Any
    other is refused, as a lone 0.99 is, since a row must have been lost.
    """
    sums = np.bincount(group, probabilities, n_groups).astype(float)
    errors = np.abs(sums - 1)
    inexact = np.flatnonzero(~(errors <= SUM_EXACT))
    if not inexact.size:
        return sums
    entries = np.isin(group, inexact) & (probabilities > 0) & np.isfinite(probabilities)
    explained = _rounding_error(probabilities[entries], group[entries], n_groups)
    allowed = np.minimum(explained, SUM_ROUNDED + 2 * SUM_EXACT) - _SLACK
    wrong = inexact[~(errors < allowed)[inexact]]
    if wrong.size:
        raise InputError(
            f"{describe(wrong[0])} sums to {sums[wrong[0]]:.6g}, not 1, which is more than "
            "rounding explains: look for a lost or repeated entry, or divide by the sum"
        )
    first = f"{describe(inexact[0])} sums to {sums[inexact[0]]:.6g}"
    more = f", as were {inexact.size - 1} more" if inexact.size > 1 else ""
    warn(f"{first} and was rescaled{more}")
    return sums


def _rounding_error(probabilities: FloatArray, group: IntArray, n_groups: int) -> FloatArray:
    """How far each group's sum can be off, if its terms were rounded to the digits that they show.

    Those may be decimals or significant digits, and the larger error of the two is allowed.
    """
    decimals = np.full(len(probabilities), _MOST_DECIMALS)
    for digits in reversed(range(_MOST_DECIMALS)):
        exact = np.abs(probabilities.round(digits) - probabilities) <= _SINGLE * probabilities
        decimals[exact] = digits
    first_place = -np.floor(np.log10(probabilities * (1 + _SINGLE))).astype(int)
    most_decimals, most_digits = np.full((2, n_groups), -_MOST_DECIMALS)
    np.maximum.at(most_decimals, group, decimals)
    np.maximum.at(most_digits, group, decimals - first_place)
    last_place = np.minimum(most_decimals[group], most_digits[group] + first_place)
    return np.bincount(group, 0.5 * 0.1 ** np.maximum(last_place, 2), n_groups).astype(float)

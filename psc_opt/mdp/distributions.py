"""Start distributions, and the one rule for probabilities that do not quite sum to 1."""

import warnings
from collections.abc import Callable, Mapping, Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.labels import label, label_among, some_of
from psc_opt.tolerances import SUM_EXACT, SUM_ROUNDED

StartLike = Mapping[Any, float] | ArrayLike
"""A state's label, "uniform", `{state: probability}`, or a vector over the states."""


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


def normalisers(sums: FloatArray, describe: Callable[[int], str]) -> FloatArray:
    """Return the sums of some distributions, to divide by, if each is near enough to 1."""
    errors = np.abs(sums - 1)
    wrong = np.flatnonzero(~(errors <= SUM_ROUNDED + SUM_EXACT))
    if wrong.size:
        raise InputError(f"{describe(wrong[0])} sums to {sums[wrong[0]]:.6g}, not 1")
    rounded = np.flatnonzero(errors > SUM_EXACT)
    if rounded.size:
        first = f"{describe(rounded[0])} sums to {sums[rounded[0]]:.6g}"
        more = f", as were {rounded.size - 1} more" if rounded.size > 1 else ""
        warnings.warn(f"{first} and was rescaled{more}", InputWarning, 2)
    return sums

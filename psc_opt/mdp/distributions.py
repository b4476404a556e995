"""The one rule for probabilities that do not quite sum to 1."""

import warnings
from collections.abc import Callable

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.tolerances import SUM_EXACT, SUM_ROUNDED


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

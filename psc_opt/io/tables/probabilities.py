"""Get a table's column of probabilities, and check that each is from 0 to 1."""

import math

import numpy as np

from psc_opt._util.tolerances import SUM_ROUNDED
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import warn
from psc_opt.io.tables.table import Table


def read_probabilities(table: Table, distribution: IntArray) -> FloatArray:
    """Each row's probability. Rows with equal entries in `distribution` should sum to 1.

    If they do so as written, a heading that says percent is overruled, with a warning.
    """
    probabilities = table.numbers["probability"].astype(float)
    in_percent = "probability" in table.in_percent
    if in_percent and probabilities.any():
        n_distributions = np.unique(distribution[probabilities != 0]).size
        mean_sum = probabilities.sum() / n_distributions
        if math.isclose(100 * mean_sum, 1, abs_tol=SUM_ROUNDED):
            warn(
                f"{table.where(0)}: the heading says percent, but the probabilities sum to 1: read "
                "as they are"
            )
            probabilities = 100 * probabilities
    table.refuse(probabilities < 0, "the probability is negative")
    too_large = probabilities > 1 + SUM_ROUNDED
    if too_large.any():
        value = probabilities[too_large.argmax()]
        if in_percent:
            detail = f"it is {100 * value:.12g}%, and none can be over 100%"
        else:
            detail = (
                f"it is {value:.12g}; head a column of percentages 'probability (%)', and divide "
                "counts by their total"
            )
        table.refuse(too_large, f"the probability is above 1: {detail}")
    return probabilities

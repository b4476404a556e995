"""The largest occupancy of each pair, for those who bound a model's variables with it."""

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike, as_set
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.cmp import CMP


@public
def peaks(
    cmp: CMP, *, targets: SetLike = None, time_limit: float = DEFAULT_TIME_LIMIT
) -> FloatArray:
    """For each of `cmp.pairs`, an upper bound on the occupancy that any of the `targets` gives it.

    The bounds are tight, unless the time runs out, or the targets have limits or features.
    """
    covered = as_set(cmp, targets, budget=(budget := Budget(time_limit)))
    # Of a class, only a sample is listed, and its largest occupancies would bound nothing.
    bounded = covered if covered.is_explicit else covered.outer
    with np.errstate(all="ignore"):
        return bound_max_occupancy(bounded, budget).above

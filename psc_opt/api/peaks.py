"""`peaks`: the maximum occupancy of each state-action pair, to bound a model's variables."""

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
    """Bound the maximum occupancy of each state-action pair from above.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    targets : PolicySet, path or list of policies, optional
        The policies to maximise over, by default all.
    time_limit : float, default 60
        Seconds after which looser bounds are returned.

    Returns
    -------
    ndarray of shape (pairs,)
        A proven upper bound for each of `cmp.pairs`, as the model builders take it in `peaks=`. The
        bounds are tight, unless the time runs out, or the targets have return constraints or are a
        softmax class.

    Examples
    --------
    >>> import psc_opt as psc
    >>> bandit = psc.load("random:1:2")  # one state and two actions
    >>> nearly_uniform = psc.PolicySet(near="uniform", epsilon=0.2)
    >>> psc.peaks(bandit, targets=nearly_uniform).round(3).tolist()
    [0.6, 0.6]
    """
    budget = Budget(time_limit)
    target_set = as_set(cmp, targets, budget=budget)
    # A softmax class lists only a sample of its members, whose maxima would bound nothing.
    bounded = target_set if target_set.is_explicit else target_set.outer
    with np.errstate(all="ignore"):
        return bound_max_occupancy(bounded, budget).above

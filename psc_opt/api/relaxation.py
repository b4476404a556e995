"""`relaxation`: the upper bound on Z that one of three explicit linear programs gives."""

import math

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt.errors import InputError
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models import coverability_lp, lifted_lp, lp_surrogate
from psc_opt.solvers import Termination, solve

_BUILDERS = {
    "surrogate": lp_surrogate,
    "coverability": coverability_lp,
    "lifted": lifted_lp,
}


@public
def relaxation(
    cmp: CMP,
    policies: PoliciesLike,
    kind: str,
    *,
    targets: SetLike = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
) -> float:
    """Solve a linear relaxation of Z, the worst divergence from a target to the given policies.

    The optimum is HiGHS's word, where `certify` gives a proof.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The logging policies.
    kind : {"surrogate", "coverability", "lifted"}
        The program: `models.lp_surrogate`, `models.coverability_lp` or `models.lifted_lp`. The
        surrogate's optimum is squared, so that all three compare with Z.
    targets : PolicySet, path or list of policies, optional
        The policies to cover, by default all.
    time_limit : float, default 60
        Seconds for building and solving the program.

    Returns
    -------
    float
        An upper bound on Z. It is infinite if the program is not solved in time.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> [round(psc.relaxation(river, "uniform", kind), 1) for kind in ("surrogate", "lifted")]
    [231.2, 78.5]
    """
    if not isinstance(kind, str) or kind not in _BUILDERS:
        raise InputError(f"kind must be one of {', '.join(_BUILDERS)}, not {kind!r}")
    budget = Budget(time_limit)
    solution = solve(_BUILDERS[kind](cmp, policies, targets=targets), "highs", budget=budget)
    if solution.termination is not Termination.GLOBAL_OPTIMUM or solution.value is None:
        return math.inf
    return solution.value**2 if kind == "surrogate" else solution.value

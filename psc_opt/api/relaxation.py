"""The ladder of upper bounds on Z as numbers, each the optimum of its explicit linear program."""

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
    """An upper bound on the Z of some policies: "surrogate", "coverability" or "lifted".

    The surrogate is squared, so that all three compare with Z. Each is HiGHS's word, where
    `certify` gives a proof. It is infinite if the time runs out.
    """
    if not isinstance(kind, str) or kind not in _BUILDERS:
        raise InputError(f"kind must be one of {', '.join(_BUILDERS)}, not {kind!r}")
    budget = Budget(time_limit)
    solution = solve(_BUILDERS[kind](cmp, policies, targets=targets), "highs", budget=budget)
    if solution.termination is not Termination.GLOBAL_OPTIMUM or solution.value is None:
        return float("inf")
    return solution.value**2 if kind == "surrogate" else solution.value

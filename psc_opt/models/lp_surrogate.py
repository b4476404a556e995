"""The paper's surrogate Zbar, as a linear program (Eq. 6).

    maximise    z
    subject to  z <= sum_i w_i / sqrt(d_ki)    for each policy k
                w in Omega, or in the `targets`

A sum of squares is at most the square of the sum, so Z <= Zbar^2 (Theorem 5.3).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import INVERSE_ROOT, add_maximin, covering, maximin_cvxpy
from psc_opt.models.polytope import add_set, set_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def lp_surrogate(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """max over w in Omega of min_k sum w / sqrt(d_k), in Pyomo. Square it to bound Z."""
    import pyomo.environ as pyo

    cover, model = covering(cmp, policies, targets), pyo.ConcreteModel("lp_surrogate")
    add_set(model, cover.targets)
    add_maximin(model, cover, "surrogate", INVERSE_ROOT, lambda i: model.w[i])
    return model


@public
def lp_surrogate_cvxpy(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> cp.Problem:
    """The same program in cvxpy."""
    cover = covering(cmp, policies, targets)
    return maximin_cvxpy(cover, INVERSE_ROOT, *set_cvxpy(cover.targets))

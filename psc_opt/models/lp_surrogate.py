"""The paper's surrogate Zbar, as a linear program (Eq. 6).

    maximise    z
    subject to  z <= sum_i w_i / sqrt(d_ki)    for each policy k
                w in Omega, or in the `targets`

A sum of squares is at most the square of the sum, so Z <= Zbar^2 (Theorem 5.3).
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from psc_opt.arguments import public
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.models.polytope import add_set, covering, set_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def lp_surrogate(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """max over w in Omega of min_k sum w / sqrt(d_k), in Pyomo. Square it to bound Z."""
    import pyomo.environ as pyo

    covered, d = covering(cmp, policies, targets)
    root_d = np.sqrt(d).tolist()
    model = pyo.ConcreteModel("lp_surrogate")
    add_set(model, covered)
    model.policies = pyo.RangeSet(0, len(root_d) - 1)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def surrogate(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(model.w[i] / root_d[k][i] for i in model.pairs)

    return model


@public
def lp_surrogate_cvxpy(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> cp.Problem:
    """The same program in cvxpy."""
    import cvxpy as cp

    covered, d = covering(cmp, policies, targets)
    w, in_omega = set_cvxpy(covered)
    z = cp.Variable(name="z")
    return cp.Problem(cp.Maximize(z), [z <= (1 / np.sqrt(d)) @ w, *in_omega])

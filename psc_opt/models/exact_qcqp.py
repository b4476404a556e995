"""Z of some policies, as a nonconvex quadratically constrained program (Eq. 5, App. B.1).

    maximise    z
    subject to  z <= sum_i w_i^2 / d_ki    for each policy k
                w in Omega, or in the `targets`

The right side is D2(w||d_k), so the optimal w is the occupancy that the policies cover worst. It
is convex in w, which makes the program hard: a local optimum is only a lower bound on Z.

`peaks`, the largest occupancy m_i of each pair, adds the bounds w <= m. They cut nothing off
Omega, and give a global solver a smaller box to branch on.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._types import FloatArray
from psc_opt.arguments import public
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.models.polytope import add_set, covering, set_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def exact_qcqp(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> pyo.ConcreteModel:
    """max over w in Omega of min_k D2(w||d_k), in Pyomo, for a global solver."""
    import pyomo.environ as pyo

    covered, occupancies = covering(cmp, policies, targets)
    d = occupancies.tolist()
    model = pyo.ConcreteModel("exact_qcqp")
    add_set(model, covered, peaks)
    model.policies = pyo.RangeSet(0, len(d) - 1)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def divergence(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(1 / d[k][i] * model.w[i] ** 2 for i in model.pairs)

    return model


@public
def exact_qcqp_cvxpy(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> cp.Problem:
    """The same program in cvxpy, for Ipopt. It starts from the value of `var_dict["w"]`."""
    import cvxpy as cp

    covered, d = covering(cmp, policies, targets)
    w, in_omega = set_cvxpy(covered, peaks)
    z = cp.Variable(name="z")
    return cp.Problem(cp.Maximize(z), [z <= (1 / d) @ cp.square(w), *in_omega])

"""An upper bound on Z that is linear in X, which stands for w w' (first-level RLT).

    maximise    z
    subject to  z <= sum_i X_ii / d_ki    for each policy k
                F X = b w'                the flow equations, times each w_j
                X = X' >= 0,  w in Omega

Every occupancy w gives a feasible X = w w', so the optimum is at least Z. For one policy it is
usually close to Z. For several it cannot go under the best single policy's Z,
so `certify` branches on the same relaxation,
in the scaled form of `matrices.lifted`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt.limits import MAX_LIFTED_PAIRS, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.mdp.polytope import Polytope
from psc_opt.models.polytope import add_polytope, covering_occupancies, equation

if TYPE_CHECKING:
    import pyomo.environ as pyo


def lifted_lp(cmp: CMP, policies: PoliciesLike) -> pyo.ConcreteModel:
    """The lifted LP, in Pyomo. `X` holds the entries with i <= j."""
    import pyomo.environ as pyo

    check_size(cmp.n_pairs, MAX_LIFTED_PAIRS, "pairs in the lifted LP", "use lp_surrogate")
    d, omega = covering_occupancies(cmp, policies).tolist(), Polytope(cmp)
    model = pyo.ConcreteModel("lifted_lp")
    add_polytope(model, omega)
    model.policies = pyo.RangeSet(0, len(d) - 1)
    model.products = pyo.Set(initialize=[(i, j) for j in model.pairs for i in range(j + 1)])
    model.X = pyo.Var(model.products, domain=pyo.NonNegativeReals)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def divergence(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(1 / d[k][i] * model.X[i, i] for i in model.pairs)

    @model.Constraint(model.states, model.pairs)
    def lifted_flow(model: pyo.ConcreteModel, s: int, j: int) -> pyo.Expression:
        return equation(omega, s, lambda i: model.X[min(i, j), max(i, j)], times=model.w[j])

    return model

"""An upper bound on Z that is linear in X, which stands for w w' (first-level RLT).

    maximise    z
    subject to  z <= sum_i X_ii / d_ki    for each policy k
                F X = b w'                the flow equations and any rules, times each w_j
                X = X' >= 0,  w in Omega

Every occupancy w gives a feasible X = w w', so the optimum is at least Z. For one policy it is
usually close to Z. For several it cannot go under the best single policy's Z, so `certify` branches
on the same relaxation, in the scaled form of `matrices.lifted`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from psc_opt.arguments import public
from psc_opt.io import SetLike
from psc_opt.limits import MAX_SPLIT_PAIRS, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike
from psc_opt.models.polytope import add_set, covering, product

if TYPE_CHECKING:
    import pyomo.environ as pyo


@public
def lifted_lp(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """The lifted LP, in Pyomo. `X` holds the entries with i <= j."""
    import pyomo.environ as pyo

    check_size(cmp.n_pairs, MAX_SPLIT_PAIRS, "pairs in the lifted LP", "use lp_surrogate")
    covered, occupancies = covering(cmp, policies, targets)
    d, (matrix, rhs, rules) = occupancies.tolist(), covered.outer.equations.constraints
    model = pyo.ConcreteModel("lifted_lp")
    add_set(model, covered)
    model.policies = pyo.RangeSet(0, len(d) - 1)
    model.products = pyo.Set(initialize=[(i, j) for j in model.pairs for i in range(j + 1)])
    model.X = pyo.Var(model.products, domain=pyo.NonNegativeReals)
    for i, j in model.products:
        model.X[i, j].setub(None if covered.support[i] and covered.support[j] else 0)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)

    @model.Constraint(model.policies)
    def divergence(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(1 / d[k][i] * model.X[i, i] for i in model.pairs)

    def column(j: int) -> Callable[[int], pyo.Var]:
        return lambda i: model.X[min(i, j), max(i, j)]

    @model.Constraint(model.states, model.pairs)
    def lifted_flow(model: pyo.ConcreteModel, s: int, j: int) -> pyo.Expression:
        return product(matrix, s, column(j)) == float(rhs[s]) * model.w[j]

    if rules.shape[0]:

        @model.Constraint(range(rules.shape[0]), model.pairs)
        def lifted_rules(model: pyo.ConcreteModel, row: int, j: int) -> pyo.Expression:
            return product(rules, row, column(j)) >= 0

    return model

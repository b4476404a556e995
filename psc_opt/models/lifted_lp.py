"""An upper bound on Z that is linear in X, which stands for w w' (first-level RLT).

    maximise    z
    subject to  z <= sum_i X_ii / d_ki    for each policy k
                F X = b w'                the flow equations and any rules, times each w_j
                X = X' >= 0,  w in Omega

Every occupancy w gives a feasible X = w w', so the optimum is at least Z. For one policy it is
usually close to Z. For several it cannot go under the best single policy's Z, so `certify` branches
on the same relaxation, in the scaled form of `matrices.lifted`.

With the nonconvex constraints X_ii <= w_i^2 besides, the optimum is Z itself. A global solver then
starts from the lifted bound, and not from that of a box.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_SPLIT_PAIRS, check_size
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import INVERSE, add_maximin, covering
from psc_opt.models.polytope import add_set, explicit_set, max_occupancy_of, product

if TYPE_CHECKING:
    import pyomo.environ as pyo

_LEAST_SCALE = 1e-4
"""A smaller peak would give a coefficient too large for a solver."""


@public
def lifted_lp(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """The lifted LP, in Pyomo. `X` holds the entries with i <= j."""
    import pyomo.environ as pyo

    check_size(cmp.n_pairs, MAX_SPLIT_PAIRS, "pairs in the lifted LP", "use lp_surrogate")
    covered = (cover := covering(cmp, policies, targets)).targets
    matrix, rhs, rules = covered.outer.equations.constraints
    model = pyo.ConcreteModel("lifted_lp")
    add_set(model, covered)
    model.products = pyo.Set(initialize=[(i, j) for j in model.pairs for i in range(j + 1)])
    model.X = pyo.Var(model.products, domain=pyo.NonNegativeReals)
    for i, j in model.products:
        model.X[i, j].setub(None if covered.support[i] and covered.support[j] else 0)
    add_maximin(model, cover, "divergence", INVERSE, lambda i: model.X[i, i])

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


@public
def lifted_qcqp(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """The lifted LP, made exact by the constraints `square`, X_ii <= w_i^2.

    Each is divided by its pair's squared peak, or a solver's absolute tolerance would swamp a rare
    pair. The bounds w <= m are left out, since SCIP is slower with them.
    """

    covered = explicit_set(cmp, targets)
    model = lifted_lp(cmp, policies, targets=covered)
    model.name = "lifted_qcqp"
    scales = [max(peak, _LEAST_SCALE) ** 2 for peak in max_occupancy_of(covered).tolist()]

    @model.Constraint(model.pairs)
    def square(model: pyo.ConcreteModel, i: int) -> pyo.Expression:
        return (model.X[i, i] - model.w[i] ** 2) / scales[i] <= 0

    return model

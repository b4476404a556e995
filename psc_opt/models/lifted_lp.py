"""The lifted LP, an upper bound on Z in which a matrix X stands for w w', and its exact form.

This is the first level of the reformulation-linearisation technique (RLT): multiply each constraint
on the occupancy w by each w_j >= 0, and write X_ij for w_i w_j. Every occupancy gives a feasible
X = w w', so the optimum is at least Z. `certify` branches on the same relaxation, which
`relaxations.lifted` holds as scaled matrices.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt._util.limits import MAX_SPLIT_PAIRS, check_size
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import covering, pyomo_parameter
from psc_opt.models.polytope import add_occupancy, explicit_set, max_occupancy_of, row_times

if TYPE_CHECKING:
    import pyomo.environ as pyo

_LEAST_SCALE = 1e-4
"""Dividing by a smaller occupancy, squared, would give a coefficient too large for a solver."""


@public
def lifted_lp(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """Build the lifted LP (first-level RLT), whose optimum is at least Z, in Pyomo.

        maximise    z
        subject to  z <= sum_i X_ii / d_ki    for each policy k
                    F w = b,  F X = b w'      the flow equations, alone and times each w_j
                    G w >= 0,  G X >= 0       any inequalities of the targets, likewise
                    w >= 0,  X = X' >= 0

    The matrix X stands for w w'. For one policy the optimum is usually close to Z. For several it
    is loose, since it cannot go under the Z of the best single policy.

    Parameters
    ----------
    cmp : CMP
        The MDP, with at most 1,000 state-action pairs.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.

    Returns
    -------
    pyomo.environ.ConcreteModel
        The model of `occupancy_polytope`, with the variables `z` and `X`, the parameter
        `inverse_d`, and the constraints `divergence`, `lifted_flow` and, if the targets have
        inequalities, `lifted_rules`. `X[i, j]` exists for i <= j.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import lifted_lp
    >>> from psc_opt.solvers import solve
    >>> model = lifted_lp(psc.load("river-swim"), "uniform")
    >>> round(solve(model).value, 2)  # Z itself, in this case
    78.45
    """
    import pyomo.environ as pyo

    check_size(cmp.n_pairs, MAX_SPLIT_PAIRS, "pairs in the lifted LP", "use lp_surrogate")
    cover = covering(cmp, policies, targets)
    equations, rhs, inequalities = cover.targets.outer.equations.constraints
    support = cover.targets.support

    model = pyo.ConcreteModel("lifted_lp")
    add_occupancy(model, cover.targets)
    model.products = pyo.Set(initialize=[(i, j) for j in model.pairs for i in range(j + 1)])
    model.X = pyo.Var(model.products, domain=pyo.NonNegativeReals)
    for i, j in model.products:
        if not (support[i] and support[j]):
            model.X[i, j].setub(0)
    model.policies = pyo.Set(initialize=cover.places)
    model.inverse_d = pyomo_parameter(model, cover.inverse_d)
    model.z = pyo.Var()
    model.worst_case = pyo.Objective(expr=model.z, sense=pyo.maximize)
    # Column j of the whole symmetric matrix.
    columns = [{i: model.X[min(i, j), max(i, j)] for i in model.pairs} for j in model.pairs]

    @model.Constraint(model.policies)
    def divergence(model: pyo.ConcreteModel, k: int) -> pyo.Expression:
        return model.z <= pyo.quicksum(model.inverse_d[k, i] * model.X[i, i] for i in model.pairs)

    @model.Constraint(model.states, model.pairs)
    def lifted_flow(model: pyo.ConcreteModel, s: int, j: int) -> pyo.Expression:
        return row_times(equations, s, columns[j]) == float(rhs[s]) * model.w[j]

    if inequalities.shape[0]:

        @model.Constraint(range(inequalities.shape[0]), model.pairs)
        def lifted_rules(model: pyo.ConcreteModel, row: int, j: int) -> pyo.Expression:
            return row_times(inequalities, row, columns[j]) >= 0

    return model


@public
def lifted_qcqp(cmp: CMP, policies: PoliciesLike, *, targets: SetLike = None) -> pyo.ConcreteModel:
    """Build the lifted LP with the nonconvex constraints that make its optimum Z, in Pyomo.

        X_ii <= w_i^2    for each pair i

    A global solver then starts from the lifted bound, and not from that of a box. Each of these
    constraints is divided by its pair's maximum occupancy, squared, or a solver's absolute
    tolerance would swamp a rare pair. Upper bounds on w are left out, since they slow SCIP down.

    Parameters
    ----------
    cmp : CMP
        The MDP, with at most 1,000 state-action pairs.
    policies : policy or list of policies
        The K policies, with occupancies d_k, that are to cover the targets.
    targets : PolicySet, path or list of policies, optional
        The target policies, by default all. A softmax class is refused.

    Returns
    -------
    pyomo.environ.ConcreteModel
        The model of `lifted_lp`, with the constraints `square`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import lifted_lp, lifted_qcqp
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2")  # one state, two actions
    >>> policies = [[0.2, 0.8], [0.8, 0.2]]
    >>> round(solve(lifted_lp(cmp, policies)).value, 3)
    3.125
    >>> round(solve(lifted_qcqp(cmp, policies)).value, 1)
    1.6
    """
    target_set = explicit_set(cmp, targets)
    model = lifted_lp(cmp, policies, targets=target_set)
    model.name = "lifted_qcqp"
    scales = [max(m, _LEAST_SCALE) ** 2 for m in max_occupancy_of(target_set).tolist()]

    @model.Constraint(model.pairs)
    def square(model: pyo.ConcreteModel, i: int) -> pyo.Expression:
        return (model.X[i, i] - model.w[i] ** 2) / scales[i] <= 0

    return model

"""A convex cvxpy problem as a Pyomo model, since only Pyomo writes files.

cvxpy brings the problem to the form

    minimise    c.x
    subject to  s = b - A x  is 0 in its first rows, then non-negative, then in second-order cones

A cone |u| <= t is written sum u^2 <= t^2 with t >= 0, which solvers recognise as convex.
"""

import cvxpy as cp
import numpy as np
import pyomo.environ as pyo
from scipy import sparse

from psc_opt._util.limits import MAX_MODEL_ENTRIES, check_size
from psc_opt.errors import InputError
from psc_opt.models.polytope import product


def conic_form(problem: cp.Problem, name: str) -> pyo.ConcreteModel:
    """The model has the problem's optimum and sense. Its variables are cvxpy's x, and s."""
    if problem.is_mixed_integer() or not problem.is_dcp():
        raise InputError("only a convex problem has a conic form: write this one in Pyomo")
    data, _, inverse = problem.get_problem_data(cp.SCS, solver_opts={"use_quad_obj": False})
    matrix, rhs, sizes = sparse.csr_array(data["A"]), data["b"].tolist(), data["dims"]
    linear = sizes.zero + sizes.nonneg
    if linear + sum(sizes.soc) < len(rhs):
        raise InputError(".mps, .lp and .nl files hold no exponential, power or semidefinite cone")
    check_size(matrix.nnz, MAX_MODEL_ENTRIES, "coefficients in a model", "use a smaller process")
    tips = (linear + np.cumsum([0, *sizes.soc])).tolist()

    model = pyo.ConcreteModel(name)
    model.x = pyo.Var(range(matrix.shape[1]))
    model.s = pyo.Var(range(linear, len(rhs)))
    cost = product(sparse.csr_array(data["c"][None]), 0, model.x.__getitem__)
    sense = pyo.maximize if isinstance(problem.objective, cp.Maximize) else pyo.minimize
    offset = float(inverse[-1]["offset"])
    model.objective = pyo.Objective(expr=int(sense) * (cost + offset), sense=sense)

    @model.Constraint(range(len(rhs)))
    def rows(model: pyo.ConcreteModel, i: int) -> pyo.Expression:
        # Pyomo takes no constraint that is a plain truth, as a row of zeros would be.
        left = product(matrix, i, model.x.__getitem__) + 0 * model.x[0]
        if i >= linear:
            return left + model.s[i] == rhs[i]
        return left == rhs[i] if i < sizes.zero else left <= rhs[i]

    @model.Constraint(range(len(sizes.soc)))
    def cones(model: pyo.ConcreteModel, j: int) -> pyo.Expression:
        t, *u = (model.s[i] for i in range(tips[j], tips[j + 1]))
        t.setlb(0)
        return pyo.quicksum(entry**2 for entry in u) <= t**2

    return model

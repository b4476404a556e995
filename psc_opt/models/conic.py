"""Converting a convex cvxpy problem to a Pyomo model, so that it can be written to a file.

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
from psc_opt.models.polytope import row_times


def conic_form(problem: cp.Problem, name: str) -> pyo.ConcreteModel:
    """A Pyomo model with the problem's optimum and sense, in cvxpy's own variables x and s.

    A problem that is not convex, or needs other cones than second-order ones, is an `InputError`.
    """
    if problem.is_mixed_integer() or not problem.is_dcp():
        raise InputError("only a convex problem has a conic form: write this one in Pyomo")
    data, _, inverse = problem.get_problem_data(cp.SCS, solver_opts={"use_quad_obj": False})
    matrix = sparse.csr_array(data["A"])
    rhs = data["b"].tolist()
    cone_sizes = data["dims"].soc
    n_equations = data["dims"].zero
    n_linear = n_equations + data["dims"].nonneg
    if n_linear + sum(cone_sizes) < len(rhs):
        raise InputError(".mps, .lp and .nl files hold no exponential, power or semidefinite cone")
    check_size(matrix.nnz, MAX_MODEL_ENTRIES, "coefficients in a model", "use a smaller MDP")
    cone_starts = (n_linear + np.cumsum([0, *cone_sizes])).tolist()

    model = pyo.ConcreteModel(name)
    model.x = pyo.Var(range(matrix.shape[1]))
    model.s = pyo.Var(range(n_linear, len(rhs)))
    cost = row_times(sparse.csr_array(data["c"][None]), 0, model.x)
    offset = float(inverse[-1]["offset"])
    # cvxpy has negated an objective to be maximised. As a number, a sense is 1 or -1.
    sense = pyo.maximize if isinstance(problem.objective, cp.Maximize) else pyo.minimize
    model.objective = pyo.Objective(expr=int(sense) * (cost + offset), sense=sense)

    @model.Constraint(range(len(rhs)))
    def rows(model: pyo.ConcreteModel, i: int) -> pyo.Expression:
        # Without a variable, a row of zeros would be a plain True, which Pyomo refuses.
        left = row_times(matrix, i, model.x) + 0 * model.x[0]
        if i < n_equations:
            return left == rhs[i]
        if i < n_linear:
            return left <= rhs[i]
        return left + model.s[i] == rhs[i]

    @model.Constraint(range(len(cone_sizes)))
    def cones(model: pyo.ConcreteModel, j: int) -> pyo.Expression:
        t, *u = (model.s[i] for i in range(cone_starts[j], cone_starts[j + 1]))
        t.setlb(0)
        return pyo.quicksum(entry**2 for entry in u) <= t**2

    return model

"""Clarabel: convex cvxpy problems."""

from types import SimpleNamespace

import clarabel
import cvxpy as cp
from cvxpy.reductions.solvers.conic_solvers.clarabel_conif import dims_to_solver_cones
from scipy import sparse

from psc_opt.solvers.programs import value_if_feasible
from psc_opt.solvers.solution import Request, Run, Solution, Termination

_TERMINATIONS = {
    "Solved": Termination.GLOBAL_OPTIMUM,
    "PrimalInfeasible": Termination.INFEASIBLE,
    "DualInfeasible": Termination.INFEASIBLE_OR_UNBOUNDED,
    "AlmostSolved": Termination.LIMIT,
    "MaxIterations": Termination.LIMIT,
    "MaxTime": Termination.LIMIT,
    "CallbackTerminated": Termination.LIMIT,
}


def build(problem: cp.Problem, request: Request) -> Run:
    """cvxpy only compiles the problem: its own call to Clarabel cannot be interrupted."""
    data, chain, inverse = problem.get_problem_data(cp.CLARABEL, solver_opts={})
    size = len(data["c"])
    quadratic = sparse.triu(data.get("P", sparse.csc_array((size, size))), format="csc")
    cones = dims_to_solver_cones(data["dims"])
    # More threads would come from a pool that the whole process shares, and that a fork kills.
    settings = chain.solver.parse_solver_opts(False, {"max_threads": 1, **request.options})
    solver = clarabel.DefaultSolver(quadratic, data["c"], data["A"], data["b"], cones, settings)
    solver.set_termination_callback(lambda _: request.budget.spent)

    def run() -> Solution:
        found = solver.solve()
        status = str(found.status)
        termination = _TERMINATIONS.get(status, Termination.FAILURE)
        if termination not in (Termination.GLOBAL_OPTIMUM, Termination.LIMIT):
            return Solution(termination, message=status)
        problem.unpack(chain.invert(_known_to_cvxpy(found), inverse))
        if termination is Termination.LIMIT:
            return Solution(termination, value_if_feasible(problem), message=status)
        sense = -1 if isinstance(problem.objective, cp.Maximize) else 1
        value, bound = (
            sense * float(number + inverse[-1]["offset"])
            for number in (found.obj_val, found.obj_val_dual)
        )
        return Solution(termination, value, bound, status)

    return run


def version() -> str:
    return str(clarabel.__version__)


def _known_to_cvxpy(found: clarabel.DefaultSolution) -> clarabel.DefaultSolution | SimpleNamespace:
    """cvxpy takes a stop by callback for an error, and would drop the iterate."""
    if str(found.status) != "CallbackTerminated":
        return found
    kept = "x", "z", "obj_val", "solve_time", "iterations"
    return SimpleNamespace(status="MaxTime", **{name: getattr(found, name) for name in kept})

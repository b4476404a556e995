"""Solving convex cvxpy problems with Clarabel."""

from types import SimpleNamespace

import clarabel
import cvxpy as cp
from cvxpy.reductions.solvers.conic_solvers.clarabel_conif import dims_to_solver_cones
from scipy import sparse

from psc_opt.solvers.programs import sense_of, value_if_feasible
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
"""By Clarabel's status. Any other status is a failure."""


def build(problem: cp.Problem, request: Request) -> Run:
    """Compile the problem with cvxpy, and return the function that runs Clarabel on it.

    Clarabel is called directly, with a callback that polls the budget. cvxpy's own `solve` cannot
    be interrupted, and loses the point at Ctrl-C.
    """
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
        problem.unpack(chain.invert(_readable_by_cvxpy(found), inverse))
        if termination is Termination.LIMIT:
            return Solution(termination, value_if_feasible(problem), message=status)
        # The compiled problem minimises, and lacks the objective's constant.
        offset = inverse[-1]["offset"]
        value = sense_of(problem) * float(found.obj_val + offset)
        bound = sense_of(problem) * float(found.obj_val_dual + offset)
        return Solution(termination, value, bound, status)

    return run


def version() -> str:
    """Clarabel's version."""
    return str(clarabel.__version__)


def _readable_by_cvxpy(
    found: clarabel.DefaultSolution,
) -> clarabel.DefaultSolution | SimpleNamespace:
    """Relabel a stop by callback as a time-out. cvxpy would call it an error, and drop x."""
    if str(found.status) != "CallbackTerminated":
        return found
    kept = "x", "z", "obj_val", "solve_time", "iterations"
    return SimpleNamespace(status="MaxTime", **{name: getattr(found, name) for name in kept})

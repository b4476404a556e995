"""Any solver that cvxpy knows. It runs in the caller's thread, under its own time limit."""

import math
from dataclasses import replace
from typing import Any

import cvxpy as cp

from psc_opt.errors import InputError, MissingExtraError
from psc_opt.solvers.programs import value_if_feasible, value_of
from psc_opt.solvers.solution import Request, Run, Solution, Termination

_TERMINATIONS = {
    cp.OPTIMAL: Termination.GLOBAL_OPTIMUM,
    cp.OPTIMAL_INACCURATE: Termination.LIMIT,
    cp.USER_LIMIT: Termination.LIMIT,
    cp.INFEASIBLE: Termination.INFEASIBLE,
    cp.INFEASIBLE_INACCURATE: Termination.LIMIT,
    cp.UNBOUNDED: Termination.INFEASIBLE_OR_UNBOUNDED,  # It may have shown only a direction.
    cp.UNBOUNDED_INACCURATE: Termination.LIMIT,
    cp.settings.INFEASIBLE_OR_UNBOUNDED: Termination.INFEASIBLE_OR_UNBOUNDED,
}

_TIME_LIMITS = {
    cp.CPLEX: ("cplex_params", "timelimit"),
    cp.GLOP: ("time_limit_sec",),
    cp.GUROBI: ("TimeLimit",),
    cp.MOSEK: ("mosek_params", "MSK_DPAR_OPTIMIZER_MAX_TIME"),
    cp.OSQP: ("time_limit",),
    cp.PDLP: ("time_limit_sec",),
    cp.SCIP: ("scip_params", "limits/time"),
    cp.SCIPY: ("scipy_options", "time_limit"),
    cp.SCS: ("time_limit_secs",),
    cp.UNO: ("time_limit",),
}
"""cvxpy has no option of its own for this. Two keys name an option inside another."""

_SMOOTH = cp.COPT, cp.KNITRO, cp.UNO
"""These also take nonconvex smooth problems, and find local optima."""


def knows(solver: object) -> bool:
    return isinstance(solver, str) and solver.upper() in cp.settings.SOLVERS


def check_installed(solver: str) -> None:
    if solver.upper() not in cp.installed_solvers():
        raise MissingExtraError(
            f"cvxpy knows {solver}, but it is not installed: "
            f"https://www.cvxpy.org/install names the package for {solver.upper()}"
        )


def takes_nonconvex(solver: str) -> bool:
    return solver.upper() in _SMOOTH


def build(solver: str, problem: cp.Problem, request: Request) -> Run:
    """The steps of `problem.solve`, which would not time the translation apart, and would warn."""
    name = solver.upper()
    if name == cp.UNO or (name in _SMOOTH and not problem.is_dcp()):
        return lambda: _solve_locally(name, problem, request)
    try:
        data, chain, inverse = problem.get_problem_data(name, solver_opts=dict(request.options))
    except (cp.SolverError, cp.DCPError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{solver} does not take this model: {cause}") from None

    def run() -> Solution:
        raw = chain.solve_via_data(problem, data, solver_opts=_options(name, request))
        found = chain.invert(raw, inverse)
        if found.status not in cp.settings.SOLUTION_PRESENT:
            return Solution(_termination(found.status, request), message=found.status)
        problem.unpack(found)
        return _solution(problem, request)

    return run


def _solve_locally(name: str, problem: cp.Problem, request: Request) -> Solution:
    quiet = {"logger": "SILENT"} if name == cp.UNO else {}
    problem.solve(name, nlp=True, **(quiet | _options(name, request)))
    solution = _solution(problem, request)
    if solution.termination is Termination.GLOBAL_OPTIMUM:
        return replace(solution, termination=Termination.LOCAL_OPTIMUM, bound=None)
    if solution.termination is Termination.LIMIT:
        return solution
    return Solution(Termination.FAILURE, message=solution.message)  # a local finding only


def _solution(problem: cp.Problem, request: Request) -> Solution:
    """cvxpy does not pass on how far an integer program's bound is from its value."""
    termination = _termination(problem.status, request)
    if termination is Termination.GLOBAL_OPTIMUM:
        value = value_of(problem)
        return Solution(
            termination, value, None if problem.is_mixed_integer() else value, "optimal"
        )
    has_point = all(x.value is not None for x in problem.variables())
    return Solution(
        termination, value_if_feasible(problem) if has_point else None, None, problem.status
    )


def _termination(status: str, request: Request) -> Termination:
    """cvxpy calls it an error when the time ends before there is a point."""
    otherwise = Termination.LIMIT if request.budget.spent else Termination.FAILURE
    return _TERMINATIONS.get(status, otherwise)


def _options(name: str, request: Request) -> dict[str, Any]:
    """The caller's, with the shorter of their time limit and the budget's."""
    options: dict[str, Any] = {
        key: dict(value) if isinstance(value, dict) else value
        for key, value in request.options.items()
    }
    seconds = request.budget.remaining
    if name in _TIME_LIMITS and seconds < math.inf:
        *outer, key = _TIME_LIMITS[name]
        group = options.setdefault(outer[0], {}) if outer else options
        group[key] = min(group.get(key, math.inf), seconds)
        if name == cp.SCIPY:
            group.setdefault("method", "highs")  # cvxpy's default, which it would warn of
    return options

"""Running any solver that cvxpy knows, in the caller's thread and under its own time limit."""

from dataclasses import replace
from importlib import import_module, metadata
from typing import Any

import cvxpy as cp

from psc_opt._util.tolerances import SOLVER_GAP
from psc_opt.errors import InputError, MissingExtraError
from psc_opt.solvers.bridges.cvxpy_solvers import SolverInfo, solver_info
from psc_opt.solvers.programs import sense_of, value_if_feasible, value_of
from psc_opt.solvers.solution import Request, Run, Solution, Termination, finite_or_none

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
"""By cvxpy's status."""

_LOCAL_SOLVERS = cp.COPT, cp.KNITRO, cp.UNO
"""These also take nonconvex smooth problems, and find local optima."""


def knows(solver: object) -> bool:
    """Whether this is one of cvxpy's names for a solver, in upper or lower case."""
    return isinstance(solver, str) and solver.upper() in cp.settings.SOLVERS


def check_installed(solver: str) -> None:
    """Raise a `MissingExtraError` that says where to look, unless cvxpy can run the solver."""
    if solver.upper() not in cp.installed_solvers():
        raise MissingExtraError(
            f"cvxpy knows {solver}, but it is not installed: "
            f"https://www.cvxpy.org/install names the package for {solver.upper()}"
        )


def version(solver: str) -> str | None:
    """SCIP's own version, or that of any other solver's Python package. None if there is none."""
    if solver.upper() == cp.SCIP:
        return str(import_module("psc_opt.solvers.builtin.scip").version())
    try:
        return metadata.version(solver_info(solver).package or solver.lower())
    except metadata.PackageNotFoundError:
        return None


def build(solver: str, problem: cp.Problem, request: Request) -> Run:
    """Compile the problem, and return the function that solves it.

    These are the steps of `problem.solve`, which would warn, and hide the solver's raw result and
    the time of compiling.
    """
    name = solver.upper()
    if name == cp.UNO or (name in _LOCAL_SOLVERS and not problem.is_dcp()):
        return lambda: _solve_locally(name, problem, request)
    try:
        data, chain, inverse = problem.get_problem_data(name, solver_opts=dict(request.options))
    except (cp.SolverError, cp.DCPError) as error:
        cause = str(error).splitlines()[0]
        raise InputError(f"{solver} does not take this model: {cause}") from None
    info = solver_info(name)
    gap = _gap_for(problem, info, request)

    def run() -> Solution:
        options = _options(name, request, gap)
        # This comes before the solve, since cvxpy removes some options from the dictionary.
        is_loosened = gap is not None and info.stopping.is_loosened(_flattened(options, info), gap)
        raw = chain.solve_via_data(problem, data, solver_opts=options)
        found = chain.invert(raw, inverse)
        if found.status not in cp.settings.SOLUTION_PRESENT:
            return Solution(_termination(found.status, request), message=found.status)
        problem.unpack(found)
        if not info.has_duals:
            _clear_duals(problem)
        # cvxpy has one status for SCIP's stop at its gap and at its time limit.
        at_gap = name == cp.SCIP and raw["model"].getStatus() == "gaplimit"
        solution = _solution(problem, cp.OPTIMAL if at_gap else found.status, request)
        if gap is not None and info.read_bound is not None:
            compiled_bound = finite_or_none(info.read_bound(raw))
            if compiled_bound is not None:
                bound = sense_of(problem) * (compiled_bound + float(inverse[-1]["offset"]))
                return replace(solution, bound=bound)
        return _judge_without_bound(solution, info, problem, is_loosened)

    return run


def _gap_for(problem: cp.Problem, info: SolverInfo, request: Request) -> float | None:
    """The gap to give the solver, or None if its gap does not apply to this problem."""
    if problem.is_mixed_integer():
        return request.gap
    if info.always_has_gap:
        # Where nothing branches, the gap is also the accuracy of the constraints.
        return min(request.gap, SOLVER_GAP)
    return None


def _judge_without_bound(
    solution: Solution, info: SolverInfo, problem: cp.Problem, is_loosened: bool
) -> Solution:
    """Judge an optimum that has no bound by the tolerances that the solver is known to have had.

    Loosened or unknown tolerances make it a `GAP_LIMIT`. A continuous optimum is its own bound.
    """
    if solution.termination is not Termination.GLOBAL_OPTIMUM:
        return solution
    if is_loosened or (problem.is_mixed_integer() and not info.stopping.knows_gaps):
        return replace(solution, termination=Termination.GAP_LIMIT)
    return solution if problem.is_mixed_integer() else replace(solution, bound=solution.value)


def _solve_locally(name: str, problem: cp.Problem, request: Request) -> Solution:
    """Run a nonlinear solver. Its optimum is local, and its "infeasible" is only a failure."""
    quiet = {"logger": "SILENT"} if name == cp.UNO else {}
    problem.solve(name, nlp=True, **(quiet | _options(name, request, gap=None)))
    solution = _solution(problem, problem.status, request)
    if solution.termination is Termination.GLOBAL_OPTIMUM:
        return replace(solution, termination=Termination.LOCAL_OPTIMUM)
    if solution.termination is Termination.LIMIT:
        return solution
    return Solution(Termination.FAILURE, message=solution.message)


def _solution(problem: cp.Problem, status: str, request: Request) -> Solution:
    """The solution, without a bound, for cvxpy's status and the point in the variables."""
    termination = _termination(status, request)
    if termination is Termination.GLOBAL_OPTIMUM:
        return Solution(termination, value_of(problem), message=status)
    has_point = all(x.value is not None for x in problem.variables())
    return Solution(termination, value_if_feasible(problem) if has_point else None, message=status)


def _termination(status: str, request: Request) -> Termination:
    """Translate cvxpy's status. cvxpy reports an error if the time ends before there is a point."""
    otherwise = Termination.LIMIT if request.budget.spent else Termination.FAILURE
    return _TERMINATIONS.get(status, otherwise)


def _clear_duals(problem: cp.Problem) -> None:
    for row in problem.constraints:
        for dual in row.dual_variables:
            dual.value = None


def _options(name: str, request: Request, gap: float | None) -> dict[str, Any]:
    """The request's options, with the shorter time limit, and with `gap` unless they have one."""
    info = solver_info(name)
    options = dict(request.options)
    given = _flattened(options, info)
    completed = info.stopping.with_time_limit(given, request.budget.remaining)
    if gap is not None:
        completed = info.stopping.with_gap(completed, gap)
    if info.option_group is None:
        return completed
    # The user's options stay where they were given, and the added ones go into the group.
    added = {key: value for key, value in completed.items() if given.get(key) is not value}
    if name == cp.SCIPY and "method" not in given:
        added["method"] = "highs"  # cvxpy's default, which it would warn of
    return options | {info.option_group: {**options.get(info.option_group, {}), **added}}


def _flattened(options: dict[str, Any], info: SolverInfo) -> dict[str, Any]:
    """The options together with those in the solver's group. Some solvers read both places."""
    if info.option_group is None:
        return options
    return {**options, **options.get(info.option_group, {})}

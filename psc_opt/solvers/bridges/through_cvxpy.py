"""Any solver that cvxpy knows. It runs in the caller's thread, under its own time limit."""

from dataclasses import replace
from importlib import import_module, metadata
from typing import Any

import cvxpy as cp

from psc_opt._util.tolerances import SOLVER_GAP
from psc_opt.errors import InputError, MissingExtraError
from psc_opt.solvers.bridges.cvxpy_interfaces import Interface, interface_of
from psc_opt.solvers.programs import value_if_feasible, value_of
from psc_opt.solvers.solution import Request, Run, Solution, Termination, finite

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


def version(solver: str) -> str | None:
    """cvxpy does not tell, so this is the version of the solver's own package."""
    if solver.upper() == cp.SCIP:
        return str(import_module("psc_opt.solvers.builtin.scip").version())
    try:
        return metadata.version(interface_of(solver).package or solver.lower())
    except metadata.PackageNotFoundError:
        return None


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
    interface = interface_of(name)
    has_gap = problem.is_mixed_integer() or interface.always_has_gap
    # Where nothing branches, the gap is also the accuracy of the constraints.
    gap = request.gap if problem.is_mixed_integer() else min(request.gap, SOLVER_GAP)

    def run() -> Solution:
        options = _options(name, request, gap if has_gap else None)
        is_loosened = has_gap and interface.limits.is_loosened(_flat(interface, options), gap)
        raw = chain.solve_via_data(problem, data, solver_opts=options)
        found = chain.invert(raw, inverse)
        if found.status not in cp.settings.SOLUTION_PRESENT:
            return Solution(_termination(found.status, request), message=found.status)
        problem.unpack(found)
        if not interface.has_duals:
            _forget_duals(problem)
        # cvxpy has one word for SCIP's stop at its gap and at its time limit.
        at_gap = name == cp.SCIP and raw["model"].getStatus() == "gaplimit"
        solution = _solution(problem, cp.OPTIMAL if at_gap else found.status, request)
        if has_gap and interface.bound and (least := finite(interface.bound(raw))) is not None:
            sense = -1 if isinstance(problem.objective, cp.Maximize) else 1
            return replace(solution, bound=sense * (least + float(inverse[-1]["offset"])))
        return _without_a_bound(solution, interface, problem, is_loosened)

    return run


def _without_a_bound(
    solution: Solution, interface: Interface, problem: cp.Problem, is_loosened: bool
) -> Solution:
    """Then an optimum is as good as the tolerances that the solver is known to have had."""
    if solution.termination is not Termination.GLOBAL_OPTIMUM:
        return solution
    if is_loosened or (problem.is_mixed_integer() and not interface.limits.knows_gaps):
        return replace(solution, termination=Termination.GAP_LIMIT)
    return solution if problem.is_mixed_integer() else replace(solution, bound=solution.value)


def _solve_locally(name: str, problem: cp.Problem, request: Request) -> Solution:
    quiet = {"logger": "SILENT"} if name == cp.UNO else {}
    problem.solve(name, nlp=True, **(quiet | _options(name, request, None)))
    solution = _solution(problem, problem.status, request)
    if solution.termination is Termination.GLOBAL_OPTIMUM:
        return replace(solution, termination=Termination.LOCAL_OPTIMUM)
    if solution.termination is Termination.LIMIT:
        return solution
    return Solution(Termination.FAILURE, message=solution.message)  # a local finding only


def _solution(problem: cp.Problem, status: str, request: Request) -> Solution:
    termination = _termination(status, request)
    if termination is Termination.GLOBAL_OPTIMUM:
        return Solution(termination, value_of(problem), message=status)
    has_point = all(x.value is not None for x in problem.variables())
    return Solution(termination, value_if_feasible(problem) if has_point else None, None, status)


def _termination(status: str, request: Request) -> Termination:
    """cvxpy calls it an error when the time ends before there is a point."""
    otherwise = Termination.LIMIT if request.budget.spent else Termination.FAILURE
    return _TERMINATIONS.get(status, otherwise)


def _forget_duals(problem: cp.Problem) -> None:
    for row in problem.constraints:
        for dual in row.dual_variables:
            dual.value = None


def _options(name: str, request: Request, gap: float | None) -> dict[str, Any]:
    """The caller's, with `gap` unless they have one, and the shorter of the two time limits."""
    interface, options = interface_of(name), dict(request.options)
    given = _flat(interface, options)
    limited = interface.limits.with_seconds(given, request.budget.remaining)
    if gap is not None:
        limited = interface.limits.with_gap(limited, gap)
    if interface.group is None:
        return limited
    ours = {key: value for key, value in limited.items() if given.get(key) is not value}
    if name == cp.SCIPY and "method" not in given:
        ours["method"] = "highs"  # cvxpy's default, which it would warn of
    return options | {interface.group: {**options.get(interface.group, {}), **ours}}


def _flat(interface: Interface, options: dict[str, Any]) -> dict[str, Any]:
    """Some solvers read their options both inside their group and beside it."""
    return {**options, **options.get(interface.group or "", {})}

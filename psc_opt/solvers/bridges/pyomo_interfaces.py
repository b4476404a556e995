"""Pyomo's generations of solver interface, each called in its own way to give one `Report`."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from subprocess import TimeoutExpired
from typing import Any

import pyomo.environ as pyo
from pyomo.contrib.solver.common.base import LegacySolverWrapper
from pyomo.contrib.solver.common.results import SolutionStatus
from pyomo.opt import OptSolver
from pyomo.solvers.plugins.solvers.CBCplugin import CBCSHELL
from pyomo.solvers.plugins.solvers.persistent_solver import PersistentSolver

from psc_opt._util.tolerances import PRINTED
from psc_opt.solvers.bridges.native import cbc_bound, gurobi_ending, gurobi_model
from psc_opt.solvers.bridges.pyomo_solvers import Family
from psc_opt.solvers.programs import (
    duals_of,
    needs_branching,
    objective_of,
    value_if_feasible,
    value_of,
)
from psc_opt.solvers.solution import ABSOLUTE_GAP, NO_OPTIMUM, Request, Termination, finite

# By the name of Pyomo's termination condition, in either generation.
_TERMINATIONS = {
    **dict.fromkeys(
        ["optimal", "globallyOptimal", "locallyOptimal", "convergenceCriteriaSatisfied"],
        Termination.LOCAL_OPTIMUM,
    ),
    **dict.fromkeys(
        ["maxTimeLimit", "maxIterations", "iterationLimit", "maxEvaluations", "minStepLength"],
        Termination.LIMIT,
    ),
    **dict.fromkeys(
        ["feasible", "intermediateNonInteger", "workLimit", "memoryLimit"], Termination.LIMIT
    ),
    **dict.fromkeys(["minFunctionValue", "objectiveLimit"], Termination.THRESHOLD),
    **dict.fromkeys(
        ["infeasible", "provenInfeasible", "locallyInfeasible"], Termination.INFEASIBLE
    ),
    **dict.fromkeys(["userInterrupt", "interrupted"], Termination.INTERRUPTED),
    # Many say "unbounded" once the dual is infeasible, without looking for a feasible point.
    **dict.fromkeys(["unbounded", "infeasibleOrUnbounded"], Termination.INFEASIBLE_OR_UNBOUNDED),
}


@dataclass(frozen=True)
class Report:
    """What the solver says. The point that has `value` is already in the model."""

    condition: str
    value: float | None = None
    bound: float | None = None
    detail: str = ""
    is_tight: bool = False
    """Whether the solver is known to have worked to the gap asked for, or a smaller one."""

    @property
    def termination(self) -> Termination:
        """An optimum counts as local, since Pyomo's word for it does not tell."""
        if self.condition in ("unknown", "other") and self.value is not None:
            return Termination.LIMIT  # one that Pyomo has no word for, such as on solutions
        return _TERMINATIONS.get(self.condition, Termination.FAILURE)


def call_modern(solver: Any, family: Family, model: Any, request: Request) -> Report:
    """An interface of `pyomo.contrib.solver`, where limits and bounds have one meaning."""
    options = {**solver.config.solver_options.value(), **request.options}
    seconds = min(request.budget.remaining, solver.config.time_limit or math.inf)
    settings = {
        "load_solutions": False,
        "raise_exception_on_nonoptimal_result": False,
        "solver_options": family.limits.with_seconds(options, seconds),
    }
    if seconds < math.inf:
        settings["time_limit"] = family.limits.shortest(options, seconds)
    if "rel_gap" in solver.config and solver.config.rel_gap is None:
        settings["rel_gap"] = request.gap  # An option of the user's is set after it, and wins.
    # The wrapper, which imitates the classic interface, would keep these settings for good.
    bare: Any = (
        super(LegacySolverWrapper, solver) if isinstance(solver, LegacySolverWrapper) else solver
    )
    results, value = bare.solve(model, **settings), None
    if results.solution_status in (SolutionStatus.optimal, SolutionStatus.feasible):
        results.solution_loader.load_vars()
        value = value_of(model)
        if (duals := duals_of(model)) is not None:
            with suppress(Exception):  # Each interface has its own error for having none.
                duals.update(results.solution_loader.get_duals())
    ending = gurobi_ending(gurobi_model(results.solution_loader))
    return Report(
        ending or results.termination_condition.name, value, finite(results.objective_bound)
    )


def call_classic(solver: Any, family: Family, model: Any, request: Request) -> Report:
    """An interface of `pyomo.opt`, or one that imitates it."""
    if isinstance(solver, PersistentSolver):
        solver.set_instance(model)
    options = _options(solver, family, request)
    try:
        results = solver.solve(model, **_keywords(solver, family, options, request))
    except TimeoutExpired:
        return Report("maxTimeLimit", detail="it overran the limit, and Pyomo ended it")
    condition, detail = (
        results.solver.termination_condition.name,
        results.solver.termination_message,
    )
    if condition == "other" and family.plainly.keys() - options.keys():
        again = replace(request, options={**request.options, **family.plainly})
        return call_classic(solver, family, model, again)
    detail = detail if isinstance(detail, str) else ""
    if ending := gurobi_ending(gurobi_model(solver), detail):
        condition, detail = ending, ""
    is_tight = family.limits.knows_gaps and not family.limits.is_loosened(options, request.gap)
    report = Report(condition, detail=detail, is_tight=is_tight)
    if report.termination in NO_OPTIMUM or not (
        _is_scripted(solver) or _load(solver, model, results)
    ):
        return report
    is_optimal = report.termination is Termination.LOCAL_OPTIMUM
    if (value := value_of(model) if is_optimal else value_if_feasible(model)) is None:
        return report
    if not needs_branching(model):
        return replace(report, value=value, bound=value if is_optimal else None)
    sense = int(objective_of(model).sense)
    if isinstance(solver, CBCSHELL):
        bound = cbc_bound(solver._log, value, sense, is_tight)
    elif (native := gurobi_model(solver)) is not None:
        bound = getattr(native, "ObjBound", None)  # Without integers, Pyomo copies the value.
    else:
        bound = _bound(results, value, sense, is_optimal and family.limits.knows_gaps)
    return replace(report, value=value, bound=finite(bound))


def _is_scripted(solver: Any) -> bool:
    """Those written in Python, such as MindtPy, declare their keywords and load their own point."""
    return hasattr(solver, "CONFIG")


def _options(solver: Any, family: Family, request: Request) -> dict[str, Any]:
    """The object's, then the caller's, and a gap if neither has one."""
    config = getattr(solver, "config", None)
    holder = config if _is_scripted(solver) else solver
    options = {**dict(getattr(holder, "options", {}).items()), **request.options}
    own_gap = getattr(config, "mip_gap", None)
    return family.limits.with_gap(options, request.gap if own_gap is None else own_gap)


def _keywords(
    solver: Any, family: Family, options: dict[str, Any], request: Request
) -> dict[str, Any]:
    """Pyomo's `timelimit` is also when it ends a program, and some interfaces ignore it."""
    own_seconds = getattr(getattr(solver, "config", None), "time_limit", None)
    seconds = min(request.budget.remaining, own_seconds or math.inf)
    if not family.whole_seconds:
        options = family.limits.with_seconds(options, seconds)
    elif seconds < math.inf:
        seconds = family.limits.shortest(options, seconds)
    whole = max(math.ceil(seconds), 1) if seconds < math.inf else None
    if not _is_scripted(solver):
        return {"load_solutions": False, "timelimit": whole, "options": options}
    keywords = {"options": options} if "options" in solver.CONFIG else options
    return keywords | ({"time_limit": whole} if whole and "time_limit" in solver.CONFIG else {})


def _load(solver: Any, model: Any, results: Any) -> bool:
    """Put any point, and its multipliers, in the model."""
    if not (len(results.solution) and results.solution(0).variable):
        return False
    results.solver.status = pyo.SolverStatus.ok  # Pyomo would refuse the point, or complain.
    omitted = solver.default_variable_value() if isinstance(solver, OptSolver) else None
    model.solutions.load_from(results, default_variable_value=omitted)
    return True


def _bound(results: Any, value: float, sense: int, may_meet: bool) -> float | None:
    """The bound in Pyomo's results. Unless it `may_meet` the value, that is taken for a copy."""
    reported = finite(results.problem.lower_bound if sense > 0 else results.problem.upper_bound)
    if reported is None:
        return None
    if math.isclose(reported, value, rel_tol=PRINTED, abs_tol=ABSOLUTE_GAP):
        return sense * min(sense * reported, sense * value) if may_meet else None
    return reported if sense * reported < sense * value else None

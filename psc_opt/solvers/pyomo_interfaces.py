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

from psc_opt.solvers.families import Family
from psc_opt.solvers.programs import (
    duals_of,
    has_integers,
    is_linear,
    objective_of,
    value_if_feasible,
    value_of,
)
from psc_opt.solvers.solution import NO_OPTIMUM, Request, Termination
from psc_opt.tolerances import PRINTED

_INFINITE = 1e20
"""From here on, solvers mean infinity."""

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
    **dict.fromkeys(["feasible", "intermediateNonInteger"], Termination.LIMIT),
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

    @property
    def termination(self) -> Termination:
        """An optimum counts as local, since Pyomo's word for it does not tell."""
        if self.condition in ("unknown", "other") and self.value is not None:
            return Termination.LIMIT  # one that Pyomo has no word for, such as on solutions
        return _TERMINATIONS.get(self.condition, Termination.FAILURE)


def call_modern(solver: Any, model: Any, request: Request) -> Report:
    """An interface of `pyomo.contrib.solver`, where limits and bounds have one meaning."""
    settings = {
        "load_solutions": False,
        "raise_exception_on_nonoptimal_result": False,
        "solver_options": {**solver.config.solver_options.value(), **request.options},
    }
    seconds = min(request.budget.remaining, solver.config.time_limit or math.inf)
    if seconds < math.inf:
        settings["time_limit"] = seconds
    if "rel_gap" in solver.config and solver.config.rel_gap is None:
        settings["rel_gap"] = request.gap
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
    return Report(results.termination_condition.name, value, _finite(results.objective_bound))


def call_classic(solver: Any, family: Family, model: Any, request: Request) -> Report:
    """An interface of `pyomo.opt`, or one that imitates it."""
    if hasattr(solver, "set_instance") and hasattr(solver, "has_instance"):
        solver.set_instance(model)
    try:
        results = solver.solve(model, **_keywords(solver, family, request))
    except TimeoutExpired:
        return Report("maxTimeLimit", detail="it overran the limit, and Pyomo ended it")
    condition = results.solver.termination_condition.name
    has_point = hasattr(solver, "CONFIG") or _load(solver, model, results)
    detail = results.solver.termination_message
    report = Report(condition, detail=detail if isinstance(detail, str) else "")
    if (
        condition == "other"
        and family.plainly
        and not family.plainly.keys() <= request.options.keys()
    ):
        again = replace(request, options={**request.options, **family.plainly})
        return call_classic(solver, family, model, again)
    if not has_point or report.termination in NO_OPTIMUM:
        return report
    finished = report.termination is Termination.LOCAL_OPTIMUM
    value = value_of(model) if finished else value_if_feasible(model)
    bound = _bound(results, family, model, value, request.gap if finished else None)
    return Report(condition, value, bound, report.detail)


def _keywords(solver: Any, family: Family, request: Request) -> dict[str, Any]:
    seconds = request.budget.remaining
    own = (
        getattr(solver, "config", {}).get("options", {})
        if hasattr(solver, "CONFIG")
        else solver.options
    )
    options = {**dict(own.items()), **request.options}
    if family.gap:
        options.setdefault(family.gap, request.gap)
    if family.time_limit and seconds < math.inf:
        options[family.time_limit] = min(float(options.get(family.time_limit, seconds)), seconds)
    whole = max(math.ceil(seconds), 1) if seconds < math.inf else None  # GLPK takes no fraction
    if not hasattr(solver, "CONFIG"):
        return {"load_solutions": False, "timelimit": whole, "options": options}
    # Those that are written in Python, such as cyipopt and MindtPy, declare their keywords.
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


def _bound(
    results: Any, family: Family, model: Any, value: float | None, closed_to: float | None
) -> float | None:
    """The solver's bound, unless the interface has only copied the value there, as several do.

    `closed_to` is the gap, if the solver says that it closed it.
    """
    linear = is_linear(model)
    if value is None or not (linear or family.is_global):
        return None
    sense = int(objective_of(model).sense)
    if closed_to is not None:
        branched = family.gap is not None and (not linear or has_integers(model))
        return value - sense * closed_to * abs(value) if branched else value
    reported = _finite(results.problem.lower_bound if sense > 0 else results.problem.upper_bound)
    if reported is None or sense * (value - reported) <= PRINTED * abs(value):
        return None
    return reported


def _finite(number: Any) -> float | None:
    return float(number) if isinstance(number, int | float) and abs(number) < _INFINITE else None

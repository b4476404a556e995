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
from pyomo.solvers.plugins.solvers.persistent_solver import PersistentSolver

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
    if isinstance(solver, PersistentSolver):
        solver.set_instance(model)
    options = _options(solver, family, request)
    try:
        results = solver.solve(model, **_keywords(solver, options, request.budget.remaining))
    except TimeoutExpired:
        return Report("maxTimeLimit", detail="it overran the limit, and Pyomo ended it")
    condition, detail = (
        results.solver.termination_condition.name,
        results.solver.termination_message,
    )
    if condition == "other" and family.plainly.keys() - options.keys():
        again = replace(request, options={**request.options, **family.plainly})
        return call_classic(solver, family, model, again)
    report = Report(condition, detail=detail if isinstance(detail, str) else "")
    if report.termination in NO_OPTIMUM or not (
        _is_scripted(solver) or _load(solver, model, results)
    ):
        return report
    if report.termination is Termination.LOCAL_OPTIMUM:
        value = value_of(model)
        gap = float(options[family.gap]) if family.gap else 0.0
        return replace(report, value=value, bound=_bound(results, family, model, value, gap))
    if (reached := value_if_feasible(model)) is None:
        return report
    return replace(report, value=reached, bound=_bound(results, family, model, reached, None))


def _is_scripted(solver: Any) -> bool:
    """Those written in Python, such as MindtPy, declare their keywords and load their own point."""
    return hasattr(solver, "CONFIG")


def _options(solver: Any, family: Family, request: Request) -> dict[str, Any]:
    """The object's, then the caller's, and the gap and time limit under the solver's names."""
    holder = getattr(solver, "config", None) if _is_scripted(solver) else solver
    options = {**dict(getattr(holder, "options", {}).items()), **request.options}
    if family.gap:
        options.setdefault(family.gap, request.gap)
    if family.time_limit and (seconds := request.budget.remaining) < math.inf:
        options[family.time_limit] = min(float(options.get(family.time_limit, seconds)), seconds)
    return options


def _keywords(solver: Any, options: dict[str, Any], seconds: float) -> dict[str, Any]:
    whole = max(math.ceil(seconds), 1) if seconds < math.inf else None  # GLPK takes no fraction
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


def _bound(
    results: Any, family: Family, model: Any, value: float, closed_to: float | None
) -> float | None:
    """The solver's bound, unless the interface has only copied the value there, as several do.

    Then it follows from `closed_to`: the gap, if the solver says that it closed it.
    """
    linear, sense = is_linear(model), int(objective_of(model).sense)
    if not (linear or family.is_global):
        return None
    reported = _finite(results.problem.lower_bound if sense > 0 else results.problem.upper_bound)
    if reported is not None and sense * (value - reported) > PRINTED * abs(value):
        return reported
    if closed_to is None:
        return None
    branched = not linear or has_integers(model)
    return value - sense * closed_to * abs(value) if branched else value


def _finite(number: Any) -> float | None:
    return float(number) if isinstance(number, int | float) and abs(number) < _INFINITE else None

"""Calling each kind of Pyomo solver interface, and reading its results into one `Report`.

- A modern interface derives from `SolverBase`, in `pyomo.contrib.solver`.
- A classic interface derives from `OptSolver`, or imitates it, as those of APPSI and GAMS do.
- A scripted interface, such as MindtPy or cyipopt, is a plain Python class. It declares its
  keywords in `CONFIG`, loads its own point, and returns results in the classic form.
"""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from subprocess import TimeoutExpired
from typing import Any, Protocol, runtime_checkable

import pyomo.environ as pyo
from pyomo.contrib.appsi.base import LegacySolverInterface
from pyomo.contrib.solver.common.base import LegacySolverWrapper, SolverBase
from pyomo.contrib.solver.common.results import SolutionStatus
from pyomo.opt import OptSolver, UnknownSolver
from pyomo.solvers.plugins.solvers.CBCplugin import CBCSHELL
from pyomo.solvers.plugins.solvers.GAMS import GAMSDirect, GAMSShell
from pyomo.solvers.plugins.solvers.persistent_solver import PersistentSolver

from psc_opt._util.tolerances import SOLVER_LOG_PRECISION
from psc_opt.solvers.bridges.pyomo_solvers import SolverInfo
from psc_opt.solvers.bridges.raw_results import cbc_bound, gurobi_condition, gurobi_model
from psc_opt.solvers.programs import (
    duals_of,
    needs_branching,
    sense_of,
    value_if_feasible,
    value_of,
)
from psc_opt.solvers.solution import ABSOLUTE_GAP, NO_OPTIMUM, Request, Termination, finite_or_none

_CLASSIC = OptSolver, LegacySolverInterface, GAMSDirect, GAMSShell, UnknownSolver
"""The last of these is what Pyomo's factory returns for a solver that it cannot create."""

_TERMINATIONS = {
    "optimal": Termination.LOCAL_OPTIMUM,
    "globallyOptimal": Termination.LOCAL_OPTIMUM,
    "locallyOptimal": Termination.LOCAL_OPTIMUM,
    "convergenceCriteriaSatisfied": Termination.LOCAL_OPTIMUM,
    "maxTimeLimit": Termination.LIMIT,
    "maxIterations": Termination.LIMIT,
    "iterationLimit": Termination.LIMIT,
    "maxEvaluations": Termination.LIMIT,
    "minStepLength": Termination.LIMIT,
    "feasible": Termination.LIMIT,
    "intermediateNonInteger": Termination.LIMIT,
    "workLimit": Termination.LIMIT,
    "memoryLimit": Termination.LIMIT,
    "minFunctionValue": Termination.THRESHOLD,
    "objectiveLimit": Termination.THRESHOLD,
    "infeasible": Termination.INFEASIBLE,
    "provenInfeasible": Termination.INFEASIBLE,
    "locallyInfeasible": Termination.INFEASIBLE,
    "userInterrupt": Termination.INTERRUPTED,
    "interrupted": Termination.INTERRUPTED,
    # Many say "unbounded" once the dual is infeasible, without looking for a feasible point.
    "unbounded": Termination.INFEASIBLE_OR_UNBOUNDED,
    "infeasibleOrUnbounded": Termination.INFEASIBLE_OR_UNBOUNDED,
}
"""By the name of Pyomo's termination condition, classic or modern. Any other is a failure."""


@runtime_checkable
class _Scripted(Protocol):
    """The members of a scripted interface. Pyomo has no base class for these."""

    CONFIG: Any

    def available(self) -> Any:
        """Whether the solver is installed."""

    def solve(self, model: Any) -> Any:
        """Solve a model, load the point into it, and return classic results."""


@dataclass(frozen=True)
class Report:
    """A solver's own account of a run. The point that has `value` is already in the model."""

    condition: str
    """The name of Pyomo's termination condition."""
    value: float | None = None
    bound: float | None = None
    detail: str = ""
    """The solver's message, if it gave one."""
    is_tight: bool = False
    """Whether the solver is known to have worked to the gap asked for, or a smaller one."""

    @property
    def termination(self) -> Termination:
        """Why the solver stopped. Every optimum counts as local, since Pyomo does not tell."""
        if self.condition in ("unknown", "other") and self.value is not None:
            return Termination.LIMIT  # one that Pyomo has no word for, such as on solutions
        return _TERMINATIONS.get(self.condition, Termination.FAILURE)


def is_interface(solver: object) -> bool:
    """Whether an object is a modern, a classic or a scripted solver interface."""
    return isinstance(solver, (SolverBase, *_CLASSIC)) or _is_scripted(solver)


def call_interface(solver: Any, info: SolverInfo, model: Any, request: Request) -> Report:
    """Solve a model that has an objective, and load any point and multipliers into it."""
    if isinstance(solver, SolverBase):
        return _call_modern(solver, info, model, request)
    return _call_classic(solver, info, model, request)


def _is_scripted(solver: object) -> bool:
    return not isinstance(solver, (SolverBase, *_CLASSIC)) and isinstance(solver, _Scripted)


def _call_modern(solver: Any, info: SolverInfo, model: Any, request: Request) -> Report:
    """Call a modern interface, whose time limit, gap and bound mean the same for every solver."""
    options = {**solver.config.solver_options.value(), **request.options}
    seconds = min(request.budget.remaining, solver.config.time_limit or math.inf)
    settings = {
        "load_solutions": False,
        "raise_exception_on_nonoptimal_result": False,
        "solver_options": info.stopping.with_time_limit(options, seconds),
    }
    if seconds < math.inf:
        settings["time_limit"] = info.stopping.time_limit(options, seconds)
    if "rel_gap" in solver.config and solver.config.rel_gap is None:
        settings["rel_gap"] = request.gap  # An option of the user's is set after it, and wins.
    # The wrapper, which imitates the classic interface, would keep these settings for good.
    unwrapped: Any = (
        super(LegacySolverWrapper, solver) if isinstance(solver, LegacySolverWrapper) else solver
    )
    results = unwrapped.solve(model, **settings)
    value = None
    if results.solution_status in (SolutionStatus.optimal, SolutionStatus.feasible):
        results.solution_loader.load_vars()
        value = value_of(model)
        duals = duals_of(model)
        if duals is not None:
            with suppress(Exception):  # Each interface has its own error for having none.
                duals.update(results.solution_loader.get_duals())
    condition = gurobi_condition(results.solution_loader) or results.termination_condition.name
    return Report(condition, value, finite_or_none(results.objective_bound))


def _call_classic(solver: Any, info: SolverInfo, model: Any, request: Request) -> Report:
    """Call a classic or a scripted interface."""
    if isinstance(solver, PersistentSolver):
        solver.set_instance(model)
    options = _merged_options(solver, info, request)
    try:
        results = solver.solve(model, **_solve_keywords(solver, info, options, request))
    except TimeoutExpired:
        return Report("maxTimeLimit", detail="it overran the limit, and Pyomo ended it")

    condition = results.solver.termination_condition.name
    if condition == "other" and not info.retry_options.keys() <= options.keys():
        retry = replace(request, options={**request.options, **info.retry_options})
        return _call_classic(solver, info, model, retry)
    message = results.solver.termination_message
    detail = message if isinstance(message, str) else ""
    if untranslated := gurobi_condition(solver, detail):
        condition, detail = untranslated, ""
    is_tight = info.stopping.knows_gaps and not info.stopping.is_loosened(options, request.gap)
    report = Report(condition, detail=detail, is_tight=is_tight)
    if report.termination in NO_OPTIMUM:
        return report

    has_point = _is_scripted(solver) or _load_point(solver, model, results)
    if not has_point:
        return report
    is_optimal = report.termination is Termination.LOCAL_OPTIMUM
    value = value_of(model) if is_optimal else value_if_feasible(model)
    if value is None:
        return report

    if not needs_branching(model):
        return replace(report, value=value, bound=value if is_optimal else None)
    sense = sense_of(model)
    if isinstance(solver, CBCSHELL):
        bound = cbc_bound(solver._log, value, sense, is_tight)
    elif gurobi_model(solver) is not None:
        # For a model without integers, Pyomo would give a copy of the value.
        bound = getattr(gurobi_model(solver), "ObjBound", None)
    else:
        may_equal_value = is_optimal and info.stopping.knows_gaps
        bound = _reported_bound(results, value, sense, may_equal_value)
    return replace(report, value=value, bound=finite_or_none(bound))


def _configured(solver: Any, name: str, default: Any = None) -> Any:
    """A setting in the `config` that APPSI's interfaces have, and some scripted ones."""
    return getattr(getattr(solver, "config", None), name, default)


def _merged_options(solver: Any, info: SolverInfo, request: Request) -> dict[str, Any]:
    """The solver object's options, overridden by the request's, with a gap if neither has one."""
    if _is_scripted(solver):
        own_options = _configured(solver, "options", default={})
    else:
        own_options = getattr(solver, "options", {})
    options = {**dict(own_options.items()), **request.options}
    own_gap = _configured(solver, "mip_gap")
    return info.stopping.with_gap(options, request.gap if own_gap is None else own_gap)


def _solve_keywords(
    solver: Any, info: SolverInfo, options: dict[str, Any], request: Request
) -> dict[str, Any]:
    """The keywords of a classic or scripted `solve`, which carry the options and the time limit.

    The time limit is given twice. Some interfaces ignore Pyomo's `timelimit`, so the solver's own
    option is set. And `timelimit`, in whole seconds, makes Pyomo end a program that overruns.
    """
    seconds = min(request.budget.remaining, _configured(solver, "time_limit") or math.inf)
    whole_seconds = None
    if seconds < math.inf:
        if info.whole_seconds:
            seconds = info.stopping.time_limit(options, seconds)
        else:
            options = info.stopping.with_time_limit(options, seconds)
        whole_seconds = max(math.ceil(seconds), 1)
    if not _is_scripted(solver):
        return {"load_solutions": False, "timelimit": whole_seconds, "options": options}
    keywords: dict[str, Any] = {"options": options} if "options" in solver.CONFIG else dict(options)
    if whole_seconds is not None and "time_limit" in solver.CONFIG:
        keywords["time_limit"] = whole_seconds
    return keywords


def _load_point(solver: Any, model: Any, results: Any) -> bool:
    """Load the results' point and multipliers into the model. Returns whether there was a point."""
    if len(results.solution) == 0 or not results.solution(0).variable:
        return False
    results.solver.status = pyo.SolverStatus.ok  # Pyomo would refuse the point, or complain.
    omitted_value = solver.default_variable_value() if isinstance(solver, OptSolver) else None
    model.solutions.load_from(results, default_variable_value=omitted_value)
    return True


def _reported_bound(results: Any, value: float, sense: int, may_equal_value: bool) -> float | None:
    """The bound in classic results, or None if it is missing or on the wrong side of `value`.

    Some interfaces copy the value into the bound. So a bound equal to the value is believed only
    if `may_equal_value`. `sense` is 1 for a minimum and -1 for a maximum.
    """
    problem = results.problem
    bound = finite_or_none(problem.lower_bound if sense > 0 else problem.upper_bound)
    if bound is None:
        return None
    if math.isclose(bound, value, rel_tol=SOLVER_LOG_PRECISION, abs_tol=ABSOLUTE_GAP):
        return sense * min(sense * bound, sense * value) if may_equal_value else None
    return bound if sense * bound < sense * value else None

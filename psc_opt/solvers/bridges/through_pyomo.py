"""Running any solver that Pyomo knows, given by name or as an object.

Pyomo says "optimal" and "infeasible" of a local solver's findings too. So an optimum, a bound or
infeasibility counts as global only if the model is linear or the solver is known to be global.
"""

import io
import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import pyomo.environ as pyo
from pyomo.common.log import LoggingIntercept
from pyomo.contrib.solver.common.base import LegacySolverWrapper, SolverBase
from pyomo.opt import OptSolver

from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt.errors import InputError, MissingExtraError
from psc_opt.solvers.bridges.pyomo_interfaces import Report, call_interface, is_interface
from psc_opt.solvers.bridges.pyomo_solvers import SCIP, SolverInfo, solver_info
from psc_opt.solvers.programs import (
    has_integers,
    is_linear,
    needs_branching,
    violates_integrality,
    with_objective,
)
from psc_opt.solvers.solution import (
    NO_OPTIMUM,
    NOT_STARTED,
    Request,
    Run,
    Solution,
    Termination,
    name_of,
)

log = logging.getLogger(__name__)

_SUCCESSORS = {"gurobi_direct": "gurobi_direct_minlp"}
"""Interfaces to use in place of others, if available. The classic `gurobi_direct` loses Gurobi's
bound on a QCQP, and its successor needs Gurobi 12."""


def knows(solver: object) -> bool:
    """Whether this is a Pyomo solver object, a registered name, or a program on PATH.

    Pyomo takes a name that it has not registered for a program that reads AMPL's files.
    """
    if not isinstance(solver, str):
        return is_interface(solver)
    is_registered = solver in pyo.SolverFactory and not solver.startswith("_")
    return is_registered or shutil.which(solver) is not None


def check_installed(solver: Any) -> None:
    """Raise a `MissingExtraError` that says how to get the solver, unless Pyomo can run it."""
    with _locked_and_quiet():
        instance = _instance(solver)
        is_available = _is_available(instance)
    if not is_available:
        advice = solver_info(instance).how_to_install
        raise MissingExtraError(f"Pyomo cannot run {name_of(solver)}: {advice}")


def version(solver: Any) -> str | None:
    """The solver's own version, or None if the interface does not tell."""
    with _locked_and_quiet():
        instance = _instance(solver)
        if isinstance(instance, SolverBase) and solver_info(instance) is SCIP:
            # Pyomo would give PySCIPOpt's version.
            return str(import_module("psc_opt.solvers.builtin.scip").version())
        # A scripted interface need not have this method.
        numbers = instance.version() if hasattr(instance, "version") else None
    if isinstance(numbers, tuple | list):
        return ".".join(map(str, numbers[:3])) or None  # Pyomo pads some to four.
    return str(numbers) if numbers else None


def build(solver: Any, model: Any, request: Request) -> Run:
    """Check that the solver takes the model, and return the function that solves it.

    Pyomo translates and solves in one call, so all the time counts as solving.
    """
    with _locked_and_quiet():
        instance = _instance(solver)
    _check_takes(instance, name_of(solver), model)
    info = solver_info(instance)

    def run() -> Solution:
        with _locked_and_quiet(), with_objective(model):
            if request.budget.spent:
                return NOT_STARTED
            report = call_interface(instance, info, model, request)
        return _solution(report, info, model, request)

    return run


def _solution(report: Report, info: SolverInfo, model: Any, request: Request) -> Solution:
    """Turn a report into a `Solution` that claims no more than this solver can know."""
    termination = report.termination
    message = f"{report.condition}: {report.detail}" if report.detail else report.condition
    searched_globally = info.is_global and not report.condition.startswith("local")
    is_global = is_linear(model) or searched_globally
    if termination in NO_OPTIMUM:
        return Solution(termination if is_global else Termination.FAILURE, message=message)
    if termination is Termination.FAILURE:
        if not request.budget.spent:
            return Solution(termination, message=message)
        termination = Termination.LIMIT  # Few interfaces have a word for each way to be stopped.
    if report.value is not None and violates_integrality(model):
        return Solution(Termination.FAILURE, message="it ignored that some variables are integers")
    if termination is Termination.LOCAL_OPTIMUM:
        if report.value is None:
            return Solution(Termination.FAILURE, message=f"{message}, but it gave no point")
        if is_global:
            # If there is a bound, `solve` goes on to check it against the gap.
            gap_is_known = report.bound is not None or report.is_tight or not needs_branching(model)
            termination = Termination.GLOBAL_OPTIMUM if gap_is_known else Termination.GAP_LIMIT
    return Solution(termination, report.value, report.bound if is_global else None, message)


def _check_takes(instance: Any, name: str, model: Any) -> None:
    """Refuse a model that the solver cannot take. Only an `OptSolver` declares what it takes."""
    if not isinstance(instance, OptSolver) or not instance.has_capability("linear"):
        return
    quadratics = "quadratic_constraint", "quadratic_objective"
    if not any(map(instance.has_capability, quadratics)) and not is_linear(model):
        raise InputError(f"{name} does not take this model: it solves only linear ones")
    if not instance.has_capability("integer") and has_integers(model):
        raise InputError(f"{name} does not take this model: it has no integer variables")


def _instance(solver: Any) -> Any:
    """A new solver object for a name, or the object that was given."""
    if not isinstance(solver, str):
        return solver
    if solver in _SUCCESSORS:
        successor = pyo.SolverFactory(_SUCCESSORS[solver])
        if _is_available(successor):
            return successor
    return pyo.SolverFactory(solver)


def _is_available(instance: Any) -> bool:
    if isinstance(instance, SolverBase) and not isinstance(instance, LegacySolverWrapper):
        return bool(instance.available())
    return bool(instance.available(exception_flag=False))


@contextmanager
def _locked_and_quiet() -> Iterator[None]:
    """Keep other threads out of Pyomo, and send its log, which it would print, to this logger."""
    captured = io.StringIO()
    try:
        with PYOMO_WRITERS, LoggingIntercept(captured, "pyomo"):
            yield
    finally:
        if captured.getvalue():
            log.debug("Pyomo: %s", captured.getvalue().strip())

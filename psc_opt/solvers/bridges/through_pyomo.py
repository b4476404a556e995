"""Any solver that Pyomo knows, by name or as an object.

Pyomo's words need weighing. It says "optimal" and "infeasible" of a local solver's findings too,
and some interfaces give the incumbent's value as a bound.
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
from psc_opt.solvers.bridges.pyomo_interfaces import Report, call_classic, call_modern
from psc_opt.solvers.bridges.pyomo_solvers import Family, family_of
from psc_opt.solvers.programs import (
    breaks_integrality,
    has_integers,
    is_linear,
    needs_branching,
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
"""The classic interface loses Gurobi's bound on a QCQP. Its successor needs Gurobi 12."""


def knows(solver: object) -> bool:
    """Pyomo takes any other name for a program on PATH that reads AMPL's files."""
    if not isinstance(solver, str):
        modern_or_classic = isinstance(solver, SolverBase) or hasattr(solver, "options")
        return hasattr(solver, "available") and (modern_or_classic or hasattr(solver, "CONFIG"))
    listed = solver in pyo.SolverFactory and not solver.startswith("_")
    return listed or shutil.which(solver) is not None


def check_installed(solver: Any) -> None:
    with _pyomo_to_ourselves():
        present = _is_present(_instance(solver))
    if not present:
        source = _family(solver).source
        raise MissingExtraError(f"Pyomo cannot run {name_of(solver)}: {source}")


def version(solver: Any) -> str | None:
    with _pyomo_to_ourselves():
        instance = _instance(solver)
        if isinstance(instance, SolverBase) and _family(solver) is family_of("scip"):
            # Pyomo would give PySCIPOpt's.
            return str(import_module("psc_opt.solvers.builtin.scip").version())
        numbers = instance.version() if hasattr(instance, "version") else None
    if isinstance(numbers, tuple | list):
        return ".".join(map(str, numbers[:3])) or None  # Pyomo pads some to four.
    return str(numbers) if numbers else None


def build(solver: Any, model: Any, request: Request) -> Run:
    """Pyomo translates and solves in one call, so all the time counts as solving."""
    with _pyomo_to_ourselves():
        instance = _instance(solver)
    _check_takes(instance, name_of(solver), model)
    family = _family(solver)

    def run() -> Solution:
        with _pyomo_to_ourselves(), with_objective(model):
            if request.budget.spent:
                return NOT_STARTED
            if isinstance(instance, SolverBase):
                report = call_modern(instance, family, model, request)
            else:
                report = call_classic(instance, family, model, request)
        return _weighed(report, family, model, request)

    return run


def _weighed(report: Report, family: Family, model: Any, request: Request) -> Solution:
    termination, message = report.termination, report.condition
    message += f": {report.detail}" if report.detail else ""
    sees_all = is_linear(model) or (family.is_global and not report.condition.startswith("local"))
    if termination in NO_OPTIMUM:
        return Solution(termination if sees_all else Termination.FAILURE, message=message)
    if termination is Termination.FAILURE and not request.budget.spent:
        return Solution(termination, message=message)
    if termination is Termination.FAILURE:  # Few interfaces have a word for each way to be stopped.
        termination = Termination.LIMIT
    if report.value is not None and breaks_integrality(model):
        return Solution(Termination.FAILURE, message="it ignored that some variables are integers")
    if termination is Termination.LOCAL_OPTIMUM:
        if report.value is None:
            return Solution(Termination.FAILURE, message=f"{message}, but it gave no point")
        if sees_all:  # `solve` holds any bound against the gap.
            is_shown = report.bound is not None or report.is_tight or not needs_branching(model)
            termination = Termination.GLOBAL_OPTIMUM if is_shown else Termination.GAP_LIMIT
    return Solution(termination, report.value, report.bound if sees_all else None, message)


def _check_takes(instance: Any, name: str, model: Any) -> None:
    """Only the classic interfaces say what they can do."""
    if not isinstance(instance, OptSolver) or not instance.has_capability("linear"):
        return
    curves = map(instance.has_capability, ("quadratic_constraint", "quadratic_objective"))
    if not any(curves) and not is_linear(model):
        raise InputError(f"{name} does not take this model: it solves only linear ones")
    if not instance.has_capability("integer") and has_integers(model):
        raise InputError(f"{name} does not take this model: it has no integer variables")


def _instance(solver: Any) -> Any:
    if not isinstance(solver, str):
        return solver
    if solver in _SUCCESSORS and _is_present(successor := pyo.SolverFactory(_SUCCESSORS[solver])):
        return successor
    return pyo.SolverFactory(solver)


def _is_present(instance: Any) -> bool:
    if isinstance(instance, SolverBase) and not isinstance(instance, LegacySolverWrapper):
        return bool(instance.available())
    return bool(instance.available(exception_flag=False))


def _family(solver: Any) -> Family:
    """An object's name may be the user's own, so its classes' names are tried too."""
    classes = () if isinstance(solver, str) else type(solver).__mro__
    return family_of(" ".join([name_of(solver), *(kind.__name__ for kind in classes)]))


@contextmanager
def _pyomo_to_ourselves() -> Iterator[None]:
    """One thread at a time, and with Pyomo's log, which it prints, passed to ours."""
    said = io.StringIO()
    try:
        with PYOMO_WRITERS, LoggingIntercept(said, "pyomo"):
            yield
    finally:
        if said.getvalue():
            log.debug("Pyomo: %s", said.getvalue().strip())

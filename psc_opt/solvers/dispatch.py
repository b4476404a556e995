"""Choosing a solver for a model, and running it under a budget."""

import logging
import time
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from psc_opt.budget import Budget
from psc_opt.errors import InputError, import_extra
from psc_opt.solvers.backends import BACKENDS
from psc_opt.solvers.solution import NOT_STARTED, Request, Solution, Termination
from psc_opt.tolerances import SOLVER_GAP

log = logging.getLogger(__name__)


def installed_solvers() -> list[str]:
    return [solver for solver, backend in BACKENDS.items() if find_spec(backend.package)]


def solvers_for(model: Any) -> list[str]:
    """The solvers that take a Pyomo model or a cvxpy problem, installed or not, best first."""
    if hasattr(model, "component_data_objects"):
        return [solver for solver, backend in BACKENDS.items() if backend.takes_pyomo(model)]
    if hasattr(model, "is_dcp"):
        return [solver for solver, backend in BACKENDS.items() if backend.takes_cvxpy(model)]
    raise InputError(f"expected a Pyomo model or a cvxpy problem, not {type(model).__name__}")


def solve(
    model: Any,
    solver: str | None = None,
    *,
    budget: Budget | None = None,
    gap: float = SOLVER_GAP,
    stop_at_value: float | None = None,
    stop_at_bound: float | None = None,
    options: Mapping[str, Any] | None = None,
) -> Solution:
    """Solve a Pyomo model or a cvxpy problem, and leave the best point in its variables.

    `solver` is "highs", "scip", "clarabel" or "ipopt", by default the first of `solvers_for`.
    Branching ends at the relative `gap`. SCIP also ends once it has a point as good as
    `stop_at_value`, or a bound as tight as `stop_at_bound`. `options` go to the solver as they
    are. Ctrl-C ends the solve and interrupts the budget. A solver's error is returned as a
    `FAILURE`, not raised.
    """
    solver = _choose(model, solver)
    backend = BACKENDS[solver]
    if not backend.has_thresholds and (stop_at_value, stop_at_bound) != (None, None):
        raise InputError(f"only scip can stop at a value or a bound, not {solver}")
    budget = budget or Budget()
    request = Request(budget, gap, stop_at_value, stop_at_bound, options or {})
    solution = NOT_STARTED
    with budget.catching_ctrl_c():
        with budget.importing():
            if backend.extra:
                import_extra(backend.package, backend.extra)
            module = import_module(f"psc_opt.solvers.{solver}")
        began = built = time.perf_counter()
        try:
            run = None if budget.spent else module.build(model, request)
            built = time.perf_counter()
            if run and not budget.spent:
                solution = run()
        except Exception as error:  # SCIP raises plain Exceptions.
            solution = Solution(Termination.FAILURE, message=f"{type(error).__name__}: {error}")
    if solution.termination is Termination.LIMIT and budget.spent and budget.interrupted:
        solution = replace(solution, termination=Termination.INTERRUPTED)
    if solution.termination is Termination.FAILURE:
        log.info("%s failed: %s", solver, solution.message)
    seconds = time.perf_counter() - built
    return replace(solution, solver=solver, build_seconds=built - began, solve_seconds=seconds)


def _choose(model: Any, solver: str | None) -> str:
    if solver is not None and solver not in BACKENDS:
        raise InputError(f"unknown solver {solver!r}: choose from {', '.join(BACKENDS)}")
    able = solvers_for(model)
    if not able:
        raise InputError("no solver here takes this cvxpy problem: write it in Pyomo, for scip")
    if solver is not None and solver not in able:
        raise InputError(f"{solver} does not take this model: use {' or '.join(able)}")
    return solver or able[0]

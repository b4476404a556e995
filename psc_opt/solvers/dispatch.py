"""Running any solver on a model, under a budget."""

import logging
import math
import time
from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import Any

from psc_opt._util.arguments import at_least, public_with
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import ROUNDING, SOLVER_GAP
from psc_opt.errors import InputError
from psc_opt.solvers.programs import (
    Library,
    duals_of,
    is_constant,
    objective_of,
    value_if_feasible,
    without_objective,
    written_in,
)
from psc_opt.solvers.routes import Route, SolverLike, route
from psc_opt.solvers.solution import ABSOLUTE_GAP, NOT_STARTED, Request, Run, Solution, Termination

log = logging.getLogger(__name__)

_CUT_SHORT = Termination.LIMIT, Termination.FAILURE
"""How a solver ends at Ctrl-C. A separate program may simply die of it."""


@public_with(gap=at_least(0))
def solve(
    model: Any,
    solver: SolverLike | None = None,
    *,
    budget: Budget | float | None = None,
    gap: float = SOLVER_GAP,
    stop_at_value: float | None = None,
    stop_at_bound: float | None = None,
    options: Mapping[str, Any] | None = None,
) -> Solution:
    """Solve a Pyomo model or a cvxpy problem, and leave the best point in its variables.

    `solver` is "highs", "scip", "clarabel" or "ipopt", by default the first of `solvers_for`; or
    any name that the model's library knows; or a Pyomo solver object. `budget` is a number of
    seconds, or a `Budget` that several solves share. Branching ends at the relative `gap`. SCIP
    also ends once it has a point as good as `stop_at_value`, or a bound as tight as
    `stop_at_bound`. `options` go to the solver under its own names. A gap among them wins, and a
    stop there, short of `gap`, is a `GAP_LIMIT`. Of a time limit among them and the budget, the
    shorter holds. Ctrl-C ends the solve and interrupts the budget.
    A solver's error is returned as a `FAILURE`, not raised.

    Multipliers are left in a Pyomo model's suffix `dual`, if it has one, and in the `dual_value`
    of cvxpy's constraints.
    """
    budget = _as_budget(budget)
    if not isinstance(options, Mapping | None):
        raise InputError(f"options must map the solver's own names to values, not {options!r}")
    request = Request(budget, gap, stop_at_value, stop_at_bound, options or {})
    with budget.catching_ctrl_c():
        with budget.importing():
            way = route(model, solver)
        if not way.has_thresholds and (stop_at_value, stop_at_bound) != (None, None):
            raise InputError(f"only scip can stop at a value or a bound, not {way.name}")
        solution = _attempt(way, model, request)
        if solution.termination is Termination.INFEASIBLE_OR_UNBOUNDED:
            solution = _told_apart(solution, way, model, request)
    if solution.termination is Termination.INTERRUPTED:
        budget.interrupt()  # Some solvers take the signal for themselves.
    elif solution.termination in _CUT_SHORT and budget.spent and budget.interrupted:
        solution = replace(solution, termination=Termination.INTERRUPTED)
    elif solution.termination is Termination.FAILURE:
        log.info("%s failed: %s", way.name, solution.message)
    return solution


def _as_budget(budget: Budget | float | None) -> Budget:
    if isinstance(budget, Budget | None):
        return budget or Budget()
    if not (isinstance(budget, Real) and budget >= 0):
        raise InputError(f"the budget must be a number of seconds, 0 or more, not {budget!r}")
    return Budget(float(budget))


def _attempt(way: Route, model: Any, request: Request) -> Solution:
    if written_in(model) is Library.PYOMO:
        objective_of(model)  # refuses several
        if (duals := duals_of(model)) is not None:
            duals.clear()  # Those of an earlier solve must not pass for this one's.
    solution, budget = NOT_STARTED, request.budget
    began = built = time.perf_counter()
    try:
        build = _evaluation if is_constant(model) else way.build
        run = None if budget.spent else build(model, request)
        built = time.perf_counter()
        if run and not budget.spent:
            solution = _held_to(request.gap, run())
    except InputError:
        raise
    except Exception as error:  # SCIP raises plain Exceptions.
        solution = _ended_by(error)
    seconds = time.perf_counter() - built
    return replace(solution, solver=way.name, build_seconds=built - began, solve_seconds=seconds)


def _held_to(gap: float, solution: Solution) -> Solution:
    """A solver says "optimal" at any gap that it was given, so its bound decides."""
    value, bound = solution.value, solution.bound
    if solution.termination is not Termination.GLOBAL_OPTIMUM or value is None or bound is None:
        return solution
    is_closed = math.isclose(value, bound, rel_tol=gap + ROUNDING, abs_tol=ABSOLUTE_GAP)
    return solution if is_closed else replace(solution, termination=Termination.GAP_LIMIT)


def _evaluation(model: Any, request: Request) -> Run:
    """In place of a solver, for a model with no free variable, which few of them take."""
    value = value_if_feasible(model)
    termination = Termination.INFEASIBLE if value is None else Termination.GLOBAL_OPTIMUM
    return lambda: Solution(termination, value, value, "no variable is free")


def _ended_by(error: Exception) -> Solution:
    """Pyomo's writers raise on a constraint that no variable can mend."""
    infeasible = type(error).__name__ == "InfeasibleConstraintException"
    termination = Termination.INFEASIBLE if infeasible else Termination.FAILURE
    return Solution(termination, message=f"{type(error).__name__}: {error}")


def _told_apart(solution: Solution, way: Route, model: Any, request: Request) -> Solution:
    """A model that is infeasible or unbounded is unbounded just if it has a feasible point."""
    plain = replace(request, stop_at_value=None, stop_at_bound=None)
    with without_objective(model) as constraints:
        second = _attempt(way, constraints, plain)
    termination = solution.termination
    if second.value is not None:
        termination = Termination.UNBOUNDED
    elif second.termination in (Termination.INFEASIBLE, Termination.INFEASIBLE_OR_UNBOUNDED):
        termination = Termination.INFEASIBLE
    seconds = solution.solve_seconds + second.build_seconds + second.solve_seconds
    return replace(solution, termination=termination, solve_seconds=seconds)

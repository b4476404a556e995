"""`solve`: run a solver on a model within a time budget, and check how the solver stopped."""

import logging
import math
import time
from collections.abc import Mapping
from dataclasses import replace
from numbers import Real
from typing import Any

from psc_opt._util.arguments import at_least, public_with
from psc_opt._util.budget import Budget
from psc_opt._util.imports import is_instance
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
from psc_opt.solvers.routes import Route, SolverLike, find_route
from psc_opt.solvers.solution import ABSOLUTE_GAP, NOT_STARTED, Request, Run, Solution, Termination

log = logging.getLogger(__name__)

_CUT_SHORT = Termination.LIMIT, Termination.FAILURE
"""How a solver may report a stop by Ctrl-C. A separate program may simply die of the signal."""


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

    The solver's log is off. A solver's error is returned as a `FAILURE`, and is not raised. Ctrl-C
    ends the solve, keeps the best point, and interrupts the budget.

    Parameters
    ----------
    model : pyomo.environ.ConcreteModel or cvxpy.Problem
        A model with at most one active objective.
    solver : str or Pyomo solver object, optional
        One of the built-in `"highs"`, `"scip"`, `"clarabel"` and `"ipopt"`. The default is the
        first of `solvers_for(model)`. A Pyomo model also takes any name that Pyomo's
        `SolverFactory` knows, or an object from it, and a cvxpy problem any of cvxpy's names.
        For a Pyomo model `"ipopt"` is the Ipopt program, and for a cvxpy problem `"scip"` is
        cvxpy's interface. `"gurobi_direct"` runs as `"gurobi_direct_minlp"` where it can.
    budget : float or Budget, optional
        The seconds allowed, translation included, or a `Budget` that several solves share. By
        default there is no time limit.
    gap : float, default 1e-6
        The relative gap between value and bound at which branching stops.
    stop_at_value, stop_at_bound : float, optional
        Stop at a point this good, or at a bound this tight. Only the built-in SCIP takes these.
        To decide whether Z <= sigma, set both to sigma.
    options : mapping, optional
        The solver's options, under its own names. A gap here, or in a solver object, wins over
        `gap`, but a stop that is not within `gap` is then a `GAP_LIMIT`. Of a time limit here and
        the `budget`, the shorter holds. Both are recognised in the solver's other spellings, such
        as CBC's `ratioGap`.

    Returns
    -------
    Solution
        Why the solver stopped, the best value, and the solver's bound.

    Raises
    ------
    InputError
        If the solver is unknown, or does not take the model or a `stop_at_` argument.
    MissingExtraError
        If the solver is not installed. The message says how to get it.

    Notes
    -----
    Multipliers are left in a Pyomo model's suffix `dual`, if you declare it, and in the
    `dual_value` of cvxpy's constraints. SCIP gives none, nor does Ipopt before cvxpy 1.10.

    A bound holds only to the solver's tolerances. SCIP takes numbers under 1e-9 for zero, so with
    occupancies under about 1e-4 it may stall, give a bound slightly under Z, or write a few lines
    to standard error. `psc_opt.certify` gives a proof.

    The built-in solvers may be called from several threads, each with its own model, and after a
    fork. Any other runs in the calling thread, and stops at Ctrl-C only if it handles the signal
    itself. Solves through Pyomo run one at a time, and Pyomo may redirect output meanwhile.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import exact_qcqp
    >>> from psc_opt.solvers import solve
    >>> model = exact_qcqp(psc.load("random:1:2"), [0.25, 0.75])  # one state, two actions
    >>> solution = solve(model, budget=20)
    >>> print(f"{solution.solver}: {solution.termination}, Z = {solution.value:.2f}")
    scip: global optimum, Z = 4.00
    >>> round(model.w[0].value, 2)
    1.0
    """
    budget = _as_budget(budget)
    if not isinstance(options, Mapping | None):
        raise InputError(f"options must map the solver's own names to values, not {options!r}")
    request = Request(budget, gap, stop_at_value, stop_at_bound, options or {})
    has_threshold = stop_at_value is not None or stop_at_bound is not None
    with budget.catching_ctrl_c():
        with budget.importing():
            route = find_route(model, solver)
        if has_threshold and not route.takes_thresholds:
            raise InputError(f"only scip can stop at a value or a bound, not {route.name}")
        solution = _solve_once(route, model, request)
        if solution.termination is Termination.INFEASIBLE_OR_UNBOUNDED:
            solution = _tell_infeasible_from_unbounded(solution, route, model, request)
    if solution.termination is Termination.INTERRUPTED:
        budget.interrupt()  # Some solvers take the signal for themselves.
    elif solution.termination in _CUT_SHORT and budget.spent and budget.interrupted:
        # `spent` comes first, since it also records a time-out in the budget.
        solution = replace(solution, termination=Termination.INTERRUPTED)
    elif solution.termination is Termination.FAILURE:
        log.info("%s failed: %s", route.name, solution.message)
    return solution


def _as_budget(budget: Budget | float | None) -> Budget:
    if budget is None:
        return Budget()
    if isinstance(budget, Budget):
        return budget
    if not (isinstance(budget, Real) and budget >= 0):
        raise InputError(f"the budget must be a number of seconds, 0 or more, not {budget!r}")
    return Budget(float(budget))


def _solve_once(route: Route, model: Any, request: Request) -> Solution:
    """Translate and solve the model, and time both steps. A solver's error becomes a result."""
    if written_in(model) is Library.PYOMO:
        objective_of(model)  # refuses several objectives
        duals = duals_of(model)
        if duals is not None:
            duals.clear()  # Those of an earlier solve must not pass for this one's.
    solution = NOT_STARTED
    began = built = time.perf_counter()
    try:
        build = _build_evaluation if is_constant(model) else route.build
        run = None if request.budget.spent else build(model, request)
        built = time.perf_counter()
        if run is not None and not request.budget.spent:
            solution = _check_gap(run(), request.gap)
    except InputError:
        raise
    except Exception as error:  # SCIP raises plain Exceptions.
        solution = _solution_from_error(error)
    ended = time.perf_counter()
    return replace(
        solution, solver=route.name, build_seconds=built - began, solve_seconds=ended - built
    )


def _check_gap(solution: Solution, gap: float) -> Solution:
    """Turn a global optimum into a `GAP_LIMIT` if its value and bound are not within `gap`.

    A solver says "optimal" at whatever gap its options allow.
    """
    value, bound = solution.value, solution.bound
    if solution.termination is not Termination.GLOBAL_OPTIMUM or value is None or bound is None:
        return solution
    is_closed = math.isclose(value, bound, rel_tol=gap + ROUNDING, abs_tol=ABSOLUTE_GAP)
    return solution if is_closed else replace(solution, termination=Termination.GAP_LIMIT)


def _build_evaluation(model: Any, request: Request) -> Run:
    """Stand in for a solver on a model with no free variable, which few solvers take."""
    value = value_if_feasible(model)
    termination = Termination.INFEASIBLE if value is None else Termination.GLOBAL_OPTIMUM
    return lambda: Solution(termination, value=value, bound=value, message="no variable is free")


def _solution_from_error(error: Exception) -> Solution:
    """A failure, unless Pyomo's writer has found a constraint that no values can meet."""
    is_infeasible = is_instance(error, "pyomo.common.errors.InfeasibleConstraintException")
    termination = Termination.INFEASIBLE if is_infeasible else Termination.FAILURE
    return Solution(termination, message=f"{type(error).__name__}: {error}")


def _tell_infeasible_from_unbounded(
    solution: Solution, route: Route, model: Any, request: Request
) -> Solution:
    """Solve again without the objective: the model is unbounded if it has a feasible point."""
    without_thresholds = replace(request, stop_at_value=None, stop_at_bound=None)
    with without_objective(model) as feasibility_problem:
        second = _solve_once(route, feasibility_problem, without_thresholds)
    termination = solution.termination
    if second.value is not None:
        termination = Termination.UNBOUNDED
    elif second.termination in (Termination.INFEASIBLE, Termination.INFEASIBLE_OR_UNBOUNDED):
        termination = Termination.INFEASIBLE
    seconds = solution.solve_seconds + second.build_seconds + second.solve_seconds
    return replace(solution, termination=termination, solve_seconds=seconds)

"""The request that every solver is given, and the `Solution` that it returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from psc_opt._util.budget import Budget
from psc_opt._util.imports import is_instance


class Termination(StrEnum):
    """Why a solver stopped. Each member equals a string: its name in lower case, with spaces.

    Attributes
    ----------
    GLOBAL_OPTIMUM
        The value and the bound are within `gap` of each other, relative to the larger, or within
        1e-8. If the interface gives no bound, the solver proved optimality at a gap no looser.
    GAP_LIMIT
        The solver called its point optimal, at a gap that is not known to be within `gap`.
    LOCAL_OPTIMUM
        The point is optimal among those near it. There is no bound.
    THRESHOLD
        The solver reached `stop_at_value`, `stop_at_bound`, or such a cutoff in its options.
    LIMIT
        The solver ran out of time, iterations, memory or accuracy.
    INFEASIBLE
        No point meets the constraints.
    UNBOUNDED
        There are feasible points, and the objective improves without end.
    INFEASIBLE_OR_UNBOUNDED
        The solver did not say which, and a second solve, for any feasible point, did not finish.
    INTERRUPTED
        Ctrl-C ended the solve.
    FAILURE
        The solver raised an error or gave no usable answer. A local solver's "infeasible" proves
        nothing, and is reported so too.

    Examples
    --------
    >>> from psc_opt.models import set_cover
    >>> from psc_opt.solvers import Termination, solve
    >>> solve(set_cover([[True]])).termination is Termination.GLOBAL_OPTIMUM
    True
    >>> solve(set_cover([[True]]), budget=0).termination == "limit"
    True
    """

    GLOBAL_OPTIMUM = "global optimum"
    GAP_LIMIT = "gap limit"
    LOCAL_OPTIMUM = "local optimum"
    THRESHOLD = "threshold"
    LIMIT = "limit"
    INFEASIBLE = "infeasible"
    UNBOUNDED = "unbounded"
    INFEASIBLE_OR_UNBOUNDED = "infeasible or unbounded"
    INTERRUPTED = "interrupted"
    FAILURE = "failure"


NO_OPTIMUM = Termination.INFEASIBLE, Termination.UNBOUNDED, Termination.INFEASIBLE_OR_UNBOUNDED
"""The terminations that say that the model has no optimum."""

WITHOUT_A_POINT = *NO_OPTIMUM, Termination.FAILURE
"""The terminations after which there is never a value."""

ABSOLUTE_GAP = 1e-8
"""A value and a bound this close count as equal: no relative gap closes at an optimum of 0."""

_INFINITE = 1e20
"""Solvers use a number of this magnitude or more for infinity."""


@dataclass(frozen=True)
class Solution:
    """The outcome of `solve`. The point that has `value` is left in the model's variables.

    Attributes
    ----------
    termination : Termination
        Why the solver stopped.
    value : float or None
        The objective at the best feasible point found, which is kept at a limit and after Ctrl-C.
        It is 0 for a model without an objective, and None without a feasible point.
    bound : float or None
        The solver's own bound on the optimum, never derived from `gap`. It holds only to the
        solver's tolerances, so it is no proof. A local optimum and a failure have none.
    message : str
        The solver's own status or error.
    solver : str
        The solver's name.
    build_seconds : float
        The time spent translating the model. It is about 0 for a solver reached through Pyomo,
        whose translation counts as solving.
    solve_seconds : float
        The time spent in the solver.

    Examples
    --------
    >>> from psc_opt.models import set_cover
    >>> from psc_opt.solvers import solve
    >>> solution = solve(set_cover([[1, 1, 0], [0, 1, 1], [1, 0, 1]]))
    >>> print(f"{solution.solver}: {solution.termination}")
    highs: global optimum
    >>> round(solution.value), round(solution.bound)
    (2, 2)
    """

    termination: Termination
    value: float | None = None
    bound: float | None = None
    message: str = ""
    solver: str = ""
    build_seconds: float = 0.0
    solve_seconds: float = 0.0


NOT_STARTED = Solution(Termination.LIMIT, message="not started")
"""The outcome if the budget is spent before the solver starts."""


@dataclass(frozen=True)
class Request:
    """The arguments of `solve` that a solver's module reads."""

    budget: Budget
    gap: float
    stop_at_value: float | None
    stop_at_bound: float | None
    options: Mapping[str, Any]


Run = Callable[[], Solution]
"""Solves a translated model. Each solver's `build(model, request)` returns one."""


def finite_or_none(number: Any) -> float | None:
    """A number from a solver as a float, or None if it is missing, NaN or stands for infinity."""
    return float(number) if isinstance(number, int | float) and abs(number) < _INFINITE else None


def name_of(solver: object) -> str:
    """The name by which results call a solver, which may be a string, an object or a function."""
    if isinstance(solver, str):
        return solver
    if is_instance(solver, "pyomo.opt.base.solvers.UnknownSolver"):
        return str(vars(solver)["type"])  # Asking it for a missing attribute raises.
    for attribute in "name", "__name__":
        name = getattr(solver, attribute, None)
        if isinstance(name, str):
            return name
    if is_instance(solver, "pyomo.contrib.appsi.base.LegacySolverInterface"):
        # Pyomo wraps every APPSI interface in a class of one name. Its last base is the interface.
        return type(solver).__bases__[-1].__name__.lower()
    return type(solver).__name__

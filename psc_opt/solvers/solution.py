"""What every solver is asked, and what it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from psc_opt._util.budget import Budget


class Termination(StrEnum):
    """Why a solver stopped, apart from what it found."""

    GLOBAL_OPTIMUM = "global optimum"
    """To within the gap asked for: `bound` says how near."""
    GAP_LIMIT = "gap limit"
    """The solver was content with a gap of its own, which is not known to be within that."""
    LOCAL_OPTIMUM = "local optimum"
    THRESHOLD = "threshold"
    """It reached `stop_at_value`, `stop_at_bound`, or such a target among the solver's options."""
    LIMIT = "limit"
    """It ran out of time, iterations or accuracy."""
    INFEASIBLE = "infeasible"
    UNBOUNDED = "unbounded"
    INFEASIBLE_OR_UNBOUNDED = "infeasible or unbounded"
    """The solver did not say which, and a second solve, for any feasible point, did not finish."""
    INTERRUPTED = "interrupted"
    FAILURE = "failure"


NO_OPTIMUM = Termination.INFEASIBLE, Termination.UNBOUNDED, Termination.INFEASIBLE_OR_UNBOUNDED
WITHOUT_A_POINT = *NO_OPTIMUM, Termination.FAILURE

ABSOLUTE_GAP = 1e-8
"""A value and a bound this close have met, as no relative gap closes at an optimum of 0."""

_INFINITE = 1e20
"""From here on, solvers mean infinity."""


@dataclass(frozen=True)
class Solution:
    """The outcome of `solve`. The point that has `value` is left in the model's variables."""

    termination: Termination
    value: float | None = None
    """The objective at the best feasible point found."""
    bound: float | None = None
    """No feasible point is better than this, to within the solver's own tolerances."""
    message: str = ""
    """The solver's word for why it stopped."""
    solver: str = ""
    build_seconds: float = 0.0
    """Time spent translating the model for the solver."""
    solve_seconds: float = 0.0


NOT_STARTED = Solution(Termination.LIMIT, message="not started")


@dataclass(frozen=True)
class Request:
    """The arguments of `solve` that a back end reads."""

    budget: Budget
    gap: float
    stop_at_value: float | None
    stop_at_bound: float | None
    options: Mapping[str, Any]


Run = Callable[[], Solution]
"""A back end's `build(model, request)` translates the model and returns this, which solves it."""


def finite(number: Any) -> float | None:
    """A solver's number, or None if it stands for none."""
    return float(number) if isinstance(number, int | float) and abs(number) < _INFINITE else None


def name_of(solver: object) -> str:
    """What results call a solver that was given as a name, an object or a function."""
    names = solver, getattr(solver, "name", None), getattr(solver, "__name__", None)
    kind = type(solver)
    # Pyomo wraps each of its APPSI interfaces in a class of this one name.
    label = kind.__bases__[-1].__name__.lower() if kind.__name__ == "LegacySolver" else None
    return next((name for name in (*names, label) if isinstance(name, str)), kind.__name__)

"""The table of solvers. Each has a module of its name here, with a function `build`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Backend:
    package: str
    """What must be installed."""
    takes_pyomo: Callable[[Any], bool] = lambda model: False
    takes_cvxpy: Callable[[Any], bool] = lambda problem: False
    extra: str | None = None
    """The extra of psc_opt that brings the package, if a plain install does not."""
    has_thresholds: bool = False
    """Whether it can stop at a value or a bound."""


def _is_linear(model: Any) -> bool:
    import pyomo.environ as pyo

    parts = model.component_data_objects((pyo.Objective, pyo.Constraint), active=True)
    return all(part.expr.polynomial_degree() in (0, 1) for part in parts)


def _is_convex(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dcp()


def _is_smooth(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dnlp()


BACKENDS = {
    "highs": Backend("highspy", _is_linear, lambda problem: problem.is_lp()),
    "scip": Backend("pyscipopt", lambda model: True, has_thresholds=True),
    "clarabel": Backend("clarabel", takes_cvxpy=_is_convex),
    "ipopt": Backend("cyipopt", takes_cvxpy=_is_smooth, extra="ipopt"),
}
"""A model goes by default to the first that takes it."""

"""The built-in solvers. Each has a module of its name here, with `build` and `version`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from psc_opt.solvers.programs import Library, is_linear


@dataclass(frozen=True)
class Backend:
    package: str
    """What must be installed."""
    takes: Mapping[Library, Callable[[Any], bool]]
    """For each library whose models it reads, the preferred one first: which of them it solves."""
    extra: str | None = None
    """The extra of psc_opt that brings the package, if a plain install does not."""
    has_thresholds: bool = False
    """Whether it can stop at a value or a bound."""


def _is_convex(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dcp()


def _is_smooth(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dnlp()


BACKENDS = {
    "highs": Backend(
        "highspy", {Library.PYOMO: is_linear, Library.CVXPY: lambda problem: problem.is_lp()}
    ),
    "scip": Backend("pyscipopt", {Library.PYOMO: lambda model: True}, has_thresholds=True),
    "clarabel": Backend("clarabel", {Library.CVXPY: _is_convex}),
    "ipopt": Backend("cyipopt", {Library.CVXPY: _is_smooth}, extra="ipopt"),
}
"""A model goes by default to the first that takes it."""

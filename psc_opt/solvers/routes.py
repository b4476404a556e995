"""Choosing the solver for a model: a built-in one, or one reached through Pyomo or cvxpy.

A built-in solver's module, in `builtin`, has `build` and `version`. The two bridges,
`bridges.through_pyomo` and `bridges.through_cvxpy`, also have `knows` and `check_installed`, and
take the solver as their first argument. Each of these modules is imported on first use.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Protocol

from psc_opt._util.budget import Budget
from psc_opt.errors import InputError, MissingExtraError, import_extra
from psc_opt.solvers.programs import Library, is_linear, written_in
from psc_opt.solvers.solution import Request, Run, name_of


class PyomoSolver(Protocol):
    """A solver object from either of Pyomo's `SolverFactory`s."""

    def available(self) -> Any:
        """Whether the solver is installed."""

    def solve(self, model: Any) -> Any:
        """Solve a Pyomo model, and return Pyomo's results."""


SolverLike = str | PyomoSolver


class UnknownSolverError(InputError):
    """The solver is not built in, and neither Pyomo nor cvxpy knows it."""


@dataclass(frozen=True)
class Route:
    """The way to call one solver."""

    name: str
    build: Callable[[Any, Request], Run]
    """Translates a model, and returns the function that solves it."""
    version: Callable[[], str | None]
    takes_thresholds: bool = False
    """Whether the solver takes `stop_at_value` and `stop_at_bound`."""


@dataclass(frozen=True)
class _BuiltIn:
    """What a built-in solver needs, and which models it solves."""

    package: str
    """The Python package that must be installed."""
    takes: Mapping[Library, Callable[[Any], bool]]
    """For each library that the solver reads, the preferred one first: whether it takes a model."""
    extra: str | None = None
    """The extra of psc_opt that brings the package, if a plain install does not."""
    takes_thresholds: bool = False


def _is_convex(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dcp()


def _is_smooth(problem: Any) -> bool:
    return not problem.is_mixed_integer() and problem.is_dnlp()


_BUILT_IN = {
    "highs": _BuiltIn(
        "highspy", {Library.PYOMO: is_linear, Library.CVXPY: lambda problem: problem.is_lp()}
    ),
    "scip": _BuiltIn("pyscipopt", {Library.PYOMO: lambda model: True}, takes_thresholds=True),
    "clarabel": _BuiltIn("clarabel", {Library.CVXPY: _is_convex}),
    "ipopt": _BuiltIn("cyipopt", {Library.CVXPY: _is_smooth}, extra="ipopt"),
}
"""In order of preference: by default a model goes to the first that takes it."""


def installed_solvers() -> list[str]:
    """List the built-in solvers that are installed.

    Returns
    -------
    list of str
        `"highs"`, `"scip"` and `"clarabel"`, which come with the package, and then `"ipopt"` if
        its extra is installed.

    Examples
    --------
    >>> from psc_opt.solvers import installed_solvers
    >>> installed_solvers()[:3]
    ['highs', 'scip', 'clarabel']
    """
    return [name for name, solver in _BUILT_IN.items() if find_spec(solver.package)]


def solvers_for(model: Any) -> list[str]:
    """List the built-in solvers that take a model, whether or not they are installed.

    Parameters
    ----------
    model : pyomo.environ.ConcreteModel or cvxpy.Problem
        The model to solve.

    Returns
    -------
    list of str
        The solvers' names, best first. The first is the default of `solve`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt.models import exact_qcqp, lp_surrogate
    >>> from psc_opt.solvers import solvers_for
    >>> cmp = psc.load("river-swim")
    >>> solvers_for(lp_surrogate(cmp, "uniform"))
    ['highs', 'scip']
    >>> solvers_for(exact_qcqp(cmp, "uniform"))
    ['scip']
    """
    library = written_in(model)
    return [
        name
        for name, solver in _BUILT_IN.items()
        if library in solver.takes and solver.takes[library](model)
    ]


def solver_version(solver: SolverLike | None, model: Any = None) -> str | None:
    """Give the version of the solver that `solve(model, solver)` would run.

    Parameters
    ----------
    solver : str, Pyomo solver object or None
        As in `solve`. None stands for the model's default solver.
    model : pyomo.environ.ConcreteModel or cvxpy.Problem, optional
        Without a model, a name is looked up among the built-in solvers, then in Pyomo, and then
        in cvxpy.

    Returns
    -------
    str or None
        The solver's own version, such as `"10.0.2"`, which may differ from that of the Python
        package around it. None if the interface does not tell.

    Raises
    ------
    InputError
        If the solver is unknown or does not take the model, or if both arguments are None.
    MissingExtraError
        If the solver is not installed.

    Examples
    --------
    >>> from psc_opt.solvers import solver_version
    >>> major, minor, patch = solver_version("highs").split(".")
    >>> int(major) >= 1
    True
    """
    if model is not None:
        return find_route(model, solver).version()
    if solver is None:
        raise InputError("give a solver, or a model whose default solver is meant")
    if name := _built_in_name(solver):
        return _built_in_route(name).version()
    return _bridged_route(library_for(solver, Budget()), solver).version()


def library_for(solver: SolverLike, budget: Budget) -> Library:
    """The library in which to write a model for this solver: Pyomo, if both can run it.

    The budget's clock stops while a library is imported.
    """
    if name := _built_in_name(solver):
        return next(iter(_BUILT_IN[name].takes))
    not_installed = []
    for library in Library:
        with budget.importing():
            bridge = _bridge(library)
            if not bridge.knows(solver):
                continue
            try:
                bridge.check_installed(solver)
                return library
            except MissingExtraError as error:
                not_installed.append(error)
    raise not_installed[0] if not_installed else _unknown(solver)


def find_route(model: Any, solver: SolverLike | None) -> Route:
    """Import and return the route to `solver`, or to the first built-in one that takes the model.

    A built-in solver's name goes through the bridge if that solver does not read the model's
    library. So "ipopt" is the Ipopt program for a Pyomo model.
    """
    library = written_in(model)
    name = None
    if solver is not None:
        name = _built_in_name(solver)
        if name is None or library not in _BUILT_IN[name].takes:
            return _bridged_route(library, solver)
    able = solvers_for(model)
    if not able:
        raise InputError("no solver here takes this cvxpy problem: write it in Pyomo, for scip")
    if name is not None and name not in able:
        raise InputError(f"{name} does not take this model: use {' or '.join(able)}")
    return _built_in_route(name or able[0])


def _built_in_route(name: str) -> Route:
    solver = _BUILT_IN[name]
    if solver.extra:
        import_extra(solver.package, solver.extra)
    module = import_module(f"psc_opt.solvers.builtin.{name}")
    return Route(name, module.build, module.version, solver.takes_thresholds)


def _bridged_route(library: Library, solver: SolverLike) -> Route:
    """The route through a modelling library, which must know the solver and have it installed."""
    bridge = _bridge(library)
    if bridge.knows(solver):
        bridge.check_installed(solver)
        return Route(
            name_of(solver),
            build=partial(bridge.build, solver),
            version=partial(bridge.version, solver),
        )
    other = Library.CVXPY if library is Library.PYOMO else Library.PYOMO
    if _bridge(other).knows(solver):
        raise InputError(
            f"{name_of(solver)} does not take this model: it is in {library}, and the solver "
            f"reads {other}"
        )
    raise _unknown(solver)


def _built_in_name(solver: SolverLike) -> str | None:
    """The name of the built-in solver meant, if any. Case is ignored, as cvxpy uses capitals."""
    return solver.lower() if isinstance(solver, str) and solver.lower() in _BUILT_IN else None


def _bridge(library: Library) -> ModuleType:
    return import_module(f"psc_opt.solvers.bridges.through_{library.lower()}")


def _unknown(solver: object) -> UnknownSolverError:
    return UnknownSolverError(
        f"unknown solver {solver!r}: choose from {', '.join(_BUILT_IN)}, or give a name that Pyomo "
        "or cvxpy knows, or an object from Pyomo's SolverFactory"
    )

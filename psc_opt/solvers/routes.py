"""The way from a model to a solver: built in, or through the library that it is written in.

`through_pyomo` and `through_cvxpy` each have `knows`, `check_installed`, `build` and `version`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, Protocol

from psc_opt._util.budget import Budget
from psc_opt.errors import InputError, MissingExtraError, import_extra
from psc_opt.solvers.backends import BACKENDS
from psc_opt.solvers.programs import Library, written_in
from psc_opt.solvers.solution import Request, Run, name_of


class PyomoSolver(Protocol):
    """What either of Pyomo's `SolverFactory`s returns."""

    def available(self) -> Any: ...
    def solve(self, model: Any) -> Any: ...


SolverLike = str | PyomoSolver


class UnknownSolverError(InputError):
    """Neither library has heard of it."""


@dataclass(frozen=True)
class Route:
    name: str
    build: Callable[[Any, Request], Run]
    version: Callable[[], str | None]
    has_thresholds: bool = False


def installed_solvers() -> list[str]:
    """The built-in solvers that are present."""
    return [solver for solver, backend in BACKENDS.items() if find_spec(backend.package)]


def solvers_for(model: Any) -> list[str]:
    """The built-in solvers that take a Pyomo model or a cvxpy problem, best first."""
    library = written_in(model)
    readers = {name: backend for name, backend in BACKENDS.items() if library in backend.takes}
    return [name for name, backend in readers.items() if backend.takes[library](model)]


def solver_version(solver: SolverLike | None, model: Any = None) -> str | None:
    """The version of the solver that `solve(model, solver)` would run, or None if it does not tell.

    Without a model, a name is looked for among the built-in solvers, then in Pyomo, then in cvxpy.
    """
    if model is not None:
        return route(model, solver).version()
    if solver is None:
        raise InputError("give a solver, or a model whose default solver is meant")
    if name := _built_in(solver):
        return _route_to(name).version()
    return _route_through(library_for(solver, Budget()), solver).version()


def library_for(solver: SolverLike, budget: Budget) -> Library:
    """In which library to write a model for this solver. Pyomo, if both reach it."""
    if built_in := _built_in(solver):
        return next(iter(BACKENDS[built_in].takes))
    missing = None
    for library in Library:
        with budget.importing():
            if _through(library).knows(solver):
                try:
                    _through(library).check_installed(solver)
                    return library
                except MissingExtraError as error:
                    missing = missing or error
    raise missing or _unknown(solver)


def route(model: Any, solver: SolverLike | None) -> Route:
    """This imports the solver's module. Without a `solver`, the first built-in one that serves."""
    library = written_in(model)
    name = None if solver is None else _built_in(solver)
    if solver is not None and (name is None or library not in BACKENDS[name].takes):
        return _route_through(library, solver)
    able = solvers_for(model)
    if not able:
        raise InputError("no solver here takes this cvxpy problem: write it in Pyomo, for scip")
    if name is not None and name not in able:
        raise InputError(f"{name} does not take this model: use {' or '.join(able)}")
    return _route_to(name or able[0])


def _route_to(name: str) -> Route:
    backend = BACKENDS[name]
    if backend.extra:
        import_extra(backend.package, backend.extra)
    module = import_module(f"psc_opt.solvers.builtin.{name}")
    return Route(name, module.build, module.version, backend.has_thresholds)


def _route_through(library: Library, solver: SolverLike) -> Route:
    (other,) = set(Library) - {library}
    if (through := _through(library)).knows(solver):
        through.check_installed(solver)
        build, version = partial(through.build, solver), partial(through.version, solver)
        return Route(name_of(solver), build, version)
    if _through(other).knows(solver):
        raise InputError(
            f"{name_of(solver)} does not take this model: it is in {library}, and the solver "
            f"reads {other}"
        )
    raise _unknown(solver)


def _built_in(solver: SolverLike) -> str | None:
    """cvxpy writes its solvers' names in capitals."""
    return solver.lower() if isinstance(solver, str) and solver.lower() in BACKENDS else None


def _through(library: Library) -> ModuleType:
    return import_module(f"psc_opt.solvers.bridges.through_{library.lower()}")


def _unknown(solver: object) -> UnknownSolverError:
    return UnknownSolverError(
        f"unknown solver {solver!r}: choose from {', '.join(BACKENDS)}, or give a name that Pyomo "
        "or cvxpy knows, or an object from Pyomo's SolverFactory"
    )

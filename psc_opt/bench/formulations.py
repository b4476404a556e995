"""Formulations and solvers on the library's instances. Each answer is checked against a proof."""

import hashlib
import inspect
import json
import math
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import pandas as pd

from psc_opt._util.arguments import OF_A_RUN, public_with
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike
from psc_opt._version import __version__
from psc_opt.api.compression import certify
from psc_opt.bench.outcomes import Outcome, Row
from psc_opt.bench.running import Case, pickled, run_cases
from psc_opt.errors import InputError
from psc_opt.library import Instance, get
from psc_opt.mdp.labelled.policies import occupancy
from psc_opt.result import Stop
from psc_opt.solvers import Solution, Termination, solve, solver_version
from psc_opt.solvers.solution import name_of

CERTIFY = "certify"
_ROUNDING = 1e-8


@dataclass(frozen=True)
class Entrant:
    builder: Callable[..., Any] | None
    """None for the instance's own Pyomo model."""
    solver: Any
    options: Mapping[str, Any]

    @property
    def is_function(self) -> bool:
        return callable(self.solver) and not hasattr(self.solver, "solve")

    def heading(self) -> Row:
        """A row is reused only if its functions have not been edited since."""
        texts = [_source(own) for own in (self.builder, self.solver) if callable(own)]
        return {
            "solver": name_of(self.solver),
            "options": json.dumps(dict(self.options), default=str, sort_keys=True),
            "code": hashlib.sha256("".join(texts).encode()).hexdigest()[:12],
        }


@public_with(**OF_A_RUN)
def run(
    instances: Iterable[str | Instance] | str | Instance,
    contestants: Mapping[str, Any],
    *,
    limit: float = 60,
    gap: float = 1e-4,
    workers: int = 1,
    dask: Any = None,
    results: PathLike | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Run each contestant on each instance, in a process of its own, and return a row for each.

    Args:
        instances: Names in `psc_opt.library`, or instances from `library.make`.
        contestants: By name, `(builder, solver)`, `(builder, solver, options)` or "certify". A
            builder takes `(cmp, policies)`, and returns a Pyomo model or a cvxpy problem, whose `w`
            lets its point be checked. A solver is any of `solvers.solve`, or a function
            `solver(model, seconds, gap)` that leaves its point in the model and returns its bound,
            or None.
        limit: Seconds for building and solving one case.
        gap: The relative gap at which a case counts as solved.
        workers: How many cases run at once. Use no more than there are idle cores.
        dask: A Dask client or a scheduler's address, to run on in their place.
        results: A file to which rows are added as they end, and from which a run resumes.
    """
    if not (isinstance(contestants, Mapping) and contestants):
        raise InputError("contestants must map names to (builder, solver), and not be empty")
    entrants = {str(name): _entrant(name, given) for name, given in contestants.items()}
    cases = [
        Case(
            {"instance": one.name, "contestant": name, "limit": float(limit), "gap": float(gap)}
            | {"lower": one.lower, "upper": one.upper, **entrant.heading()},
            pickled(partial(_prepared, one, entrant, limit, gap), entrant.builder, entrant.solver),
            dict,
        )
        for one in _instances(instances)
        for name, entrant in entrants.items()
    ]
    return run_cases(cases, workers, dask, results, progress)


def _instances(given: Any) -> list[Instance]:
    listed = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    found = [one if isinstance(one, Instance) else get(one) for one in listed]
    if not found or len({one.name for one in found}) < len(found):
        raise InputError("instances must be one or more, each with a name of its own")
    return found


def _entrant(name: str, given: Any) -> Entrant:
    match given:
        case str():
            entrant = Entrant(None, given, {})
        case [builder, solver] if builder is None or callable(builder):
            entrant = Entrant(builder, solver, {})
        case [builder, solver, Mapping() as options] if builder is None or callable(builder):
            entrant = Entrant(builder, solver, options)
        case _:
            raise InputError(f"the contestant {name!r} must be (builder, solver), or with options")
    if entrant.is_function or entrant.solver == CERTIFY:
        if entrant.options or (entrant.builder and not entrant.is_function):
            raise InputError(f"the contestant {name!r} has more than its solver takes")
        return entrant
    named = {str(option).lower() for option in entrant.options}
    if name_of(entrant.solver).lower().startswith("gurobi") and "threads" not in named:
        return replace(
            entrant, options={"Threads": 1, **entrant.options}
        )  # Or it takes every core.
    return entrant


def _source(function: Any) -> str:
    if isinstance(function, partial):
        return _source(function.func) + repr((function.args, function.keywords))
    cells = [cell.cell_contents for cell in getattr(function, "__closure__", None) or ()]
    settings = [own for own in cells if isinstance(own, str | int | float)]
    with suppress(OSError, TypeError):
        return inspect.getsource(function) + repr(settings)
    code = getattr(function, "__code__", None)
    return repr(code and (code.co_code, code.co_names, settings))


def _prepared(one: Instance, entrant: Entrant, limit: float, gap: float) -> Callable[[], Row]:
    """In the case's own process, before its clock starts."""
    if entrant.solver == CERTIFY:
        return partial(_certified, one, limit, gap)
    return partial(_solved, one, one.arguments, entrant, limit, gap)


def _certified(one: Instance, limit: float, gap: float) -> Row:
    if one.model != "exact":
        return {"outcome": Outcome.UNAVAILABLE, "note": "certify takes only the exact model"}
    found = certify(one.cmp, one.policies, gap=gap, time_limit=limit)
    timed_out = found.stopped is not Stop.FINISHED
    ended = Termination.LIMIT if timed_out else Termination.THRESHOLD
    solution = Solution(ended, found.z_lower, found.z_upper, found.proof or "")
    point = occupancy(one.cmp, found.worst_policy)
    return _judged(one, point, solution, gap, timed_out) | {"solver_version": __version__}


def _solved(one: Instance, arguments: Any, entrant: Entrant, limit: float, gap: float) -> Row:
    budget = Budget(limit)
    model = entrant.builder(*arguments) if entrant.builder else one.build()
    built = budget.elapsed
    if entrant.is_function:
        bound = entrant.solver(model, budget.remaining, gap)
        ended = Termination.LOCAL_OPTIMUM if bound is None else Termination.THRESHOLD
        solution = (
            bound if isinstance(bound, Solution) else Solution(ended, None, bound and float(bound))
        )
        point, version = model, getattr(entrant.solver, "version", None)
    else:
        solution = solve(model, entrant.solver, budget=budget, gap=gap, options=entrant.options)
        point = None if solution.value is None else model
    seconds, timed_out = budget.elapsed, budget.remaining < 0.05 * limit
    if not entrant.is_function:
        version = solver_version(entrant.solver, model)
    costs = {"seconds": round(seconds, 4), "build_seconds": round(built, 4)}
    return _judged(one, point, solution, gap, timed_out) | costs | {"solver_version": version}


def _judged(one: Instance, point: Any, solution: Solution, gap: float, timed_out: bool) -> Row:
    """Every optimum here is positive, so a negative one is that of minimising minus it."""
    sign = -1 if (solution.value or 0) < -1e-6 else 1
    claimed, bound = (
        own if own is None else sign * own for own in (solution.value, solution.bound)
    )
    check = one.check(point, claimed, bound)
    value = claimed if check.value is None else check.value
    row = {"value": value, "bound": bound, "note": check.fault or solution.message}
    closed = any(
        math.isclose(own, bound, rel_tol=gap + _ROUNDING)
        for own in (value, claimed)
        if own is not None and bound is not None
    )
    if solution.termination in (Termination.INFEASIBLE, Termination.UNBOUNDED):
        return row | {
            "outcome": Outcome.WRONG,
            "note": f"it calls the model {solution.termination}",
        }
    if solution.termination is Termination.FAILURE:
        return row | {"outcome": Outcome.CRASH}
    if not check:
        return row | {"outcome": Outcome.WRONG}
    if closed:
        return row | {"outcome": Outcome.SOLVED}
    if solution.termination is Termination.LOCAL_OPTIMUM and value is not None:
        return row | {"outcome": Outcome.LOCAL}
    return row | {"outcome": Outcome.TIME_OUT if timed_out else Outcome.GAVE_UP}

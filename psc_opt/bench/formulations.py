"""`bench.run`: time formulations and solvers on instances, and check each answer."""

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

from psc_opt._util.arguments import BENCH_RULES, public_with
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

_CERTIFY = "certify"
_ROUNDING = 1e-8
"""Added to the gap, so that a solver that stops exactly at the gap has closed it."""
_LAST_SHARE = 0.05
"""A solver that stops with less than this share of its time left has timed out."""


@dataclass(frozen=True)
class _Contestant:
    """A model builder, a solver and its options. No builder means the instance's Pyomo model."""

    builder: Callable[..., Any] | None
    solver: Any
    options: Mapping[str, Any]

    @property
    def is_function(self) -> bool:
        """Whether the solver is the user's own function, and not one for `solvers.solve`."""
        return callable(self.solver) and not hasattr(self.solver, "solve")

    def heading(self) -> Row:
        """The columns that identify the contestant. `code` changes if a function is edited."""
        texts = [_source(part) for part in (self.builder, self.solver) if callable(part)]
        return {
            "solver": name_of(self.solver),
            "options": json.dumps(dict(self.options), default=str, sort_keys=True),
            "code": hashlib.sha256("".join(texts).encode()).hexdigest()[:12],
        }


@public_with(**BENCH_RULES)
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
    """Run each contestant on each instance, and check its answer against the proven bounds.

    Each such case has a process of its own, which is killed 3 s after its time limit. Imports are
    done before the clock starts. BLAS, OpenMP, HiGHS, Clarabel and Gurobi get one thread: give any
    other solver its option for that. Times go by the wall clock, so keep the machine idle.

    Parameters
    ----------
    instances : str, Instance or list of them
        Names from `library.names`, or instances from `library.make`.
    contestants : dict
        By name, any of these:

        - `(builder, solver)` or `(builder, solver, options)`, with any solver of `solvers.solve`.
        - `(builder, function)`, for your own solver. `function(model, seconds, gap)` leaves its
          point in the model, and returns its bound or None. Its attribute `version` is recorded.
        - The name of a solver, which gets the paper's program.
        - `"certify"`, the package's own branch and bound.

        A builder takes `(cmp, policies)`, or for a set cover the table `covers`. It returns a Pyomo
        model or a cvxpy problem whose objective is Z or minus Z. The point is read from the model's
        `w`, a variable or an expression, or `x` for a set cover. Without a point, only the claimed
        value and bound are checked. Functions from a notebook or a test file serve.
    limit : float, default 60
        Seconds for building and solving one case.
    gap : float, default 1e-4
        The relative gap at which a case counts as solved.
    workers : int, default 1
        How many cases run at once. Use no more than there are idle cores.
    dask : distributed.Client or str, optional
        A Dask client or a scheduler's address, to run on in place of local workers. The cluster
        needs psc_opt, the solvers, and any module of yours that your functions import.
    results : path, optional
        A file that gets each row as its case ends. A later run skips the cases that the file has,
        unless their settings or the text of their functions have changed.
    progress : bool, default True
        Print a line for each case.

    Returns
    -------
    pandas.DataFrame
        A row for each case, for `table` and `profile`. The columns are `instance`, `contestant`,
        `outcome`, `value` (recomputed from the point), `bound`, `seconds`, `build_seconds`,
        `cpu_seconds`, `megabytes`, `solver`, `solver_version`, `options`, `note` and `machine`,
        with the settings and the proven `lower` and `upper`. The `outcome` is one of these:

        - `solved`: the gap is closed, and the checks hold.
        - `local`: a point without a bound.
        - `time-out`: the time limit came first. What the solver had by then is still checked.
        - `gave up`: the solver stopped by itself with the gap open.
        - `wrong`: the point is infeasible, or a claim is false by over 0.1%. `note` says which.
        - `crash`: an exception, or the death of the process.
        - `unavailable`: a package is missing, or the contestant does not take the model.

    Examples
    --------
    >>> from psc_opt import bench, models
    >>> contestants = {"paper": "scip", "lifted": (models.lifted_qcqp, "scip")}
    >>> rows = bench.run("exact-river-swim6-k1", contestants, progress=False)  # doctest: +SKIP
    >>> rows.outcome.tolist()  # doctest: +SKIP
    ['solved', 'solved']
    """
    if not (isinstance(contestants, Mapping) and contestants):
        raise InputError("contestants must map names to (builder, solver), and not be empty")
    parsed = {str(name): _contestant(name, given) for name, given in contestants.items()}
    cases = [
        _case(instance, name, contestant, limit, gap)
        for instance in _instances(instances)
        for name, contestant in parsed.items()
    ]
    return run_cases(cases, workers=workers, dask=dask, results=results, progress=progress)


def _instances(given: Any) -> list[Instance]:
    """The argument `instances` as a list, with each name looked up in the library."""
    listed = [*given] if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    found = [one if isinstance(one, Instance) else get(one) for one in listed]
    if not found or len({instance.name for instance in found}) < len(found):
        raise InputError("instances must be one or more, each with a name of its own")
    return found


def _contestant(name: str, given: Any) -> _Contestant:
    """Read one value of the argument `contestants`."""
    match given:
        case str():
            contestant = _Contestant(None, given, {})
        case [builder, solver] if builder is None or callable(builder):
            contestant = _Contestant(builder, solver, {})
        case [builder, solver, Mapping() as options] if builder is None or callable(builder):
            contestant = _Contestant(builder, solver, options)
        case _:
            raise InputError(f"the contestant {name!r} must be (builder, solver), or with options")
    if contestant.is_function or contestant.solver == _CERTIFY:
        if contestant.options or (contestant.builder and not contestant.is_function):
            raise InputError(f"the contestant {name!r} has more than its solver takes")
        return contestant
    named = {str(option).lower() for option in contestant.options}
    if name_of(contestant.solver).lower().startswith("gurobi") and "threads" not in named:
        # Gurobi would take every core.
        return replace(contestant, options={"Threads": 1, **contestant.options})
    return contestant


def _source(function: Any) -> str:
    """A text that changes if a function's code, or a plain value that it has bound, does."""
    if isinstance(function, partial):
        return _source(function.func) + repr((function.args, function.keywords))
    enclosed = [cell.cell_contents for cell in getattr(function, "__closure__", None) or ()]
    settings = [value for value in enclosed if isinstance(value, str | int | float)]
    with suppress(OSError, TypeError):
        return inspect.getsource(function) + repr(settings)
    code = getattr(function, "__code__", None)
    return repr(code and (code.co_code, code.co_names, settings))


def _case(instance: Instance, name: str, contestant: _Contestant, limit: float, gap: float) -> Case:
    heading = {
        "instance": instance.name,
        "contestant": name,
        "limit": float(limit),
        "gap": float(gap),
        "lower": instance.lower,
        "upper": instance.upper,
        **contestant.heading(),
    }
    prepare = partial(_prepare, instance, contestant, limit, gap)
    # The case's own process holds the model, so its answer is a row that is already judged.
    return Case(heading, pickled(prepare, contestant.builder, contestant.solver), judge=dict)


def _prepare(
    instance: Instance, contestant: _Contestant, limit: float, gap: float
) -> Callable[[], Row]:
    """Return the function to time. This runs in the case's own process, before its clock starts."""
    if contestant.solver == _CERTIFY:
        return partial(_certify, instance, limit, gap)
    return partial(_solve, instance, instance.arguments, contestant, limit, gap)


def _certify(instance: Instance, limit: float, gap: float) -> Row:
    """Run `certify` as a contestant."""
    if instance.model != "exact":
        return {"outcome": Outcome.UNAVAILABLE, "note": "certify takes only the exact model"}
    found = certify(instance.cmp, instance.policies, gap=gap, time_limit=limit)
    timed_out = found.stopped is not Stop.FINISHED
    ended = Termination.LIMIT if timed_out else Termination.THRESHOLD
    solution = Solution(ended, value=found.z_lower, bound=found.z_upper, message=found.proof or "")
    point = occupancy(instance.cmp, found.worst_policy)
    return _judge(instance, point, solution, gap, timed_out) | {"solver_version": __version__}


def _solve(
    instance: Instance, arguments: Any, contestant: _Contestant, limit: float, gap: float
) -> Row:
    """Build and solve a contestant's model on the clock, and then judge its answer."""
    budget = Budget(limit)
    model = contestant.builder(*arguments) if contestant.builder else instance.build()
    build_seconds = budget.elapsed
    solver = contestant.solver
    if contestant.is_function:
        solution = _as_solution(solver(model, budget.remaining, gap))
    else:
        solution = solve(model, solver, budget=budget, gap=gap, options=contestant.options)
    seconds = budget.elapsed
    timed_out = budget.remaining < _LAST_SHARE * limit

    if contestant.is_function:
        point = model
        version = getattr(solver, "version", None)
    else:
        point = None if solution.value is None else model
        version = solver_version(solver, model)
    return _judge(instance, point, solution, gap, timed_out) | {
        "seconds": round(seconds, 4),
        "build_seconds": round(build_seconds, 4),
        "solver_version": version,
    }


def _as_solution(returned: Any) -> Solution:
    """What a user's solver function returned: None, its bound, or a whole `Solution`."""
    if isinstance(returned, Solution):
        return returned
    if returned is None:
        return Solution(Termination.LOCAL_OPTIMUM)
    return Solution(Termination.THRESHOLD, bound=float(returned))


def _judge(instance: Instance, point: Any, solution: Solution, gap: float, timed_out: bool) -> Row:
    """The `value`, `bound`, `note` and `outcome` of an answer."""
    # Every optimum is positive, so a negative value comes from minimising minus the objective.
    sign = -1 if (solution.value or 0) < -1e-6 else 1
    claimed = None if solution.value is None else sign * solution.value
    bound = None if solution.bound is None else sign * solution.bound
    check = instance.check(point, claimed, bound)
    value = claimed if check.value is None else check.value
    note = check.fault or solution.message
    closed = bound is not None and any(
        math.isclose(objective, bound, rel_tol=gap + _ROUNDING)
        for objective in (value, claimed)
        if objective is not None
    )
    if solution.termination in (Termination.INFEASIBLE, Termination.UNBOUNDED):
        outcome = Outcome.WRONG
        note = f"it calls the model {solution.termination}"
    elif solution.termination is Termination.FAILURE:
        outcome = Outcome.CRASH
    elif not check:
        outcome = Outcome.WRONG
    elif closed:
        outcome = Outcome.SOLVED
    elif solution.termination is Termination.LOCAL_OPTIMUM and value is not None:
        outcome = Outcome.LOCAL
    else:
        outcome = Outcome.TIME_OUT if timed_out else Outcome.GAVE_UP
    return {"value": value, "bound": bound, "note": note, "outcome": outcome}

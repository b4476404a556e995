"""The paper's methods side by side: the follower and a global solve, and the ILP and the game."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Any

import pandas as pd

from psc_opt._util.arguments import OF_A_RUN, RULES, SIGMA_TO_REACH, Rule, public_with
from psc_opt._util.files import PathLike
from psc_opt._util.types import FloatArray
from psc_opt._version import __version__
from psc_opt.api.compression import certify, compress
from psc_opt.bench.outcomes import Outcome, Row
from psc_opt.bench.running import Case, pickled, run_cases
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.methods import METHODS
from psc_opt.methods.followers import FollowerLike
from psc_opt.result import Result, Status, Stop
from psc_opt.solvers.solution import name_of

_REFEREE_GAP, _REFEREE_SECONDS = 1e-3, 5


@public_with(**OF_A_RUN)
def followers(
    cmp: CMP,
    k: int = 1,
    *,
    seeds: Iterable[int] = range(10),
    epochs: int = 50,
    follower: FollowerLike = "gradient",
    gap: float = 1e-3,
    limit: float = 10,
    progress: bool = True,
) -> pd.DataFrame:
    """PSCA's follower beside a global solve, at each of the first `epochs` of each K up to `k`.

    Each epoch of each seed has two rows. The follower's `value` is what the leader then sees. The
    global solve is `certify` on the same leader, to the `gap` and within `limit` seconds, and the
    players never hear of it. `share` is a row's value over the largest found, and `proven_share`
    over the proven bound: the true share lies between the two.
    """
    rows: list[Row] = []
    for seed in _each("seeds", seeds, RULES["seed"]):
        shares = []
        for (epoch, leader, seen), seconds in _epochs(cmp, k, seed, epochs, follower):
            found = certify(cmp, leader, gap=gap, time_limit=limit)
            z, heading = max(found.z_lower, seen), {"seed": seed, "k": len(leader), "epoch": epoch}
            closed = found.z_upper is not None and found.z_upper <= (1 + gap + 1e-8) * z
            for contestant, outcome, value, bound, took in (
                (name_of(follower), Outcome.LOCAL, seen, None, seconds),
                ("certify", _outcome(found, closed), found.z_lower, found.z_upper, found.seconds),
            ):
                rows.append(
                    {"instance": cmp.name, "contestant": contestant, "outcome": str(outcome)}
                    | {"value": value, "bound": bound, "seconds": took, **heading}
                    | {"share": value / z, "proven_share": value / (found.z_upper or float("inf"))}
                    | {"solver_version": __version__}
                )
            shares.append(seen / z)
        if progress:
            print(f"seed {seed}: the follower reaches at least {min(shares):.1%} of Z", flush=True)
    return pd.DataFrame(rows).astype({"bound": float})


def _epochs(
    cmp: CMP, k: int, seed: int, epochs: int, follower: FollowerLike
) -> list[tuple[tuple[int, FloatArray, float], float]]:
    """What PSCA reports of each epoch, and how long the epoch took."""
    seen, times = [], [time.perf_counter()]

    def note(epoch: int, leader: FloatArray, value: float) -> None:
        seen.append((epoch, leader, value))
        times.append(time.perf_counter())

    options: dict[str, Any] = {"epochs": epochs, "follower": follower, "callback": note}
    compress(cmp, k=k, method="psca", seed=seed, time_limit=float("inf"), **options)
    return [
        (own, after - before) for own, before, after in zip(seen, times, times[1:], strict=False)
    ]


@public_with(**OF_A_RUN)
def compression(
    cmp: CMP,
    *,
    ks: Iterable[int] | None = None,
    sigmas: Iterable[float] | None = None,
    seeds: Iterable[int] = range(10),
    limit: float = 30,
    methods: Iterable[str] = ("set-cover", "psca"),
    workers: int = 1,
    dask: Any = None,
    results: PathLike | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """The set-cover ILP beside the game, with the same task, seeds, `limit` and stopping rule.

    For a sigma, a method stops once that is proven. For a K, it stops when it has converged. A
    referee then brackets Z off the clock, as `value` and `bound`, and `size` is the number of
    policies. `needs_search` is false where one policy does, which no method then has to look for.
    The other arguments are those of `run`.
    """
    if (ks is None) == (sigmas is None):
        raise InputError("give either ks or sigmas, and not both")
    goals: list[Row]
    if sigmas is None:
        goals = [{"k": int(k), "sigma": None} for k in _each("ks", ks, RULES["k"])]
    else:
        goals = [{"k": None, "sigma": float(s)} for s in _each("sigmas", sigmas, SIGMA_TO_REACH)]
    names = _each("methods", methods, Rule(f"one of {', '.join(METHODS)}", [*METHODS].__contains__))
    numbers = _each("seeds", seeds, RULES["seed"])
    cases = [
        Case(
            {"instance": cmp.name, "contestant": method, **goal, "seed": int(seed)}
            | {
                "limit": float(limit),
                "fingerprint": cmp.fingerprint,
                "solver_version": __version__,
            },
            pickled(partial(_prepared, cmp, method=method, seed=seed, time_limit=limit, **goal)),
            partial(_refereed, cmp),
        )
        for goal, seed, method in product(goals, numbers, names)
    ]
    return run_cases(cases, workers, dask, results, progress)


def _prepared(cmp: CMP, **options: Any) -> Callable[[], Result]:
    return partial(compress, cmp, **options)


def _refereed(cmp: CMP, result: Result) -> Row:
    referee = certify(cmp, result.policies, gap=_REFEREE_GAP, time_limit=_REFEREE_SECONDS)
    bounds = [bound for bound in (result.z_upper, referee.z_upper) if bound is not None]
    done = result.status is Status.CERTIFIED and (result.sigma or result.stopped is Stop.FINISHED)
    several = (result.k_lower or 1) > 1 if result.sigma else result.k > 1
    return {
        "outcome": _outcome(result, bool(done)),
        "value": max(result.z_lower, referee.z_lower),
        "bound": min(bounds, default=None),
        "size": result.k,
        "needs_search": several,
        "note": result.message,
    }


def _outcome(result: Result, solved: bool) -> Outcome:
    if solved:
        return Outcome.SOLVED
    return Outcome.GAVE_UP if result.stopped is Stop.FINISHED else Outcome.TIME_OUT


def _each(name: str, values: Any, rule: Rule) -> list[Any]:
    listed = [*values] if isinstance(values, Iterable) and not isinstance(values, str) else []
    if not listed:
        raise InputError(f"{name} must be a list of one or more, each {rule.wanted}")
    for value in listed:
        rule.check(f"each of {name}", value)
    return listed

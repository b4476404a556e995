"""Compare the paper's methods: PSCA's follower with a global solve, and set cover with PSCA."""

import math
import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import pandas as pd

from psc_opt._util.arguments import BENCH_RULES, RULES, SIGMA_TO_REACH, Rule, public_with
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

_REFEREE_GAP = 1e-3
_REFEREE_SECONDS = 5
_ROUNDING = 1e-8
"""Added to the gap, so that a solve that stops exactly at the gap has closed it."""


class _Epoch(NamedTuple):
    """One epoch of PSCA: the leader's policies, and the value that the follower reached."""

    number: int
    leader: FloatArray
    value: float
    seconds: float


@public_with(**BENCH_RULES)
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
    """Measure how near PSCA's follower comes to the true Z, epoch by epoch.

    In each epoch of PSCA, a follower searches for the target that the leader's policies cover
    worst. `certify` solves the same problem globally, and PSCA never learns that answer.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    k : int, default 1
        PSCA adds policies until it has this many.
    seeds : list of int, default range(10)
        PSCA is run once with each.
    epochs : int, default 50
        The most epochs for each number of policies.
    follower : str, solver object or callable, default "gradient"
        Any `solver` of `best_response`.
    gap : float, default 1e-3
        The relative gap at which each global solve stops.
    limit : float, default 10
        Seconds for each global solve.
    progress : bool, default True
        Print a line for each seed.

    Returns
    -------
    pandas.DataFrame
        Two rows for each `seed`, `k` and `epoch`: one whose `contestant` is the follower, and one
        for `"certify"`. Each has an `outcome`, `value`, `bound` and `seconds`. `share` is the value
        over the largest found, and `proven_share` the value over the proven bound. The value's true
        share of Z lies between the two.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import bench
    >>> rows = bench.followers(psc.load("random:1:2"), seeds=[0], epochs=1, progress=False)
    >>> rows.contestant.tolist()
    ['gradient', 'certify', 'gradient', 'certify']
    """
    rows: list[Row] = []
    for seed in _checked_list("seeds", seeds, RULES["seed"]):
        shares = []
        for epoch in _run_psca(cmp, k, seed, epochs, follower):
            found = certify(cmp, epoch.leader, gap=gap, time_limit=limit)
            z = max(found.z_lower, epoch.value)
            z_upper = math.inf if found.z_upper is None else found.z_upper
            of_follower: Row = {
                "contestant": name_of(follower),
                "outcome": str(Outcome.LOCAL),
                "value": epoch.value,
                "bound": None,
                "seconds": epoch.seconds,
            }
            closed = found.z_upper is not None and z_upper <= (1 + gap + _ROUNDING) * z
            of_certify: Row = {
                "contestant": "certify",
                "outcome": str(_outcome(found, closed)),
                "value": found.z_lower,
                "bound": found.z_upper,
                "seconds": found.seconds,
            }
            rows += [
                {
                    "instance": cmp.name,
                    **answer,
                    "seed": seed,
                    "k": len(epoch.leader),
                    "epoch": epoch.number,
                    "share": answer["value"] / z,
                    "proven_share": answer["value"] / z_upper,
                    "solver_version": __version__,
                }
                for answer in (of_follower, of_certify)
            ]
            shares.append(epoch.value / z)
        if progress:
            print(f"seed {seed}: the follower reaches at least {min(shares):.1%} of Z", flush=True)
    return pd.DataFrame(rows).astype({"bound": float})


def _run_psca(cmp: CMP, k: int, seed: int, epochs: int, follower: FollowerLike) -> list[_Epoch]:
    """Run PSCA without a time limit, and record each of its epochs."""
    recorded = []
    began = time.perf_counter()

    def record(number: int, leader: FloatArray, value: float) -> None:
        nonlocal began
        now = time.perf_counter()
        recorded.append(_Epoch(number, leader, value, seconds=now - began))
        began = now

    compress(
        cmp,
        k=k,
        method="psca",
        seed=seed,
        time_limit=math.inf,
        epochs=epochs,
        follower=follower,
        callback=record,
    )
    return recorded


@public_with(**BENCH_RULES)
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
    """Compare methods of `compress` on the same tasks, with the same seeds and time limit.

    Give either `ks` or `sigmas`. Each case has a process of its own, as in `run`. Afterwards, and
    off the clock, `certify` bounds the Z of the policies that the method returned.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    ks : list of int, optional
        Numbers of policies. A method stops when it has converged.
    sigmas : list of float, optional
        Bounds on Z to reach, each above 1. A method stops once the bound is proven.
    seeds : list of int, default range(10)
        Each method is run on each task with each of these.
    limit : float, default 30
        Seconds for one case.
    methods : list of str, default ("set-cover", "psca")
        Any methods of `compress`.
    workers : int, default 1
        How many cases run at once.
    dask : distributed.Client or str, optional
        A Dask client or a scheduler's address, to run on in place of local workers.
    results : path, optional
        A file that gets each row as its case ends, and from which a run resumes.
    progress : bool, default True
        Print a line for each case.

    Returns
    -------
    pandas.DataFrame
        A row for each task (`k` or `sigma`), `seed` and method (`contestant`), with the `outcome`
        and `seconds` as in `run`. `value` and `bound` bracket Z, and `size` is the number of
        policies. `needs_search` is false where one policy may suffice.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import bench
    >>> bandit = psc.load("random:1:2")  # one state and two actions
    >>> rows = bench.compression(bandit, sigmas=[1.5], seeds=[0], progress=False)  # doctest: +SKIP
    >>> rows["size"].tolist()  # doctest: +SKIP
    [2, 2]
    """
    if (ks is None) == (sigmas is None):
        raise InputError("give either ks or sigmas, and not both")
    goals: list[Row]
    if sigmas is None:
        goals = [{"k": int(k), "sigma": None} for k in _checked_list("ks", ks, RULES["k"])]
    else:
        sigmas = _checked_list("sigmas", sigmas, SIGMA_TO_REACH)
        goals = [{"k": None, "sigma": float(sigma)} for sigma in sigmas]
    a_method = Rule(f"one of {', '.join(METHODS)}", lambda name: name in list(METHODS))
    methods = _checked_list("methods", methods, a_method)
    seeds = _checked_list("seeds", seeds, RULES["seed"])
    cases = []
    for goal, seed, method in product(goals, seeds, methods):
        heading = {
            "instance": cmp.name,
            "contestant": method,
            **goal,
            "seed": int(seed),
            "limit": float(limit),
            "fingerprint": cmp.fingerprint,
            "solver_version": __version__,
        }
        prepare = partial(_prepare, cmp, method=method, seed=seed, time_limit=limit, **goal)
        cases.append(Case(heading, pickled(prepare), judge=partial(_judge, cmp)))
    return run_cases(cases, workers=workers, dask=dask, results=results, progress=progress)


def _prepare(cmp: CMP, **options: Any) -> Callable[[], Result]:
    """Return the function to time. A compression needs no set-up."""
    return partial(compress, cmp, **options)


def _judge(cmp: CMP, result: Result) -> Row:
    """The row of a compression, with its bounds on Z tightened by `certify`."""
    referee = certify(cmp, result.policies, gap=_REFEREE_GAP, time_limit=_REFEREE_SECONDS)
    bounds = [bound for bound in (result.z_upper, referee.z_upper) if bound is not None]
    solved = result.status is Status.CERTIFIED
    if result.sigma is None:
        solved = solved and result.stopped is Stop.FINISHED
        needs_search = result.k > 1
    else:
        needs_search = (result.k_lower or 1) > 1
    return {
        "outcome": _outcome(result, solved),
        "value": max(result.z_lower, referee.z_lower),
        "bound": min(bounds, default=None),
        "size": result.k,
        "needs_search": needs_search,
        "note": result.message,
    }


def _outcome(result: Result, solved: bool) -> Outcome:
    if solved:
        return Outcome.SOLVED
    return Outcome.GAVE_UP if result.stopped is Stop.FINISHED else Outcome.TIME_OUT


def _checked_list(name: str, values: Any, rule: Rule) -> list[Any]:
    """An argument as a list of one or more values, each of which keeps the rule."""
    listed = [*values] if isinstance(values, Iterable) and not isinstance(values, str) else []
    if not listed:
        raise InputError(f"{name} must be a list of one or more, each {rule.wanted}")
    for value in listed:
        rule.check(f"each of {name}", value)
    return listed

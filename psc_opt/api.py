"""The two main jobs: `compress` and `certify`."""

import inspect
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from numbers import Real
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.blas import one_blas_thread
from psc_opt.budget import Budget
from psc_opt.certification.certifier import Bracket, Certifier
from psc_opt.certification.goal import exceeds
from psc_opt.checks import check_run, check_sigma, check_whole
from psc_opt.compression.lower_bounds import z_best_lower
from psc_opt.compression.reach import fewest_policies
from psc_opt.compression.task import Outcome, Task
from psc_opt.errors import InputError
from psc_opt.limits import (
    DEFAULT_MAX_K,
    DEFAULT_TIME_LIMIT,
    MAX_POLICIES,
    MAX_POLICY_ENTRIES,
    check_size,
)
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.policy import PoliciesLike, as_vectors, labelled
from psc_opt.result import Result, Status, why_stopped
from psc_opt.tolerances import DEFAULT_GAP

_METHODS = {"minimax": "minimax", "psca": "psca", "set-cover": "set_cover"}
"""Each is the function of this name, in the module of this name in `compression`."""


def compress(
    cmp: CMP,
    sigma: float | None = None,
    *,
    k: int | None = None,
    method: str = "minimax",
    max_k: int = DEFAULT_MAX_K,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    **options: Any,
) -> Result:
    """Find a few policies such that every policy is within D2 <= Z of one of them, and prove it.

    Give `sigma` for as few policies as reach Z <= sigma, up to `max_k`, or `k` for the least Z with
    that many. `method` is "minimax", "psca" or "set-cover", and `options` go to it. At the time
    limit, in seconds, or on Ctrl-C, the best result so far is returned with its true status.
    """
    if (sigma is None) == (k is None):
        raise InputError("give either sigma or k, and not both")
    check_run(cmp, time_limit, seed)
    sigma = _checked_sigma(sigma)
    check_whole("max_k", max_k, least=1)
    check_size(max_k, MAX_POLICIES, "policies", "ask for fewer")
    if k is not None:
        check_whole("k", k, least=1)
        _check_count(cmp, k)
    run = _method(method, options)
    with _running(time_limit, seed) as (budget, rng):
        task = Task(cmp, sigma, k and int(k), int(max_k), budget, rng, Certifier(cmp, budget, rng))
        outcome = run(task, **options)
        status, fewest = _status(outcome.bracket, sigma), None
        if sigma:
            fewest = max(outcome.k_lower, fewest_policies(task, sigma, outcome.witnesses))
        if status is Status.REFUTED and (fewest or 0) <= max_k:
            status = Status.UNDECIDED  # these policies fall short, but others might not
        return _result(
            cmp,
            outcome.policies,
            outcome.bracket,
            budget,
            status=status,
            sigma=sigma,
            seed=int(seed),
            z_best_lower=z_best_lower(task.single.best_lower, len(outcome.policies)),
            k_lower=fewest,
            method=method,
            message=outcome.message,
            history=outcome.history,
        )


def certify(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    sigma: float | None = None,
    gap: float = DEFAULT_GAP,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
) -> Result:
    """Bracket the Z of some policies, and find the policy that they cover worst.

    It stops as soon as `sigma` is decided or, without one, once z_upper <= (1 + gap) z_lower. At
    the time limit, in seconds, or on Ctrl-C, the bracket so far is returned.
    """
    check_run(cmp, time_limit, seed)
    sigma = _checked_sigma(sigma)
    if not (isinstance(gap, Real) and gap >= 0):
        raise InputError(f"the gap must be 0 or more, not {gap}")
    with _running(time_limit, seed) as (budget, rng):
        vectors = as_vectors(cmp, policies)
        _check_count(cmp, len(vectors))
        bracket = Certifier(cmp, budget, rng).bracket(vectors, sigma=sigma, gap=gap)
        status, message = _status(bracket, sigma), bracket.obstacle
        return _result(
            cmp,
            vectors,
            bracket,
            budget,
            status=status,
            sigma=sigma,
            seed=int(seed),
            message=message,
        )


@contextmanager
def _running(time_limit: float, seed: int) -> Iterator[tuple[Budget, np.random.Generator]]:
    budget = Budget(time_limit)
    # The matrices are small, so threads in BLAS cost more than they give, and blur the seed.
    # Overflow is harmless: an infinite bound proves nothing and is never kept.
    with budget.catching_ctrl_c(), one_blas_thread(), np.errstate(all="ignore"):
        yield budget, np.random.default_rng(seed)


def _method(name: str, options: dict[str, Any]) -> Callable[..., Outcome]:
    if name not in _METHODS:
        raise InputError(f"unknown method {name!r}: choose from {', '.join(_METHODS)}")
    function = getattr(import_module(f"psc_opt.compression.{_METHODS[name]}"), _METHODS[name])
    unknown = options.keys() - list(inspect.signature(function).parameters)[1:]
    if unknown:
        raise InputError(f"the {name} method has no option {min(unknown)!r}")
    return function


def _status(bracket: Bracket, sigma: float | None) -> Status:
    if bracket.lower == math.inf or (sigma and exceeds(bracket.lower, sigma)):
        return Status.REFUTED
    proven = bracket.upper < math.inf and bracket.upper <= (sigma or math.inf)
    return Status.CERTIFIED if proven else Status.UNDECIDED


def _result(
    cmp: CMP, policies: FloatArray, bracket: Bracket, budget: Budget, **fields: Any
) -> Result:
    return Result(
        z_lower=float(bracket.lower),
        z_upper=float(bracket.upper) if bracket.upper < math.inf else None,
        proof=bracket.proof,
        tolerance=bracket.tolerance,
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        source=cmp.name,
        gamma=cmp.gamma,
        fingerprint=cmp.fingerprint,
        policies=[labelled(cmp, policy) for policy in policies],
        worst_policy=labelled(cmp, bracket.witness),
        **fields,
    )


def _checked_sigma(sigma: float | None) -> float | None:
    if sigma is not None:
        check_sigma(sigma)
    return sigma and float(sigma)


def _check_count(cmp: CMP, count: int) -> None:
    check_size(count, MAX_POLICIES, "policies", "use fewer")
    entries = count * cmp.n_pairs
    check_size(entries, MAX_POLICY_ENTRIES, "probabilities in all policies", "use fewer policies")

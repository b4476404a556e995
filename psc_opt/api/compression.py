"""The two main jobs, `compress` and `certify`, and the first for each number of policies."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Any

import numpy as np

from psc_opt._util.arguments import SIGMA_TO_REACH, public, public_with
from psc_opt._util.blas import one_blas_thread
from psc_opt._util.budget import Budget
from psc_opt._util.files import PathLike
from psc_opt._util.limits import (
    DEFAULT_MAX_K,
    DEFAULT_TIME_LIMIT,
    MAX_POLICIES,
    MAX_POLICY_ENTRIES,
    check_size,
)
from psc_opt._util.outputs import PROOF, check_writable
from psc_opt._util.tolerances import DEFAULT_GAP
from psc_opt.api.reporting import compression_result, result_of, status_of, with_a_repeat
from psc_opt.branching.certifier import Certifier, has_tight_bound
from psc_opt.certificates.findings import Findings
from psc_opt.certificates.proof_file import check_proof_size, save_proof
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set, as_targets
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vectors
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.methods import METHODS
from psc_opt.methods.running import WIDER, check_reach, compressed, narrowed
from psc_opt.methods.set_cover.from_list import choose
from psc_opt.methods.task import MethodResult, Task
from psc_opt.result import ProofNotSaved, Result, why_stopped
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

Method = Callable[[Task], MethodResult]

_FROM_SINGLE = "minimax", "exact"
"""These methods start from the best single policy, and can go on from fewer policies."""


@public_with(sigma=SIGMA_TO_REACH)
def compress(
    cmp: CMP,
    sigma: float | None = None,
    *,
    k: int | None = None,
    method: str = "minimax",
    max_k: int | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    proof: PathLike | None = None,
    targets: SetLike = None,
    logging: SetLike = None,
    **options: Any,
) -> Result:
    """Find a few policies such that every policy is within D2 <= Z of one of them, and prove it.

    Give `sigma` for as few policies as reach Z <= sigma, up to `max_k` (16), or `k` for the least Z
    with that many. `method` is "minimax", "exact", "psca" or "set-cover", and `options` go to it.
    At the time limit, in seconds, or on Ctrl-C, the best result so far is returned with its true
    status. `proof` names a file to write, which `verify` checks exactly.

    `targets` are the policies to cover, and `logging` those to choose from. Each is a `PolicySet`
    or a list of policies, and by default every policy.
    """
    if (sigma is None) == (k is None):
        raise InputError("give either sigma or k, and not both")
    sigma = sigma and float(sigma)
    if k and max_k and k > max_k:
        raise InputError(f"k is {k}, which is more than max_k, {max_k}: leave out max_k")
    max_k = max_k or DEFAULT_MAX_K
    check_size(max_k, MAX_POLICIES, "policies", "ask for fewer")
    if k is not None:
        _check_count(cmp, k)
    function = _method(method, options)
    _check_proof(cmp, proof)
    with _running(time_limit, seed) as (budget, rng):
        covered, logging_set = (
            as_targets(cmp, targets, budget),
            as_set(cmp, logging, "logging", budget),
        )
        check_reach(covered, logging_set)
        method, run = _fitted(method, function, options, logging_set)
        solving = _solving_share(cmp, budget)
        own, certifier = _certifiers(covered, solving, rng, proof)
        thorough = method in _FROM_SINGLE
        task = Task(logging_set, certifier, sigma, k and int(k), int(max_k), solving, rng, thorough)
        outcome, findings = compressed(run, task, own)
        result = compression_result(
            task, own, outcome, findings, budget, method=method, seed=int(seed)
        )
        return _with_proof(result, proof, covered, logging_set, findings)


@public
def tradeoff(
    cmp: CMP,
    max_k: int,
    *,
    method: str = "minimax",
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    targets: SetLike = None,
    logging: SetLike = None,
) -> list[Result]:
    """Z against K: a result as of `compress` for each K from 1 to `max_k`.

    Each K starts from the last one's policies, and its z_upper is never higher. `method` is
    "minimax" or "exact". The runs share the time limit, past which a K only repeats a policy. After
    Ctrl-C the list ends early.
    """
    _check_count(cmp, max_k)
    if method not in _FROM_SINGLE:
        raise InputError(f"a tradeoff takes the method minimax or exact, not {method!r}")
    with _running(time_limit, seed) as (budget, rng):
        covered, logging_set = (
            as_targets(cmp, targets, budget),
            as_set(cmp, logging, "logging", budget),
        )
        check_reach(covered, logging_set)
        method, run = _fitted(method, _method(method, {}), {}, logging_set)
        own, certifier = _certifiers(covered, budget, rng, None)
        task = Task(
            logging_set, certifier, None, 1, int(max_k), budget, rng, method in _FROM_SINGLE
        )
        results: list[Result] = []
        for k in range(1, max_k + 1):
            if results and budget.spent:
                results.append(with_a_repeat(results[-1], why_stopped(budget)))
                continue
            # Where no more policies can be proven better, the first should have the time.
            turns = max_k + 1 - k if has_tight_bound(covered, k + 1) else 1.2
            share = budget.share(1 / turns)
            task = replace(task, k=k, budget=_solving_share(cmp, share))
            outcome, findings = compressed(run, task, own)
            if task.fewer and outcome.bracket.upper > task.fewer.upper:  # as the ILP's choice may
                results.append(results[-1])
                continue
            fields = {"method": method, "seed": int(seed)}
            results.append(compression_result(task, own, outcome, findings, share, **fields))
            task = replace(task, known=outcome.single, fewer=outcome.bracket)
            if budget.interrupted:
                break
        return results


@public_with(sigma=SIGMA_TO_REACH)
def certify(
    cmp: CMP,
    policies: PoliciesLike,
    *,
    sigma: float | None = None,
    gap: float | None = None,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    proof: PathLike | None = None,
    targets: SetLike = None,
) -> Result:
    """Bracket the Z of some policies, and find the one of the `targets` that they cover worst.

    It stops as soon as `sigma` is decided or, without one, once z_upper <= (1 + gap) z_lower, with
    a gap of 0.001 by default. At the time limit, in seconds, or on Ctrl-C, the bracket so far is
    returned. `proof` names a file to write, which `verify` checks exactly.
    """
    sigma = sigma and float(sigma)
    if sigma is not None and gap is not None:
        raise InputError("give sigma or gap, and not both: a run stops once sigma is decided")
    _check_proof(cmp, proof)
    with _running(time_limit, seed) as (budget, rng):
        vectors = as_vectors(cmp, policies, _most_policies(cmp))
        covered = as_targets(cmp, targets, budget)
        own, certifier = _certifiers(covered, _solving_share(cmp, budget), rng, proof)
        bracket = certifier.bracket(vectors, sigma=sigma, gap=DEFAULT_GAP if gap is None else gap)
        message = bracket.obstacle
        if own is not certifier:
            bracket, message = narrowed(bracket, own, budget), f"{WIDER} {message}".strip()
        findings, status, anything = (
            Findings(bracket, sigma),
            status_of(bracket, sigma),
            Polytope(cmp),
        )
        result = result_of(
            own, anything, findings, budget, status=status, seed=int(seed), message=message
        )
        return _with_proof(result, proof, covered, anything, findings)


def _fitted(
    name: str, run: Callable[..., MethodResult], options: dict[str, Any], logging_set: PolicyClass
) -> tuple[str, Method]:
    """From a list of logging policies the ILP chooses, whichever method was asked for."""
    if (sample := logging_set.sample) and (logging_set.is_finite or name != "psca"):
        if options:
            raise InputError(
                f"{min(options)} has no use, since the ILP chooses from a list of logging policies"
            )
        return "set-cover", partial(choose, offered=sample)
    return name, partial(run, **options)


def _solving_share(cmp: CMP, budget: Budget) -> Budget:
    """An estimated process keeps some time for its resamples."""
    return budget.share(0.85) if cmp.estimate else budget


def _certifiers(
    targets: PolicyClass, budget: Budget, rng: np.random.Generator, proof: PathLike | None
) -> tuple[Certifier, Certifier]:
    """For the targets, and for the set whose bound is proven. Mostly they are the same."""
    own, wider = (
        Certifier(targets, budget, rng, proof is not None),
        targets.provable(proof is not None),
    )
    return own, own if wider is targets else Certifier(wider, budget, rng, proof is not None)


@contextmanager
def _running(time_limit: float, seed: int) -> Iterator[tuple[Budget, np.random.Generator]]:
    budget = Budget(time_limit)
    # The matrices are small, so threads in BLAS cost more than they give, and blur the seed.
    # Overflow is harmless: an infinite bound proves nothing and is never kept.
    with budget.catching_ctrl_c(), one_blas_thread(), np.errstate(all="ignore"):
        yield budget, np.random.default_rng(seed)


def _method(name: str, options: dict[str, Any]) -> Callable[..., MethodResult]:
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}: choose from {', '.join(METHODS)}")
    function = resolve_name(METHODS[name])
    unknown = options.keys() - list(inspect.signature(function).parameters)[1:]
    if unknown:
        raise InputError(f"the {name} method has no option {min(unknown)!r}")
    return function


def _with_proof(
    result: Result,
    path: PathLike | None,
    targets: PolicyClass,
    logging: PolicyClass,
    findings: Findings,
) -> Result:
    if path is not None:
        try:
            save_proof(path, targets, logging, findings)
        except InputError as error:
            raise ProofNotSaved(str(error), result) from error
    return result


def _check_proof(cmp: CMP, path: PathLike | None) -> None:
    if path is not None:
        check_proof_size(cmp)
        check_writable(path, PROOF)


def _most_policies(cmp: CMP) -> int:
    return min(MAX_POLICIES, MAX_POLICY_ENTRIES // cmp.n_pairs)


def _check_count(cmp: CMP, count: int) -> None:
    check_size(count, MAX_POLICIES, "policies", "use fewer")
    entries = count * cmp.n_pairs
    check_size(entries, MAX_POLICY_ENTRIES, "probabilities in all policies", "use fewer policies")

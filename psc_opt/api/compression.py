"""`compress`, `tradeoff` and `certify`: find logging policies, and prove bounds on their Z."""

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
from psc_opt.certificates.proof_file import save_proof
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
_SHARE_BEFORE_RESAMPLING = 0.85
"""The share of the time for solving an estimated MDP. The rest is for its bootstrap resamples."""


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
    threads: int | None = None,
    **options: Any,
) -> Result:
    """Find a few logging policies that cover every target policy, and prove how well they do.

    A logging policy with occupancy d covers a target with occupancy w to within the divergence
    D2(w||d) = sum w^2 / d. Z is the divergence from the worst-covered target to its nearest logging
    policy. Give either `sigma` or `k`.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    sigma : float, optional
        Use as few policies as can be found to reach Z <= sigma. It must be above 1.
    k : int, optional
        Use this many policies, and make Z as small as possible. The size limits are 256 policies,
        and 5 million probabilities in all.
    method : {"minimax", "exact", "psca", "set-cover"}, default "minimax"
        `"minimax"` starts from the best single policy, and adds more by local search. `"exact"`
        goes on until the number of policies is proven least, or Z is within 1% of the least.
        `"psca"` and `"set-cover"` are the paper's: they take up to 20,000 state-action pairs, and
        may return fewer than `k` policies.
    max_k : int, optional
        The most policies to use for `sigma`, by default 16. A `k` above a given `max_k` is refused.
    time_limit : float, default 60
        Seconds after which the best result so far is returned with its true status, as it is on
        Ctrl-C.
    seed : int, default 0
        On one machine, a seed gives the same result whenever `stopped` is `"finished"`.
    proof : path, optional
        Write the result's certificates to this npz file, which `verify` checks exactly. Only an
        earlier proof is replaced.
    targets : PolicySet, path or list of policies, optional
        The policies to cover, by default all.
    logging : PolicySet, path or list of policies, optional
        The policies to choose from, by default all. From a list, the set-cover ILP chooses,
        whichever the `method`. It also does from a softmax class, unless the method is `"psca"`.
    threads : int, optional
        The most threads to use, by default one for each available core. They pay from about 1,000
        state-action pairs. A run that finishes gives the same result with any number.
    **options
        The other parameters below. They need `method="psca"`.

    Other Parameters
    ----------------
    rule : {"exact", "surrogate"}, default "exact"
        The proven bound that PSCA compares with `sigma`: that of `certify`, or the square of the
        paper's LP surrogate. The surrogate takes no list or softmax class as `targets`.
    follower : str, solver object or callable, default "gradient"
        What finds the worst-covered target in each epoch: any `solver` of `best_response`. With
        `"enumeration"`, the result has one policy.
    lp_solver : str or solver object, optional
        For the surrogate rule, a solver that gives duals, to solve `models.lp_surrogate`. By
        default HiGHS solves the same LP from matrices.
    space : array of shape (pairs, features), optional
        Make the logging policies a softmax over these features, with a row for each of
        `cmp.pairs`. By default they are tabular.
    alpha : float, default 0.005
        The step size of the logging policies' gradient descent.
    beta : float, default 0.1
        The first step size of the gradient follower.
    epochs : int, default 10000
        The most epochs for each number of policies.
    callback : callable, optional
        Called in each epoch as `callback(epoch, policies, value)`, with the logging policies as an
        array of shape (K, pairs) and the divergence that the follower reached.
    trace : bool, default False
        Bracket Z to 1% in each row of `Result.history`, which takes longer.

    Returns
    -------
    Result
        The `policies`, the proven bound `z_upper` on their Z, and lower bounds on what any policies
        can do.

    Raises
    ------
    InputError
        If an argument is wrong or would have no effect, or if a target takes a state-action pair
        that no logging policy does. If the proof cannot be written after the solve, the error
        carries the result as its attribute `result`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> result = psc.compress(psc.load("river-swim"), k=1)
    >>> print(result.status, round(result.z_upper, 1))
    certified 3.9
    """
    if (sigma is None) == (k is None):
        raise InputError("give either sigma or k, and not both")
    if k and max_k and k > max_k:
        raise InputError(f"k is {k}, which is more than max_k, {max_k}: leave out max_k")
    max_k = max_k or DEFAULT_MAX_K
    check_size(max_k, MAX_POLICIES, "policies", "ask for fewer")
    if k is not None:
        _check_count(cmp, k)
    requested = _method_named(method, options)
    _check_proof(proof)
    with _running(time_limit, seed, threads) as (budget, rng):
        target_set, logging_set = _policy_sets(cmp, targets, logging, budget)
        method, run = _method_for_set(method, requested, options, logging_set)
        solving = _solving_share(cmp, budget)
        own, certifier = _certifiers(target_set, solving, rng, keep_certificate=proof is not None)
        task = Task(
            logging_set=logging_set,
            certifier=certifier,
            sigma=None if sigma is None else float(sigma),
            k=None if k is None else int(k),
            max_k=int(max_k),
            budget=solving,
            rng=rng,
            thorough=method in _FROM_SINGLE,
        )
        outcome, findings = compressed(run, task, own)
        result = compression_result(task, own, outcome, findings, budget, method=method, seed=seed)
        _save_proof(proof, result, target_set, logging_set, findings)
        return result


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
    threads: int | None = None,
) -> list[Result]:
    """Compress with each number of policies K from 1 to `max_k`, to see what more policies gain.

    Each K starts from the policies of the K before, so `z_upper` never rises.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    max_k : int
        The largest number of policies, up to 256.
    method : {"minimax", "exact"}, default "minimax"
        As in `compress`.
    time_limit : float, default 60
        Seconds for all the runs together. Past the limit, each further K only repeats a policy.
    seed : int, default 0
        Seeds the random starts.
    targets : PolicySet, path or list of policies, optional
        The policies to cover, by default all.
    logging : PolicySet, path or list of policies, optional
        The policies to choose from, by default all.
    threads : int, optional
        As in `compress`.

    Returns
    -------
    list of Result
        One for each K, which `plots.plot_tradeoff` draws. After Ctrl-C the list ends early. If the
        choice from a list of logging policies is worse for some K, the result before is repeated.

    Examples
    --------
    >>> import psc_opt as psc
    >>> bandit = psc.load("random:1:2")  # one state and two actions
    >>> results = psc.tradeoff(bandit, 2, targets=[{0: 0}, {0: 1}])
    >>> [round(result.z_upper, 1) for result in results]
    [2.0, 1.0]
    """
    _check_count(cmp, max_k)
    if method not in _FROM_SINGLE:
        raise InputError(f"a tradeoff takes the method minimax or exact, not {method!r}")
    with _running(time_limit, seed, threads) as (budget, rng):
        target_set, logging_set = _policy_sets(cmp, targets, logging, budget)
        method, run = _method_for_set(method, _method_named(method, {}), {}, logging_set)
        own, certifier = _certifiers(target_set, budget, rng, keep_certificate=False)
        task = Task(
            logging_set=logging_set,
            certifier=certifier,
            sigma=None,
            k=1,
            max_k=int(max_k),
            budget=budget,
            rng=rng,
            thorough=method in _FROM_SINGLE,
        )
        results: list[Result] = []
        for k in range(1, max_k + 1):
            if results and budget.spent:
                results.append(with_a_repeat(results[-1], why_stopped(budget)))
                continue
            # If no bound can show that more policies are better, this K gets most of the time.
            turns = max_k + 1 - k if has_tight_bound(target_set, k + 1) else 1.2
            share = budget.share(1 / turns)
            task = replace(task, k=k, budget=_solving_share(cmp, share))
            outcome, findings = compressed(run, task, own)
            if task.fewer and outcome.bracket.upper > task.fewer.upper:  # as the ILP's may be
                results.append(results[-1])
                continue
            results.append(
                compression_result(task, own, outcome, findings, share, method=method, seed=seed)
            )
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
    threads: int | None = None,
) -> Result:
    """Prove a lower and an upper bound on the Z of given policies, by branch and bound.

    Z is the maximum over the targets' occupancies w of min_k D2(w||d_k), where d_k is the occupancy
    of given policy k and D2(w||d) = sum w^2 / d.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy or list of policies
        The logging policies: up to 256, with up to 5 million probabilities in all.
    sigma : float, optional
        Stop as soon as Z <= sigma is proven or refuted. It must be above 1.
    gap : float, optional
        Stop once `z_upper <= (1 + gap) * z_lower`. Without `sigma` the default is 0.001, and with
        `sigma` a gap is refused.
    time_limit : float, default 60
        Seconds after which the bounds so far are returned, as they are on Ctrl-C.
    seed : int, default 0
        Seeds the search for badly covered targets.
    proof : path, optional
        Write the certificates to this npz file, as in `compress`.
    targets : PolicySet, path or list of policies, optional
        The policies to cover, by default all.
    threads : int, optional
        As in `compress`.

    Returns
    -------
    Result
        The bounds `z_lower` and `z_upper`, and the target `worst_policy` that attains `z_lower`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> river = psc.load("river-swim")
    >>> result = psc.certify(river, "uniform")
    >>> print(f"{result.z_lower:.0f} <= Z <= {result.z_upper:.0f}")
    78 <= Z <= 78
    >>> print(psc.certify(river, "uniform", sigma=10).status)
    refuted
    """
    if sigma is not None and gap is not None:
        raise InputError("give sigma or gap, and not both: a run stops once sigma is decided")
    sigma = None if sigma is None else float(sigma)
    gap = DEFAULT_GAP if gap is None else gap
    _check_proof(proof)
    with _running(time_limit, seed, threads) as (budget, rng):
        most_policies = min(MAX_POLICIES, MAX_POLICY_ENTRIES // cmp.n_pairs)
        vectors = as_vectors(cmp, policies, most_policies)
        target_set = as_targets(cmp, targets, budget)
        solving = _solving_share(cmp, budget)
        own, certifier = _certifiers(target_set, solving, rng, keep_certificate=proof is not None)
        bracket = certifier.bracket(vectors, sigma=sigma, gap=gap)
        message = bracket.obstacle
        if own is not certifier:
            bracket = narrowed(bracket, own, budget)
            message = f"{WIDER} {message}".strip()
        findings = Findings(bracket, sigma)
        every_policy = Polytope(cmp)
        status = status_of(bracket, sigma)
        result = result_of(
            own, every_policy, findings, budget, status=status, seed=seed, message=message
        )
        _save_proof(proof, result, target_set, every_policy, findings)
        return result


@contextmanager
def _running(
    time_limit: float, seed: int, threads: int | None
) -> Iterator[tuple[Budget, np.random.Generator]]:
    """Start a run: yield its clock and its random generator, and let Ctrl-C stop that clock."""
    budget = Budget(time_limit, threads=threads)
    # Threads in BLAS would change the rounding, so the run shares out its own blocks of work.
    # Overflow is harmless: an infinite bound proves nothing and is never kept.
    with budget.catching_ctrl_c(), one_blas_thread(), np.errstate(all="ignore"):
        yield budget, np.random.default_rng(seed)


def _solving_share(cmp: CMP, budget: Budget) -> Budget:
    """The part of the budget that is not kept for resampling an estimated MDP."""
    return budget.share(_SHARE_BEFORE_RESAMPLING) if cmp.estimate else budget


def _policy_sets(
    cmp: CMP, targets: SetLike, logging: SetLike, budget: Budget
) -> tuple[PolicyClass, PolicyClass]:
    """Read the target set and the logging set. Refuse them if Z must be infinite."""
    target_set = as_targets(cmp, targets, budget)
    logging_set = as_set(cmp, logging, "logging", budget)
    check_reach(target_set, logging_set)
    return target_set, logging_set


def _certifiers(
    targets: PolicyClass, budget: Budget, rng: np.random.Generator, *, keep_certificate: bool
) -> tuple[Certifier, Certifier]:
    """A certifier for the targets, and one for the set on which the upper bound is proven.

    The two are one object, unless a softmax class must be bounded through a larger set.
    """
    own = Certifier(targets, budget, rng, keep_certificate)
    provable = targets.provable(keep_certificate)
    if provable is targets:
        return own, own
    return own, Certifier(provable, budget, rng, keep_certificate)


def _method_named(name: str, options: dict[str, Any]) -> Callable[..., MethodResult]:
    """Import a method's function, and refuse any of the `options` that it does not take."""
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}: choose from {', '.join(METHODS)}")
    function = resolve_name(METHODS[name])
    _task, *known = inspect.signature(function).parameters
    if unknown := options.keys() - known:
        raise InputError(f"the {name} method has no option {min(unknown)!r}")
    return function


def _method_for_set(
    name: str,
    requested: Callable[..., MethodResult],
    options: dict[str, Any],
    logging_set: PolicyClass,
) -> tuple[str, Method]:
    """The name and the function of the method that will run, with its options bound.

    The set-cover ILP replaces the requested method if the logging policies are a list, or a softmax
    class that PSCA is not asked to descend in.
    """
    sample = logging_set.sample
    if not sample or (name == "psca" and not logging_set.is_finite):
        return name, partial(requested, **options)
    if options:
        raise InputError(
            f"{min(options)} has no use, since the ILP chooses from a list of logging policies"
        )
    return "set-cover", lambda task: choose(task, sample)


def _check_count(cmp: CMP, count: int) -> None:
    """Refuse a number of policies that is past the size limits."""
    check_size(count, MAX_POLICIES, "policies", "use fewer")
    entries = count * cmp.n_pairs
    check_size(entries, MAX_POLICY_ENTRIES, "probabilities in all policies", "use fewer policies")


def _check_proof(path: PathLike | None) -> None:
    """Refuse, before the solve, a proof file that cannot be written."""
    if path is not None:
        check_writable(path, PROOF)


def _save_proof(
    path: PathLike | None,
    result: Result,
    targets: PolicyClass,
    logging_set: PolicyClass,
    findings: Findings,
) -> None:
    """Write the proof file, if one was asked for. On failure, the error carries the `result`."""
    if path is not None:
        try:
            save_proof(path, targets, logging_set, findings)
        except InputError as error:
            raise ProofNotSaved(str(error), result) from error

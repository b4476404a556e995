"""Build the `Result` that a user sees from the bounds that a run has proven."""

import hashlib
import math
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.branching.certifier import Certifier
from psc_opt.branching.problem import StoppingCriterion
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.findings import Findings
from psc_opt.certificates.proof_file import set_arrays
from psc_opt.data import gaps
from psc_opt.local.resampling import z_resampled
from psc_opt.mdp.labelled.policies import labelled
from psc_opt.mdp.occupancy import length_of, uniform_policy
from psc_opt.methods.task import MethodResult, Task
from psc_opt.result import Result, Status, Stop, why_stopped
from psc_opt.sets.base import PolicyClass

_RESAMPLED_WITNESSES = 8
"""The stored witnesses from which the local search starts in each resampled MDP."""


def compression_result(
    task: Task,
    certifier: Certifier,
    outcome: MethodResult,
    findings: Findings,
    budget: Budget,
    *,
    method: str,
    seed: int,
) -> Result:
    """The result of a compression. `certifier` is that of the user's own targets."""
    status = status_of(outcome.bracket, task.sigma)
    if status is Status.REFUTED and (findings.k_lower or 0) <= task.max_k:
        status = Status.UNDECIDED  # These policies fall short, but others might not.
    return result_of(
        certifier,
        task.logging_set,
        findings,
        budget,
        status=status,
        method=method,
        seed=seed,
        message=_message(outcome, budget),
        history=outcome.history,
        thetas=None if outcome.thetas is None else outcome.thetas.tolist(),
    )


def status_of(bracket: Bracket, sigma: float | None) -> Status:
    """What a bracket on Z says of Z <= sigma or, without a sigma, of Z being finite."""
    if bracket.lower == math.inf or StoppingCriterion(sigma).is_refuted_by(bracket.lower):
        return Status.REFUTED
    proven = bracket.upper < math.inf and (sigma is None or bracket.upper <= sigma)
    return Status.CERTIFIED if proven else Status.UNDECIDED


def result_of(
    certifier: Certifier,
    logging_set: PolicyClass,
    findings: Findings,
    budget: Budget,
    *,
    seed: int,
    **fields: Any,
) -> Result:
    """Label the findings as a result, with the given `fields`.

    Any time that is left in the `budget` goes to `z_uniform`, and then to resampling an estimate.
    """
    targets = certifier.targets
    cmp = targets.cmp
    bracket = findings.bracket
    occupancies = bracket.witness.against.above
    lengths = length_of(cmp, occupancies)
    known_rewards = cmp.rewards, logging_set.outer.reward, targets.outer.reward
    reward = next((reward for reward in known_rewards if reward is not None), None)
    z_uniform = _z_uniform(certifier, bracket, budget)
    estimate = _estimate_record(certifier, bracket, seed, budget)
    return Result(
        sigma=findings.sigma,
        z_lower=bracket.lower,
        z_upper=bracket.bound.value if bracket.bound else None,
        z_best_lower=findings.z_best_lower,
        k_lower=findings.k_lower,
        z_uniform=z_uniform,
        returns=None if reward is None else (occupancies @ reward * lengths).tolist(),
        lengths=lengths.tolist() if cmp.episodic else None,
        targets=targets.name,
        logging=logging_set.name,
        proof=bracket.bound.name if bracket.bound else None,
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        seed=int(seed),
        source=cmp.name,
        gamma=cmp.gamma,
        episodic=cmp.episodic,
        terminal=list(cmp.terminal),
        horizon=cmp.horizon,
        estimate=estimate,
        fingerprint=cmp.fingerprint,
        sets_fingerprint=_sets_fingerprint(targets, logging_set),
        policies=[labelled(cmp, policy) for policy in bracket.policies],
        worst_policy=labelled(cmp, bracket.witness.policy),
        **fields,
    )


def with_a_repeat(result: Result, stopped: Stop) -> Result:
    """A result with one policy more, at no cost: repeating the last policy leaves Z as it is."""
    longer: dict[str, Any] = {}
    for name in "policies", "returns", "lengths", "thetas":
        if values := getattr(result, name):
            longer[name] = [*values, values[-1]]
    return replace(result, **longer, z_best_lower=1.0, stopped=stopped)


def _message(outcome: MethodResult, budget: Budget) -> str:
    """The method's remark or, if there is no upper bound, the reason for that."""
    if outcome.bracket.bound:
        return outcome.message
    if why_stopped(budget) is Stop.FINISHED:
        return outcome.bracket.obstacle or outcome.message
    return "No bound: the run was cut short before it found a policy that can be bounded."


def _sets_fingerprint(targets: PolicyClass, logging_set: PolicyClass) -> str:
    """A digest of the two sets as a proof file states them, to single precision."""
    digest = hashlib.sha256()
    for role, policies in ("targets", targets), ("logging", logging_set):
        for name, array in set_arrays(role, policies).items():
            digest.update(name.encode() + array.astype("<f4").tobytes())
    return digest.hexdigest()[:16]


def _z_uniform(certifier: Certifier, bracket: Bracket, budget: Budget) -> float | None:
    """A lower bound on the uniform policy's Z, by local search. None if no time is left."""
    uniform = uniform_policy(certifier.targets.cmp)[None]
    if np.array_equal(bracket.policies, uniform):
        return bracket.lower
    return certifier.local_lower_bound(uniform, budget) if budget.remaining else None


def _estimate_record(
    certifier: Certifier, bracket: Bracket, seed: int, budget: Budget
) -> dict[str, Any] | None:
    """`Result.estimate`: what the log lacks, and the policies' Z over resampled MDPs."""
    targets = certifier.targets
    estimate = targets.cmp.estimate
    if estimate is None:
        return None
    worst = certifier.pool.worst(bracket.witness.against.above, _RESAMPLED_WITNESSES)
    witnesses = np.vstack([bracket.witness.policy, targets.policy_near(worst)])
    rng = np.random.default_rng(seed)
    max_occupancy = certifier.max_occupancy.above
    spread = z_resampled(targets, estimate, bracket.policies, witnesses, max_occupancy, rng, budget)
    return gaps.summary(targets.cmp, estimate) | {"z_resampled": spread}

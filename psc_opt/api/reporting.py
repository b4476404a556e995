"""From what a run has proven to the `Result` that a user sees."""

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


def compression_result(
    task: Task,
    own: Certifier,
    outcome: MethodResult,
    findings: Findings,
    budget: Budget,
    **fields: Any,
) -> Result:
    status = status_of(outcome.bracket, task.sigma)
    if status is Status.REFUTED and (findings.k_lower or 0) <= task.max_k:
        status = Status.UNDECIDED  # these policies fall short, but others might not
    return result_of(
        own,
        task.logging_set,
        findings,
        budget,
        status=status,
        message=_message(outcome, budget),
        history=outcome.history,
        thetas=None if outcome.thetas is None else outcome.thetas.tolist(),
        **fields,
    )


def status_of(bracket: Bracket, sigma: float | None) -> Status:
    if bracket.lower == math.inf or StoppingCriterion(sigma).is_refuted_by(bracket.lower):
        return Status.REFUTED
    proven = bracket.upper < math.inf and bracket.upper <= (sigma or math.inf)
    return Status.CERTIFIED if proven else Status.UNDECIDED


def _message(outcome: MethodResult, budget: Budget) -> str:
    if outcome.bracket.bound:
        return outcome.message
    if why_stopped(budget) is Stop.FINISHED:
        return outcome.bracket.obstacle or outcome.message
    return "No bound: the run was cut short before it found a policy that can be bounded."


def result_of(
    certifier: Certifier, logging: PolicyClass, findings: Findings, budget: Budget, **fields: Any
) -> Result:
    targets, bracket, bound = certifier.targets, findings.bracket, findings.bracket.bound
    cmp, d = targets.cmp, bracket.witness.against.above
    rewards = [
        r for r in (cmp.rewards, logging.outer.reward, targets.outer.reward) if r is not None
    ]
    lengths = length_of(cmp, d)
    return Result(
        z_uniform=_z_uniform(certifier, bracket, budget),
        estimate=_estimate(certifier, bracket, fields["seed"], budget),
        returns=(d @ rewards[0] * lengths).tolist() if rewards else None,
        lengths=lengths.tolist() if cmp.episodic else None,
        targets=targets.name,
        logging=logging.name,
        episodic=cmp.episodic,
        terminal=list(cmp.terminal),
        horizon=cmp.horizon,
        sigma=findings.sigma,
        z_lower=bracket.lower,
        z_upper=bound.value if bound else None,
        z_best_lower=findings.z_best_lower,
        k_lower=findings.k_lower,
        proof=bound.name if bound else None,
        stopped=why_stopped(budget),
        seconds=budget.elapsed,
        source=cmp.name,
        gamma=cmp.gamma,
        fingerprint=cmp.fingerprint,
        sets_fingerprint=_digest(targets, logging),
        policies=[labelled(cmp, policy) for policy in bracket.policies],
        worst_policy=labelled(cmp, bracket.witness.policy),
        **fields,
    )


def _digest(targets: PolicyClass, logging: PolicyClass) -> str:
    digest = hashlib.sha256()
    for role, policies in ("targets", targets), ("logging", logging):
        for name, array in set_arrays(role, policies).items():
            digest.update(name.encode() + array.astype("<f4").tobytes())
    return digest.hexdigest()[:16]


def _z_uniform(certifier: Certifier, bracket: Bracket, budget: Budget) -> float | None:
    """From below, if there is time left for it."""
    uniform = uniform_policy(certifier.targets.cmp)[None]
    if np.array_equal(bracket.policies, uniform):
        return bracket.lower
    return certifier.local_lower_bound(uniform, budget) if budget.remaining else None


def _estimate(
    certifier: Certifier, bracket: Bracket, seed: int, budget: Budget
) -> dict[str, Any] | None:
    targets, rng = certifier.targets, np.random.default_rng(seed)
    if (estimate := targets.cmp.estimate) is None:
        return None
    worst = targets.policy_near(certifier.pool.worst(bracket.witness.against.above, 8))
    witnesses = np.vstack([bracket.witness.policy, worst])
    spread = z_resampled(targets, estimate, bracket.policies, witnesses, rng, budget)
    return gaps.summary(targets.cmp, estimate) | {"z_resampled": spread}


def with_a_repeat(result: Result, stopped: Stop) -> Result:
    """A result for one policy more, at no cost: its last policy twice has the same Z."""
    lists = {name: getattr(result, name) for name in ("policies", "returns", "lengths", "thetas")}
    longer = {name: [*own, own[-1]] for name, own in lists.items() if own}
    return replace(result, **longer, z_best_lower=1.0, stopped=stopped)  # type: ignore[arg-type]

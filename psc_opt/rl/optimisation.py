"""A good policy for a reward: the best of a compression, or the best that its log points to.

Eq. 7 needs the estimates of all targets to be good at once, which Theorem 6.1 does not give. For
one logging policy, let d' be the logged occupancy and y the logged reward at each pair, so that
the estimate is J'(w) = sum w y / d / (1 - gamma). With |v| = sqrt(sum v^2 / d), Cauchy-Schwarz
gives for every w

    (1 - gamma) |J'(w) - J(w)| <= sqrt(D2(w||d)) (Rmax |d' - d| + |y - d' r|).

The first term is observed, and includes whatever cut-offs have lost. The second is reward noise,
and 0 if the rewards are a known function of the pair. Otherwise y - d' r is a martingale, so
E |y - d' r|^2 <= Rmax^2 c n / N, where c is the largest weight of a row. By Markov, with
probability 1 - delta it is at most Rmax^2 c n K / (delta N) for all K policies together.

Some policy k is within sigma of the optimal w, so the optimal return is at most the largest of
(program k's value + its error at sigma). That value is bounded by duality, whatever the solver's
accuracy: for any v, with c the objective's coefficients, it is at most
b.v + sqrt(sigma sum d (c - F'v)_+^2).

If episodes end, the target's length L stands for 1 / (1 - gamma), and the longest for the optimal
policy's. The program is in the visits u = L w, and for any v and kappa

    c.u = mu.v + L ((c - F'v + kappa).w - kappa),

where (c - F'v + kappa).w is bounded in the same way.
"""

import math
from dataclasses import dataclass
from importlib import import_module

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.budget import Budget
from psc_opt._util.display import EVERY_POLICY
from psc_opt._util.limits import DEFAULT_DELTA, DEFAULT_TIME_LIMIT
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.api.compression import certify
from psc_opt.errors import InputError, SolverWarning, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import Policy, as_vectors, labelled
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import divergences, length_of, occupancy_of, policy_of, visits_of
from psc_opt.models import off_policy
from psc_opt.result import Result
from psc_opt.rl.diagnostics.assumptions import violations
from psc_opt.rl.diagnostics.consistency import contradictions
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.intervals.guarantee import Guarantee
from psc_opt.rl.intervals.ranges import Range, ranges_of
from psc_opt.rl.log import Log
from psc_opt.rl.sample_complexity import compression_loss
from psc_opt.sets.from_rules import highest_return
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve

_ESTIMATE = "the estimated process is the real one"
_PROVING_SHARE, _PROVING_GAP = 0.25, 0.05


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A policy, and how far from optimal it can be."""

    policy: Policy
    index: int
    """The policy of the compression that it is, or whose episodes led to it."""
    value: float
    """Its return: exact from `best_policy`, and an optimistic estimate from `optimise`."""
    loss_bound: float
    """No policy's return exceeds this one's by more, given `assumptions`."""
    assumptions: list[str]
    process: str = ""
    """What the return and the loss are of, in words."""


@public
def best_policy(
    cmp: CMP,
    policies: PoliciesLike | Result,
    reward: RewardLike | None = None,
    *,
    sigma: float | None = None,
) -> Choice:
    """The best of some policies, or of a result's, with a proven bound on its loss.

    The model gives the exact loss. For a compression of every policy of a process without ends,
    the bound is the larger one of Theorem 6.3, corrected, at the result's `z_upper` or at `sigma`.
    A sigma is never believed: if the theorem then gives less than the exact loss, that stands.
    """
    if isinstance(policies, Result):
        if sigma is not None:
            raise InputError("give a result or sigma, and not both: a result knows its own bound")
        sigma, policies = _z_of(policies, cmp), policies.policies
    vectors, function = as_vectors(cmp, policies), as_reward(cmp, reward)
    returns = visits_of(cmp, vectors) @ function
    index, r_max = int(returns.argmax()), float(np.abs(function).max())
    loss = highest_return(Polytope(cmp), function) - returns[index]
    rounding = ROUNDING * r_max * _longest(cmp)
    if sigma is not None and not cmp.episodic:
        by_theorem = compression_loss(sigma, r_max, cmp.gamma)
        if by_theorem + rounding < loss:
            warn(
                f"the policies do not cover every policy within sigma = {sigma:g}, so the loss is "
                "the exact one"
            )
        loss = max(loss, by_theorem - rounding)
    return Choice(
        policy=labelled(cmp, vectors[index]),
        index=index,
        value=float(returns[index]),
        loss_bound=float(loss + rounding),
        assumptions=[_ESTIMATE] if cmp.estimate else [],
        process=cmp.scope,
    )


def _z_of(result: Result, cmp: CMP) -> float | None:
    """A result's bound on Z, if that is about every policy of this very process."""
    whole = result.targets == EVERY_POLICY and result.fingerprint == cmp.fingerprint
    return result.z_upper if whole else None


@public
def optimise(
    log: Log,
    result: Result | None = None,
    *,
    sigma: float | None = None,
    r_max: float | None = None,
    delta: float = DEFAULT_DELTA,
    time_limit: float = DEFAULT_TIME_LIMIT,
    reward_range: Range | None = None,
    return_range: Range | None = None,
) -> Choice:
    """The policy with the best IS estimate, among all within `sigma` of a logging policy (Eq. 7).

    Give the `result` whose policies made the log, or else `sigma`. The loss bound needs their Z
    over every policy, which is proven here unless the result has it. That bound holds with
    probability 1 - delta, and surely if the rewards come from a function. It is infinite where
    `evaluate` would guarantee nothing. The ranges are those of `evaluate`.
    """
    if (result is None) == (sigma is None):
        raise InputError("give the result whose policies made the log, or sigma, and not both")
    if result is not None and (sigma := result.z_upper) is None:
        raise InputError("the result has no z_upper: give sigma instead")
    assert sigma is not None
    if not log.counts.all():
        raise InputError(f"the log has no episode of policy {log.counts.argmin()}, and needs all")
    cmp, occupancies = log.cmp, log.weighting.occupancies
    ranges = ranges_of(log, r_max, reward_range, return_range)
    tests = contradictions(log), violations(CountModel(log))
    guarantee, r_max = Guarantee(log, ranges, delta, *tests), ranges.r_max
    inverses = 1 / np.where(occupancies > 0, occupancies, np.inf)
    rewards = _mean_by_pair(log, log.reward) * inverses
    errors, longest = r_max * _relative_errors(log, inverses, delta), _longest(cmp)

    budget = Budget(time_limit)
    with budget.catching_ctrl_c():
        z = math.inf if guarantee.withdrawn else _proven_z(log, result, sigma, budget)
        solved = [
            _solve(cmp, *own, sigma, z, longest, budget)
            for own in zip(log.policies, rewards, strict=True)
        ]
    found, ceilings = map(np.array, zip(*solved, strict=True))
    targets = occupancy_of(cmp, found)
    lengths = length_of(cmp, targets)
    estimates = (targets * rewards).sum(axis=1) * lengths
    best = int(estimates.argmax())

    least = max(min(ranges.reward[0], 0) * longest, ranges.expected[0])
    most = min(max(ranges.reward[1], 0) * longest, ranges.expected[1])
    optimal_at_most = most
    if z < math.inf:
        optimal_at_most = min((ceilings + math.sqrt(z) * longest * errors).max(), most)
    own_error = (
        math.sqrt(divergences(targets[best], occupancies[best])) * lengths[best] * errors[best]
    )
    loss = optimal_at_most - max(estimates[best] - own_error, least) + ROUNDING * r_max * longest
    return Choice(
        policy=labelled(cmp, found[best]),
        index=best,
        value=float(np.clip(estimates[best], least, most)),
        loss_bound=math.inf if guarantee.withdrawn else float(loss),
        assumptions=[f"nothing is bounded: {reason}" for reason in guarantee.withdrawn]
        or guarantee.assumptions,
        process=(log.model or cmp).scope,
    )


def _proven_z(log: Log, result: Result | None, sigma: float, budget: Budget) -> float:
    """A bound on the logging policies' Z over every policy, and at least sigma."""
    if result is not None and _z_of(result, log.cmp):
        own = as_vectors(log.cmp, result.policies)
        if own.shape == log.policies.shape and np.allclose(own, log.policies, 1e-12, 0):
            return sigma
    seconds = max(budget.remaining * _PROVING_SHARE, 1e-3)
    found = certify(log.cmp, log.policies, gap=_PROVING_GAP, time_limit=seconds)
    return max(found.z_upper or math.inf, sigma)


def _relative_errors(log: Log, inverses: FloatArray, delta: float) -> FloatArray:
    """For each policy, a bound on |d' - d| + |y - d' r| / Rmax."""
    observed = np.sqrt(
        np.vecdot((_mean_by_pair(log, 1) - log.weighting.occupancies) ** 2, inverses)
    )
    if log.reward_function is not None:
        return observed
    scale = log.weighting.weights.max() * log.cmp.n_pairs * len(log.policies)
    return observed + np.sqrt(scale / (delta * log.counts))


def _mean_by_pair(log: Log, values: FloatArray | float) -> FloatArray:
    """For each policy, the mean over its episodes of the weighted values at each pair."""
    shape = log.policies.shape
    cells = np.ravel_multi_index((log.policy, log.pair), shape)
    sums = np.bincount(cells, log.weighting.weights * values, minlength=log.policies.size)
    return sums.reshape(shape) / np.maximum(log.counts, 1)[:, None]


def _solve(
    cmp: CMP,
    behaviour: FloatArray,
    rewards: FloatArray,
    sigma: float,
    z: float,
    longest: float,
    budget: Budget,
) -> tuple[FloatArray, float]:
    """The program's policy, and a proven bound on its value if sigma were z."""
    with budget.importing():
        import_module("cvxpy")

    d = occupancy_of(cmp, behaviour)
    unit = float(np.sqrt(d @ rewards**2)) or 1.0
    problem = off_policy(cmp, behaviour, rewards / unit, sigma)
    solution = solve(problem, "clarabel", budget=budget)
    x, multipliers = problem.var_dict["x"].value, problem.constraints[0].dual_value
    if x is None or multipliers is None:
        cause = f"{solution.termination}: {solution.message}"
        message = f"Clarabel gave no policy ({cause}), so a logging policy stands in"
        warn(message, SolverWarning)
        x, multipliers = np.sqrt(d), np.zeros(cmp.n_states)
    # A trace of d keeps the policy to d's actions in the states that w all but leaves out.
    policy = policy_of(cmp, np.sqrt(d) * np.maximum(x, 0) + ROUNDING * d)
    if z == math.inf:
        return policy, math.inf
    v, (F, start) = unit * multipliers, Polytope(cmp).equations.of_visits

    def most(coefficients: FloatArray) -> float:
        return math.sqrt(z * (d @ np.maximum(coefficients, 0) ** 2))

    if not cmp.episodic:
        return policy, float(cmp.inflow @ v + most(rewards * longest - v @ F))
    kappa = unit * math.sqrt(sigma) * float(np.sum(problem.constraints[1].dual_value or 0))
    return policy, float(
        cmp.live_share * start @ v + longest * max(most(rewards - v @ F + kappa) - kappa, 0)
    )


def _longest(cmp: CMP) -> float:
    if not cmp.episodic:
        return 1 / (1 - cmp.gamma)
    return highest_return(Polytope(cmp), np.ones(cmp.n_pairs)) * (1 + ROUNDING)

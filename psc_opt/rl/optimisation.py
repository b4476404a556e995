"""Find a good policy for a reward: the best of a compression, or the best that its log points to.

The paper's Eq. 7 maximises an importance sampling estimate over the occupancies w within sigma of a
logging policy. A bound on its loss needs the estimates of all targets to be good at once, which
Theorem 6.1 does not give. For one logging policy with occupancy d, let d' be the logged occupancy
and y the logged reward at each pair, so that the estimate is J'(w) = sum w y / d / (1 - gamma).
With |v| = sqrt(sum v^2 / d), Cauchy-Schwarz gives for every w

    (1 - gamma) |J'(w) - J(w)| <= sqrt(D2(w||d)) (Rmax |d' - d| + |y - d' r|).

The first term is observed, and includes whatever cut-offs have lost. The second is reward noise,
and 0 if the rewards are a known function of the pair. Otherwise y - d' r is a martingale, so
E |y - d' r|^2 <= Rmax^2 c n / N, for n pairs, N episodes and the largest weight c of a step. By
Markov, with probability 1 - delta it is at most Rmax^2 c n K / (delta N) for all K policies.

Some policy k is within sigma of the optimal w, so the optimal return is at most the largest of
(program k's value + its error at sigma). That value is bounded by duality, whatever the solver's
accuracy. With the flow constraints F w = b and the objective c.w, for any multipliers v it is at
most b.v + sqrt(sigma sum d (c - F'v)_+^2).

If episodes end, the target's length L stands for 1 / (1 - gamma), and the longest for the optimal
policy's. The program is in the visits u = L w, with F u = mu, and for any v and kappa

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

_CERTIFY_TIME_SHARE = 0.25
_CERTIFY_GAP = 0.05
"""The share of the time limit, and the relative gap, for proving the logging policies' Z."""


@dataclass(frozen=True, kw_only=True)
class Choice:
    """A policy from `best_policy` or `optimise`, with a bound on how far from optimal it is.

    Attributes
    ----------
    policy : Policy
        The chosen policy.
    index : int
        The index of the given policy that it is, or of the logging policy that led to it.
    value : float
        Its return: exact from `best_policy`, and from `optimise` the estimate that was maximised,
        which is optimistic.
    loss_bound : float
        No policy's return exceeds that of `policy` by more, given the `assumptions`.
    assumptions : list of str
        What the bound rests on or, if it is infinite, why.
    process : str
        The MDP in words.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> swim_up = dict.fromkeys(range(6), "up")
    >>> choice = rl.best_policy(psc.load("river-swim"), ["uniform", swim_up], {5: {"up": 100}})
    >>> choice.index, choice.policy["0"]["up"]
    (1, 1.0)
    """

    policy: Policy
    index: int
    value: float
    loss_bound: float
    assumptions: list[str]
    process: str = ""


@public
def best_policy(
    cmp: CMP,
    policies: PoliciesLike | Result,
    reward: RewardLike | None = None,
    *,
    sigma: float | None = None,
) -> Choice:
    """Choose the best of some policies by their exact returns, and bound its loss.

    The loss is the optimal return less the chosen policy's, and the MDP gives it exactly. If the
    policies cover every policy within sigma and episodes do not end, the bound reported is the
    larger one of the paper's Theorem 6.3, corrected. With B = Rmax / (1 - gamma), that is
    B sqrt(sigma - 1) up to sigma = 2, and 2 B (1 - 1 / sigma) beyond.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    policies : policy, list of policies or Result
        The policies to choose from. A result supplies its `z_upper` as sigma, if that is about
        every policy of this MDP.
    reward : mapping or array, optional
        In any form that `sample_episodes` takes. By default, the MDP's expected rewards.
    sigma : float, optional
        The policies' Z, at least 1. It cannot be given with a result. If the theorem then gives
        less than the exact loss, there is a warning and the exact loss is reported.

    Returns
    -------
    Choice
        The best policy, its exact return, and the bound on its loss.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> levels = [{stock: max(level - stock, 0) for stock in range(13)} for level in (4, 9)]
    >>> choice = rl.best_policy(psc.load("inventory"), levels)
    >>> choice.index, round(choice.value, 1), round(choice.loss_bound, 1)
    (0, 163.3, 18.1)
    """
    if isinstance(policies, Result):
        if sigma is not None:
            raise InputError("give a result or sigma, and not both: a result knows its own bound")
        sigma = _z_over_every_policy(policies, cmp)
        policies = policies.policies
    vectors = as_vectors(cmp, policies)
    function = as_reward(cmp, reward)
    returns = visits_of(cmp, vectors) @ function
    index = int(returns.argmax())
    loss = highest_return(Polytope(cmp), function) - returns[index]
    r_max = float(np.abs(function).max())
    rounding = ROUNDING * r_max * _longest_length(cmp)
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
        assumptions=["the estimated process is the real one"] if cmp.estimate else [],
        process=cmp.scope,
    )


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
    """Find the policy with the best importance sampling estimate, within sigma of a logging policy.

    This is the paper's Eq. 7. It solves the cone program `psc_opt.models.off_policy` once for each
    logging policy. The bound on the loss falls like 1 / sqrt(episodes). It needs the logging
    policies' Z over every policy, which is proven here unless `result` has it. The bound holds with
    probability 1 - delta, and surely if the rewards are a known function of the state-action pair.
    It is infinite where `evaluate` would guarantee nothing.

    Parameters
    ----------
    log : Log
        A log that has its logging policies, and episodes of each of them.
    result : Result, optional
        The result whose policies made the log. Its `z_upper` is used as sigma.
    sigma : float, optional
        The largest divergence from a logging policy to search within, at least 1. Give either this
        or `result`.
    r_max : float, optional
        A bound on the absolute reward of any step.
    delta : float, default 0.05
        The probability with which the bound may fail.
    time_limit : float, default 60
        In seconds. At the limit, or on Ctrl-C, a logging policy stands in for each program that has
        no solution yet, with a warning, and the bound still holds.
    reward_range, return_range : (float, float), optional
        As in `evaluate`. The value and the bound keep to the returns that these allow.

    Returns
    -------
    Choice
        The policy, its estimated return, and the bound on its loss.

    Examples
    --------
    >>> import numpy as np
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> two_arms = psc.CMP.from_arrays(np.ones((1, 2, 1)), 0, 0.9, rewards=[[0, 1]])
    >>> choice = rl.optimise(rl.sample_draws(two_arms, "uniform", draws=10_000), sigma=2)
    >>> round(choice.policy["0"]["1"], 2), choice.loss_bound < 0.5
    (1.0, True)
    """
    if (result is None) == (sigma is None):
        raise InputError("give the result whose policies made the log, or sigma, and not both")
    if result is not None:
        sigma = result.z_upper
    if sigma is None:
        raise InputError("the result has no z_upper: give sigma instead")
    if not log.counts.all():
        raise InputError(f"the log has no episode of policy {log.counts.argmin()}, and needs all")
    cmp, occupancies = log.cmp, log.weighting.occupancies
    ranges = ranges_of(log, r_max, reward_range, return_range)
    guarantee = Guarantee(log, ranges, delta, contradictions(log), violations(CountModel(log)))
    inverses = 1 / np.where(occupancies > 0, occupancies, np.inf)
    rewards = _mean_by_pair(log, log.reward) * inverses
    errors = ranges.r_max * _relative_errors(log, inverses, delta)
    longest = _longest_length(cmp)

    budget = Budget(time_limit)
    with budget.catching_ctrl_c():
        z = None if guarantee.withdrawn else _proven_z(log, result, sigma, budget)
        solutions = [
            _solve_program(cmp, policy, reward, sigma=sigma, z=z, longest=longest, budget=budget)
            for policy, reward in zip(log.policies, rewards, strict=True)
        ]
    policies, dual_bounds = map(np.array, zip(*solutions, strict=True))
    targets = occupancy_of(cmp, policies)
    lengths = length_of(cmp, targets)
    estimates = (targets * rewards).sum(axis=1) * lengths
    best = int(estimates.argmax())

    low, high = ranges.reward
    least = max(min(low, 0) * longest, ranges.expected_return[0])
    most = min(max(high, 0) * longest, ranges.expected_return[1])
    optimal_at_most = most
    if z is not None:
        optimal_at_most = min((dual_bounds + math.sqrt(z) * longest * errors).max(), most)
    divergence = divergences(targets[best], occupancies[best])
    error = math.sqrt(divergence) * lengths[best] * errors[best]
    chosen_at_least = max(estimates[best] - error, least)
    loss = optimal_at_most - chosen_at_least + ROUNDING * ranges.r_max * longest
    assumptions = guarantee.assumptions
    if guarantee.withdrawn:
        loss = math.inf
        assumptions = [f"nothing is bounded: {reason}" for reason in guarantee.withdrawn]
    return Choice(
        policy=labelled(cmp, policies[best]),
        index=best,
        value=float(np.clip(estimates[best], least, most)),
        loss_bound=float(loss),
        assumptions=assumptions,
        process=(log.model or cmp).scope,
    )


def _z_over_every_policy(result: Result, cmp: CMP) -> float | None:
    """The result's upper bound on Z, if that is about every policy of this very MDP."""
    applies = result.targets == EVERY_POLICY and result.fingerprint == cmp.fingerprint
    return result.z_upper if applies else None


def _proven_z(log: Log, result: Result | None, sigma: float, budget: Budget) -> float | None:
    """A finite bound, of at least sigma, on the logging policies' Z over every policy, or None."""
    if result is not None and _z_over_every_policy(result, log.cmp):
        policies = as_vectors(log.cmp, result.policies)
        same_shape = policies.shape == log.policies.shape
        if same_shape and np.allclose(policies, log.policies, rtol=1e-12, atol=0):
            return sigma
    seconds = max(budget.remaining * _CERTIFY_TIME_SHARE, 1e-3)
    z = certify(log.cmp, log.policies, gap=_CERTIFY_GAP, time_limit=seconds).z_upper
    return None if z is None or math.isinf(z) else max(z, sigma)


def _relative_errors(log: Log, inverses: FloatArray, delta: float) -> FloatArray:
    """For each logging policy, a bound on |d' - d| + |y - d' r| / Rmax. `inverses` holds 1 / d."""
    differences = _mean_by_pair(log, 1) - log.weighting.occupancies
    observed = np.sqrt(np.vecdot(differences**2, inverses))
    if log.reward_function is not None:
        return observed
    scale = log.weighting.weights.max() * log.cmp.n_pairs * len(log.policies)
    return observed + np.sqrt(scale / (delta * log.counts))


def _mean_by_pair(log: Log, values: FloatArray | float) -> FloatArray:
    """The mean over each policy's episodes of the steps' weighted values by pair, shape (K, n)."""
    shape = log.policies.shape
    cells = np.ravel_multi_index((log.policy, log.pair), shape)
    sums = np.bincount(cells, log.weighting.weights * values, minlength=log.policies.size)
    return sums.reshape(shape) / np.maximum(log.counts, 1)[:, None]


def _solve_program(
    cmp: CMP,
    logging_policy: FloatArray,
    rewards: FloatArray,
    *,
    sigma: float,
    z: float | None,
    longest: float,
    budget: Budget,
) -> tuple[FloatArray, float]:
    """Solve Eq. 7 for one logging policy, whose estimate of each pair's reward is `rewards`.

    Returns the best policy, and a dual bound on the value that the program would have with z in
    place of sigma. Without a z, the bound is infinite.
    """
    with budget.importing():
        import_module("cvxpy")

    d = occupancy_of(cmp, logging_policy)
    scale = float(np.sqrt(d @ rewards**2)) or 1.0
    problem = off_policy(cmp, logging_policy, rewards / scale, sigma)
    solution = solve(problem, "clarabel", budget=budget)
    x = problem.var_dict["x"].value  # w / sqrt(d)
    multipliers = problem.constraints[0].dual_value
    if x is None or multipliers is None:
        cause = f"{solution.termination}: {solution.message}"
        warn(f"Clarabel gave no policy ({cause}), so a logging policy stands in", SolverWarning)
        x = np.sqrt(d)
        multipliers = np.zeros(cmp.n_states)
    # A trace of d keeps the policy to d's actions in the states that w all but leaves out.
    policy = policy_of(cmp, np.sqrt(d) * np.maximum(x, 0) + ROUNDING * d)
    if z is None:
        return policy, math.inf

    def largest_within_z(coefficients: FloatArray) -> float:
        """An upper bound on coefficients.w, over the w >= 0 with D2(w||d) <= z."""
        return math.sqrt(z * (d @ np.maximum(coefficients, 0) ** 2))

    v = scale * multipliers
    flow, start = Polytope(cmp).equations.of_visits
    if not cmp.episodic:
        return policy, float(cmp.inflow @ v + largest_within_z(rewards * longest - v @ flow))
    cone_multiplier = float(np.sum(problem.constraints[1].dual_value or 0))
    kappa = scale * math.sqrt(sigma) * cone_multiplier
    per_step = max(largest_within_z(rewards - v @ flow + kappa) - kappa, 0)
    return policy, float(cmp.live_share * start @ v + longest * per_step)


def _longest_length(cmp: CMP) -> float:
    """The most discounted steps that any policy expects in an episode."""
    if not cmp.episodic:
        return 1 / (1 - cmp.gamma)
    return highest_return(Polytope(cmp), np.ones(cmp.n_pairs)) * (1 + ROUNDING)

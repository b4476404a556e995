"""The importance sampling estimators ("mis" and "is"), with ratios of occupancies from the MDP.

Let the target policy have the occupancy w. With N_k episodes of logging policy k, N in all, the
mixture is Phi = sum N_k d_k / N and the ratio is rho = w / Phi (the balance heuristic). IS is the
case of one policy. The estimate is the mean over episodes of X = sum_t gamma^t rho(s_t, a_t) R_t.
For an independent draw, X = rho R / (1 - gamma).

Were episodes endless, the mean of X would be unbiased. The weights (1 - gamma) gamma^t sum to 1, so
by Jensen E X^2 <= B^2 sum d_k rho^2, with B = Rmax / (1 - gamma). The mean then has variance at
most B^2 D2(w||Phi) / N, and by Chebyshev its error is, with probability 1 - delta, at most

    B sqrt(D2(w||Phi) / (delta N))                             (Theorem 6.1, Corollary 6.2).

If episodes end, the policies differ in length. Then rho is the ratio of their visits u, and the
MDP gives each policy's E (sum_t gamma^t rho)^2 exactly, in place of Jensen's bound.

N counts episodes, since the steps of one are dependent. R_t may be noisy or depend on the next
state. An episode may stop by any rule that looks only at its past: put the expectation of the
unseen rest in its place, which keeps the mean and cannot raise the variance. Let U(s) be the mean
of sum_t gamma^t rho from s on, under the logging policy. An episode that is cut off in s after T
steps leaves out at most Rmax gamma^T U(s). Where s is not logged, the largest U that its last pair
can lead to stands in. The truncation error is the mean of that over the episodes.
"""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import (
    divergences,
    length_of,
    may_underflow,
    per_state,
    positive_occupancy,
    too_rare,
)
from psc_opt.mdp.transition_rows import next_states
from psc_opt.mdp.transitions import END, UNKNOWN
from psc_opt.rl.estimators.estimates import Estimates
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.log import Log


class Truncation(NamedTuple):
    """The sum of gamma^t rho that comes after an episode's last logged step, over episodes."""

    bound: float
    """The mean if each next state that was not logged is the worst possible."""
    expected: float
    """The mean if each such state follows the MDP."""


class ImportanceSampler:
    """One target policy's importance ratios on a log.

    With `nearest`, only the episodes of the logging policy that covers the target best are used.
    Raises `InputError` if the log lacks its policies or episodes, or they do not cover the target.

    Attributes
    ----------
    counts
        N_k, the episodes used of each logging policy.
    used
        Whether each of the log's episodes is used.
    logged_steps
        The discounted steps that the episodes used are expected to hold.
    visits, ratio
        The target's discounted visits, and rho. Each has shape (n,).
    divergence
        D2(w||Phi).
    """

    def __init__(self, log: Log, target: FloatArray, nearest: bool = False) -> None:
        cmp, lengths = log.cmp, log.weighting.lengths
        occupancy = positive_occupancy(cmp, target)
        self.log = log
        self.counts = _counts_of_the_nearest(log, occupancy) if nearest else log.counts
        mixture = (self.counts * lengths) @ log.weighting.occupancies / (self.counts @ lengths)
        uncovered = np.flatnonzero((occupancy > 0) & (mixture == 0))
        if uncovered.size:
            raise InputError(
                f"the target reaches {cmp.describe_pair(uncovered[0])} and the logging policies "
                "never do, so the log says nothing of it: log with policies from compress"
            )
        positive = np.maximum(mixture, TINY)
        if may_underflow(occupancy, positive):
            raise InputError(f"for the logging policies {too_rare(cmp, occupancy, positive)}")
        self.divergence = float(divergences(occupancy, mixture))
        self.visits = occupancy * length_of(cmp, occupancy)
        self.logged_steps = float(self.counts @ lengths)
        logged_visits = mixture * self.logged_steps / self.counts.sum()
        self.ratio = self.visits / np.where(mixture > 0, logged_visits, np.inf)
        self._episode_policy = log.policy[log.step == 0]
        self.used = self.counts[self._episode_policy] > 0

    def weighted_returns(self, rewards: FloatArray) -> FloatArray:
        """X for each episode used, given a reward for each step of the log."""
        log = self.log
        terms = self.ratio[log.pair]
        terms *= log.weighting.weights
        terms *= rewards
        sums = np.add.reduceat(terms, np.flatnonzero(log.step == 0))
        return (sums * log.weighting.lengths[self._episode_policy])[self.used]

    @cached_property
    def truncation(self) -> Truncation:
        """The weight that cut-offs hide. Rmax times that weight bounds the bias that they cause."""
        log, cmp = self.log, self.log.cmp
        bound = expected = 0.0
        if log.independent:
            return Truncation(bound, expected)
        for k in np.flatnonzero(self.counts):
            last = np.flatnonzero(log.last)[self._episode_policy == k]
            pair, successor = log.pair[last], log.successor(last)
            remaining = self._remaining_weight(int(k))
            reachable = cmp.transitions.sign() @ sparse.diags_array(remaining)
            largest = reachable.max(axis=1).toarray().ravel()[pair]
            # A step that was cut off did not end, so its mean is conditional on that.
            survival = np.where(successor == UNKNOWN, cmp.transitions.sum(axis=1)[pair], 1)
            mean = (cmp.transitions @ remaining)[pair] / np.where(survival > 0, survival, 1)
            known = np.append(remaining, 0)[next_states(cmp, pair, np.maximum(successor, END))]
            discounts = cmp.live_share * cmp.gamma ** (log.step[last] + 1.0) / self.counts.sum()
            bound += discounts @ np.where(successor >= END, known, largest)
            expected += discounts @ np.where(successor >= END, known, mean)
        return Truncation(float(bound), float(expected))

    def estimate(self) -> tuple[float, FloatArray, float]:
        """Return the mean of X, each episode's share of its error, and the degrees of freedom.

        Each logging policy's episodes are a stratum, unless some policy has only one.
        """
        returns = self.weighted_returns(self.log.reward)
        _, stratum, sizes = np.unique(
            self._episode_policy[self.used], return_inverse=True, return_counts=True
        )
        if sizes.min() < 2:
            stratum = np.zeros_like(stratum)
            sizes = sizes.sum(keepdims=True)
        centred = returns - (np.bincount(stratum, returns) / sizes)[stratum]
        errors = np.zeros(len(self.used))
        errors[self.used] = centred * np.sqrt(sizes / np.maximum(sizes - 1, 1))[stratum]
        return float(returns.mean()), errors / len(returns), len(returns) - len(sizes)

    def chebyshev_radius(self, delta: float) -> float:
        """With probability 1 - delta, the estimate's error is at most Rmax times this."""
        if self.log.cmp.episodic:
            mean_square = self._mean_square()
        else:
            mean_square = self.divergence * self.visits.sum() ** 2
        return math.sqrt(mean_square / (delta * self.counts.sum())) + self.truncation.bound

    def _mean_square(self) -> float:
        """The mean, over the episodes used, of E (sum_t gamma^t rho)^2."""
        log, cmp, ratio = self.log, self.log.cmp, self.ratio
        total = 0.0
        for k in np.flatnonzero(self.counts):
            if log.independent:
                length, occupancy = log.weighting.lengths[k], log.weighting.occupancies[k]
                total += self.counts[k] * length**2 * (occupancy @ ratio**2)
                continue
            policy = log.policies[[k]]
            terms = ratio * (
                ratio + 2 * cmp.gamma * (cmp.transitions @ self._remaining_weight(int(k)))
            )
            [squares] = Chains(cmp, policy, cmp.gamma**2).values(per_state(cmp, policy * terms))
            total += self.counts[k] * (squares @ cmp.start)
        return float(total / self.counts.sum()) * (1 if log.independent else cmp.live_share**2)

    def _remaining_weight(self, k: int) -> FloatArray:
        """U(s), the mean of sum_t gamma^t rho from each state under logging policy k."""
        cmp, policy = self.log.cmp, self.log.policies[[k]]
        return Chains(cmp, policy).values(per_state(cmp, policy * self.ratio))[0]


def from_all_policies(model: CountModel, targets: FloatArray) -> Estimates:
    """Multiple importance sampling of each row of `targets`, from every episode of the log."""
    return _estimates(model, [ImportanceSampler(model.log, target) for target in targets])


def from_the_nearest_policy(model: CountModel, targets: FloatArray) -> Estimates:
    """Importance sampling of each row of `targets`, from the logging policy that covers it best."""
    samplers = [ImportanceSampler(model.log, target, nearest=True) for target in targets]
    return _estimates(model, samplers)


def _estimates(model: CountModel, samplers: list[ImportanceSampler]) -> Estimates:
    """Collect the samplers' estimates. Thin cells add variance, as for the plug-in estimator."""
    results = [sampler.estimate() for sampler in samplers]
    values, errors, freedom = map(np.array, zip(*results, strict=True))
    visits = np.array([sampler.visits for sampler in samplers])
    weights = model.by_reward_cell(visits)
    extra_errors = model.thin_cells.reward_errors(weights)
    freedom_of_cells = model.reward_samples.degrees_of_freedom(weights)
    return Estimates(
        values=values,
        visits=visits,
        covariance=errors @ errors.T + extra_errors.T @ extra_errors,
        third_moments=errors**2 @ errors.T,
        freedom=np.minimum(np.minimum.outer(freedom, freedom), freedom_of_cells),
        bias=np.array([sampler.truncation.expected for sampler in samplers]),
    )


def _counts_of_the_nearest(log: Log, occupancy: FloatArray) -> IntArray:
    """N_k for the logging policy with the most steps per unit of divergence, and 0 for the rest."""
    worth = log.counts * log.weighting.lengths / divergences(occupancy, log.weighting.occupancies)
    if not worth.any():
        raise InputError('no one policy in the log reaches all that the target does: try "mis"')
    return np.where(np.arange(len(worth)) == worth.argmax(), log.counts, 0)

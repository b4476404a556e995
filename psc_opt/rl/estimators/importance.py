"""A target policy's return from other policies' episodes, by importance sampling.

With N_k episodes of policy k, N in all, the mixture is Phi = sum N_k d_k / N and the ratio is
rho = w / Phi (the balance heuristic). IS is the case of one policy. The estimate is the mean over
episodes of X = sum_t gamma^t rho(s_t, a_t) R_t. For an independent draw, X = rho R / (1 - gamma).

Were episodes endless, the mean of X would be unbiased. The weights (1 - gamma) gamma^t sum to 1, so
by Jensen E X^2 <= B^2 sum d_k rho^2, with B = Rmax / (1 - gamma). The mean then has variance at
most B^2 D2(w||Phi) / N, and by Chebyshev its error is, with probability 1 - delta, at most

    B sqrt(D2(w||Phi) / (delta N))                             (Theorem 6.1, Corollary 6.2).

If episodes end, the policies differ in length. Then rho is the ratio of their visits u, and the
model gives each policy's E (sum_t gamma^t rho)^2 exactly, in place of Jensen's bound.

N counts episodes, since the steps of one are dependent. R_t may be noisy or depend on the next
state. An episode may stop by any rule that looks only at its past: put the expectation of the
unseen rest in its place, which keeps the mean and cannot raise the variance. Let U(s) be the mean
of sum_t gamma^t rho from s on, under the logging policy. An episode that is cut off in s after T
steps leaves out at most Rmax gamma^T U(s). Where s is not logged, the largest U that its last pair
can lead to stands in. The interval is widened by the mean of that over the episodes.
"""

import math
from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.mdp.linalg.chains import Chains
from psc_opt.mdp.occupancy import (
    divergences,
    floored_occupancy,
    length_of,
    may_underflow,
    per_state,
    too_rare,
)
from psc_opt.mdp.transition_rows import next_states
from psc_opt.mdp.transitions import END, UNKNOWN
from psc_opt.rl.estimators.estimates import Estimates
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.log import Log


class Importance:
    """One target's ratios, for every episode of a log or for those of the `nearest` policy."""

    def __init__(self, log: Log, target: FloatArray, nearest: bool = False) -> None:
        cmp, lengths = log.cmp, log.weighting.lengths
        occupancy = floored_occupancy(cmp, target)
        self.log, self.counts = log, _nearest(log, occupancy) if nearest else log.counts
        mixture = (self.counts * lengths) @ log.weighting.occupancies / (self.counts @ lengths)
        uncovered = np.flatnonzero((occupancy > 0) & (mixture == 0))
        if uncovered.size:
            raise InputError(
                f"the target reaches {cmp.describe_pair(uncovered[0])} and the logging policies "
                "never do, so the log says nothing of it: log with policies from compress"
            )
        if may_underflow(occupancy, floored := np.maximum(mixture, TINY)):
            raise InputError(f"for the logging policies {too_rare(cmp, occupancy, floored)}")
        self.divergence = float(divergences(occupancy, mixture))
        self.visits = occupancy * length_of(cmp, occupancy)
        self.logged_steps = float(self.counts @ lengths)
        """The discounted steps that the episodes used are expected to hold."""
        logged = mixture * self.logged_steps / self.counts.sum()
        self.ratio = self.visits / np.where(mixture > 0, logged, np.inf)
        self._player = log.policy[log.step == 0]
        self.used = self.counts[self._player] > 0
        """For each episode."""

    def sums(self, values: FloatArray) -> FloatArray:
        """X for each episode used, with these values of the rows as rewards."""
        log = self.log
        weighed = self.ratio[log.pair]
        weighed *= log.weighting.weights
        weighed *= values
        sums = np.add.reduceat(weighed, np.flatnonzero(log.step == 0))
        return (sums * log.weighting.lengths[self._player])[self.used]

    @cached_property
    def beyond(self) -> tuple[float, float]:
        """The mean weight after the episodes' last steps: at most, and as the model expects it."""
        log, cmp, most, expected = self.log, self.log.cmp, 0.0, 0.0
        for k in np.flatnonzero(self.counts) if not log.independent else ():
            last = np.flatnonzero(log.last)[self._player == k]
            pair, successor, policy = log.pair[last], log.successor(last), log.policies[[k]]
            [ahead] = Chains(cmp, policy).values(per_state(cmp, policy * self.ratio))
            largest = (cmp.transitions.sign() @ sparse.diags_array(ahead)).max(axis=1).toarray()
            going = np.where(successor == UNKNOWN, cmp.transitions.sum(axis=1)[pair], 1)
            mean = (cmp.transitions @ ahead)[pair] / np.where(going > 0, going, 1)
            known = np.append(ahead, 0)[next_states(cmp, pair, np.maximum(successor, END))]
            discounts = cmp.live_share * cmp.gamma ** (log.step[last] + 1.0) / self.counts.sum()
            most += discounts @ np.where(successor >= END, known, largest.ravel()[pair])
            expected += discounts @ np.where(successor >= END, known, mean)
        return float(most), float(expected)

    def estimated(self) -> tuple[float, FloatArray, float]:
        """The estimate, each episode's error, and their degrees of freedom.

        Each policy's episodes are a stratum, unless one has too few to show a spread.
        """
        returns = self.sums(self.log.reward)
        _, stratum, sizes = np.unique(self._player[self.used], False, True, True)
        if sizes.min() < 2:
            stratum, sizes = 0 * stratum, sizes.sum(keepdims=True)
        centred = returns - (np.bincount(stratum, returns) / sizes)[stratum]
        errors = np.zeros(len(self.used))
        errors[self.used] = centred * np.sqrt(sizes / np.maximum(sizes - 1, 1))[stratum]
        return float(returns.mean()), errors / len(returns), len(returns) - len(sizes)

    def chebyshev(self, delta: float) -> float:
        """With probability 1 - delta, the error is at most Rmax times this."""
        episodic, length = self.log.cmp.episodic, self.visits.sum()
        square = self._mean_square() if episodic else self.divergence * length**2
        return math.sqrt(square / (delta * self.counts.sum())) + self.beyond[0]

    def _mean_square(self) -> float:
        """The mean, over the episodes used, of E (sum_t gamma^t rho)^2."""
        log, cmp, ratio, total = self.log, self.log.cmp, self.ratio, 0.0
        for k in np.flatnonzero(self.counts):
            policy, length = log.policies[[k]], log.weighting.lengths[k]
            if log.independent:
                total += self.counts[k] * length**2 * (log.weighting.occupancies[k] @ ratio**2)
                continue
            [ahead] = Chains(cmp, policy).values(per_state(cmp, policy * ratio))
            terms = ratio * (ratio + 2 * cmp.gamma * (cmp.transitions @ ahead))
            [squares] = Chains(cmp, policy, cmp.gamma**2).values(per_state(cmp, policy * terms))
            total += self.counts[k] * (squares @ cmp.start)
        return float(total / self.counts.sum()) * (1 if log.independent else cmp.live_share**2)


def of_all_policies(model: CountModel, targets: FloatArray) -> Estimates:
    return _estimates(model, [Importance(model.log, target) for target in targets])


def of_the_nearest_policy(model: CountModel, targets: FloatArray) -> Estimates:
    return _estimates(model, [Importance(model.log, target, nearest=True) for target in targets])


def _estimates(model: CountModel, weighed: list[Importance]) -> Estimates:
    """The bias is in discounted steps. A thin cell counts as it does for the count model."""
    values, errors, freedom = map(np.array, zip(*(one.estimated() for one in weighed), strict=True))
    visits = np.array([one.visits for one in weighed])
    weights = model.by_cell(visits)
    borrowed = model.thin.of_rewards(weights)
    return Estimates(
        values=values,
        visits=visits,
        covariance=errors @ errors.T + borrowed.T @ borrowed,
        third=errors**2 @ errors.T,
        freedom=np.minimum(np.minimum.outer(freedom, freedom), model.of_rewards.freedom(weights)),
        bias=np.array([one.beyond[1] for one in weighed]),
    )


def _nearest(log: Log, occupancy: FloatArray) -> IntArray:
    """The counts of the one policy that covers the target best for its number of episodes."""
    worth = log.counts * log.weighting.lengths / divergences(occupancy, log.weighting.occupancies)
    if not worth.any():
        raise InputError('no one policy in the log reaches all that the target does: try "mis"')
    return np.where(np.arange(len(worth)) == worth.argmax(), log.counts, 0)

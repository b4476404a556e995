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
unseen rest in its place, which keeps the mean and cannot raise the variance. `truncation` bounds
that rest, and the interval is widened by it.
"""

import math
import warnings
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import stdtrit

from psc_opt._types import FloatArray, IntArray
from psc_opt.checks import check_delta
from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import DEFAULT_DELTA
from psc_opt.mdp.chains import Chains
from psc_opt.mdp.occupancy import (
    divergences,
    floored_occupancy,
    length_of,
    per_state,
    too_rare,
    understated,
)
from psc_opt.mdp.policy import PolicyLike, as_vector
from psc_opt.rl.assumptions import reward_bound, termination
from psc_opt.rl.log import Log
from psc_opt.rl.truncation import unseen_weight
from psc_opt.tolerances import TINY

_NOTABLE_CUT = 0.02
"""Cut-offs that hide more than this share of the target's occupancy get a warning."""


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """An estimate of a return, with two intervals."""

    estimate: float
    lower: float
    upper: float
    """The return is in [lower, upper] with probability at least 1 - delta, given `assumptions`."""
    empirical_lower: float
    empirical_upper: float
    """From the spread of the episodes, by Student's t: far narrower, and without a guarantee."""
    truncation: float
    """The part of upper - estimate that allows for the steps after each episode's last."""
    divergence: float
    """D2(target||the mixture of the policies used)."""
    effective_sample_size: float
    """The logged steps over the divergence, in episodes of the target: about their worth."""
    episodes: list[int]
    """The number used from each policy."""
    estimator: str
    delta: float
    r_max: float
    assumptions: list[str]
    """What the interval rests on that the log cannot show."""


def evaluate(
    log: Log,
    target: PolicyLike,
    *,
    r_max: float | None = None,
    delta: float = DEFAULT_DELTA,
    estimator: Literal["mis", "is"] = "mis",
) -> Evaluation:
    """Estimate the discounted return of `target` under the log's rewards.

    "mis" uses every episode, and "is" those of the one policy that covers the target best for its
    number of episodes. `r_max` bounds the size of every reward that a step can earn.
    """
    check_delta(delta)
    cmp = log.cmp
    r_max, assumptions = reward_bound(log, r_max)
    occupancy = floored_occupancy(cmp, as_vector(cmp, target))
    counts = _episodes_used(log, occupancy, estimator)
    total = int(counts.sum())
    lengths = log.weighting.lengths
    mixture = (counts * lengths) @ log.weighting.occupancies / (counts @ lengths)
    uncovered = np.flatnonzero((occupancy > 0) & (mixture == 0))
    if uncovered.size:
        raise InputError(
            f"the target reaches {cmp.describe_pair(uncovered[0])} and the logging policies never "
            "do, so the log says nothing of it: log with policies from compress"
        )
    if understated(occupancy, floored := np.maximum(mixture, TINY)):
        raise InputError(f"for the logging policies {too_rare(cmp, occupancy, floored)}")
    divergence = float(divergences(occupancy, mixture))
    length, logged_length = float(length_of(cmp, occupancy)), float(counts @ lengths / total)
    ratio = length / logged_length * occupancy / np.where(mixture > 0, mixture, np.inf)

    player = log.policy[log.step == 0]
    used = counts[player] > 0
    weights = log.weighting.weights * lengths[log.policy]
    returns = np.bincount(log.episode, weights * ratio[log.pair] * log.reward)
    estimate = float(returns[used].mean())

    unseen = unseen_weight(log, ratio, counts)
    chebyshev = r_max / math.sqrt(delta * total)
    truncation = r_max * unseen.bound + chebyshev * unseen.deviation
    square = _mean_square(log, ratio, counts) if cmp.episodic else divergence * length**2
    radius = chebyshev * math.sqrt(square) + truncation
    empirical = _student_radius(returns[used], player[used], delta) + r_max * unseen.evident
    if (share := unseen.evident / length) > _NOTABLE_CUT:
        warnings.warn(
            f"episodes that were cut off miss about {min(share, 1):.0%} of the target's discounted "
            "steps, which biases the estimate: the intervals allow for it, longer episodes cure it",
            InputWarning,
            2,
        )
    return Evaluation(
        estimate=estimate,
        lower=estimate - radius,
        upper=estimate + radius,
        empirical_lower=estimate - empirical,
        empirical_upper=estimate + empirical,
        truncation=truncation,
        divergence=divergence,
        effective_sample_size=total * logged_length / length / divergence,
        episodes=counts.tolist(),
        estimator=estimator,
        delta=delta,
        r_max=r_max,
        assumptions=assumptions + termination(log),
    )


def _mean_square(log: Log, ratio: FloatArray, counts: IntArray) -> float:
    """The mean, over the episodes used, of E (sum_t gamma^t rho)^2."""
    cmp, total = log.cmp, 0.0
    for k in np.flatnonzero(counts):
        policy, length = log.policies[[k]], log.weighting.lengths[k]
        if log.independent:
            total += counts[k] * length**2 * (log.weighting.occupancies[k] @ ratio**2)
        else:
            [ahead] = Chains(cmp, policy).values(per_state(cmp, policy * ratio))
            terms = ratio * (ratio + 2 * cmp.gamma * (cmp.transitions @ ahead))
            [squares] = Chains(cmp, policy, cmp.gamma**2).values(per_state(cmp, policy * terms))
            total += counts[k] * (squares @ cmp.start)
    return float(total / counts.sum())


def _episodes_used(log: Log, occupancy: FloatArray, estimator: str) -> IntArray:
    if estimator == "mis":
        return log.counts
    if estimator != "is":
        raise InputError(f'the estimator is "mis" or "is", not {estimator!r}')
    worth = log.counts * log.weighting.lengths / divergences(occupancy, log.weighting.occupancies)
    if not worth.any():
        raise InputError('no one policy in the log reaches all that the target does: try "mis"')
    return np.where(np.arange(len(worth)) == worth.argmax(), log.counts, 0)


def _student_radius(returns: FloatArray, player: IntArray, delta: float) -> float:
    """Each policy's episodes are a stratum, unless one has too few to show a spread."""
    if len(returns) < 2:
        return math.inf
    strata = [returns[player == k] for k in np.unique(player)]
    if min(map(len, strata)) < 2:
        strata = [returns]
    variance = sum(len(stratum) * stratum.var(ddof=1) for stratum in strata) / len(returns) ** 2
    return float(-stdtrit(len(returns) - len(strata), delta / 2) * math.sqrt(variance))

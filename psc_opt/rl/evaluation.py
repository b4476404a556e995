"""A target policy's return from a log: by which estimator, with which intervals and warnings."""

import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.checks import check_delta
from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import DEFAULT_DELTA
from psc_opt.mdp.policy import PolicyLike
from psc_opt.rl.coverage import Coverage
from psc_opt.rl.estimates import Estimated
from psc_opt.rl.guarantee import Guarantee
from psc_opt.rl.importance import Importance
from psc_opt.rl.log import Log
from psc_opt.rl.model_based import CountModel
from psc_opt.rl.policies import PolicyOnLog, policies_on
from psc_opt.rl.ranges import Range, Ranges, ranges_of

Estimator = Literal["mis", "is", "counts", "dr"]

NOTABLE_SHARE = 0.02
"""Cut-offs or unseen pairs that hide more than this share of a target's steps get a warning."""

RARE = (
    "rewards are too rare in the log for the empirical interval, which is then too narrow: "
    "log more episodes"
)


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """An estimate of a return, with two intervals."""

    estimate: float
    lower: float
    upper: float
    """The return is in [lower, upper] with probability at least 1 - delta, given `assumptions`.
    They are infinite if the guarantee is `withdrawn`."""
    empirical_lower: float
    empirical_upper: float
    """From the spread in the log: narrower, and without a guarantee."""
    truncation: float
    """The most that importance sampling can miss by the steps after each episode's last."""
    divergence: float
    """D2(target||the mixture of the policies used), or else against the logged steps."""
    effective_sample_size: float
    """The logged steps over the divergence, in episodes of the target: about their worth."""
    episodes: list[int]
    """The number used from each policy."""
    estimator: str
    delta: float
    r_max: float
    assumptions: list[str]
    """What the interval rests on that the log cannot show."""
    unseen: float = 0.0
    """The share of the target's steps that are at pairs which the log lacks."""
    withdrawn: list[str] = field(default_factory=list)
    """Why no interval is guaranteed, if none is."""


def evaluate(
    log: Log,
    target: PolicyLike,
    *,
    r_max: float | None = None,
    delta: float = DEFAULT_DELTA,
    estimator: Estimator = "mis",
    reward_range: Range | None = None,
    return_range: Range | None = None,
) -> Evaluation:
    """Estimate the discounted return of `target` under the log's rewards.

    Args:
        r_max: A bound on the size of every reward that a step can earn.
        estimator: "mis" weighs every episode, and "is" those of the one policy that covers the
            target best. "counts" evaluates the target in a process fitted to the log, and "dr"
            corrects that to be doubly robust. These two are far more accurate.
        reward_range: The least and the most that a step can earn.
        return_range: The least and the most that an episode's discounted rewards can sum to.
    """
    vectors = policies_on(log, target, "target")
    if len(vectors) != 1:
        raise InputError(f"evaluate takes one target, not {len(vectors)}: use compare")
    evaluator = Evaluator(log, estimator, ranges_of(log, r_max, reward_range, return_range), delta)
    found, estimated = evaluator.evaluate(vectors[0])
    for message in evaluator.doubts(found, estimated):
        warnings.warn(message, InputWarning, 2)
    return found


class Evaluator:
    """Evaluates any number of targets on one log, which it fits and tests once."""

    def __init__(self, log: Log, estimator: str, ranges: Ranges, delta: float) -> None:
        check_delta(delta)
        if estimator not in get_args(Estimator):
            raise InputError(f'the estimator is "mis", "is", "counts" or "dr", not {estimator!r}')
        self._log, self._estimator, self._ranges, self._delta = log, estimator, ranges, delta
        self._coverage = Coverage(log)
        self._weighs = estimator in ("mis", "is")

    @cached_property
    def guarantee(self) -> Guarantee:
        return Guarantee(self._log, self._ranges, self._delta)

    def evaluate(self, policy: PolicyOnLog) -> tuple[Evaluation, Estimated]:
        log, r_max, target = self._log, self._ranges.r_max, policy.vector
        found, sampled = self._estimate(target)
        lower, upper = self.guarantee.interval(target, found.value, sampled)
        radius, (least, most) = found.radius(self._delta, r_max), self._ranges.expected
        by_the_model = log.reward_function is not None and self.guarantee.withdrawn
        possible = least <= found.value <= most and np.isfinite(radius) and not by_the_model
        divergence = sampled.divergence if sampled else self._coverage.divergence(found.visits)
        steps = sampled.logged_steps if sampled else len(log.pair)
        counts = sampled.counts if sampled else log.counts * log.in_episodes
        process = log.cmp if self._weighs else self._counts.fit.cmp
        return Evaluation(
            estimate=found.value,
            lower=lower,
            upper=upper,
            empirical_lower=max(found.value - radius, least if possible else -np.inf),
            empirical_upper=min(found.value + radius, most if possible else np.inf),
            truncation=r_max * sampled.beyond[0] if sampled else 0.0,
            divergence=divergence,
            effective_sample_size=steps / float(found.visits.sum()) / divergence,
            episodes=counts.tolist(),
            estimator=self._estimator,
            delta=self._delta,
            r_max=r_max,
            assumptions=[] if self.guarantee.withdrawn else self.guarantee.assumptions,
            unseen=self._coverage.unseen_share(process, policy, found.visits),
            withdrawn=list(self.guarantee.withdrawn),
        ), found

    def doubts(self, evaluation: Evaluation, found: Estimated) -> list[str]:
        """What makes the estimate or its empirical interval worse than it looks."""
        doubts = [RARE] * self._coverage.rewards_are_rare(found.visits)
        if (share := found.cut_off / found.visits.sum()) > NOTABLE_SHARE:
            doubts.append(
                f"episodes that were cut off miss about {min(share, 1):.0%} of the target's "
                "discounted steps, which biases the estimate: the intervals allow for it, longer "
                "episodes cure it"
            )
        if not self._weighs and (share := evaluation.unseen) > NOTABLE_SHARE:
            doubts.append(
                f"the log has not seen where the target goes: {share:.0%} of its steps rest on the "
                "model alone, whose errors the empirical interval does not allow for"
            )
        return doubts

    @cached_property
    def _counts(self) -> CountModel:
        return CountModel(self._log)

    def _estimate(self, target: FloatArray) -> tuple[Estimated, Importance | None]:
        """The ratios sharpen the guarantee of any estimator, wherever they exist."""
        if self._weighs:
            weighed = Importance(self._log, target, nearest=self._estimator == "is")
            return weighed.estimated(), weighed
        sampled = None
        with suppress(InputError):
            sampled = Importance(self._log, target)
        by = self._counts.plug_in if self._estimator == "counts" else self._counts.doubly_robust
        return by(target), sampled

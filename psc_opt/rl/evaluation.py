"""A target policy's return from a log: by which estimator, with which intervals and warnings."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import DEFAULT_DELTA
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labelled.policy_forms import PolicyLike
from psc_opt.rl.diagnostics.assumptions import violations
from psc_opt.rl.diagnostics.consistency import contradictions, drift
from psc_opt.rl.diagnostics.coverage import Coverage
from psc_opt.rl.estimators import importance
from psc_opt.rl.estimators.estimates import Estimates
from psc_opt.rl.estimators.importance import Importance
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.intervals.guarantee import Guarantee
from psc_opt.rl.intervals.ranges import ANY, Range, Ranges, ranges_of
from psc_opt.rl.log import Log
from psc_opt.rl.policies import PolicyOnLog, policies_on

Estimator = Literal["counts", "dr", "mis", "is"]


@dataclass(frozen=True)
class _Method:
    estimate: Callable[[CountModel, FloatArray], Estimates]
    weighs: bool = False
    """Whether it weighs episodes by the model's ratios, and so rests on the model."""
    nearest: bool = False


ESTIMATORS = {
    "counts": _Method(CountModel.plug_in),
    "dr": _Method(CountModel.doubly_robust),
    "mis": _Method(importance.of_all_policies, weighs=True),
    "is": _Method(importance.of_the_nearest_policy, weighs=True, nearest=True),
}

NOTABLE_SHARE = 0.02
"""Cut-offs or unseen pairs that hide more than this share of a target's steps get a warning."""
UNSUPPORTED_SHARE = 0.1
"""With more of its steps unseen, a target has no empirical interval."""

RARE = (
    "rewards are too rare in the log for the empirical interval, which may then be too narrow: "
    "log more episodes"
)


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """An estimate of a return, with two intervals."""

    estimate: float
    lower: float
    upper: float
    """The return is in [lower, upper] with probability at least 1 - delta, given `assumptions`.
    They are infinite if the guarantee is `withdrawn`, and need not hold the estimate."""
    empirical_lower: float
    empirical_upper: float
    """From the spread between episodes: narrower, and without a guarantee. They are infinite if
    the log cannot support an interval."""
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
    """The share of the target's steps that are at pairs which the log lacks, or rest on them."""
    withdrawn: list[str] = field(default_factory=list)
    """Why no interval is guaranteed, if none is."""
    violations: list[str] = field(default_factory=list)
    """The estimator's assumptions that the log contradicts. With any, there is no interval."""
    process: str = ""
    """What the return is of, in words."""


@public
def evaluate(
    log: Log,
    target: PolicyLike,
    *,
    r_max: float | None = None,
    delta: float = DEFAULT_DELTA,
    estimator: Estimator = "counts",
    reward_range: Range | None = None,
    return_range: Range | None = None,
) -> Evaluation:
    """Estimate the discounted return of `target` under the log's rewards.

    Args:
        r_max: A bound on the size of every reward that a step can earn.
        estimator: "counts" evaluates the target in a process fitted to the log, and "dr" corrects
            that to be doubly robust. "mis" weighs every episode, and "is" those of the one policy
            that covers the target best. These two are the paper's, and far less accurate.
        reward_range: The least and the most that a step can earn. A guarantee needs this or
            `r_max`.
        return_range: The least and the most that an episode's discounted rewards can sum to.
    """
    targets = policies_on(log, target, "target")
    if len(targets) != 1:
        raise InputError(f"evaluate takes one target, not {len(targets)}: use compare")
    ranges = ranges_of(log, r_max, reward_range, return_range)
    evaluated = Evaluated(log, targets, estimator, ranges, delta)
    for message in evaluated.violations:
        warn(f"there is no interval: {message}")
    for message in evaluated.doubts(0):
        warn(message)
    return evaluated.evaluations[0]


class Evaluated:
    """Any number of targets on one log, which is fitted and tested once."""

    def __init__(
        self, log: Log, targets: Sequence[PolicyOnLog], estimator: str, ranges: Ranges, delta: float
    ) -> None:
        if estimator not in ESTIMATORS:
            raise InputError(f"the estimator is one of {', '.join(ESTIMATORS)}, not {estimator!r}")
        self._log, self._estimator, self._ranges, self._delta = log, estimator, ranges, delta
        self._method, self._coverage = ESTIMATORS[estimator], Coverage(log)
        model = CountModel(log, ranges.reward if ranges.declared else None)
        found = self._method.estimate(model, np.array([target.vector for target in targets]))
        contradicted, violated = contradictions(log), violations(model)
        self.violations = violated + [
            f"{text}, and {estimator} rests on that: use the estimator counts"
            for text in (contradicted if self._method.weighs else ())
        ]
        self._unpaid = not (ranges.sure or ranges.r_max)
        self._drift = drift(log)
        self._guarantee = Guarantee(log, ranges, delta, contradicted, violated)
        process = log.cmp if self._method.weighs else model.fit.cmp
        self._unseen = np.array(
            [
                self._coverage.unseen_share(process, *own)
                for own in zip(targets, found.visits, strict=True)
            ]
        )
        self._cut_off = found.bias / found.visits.sum(axis=1)
        self.estimates = replace(found, bias=self._bias(found))
        radii = np.transpose(self.estimates.radii(delta))
        rows = [self._evaluation(j, one.vector, radii[j]) for j, one in enumerate(targets)]
        if withdrawn := self._guarantee.withdrawn:  # perhaps only for what a later target showed
            lost = {"lower": ANY[0], "upper": ANY[1], "assumptions": [], "withdrawn": withdrawn}
            rows = [replace(row, **lost) for row in rows]  # type: ignore[arg-type]
        self.evaluations = rows

    def _bias(self, found: Estimates) -> FloatArray:
        """A step that is cut off may have paid anything, and so may one that is unseen."""
        (low, high), steps = self._ranges.reward, found.visits.sum(axis=1)
        guessed = 0 if self._method.weighs else (high - low) * self._unseen * steps
        unsupported = (self._unseen > UNSUPPORTED_SHARE) | bool(self.violations) | self._unpaid
        return np.where(unsupported, np.inf, self._ranges.r_max * found.bias + guessed)

    def _evaluation(self, index: int, target: FloatArray, radii: FloatArray) -> Evaluation:
        log, visits = self._log, self.estimates.visits[index]
        value = float(self.estimates.values[index])
        sampled = None  # The ratios sharpen the guarantee of any estimator, wherever they exist.
        with suppress(InputError):
            sampled = Importance(log, target, self._method.nearest)
        lower, upper = self._guarantee.interval(target, sampled)
        least, most = self._ranges.expected
        by_the_model = log.reward_function is not None and self._guarantee.withdrawn
        if by_the_model or not (least <= value <= most and np.isfinite(radii).all()):
            least, most = ANY
        divergence = sampled.divergence if sampled else self._coverage.divergence(visits)
        steps = sampled.logged_steps if sampled else len(log.pair)
        counts = sampled.counts if sampled else log.counts * log.in_episodes
        return Evaluation(
            estimate=value,
            lower=lower,
            upper=upper,
            empirical_lower=max(value - float(radii[0]), least),
            empirical_upper=min(value + float(radii[1]), most),
            truncation=self._ranges.r_max * sampled.beyond[0] if sampled else 0.0,
            divergence=divergence,
            effective_sample_size=steps / float(visits.sum()) / divergence,
            episodes=counts.tolist(),
            estimator=self._estimator,
            delta=self._delta,
            r_max=self._ranges.r_max,
            assumptions=self._guarantee.assumptions,
            unseen=float(self._unseen[index]),
            violations=self.violations,
            process=(log.model or log.cmp).scope,
        )

    def doubts(self, index: int) -> list[str]:
        """What makes a target's estimate or its empirical interval worse than it looks."""
        doubts = [RARE] if self._coverage.rewards_are_rare(self.estimates.visits[index]) else []
        if self._unpaid:
            doubts.append("no step has paid yet, so there is no interval: declare a reward_range")
        if self.estimates.freedom[index, index] < 0.5:
            doubts.append("too few episodes carry the estimate for an interval: log more of them")
        if (share := self._cut_off[index]) > NOTABLE_SHARE:
            doubts.append(
                f"episodes that were cut off miss about {min(share, 1):.0%} of the target's "
                "discounted steps, which biases the estimate: the intervals allow for it, longer "
                "episodes cure it"
            )
        if (share := self._unseen[index]) > NOTABLE_SHARE:
            interval = "so it has no" if share > UNSUPPORTED_SHARE else "which widens its"
            doubts.append(
                f"the log has not seen where the target goes: {share:.0%} of its steps rest on the "
                f"model alone, {interval} empirical interval: log with a policy that covers it"
            )
        return doubts + ([self._drift] if self._drift else [])

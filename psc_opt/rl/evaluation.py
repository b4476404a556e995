"""`evaluate`: a target policy's return from a log, with confidence intervals and warnings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import DEFAULT_DELTA
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labelled.policy_forms import PolicyLike
from psc_opt.rl.diagnostics.assumptions import violations
from psc_opt.rl.diagnostics.consistency import contradictions
from psc_opt.rl.diagnostics.coverage import Coverage
from psc_opt.rl.diagnostics.distribution_shift import distribution_shift
from psc_opt.rl.estimators import importance
from psc_opt.rl.estimators.estimates import LEAST_FREEDOM, Estimates
from psc_opt.rl.estimators.importance import ImportanceSampler
from psc_opt.rl.estimators.model_based import CountModel
from psc_opt.rl.intervals.guarantee import Guarantee
from psc_opt.rl.intervals.ranges import UNBOUNDED, Range, Ranges, ranges_of
from psc_opt.rl.log import Log
from psc_opt.rl.policies import AlignedPolicy, align_policies

Estimator = Literal["counts", "dr", "mis", "is"]


@dataclass(frozen=True)
class _Method:
    """An estimator, as a function of a log's count model and the targets, of shape (M, n)."""

    estimate: Callable[[CountModel, FloatArray], Estimates]
    weighs: bool = False
    """Whether it is importance sampling, whose ratios rest on the MDP and the logging policies."""
    nearest: bool = False
    """Whether it uses only the logging policy that covers the target best."""


ESTIMATORS = {
    "counts": _Method(CountModel.plug_in),
    "dr": _Method(CountModel.doubly_robust),
    "mis": _Method(importance.from_all_policies, weighs=True),
    "is": _Method(importance.from_the_nearest_policy, weighs=True, nearest=True),
}

NOTABLE_SHARE = 0.02
"""Cut-offs or unseen pairs that hide more than this share of a target's steps get a warning."""
_UNSUPPORTED_SHARE = 0.1
"""With more than this share of its steps unseen, a target has no empirical interval."""


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """A target policy's estimated return, with a guaranteed and an empirical interval.

    Attributes
    ----------
    estimate : float
        The return, by the `estimator`.
    lower, upper : float
        The guaranteed interval. It holds the return with probability at least 1 - delta, given a
        true MDP and the `assumptions`. It need not hold the estimate, and is infinite if the
        guarantee is `withdrawn`.
    empirical_lower, empirical_upper : float
        Student's interval from the variance between episodes: usually much narrower, but without a
        guarantee. It is infinite if over 10% of the target is `unseen`, too few episodes carry the
        estimate, no step has paid and no range is known, or there are `violations`.
    truncation : float
        The most that importance sampling can miss because episodes were cut off. It is 0 if the log
        does not allow importance sampling of the target.
    divergence : float
        D2 from the target's occupancy to the mixture of the logging policies used or, if the log
        does not allow importance sampling of the target, to the logged steps.
    effective_sample_size : float
        The logged steps over `divergence`, counted in episodes of the target.
    episodes : list of int
        The number used of each logging policy. It is 0 if the steps do not form episodes.
    estimator : str
        The estimator's name.
    delta : float
        The probability with which each interval may fail.
    r_max : float
        The bound on the absolute reward that was used.
    assumptions : list of str
        What the guaranteed interval rests on that the log cannot show.
    unseen : float
        The share of the target's steps that are at state-action pairs which the log lacks, or that
        follow a transition which was only guessed.
    withdrawn : list of str
        The reasons why no interval is guaranteed, if any.
    violations : list of str
        The estimator's assumptions that the log contradicts, each with what to do. With any, there
        is no interval.
    process : str
        The MDP in words: its source, discount and ends, and whether it is estimated.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> log = rl.sample_episodes(psc.load("inventory"), "uniform", episodes=200, steps=60)
    >>> found = rl.evaluate(log, "uniform")
    >>> found.episodes, round(found.divergence, 3), found.withdrawn
    ([200], 1.0, [])
    """

    estimate: float
    lower: float
    upper: float
    empirical_lower: float
    empirical_upper: float
    truncation: float
    divergence: float
    effective_sample_size: float
    episodes: list[int]
    estimator: str
    delta: float
    r_max: float
    assumptions: list[str]
    unseen: float = 0.0
    withdrawn: list[str] = field(default_factory=list)
    violations: list[str] = field(default_factory=list)
    process: str = ""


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
    """Estimate a target policy's discounted return from a log, under the log's rewards.

    The guaranteed interval needs a stated MDP that is the true one, a range for the rewards,
    independent episodes that were not selected by their outcome, and a target that was chosen
    without looking at the log. An episode may stop by any rule that looks only at its past.

    The log is also tested. If it contradicts the logging policies, or the MDP's transitions or
    start, the guarantee is withdrawn. If it shows a hidden state, a propensity that varies within a
    state, or tables from different MDPs, there is no interval at all. Each finding gets a warning.
    So does an estimate that rests on under ten unusual rewards, and a target of which over 2% is
    unseen or, for importance sampling, hidden by cut-offs.

    Parameters
    ----------
    log : Log
        The logged steps.
    target : policy
        One policy. In a state that only the log shows and the policy does not name, it acts as the
        log does, with a warning. An action that an estimated MDP has never seen in a state behaves
        like that state's other actions, and counts as `unseen` with all that follows it.
    r_max : float, optional
        A bound on the absolute reward of any step.
    delta : float, default 0.05
        The probability with which each interval may fail, above 0 and under 1.
    estimator : {"counts", "dr", "mis", "is"}, default "counts"
        `"counts"` evaluates the target in an MDP fitted to the log, with half a step of the log's
        MDP at each state-action pair. Under a horizon it pools the rewards of all times but the
        last, unless a test shows that they depend on the time. `"dr"` adds a cross-fitted, doubly
        robust correction, for less bias and more variance on thin logs. `"mis"` is the paper's
        importance sampling over all episodes, and `"is"` over those of the logging policy that
        covers the target best. These two are far less accurate, and are biased if the MDP is wrong.
    reward_range : (float, float), optional
        The least and the most that a step can earn. A guarantee needs this or `r_max`, unless the
        log is simulated or its rewards come from `Log.with_reward`.
    return_range : (float, float), optional
        The least and the most that an episode's discounted rewards can sum to, such as (0, 1) for
        survival. By default it follows from the range of the rewards.

    Returns
    -------
    Evaluation
        The estimate, its intervals, and what they rest on.

    Raises
    ------
    InputError
        If the log breaks a declared range. For `"mis"` and `"is"`, also if the log lacks its
        policies or episodes, or the target reaches a pair that the logging policies never do.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> shop = psc.load("inventory")
    >>> target = {stock: max(6 - stock, 0) for stock in range(13)}
    >>> found = rl.evaluate(rl.sample_episodes(shop, "uniform", episodes=2000, steps=60), target)
    >>> round(found.estimate), round(found.empirical_lower), round(found.empirical_upper)
    (179, 176, 182)
    >>> found.lower < rl.expected_return(shop, target) < found.upper
    True
    """
    targets = align_policies(log, target, "target")
    if len(targets) != 1:
        raise InputError(f"evaluate takes one target, not {len(targets)}: use compare")
    ranges = ranges_of(log, r_max, reward_range, return_range)
    evaluated = LogEvaluation(log, targets, estimator, ranges, delta)
    for message in evaluated.violations:
        warn(f"there is no interval: {message}")
    for message in evaluated.warnings(0):
        warn(message)
    return evaluated.evaluations[0]


class LogEvaluation:
    """The evaluation of any number of targets on one log, which is fitted and tested once.

    Attributes
    ----------
    evaluations
        An `Evaluation` for each target.
    estimates
        The targets' joint `Estimates`, with their bias in units of return.
    violations
        The estimator's assumptions that the log contradicts.
    """

    def __init__(
        self,
        log: Log,
        targets: Sequence[AlignedPolicy],
        estimator: str,
        ranges: Ranges,
        delta: float,
    ) -> None:
        if estimator not in ESTIMATORS:
            raise InputError(f"the estimator is one of {', '.join(ESTIMATORS)}, not {estimator!r}")
        self._log = log
        self._estimator = estimator
        self._method = ESTIMATORS[estimator]
        self._ranges = ranges
        self._delta = delta
        model = CountModel(log, ranges.reward if ranges.declared else None)
        estimates = self._method.estimate(model, np.array([target.vector for target in targets]))

        contradicted = contradictions(log)
        violated = violations(model)
        self._guarantee = Guarantee(log, ranges, delta, contradicted, violated)
        self.violations = list(violated)
        if self._method.weighs:
            advice = f"and {estimator} rests on that: use the estimator counts"
            self.violations += [f"{contradiction}, {advice}" for contradiction in contradicted]
        self._shift = distribution_shift(log)
        self._has_no_scale = not (ranges.certain or ranges.r_max)

        self._coverage = Coverage(log)
        cmp = log.cmp if self._method.weighs else model.fit.cmp
        self._unseen = np.array(
            [
                self._coverage.unseen_share(cmp, target, visits)
                for target, visits in zip(targets, estimates.visits, strict=True)
            ]
        )
        self._cut_off_share = estimates.bias / estimates.visits.sum(axis=1)
        self.estimates = replace(estimates, bias=self._bias_bounds(estimates))

        radii = np.transpose(self.estimates.radii(delta))
        self.evaluations = [
            self._evaluation(index, target.vector, radii[index])
            for index, target in enumerate(targets)
        ]
        withdrawn = self._guarantee.withdrawn
        if withdrawn:  # Any target's interval may withdraw the guarantee of those before it.
            self.evaluations = [
                replace(one, lower=-np.inf, upper=np.inf, assumptions=[], withdrawn=withdrawn)
                for one in self.evaluations
            ]

    def warnings(self, index: int) -> list[str]:
        """What makes one target's estimate, or its empirical interval, worse than it looks."""
        messages = []
        if self._coverage.rewards_are_rare(self.estimates.visits[index]):
            messages.append(
                "rewards are too rare in the log for the empirical interval, which may then be too "
                "narrow: log more episodes"
            )
        if self._has_no_scale:
            messages.append("no step has paid yet, so there is no interval: declare a reward_range")
        if self.estimates.freedom[index, index] < LEAST_FREEDOM:
            messages.append("too few episodes carry the estimate for an interval: log more of them")
        cut_off = self._cut_off_share[index]
        if cut_off > NOTABLE_SHARE:
            messages.append(
                f"episodes that were cut off miss about {min(cut_off, 1):.0%} of the target's "
                "discounted steps, which biases the estimate: the intervals allow for it, longer "
                "episodes cure it"
            )
        unseen = self._unseen[index]
        if unseen > NOTABLE_SHARE:
            effect = "so it has no" if unseen > _UNSUPPORTED_SHARE else "which widens its"
            messages.append(
                f"the log has not seen where the target goes: {unseen:.0%} of its steps rest on "
                f"the model alone, {effect} empirical interval: log with a policy that covers it"
            )
        if self._shift:
            messages.append(self._shift)
        return messages

    def _bias_bounds(self, estimates: Estimates) -> FloatArray:
        """Each target's largest bias, if its cut-off and unseen steps may pay any reward.

        It is infinite where the log supports no empirical interval.
        """
        bias = self._ranges.r_max * estimates.bias
        if not self._method.weighs:
            low, high = self._ranges.reward
            bias += (high - low) * self._unseen * estimates.visits.sum(axis=1)
        if self.violations or self._has_no_scale:
            return np.full(len(bias), np.inf)
        return np.where(self._unseen > _UNSUPPORTED_SHARE, np.inf, bias)

    def _evaluation(self, index: int, target: FloatArray, radii: FloatArray) -> Evaluation:
        """One target's `Evaluation`, given the empirical `radii` below and above its estimate."""
        log = self._log
        visits = self.estimates.visits[index]
        estimate = float(self.estimates.values[index])
        sampler = self._sampler(target)
        lower, upper = self._guarantee.interval(target, sampler)
        empirical_lower, empirical_upper = self._empirical_interval(estimate, radii)
        if sampler:
            divergence = sampler.divergence
            steps = sampler.logged_steps
            episodes = sampler.counts
            truncation = self._ranges.r_max * sampler.truncation.bound
        else:
            divergence = self._coverage.divergence(visits)
            steps = len(log.pair)
            episodes = log.counts if log.in_episodes else np.zeros_like(log.counts)
            truncation = 0.0
        return Evaluation(
            estimate=estimate,
            lower=lower,
            upper=upper,
            empirical_lower=empirical_lower,
            empirical_upper=empirical_upper,
            truncation=truncation,
            divergence=divergence,
            effective_sample_size=steps / float(visits.sum()) / divergence,
            episodes=episodes.tolist(),
            estimator=self._estimator,
            delta=self._delta,
            r_max=self._ranges.r_max,
            assumptions=self._guarantee.assumptions,
            unseen=float(self._unseen[index]),
            violations=self.violations,
            process=(log.model or log.cmp).scope,
        )

    def _sampler(self, target: FloatArray) -> ImportanceSampler | None:
        """The target's importance ratios, if they exist. They narrow any estimator's guarantee."""
        try:
            return ImportanceSampler(self._log, target, self._method.nearest)
        except InputError:
            return None

    def _empirical_interval(self, estimate: float, radii: FloatArray) -> Range:
        """The interval around the estimate, clipped to the possible returns where those apply."""
        least, most = self._ranges.expected_return
        # The range for a reward function comes from the MDP, which may be in doubt.
        in_doubt = self._log.reward_function is not None and bool(self._guarantee.withdrawn)
        if in_doubt or not least <= estimate <= most or not np.isfinite(radii).all():
            least, most = UNBOUNDED
        below, above = radii.tolist()
        return max(estimate - below, least), min(estimate + above, most)

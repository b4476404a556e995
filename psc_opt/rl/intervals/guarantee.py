"""An interval that holds a target policy's return with probability 1 - delta, if the MDP is true.

It is the intersection of three intervals, each with its own share of delta. Rewards lie in [l, h],
u is the target's discounted visits, and rho its importance ratio.

By pairs. The MDP gives u, so only each pair's mean reward is unknown. R - l and h - R are not
negative, so betting on each episode's first step at a pair bounds that mean from both sides. A pair
without steps gets [l, h]. Later steps of an episode may share an effect with the first, so they
count only if the rewards are a function of the pair.

By episodes. An episode's sum of gamma^t rho (R - l) is not negative, and has the mean J - l sum u.
A cut-off can only lower it, so betting gives a lower bound on J. The same holds for h - R. If every
subset of an episode's discounted rewards sums to between L and H, then the sum of gamma^t rho R
over a whole episode lies in max rho [L, H], which gives a second pair of bounds.

By Chebyshev's inequality, around the importance sampling estimate (the paper's Theorem 6.1). Its
width grows like 1 / sqrt(delta), and a betting interval's like sqrt(log(1 / delta)). So it pays
only at a large delta, and only if each sample is one step and the rewards are near both -Rmax and
Rmax. There, at delta = 0.2, it narrows the result by a quarter to a half. On longer episodes, its
share of delta widens the result by up to a third.
"""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import add

import numpy as np

from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.errors import warn
from psc_opt.mdp.occupancy import visits_of
from psc_opt.mdp.transitions import CENSORED, END, Transitions
from psc_opt.rl.estimators.importance import ImportanceSampler
from psc_opt.rl.intervals.betting import mean_at_least
from psc_opt.rl.intervals.ranges import UNBOUNDED, Range, Ranges
from psc_opt.rl.log import Log, episode_batches

_CHEBYSHEV_SHARE = 0.8
"""Its share of delta. The two betting intervals lose only a logarithm by having a tenth each."""

_ESTIMATED = "the process is an estimate, and a guarantee needs the true one"
_DISJOINT = "the log contradicts the model or the declared ranges: no return fits them all"
_RULED_OUT = "the log contradicts the model: it has steps that the model rules out"
_NO_RANGE = "the range of a reward is not known: declare it with reward_range or r_max"
_SINGLE = "the steps are independent, since the log does not say which share an episode"
_COUNTED = "each counted step earned just its row's reward, which is not a mean"
_ENDED = "an episode that stops early, where it can end, did end (no flag says so)"


class Guarantee:
    """The guaranteed intervals that one log supports.

    `contradictions` and `violations` are the findings of the diagnostics. Any of them withdraws the
    guarantee, and a contradiction also gets a warning.

    Attributes
    ----------
    assumptions
        What the intervals rest on that the log cannot show, in words.
    withdrawn
        The reasons why nothing is guaranteed, if any. A call of `interval` may add one.
    """

    def __init__(
        self,
        log: Log,
        ranges: Ranges,
        delta: float,
        contradictions: list[str],
        violations: list[str],
    ) -> None:
        self._log = log
        self._ranges = ranges
        self._delta = delta
        self._betting_delta = delta * (1 - _CHEBYSHEV_SHARE) / 2
        assumed = {
            _ENDED: log.dataset.presumed_ends,
            _COUNTED: log.from_counts,
            _SINGLE: not log.in_episodes,
        }
        self.assumptions = [text for text, is_needed in assumed.items() if is_needed]
        self.withdrawn: list[str] = []
        if (log.model or log.cmp).estimate:
            self.withdrawn.append(_ESTIMATED)
        elif log.cmp.estimate:
            self._withdraw(_RULED_OUT)
        for reason in contradictions:
            self._withdraw(reason)
        self.withdrawn += violations
        if not (self.withdrawn or ranges.certain):
            self.withdrawn.append(_NO_RANGE)

    def interval(self, target: FloatArray, sampler: ImportanceSampler | None) -> Range:
        """The interval for the policy `target`, which is unbounded if the guarantee is withdrawn.

        Without the target's `sampler`, only the interval by pairs is used.
        """
        if self.withdrawn:
            return UNBOUNDED
        log, ranges = self._log, self._ranges
        low, high = ranges.reward
        least, most = ranges.expected_return
        visits = visits_of(log.cmp, target)
        length = float(visits.sum())
        possible = max(low * length, least), min(high * length, most)
        intervals = [possible, self._by_pairs(visits)]
        if sampler:
            intervals += [self._by_chebyshev(sampler), *self._by_episodes(sampler, length)]
        lowers, uppers = np.transpose(intervals)
        margin = ROUNDING * ranges.r_max * length
        lower = float(lowers.max()) - margin
        upper = float(uppers.min()) + margin
        if lower > upper:
            self._withdraw(_DISJOINT)
            return UNBOUNDED
        # The margin for rounding must not carry an end past 0, or out of the range of returns.
        lowest = max(low * length - (margin if low else 0), least)
        highest = min(high * length + (margin if high else 0), most)
        return max(lower, lowest), min(upper, highest)

    def _withdraw(self, reason: str) -> None:
        self.withdrawn.append(reason)
        warn(f"{reason}, so no interval is guaranteed")

    def _by_chebyshev(self, sampler: ImportanceSampler) -> Range:
        centre = float(sampler.weighted_returns(self._log.reward).mean())
        radius = self._ranges.r_max * sampler.chebyshev_radius(_CHEBYSHEV_SHARE * self._delta)
        return centre - radius, centre + radius

    def _by_pairs(self, visits: FloatArray) -> Range:
        """Bound the mean reward of each visited pair from both sides, and weigh by `visits`."""
        low, high = self._ranges.reward
        rewards = self._independent_rewards
        n_bounds = 2 * max(int(np.count_nonzero(visits)), 1)
        delta = self._betting_delta / n_bounds

        def total_at_least(means: FloatArray) -> float:
            bounds = mean_at_least(rewards.weight, means, rewards.variance, delta)
            return float(visits[rewards.pair] @ bounds)

        length = float(visits.sum())
        return (
            low * length + total_at_least(rewards.reward - low),
            high * length - total_at_least(high - rewards.reward),
        )

    @cached_property
    def _independent_rewards(self) -> Transitions:
        """A row for each logged pair, with the rewards of each episode's first step there.

        If the rewards are a function of the pair, every step counts.
        """
        log = self._log
        if log.reward_function is not None:
            return log.transition_counts.by_pair()
        batches = []
        for steps, bounds in episode_batches(log):
            episode = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))
            keys = episode * np.int64(log.cmp.n_pairs) + log.pair[steps]
            first = steps.start + np.unique(keys, return_index=True)[1]
            rows = Transitions.of(log.pair[first], CENSORED, reward=log.reward[first])
            batches.append(rows.merged())
        return reduce(add, batches).merged()

    def _by_episodes(self, sampler: ImportanceSampler, length: float) -> Iterator[Range]:
        """Yield the interval from the rewards' range and, if there is one, the returns' range."""
        log = self._log
        low, high = self._ranges.reward
        has_whole_episodes = log.cmp.episodic and not log.independent
        partial_return = self._ranges.partial_return if has_whole_episodes else None
        n_bounds = 2 if partial_return is None else 4
        delta = self._betting_delta / n_bounds

        def at_least(values: FloatArray) -> float:
            return float(mean_at_least(np.array(len(values)), values.mean(), values.var(), delta))

        above_low = sampler.weighted_returns(log.reward - low)
        below_high = sampler.weighted_returns(high - log.reward)
        yield low * length + at_least(above_low), high * length - at_least(below_high)

        if partial_return is not None:
            must_end = log.cmp.stopping[log.pair[log.last]] >= 1
            ended = ((log.successor(log.last) == END) | must_end)[sampler.used]
            returns = sampler.weighted_returns(log.reward)
            least, most = (float(sampler.ratio.max()) * end for end in partial_return)
            above_least = np.where(ended, np.maximum(returns - least, 0), 0)
            below_most = np.where(ended, np.maximum(most - returns, 0), 0)
            yield least + at_least(above_least), most - at_least(below_most)

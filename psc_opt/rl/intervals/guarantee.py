"""An interval that holds a target's return with probability 1 - delta, if the model is true.

It is the part that three have in common, each with its own share of delta. Rewards lie in [l, h].

By pairs. The model gives the visits u, so only each pair's mean reward is unknown. Each episode's
first step at a pair bounds it from both sides, since R - l and h - R are not negative, and a pair
without any gets [l, h]. Later steps of that episode may share an effect with the first, so they
count only if the rewards are a function of the pair.

By episodes. An episode's sum of gamma^t rho (R - l) is not negative, and would have the mean
J - l sum u if it were never cut off, which can only lower it. The same holds for h - R. If any part
of an episode's rewards sums to between L and H, a whole episode's X also lies in max rho [L, H].

By Chebyshev's inequality, as in `importance`. It is the best only for a handful of episodes.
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
from psc_opt.rl.estimators.cell_spread import Episodes
from psc_opt.rl.estimators.importance import Importance
from psc_opt.rl.intervals.betting import mean_at_least
from psc_opt.rl.intervals.ranges import ANY, Range, Ranges
from psc_opt.rl.log import Log

CHEBYSHEV = 0.8
"""Its share of delta. The other two lose only a logarithm by having a tenth each."""

_ESTIMATED = "the process is an estimate, and a guarantee needs the true one"
_DISJOINT = "the log contradicts the model or the declared ranges: no return fits them all"
_RULED_OUT = "the log contradicts the model: it has steps that the model rules out"
_NO_RANGE = "the range of a reward is not known: declare it with reward_range or r_max"
_SINGLE = "the steps are independent, since the log does not say which share an episode"
_COUNTED = "each counted step earned just its row's reward, which is not a mean"
_ENDED = "an episode that stops early, where it can end, did end (no flag says so)"


class Guarantee:
    """What a log can guarantee, on what assumptions, or else why it is `withdrawn`."""

    def __init__(
        self, log: Log, ranges: Ranges, delta: float, contradicted: list[str], violated: list[str]
    ) -> None:
        self._log, self._ranges, self._delta = log, ranges, delta
        weighted = bool(len(log.policies)) and log.in_episodes and not log.independent
        self._whole = weighted and log.cmp.episodic and ranges.gathered is not None
        premises = {
            _ENDED: log.dataset.presumed_ends,
            _COUNTED: log.counted,
            _SINGLE: not log.in_episodes,
        }
        self.assumptions = [text for text, made in premises.items() if made]
        self.withdrawn = [_ESTIMATED] if (log.model or log.cmp).estimate else []
        if log.cmp.estimate and not self.withdrawn:
            self._withdraw(_RULED_OUT)
        for reason in contradicted:
            self._withdraw(reason)
        self.withdrawn += violated
        if not (self.withdrawn or ranges.sure):
            self.withdrawn.append(_NO_RANGE)

    def interval(self, target: FloatArray, sampled: Importance | None) -> Range:
        if self.withdrawn:
            return ANY
        log, (low, high), expected = self._log, self._ranges.reward, self._ranges.expected
        visits = visits_of(log.cmp, target)
        length = float(visits.sum())
        least, most = max(low * length, expected[0]), min(high * length, expected[1])
        found = [(least, most), self._by_pairs(visits)]
        if sampled:
            centre = float(sampled.sums(log.reward).mean())
            radius = self._ranges.r_max * sampled.chebyshev(CHEBYSHEV * self._delta)
            found += [(centre - radius, centre + radius), *self._by_episodes(sampled, length)]
        lowers, uppers = np.transpose(found)
        margin = ROUNDING * self._ranges.r_max * length
        lower, upper = float(lowers.max()) - margin, float(uppers.min()) + margin
        if lower > upper:
            self._withdraw(_DISJOINT)
            return ANY
        floor = max(low * length - (margin if low else 0), expected[0])
        ceiling = min(high * length + (margin if high else 0), expected[1])
        return max(lower, floor), min(upper, ceiling)

    def _withdraw(self, reason: str) -> None:
        self.withdrawn.append(reason)
        warn(f"{reason}, so no interval is guaranteed")

    def _by_pairs(self, visits: FloatArray) -> Range:
        low, high = self._ranges.reward
        seen = self._first_steps
        delta = self._delta * (1 - CHEBYSHEV) / 2 / (2 * max(int(np.count_nonzero(visits)), 1))
        above, below = (
            float(visits[seen.pair] @ mean_at_least(seen.weight, room, seen.variance, delta))
            for room in (seen.reward - low, high - seen.reward)
        )
        return low * float(visits.sum()) + above, high * float(visits.sum()) - below

    @cached_property
    def _first_steps(self) -> Transitions:
        """For each pair, the rewards of the first step that each episode takes there."""
        log, size = self._log, np.int64(self._log.cmp.n_pairs)
        if log.reward_function is not None:
            return log.seen.by_pair()
        found = []
        for steps, bounds in Episodes(log).batches(len(log.pair)):
            keys = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds)) * size + log.pair[steps]
            first = steps.start + np.unique(keys, return_index=True)[1]
            found.append(Transitions.of(log.pair[first], CENSORED, 1.0, log.reward[first]).merged())
        return reduce(add, found).merged()

    def _by_episodes(self, sampled: Importance, length: float) -> Iterator[Range]:
        log, (low, high) = self._log, self._ranges.reward
        delta = self._delta * (1 - CHEBYSHEV) / 2 / (4 if self._whole else 2)

        def at_least(values: FloatArray) -> float:
            return float(mean_at_least(np.array(len(values)), values.mean(), values.var(), delta))

        above, below = sampled.sums(log.reward - low), sampled.sums(high - log.reward)
        yield low * length + at_least(above), high * length - at_least(below)
        if self._whole and self._ranges.gathered:
            ended = (log.successor(log.last) == END) | (log.cmp.stopping[log.pair[log.last]] >= 1)
            whole, returns = ended[sampled.used], sampled.sums(log.reward)
            least, most = float(sampled.ratio.max()) * np.array(self._ranges.gathered)
            above, below = np.maximum([returns - least, most - returns], 0) * whole
            yield float(least) + at_least(above), float(most) - at_least(below)

"""The ranges of rewards and returns that a guarantee may assume, checked against a log."""

import math
from dataclasses import dataclass, replace

import numpy as np

from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.transition_rows import table_of, transitions_of
from psc_opt.mdp.transitions import END
from psc_opt.rl.log import Log
from psc_opt.sets.from_rules import highest_return
from psc_opt.sets.polytope import Polytope

Range = tuple[float, float]
UNBOUNDED: Range = -math.inf, math.inf


@dataclass(frozen=True, kw_only=True)
class Ranges:
    """What is known of the size of a log's rewards and returns."""

    reward: Range
    """The range of one step's reward."""
    certain: bool
    """Whether no reward can leave that range. If not, it only spans the rewards seen or listed."""
    declared: bool
    """Whether the user gave that range for rewards that are not known, so the log may lack some."""
    expected_return: Range = UNBOUNDED
    """The range of every policy's expected return."""
    partial_return: Range | None = None
    """The range of the sum of any subset of an episode's discounted rewards, if it is known."""

    @property
    def r_max(self) -> float:
        """The largest absolute reward in the range."""
        return max(map(abs, self.reward))


def ranges_of(
    log: Log, r_max: float | None, reward_range: Range | None, return_range: Range | None
) -> Ranges:
    """Combine the ranges that the user declared with what the log and its MDP show.

    The rewards of a function, and those of a simulated log, are known without a declaration.
    Raises `InputError` if the log breaks a declared range.
    """
    function = log.reward_function
    seen = _span(log.reward if function is None else function)
    listed = _span(_listed_rewards(log)) if function is None else seen
    declared = _declared_range(seen, listed, r_max, reward_range)
    low, high = declared or (min(*seen, *listed, 0), max(*seen, *listed, 0))
    known = function is not None or log.simulated
    ranges = Ranges(
        reward=(low, high),
        certain=declared is not None or known,
        declared=declared is not None and function is None,
    )
    if return_range is not None:
        returns = float(return_range[0]), float(return_range[1])
        _check_returns(log, returns)
        one_sign = low * high >= 0
        partial = _with_zero(returns) if one_sign else None
        return replace(ranges, expected_return=returns, partial_return=partial)
    if function is not None:
        omega = Polytope(log.cmp)
        margin = ROUNDING * max(-low, high)
        least = -highest_return(omega, -function)
        most = highest_return(omega, function)
        return replace(ranges, expected_return=(least - margin, most + margin))
    if known and _pays_only_at_the_end(log):
        once = _with_zero(listed)
        return replace(ranges, expected_return=once, partial_return=once)
    return ranges


def _pays_only_at_the_end(log: Log) -> bool:
    """Whether the log's MDP pays only on the transitions that end an episode."""
    if not log.cmp.episodic:
        return False
    transitions = transitions_of(log.cmp)
    return not transitions.reward[transitions.next_state != END].any()


def _listed_rewards(log: Log) -> FloatArray:
    """The rewards that the log's MDP lists for its transitions and, unless simulated, its pairs."""
    cmp = log.cmp
    if log.simulated:
        return transitions_of(cmp).reward
    return np.append(table_of(cmp).rows.reward, [] if cmp.rewards is None else cmp.rewards)


def _span(values: FloatArray) -> Range:
    return float(values.min()), float(values.max())


def _with_zero(span: Range) -> Range:
    return min(span[0], 0), max(span[1], 0)


def _declared_range(
    seen: Range, listed: Range, r_max: float | None, reward_range: Range | None
) -> Range | None:
    """The intersection of `reward_range` and [-r_max, r_max], or None if neither is given.

    A reward outside it is refused if the log has it, and gets a warning if only the MDP lists it.
    """
    low, high = UNBOUNDED if reward_range is None else map(float, reward_range)
    if r_max is not None:
        largest = max(map(abs, seen))
        if r_max < largest:
            raise InputError(f"r_max is {r_max:g}, but there is a reward of size {largest}")
        low, high = max(low, -float(r_max)), min(high, float(r_max))
    if outside := [value for value in seen if not low <= value <= high]:
        raise InputError(f"there is a reward of {outside[0]}, outside [{low:g}, {high:g}]")
    if outside := [value for value in listed if value and not low <= value <= high]:
        warn(
            f"the source lists a reward of {outside[0]:g}, outside the declared [{low:g}, "
            f"{high:g}]: if the logged process can pay it, the guarantee does not hold"
        )
    return None if (low, high) == UNBOUNDED else (low, high)


def _check_returns(log: Log, declared: Range) -> None:
    """Refuse a log in which an episode's discounted rewards sum to a value outside the range.

    An episode that was cut off counts only if no later reward could bring it back into the range.
    """
    if not log.in_episodes or log.independent:
        return
    least, most = declared
    margin = ROUNDING * max(-least, most)
    returns = np.bincount(log.episode, log.cmp.gamma**log.step * log.reward)
    ended = log.successor(log.last) == END
    over = (returns > most + margin) & (ended | (log.reward.min() >= 0))
    under = (returns < least - margin) & (ended | (log.reward.max() <= 0))
    outside = returns[over | under]
    if outside.size:
        raise InputError(f"an episode returns {outside[0]:g}, outside [{least:g}, {most:g}]")

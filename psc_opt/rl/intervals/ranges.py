"""The rewards and returns that are possible: as declared, as known, or else only as seen."""

import math
from dataclasses import dataclass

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
ANY: Range = -math.inf, math.inf


@dataclass(frozen=True)
class Ranges:
    reward: Range
    sure: bool
    """Whether no reward can leave that range. Otherwise it is only that of the rewards seen."""
    declared: bool
    """Whether the user gave it, and so expects rewards that the log may not have shown yet."""
    expected: Range = ANY
    """The return of any policy."""
    gathered: Range | None = None
    """The sum of any of an episode's discounted rewards, if that is known."""

    @property
    def r_max(self) -> float:
        return max(map(abs, self.reward))


def ranges_of(
    log: Log, r_max: float | None, reward: Range | None = None, returns: Range | None = None
) -> Ranges:
    """Check what was declared against the log and the source.

    The rewards of a function, and those of a simulated log, are known without a declaration.
    """
    function = log.reward_function
    seen = _span(log.reward if function is None else function)
    listed = seen if function is not None else _span(_listed_rewards(log))
    declared = _declared(seen, listed, r_max, reward)
    low, high = declared or (min(*seen, *listed, 0), max(*seen, *listed, 0))
    known = function is not None or log.simulated
    flags = bool(declared) or known, bool(declared) and function is None
    if returns is not None:
        returns = _checked_returns(log, (float(returns[0]), float(returns[1])))
        one_way = (min(returns[0], 0), max(returns[1], 0)) if low * high >= 0 else None
        return Ranges((low, high), *flags, returns, one_way)
    if function is not None:
        omega, margin = Polytope(log.cmp), ROUNDING * max(-low, high)
        least, most = -highest_return(omega, -function), highest_return(omega, function)
        return Ranges((low, high), *flags, (least - margin, most + margin))
    if known and log.cmp.episodic:
        moves = transitions_of(log.cmp)
        if not moves.reward[moves.next_state != END].any():  # It pays only as it ends.
            once = min(listed[0], 0), max(listed[1], 0)
            return Ranges((low, high), *flags, once, once)
    return Ranges((low, high), *flags)


def _listed_rewards(log: Log) -> FloatArray:
    cmp = log.cmp
    if log.simulated:
        return transitions_of(cmp).reward
    return np.append(table_of(cmp).rows.reward, [] if cmp.rewards is None else cmp.rewards)


def _span(values: FloatArray) -> Range:
    return float(values.min()), float(values.max())


def _declared(
    seen: Range, listed: Range, r_max: float | None, reward: Range | None
) -> Range | None:
    low, high = ANY if reward is None else map(float, reward)
    if r_max is not None:
        if r_max < (largest := max(map(abs, seen))):
            raise InputError(f"r_max is {r_max:g}, but there is a reward of size {largest}")
        low, high = max(low, -float(r_max)), min(high, float(r_max))
    if outside := [value for value in seen if not low <= value <= high]:
        raise InputError(f"there is a reward of {outside[0]}, outside [{low:g}, {high:g}]")
    if outside := [value for value in listed if value and not low <= value <= high]:
        warn(
            f"the source lists a reward of {outside[0]:g}, outside the declared [{low:g}, "
            f"{high:g}]: if the logged process can pay it, the guarantee does not hold"
        )
    return None if (low, high) == ANY else (low, high)


def _checked_returns(log: Log, declared: Range) -> Range:
    """An episode that was cut off counts only if what it lacks could not bring it back."""
    if log.in_episodes and not log.independent:
        earned = np.bincount(log.episode, log.cmp.gamma**log.step * log.reward)
        ended, (least, most) = log.successor(log.last) == END, declared
        margin = ROUNDING * max(-least, most)
        over = (earned > most + margin) & (ended | (log.reward.min() >= 0))
        under = (earned < least - margin) & (ended | (log.reward.max() <= 0))
        if (wrong := earned[over | under]).size:
            raise InputError(f"an episode returns {wrong[0]:g}, outside [{least:g}, {most:g}]")
    return declared

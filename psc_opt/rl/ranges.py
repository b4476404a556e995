"""The rewards and returns that are possible: as declared, or else as assumed, in words."""

import math
import warnings
from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.checks import check_at_least
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.moves import transitions_of
from psc_opt.mdp.polytope import Polytope
from psc_opt.mdp.rules import highest_return
from psc_opt.mdp.transitions import END
from psc_opt.rl.log import Log
from psc_opt.tolerances import ROUNDING

Range = tuple[float, float]
ANY: Range = -math.inf, math.inf


@dataclass(frozen=True)
class Ranges:
    reward: Range
    expected: Range
    """The return of any policy."""
    gathered: Range | None
    """The sum of any of an episode's discounted rewards, if that is known."""
    assumptions: list[str]

    @property
    def r_max(self) -> float:
        return max(map(abs, self.reward))


def ranges_of(
    log: Log, r_max: float | None, reward: Range | None = None, returns: Range | None = None
) -> Ranges:
    """Check what was declared against the log and the source, and settle the rest from them."""
    function = log.reward_function
    seen = _span(log.reward if function is None else function)
    listed = seen if function is not None else _span(transitions_of(log.cmp).reward)
    shown = min(*seen, *listed, 0), max(*seen, *listed, 0)
    declared, assumptions = _declared(seen, listed, r_max, reward), list[str]()
    low, high = declared or shown
    if not declared and function is None:
        if low == high:
            message = "every logged reward is 0, so the bounds mean nothing unless r_max is given"
            warnings.warn(message, InputWarning, 3)
        guess = f"no reward exceeds {max(-low, high):g} in size or leaves [{low:g}, {high:g}]"
        assumptions.insert(0, f"{guess}, as in the log and the source (no range was declared)")
    if returns is not None:
        returns = _checked_returns(log, _checked("the range of a return", returns))
        one_way = (min(returns[0], 0), max(returns[1], 0)) if low * high >= 0 else None
        return Ranges((low, high), returns, one_way, assumptions)
    if function is not None:
        omega, margin = Polytope(log.cmp), ROUNDING * max(-low, high)
        least, most = -highest_return(omega, -function), highest_return(omega, function)
        return Ranges((low, high), (least - margin, most + margin), None, assumptions)
    once = min(low, 0) * (shown[0] < 0) + 0.0, max(high, 0) * (shown[1] > 0)
    if _pays_at_the_end(log, once) and (log.cmp.rewards is not None or not declared):
        paid = f"an episode pays only when it ends, and then {once[0]:g} to {once[1]:g}"
        return Ranges((low, high), once, once, [*assumptions, f"{paid}, as in the log"])
    return Ranges((low, high), ANY, None, assumptions)


def _span(values: FloatArray) -> Range:
    return float(values.min()), float(values.max())


def _checked(name: str, given: Range) -> Range:
    try:
        low, high = map(float, given)
    except (TypeError, ValueError):
        low = high = math.nan
    if not -math.inf < low <= high < math.inf:
        raise InputError(f"{name} is two finite numbers, the lower one first, not {given}")
    return low, high


def _declared(
    seen: Range, listed: Range, r_max: float | None, reward: Range | None
) -> Range | None:
    low, high = ANY if reward is None else _checked("the range of a reward", reward)
    if r_max is not None:
        check_at_least(r_max, 0, "r_max")
        if r_max < (largest := max(map(abs, seen))):
            raise InputError(f"r_max is {r_max:g}, but there is a reward of size {largest}")
        low, high = max(low, -float(r_max)), min(high, float(r_max))
    if outside := [value for value in seen if not low <= value <= high]:
        raise InputError(f"there is a reward of {outside[0]}, outside [{low:g}, {high:g}]")
    if outside := [value for value in listed if value and not low <= value <= high]:
        warnings.warn(
            f"the source lists a reward of {outside[0]:g}, outside the declared [{low:g}, "
            f"{high:g}]: if the logged process can pay it, the guarantee does not hold",
            InputWarning,
            4,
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


def _pays_at_the_end(log: Log, once: Range) -> bool:
    """Whether the log, and the source's mean rewards if it has any, look like that."""
    cmp, paid, ending = log.cmp, log.reward != 0, log.cmp.ending
    if (
        ending is None
        or not paid.any()
        or (ending[log.pair[paid]] == 0).any()
        or (paid & ~log.last).any()
    ):
        return False
    means, margin = 0 * ending if cmp.rewards is None else cmp.rewards, ROUNDING * np.ptp(once)
    shown = log.in_episodes or cmp.rewards is not None
    inside = (means >= once[0] * ending - margin) & (means <= once[1] * ending + margin)
    return shown and bool(inside.all())

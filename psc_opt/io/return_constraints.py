"""Limits on returns, as a user writes them in a set of policies."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from psc_opt._util.arguments import RULES
from psc_opt._util.limits import DEFAULT_DELTA, MAX_LIMITS, check_size
from psc_opt.data.caution import caution
from psc_opt.errors import InputError
from psc_opt.io.records import check_keys, is_list, naming, number
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vector
from psc_opt.mdp.labelled.rewards import as_reward
from psc_opt.mdp.occupancy import visits_of
from psc_opt.sets.from_rules import ReturnConstraint

_SIGNS = {"at_least": 1, "at_most": -1}
_KEYS = "reward", *_SIGNS, "relative_to", "delta", "on_estimate"


def limits_of(cmp: CMP, given: Any, role: str) -> list[ReturnConstraint]:
    """A logging policy's limits are meant for the real process, even if `cmp` is an estimate."""
    given = [given] if isinstance(given, Mapping) else given
    if not (is_list(given) and all(isinstance(limit, Mapping) for limit in given)):
        raise InputError('limits: expected [{"reward": ..., "at_least": ..., "at_most": ...}, ...]')
    check_size(len(given), MAX_LIMITS, "limits", "use fewer")
    found = []
    for index, limit in enumerate(given):
        with naming(name := f"limit {index}"):
            check_keys(limit, _KEYS)
            sides = [key for key in _SIGNS if limit.get(key) is not None]
            if not sides:
                raise InputError("it needs at_least or at_most")
            found += [_limit(cmp, name, limit, side, _level(cmp, limit, role)) for side in sides]
    return found


def _level(cmp: CMP, limit: Mapping[str, Any], role: str) -> float | None:
    """The chance that the real process may break the limit, or None if it is on `cmp` itself."""
    estimated = cmp.estimate is not None and role == "logging"
    for key, rule in ("delta", RULES["delta"]), ("on_estimate", RULES["strict"]):
        if key in limit:
            rule.check(key, limit[key])
            if not estimated or ("delta" in limit and limit.get("on_estimate")):
                raise InputError(
                    f"{key} is only for logging policies in an estimated process, and alone"
                )
    if limit.get("delta", 0) > 0.5:
        raise InputError(
            f"delta is the chance that the limit is broken, so {limit['delta']} is too high"
        )
    return limit.get("delta", DEFAULT_DELTA) if estimated and not limit.get("on_estimate") else None


def _limit(
    cmp: CMP, name: str, given: Mapping[str, Any], side: str, delta: float | None
) -> ReturnConstraint:
    sign, value, reward = (
        _SIGNS[side],
        number(given[side], side),
        as_reward(cmp, given.get("reward")),
    )
    baseline, offset, words = None, 0.0, ""
    if given.get("relative_to") is not None:
        with naming("relative_to"):
            baseline = as_vector(cmp, given["relative_to"])
        offset, words = float(visits_of(cmp, baseline) @ reward), " over a baseline's"
    # A ban on some pairs holds whatever the moves are, and so does a limit that cannot be broken.
    logged, paid = given.get("reward") is None, sign * reward
    sure = (value == 0 and np.all(paid <= 0)) or (sign * value <= 0 and np.all(paid >= 0))
    if delta is None or (sure and not logged and baseline is None):
        return ReturnConstraint(name, reward, value, sign, reward, offset, words)
    allowance = caution(cmp, paid, logged, delta, baseline)
    words += f" in the real process, at {100 * (1 - delta):.10g}%"
    row = reward - sign * allowance.penalty
    return ReturnConstraint(name, reward, value, sign, row, offset + sign * allowance.margin, words)

"""Parse the argument `limits` of a `PolicySet` into constraints on expected returns."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from psc_opt._util.arguments import RULES
from psc_opt._util.limits import DEFAULT_DELTA, MAX_RETURN_CONSTRAINTS, check_size
from psc_opt._util.types import FloatArray
from psc_opt.data.pessimism import pessimistic_bound
from psc_opt.errors import InputError
from psc_opt.io.json_checks import check_keys, errors_about, finite_number, is_list
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import as_vector
from psc_opt.mdp.labelled.rewards import as_reward
from psc_opt.mdp.occupancy import visits_of
from psc_opt.sets.from_rules import ReturnConstraint

_SIGNS = {"at_least": 1, "at_most": -1}
_KEYS = "reward", *_SIGNS, "relative_to", "delta", "on_estimate"


def return_constraints_of(cmp: CMP, given: Any, role: str) -> list[ReturnConstraint]:
    """One constraint for each `at_least` and each `at_most` in a mapping, or in a list of those.

    `role` is "targets" or "logging". If `cmp` is an estimate, a constraint on logging policies is
    tightened, so that it holds in the real MDP with a probability of about 1 - delta.
    """
    entries = [given] if isinstance(given, Mapping) else given
    if not (is_list(entries) and all(isinstance(entry, Mapping) for entry in entries)):
        raise InputError('limits: expected [{"reward": ..., "at_least": ..., "at_most": ...}, ...]')
    check_size(len(entries), MAX_RETURN_CONSTRAINTS, "limits", "use fewer")
    constraints = []
    for index, entry in enumerate(entries):
        name = f"limit {index}"
        with errors_about(name):
            check_keys(entry, _KEYS)
            sides = [side for side in _SIGNS if entry.get(side) is not None]
            if not sides:
                raise InputError("it needs at_least or at_most")
            delta = _violation_probability(cmp, entry, role)
            constraints += [_constraint(cmp, name, entry, side, delta) for side in sides]
    return constraints


def _violation_probability(cmp: CMP, entry: Mapping[str, Any], role: str) -> float | None:
    """The allowed chance that the real MDP violates the constraint, or None if it is on `cmp`."""
    may_be_tightened = cmp.estimate is not None and role == "logging"
    for key, rule in ("delta", RULES["delta"]), ("on_estimate", RULES["strict"]):
        if key in entry:
            rule.check(key, entry[key])
            if not may_be_tightened or ("delta" in entry and entry.get("on_estimate")):
                raise InputError(
                    f"{key} is only for logging policies in an estimated process, and alone"
                )
    if not may_be_tightened or entry.get("on_estimate"):
        return None
    delta = entry.get("delta", DEFAULT_DELTA)
    if delta > 0.5:
        raise InputError(
            f"delta is the chance that the constraint is violated, so {delta} is too high"
        )
    return delta


def _constraint(
    cmp: CMP, name: str, entry: Mapping[str, Any], side: str, delta: float | None
) -> ReturnConstraint:
    """The constraint for one side, "at_least" or "at_most", tightened at the level `delta`."""
    sign = _SIGNS[side]
    value = finite_number(entry[side], side)
    reward = as_reward(cmp, entry.get("reward"))
    reward_is_logged = entry.get("reward") is None

    baseline = None
    offset = 0.0
    scope = ""
    if entry.get("relative_to") is not None:
        with errors_about("relative_to"):
            baseline = as_vector(cmp, entry["relative_to"])
        offset = float(visits_of(cmp, baseline) @ reward)
        scope = " over a baseline's"

    needs_no_tightening = (
        not reward_is_logged
        and baseline is None
        and _is_independent_of_transitions(sign * reward, sign * value)
    )
    coefficients = reward
    if delta is not None and not needs_no_tightening:
        tightening = pessimistic_bound(cmp, sign * reward, reward_is_logged, delta, baseline)
        coefficients = reward - sign * tightening.penalty
        offset += sign * tightening.margin
        scope += f" in the real process, at {100 * (1 - delta):.10g}%"
    return ReturnConstraint(name, reward, value, sign, coefficients, offset, scope)


def _is_independent_of_transitions(reward: FloatArray, minimum: float) -> bool:
    """Whether "return >= minimum" just forbids some state-action pairs, or cannot be violated."""
    forbids_pairs = minimum == 0 and np.all(reward <= 0)
    always_holds = minimum <= 0 and np.all(reward >= 0)
    return bool(forbids_pairs or always_holds)

"""What safety costs: the least Z against a floor on the logging policies' return."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt.api.compression import compress
from psc_opt.errors import InputError
from psc_opt.io import PolicySet, SetLike, as_set, as_targets
from psc_opt.io.return_constraints import limits_of
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward, expected_return
from psc_opt.plots.curves import draw_series
from psc_opt.plots.text import scope_of
from psc_opt.result import Result, Stop
from psc_opt.sets.from_rules import highest_return

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SHARES = np.array([0, 0.2, 0.4, 0.55, 0.7, 0.8, 0.88, 0.94])
"""The default floors, from what costs nothing to the highest return. Z is steep near the end."""


@public
def plot_safety(
    cmp: CMP,
    *,
    targets: SetLike = None,
    logging: PolicySet | None = None,
    reward: RewardLike | None = None,
    floors: Sequence[float] | None = None,
    k: int = 1,
    time_limit: float = DEFAULT_TIME_LIMIT,
    seed: int = 0,
    ax: Axes | None = None,
) -> Axes:
    """Run `compress` with k policies for each of some floors, and draw Z against the floor.

    The floor takes the place of the first `at_least` of `logging`, whose other rules hold. The
    reward defaults to that limit's, or else to the process's. The runs share the time limit.
    """
    others, template, asked = safety_floor(cmp, logging, reward)
    covered, seconds = (
        as_targets(cmp, targets),
        time_limit / len(_SHARES if floors is None else [0, *floors]),
    )

    def run(*floor: float) -> Result:
        limits = [*(others.limits or ()), *(template | {"at_least": value} for value in floor)]
        allowed = replace(others, limits=limits)
        return compress(cmp, k=k, targets=covered, logging=allowed, time_limit=seconds, seed=seed)

    results = {}
    if floors is None:
        free = run()
        [limit] = limits_of(cmp, template | {"at_least": 1}, "logging")
        least = min(expected_return(cmp, policy, limit.row) for policy in free.policies)
        room = highest_return(as_set(cmp, others, "logging").outer, limit.row) - least
        least -= limit.offset
        results[least] = free
        floors = (least + room * _SHARES[1:]).tolist() if room > 1e-3 * abs(least) else []
    for floor in sorted(floors):
        if all(result.stopped is not Stop.INTERRUPTED for result in results.values()):
            results[floor] = run(floor)
    keys = "z_upper", "z_lower", "z_best_lower"
    rows = [{key: getattr(result, key) for key in keys} for result in results.values()]
    ax = draw_series(np.array(list(results)), rows, None, ax, joined=True)
    whose = "the logging policy" if k == 1 else f"each of {k} logging policies"
    ax.set_xlabel(f"floor on the expected return of {whose}")
    if template.get("relative_to") is not None:
        ax.set_xlabel(f"floor on the return of {whose}, less the baseline's")
    named = f"targets: {covered.name}"
    ax.set_title(scope_of([cmp.scope, *([] if targets is None else [named])]), fontsize=9)
    if asked is not None:
        ax.axvline(asked, color="0.4", linestyle="--", linewidth=0.8)
    return ax


def safety_floor(
    cmp: CMP, logging: PolicySet | None, reward: RewardLike | None = None
) -> tuple[PolicySet, dict[str, Any], float | None]:
    """The logging rules without their first floor, that limit without its value, and the value."""
    logging = PolicySet() if logging is None else logging
    if not isinstance(logging, PolicySet) or logging.policies is not None or logging.features:
        raise InputError("a floor on the return combines only with near, forbid and limits")
    as_set(cmp, logging, "logging")
    given = [logging.limits] if isinstance(logging.limits, Mapping) else logging.limits or ()
    limits = [dict(limit) for limit in given]
    first = next((limit for limit in limits if limit.get("at_least") is not None), {})
    asked = first.pop("at_least", None) if reward is None else None
    template = {key: value for key, value in first.items() if key != "at_most"}
    template = template if reward is None else {"reward": reward}
    as_reward(cmp, template.get("reward"))
    kept = [limit for limit in limits if limit.keys() & {"at_least", "at_most"}]
    return replace(logging, limits=kept), template, asked

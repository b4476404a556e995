"""Draw what safety costs: the least Z against the minimum return of the logging policies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.limits import DEFAULT_TIME_LIMIT
from psc_opt.api.compression import compress
from psc_opt.errors import InputError
from psc_opt.io import PolicySet, SetLike, as_set, as_targets
from psc_opt.io.return_constraints import return_constraints_of
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward, expected_return
from psc_opt.plots.curves import add_legend, bounds_of, draw_series
from psc_opt.plots.text import wrapped
from psc_opt.result import Result, Stop
from psc_opt.sets.from_rules import highest_return

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SHARES = np.array([0.2, 0.4, 0.55, 0.7, 0.8, 0.88, 0.94])
"""The default minimum returns, as shares of the way from the unconstrained solution's return to
the highest. They crowd near the end, where Z is steep."""


class MinimumReturn(NamedTuple):
    """A logging set, split into the minimum return that a plot varies and the rules that stay."""

    other_rules: PolicySet
    constraint: dict[str, Any]
    """The entry of `limits` to vary, without its `at_least`."""
    asked: float | None
    """The `at_least` that the set had, if any."""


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
    threads: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Draw Z against a minimum on the logging policies' expected return, from runs of `compress`.

    Parameters
    ----------
    cmp : CMP
        The MDP.
    targets : PolicySet, path or list of policies, optional
        The policies to cover, by default all.
    logging : PolicySet, optional
        Rules for the logging policies: `near`, `forbid` and `limits`. The first `at_least` among
        the `limits` is the one that varies, and its given value is drawn as a dashed line. The
        other rules hold in every run.
    reward : reward, optional
        Vary a new constraint on this reward's return, and keep all rules of `logging`. By default
        the reward is that of the first `at_least`, or else the MDP's.
    floors : list of float, optional
        The minimum returns. By default there are eight, from the return of the unconstrained
        solution towards the highest possible return.
    k : int, default 1
        The number of logging policies.
    time_limit : float, default 60
        Seconds for all the runs together.
    seed : int, default 0
        The seed of each run.
    threads : int, optional
        As in `compress`.
    ax : matplotlib.axes.Axes, optional
        Where to draw, by default on a new figure of pyplot.

    Returns
    -------
    matplotlib.axes.Axes
        The axes, with a line for each of `z_upper`, `z_lower` and `z_best_lower`.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots
    >>> bandit = psc.load("random:1:2", gamma=0.9)  # Action 1 can earn 10 in all.
    >>> ax = plots.plot_safety(bandit, reward={0: {1: 1}}, floors=[5, 7.5])
    >>> ax.lines[0].get_ydata().round(1).tolist()
    [2.0, 4.0]
    """
    other_rules, constraint, asked = split_minimum_return(cmp, logging, reward)
    target_set = as_targets(cmp, targets)
    seconds = time_limit / (1 + len(_SHARES if floors is None else floors))

    def solve(minimum: float | None) -> Result:
        limits = list(other_rules.limits or ())
        if minimum is not None:
            limits.append(constraint | {"at_least": minimum})
        rules = replace(other_rules, limits=limits)
        return compress(
            cmp,
            k=k,
            targets=target_set,
            logging=rules,
            time_limit=seconds,
            seed=seed,
            threads=threads,
        )

    results: dict[float, Result] = {}
    if floors is None:
        unconstrained = solve(None)
        least, room = _range_of_returns(cmp, other_rules, constraint, unconstrained)
        results[least] = unconstrained
        floors = (least + room * _SHARES).tolist() if room > 1e-3 * abs(least) else []
    for minimum in sorted(floors):
        if any(result.stopped is Stop.INTERRUPTED for result in results.values()):
            break
        results[minimum] = solve(minimum)

    rows = [bounds_of(result) for result in results.values()]
    ax = draw_series(np.array(list(results)), rows, ax, joined=True)
    whose = "the logging policy" if k == 1 else f"each of {k} logging policies"
    if constraint.get("relative_to") is None:
        ax.set_xlabel(f"minimum expected return of {whose}")
    else:
        ax.set_xlabel(f"minimum return of {whose}, less the baseline's")
    scope = [cmp.scope] if targets is None else [cmp.scope, f"targets: {target_set.name}"]
    ax.set_title(wrapped(scope), fontsize=9)
    if asked is not None:
        ax.axvline(asked, color="0.4", linestyle="--", linewidth=0.8, label="the minimum asked for")
        add_legend(ax)
    return ax


def split_minimum_return(
    cmp: CMP, logging: PolicySet | None, reward: RewardLike | None = None
) -> MinimumReturn:
    """Take the first `at_least` out of a logging set or, for a `reward`, make a new constraint.

    Refuses a set that is a list or a softmax class, and an MDP for which there is no reward.
    """
    logging = PolicySet() if logging is None else logging
    if not isinstance(logging, PolicySet) or logging.policies is not None or logging.features:
        raise InputError("a minimum return combines only with near, forbid and limits")
    as_set(cmp, logging, "logging")  # Checks the rules.
    given = [logging.limits] if isinstance(logging.limits, Mapping) else logging.limits or ()
    limits = [dict(limit) for limit in given]
    if reward is None:
        first = next((limit for limit in limits if limit.get("at_least") is not None), {})
        asked = first.pop("at_least", None)
        constraint = {key: value for key, value in first.items() if key != "at_most"}
    else:
        asked = None
        constraint = {"reward": reward}
    as_reward(cmp, constraint.get("reward"))  # Checks the reward.
    kept = [limit for limit in limits if limit.keys() & {"at_least", "at_most"}]
    return MinimumReturn(replace(logging, limits=kept), constraint, asked)


def _range_of_returns(
    cmp: CMP, rules: PolicySet, constraint: dict[str, Any], unconstrained: Result
) -> tuple[float, float]:
    """The highest `at_least` that the unconstrained policies keep, and how far it can be raised."""
    [parsed] = return_constraints_of(cmp, constraint | {"at_least": 1}, "logging")
    least = min(expected_return(cmp, policy, parsed.row) for policy in unconstrained.policies)
    highest = highest_return(as_set(cmp, rules, "logging").outer, parsed.row)
    return least - parsed.offset, highest - least

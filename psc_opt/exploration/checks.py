"""Refuse, early in a run, steps from which no tabular MDP can be estimated."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from psc_opt._util.limits import MAX_STATES
from psc_opt._util.types import BoolArray
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.exploration.states import USE_STATE
from psc_opt.mdp.dynamics import check_dimensions
from psc_opt.mdp.episodes import states_by_step

_ENOUGH_STATES = 500
_LEAST_REPEATS = 0.005
"""So many states must repeat at least this often. Draws from `MAX_EXPLORED_STATES` do so 2.5% of
the time."""
_ENOUGH_EPISODES = 3
"""Within one episode, states that hold the time never repeat."""
_FALSE_ALARM = 1e-6
_LEAST_SHIFT = 0.5
"""Where the state is not quite enough, another policy shifts the outcomes' shares a little."""
_ROUNDING = 0.01
"""A stored reward may have been rounded by this share."""


def check_that_states_repeat(dataset: Dataset, *, is_complete: bool) -> None:
    """Refuse a dataset in which the first states, or the later ones, are nearly all different."""
    is_first = dataset.step == 0
    if is_first.sum() < _ENOUGH_EPISODES and not is_complete:
        return
    for states in dataset.state[is_first], dataset.state[~is_first]:
        distinct = np.count_nonzero(np.bincount(states))
        if len(states) >= _ENOUGH_STATES and distinct > (1 - _LEAST_REPEATS) * len(states):
            raise InputError(
                f"the observations hardly ever repeat ({distinct:,} differ among "
                f"{len(states):,}): {USE_STATE}"
            )


def check_size_of_estimate(dataset: Dataset, n_pairs: int, horizon: int | None) -> None:
    """Refuse now an estimate that would be too large at the end."""
    check_dimensions(pairs=n_pairs)
    n_states = len(dataset.states)
    if horizon and horizon * n_states > MAX_STATES:
        moves = dataset[dataset.next_state >= 0]
        edges = np.ones(len(moves)), (moves.state, moves.next_state)
        is_start = np.isin(np.arange(n_states), dataset.state[dataset.step == 0])
        states_by_step(sparse.csr_array(edges, shape=(n_states, n_states)), is_start, horizon)


def check_same_simulator(dataset: Dataset, n_earlier: int) -> None:
    """Refuse a dataset whose steps after the first `n_earlier` plainly have other outcomes."""
    is_new = np.arange(len(dataset)) >= n_earlier
    is_first = dataset.step == 0
    pair, reward = dataset.pair, pd.Series(dataset.reward)
    mean = reward.groupby(pair).transform("mean")
    pays_more = reward - mean > _ROUNDING * mean.abs()
    for what, trials in {
        "start elsewhere": (0, dataset.state[is_first], is_new[is_first]),
        "lead elsewhere": (pair, dataset.next_state, is_new),
        "pay otherwise": (pair, pays_more, is_new),
    }.items():
        if _shares_differ(*trials):
            raise InputError(
                f"the log is not of this simulator, whose steps {what}: give the same environment "
                "and state=, or no log"
            )


def _shares_differ(group: Any, outcome: Any, is_new: BoolArray) -> bool:
    """Whether some outcome's share of its group's trials is far from what it was.

    Each outcome gets Fisher's exact test, with Bonferroni's correction.
    """
    from scipy.stats import hypergeom  # Slow to import, and needed only to go on from a log.

    trials = pd.DataFrame({"group": group, "outcome": outcome, "new": is_new, "old": ~is_new})
    counts = trials.groupby(["group", "outcome"]).sum()
    totals = counts.groupby("group").transform("sum")
    shifted = (counts.new / totals.new - counts.old / totals.old).abs() > _LEAST_SHIFT
    own, all_ = counts[shifted], totals[shifted]
    by_chance = hypergeom(all_.new + all_.old, own.new + own.old, all_.new)
    tail = np.minimum(by_chance.cdf(own.new), by_chance.sf(own.new - 1))
    return bool(np.any(2 * len(counts) * tail < _FALSE_ALARM))

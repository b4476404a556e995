"""Refuse, early in a run, steps from which no tabular MDP can be estimated."""

import numpy as np

from psc_opt._util.types import IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.exploration.states import USE_STATE
from psc_opt.mdp.transitions import END, Transitions, positions

_ENOUGH_STATES = 500
_LEAST_REPEATS = 0.005
"""So many states must repeat at least this often. Draws from `MAX_EXPLORED_STATES` do so 2.5% of
the time."""
_SLACK = 12
"""Added to a count of rare events, this makes it safely larger than its mean."""


def check_that_states_repeat(dataset: Dataset) -> None:
    """Refuse a dataset in which the first states, or the later ones, are nearly all different."""
    is_first = dataset.step == 0
    for states in dataset.state[is_first], dataset.state[~is_first]:
        distinct = np.count_nonzero(np.bincount(states))
        if len(states) >= _ENOUGH_STATES and distinct > (1 - _LEAST_REPEATS) * len(states):
            raise InputError(
                f"the observations hardly ever repeat ({distinct:,} differ among "
                f"{len(states):,}): {USE_STATE}"
            )


def check_same_simulator(earlier: Dataset, later: Dataset) -> None:
    """Refuse two datasets if the later has far more outcomes that are new than chance explains.

    By Good and Turing, a pair's next outcome is new with about the probability (outcomes seen once)
    / (steps). A reset counts as one more pair.
    """
    width = len(earlier.states) + 1
    known, met = _outcomes(earlier), _outcomes(later)
    n_pairs = len(earlier.states) * len(earlier.actions) + 1
    tries, singles = known.totals(n_pairs), known.totals(n_pairs, known.weight == 1)
    most_likely = np.minimum((2 * singles + _SLACK) / np.maximum(tries, 1), 1)

    def keys(rows: Transitions) -> IntArray:
        return rows.pair * width + rows.next_state - END

    is_new = positions(keys(met), keys(known)) < 0
    is_telling = most_likely[met.pair] < 0.5
    surprises = met.weight @ (is_new & is_telling)
    if surprises > met.weight @ (most_likely[met.pair] * is_telling) + _SLACK:
        raise InputError(
            f"the log is not of this simulator: {surprises:,.0f} of the first {len(later):,} new "
            "steps go where the log never does. Give the same environment and state=, or no log"
        )


def _outcomes(dataset: Dataset) -> Transitions:
    """The counts of each pair's known outcomes and, as a last pair, of the first states."""
    first_states = dataset.state[dataset.step == 0]
    reset = np.full(len(first_states), len(dataset.states) * len(dataset.actions))
    rows = Transitions.of(dataset.pair, dataset.next_state) + Transitions.of(reset, first_states)
    return rows[rows.next_state >= END].merged()

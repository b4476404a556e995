"""Test whether a log's transitions differ from those of the dataset behind an estimated MDP."""

from dataclasses import replace

import numpy as np
from scipy.special import chdtrc

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.counts import count_transitions
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.transitions import END, Transitions, flagged
from psc_opt.rl.log import Log

_FALSE_ALARM_RATE = 1e-4
_LEAST_EXPECTED = 5
"""A transition is tested only if both samples are expected to show it this often."""


def distribution_shift(log: Log) -> str | None:
    """A warning if the log and the old dataset fail Pearson's chi-squared test of two samples.

    Returns None if they pass, or if the log was not read against an estimated MDP.
    """
    if log.model is None or log.model.estimate is None:
        return None
    dataset = log.dataset
    old = log.model.estimate.counts.relabelled(dataset.states, dataset.actions).rows
    pair, counts = _aligned_counts(old, count_transitions(dataset), dataset)
    pairs, group = np.unique(pair, return_inverse=True)
    for _ in range(2):  # The second round is without the rare transitions.
        totals = np.array([np.bincount(group, row, len(pairs)) for row in counts])[:, group]
        expected = totals * counts.sum(axis=0) / np.maximum(totals.sum(axis=0), 1e-9)
        common = expected.min(axis=0) >= _LEAST_EXPECTED
        counts = counts * common
    terms = np.where(common, (counts - expected) ** 2 / np.maximum(expected, 1e-9), 0).sum(axis=0)
    freedom = np.count_nonzero(common) - len(np.unique(group[common]))
    if not freedom or chdtrc(freedom, terms.sum()) > _FALSE_ALARM_RATE:
        return None
    state, action = divmod(int(pair[terms.argmax()]), len(dataset.actions))
    return (
        "the log moves differently from the dataset that the model was estimated from, most of all "
        f"at state {dataset.states[state]!r}, action {dataset.actions[action]!r}: the estimate "
        "follows the log, and a plan or a return constraint from that dataset should be made again"
    )


def _aligned_counts(
    old: Transitions, new: Transitions, dataset: Dataset
) -> tuple[IntArray, FloatArray]:
    """The pair of each transition that either sample shows, and its counts, shape (2, transitions).

    Both samples are in the labels of `dataset`. All terminal states count as one next state.
    """

    def with_known_outcome(rows: Transitions) -> Transitions:
        rows = rows[rows.next_state >= END]
        ends = flagged(rows.next_state, dataset.terminal)
        return replace(rows, next_state=np.where(ends, END, rows.next_state))

    def keys_of(rows: Transitions) -> IntArray:
        return rows.pair * (len(dataset.states) + 1) + rows.next_state

    old, new = with_known_outcome(old), with_known_outcome(new)
    both = (old + new).merged()
    keys = keys_of(both)
    counts = [
        np.bincount(keys.searchsorted(keys_of(rows)), rows.weight, len(keys)) for rows in (old, new)
    ]
    return both.pair, np.array(counts)

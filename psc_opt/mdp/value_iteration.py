"""Value iteration for many rewards at once. They share each pass over the transitions."""

from itertools import pairwise

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP

SWEEP_FROM_STATES = 150
"""From this size, that beats a factorisation for each reward."""
MAX_SWEEPS = 600
"""What has not settled by then mixes slowly, and is left to policy iteration."""
DAMPING = 0.9
"""A whole step would cycle if all episodes were equally long."""
_SINGLE = 1e-7
"""Single precision, which is quicker, errs by about this share of a value."""
_BLOCK_ENTRIES = 100_000
"""Pairs times rewards that stay in the processor's cache."""


class Backup:
    """For each state of some pairs, the most of gamma P v over them, for many columns v at once.

    The rows are sorted so that each state's j-th action follows in one run, which takes one pass.
    """

    def __init__(self, cmp: CMP, pairs: IntArray, precision: type = float) -> None:
        _, owner, counts = np.unique(cmp.pair_state[pairs], return_inverse=True, return_counts=True)
        rank = np.arange(len(pairs)) - np.searchsorted(owner, owner)
        self._places = np.argsort(np.argsort(-counts, kind="stable"))
        self.pairs = pairs[np.lexsort((self._places[owner], rank))]
        self._moves = (cmp.gamma * cmp.transitions[self.pairs]).astype(precision)
        edges = np.bincount(rank).cumsum().tolist()
        self._runs = list(pairwise(edges))

    def of(self, values: FloatArray, rewards: FloatArray | None = None) -> FloatArray:
        """Any `rewards`, over `self.pairs`, are added before the most is taken."""
        returns = self._moves @ values
        if rewards is not None:
            returns += rewards
        for first, last in self._runs:
            np.maximum(returns[: last - first], returns[first:last], out=returns[: last - first])
        return returns[self._places]


def relative_value_iteration(
    cmp: CMP, rewards: FloatArray, tolerance: float, budget: Budget | None
) -> tuple[FloatArray, FloatArray, BoolArray]:
    """For each row r, values whose mean over the start is 0, max r.w, and whether that settled.

    The largest and the least change of a value in one sweep enclose the maximum.
    """
    rough = _SINGLE * np.abs(rewards).max() < tolerance * (1 - cmp.gamma)
    precision, step = np.float32 if rough else float, DAMPING if cmp.episodic else 1
    backup, start = Backup(cmp, np.arange(cmp.n_pairs), precision), cmp.start.astype(precision)
    values, (gains, spreads) = np.zeros((len(rewards), cmp.n_states)), np.zeros((2, len(rewards)))
    size = max(_BLOCK_ENTRIES // cmp.n_pairs, 16)
    for rows in (slice(first, first + size) for first in range(0, len(rewards), size)):
        paid = np.ascontiguousarray(rewards[rows, backup.pairs].T, dtype=precision)
        v: FloatArray = np.zeros((cmp.n_states, paid.shape[1]), dtype=precision)
        for sweep in range(MAX_SWEEPS):
            new = backup.of(v, paid)
            if sweep % 8 == 7:
                gains[rows], spreads[rows] = (new - v).max(axis=0), np.ptp(new - v, axis=0)
                if spreads[rows].max() <= tolerance or (budget and budget.spent):
                    break
            v = new if step == 1 else v + step * (new - v)
            if cmp.episodic or sweep % 8 == 6:  # Without ends, a shift changes nothing else.
                v -= start @ v
        values[rows] = v.T
    return values, gains, spreads <= tolerance

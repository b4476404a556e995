"""Value iteration for many rewards at once, which share each pass over the transitions."""

from itertools import pairwise

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP

SWEEP_FROM_STATES = 150
"""From this many states, value iteration beats a factorisation for each reward."""
MAX_SWEEPS = 600
"""A problem that has not settled after so many sweeps is left to policy iteration."""
DAMPING = 0.9
"""The step size in an episodic MDP. A whole step would cycle if all episodes were equally long."""
_CHECK_EVERY = 8
"""The sweeps from one test of convergence to the next."""
_SECANT_STEPS = 30
"""Far more than a convex function of one number takes."""
_SINGLE = 1e-7
"""Single precision, which is quicker, errs by about this share of a value."""
_BLOCK_ENTRIES = 250_000
"""Pairs times rewards that stay in the processor's cache."""


class Backup:
    """The Bellman backup max_a (r + gamma P v)(s,a), over some pairs, for many columns v at once.

    The given `pairs` are sorted by state. `self.pairs` reorders them into runs: each state's first
    action, then each state's second, and so on. The maximum then takes one pass over the rows.
    With `restarts`, each v has one entry more: the value of stopping.
    """

    def __init__(
        self, cmp: CMP, pairs: IntArray, precision: type = float, restarts: bool = False
    ) -> None:
        _, owner, counts = np.unique(cmp.pair_state[pairs], return_inverse=True, return_counts=True)
        rank = np.arange(len(pairs)) - np.searchsorted(owner, owner)
        # States with more actions come first, so that every run lines up with the first one.
        self._state_rows = np.argsort(np.argsort(-counts, kind="stable"))
        self.pairs = pairs[np.lexsort((self._state_rows[owner], rank))]
        discounted = cmp.gamma * cmp.transitions[self.pairs]
        if restarts:
            stopping = sparse.csr_array(cmp.stopping[self.pairs, None])
            discounted = sparse.hstack([discounted, stopping], format="csr")
        self._discounted = discounted.astype(precision)
        self._later_runs = list(pairwise(np.bincount(rank).cumsum().tolist()))

    def of(self, values: FloatArray, rewards: FloatArray | None = None) -> FloatArray:
        """The backup of `values`, shape (S, m), with a row for each state that owns a pair.

        `rewards` has a row for each of `self.pairs`, and is 0 by default.
        """
        q_values = self._discounted @ values
        if rewards is not None:
            q_values += rewards
        for first, last in self._later_runs:
            best = q_values[: last - first]
            np.maximum(best, q_values[first:last], out=best)
        return q_values[self._state_rows]

    def with_choices(self, values: FloatArray, rewards: FloatArray) -> tuple[FloatArray, IntArray]:
        """`of`, and the first pair that attains each of its entries."""
        q_values = self._discounted @ values
        q_values += rewards
        ranks = np.zeros((len(self._state_rows), q_values.shape[1]), dtype=np.int32)
        for rank, (first, last) in enumerate(self._later_runs, 1):
            best, own = q_values[: last - first], ranks[: last - first]
            np.maximum(own, (q_values[first:last] > best) * np.int32(rank), out=own)
            np.maximum(best, q_values[first:last], out=best)
        run_starts = np.array([0, *(first for first, _ in self._later_runs)])
        rows = run_starts[ranks[self._state_rows]] + self._state_rows[:, None]
        return q_values[self._state_rows], self.pairs[rows]


def layers_of(cmp: CMP) -> list[tuple[slice, slice]]:
    """The states and the pairs of each step, in order. Without a horizon there is one layer."""
    states = np.searchsorted(cmp.steps, np.arange(cmp.steps[-1] + 2))
    pairs = np.append(cmp.first_pair, cmp.n_pairs)[states]
    return [(slice(*a), slice(*b)) for a, b in zip(pairwise(states), pairwise(pairs), strict=True)]


def relative_value_iteration(
    cmp: CMP, rewards: FloatArray, tolerance: float, budget: Budget | None
) -> tuple[FloatArray, FloatArray, BoolArray]:
    """Maximise r.w over the occupancies w, for each row r of `rewards`, shape (m, n).

    Returns the states' values up to a constant, shape (m, S); the maxima, shape (m,); and whether
    each seems within `tolerance`. The largest and the least change of a value in one sweep enclose
    the maximum, and the largest usually settles first.
    """
    single_is_enough = _SINGLE * np.abs(rewards).max() < tolerance * cmp.stopping.mean()
    precision = np.float32 if single_is_enough else float
    backup = Backup(cmp, np.arange(cmp.n_pairs), precision)
    start = cmp.start.astype(precision)
    values = np.zeros((len(rewards), cmp.n_states))
    gains = np.full(len(rewards), np.inf)
    spans = np.zeros(len(rewards))
    block_size = max(_BLOCK_ENTRIES // cmp.n_pairs, 32)
    for first in range(0, len(rewards), block_size):
        rows = slice(first, first + block_size)
        block_rewards = np.ascontiguousarray(rewards[rows, backup.pairs].T, dtype=precision)
        v: FloatArray = np.zeros((cmp.n_states, block_rewards.shape[1]), dtype=precision)
        for sweep in range(1, MAX_SWEEPS + 1):
            new = backup.of(v, block_rewards)
            if sweep % _CHECK_EVERY == 0:
                change = new - v
                fall = gains[rows] - change.max(axis=0)
                gains[rows] = change.max(axis=0)
                spans[rows] = np.ptp(change, axis=0)
                if (
                    cmp.gamma < 1
                ):  # The largest change nears its limit at about the discount's rate.
                    spans[rows] = np.minimum(spans[rows], fall / (1 - cmp.gamma**_CHECK_EVERY))
                if spans[rows].max() <= tolerance or (budget and budget.spent):
                    break
            v = v + DAMPING * (new - v) if cmp.episodic else new
            # Unless episodes end, a shift changes nothing else, so only a test needs one.
            if cmp.episodic or (sweep + 1) % _CHECK_EVERY == 0:
                v -= start @ v
        values[rows] = v.T
    return values, gains, spans <= tolerance


def backward_induction(
    cmp: CMP, rewards: FloatArray, tolerance: float, budget: Budget | None
) -> tuple[FloatArray, FloatArray, BoolArray]:
    """As `relative_value_iteration`, under a horizon, where sweeps would cycle with the episodes.

    The start's value under the reward r - g is convex in g, and falls by between 1 and the horizon
    for each unit. Secants find the g at which it is 0, which is the maximum.
    """
    layers = [
        (states, Backup(cmp, np.arange(pairs.start, pairs.stop)))
        for states, pairs in layers_of(cmp)
    ]
    earned = [rewards[:, backup.pairs].T.copy() for _, backup in layers]
    values = np.zeros((cmp.n_states, len(rewards)))
    gains, mean, move = np.zeros((3, len(rewards)))
    slopes = np.full(len(rewards), float(len(layers)))
    for step in range(_SECANT_STEPS):
        gains = gains + move
        for (states, backup), own in zip(layers[::-1], earned[::-1], strict=True):
            values[states] = backup.of(values, own) - gains
        before, mean = mean, cmp.start @ values
        if np.all(np.abs(mean) <= tolerance) or (budget and budget.spent):
            break
        if step:
            slopes = np.divide(before - mean, move, out=slopes, where=move != 0)
        move = mean / np.clip(slopes, 1, len(layers))
    return values.T, gains, np.abs(mean) <= tolerance

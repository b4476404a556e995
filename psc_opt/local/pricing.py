"""Randomised pricing: sample many badly covered targets, as columns for the restricted master.

On a large MDP each good witness visits few state-action pairs, so thousands are needed. Each is
found by one or two steps of local search, from one of several kinds of start.

A step does not follow the tangent of D2, which is 0 at every action that the target does not take
yet. The worst targets are deterministic, and for those D2 = sum_s x(s) sum_a w(s,a) / d(s,a), where
x is the state's occupancy. The tangent of that form also prices a change of action.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.planners import SweepPlanner, planner_for
from psc_opt.sets.base import PolicyClass

_BLOCK = 512
_BLOCK_ENTRIES = 3_000_000
"""A block has so many starts, if they hold no more pairs than this in all."""
_EXACT_BLOCK = 32
"""The exact planner gains little from larger blocks."""
_NOISE = 1e-3
"""Each reward has this much noise, so that the routes to one place vary."""
_LEAST_SHARE = 0.04
"""Each kind of start keeps about this share of the blocks, however little it has gained of late."""
_LEAST_ROUNDS = 8
"""Pricing is not judged to have stalled before so many rounds."""
_RAREST = 1e-18
"""In single precision, no occupancy counts as smaller."""


class _Start(NamedTuple):
    """The mean of some known `witnesses` and some `peaks`, and the `steps` taken from it.

    A peak is one pair at its maximum occupancy m, drawn in proportion to (m^2 / d)^2.
    """

    witnesses: int
    peaks: int
    steps: int


_STARTS = _Start(0, 1, 1), _Start(0, 8, 2), _Start(1, 0, 1), _Start(1, 1, 2), _Start(2, 0, 2)
"""Single peaks pay on grids. The others pay where chance splits an episode, as in Taxi, so that the
worst target has a peak in each part."""


@dataclass(frozen=True)
class Known:
    """Witnesses' occupancies, shape (m, n), with the chance of starting from each."""

    witnesses: sparse.csr_array
    chances: FloatArray


class Pricing:
    """Samples targets in blocks, and learns which kinds of start gain the most."""

    def __init__(
        self, targets: PolicyClass, max_occupancy: FloatArray, rng: np.random.Generator
    ) -> None:
        cmp = targets.cmp
        self._targets = targets
        self._max_occupancy = max_occupancy
        self._rng = rng
        self._planner = planner_for(targets)
        self.gives_sub_flows = isinstance(self._planner, SweepPlanner)
        most = _BLOCK if self.gives_sub_flows else _EXACT_BLOCK
        self.block = int(np.clip(_BLOCK_ENTRIES // cmp.n_pairs, 2, most))
        """The most starts that a block should have."""
        self._gains = np.zeros(len(_STARTS))
        self._credits = np.zeros(len(_STARTS))
        self.work = 0.0
        """So far, in units of about a microsecond."""

    def sample(
        self, d: FloatArray, level: float, known: Known, blocks: int, size: int, budget: Budget
    ) -> sparse.csr_array:
        """Targets whose D2 from the positive occupancy `d` is over `level`, from so many blocks.

        Each block has `size` starts. The result has shape (count, n), and may have no rows.
        """
        d = np.maximum(d, _RAREST if self.gives_sub_flows else TINY)
        kinds = [self._next_kind(len(known.chances) > 1) for _ in range(blocks)]
        jobs = zip(kinds, self._rng.spawn(blocks), strict=True)

        def search(job: tuple[int, np.random.Generator]) -> sparse.csr_array:
            start, rng = _STARTS[job[0]], job[1]
            if budget.spent:
                return known.witnesses[:0]
            points = self._start(start, size, d, known, rng)
            for _ in range(start.steps):
                points = self._planner.best(self._tangents(points, d, rng), budget)
            return points[np.flatnonzero(divergences_of(points, d) > level)]

        found = budget.map(search, jobs)
        for kind, points in zip(kinds, found, strict=True):
            steps = _STARTS[kind].steps
            self.work += steps * size * self._planner.work
            self._gains[kind] += (_gain(points, d, level) / (steps * size) - self._gains[kind]) / 2
        return sparse.vstack(found, format="csr")

    def _next_kind(self, knows_witnesses: bool) -> int:
        """The kind of start whose turn it is. Turns are in proportion to the squared gains."""
        if not (knows_witnesses and heuristics.active.recombination):
            return 0
        shares = np.square(self._gains / max(self._gains.max(), TINY)) + _LEAST_SHARE
        self._credits += shares / shares.sum()
        kind = int(self._credits.argmax())
        self._credits[kind] -= 1
        return kind

    def _start(
        self, start: _Start, size: int, d: FloatArray, known: Known, rng: np.random.Generator
    ) -> sparse.csr_array:
        """A block of starts of one kind, shape (size, n)."""
        m = self._max_occupancy
        neglect = np.square(m**2 / d / (m**2 / d).max())
        pairs = rng.choice(len(d), size * start.peaks, p=neglect / neglect.sum())
        rows = np.arange(len(pairs)) % size
        points = sparse.csr_array((m[pairs], (rows, pairs)), (size, len(d)))
        for _ in range(start.witnesses):
            points += known.witnesses[rng.choice(len(known.chances), size, p=known.chances)]
        return points / (start.witnesses + start.peaks)

    def _tangents(
        self, points: sparse.csr_array, d: FloatArray, rng: np.random.Generator
    ) -> FloatArray:
        """Each point's tangent as a reward, shape (n, m), scaled so that the point earns 1."""
        precision = self._planner.precision
        state = self._targets.cmp.pair_state
        scales = 1 / np.maximum(divergences_of(points, d), TINY)
        noise = _NOISE * rng.random((self._targets.cmp.n_states, len(scales)), dtype=np.float32)
        if not (self._targets.is_convex and heuristics.active.action_changes):
            return (points.T.toarray() * scales / d[:, None] + noise[state]).astype(precision)

        def by_state(entries: FloatArray) -> FloatArray:
            """The sum over each state's pairs of values at the points' entries, shape (S, m)."""
            sums = np.bincount(places, entries, noise.size)
            return sums.astype(float, copy=False).reshape(noise.shape)

        rows = np.repeat(np.arange(len(scales)), np.diff(points.indptr))
        places = state[points.indices] * len(scales) + rows
        # Under minimum probabilities, an action costs only what choosing it adds.
        restriction = self._targets.outer.restriction
        costs = (2 * restriction.floor + restriction.free_mass[state]) / d
        visits = by_state(points.data)
        rest = 2 * by_state(points.data**2 / d[points.indices]) / (visits + TINY)
        rest -= by_state(points.data * costs[points.indices])
        rewards: FloatArray = (visits * (scales / 2)).astype(precision)[state]
        rewards *= costs.astype(precision)[:, None]
        rewards += (rest * (scales / 2) + noise).astype(precision)[state]
        return rewards


def divergences_of(points: sparse.csr_array, d: FloatArray) -> FloatArray:
    """D2(w||d) for each row w of a sparse array, and one positive occupancy d."""
    return sparse.csr_array((points.data**2, points.indices, points.indptr), points.shape) @ (1 / d)


def has_stalled(values: Sequence[float], tolerance: float) -> bool:
    """Whether the later half of the rounds gained less than this share."""
    return len(values) >= _LEAST_ROUNDS and values[-1] < (1 + tolerance) * values[len(values) // 2]


def _gain(points: sparse.csr_array, d: FloatArray, level: float) -> float:
    """How much these targets promise: the logarithms of their divergences over `level`."""
    return float(np.log(divergences_of(points, d) / level).sum())

"""Witnesses for a large process, where each good one covers few pairs and thousands are needed."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.sets.base import PolicyClass

_AT_ONCE = 128
_MAX_ENTRIES = 2_000_000
"""So many witnesses are sought in a round, if they have no more than this many pairs in all."""
_PART_ENTRIES = 120_000
"""The clock is read after parts of this size."""
_ROUGHLY = 0.01
"""Each is a vertex whose reward is within this share of the best."""
_NOISE = 1e-3
"""Beside the pair that it seeks, a start has this much noise, so that its routes vary."""
_LEAST_ROUNDS = 8
_STEPS = 12
_SHARE = 0.5
"""Newton's steps in a round, and a new witness's share of the mean weight."""


def add_priced_columns(
    master: RestrictedMaster, max_occupancy: FloatArray, rng: np.random.Generator, budget: Budget
) -> None:
    """Add a round of witnesses against the dual's best reply."""
    found = priced_vertices(master.targets, master.occupancy, max_occupancy, rng, budget)
    if not budget.spent:
        master.add(sparse.csr_array(found), _STEPS, 0, budget, _SHARE)


def priced_vertices(
    targets: PolicyClass,
    d: FloatArray,
    max_occupancy: FloatArray,
    rng: np.random.Generator,
    budget: Budget,
) -> FloatArray:
    """Vertices that each seek out a pair which d neglects, and have climbed once from there."""
    count = int(np.clip(_MAX_ENTRIES // len(d), 2, _AT_ONCE))
    neglect = np.square(max_occupancy**2 / d / (max_occupancy**2 / d).max())
    starts = _NOISE * np.sqrt(d) * rng.exponential(size=(count, len(d))) ** 2
    starts[np.arange(count), rng.choice(len(d), count, p=neglect / neglect.sum())] += 1
    found = []
    for part in np.array_split(starts, 1 + count // max(_PART_ENTRIES // len(d), 8)):
        found.append(_nearest(targets, _nearest(targets, part, d, budget), d, budget))
        if budget.spent:
            break
    return np.vstack(found)


def has_stalled(values: Sequence[float], tolerance: float) -> bool:
    """Whether the later half of the rounds gained less than this share."""
    return len(values) >= _LEAST_ROUNDS and values[-1] < (1 + tolerance) * values[len(values) // 2]


def _nearest(targets: PolicyClass, points: FloatArray, d: FloatArray, budget: Budget) -> FloatArray:
    """The best for the tangent of D2(.||d) at each row of weights."""
    if not targets.is_convex:
        return targets.maximise(points / d, budget).occupancies()
    rewards = points / d
    rewards /= (np.vecdot(rewards, points) / points.sum(axis=1))[:, None]
    return targets.outer.maximise(rewards, budget, tolerance=_ROUGHLY).occupancies()

"""Randomised pricing: sample many badly covered targets, as columns for the restricted master.

On a large MDP each good witness visits few state-action pairs, so thousands are needed.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.local.restricted_master import RestrictedMaster
from psc_opt.sets.base import PolicyClass

_AT_ONCE = 128
"""The most witnesses that one round seeks."""
_MAX_ENTRIES = 2_000_000
"""The cap on a round's witnesses times pairs."""
_PART_ENTRIES = 120_000
"""The clock is read after parts of this size."""
_TOLERANCE = 0.01
"""Each MDP is solved to within this share of its best reward."""
_NOISE = 1e-3
"""Beside the pair that it seeks, a start has this much noise, so that its routes vary."""
_LEAST_ROUNDS = 8
"""Pricing is not judged to have stalled before so many rounds."""
_STEPS = 12
"""Newton's steps in a round."""
_SHARE = 0.5
"""A new witness starts at this share of the mean weight."""


def add_priced_columns(
    master: RestrictedMaster, max_occupancy: FloatArray, rng: np.random.Generator, budget: Budget
) -> None:
    """Add one round of witnesses against the master's occupancy, and weigh all again.

    This pays for one policy on an MDP too large for the lifted LP, where no other search supplies
    witnesses for the lower bound.
    """
    found = priced_vertices(master.targets, master.occupancy, max_occupancy, rng, budget)
    if not budget.spent:
        master.add(sparse.csr_array(found), steps=_STEPS, gap=0, budget=budget, share=_SHARE)


def priced_vertices(
    targets: PolicyClass,
    d: FloatArray,
    max_occupancy: FloatArray,
    rng: np.random.Generator,
    budget: Budget,
) -> FloatArray:
    """Sample up to 128 target occupancies that `d`, shape (n,), covers badly.

    Each start is one pair, drawn in proportion to (m^2 / d)^2 for the maximum occupancy m, plus
    noise. Two linearisation steps on D2(.||d) follow, each an MDP solved to about 1%. Returns shape
    (count, n), with fewer rows if time runs out.
    """
    count = int(np.clip(_MAX_ENTRIES // len(d), 2, _AT_ONCE))
    neglect = np.square(max_occupancy**2 / d / (max_occupancy**2 / d).max())
    starts = _NOISE * np.sqrt(d) * rng.exponential(size=(count, len(d))) ** 2
    starts[np.arange(count), rng.choice(len(d), count, p=neglect / neglect.sum())] += 1
    found = []
    for part in np.array_split(starts, 1 + count // max(_PART_ENTRIES // len(d), 8)):
        vertices = _linearisation_step(targets, part, d, budget)
        found.append(_linearisation_step(targets, vertices, d, budget))
        if budget.spent:
            break
    return np.vstack(found)


def has_stalled(values: Sequence[float], tolerance: float) -> bool:
    """Whether the later half of the rounds gained less than this share."""
    return len(values) >= _LEAST_ROUNDS and values[-1] < (1 + tolerance) * values[len(values) // 2]


def _linearisation_step(
    targets: PolicyClass, points: FloatArray, d: FloatArray, budget: Budget
) -> FloatArray:
    """For each row of `points`, the target that maximises the tangent of D2(.||d) there."""
    if not targets.is_convex:
        return targets.maximise(points / d, budget).occupancies()
    rewards = points / d
    rewards /= (np.vecdot(rewards, points) / points.sum(axis=1))[:, None]
    return targets.outer.maximise(rewards, budget, tolerance=_TOLERANCE).occupancies()

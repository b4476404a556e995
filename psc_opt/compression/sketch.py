"""A first placement of K policies, by annealing against a sample of Omega.

The cost is a smooth stand-in for the worst case: the least divergence of each sampled point, raised
to a power that grows. Each policy keeps moving to the centre of the points that it is nearest to.
While the power is low the policies move freely, which avoids most poor local optima.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.scout import Scout
from psc_opt.mdp.centre import Newton
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.tolerances import TINY

_POWERS = np.geomspace(3, 40, 100)
_BLENDS = 1_000
_STAY = 1e-4
"""A pull towards where each policy already is, so that it keeps every action."""


def seeded(
    kept: FloatArray, k: int, middle: FloatArray, scout: Scout, rng: np.random.Generator
) -> FloatArray:
    """Add occupancies until there are k, each halfway from `middle` to a badly covered point."""
    while len(kept) < k:
        distances = divergences(scout.known, kept if len(kept) else middle[None]).min(axis=1)
        chances = np.square(distances / distances.max())
        kept = np.vstack([kept, (middle + rng.choice(scout.known, p=chances / chances.sum())) / 2])
    return kept


def annealed(
    cmp: CMP, occupancies: FloatArray, scout: Scout, rng: np.random.Generator, budget: Budget
) -> FloatArray:
    corners = np.vstack([scout.known, scout.random_vertices(2 * scout.width)])
    squares = np.vstack([corners, scout.blends(*rng.choice(corners, (2, _BLENDS)))]) ** 2
    d, pulls = occupancies, np.maximum(occupancies**2 / len(occupancies), TINY)
    newtons = [Newton(cmp, pull, 1) for pull in pulls]
    for power in _POWERS:
        if budget.spent:
            break
        values = squares @ (1 / d).T
        least = values.min(axis=1, keepdims=True)
        shares = (least / values) ** power
        weights = shares / values * (least / least.max()) ** power
        weights /= np.square(shares.sum(axis=1, keepdims=True))
        wanted = weights.T @ squares / weights.sum() + _STAY * d**2 / len(d)
        pulls += min(3 / power, 0.5) * (wanted - pulls)
        for newton, pull in zip(newtons, pulls, strict=True):
            newton.step(pull)
        d = np.array([newton.occupancy for newton in newtons])
    return np.maximum(occupancy_of(cmp, policy_of(cmp, d)), TINY)

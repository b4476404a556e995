"""A first placement of K policies, by annealing against a sample of Omega.

The cost is a smooth stand-in for the worst case: the least divergence of each sampled point, raised
to a power that grows. Each policy keeps moving to the centre of the points that it is nearest to.
While the power is low the policies move freely, which avoids most poor local optima.
"""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.centre import Newton
from psc_opt.local.starts import StartingPoints
from psc_opt.local.witnesses import WitnessPool
from psc_opt.sets.polytope import Polytope

_POWERS = np.geomspace(3, 40, 100)
"""From nearly a mean to nearly a maximum, slowly enough that one Newton step each keeps up."""
_BLENDS = 1_000
"""Points between the vertices, where the targets that no policy covers lie."""
_STAY = 1e-4
"""A pull towards where each policy already is, so that it keeps every action."""


def seeded(
    kept: FloatArray, k: int, reference: FloatArray, pool: WitnessPool, rng: np.random.Generator
) -> FloatArray:
    """Extend `kept` to k occupancies, each new one halfway from `reference` to a far witness.

    As in k-means++, a witness is drawn in proportion to its squared divergence.
    """
    while len(kept) < k:
        distances = pool.values(kept if len(kept) else reference[None])
        chances = np.square(distances / distances.max())
        far = rng.choice(pool.occupancies, p=chances / chances.sum())
        kept = np.vstack([kept, (reference + far) / 2])
    return kept


def sample(pool: WitnessPool, starts: StartingPoints, rng: np.random.Generator) -> FloatArray:
    """Target occupancies to anneal against: the pool, random vertices, and blends of these."""
    vertices = np.vstack([pool.occupancies, starts.vertices(2 * starts.width)])
    return np.vstack([vertices, starts.blends(*rng.choice(vertices, (2, _BLENDS)))])


def annealed(
    logging: Polytope, occupancies: FloatArray, points: FloatArray, budget: Budget
) -> FloatArray:
    """Move the `occupancies`, shape (K, n), to cover the `points`, shape (m, n)."""
    squares = points**2
    d = occupancies
    pulls = np.maximum(occupancies**2 / len(occupancies), TINY)
    newtons = [Newton(logging, pull, 1) for pull in pulls]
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
            newton.step(pull, budget)
        d = np.array([newton.occupancy for newton in newtons])
    return np.maximum(logging.point_near(d), TINY)

"""Lower bounds on Z. Each is one policy, the witness, that is far from all the given ones."""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.bounds.enclosure import Enclosure, enclose
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences
from psc_opt.mdp.polytope import Polytope
from psc_opt.search.successive_lp import climb
from psc_opt.tolerances import CLIMB, ROUNDING, TINY


@dataclass(frozen=True)
class Witness:
    """Z >= `value` for the policies `against`, by the occupancy of the one policy `own`."""

    value: float
    own: Enclosure
    against: Enclosure

    @property
    def policy(self) -> FloatArray:
        return self.own.policies[0]

    @property
    def occupancy(self) -> FloatArray:
        return self.own.above[0]


def witness_of(cmp: CMP, policy: FloatArray, against: Enclosure) -> Witness:
    own = enclose(cmp, policy[None])
    value = float(divergences(own.below, against.above).min()) * (1 - ROUNDING)
    return Witness(max(value, 1.0), own, against)


class Incumbent:
    """The best witness so far against some policies."""

    def __init__(self, targets: Polytope, against: Enclosure, first: FloatArray) -> None:
        self._targets, self._against, self._supported = targets, against, against.supported
        self.witness = self._witness_near(first)

    @property
    def value(self) -> float:
        return self.witness.value

    def is_beaten_by(self, point: FloatArray) -> bool:
        return bool(divergences(point, self._supported).min() > self.value * (1 + CLIMB))

    def offer(self, point: FloatArray) -> None:
        """Keep the policy of this occupancy if, recomputed, it is the worst covered so far."""
        witness = self._witness_near(point)
        if witness.value > self.value:
            self.witness = witness

    def climb_from_best(self, points: FloatArray, count: int, budget: Budget) -> None:
        """Climb from the worst covered of some rows, each roughly a multiple of an occupancy."""
        points = np.maximum(np.nan_to_num(points), TINY)
        points /= points.sum(axis=1, keepdims=True)
        best = np.argsort(-divergences(points, self._supported).min(axis=1))[:count]
        starts = self._targets.point_near(points[best])
        self.offer(climb(self._targets, self._supported, starts, budget).highest)

    def _witness_near(self, point: FloatArray) -> Witness:
        policy = self._targets.policy_near(point)
        if len(self._supported) < len(
            self._against.above
        ):  # step off the faces that the rest cover
            policy = (1 - ROUNDING) * policy + ROUNDING * self._targets.inner_policy
        return witness_of(self._targets.cmp, policy, self._against)

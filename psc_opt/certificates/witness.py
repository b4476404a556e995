"""Lower bounds on Z. Each is one policy, the witness, that is far from all the given ones."""

from dataclasses import dataclass

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import CLIMB, ROUNDING, TINY
from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.members import Member, member_of
from psc_opt.local.successive_lp import climb
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.base import Policies, useful
from psc_opt.sets.polytope import Polytope


@dataclass(frozen=True)
class Witness:
    """Z >= `value` for the policies `against`, by the occupancy of one member of the `targets`."""

    value: float
    targets: Policies
    own: Member
    against: Enclosure

    @property
    def policy(self) -> FloatArray:
        return self.own.policy

    @property
    def occupancy(self) -> FloatArray:
        return self.own.enclosure.above[0]


def witness_of(targets: Policies, policy: FloatArray, against: Enclosure) -> Witness:
    own = member_of(targets, policy)
    value = float(divergences(own.below, against.above).min()) * (1 - ROUNDING)
    return Witness(max(value, 1.0), targets, own, against)


class Incumbent:
    """The best witness so far against some policies."""

    def __init__(self, targets: Policies, against: Enclosure, first: FloatArray) -> None:
        self._targets, self._against = targets, against
        self._useful = against.above[useful(targets, against.above)]
        self.witness = self._witness_near(first)

    @property
    def value(self) -> float:
        return self.witness.value

    def is_beaten_by(self, point: FloatArray) -> bool:
        return bool(divergences(point, self._useful).min() > self.value * (1 + CLIMB))

    def offer(self, point: FloatArray) -> None:
        """Keep the policy of this occupancy if, recomputed, it is the worst covered so far."""
        witness = self._witness_near(point)
        if witness.value > self.value:
            self.witness = witness

    def climb_from_best(self, points: FloatArray, count: int, budget: Budget) -> None:
        """Climb from the worst covered of some rows, each roughly a multiple of an occupancy."""
        points = np.maximum(np.nan_to_num(points), TINY) * self._targets.support
        points /= points.sum(axis=1, keepdims=True)
        best = np.argsort(-divergences(points, self._useful).min(axis=1))[:count]
        starts = self._targets.point_near(points[best])
        self.offer(climb(self._targets, self._useful, starts, budget).highest)

    def _witness_near(self, point: FloatArray) -> Witness:
        targets, policy = self._targets, self._targets.policy_near(point)
        if isinstance(targets, Polytope) and len(self._useful) < len(self._against.above):
            # Step off the faces that the other policies cover.
            policy = targets.within((1 - ROUNDING) * policy + ROUNDING * targets.inner_policy)
        return witness_of(targets, policy, self._against)

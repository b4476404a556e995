"""The best witness so far in one branch and bound, and the local searches that improve it."""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import LOCAL_SEARCH_GAIN, ROUNDING, TINY
from psc_opt._util.types import FloatArray
from psc_opt.certificates.enclosure import Enclosure
from psc_opt.certificates.witness import Witness, witness_of
from psc_opt.local.successive_lp import local_maxima
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.support import full_support_rows


class Incumbent:
    """The best witness so far against some policies."""

    def __init__(self, targets: PolicyClass, against: Enclosure, first: FloatArray) -> None:
        self._targets, self._against = targets, against
        self._full_support = against.above[full_support_rows(targets, against.above)]
        self.witness = self._witness_near(first)

    @property
    def value(self) -> float:
        return self.witness.value

    def is_beaten_by(self, point: FloatArray) -> bool:
        return bool(
            divergences(point, self._full_support).min() > self.value * (1 + LOCAL_SEARCH_GAIN)
        )

    def offer(self, point: FloatArray) -> None:
        """Keep the policy of this occupancy if, recomputed, it is the worst covered so far."""
        witness = self._witness_near(point)
        if witness.value > self.value:
            self.witness = witness

    def search_from_best(self, points: FloatArray, count: int, budget: Budget) -> None:
        """Climb from the worst covered of some rows, each roughly a multiple of an occupancy."""
        points = np.maximum(np.nan_to_num(points), TINY) * self._targets.support
        points /= points.sum(axis=1, keepdims=True)
        best = np.argsort(-divergences(points, self._full_support).min(axis=1))[:count]
        starts = self._targets.point_near(points[best])
        self.offer(local_maxima(self._targets, self._full_support, starts, budget).highest)

    def _witness_near(self, point: FloatArray) -> Witness:
        targets, policy = self._targets, self._targets.policy_near(point)
        if targets.is_convex and len(self._full_support) < len(self._against.above):
            # Step off the faces that the other policies cover.
            policy = targets.within(
                (1 - ROUNDING) * policy + ROUNDING * targets.outer.slater_policy
            )
        return witness_of(targets, policy, self._against)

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
    """The worst-covered target found so far against some policies, kept as `witness`."""

    def __init__(self, targets: PolicyClass, against: Enclosure, first: FloatArray) -> None:
        self._targets = targets
        self._against = against
        self._full_support = against.above[full_support_rows(targets, against.above)]
        self.witness = self._witness_near(first)

    @property
    def value(self) -> float:
        """The witness's min_k D2, which is a lower bound on Z."""
        return self.witness.value

    def is_beaten_by(self, point: FloatArray) -> bool:
        """Whether this occupancy, shape (n,), is covered clearly worse than the witness."""
        return bool(
            divergences(point, self._full_support).min() > self.value * (1 + LOCAL_SEARCH_GAIN)
        )

    def offer(self, point: FloatArray) -> None:
        """Keep the policy of this occupancy if, recomputed, it is the worst covered so far."""
        witness = self._witness_near(point)
        if witness.value > self.value:
            self.witness = witness

    def search_from_best(self, points: FloatArray, count: int, budget: Budget) -> None:
        """Search locally from the `count` worst-covered `points`, and offer the result.

        Each row of `points`, shape (m, n), need only be roughly a multiple of an occupancy.
        """
        points = np.maximum(np.nan_to_num(points), TINY) * self._targets.support
        points /= points.sum(axis=1, keepdims=True)
        best = np.argsort(-divergences(points, self._full_support).min(axis=1))[:count]
        starts = self._targets.point_near(points[best])
        self.offer(local_maxima(self._targets, self._full_support, starts, budget).highest)

    def _witness_near(self, point: FloatArray) -> Witness:
        """The witness of the target policy whose occupancy is near `point`."""
        targets = self._targets
        policy = self._targets.policy_near(point)
        if targets.is_convex and len(self._full_support) < len(self._against.above):
            # A policy without full support covers only a face of the targets, so leave that face.
            policy = targets.within(
                (1 - ROUNDING) * policy + ROUNDING * targets.outer.slater_policy
            )
        return witness_of(targets, policy, self._against)

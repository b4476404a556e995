"""The question put to a proof, and the worst-covered policy found while answering it."""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.climb import climb
from psc_opt.certification.enclosure import enclose
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import (
    divergences,
    occupancy_of,
    policy_of,
    uniform_policy,
)
from psc_opt.tolerances import CLIMB, ROUNDING, SMALLEST_GAP, TINY


class Goal:
    """Decide `sigma` if there is one, or else bracket Z to within `gap`."""

    def __init__(self, cmp: CMP, occupancies: FloatArray, sigma: float | None, gap: float) -> None:
        self._cmp, self._occupancies, self._sigma, self._gap = cmp, occupancies, sigma, gap
        self.supported = occupancies[np.all(occupancies > 0, axis=1)]
        """Any other policy covers only a face of Omega, and so cannot lower Z."""
        self.witness = uniform_policy(cmp)
        self.lower = self._value(self.witness) if len(self.supported) else np.inf

    @property
    def target(self) -> float:
        """A bound this low ends the search."""
        if self._sigma is None:
            return self.lower * (1 + max(self._gap, SMALLEST_GAP))
        if self.lower * (1 + SMALLEST_GAP) > self._sigma:  # too close to call
            return self.lower * (1 + SMALLEST_GAP)
        return self._sigma * (1 - 2 * ROUNDING)

    @property
    def refuted(self) -> bool:
        return self._sigma is not None and exceeds(self.lower, self._sigma)

    def is_met_by(self, upper: float) -> bool:
        return upper <= self.target or self.refuted

    def too_close_to_call(self, upper: float) -> bool:
        return self._sigma is not None and self._sigma < upper <= self.target and not self.refuted

    def is_beaten_by(self, point: FloatArray) -> bool:
        return bool(divergences(point, self.supported).min() > self.lower * (1 + CLIMB))

    def offer(self, point: FloatArray) -> None:
        """Keep the policy of this occupancy if, recomputed, it is the worst covered so far."""
        policy = policy_of(self._cmp, point)
        if len(self.supported) < len(self._occupancies):  # step off the faces that the rest cover
            policy = (1 - ROUNDING) * policy + ROUNDING * uniform_policy(self._cmp)
        value = self._value(policy)
        if value > self.lower:
            self.lower, self.witness = value, policy

    def climb_from_best(self, points: FloatArray, budget: Budget, count: int = 32) -> None:
        """Search from the worst covered of some rows, each roughly a multiple of an occupancy."""
        points = np.maximum(np.nan_to_num(points), TINY)
        points /= points.sum(axis=1, keepdims=True)
        best = np.argsort(-divergences(points, self.supported).min(axis=1))[:count]
        starts = occupancy_of(self._cmp, policy_of(self._cmp, points[best]))
        found = climb(self._cmp, self.supported, starts, budget)
        self.offer(found.occupancies[found.values.argmax()])

    def _value(self, policy: FloatArray) -> float:
        return witness_value(self._cmp, policy, self._occupancies)


def witness_value(cmp: CMP, witness: FloatArray, occupancies: FloatArray) -> float:
    """A lower bound on Z, for policies whose occupancies are at most these."""
    return max(
        1.0,
        float(divergences(enclose(cmp, witness[None]).below, occupancies).min()) * (1 - ROUNDING),
    )


def exceeds(value: float, sigma: float) -> bool:
    """Whether a computed divergence is above sigma by more than rounding could explain."""
    return value * (1 - ROUNDING) > sigma

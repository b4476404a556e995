"""The policy that minimises a separable convex cost of its occupancy, by Newton's method.

At the minimum over Omega, the cost's negative gradient equals F'v for some v: the prices. Steps
are relative changes of d, so pairs of occupancy 1e-100 converge as well as the rest.
"""

from contextlib import suppress

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.linear import Unsolved
from psc_opt.mdp.polytope import Polytope
from psc_opt.tolerances import NEWTON, TINY

_MAX_STEPS = 200
"""Far more than convergence takes. It only ends a run that rounding keeps from settling."""
_MAX_SHRINK = 0.9
"""No step takes more than this share from an occupancy or a price, so both stay positive."""


def centre(omega: Polytope, weights: FloatArray, power: float, budget: Budget) -> FloatArray:
    """The occupancy d that minimises sum weights / d^power, for positive weights.

    Power 0 stands for -sum weights log d, and power -1/2 for -sum weights sqrt d.
    """
    newton = Newton(omega, weights, power)
    for _ in range(_MAX_STEPS):
        if budget.spent or newton.step(weights, budget) < NEWTON:
            break
    return omega.point_near(newton.occupancy)


class Newton:
    """A primal-dual iterate for `centre`. It can follow weights that change between steps."""

    def __init__(self, omega: Polytope, weights: FloatArray, power: float) -> None:
        self._omega, self._stiffness = omega, power + 1
        guess = np.maximum(weights ** (1 / self._stiffness), TINY)
        self.occupancy = guess / guess.sum()
        """The minimiser over all distributions at first. It enters Omega as it converges."""
        self.prices = np.full(len(guess), guess.sum() ** self._stiffness)
        """F'v. F'1 is constant."""

    def step(self, weights: FloatArray, budget: Budget) -> float:
        """Take a damped step, and return the largest relative change that a full one would make."""
        d, prices, stiffness = self.occupancy, self.prices, self._stiffness
        imbalance = np.log(np.maximum(weights, TINY) / prices) - stiffness * np.log(d)
        change, shift = newton_direction(
            self._omega, d, imbalance / stiffness, stiffness * prices, budget
        )
        length = _MAX_SHRINK / max(_MAX_SHRINK, -change.min(), -(shift / prices).min())
        self.occupancy = np.maximum(d * (1 + length * change), TINY)
        self.prices = prices + length * shift
        return float(np.abs(change).max())


def newton_direction(
    omega: Polytope, d: FloatArray, wanted: FloatArray, resistance: FloatArray, budget: Budget
) -> tuple[FloatArray, FloatArray]:
    """The relative change `wanted - shift / resistance` that puts d in Omega, and that shift.

    Both are 0 if the linear system was not solved, which leaves the search where it is.
    """
    with suppress(Unsolved):
        shift = omega.correction(d * (1 + wanted), d / resistance, budget)
        change = wanted - shift / resistance
        if np.all(np.isfinite(change)):
            return change, shift
    return (np.zeros(len(d)),) * 2

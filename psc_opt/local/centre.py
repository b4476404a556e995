"""Minimise a separable convex cost of the occupancy over a polytope, by Newton's method.

At the minimum, the cost's negative gradient equals F'v, where F holds the polytope's equations and
v their multipliers. The entries of F'v are called prices. Steps are relative changes of the
occupancy d, so a state-action pair of occupancy 1e-100 converges as well as the rest.
"""

from contextlib import suppress

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import NEWTON, TINY
from psc_opt._util.types import FloatArray
from psc_opt.mdp.linalg.linear_systems import Unsolved
from psc_opt.mdp.occupancy import per_state
from psc_opt.sets.polytope import Polytope

_MAX_STEPS = 200
"""Far more than convergence takes. It only ends a run that rounding keeps from converging."""
_MAX_SHRINK = 0.9
"""No step takes more than this share from an occupancy or a price, so both stay positive."""
_LEAST_CURVATURE = 0.25
"""Where a price is too low, this share of the true curvature is used in its place."""
_FALL = 0.25
"""A barrier falls by about the most that one undamped step can follow."""
_LAST_LEVEL = 1e-4
"""The barrier stops falling at this share of its start, and then costs less than this share."""


def centre(omega: Polytope, weights: FloatArray, power: float, budget: Budget) -> FloatArray:
    """The occupancy d that minimises sum weights / d^power, for weights of 0 or more.

    Power 0 stands for -sum weights log d, and power -1/2 for -sum weights sqrt d.
    """
    newton = Newton(omega, weights, power)
    for _ in range(_MAX_STEPS):
        if budget.spent or newton.step(weights, budget) < NEWTON:
            break
    return omega.point_near(newton.occupancy)


class Newton:
    """A primal-dual iterate for `centre`. It can follow weights that change between steps.

    It works in the standard form. If the set has rules, or some pair has no weight, the minimum may
    lie on the boundary. A logarithmic barrier then holds every pair and slack, and falls with each
    step that is taken whole.
    """

    def __init__(self, omega: Polytope, weights: FloatArray, power: float) -> None:
        self._omega = omega
        self._stiffness = power + 1
        self._pairs = omega.equations.pairs
        guess = np.maximum(weights[self._pairs] ** (1 / self._stiffness), TINY)
        self._z = guess / guess.sum()
        """The iterate. It starts at the minimiser over all distributions, outside the set."""
        self._prices = np.full(len(guess), guess.sum() ** self._stiffness)
        self._barrier = np.zeros(len(guess))
        self._level = 0.0
        if not omega.is_everything or not weights[self._pairs].all():
            self._start_inside()

    def _start_inside(self) -> None:
        """Start at the Slater point, with each barrier term weighted by its states' occupancy."""
        omega = self._omega
        guess = self.occupancy
        price = self._prices[0]
        visits = per_state(omega.cmp, guess + omega.slater_point)[omega.cmp.pair_state][self._pairs]
        rules = omega.equations.constraints.rules[:, self._pairs]
        d = omega.slater_point[self._pairs]
        concerned = (abs(rules) @ visits) / np.maximum(abs(rules).sum(axis=1), TINY)
        shares = np.append(visits, concerned)
        self._barrier = price * shares / shares.sum()
        self._level = 1.0
        self._z = np.maximum(np.append(d, rules @ d), TINY)
        self._prices = np.zeros(len(self._z))

    @property
    def occupancy(self) -> FloatArray:
        """The current occupancy, shape (n,). It is TINY at the pairs that the set never visits."""
        return self._over_pairs(self._z, TINY)

    @property
    def prices(self) -> FloatArray:
        """The pairs' prices, shape (n,). At the minimum they are the cost's negative gradient."""
        return self._over_pairs(np.maximum(self._prices, 0), 0)

    @property
    def has_no_barrier(self) -> bool:
        """Whether the barrier is absent or has fallen to its last level."""
        return self._level <= _LAST_LEVEL

    def step(self, weights: FloatArray, budget: Budget) -> float:
        """Take a damped step, and return the largest relative change that a full one would make."""
        if self._level:
            return self._barrier_step(weights, budget)
        d = self._z
        prices = self._prices
        stiffness = self._stiffness
        imbalance = np.log(np.maximum(weights, TINY) / prices) - stiffness * np.log(d)
        change, shift = newton_direction(
            self._omega, d, imbalance / stiffness, stiffness * prices, budget
        )
        length = _MAX_SHRINK / max(_MAX_SHRINK, -change.min(), -(shift / prices).min())
        self._z = np.maximum(d * (1 + length * change), TINY)
        self._prices = prices + length * shift
        return float(np.abs(change).max())

    def _barrier_step(self, weights: FloatArray, budget: Budget) -> float:
        """`step` with the barrier.

        Prices may go negative, or the boundary would cut steps short.
        """
        z = self._z
        prices = self._prices
        stiffness = self._stiffness
        padded_weights = np.pad(weights[self._pairs], (0, len(z) - len(self._pairs)))
        cost = np.exp(np.log(np.maximum(padded_weights, TINY)) - stiffness * np.log(z)) * (
            padded_weights > 0
        )
        barrier = self._level * self._barrier / z
        gradient = cost + barrier
        curvature = (stiffness * cost + barrier) * np.maximum(prices / gradient, _LEAST_CURVATURE)
        wanted = (gradient - prices) / curvature
        change, shift = newton_direction(self._omega, z, wanted, curvature, budget)
        length = _MAX_SHRINK / max(_MAX_SHRINK, -change.min())
        self._z = np.maximum(z * (1 + length * change), TINY)
        self._prices = prices + length * shift
        if length == 1 and not self.has_no_barrier:
            self._level *= _FALL
            return max(float(np.abs(change).max()), 2 * NEWTON)
        return float(np.abs(change).max())

    def _over_pairs(self, values: FloatArray, fill: float) -> FloatArray:
        """Scatter values from the support to all n pairs, with `fill` at the other pairs."""
        whole = np.full(self._omega.cmp.n_pairs, float(fill))
        whole[self._pairs] = values[: len(self._pairs)]
        return whole


def newton_direction(
    omega: Polytope, d: FloatArray, wanted: FloatArray, curvature: FloatArray, budget: Budget
) -> tuple[FloatArray, FloatArray]:
    """The relative change `wanted - shift / curvature` that puts d in Omega, and that shift.

    Both are 0 if the linear system was not solved, which leaves the search where it is.
    """
    with suppress(Unsolved):
        shift = omega.equations.correction(d * (1 + wanted), d / curvature, budget)
        change = wanted - shift / curvature
        if np.all(np.isfinite(change)):
            return change, shift
    return np.zeros(len(d)), np.zeros(len(d))

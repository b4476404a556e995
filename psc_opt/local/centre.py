"""Minimise a separable convex cost of the occupancy over a polytope, by Newton's method.

At the minimum, the cost's negative gradient equals F'v, where F holds the polytope's equations and
v their multipliers. The entries of F'v are called prices. Steps are relative changes of the
occupancy d, so a state-action pair of occupancy 1e-100 converges as well as the rest.
"""

from contextlib import suppress

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import NEWTON, TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.layered_centre import LayeredCentre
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
_MAX_FOLLOWED = 0.5
"""While it follows another cost, no step changes an occupancy by more than this share."""
_WIDE_LAYER = 200
_LEAST_LAYERS = 10
"""From so many states in each of so many steps, `LayeredCentre` takes the place of Newton."""
_LAYERED_TOLERANCE = 2e-4


def centre(omega: Polytope, weights: FloatArray, power: float, budget: Budget) -> FloatArray:
    """The occupancy d that minimises sum weights / d^power, for weights of 0 or more.

    Power 0 stands for -sum weights log d, and power -1/2 for -sum weights sqrt d.
    """
    iterate = iterate_for(omega, weights, power)
    tolerance = NEWTON if isinstance(iterate, Newton) else _LAYERED_TOLERANCE
    for _ in range(_MAX_STEPS):
        if budget.spent or iterate.step(weights, budget) < tolerance:
            break
    return omega.point_near(iterate.occupancy)


def iterate_for(omega: Polytope, weights: FloatArray, power: float) -> "Newton | LayeredCentre":
    """The first iterate of the method that suits this polytope and these weights."""
    cmp = omega.cmp
    is_wide = cmp.horizon and cmp.n_states >= _WIDE_LAYER * max(cmp.horizon, _LEAST_LAYERS)
    is_plain = omega.is_everything and power >= 0 and weights.all()
    if is_wide and is_plain and heuristics.active.layered_centre:
        return LayeredCentre(cmp, power)
    return Newton(omega, weights, power)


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

    def follow(self, slopes: FloatArray, curvatures: FloatArray, budget: Budget) -> None:
        """Take a damped step on any other cost, under the barrier as it stands.

        `slopes` is the cost's negative gradient, and `curvatures` its second derivative times d.
        Both are positive and of shape (n,), and the slopes are about as large as the prices.
        """
        z = self._z
        padding = 0, len(z) - len(self._pairs)
        barrier = self._level * self._barrier / z
        gradient = np.pad(slopes[self._pairs], padding) + barrier
        curvature = np.pad(curvatures[self._pairs], padding) + barrier
        change, _ = newton_direction(self._omega, z, gradient / curvature, curvature, budget)
        self._z = z * (1 + change * _MAX_FOLLOWED / max(_MAX_FOLLOWED, np.abs(change).max()))

    def lower_barrier(self, weights: FloatArray, level: float, budget: Budget) -> None:
        """Take steps until any barrier has fallen to this share of its start."""
        for _ in range(_MAX_STEPS):
            if self._level <= level or budget.spent:
                break
            self.step(weights, budget)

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

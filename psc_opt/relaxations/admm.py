"""Solve the lifted LP roughly by ADMM, at a few matrix products a step.

ADMM alternates between the LP's equations, whose projection has a closed form, and its
inequalities. Its whole state is one matrix, with Y as the positive part and N / penalty as the
negative part, and one such number for each of the K inequalities on t.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.relaxations.lifted import LiftedRelaxation, Region
from psc_opt.relaxations.projection import dense, projection, to_float32

_OVER_RELAXATION = 1.7
"""Any value under 2 converges, and 1.5 to 1.8 is the usual best."""
_PENALTY = 4.0
"""It trades the equations' error against the multipliers'. In y both have a size near 1."""
_TIDY_EVERY = 8
"""Steps between clearing what rounding has left, which costs about as much as one step."""


def improved(
    lifted: LiftedRelaxation, regions: Sequence[Region], steps: int, budget: Budget
) -> list[Region]:
    """The regions after up to `steps` of ADMM on all at once. Each must have as many cuts."""
    admm = Admm(lifted, regions, lifted.costs, _PENALTY)
    for step in range(1, steps + 1):
        admm.step()
        if step % _TIDY_EVERY == 0 and budget.spent:
            break
    return admm.regions()


class Admm:
    """Maximises min_k costs_k.diag(Y) on each region.

    With no rows of costs it maximises reward.diag(Y) instead, for a reward that each step names.
    """

    def __init__(
        self, lifted: LiftedRelaxation, regions: Sequence[Region], costs: FloatArray, penalty: float
    ) -> None:
        self._regions = regions
        self._penalty = penalty
        self._steps = 0
        normals = np.array([lifted.normals(region) for region in regions])
        state = to_float32(np.array([r.moments - r.multipliers / penalty for r in regions]))
        self._state: FloatArray = (state + state.mT) / 2
        self._spread, self._slacks = _slacks(regions, costs, penalty)
        self._gradients, self._system = _equations(lifted.root, costs, normals, self._spread)
        self._project = projection(lifted, regions)
        self._estimates: FloatArray = np.zeros(len(regions))

    @property
    def diagonals(self) -> FloatArray:
        """The diagonal of each region's state, shape (regions, size)."""
        return _diagonals(self._state)

    def step(self, reward: FloatArray | None = None) -> None:
        """Take one over-relaxed step on every region.

        `reward` is given only if there are no costs.
        """
        count, k = self._slacks.shape
        slacks = np.abs(self._slacks)
        positive = self._moments(reward)
        reflected = np.abs(self._state)
        if reward is not None:
            _diagonals(reflected)[:] = 2 * _diagonals(positive) - self.diagonals
        products = (self._gradients @ reflected.reshape(count, -1, 1))[..., 0]
        rhs: FloatArray = np.full((count, k + 2), 1 / self._penalty)
        rhs[:, :k] = self._spread * slacks - products[:, :k]
        rhs[:, k] = 1 - products[:, k]
        solution = (self._system @ rhs[..., None])[..., 0]
        move = self._project(reflected)
        coefficients = solution[:, None, :-1].astype(np.float32)
        move -= positive
        combine = np.matmul if k else np.multiply  # With one row, matmul misses its fast path.
        combine(coefficients, self._gradients, out=positive.reshape(count, 1, -1))
        move += positive
        move *= _OVER_RELAXATION
        self._state += move
        slacks -= self._spread * solution[:, :k]
        self._slacks += _OVER_RELAXATION * (slacks - np.maximum(self._slacks, 0))
        self._estimates = solution[:, -1]
        self._steps = self._steps + 1
        if self._steps % _TIDY_EVERY == 0:
            self._state = to_float32((self._state + self._state.mT) / 2)

    def regions(self, reward: FloatArray | None = None) -> list[Region]:
        """The regions with their solutions so far."""
        moments = self._moments(reward)
        multipliers = self._penalty * (moments - self._state)
        if reward is None:
            weights = np.maximum(-self._slacks, 0) * self._penalty / self._spread
            totals = np.maximum(weights.sum(axis=1, keepdims=True), 0.5)
            weights = weights / totals
            estimates = self._estimates
            multipliers /= totals[..., None]
        else:
            _diagonals(multipliers)[:] -= reward
            weights = np.ones((len(moments), 1))
            estimates = _diagonals(moments) @ reward
        solutions = zip(self._regions, moments, multipliers, weights, estimates, strict=True)
        return [
            replace(region, moments=y.copy(), multipliers=n.copy(), weights=w, estimate=float(t))
            for region, y, n, w, t in solutions
        ]

    def _moments(self, reward: FloatArray | None) -> FloatArray:
        """Y: the nearest non-negative matrix to the state, pulled by any reward."""
        moments = np.maximum(self._state, 0)
        if reward is not None:
            _diagonals(moments)[:] = np.maximum(self.diagonals + reward / self._penalty, 0)
        return moments


def _diagonals(matrices: FloatArray) -> FloatArray:
    """The diagonal of each matrix, as a view that can be written to."""
    return np.einsum("...ii->...i", matrices)


def _slacks(
    regions: Sequence[Region], costs: FloatArray, penalty: float
) -> tuple[float, FloatArray]:
    """How far apart the costs are, and in that unit the state of each c_k.diag(Y) >= t."""
    if not len(costs):
        return 1.0, np.empty((len(regions), 0))
    spread = np.linalg.norm(costs - costs.mean(axis=0), axis=1).mean() + 1e-3
    values = np.array([costs @ np.diag(region.moments)[: costs.shape[1]] for region in regions])
    weights = np.array([region.weights for region in regions])
    slacks = (values - values.min(axis=1, keepdims=True)) / spread * (weights == 0)
    return spread, slacks - weights * spread / penalty


def _equations(
    root: FloatArray, costs: FloatArray, normals: FloatArray, spread: float
) -> tuple[FloatArray, FloatArray]:
    """What the projection on the equations needs beyond `projection`.

    It adds a combination of the projected gradients of c_k.diag(Y) and u'Y u. A linear system,
    returned inverted, gives the K + 1 coefficients and t from the products with those gradients.
    """
    k = len(costs)
    count, size, _ = normals.shape
    padding = (0, size - len(root))
    root = np.pad(root, padding)
    shape = (count, k + 1, size, size)
    inside = root - (normals @ (root @ normals)[..., None])[..., 0]
    gradients = np.empty(shape, dtype=np.float32)
    system = np.zeros((count, k + 2, k + 2))
    gradients[:, k] = to_float32(inside[:, :, None] * inside[:, None])
    costs = np.pad(costs, ((0, 0), padding))
    for row, cost in enumerate(costs):
        gradients[:, row] = to_float32(dense(np.diag(cost).astype(np.float32), to_float32(normals)))
    # A projected form has the same product with another as with that one's projection.
    system[:, :-1, :k] = _diagonals(gradients) @ costs.T
    system[:, :k, k] = system[:, k, :k]
    system[:, k, k] = np.vecdot(inside, inside) ** 2
    system[:, :k, :k] += spread**2 * np.eye(k)
    system[:, :k, -1] = -1
    system[:, -1, :k] = 1
    system[:, -1, -1] = k == 0  # Without costs, t is in no other equation.
    return gradients.reshape(count, k + 1, -1), np.linalg.inv(system)

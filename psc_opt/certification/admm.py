"""The lifted LP by ADMM: rough, but at a few matrix products a step.

ADMM alternates between the LP's equations, whose projection has a closed form, and its
inequalities. Its whole state is one matrix, with Y as the positive part and N / penalty as the
negative part, and one such number for each of the K inequalities on t.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.lifted import Lifted, Region

OVER_RELAXATION = 1.7
_PENALTY = 4.0
_TOO_SMALL = 1e-9


def coarse(values: FloatArray) -> FloatArray:
    """In single precision, which halves the time and does not enter the proof.

    Tiny entries become zero, or their products would be subnormal numbers, which are very slow.
    """
    return np.where(np.abs(values) < _TOO_SMALL, 0, values).astype(np.float32)


def project(matrices: FloatArray, normals: FloatArray) -> FloatArray:
    """(I - U U') M (I - U U') for symmetric M, exactly symmetric: a skew part would grow."""
    side = matrices @ normals
    side -= 0.5 * normals @ (normals.mT @ side)
    half = side @ normals.mT
    return matrices - (half + half.mT)


def admm(lifted: Lifted, regions: Sequence[Region], steps: int, budget: Budget) -> list[Region]:
    """Improve the solutions of regions that have equally many cuts, all at once."""
    k, n = lifted.costs.shape
    count, size = len(regions), len(regions[0].moments)
    normals = np.array([lifted.normals(region) for region in regions])
    spread = np.linalg.norm(lifted.costs - lifted.costs.mean(axis=0), axis=1).mean() + 1e-3
    gradients, system = _equations(lifted, normals, spread)
    normals = coarse(normals)

    state = coarse(np.array([r.moments - r.multipliers / _PENALTY for r in regions]))
    state = (state + state.mT) / 2
    values = np.array([lifted.costs @ np.diag(region.moments)[:n] for region in regions])
    weights = np.array([region.weights for region in regions])
    slacks = (values - values.min(axis=1, keepdims=True)) / spread * (weights == 0)
    slacks -= weights * spread / _PENALTY
    rhs = np.tile(np.append(np.zeros(k), [1, 1 / _PENALTY]), (count, 1))
    for step in range(steps):
        reflected, reflected_slacks = np.abs(state), np.abs(slacks)
        products = (gradients @ reflected.reshape(count, -1, 1))[..., 0]
        rhs[:, :k], rhs[:, k] = spread * reflected_slacks - products[:, :k], 1 - products[:, k]
        solution = (system @ rhs[..., None])[..., 0]
        moments = project(reflected, normals)
        moments += (solution[:, None, :-1].astype(np.float32) @ gradients).reshape(
            count, size, size
        )
        moments -= np.maximum(state, 0)
        moments *= OVER_RELAXATION
        state += moments
        moved = reflected_slacks - spread * solution[:, :k]
        slacks += OVER_RELAXATION * (moved - np.maximum(slacks, 0))
        if step % 8 == 7:
            state = coarse((state + state.mT) / 2)
            if budget.spent:
                break
    weights = np.maximum(-slacks, 0) * _PENALTY / spread
    totals = np.maximum(weights.sum(axis=1), 0.5)
    return [
        replace(
            region,
            moments=np.maximum(state[i], 0),
            multipliers=np.maximum(-state[i], 0) * float(_PENALTY / totals[i]),
            weights=weights[i] / totals[i],
            estimate=float(solution[i, -1]),
        )
        for i, region in enumerate(regions)
    ]


def _equations(lifted: Lifted, normals: FloatArray, spread: float) -> tuple[FloatArray, FloatArray]:
    """What the projection on the equations needs beyond `project`.

    It adds a combination of the projected gradients of c_k.diag(Y) and u'Y u. A linear system,
    returned inverted, gives the K + 1 coefficients and t from the products with those gradients.
    The slacks c_k.diag(Y) - t are measured in units of `spread`.
    """
    k, (count, size, _) = len(lifted.costs), normals.shape
    padding = (0, size - len(lifted.root))
    root = np.pad(lifted.root, padding)
    forms = [np.diag(np.pad(cost, padding)) for cost in lifted.costs] + [np.outer(root, root)]
    gradients = project(np.array(forms), normals[:, None]).reshape(count, k + 1, -1)
    system = np.zeros((count, k + 2, k + 2))
    system[:, :-1, :-1] = gradients @ gradients.mT
    system[:, :k, :k] += spread**2 * np.eye(k)
    system[:, :k, -1], system[:, -1, :k] = -1, 1
    return coarse(gradients), np.linalg.inv(system)

"""Turn a rough solution of the lifted LP into the multipliers that `certificates.lifted` checks."""

import numpy as np

from psc_opt._util.tolerances import EPSILON
from psc_opt._util.types import FloatArray
from psc_opt.certificates.lifted import LiftedDual, diagonal_costs
from psc_opt.relaxations.lifted import LiftedRelaxation, Region

_TOLERANCE = 2e-4
"""On a large MDP, a column's MDP is solved to this share of the bound."""


def lifted_dual(lifted: LiftedRelaxation, region: Region, occupancies: FloatArray) -> LiftedDual:
    """The multipliers for a bound on a region, for policies with `occupancies`, shape (K, n)."""
    weights = np.maximum(region.weights, 0) + EPSILON
    costs = diagonal_costs(lifted.omega, lifted.duplicates, weights, occupancies)
    return LiftedDual(
        omega=lifted.omega,
        duplicates=lifted.duplicates,
        cuts=lifted.cuts_in_w(region),
        weights=weights,
        form=skew_form(lifted, region, costs * lifted.root**2),
        hints=lambda columns: region.moments[columns, : lifted.n_pairs] * lifted.root,
        tolerance=_TOLERANCE * region.estimate,
    )


def skew_form(lifted: LiftedRelaxation, region: Region, costs: FloatArray) -> FloatArray:
    """B: a skew matrix A plus the cuts' rows of N, scaled back from y to w.

    At the optimum, R = diag(costs) + N - t u u' vanishes on the subspace. Then with
    A = U U'R - R U U', column j of Q is at most t u_j there.
    """
    n = lifted.n_pairs
    count = len(region.cuts)
    root = np.append(lifted.root, np.zeros(count))
    normals = lifted.normals(region)
    inside = root - normals @ (root @ normals)
    rest = np.maximum(region.multipliers, 0, dtype=float)  # In place from here, for the memory.
    rest[range(n), range(n)] += costs
    level = (inside @ rest @ inside) / (inside @ inside) ** 2
    side = normals.T @ rest
    np.matmul(normals, side - level * np.outer(root @ normals, root), out=rest)
    # Rounding is monotone and treats both signs alike, so B + B' >= 0 holds exactly.
    form = rest - rest.T
    form[n:] += np.maximum(region.multipliers[n:], 0)
    scale = np.concatenate([lifted.root, lifted.rule_units, np.ones(count - len(lifted.rules))])
    form /= np.outer(scale, scale, out=rest)
    return form

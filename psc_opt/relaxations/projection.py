"""Projecting symmetric matrices M on the lifted LP's subspace: (I - U U') M (I - U U').

That is M - C - C', with C = U (U'M - U'M U U' / 2). The result is exactly symmetric, since a skew
part would grow.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations_with_replacement

import numpy as np
from scipy import sparse
from scipy.linalg import solve_triangular
from scipy.linalg.blas import strmm

from psc_opt._util import heuristics
from psc_opt._util.types import FloatArray
from psc_opt.relaxations.lifted import LiftedRelaxation, Region

_SPARSE_FROM = 500
_SPARSE_SHARE = 0.03
"""From so many pairs, equations with under this share of nonzeros are cheaper as they are."""
_CONDITION = 3e3
"""Single precision loses about this factor by the triangle's inverse, and can afford no more."""
_TOO_SMALL = 1e-9
"""Smaller entries become zero, or their products would be subnormal numbers, which are slow."""
_TILE = 256
"""A large matrix is transposed in squares that the processor's cache holds."""


def dense(matrices: FloatArray, normals: FloatArray) -> FloatArray:
    side = matrices @ normals
    side -= 0.5 * normals @ (normals.mT @ side)
    half = side @ normals.mT
    return matrices - (half + half.mT)


def projection(
    lifted: LiftedRelaxation, regions: Sequence[Region]
) -> Callable[[FloatArray], FloatArray]:
    """For one single-precision matrix of each region, which it may overwrite."""
    equations, n = lifted.equations, lifted.n_pairs
    thin = n >= _SPARSE_FROM and 0 < equations.nnz < _SPARSE_SHARE * n * equations.shape[0]
    if (
        heuristics.active.sparse_projection
        and thin
        and len(regions) == 1
        and not len(regions[0].cuts)
    ):
        inverse = solve_triangular(lifted.triangle, np.eye(len(lifted.triangle)))
        if np.linalg.norm(inverse, axis=1).max() < _CONDITION:
            parts = to_float32(inverse), equations.astype(np.float32)
            return partial(_by_equations, *parts, parts[1].T.tocsr())
    return partial(dense, normals=to_float32(np.array([lifted.normals(r) for r in regions])))


def _by_equations(
    inverse: FloatArray, rows: sparse.csr_array, columns: sparse.csr_array, matrices: FloatArray
) -> FloatArray:
    """With U = H' / T, which costs states^2 x pairs in place of states x pairs^2."""

    def down(x: FloatArray) -> FloatArray:
        return strmm(1, inverse.T, (rows @ x).T, side=1, lower=1, trans_a=1, overwrite_b=1).T

    def up(x: FloatArray) -> FloatArray:
        return columns @ strmm(1, inverse.T, x.T, side=1, lower=1, overwrite_b=1).T

    [matrix] = matrices
    side = down(matrix)
    side -= 0.5 * up(down(np.ascontiguousarray(side.T))).T
    half, tiles = up(side), [slice(i, i + _TILE) for i in range(0, len(matrix), _TILE)]
    for i, j in combinations_with_replacement(tiles, 2):
        matrix[i, j] -= half[i, j] + half[j, i].T
        matrix[j, i] = matrix[i, j].T if i != j else (matrix[i, i] + matrix[i, i].T) / 2
    return matrices


def to_float32(values: FloatArray) -> FloatArray:
    """Single precision halves the time, and does not enter the proof."""
    return np.where(np.abs(values) < _TOO_SMALL, 0, values).astype(np.float32, copy=False)

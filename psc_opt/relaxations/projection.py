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
    """Project each matrix, given U as `normals`, shape (..., size, rank)."""
    side = matrices @ normals
    side -= 0.5 * normals @ (normals.mT @ side)
    half = side @ normals.mT
    return matrices - (half + half.mT)


def projection(
    lifted: LiftedRelaxation, regions: Sequence[Region]
) -> Callable[[FloatArray], FloatArray]:
    """A function that projects one single-precision matrix for each region, perhaps in place.

    One large region without cuts is projected through its sparse equations. That pays on grids of
    several hundred pairs or more.
    """
    equations = lifted.equations
    n = lifted.n_pairs
    is_sparse = n >= _SPARSE_FROM and 0 < equations.nnz < _SPARSE_SHARE * n * equations.shape[0]
    is_one_uncut_region = len(regions) == 1 and not len(regions[0].cuts)
    if heuristics.active.sparse_projection and is_sparse and is_one_uncut_region:
        _, triangle = lifted.factors
        inverse = solve_triangular(triangle, np.eye(len(triangle)))
        if np.linalg.norm(inverse, axis=1).max() < _CONDITION:
            parts = to_float32(inverse), equations.astype(np.float32)
            return partial(_by_equations, *parts, parts[1].T.tocsr())
    return partial(dense, normals=to_float32(np.array([lifted.normals(r) for r in regions])))


def _by_equations(
    inverse: FloatArray, rows: sparse.csr_array, columns: sparse.csr_array, matrices: FloatArray
) -> FloatArray:
    """Project with U = H' inv(T), which costs states^2 x pairs in place of states x pairs^2."""

    def times_u_transposed(x: FloatArray) -> FloatArray:
        return strmm(1, inverse.T, (rows @ x).T, side=1, lower=1, trans_a=1, overwrite_b=1).T

    def times_u(x: FloatArray) -> FloatArray:
        return columns @ strmm(1, inverse.T, x.T, side=1, lower=1, overwrite_b=1).T

    [matrix] = matrices
    side = times_u_transposed(matrix)
    side -= 0.5 * times_u(times_u_transposed(np.ascontiguousarray(side.T))).T
    half = times_u(side)
    tiles = [slice(i, i + _TILE) for i in range(0, len(matrix), _TILE)]
    for i, j in combinations_with_replacement(tiles, 2):
        matrix[i, j] -= half[i, j] + half[j, i].T
        matrix[j, i] = matrix[i, j].T if i != j else (matrix[i, i] + matrix[i, i].T) / 2
    return matrices


def to_float32(values: FloatArray) -> FloatArray:
    """Round to single precision, with tiny entries set to 0. No proof rests on the result."""
    return np.where(np.abs(values) < _TOO_SMALL, 0, values).astype(np.float32, copy=False)

"""Linear systems over the states.

The matrices are column diagonally dominant or positive definite, so elimination needs no row
swaps. Without swaps even a solution's tiniest entries keep their relative accuracy, which matters
because D2 divides by them.
"""

from enum import Enum
from typing import Protocol

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.sparse.csgraph import reverse_cuthill_mckee
from scipy.sparse.linalg import lgmres, splu

from psc_opt._types import FloatArray

_ALWAYS_DENSE = 128
_NEVER_DENSE = 2_000
_MAX_SPARSE_WORK = 1e10
_DENSE_SPEEDUP = 20
"""About how many dense operations cost as much as one sparse one."""


class Algebra(Enum):
    DENSE = "dense"
    SPARSE = "sparse"
    ITERATIVE = "iterative"


class Solve(Protocol):
    def __call__(self, rhs: FloatArray, transposed: bool = False) -> FloatArray: ...


def choose_algebra(moves: sparse.csr_array) -> Algebra:
    """Pick the method from the fill-in that elimination would cause on this state graph."""
    size = moves.shape[0]
    if size <= _ALWAYS_DENSE:
        return Algebra.DENSE
    graph = (moves + moves.T + sparse.eye_array(size)).tocsr()
    # A hub, such as a terminal state, is eliminated last and costs one dense row.
    local = np.flatnonzero(np.diff(graph.indptr) <= size / 4)
    work = float(size - local.size) ** 2 * size
    if local.size:
        graph = graph[local][:, local]
        order = reverse_cuthill_mckee(graph, symmetric_mode=True)
        graph = graph[order][:, order]
        widths = np.arange(local.size) - np.minimum.reduceat(graph.indices, graph.indptr[:-1])
        work += np.square(widths, dtype=float).sum()
    if work < min(size**3 / 3 / _DENSE_SPEEDUP, _MAX_SPARSE_WORK):
        return Algebra.SPARSE
    return Algebra.DENSE if size <= _NEVER_DENSE else Algebra.ITERATIVE


def factorise(matrix: sparse.sparray | FloatArray, algebra: Algebra) -> Solve:
    """A function that solves `matrix @ x = rhs`, or the transposed system."""
    if algebra is Algebra.DENSE:
        dense = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
        factors, pivots, _ = lapack.dgetrf(dense)

        def substitute(rhs: FloatArray, transposed: bool = False) -> FloatArray:
            # SciPy shifts the pivots in place during the call, so threads must not share them.
            return lapack.dgetrs(factors, pivots.copy(), rhs, transposed)[0]

        return substitute
    columns = sparse.csc_array(matrix)
    if algebra is Algebra.SPARSE:
        lu = splu(
            columns, diag_pivot_thresh=0, relax=1, panel_size=2, options={"SymmetricMode": True}
        )
        return lambda rhs, transposed=False: lu.solve(rhs, "T" if transposed else "N")

    def iterate(rhs: FloatArray, transposed: bool = False) -> FloatArray:
        system = columns.T if transposed else columns
        return lgmres(system, rhs, rtol=1e-14, maxiter=30)[0]

    return iterate

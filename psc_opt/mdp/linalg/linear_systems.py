"""Solve linear systems by LU factors and iterative refinement, and check every residual.

The matrices are column diagonally dominant or definite, so elimination needs no row swaps. Without
swaps even a solution's tiniest entries keep their relative accuracy, which matters because D2
divides by them.

A factorisation gives a first solution. The equations that it misses are solved again for their
residuals alone, at their own scale, until all hold. If that stalls, a fuller factorisation takes
over.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

import numpy as np
from scipy import sparse
from scipy.linalg import lapack
from scipy.sparse.linalg import LinearOperator, bicgstab, spilu, splu

from psc_opt._util import heuristics
from psc_opt._util.tolerances import EPSILON, HUGE, RESIDUAL, UNDERFLOW
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InternalError
from psc_opt.mdp.linalg.elimination import NO_ROW_SWAPS, Elimination, Factors

_INVERTED_SIZE = 24
"""Up to here, inverting a stack of matrices beats factorising them one by one."""

_DROPS = 0.15, 0.04, 0.01, 1e-4
"""Each incomplete factorisation drops the entries under this share of their column. The rough
ones pay on random graphs, where a fuller factorisation fills in."""

_MAX_FILL = 30
_MAX_FRONT = 8_000
"""The fill-in is held to this multiple of the entries, and a front to half a gigabyte."""

_FIRST_ITERATIONS = 60
_ITERATIONS = 200
_REDUCTION = 1e-9
"""A correction must cut its residual by this factor within so many iterations. The first
factorisation gets fewer: where it is slow, the next is still cheap to make."""

_PATIENCE = 3
"""A factorisation is given up after so many corrections that do not halve the worst residual."""

_MARGIN = 8
"""A correction also takes in the smaller residuals that pass by less than this factor."""

_Apply = Callable[[FloatArray, bool], FloatArray]
"""Multiplies each row by a matrix or, if the flag is set, by its transpose."""


class Unsolved(InternalError):
    """No method brought a linear system's residual under its tolerance."""


class LinearSystems:
    """Factorised matrices of one size: a dense stack, or the blocks of a block-diagonal matrix."""

    def __init__(self, matrices: FloatArray | sparse.sparray, elimination: Elimination) -> None:
        self._size = len(elimination.order)
        self._matrices: FloatArray | sparse.csc_array
        if elimination.factors is Factors.DENSE:
            stack = matrices if isinstance(matrices, np.ndarray) else matrices.toarray()
            if stack.ndim == 2:
                stack = stack[None]
            self._matrices = stack
            self._inverses = iter([_dense_inverse(stack)])
        else:
            self._matrices = sparse.csc_array(matrices)
            self._inverses = _sparse_inverses(self._matrices, elimination)
        self._inverse = self._next_inverse()
        self._iterations = _FIRST_ITERATIONS

    def solve(self, rhs: FloatArray, *, transposed: bool, entrywise: bool) -> FloatArray:
        """Solve for each row of `rhs`: one row for each matrix, or any number for one matrix.

        Each residual is small beside the largest unknown or, if `entrywise`, beside its own one.
        The latter can be met only where nothing cancels. A row that would overflow gives NaN.
        Raises `Unsolved` if every factorisation fails.
        """
        solution = self._inverse(rhs, transposed)
        residual, allowed = self._residual(solution, rhs, transposed, entrywise)
        if (np.abs(residual) < allowed).all():  # strictly, so that no infinity passes
            return solution
        finite: BoolArray = np.abs(rhs).max(axis=1, keepdims=True) < HUGE
        rhs = np.where(finite, rhs, 0)
        while (corrected := self._corrected(rhs, transposed, entrywise)) is None:
            self._inverse = self._next_inverse()
            self._iterations = _ITERATIONS
        return np.where(finite, corrected, np.nan)

    def _next_inverse(self) -> _Apply:
        """Move on to the next, fuller factorisation."""
        inverse = next(self._inverses, None)
        if inverse is None:
            raise Unsolved(f"no method solved a system over {self._size:,} states accurately")
        return inverse

    def _product(self, rows: FloatArray, transposed: bool) -> FloatArray:
        """Each row times its matrix."""
        if isinstance(self._matrices, np.ndarray):
            return _stacked_product(self._matrices, rows, transposed)
        matrix = self._matrices.T if transposed else self._matrices
        return (matrix @ rows.reshape(-1, matrix.shape[0]).T).T.reshape(rows.shape)

    def _residual(
        self, solution: FloatArray, rhs: FloatArray, transposed: bool, entrywise: bool
    ) -> tuple[FloatArray, FloatArray]:
        """The residual of each equation, and the largest size that is allowed for it."""
        scale = np.abs(solution) if entrywise else np.abs(solution).max(axis=1, keepdims=True)
        allowed = scale * (RESIDUAL + EPSILON * self._terms(transposed)) + UNDERFLOW
        return rhs - self._product(solution, transposed), allowed

    def _terms(self, transposed: bool) -> int | IntArray:
        """How many terms each equation adds up, and so how often it is rounded."""
        matrix = self._matrices
        if isinstance(matrix, np.ndarray):
            return self._size
        if transposed:
            return np.diff(matrix.indptr).reshape(-1, self._size)
        return np.bincount(matrix.indices, minlength=matrix.shape[0]).reshape(-1, self._size)

    def _corrected(self, rhs: FloatArray, transposed: bool, entrywise: bool) -> FloatArray | None:
        """A solution that passes the check, or None if this factorisation does not lead to one."""
        solution = self._inverse(rhs, transposed)
        least = np.inf
        stalls = 0
        while stalls < _PATIENCE and np.isfinite(solution).all():
            residual, allowed = self._residual(solution, rhs, transposed, entrywise)
            if (np.abs(residual) <= allowed).all():
                return solution
            sizes = np.abs(residual)
            worst = sizes[sizes > allowed].max()
            if worst < least / 2:
                least = worst
                stalls = 0
            else:
                stalls += 1
            missed = np.where((_MARGIN * sizes > allowed) & (sizes <= worst), residual / worst, 0)
            enough = allowed.min() / worst / _MARGIN
            solution = solution + worst * self._iterate(missed, transposed, enough)
        return None

    def _iterate(self, rhs: FloatArray, transposed: bool, enough: float) -> FloatArray:
        """A solution by preconditioned BiCGSTAB, to a residual of `enough`. NaN if it is too slow.

        The caller checks the result, so a breakdown of the iteration is not an error.
        """

        def operator(apply: _Apply) -> LinearOperator:
            def flat(vector: FloatArray) -> FloatArray:
                return apply(vector.reshape(rhs.shape), transposed).ravel()

            return LinearOperator((rhs.size, rhs.size), flat, dtype=float)

        with np.errstate(all="ignore"):
            solution, status = bicgstab(
                operator(self._product),
                rhs.ravel(),
                rtol=_REDUCTION,
                atol=enough,
                maxiter=self._iterations,
                M=operator(self._inverse),
            )
        return solution.reshape(rhs.shape) if status <= 0 else np.full(rhs.shape, np.nan)


def _stacked_product(matrices: FloatArray, rows: FloatArray, transposed: bool) -> FloatArray:
    return ((matrices.mT if transposed else matrices) @ rows[..., None])[..., 0]


def _dense_inverse(matrices: FloatArray) -> _Apply:
    """The function that applies the inverse of each matrix of a stack, shape (m, S, S)."""
    if len(matrices) > 1 and matrices.shape[-1] <= _INVERTED_SIZE:
        inverses = np.linalg.inv(matrices)
        return lambda rows, transposed: _stacked_product(inverses, rows, transposed)
    factors = [lapack.dgetrf(matrix)[:2] for matrix in matrices]

    def substitute(rows: FloatArray, transposed: bool) -> FloatArray:
        # SciPy shifts the pivots in place during the call, so threads must not share them.
        blocks = zip(factors, rows.reshape(len(factors), -1, rows.shape[1]), strict=True)
        solved = [
            lapack.dgetrs(lu, pivots.copy(), rhs.T, transposed)[0].T for (lu, pivots), rhs in blocks
        ]
        return np.concatenate(solved)

    return substitute


def _sparse_inverses(matrix: sparse.csc_array, elimination: Elimination) -> Iterator[_Apply]:
    """Ever fuller factorisations, each made only when the last one has failed."""
    size = len(elimination.order)
    total = matrix.shape[0]
    order = (np.arange(0, total, size)[:, None] + elimination.order).ravel()
    place = np.empty(total, dtype=matrix.indices.dtype)
    place[order] = np.arange(total)
    ordered = matrix[:, order]
    ordered = sparse.csc_array((ordered.data, place[ordered.indices], ordered.indptr), matrix.shape)
    settings = {"permc_spec": "NATURAL", "panel_size": 2, **NO_ROW_SWAPS}

    def inverse(solve: Callable[[FloatArray, str], FloatArray]) -> _Apply:
        def apply(rows: FloatArray, transposed: bool) -> FloatArray:
            solved = solve(rows.reshape(-1, total)[:, order].T, "T" if transposed else "N")
            return solved.T[:, place].reshape(rows.shape)

        return apply

    for drop in (
        (_DROPS if heuristics.active.rough_factors else _DROPS[-2:])
        if elimination.factors is Factors.INCOMPLETE
        else ()
    ):
        with suppress(RuntimeError):  # SuperLU's way to report a pivot of zero
            yield inverse(spilu(ordered, drop, _MAX_FILL, "basic,area", **settings).solve)
    if elimination.front <= _MAX_FRONT:
        with suppress(RuntimeError):
            yield inverse(splu(ordered, **settings).solve)

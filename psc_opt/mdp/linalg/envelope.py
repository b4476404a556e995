"""Solve one positive definite system for thousands of right sides, roughly and in single precision.

A Cholesky factor fills in only within its matrix's envelope, which a breadth-first order keeps
narrow. Cut into bands of rows, each substitution is a few dense products. No proof rests on it.
"""

import numpy as np
from scipy import linalg, sparse

from psc_opt._util.types import FloatArray

_BAND = 96
"""Rows in a band: enough for a dense product to run at full speed."""
_TOO_SMALL = 1e-9
"""Smaller entries become zero, or their products would be subnormal numbers, which are slow."""


class EnvelopeFactors:
    """L, with L L' = `matrix`, whose diagonal is about 1."""

    def __init__(self, matrix: sparse.csr_array) -> None:
        lower = linalg.cholesky(matrix.toarray(), lower=True, overwrite_a=True)
        lower[np.abs(lower) < _TOO_SMALL] = 0
        self._bands = []
        self.entries = 0
        for first in range(0, len(lower), _BAND):
            own = slice(first, min(first + _BAND, len(lower)))
            earlier = slice(int(lower[own].any(axis=0).argmax()), first)
            inverse = linalg.solve_triangular(lower[own, own], np.eye(own.stop - first), lower=True)
            # A band's unknowns are this matrix times the earlier unknowns and its own right side.
            rows = np.hstack([-inverse @ lower[own, earlier], inverse])
            rows = np.where(np.abs(rows) < _TOO_SMALL, 0, rows).astype(np.float32)
            self._bands.append((own, slice(earlier.start, own.stop), rows))
            self.entries += rows.size

    def solve(self, columns: FloatArray) -> FloatArray:
        """Overwrite each column with its solution, and return the array."""
        for own, span, rows in self._bands:
            columns[own] = rows @ columns[span]
        for own, span, rows in reversed(self._bands):
            spread = rows.T @ columns[own]
            columns[own] = 0
            columns[span] += spread
        return columns

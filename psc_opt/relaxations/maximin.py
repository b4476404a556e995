"""The LP max_w min_k c_k.w over a polytope of occupancies, solved for many coefficients c.

This is `models.lp_surrogate` with other coefficients, kept inside HiGHS between solves.
"""

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.repeated_lp import Basis, RepeatedLP


class Maximin:
    """The LP for k rows of coefficients, in the variables w / `scale`, any slacks, and z >= 0."""

    def __init__(self, omega: Polytope, k: int, scale: FloatArray) -> None:
        matrix, rhs = omega.equations.standard(scale)
        self._pairs = omega.equations.pairs
        width = matrix.shape[1] + 1
        with_z = sparse.csr_array((matrix.data, matrix.indices, matrix.indptr), (len(rhs), width))
        self._lp = RepeatedLP(with_z, rhs)
        self._scale = scale
        self._columns = np.tile(np.append(np.arange(len(self._pairs)), width - 1), (k, 1))
        self._values = np.full(self._columns.shape, -1.0)
        self._basis: Basis | None = None

    def solve(
        self, coefficients: FloatArray, budget: Budget
    ) -> tuple[FloatArray, FloatArray] | None:
        """The best w and the multipliers of the k rows, or None if HiGHS did not finish."""
        scaled = (coefficients * self._scale)[:, self._pairs]
        self._values[:, :-1] = scaled / np.abs(scaled).max(axis=1).min()
        vertex = self._lp.solve(self._columns, self._values, self._basis, budget)
        if vertex is None or not vertex.multipliers.any():
            self._basis = None
            return None
        self._basis = vertex.basis
        point = np.zeros(len(self._scale))
        point[self._pairs] = vertex.x[: len(self._pairs)]
        return self._scale * point, vertex.multipliers / vertex.multipliers.sum()

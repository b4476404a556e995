"""Solve the normal equations of a Newton step on the occupancies.

The least change to an occupancy, in a weighted norm, that moves its flows F w by `excess` follows
from the linear system F G F' v = excess, for a positive diagonal G. A pair that leads to very
many states would make F G F' dense, so it stays a column of its own, B:

    [ F G F' without B    B ] [v]   [excess]
    [ B'                 -I ] [u] = [0     ]

Where elimination is out of reach, conjugate gradients need only products with F. Incomplete factors
of this matrix, unlike those of a chain, can be unstable.
"""

from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import NEWTON_RESIDUAL, NEWTON_RIDGE, TINY
from psc_opt._util.types import FloatArray
from psc_opt.mdp.linalg.elimination import ALWAYS_DENSE, Elimination, Factors, plan_elimination
from psc_opt.mdp.linalg.linear_systems import LinearSystems, Unsolved

_ITERATIONS = 5_000
_DENSE_ENTRIES = 100_000

_USEFUL = 0.1
"""Newton's method still converges on steps that leave this share of the right side."""


class NormalEquations:
    """The systems F G F' v = excess for one matrix F = `flow`, and any G.

    `of_chains` says how the MDP's Markov chains are factorised, if `flow` has a row for each state
    and no others.
    """

    def __init__(self, flow: sparse.csr_array, of_chains: Elimination | None) -> None:
        self._of_chains = of_chains
        self._wide = np.bincount(flow.indices, minlength=flow.shape[1]) ** 2.0 > flow.nnz
        dense = of_chains is not None and of_chains.factors is Factors.DENSE
        small = flow.shape[0] * flow.shape[1] <= _DENSE_ENTRIES
        self._dense = dense or flow.shape[0] <= ALWAYS_DENSE
        self._flow = flow.toarray() if self._dense and small else flow
        self._squares = self._flow * self._flow

    def solve(self, weights: FloatArray, excesses: FloatArray, budget: Budget | None) -> FloatArray:
        """v for each row of `excesses`, with G = diag(weights).

        Raises `Unsolved` if the time runs out, or if no method converges.
        """
        scale = 1 / np.sqrt(self._squares @ weights + TINY)  # to a unit diagonal
        scaled = scale[:, None] * self._flow * np.sqrt(weights)
        if self._elimination.factors is Factors.INCOMPLETE:
            matrix = sparse.csr_array(scaled)
            return scale * [_by_conjugate_gradients(matrix, scale * e, budget) for e in excesses]
        rhs = np.zeros((len(excesses), len(self._elimination.order)))
        rhs[:, : len(scale)] = scale * excesses
        systems = LinearSystems(self._matrix(scaled), self._elimination)
        return scale * systems.solve(rhs, transposed=False, entrywise=False)[:, : len(scale)]

    @cached_property
    def _elimination(self) -> Elimination:
        if self._of_chains and self._of_chains.factors is not Factors.SPARSE:
            return self._of_chains  # This pattern only adds to theirs.
        return plan_elimination(sparse.csr_array(self._matrix(abs(self._flow))))

    def _matrix(self, scaled: FloatArray | sparse.sparray) -> FloatArray | sparse.sparray:
        """The matrix of the system, from `scaled` = F sqrt(G), with a ridge on its diagonal."""
        size = scaled.shape[0]
        if self._dense:
            return scaled @ scaled.T + NEWTON_RIDGE * np.eye(size)
        columns = sparse.csc_array(scaled)
        narrow, wide = columns[:, ~self._wide], columns[:, self._wide]
        normal = narrow @ narrow.T + NEWTON_RIDGE * sparse.eye_array(size)
        if not self._wide.any():
            return normal
        return sparse.block_array([[normal, wide], [wide.T, -sparse.eye_array(wide.shape[1])]])


def _by_conjugate_gradients(
    scaled: sparse.csr_array, rhs: FloatArray, budget: Budget | None
) -> FloatArray:
    """Solve (A A' + ridge) v = rhs for A = `scaled`, well enough for Newton's method."""
    transposed = scaled.T.tocsr()

    def product(v: FloatArray) -> FloatArray:
        if budget and budget.spent:
            raise Unsolved("the time ran out while solving for a Newton step")
        return scaled @ (transposed @ v) + NEWTON_RIDGE * v

    normal = LinearOperator((len(rhs), len(rhs)), product, dtype=float)
    solution, _ = cg(normal, rhs, rtol=NEWTON_RESIDUAL, maxiter=_ITERATIONS)
    if not np.linalg.norm(product(solution) - rhs) <= _USEFUL * np.linalg.norm(rhs):
        raise Unsolved("conjugate gradients did not converge on a Newton step")
    return solution

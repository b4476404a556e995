"""The least change to an occupancy, in a weighted norm, that moves its flows by a given amount.

That is the linear system F G F' v = excess, for a positive diagonal G. A pair that leads to very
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

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.elimination import Elimination, Factors, plan_elimination
from psc_opt.mdp.linear import LinearSystems, Unsolved
from psc_opt.tolerances import NEWTON_RESIDUAL, NEWTON_RIDGE, TINY

_ITERATIONS = 5_000

_USEFUL = 0.1
"""Newton's method still converges on steps that leave this share of the right side."""


class NormalEquations:
    def __init__(self, cmp: CMP, flow: sparse.csr_array) -> None:
        self._flow = flow.toarray() if isinstance(cmp.kernel, np.ndarray) else flow
        self._squares = self._flow * self._flow
        self._of_chains = cmp.elimination
        self._wide = np.diff(cmp.transitions.indptr).astype(float) ** 2 > cmp.transitions.nnz

    def solve(self, weights: FloatArray, excess: FloatArray, budget: Budget | None) -> FloatArray:
        """F'v, for G = diag(weights). Raises `Unsolved` if the time or the methods run out."""
        flow = self._flow
        scale = 1 / np.sqrt(self._squares @ weights + TINY)  # to a unit diagonal
        scaled = scale[:, None] * flow * np.sqrt(weights)
        if self._elimination.factors is Factors.INCOMPLETE:
            solution = _by_conjugate_gradients(sparse.csr_array(scaled), scale * excess, budget)
        else:
            rhs = np.zeros((1, len(self._elimination.order)))
            rhs[0, : len(excess)] = scale * excess
            systems = LinearSystems(self._matrix(scaled), self._elimination)
            solution = systems.solve(rhs, transposed=False, entrywise=False)[0, : len(excess)]
        return (scale * solution) @ flow

    @cached_property
    def _elimination(self) -> Elimination:
        if self._of_chains.factors is not Factors.SPARSE:  # This pattern only adds to theirs.
            return self._of_chains
        return plan_elimination(self._matrix(abs(self._flow)))

    def _matrix(self, scaled: FloatArray | sparse.sparray) -> FloatArray | sparse.sparray:
        size = scaled.shape[0]
        if self._of_chains.factors is Factors.DENSE:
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

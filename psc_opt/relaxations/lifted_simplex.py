"""Solve the lifted LP exactly, by the simplex method in HiGHS."""

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt.relaxations.lifted import LiftedRelaxation, Region
from psc_opt.solvers.builtin.repeated_lp import RepeatedLP


class Simplex:
    """The lifted LP in the upper triangle of Y, without the cuts' rows, and then t.

    It pays over ADMM on MDPs of a few dozen pairs at most, when the gap asked for is tight.
    """

    def __init__(self, lifted: LiftedRelaxation) -> None:
        self._lifted = lifted
        n = lifted.n_pairs
        upper = np.triu_indices(n)
        index = np.zeros((n, n), dtype=np.int32)
        index[upper] = index.T[upper] = np.arange(len(upper[0]))
        self._index = index
        self._t = len(upper[0])
        unfold = sparse.eye_array(self._t, self._t + 1, format="csr")[index.ravel()]
        columns = sparse.kron(sparse.eye_array(n), lifted.equations)
        total = sparse.csr_array(np.outer(lifted.root, lifted.root).reshape(1, -1))
        equations = (sparse.vstack([columns, total]) @ unfold).tocsr()
        self._lp = RepeatedLP(equations, np.append(np.zeros(columns.shape[0]), 1))

    def solve(self, region: Region, budget: Budget) -> Region | None:
        """The region with its optimal solution, from its basis, or None if HiGHS did not finish."""
        costs = self._lifted.costs
        cuts = region.cuts
        index = self._index
        k, n = costs.shape
        columns = np.full((k + n * len(cuts), n + 1), self._t, dtype=np.int32)
        columns[:k, :n] = np.diag(index)
        columns[k:, :n] = np.tile(index, (len(cuts), 1))
        values = np.zeros(columns.shape)
        values[:k, :n] = costs
        values[:k, n] = -1
        values[k:, :n] = np.repeat(cuts, n, axis=0)
        vertex = self._lp.solve(columns, values, region.basis, budget)
        if vertex is None:
            return None
        lift = np.vstack([np.eye(n), cuts])
        # An entry off the diagonal stands twice in Y, so each place gets half its multiplier.
        multipliers = np.zeros((len(lift), len(lift)))
        multipliers[:n, :n] = np.triu(vertex.reduced_costs[index])
        multipliers[n:, :n] = vertex.multipliers[k:].reshape(-1, n)
        return Region(
            cuts,
            lift @ vertex.x[index] @ lift.T,
            (multipliers + multipliers.T) / 2,
            vertex.multipliers[:k],
            float(vertex.x[-1]),
            vertex.basis,
        )

"""The lifted LP by the simplex method: exact, and the faster way on a small process."""

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt.relaxations.lifted import LiftedRelaxation, Region
from psc_opt.solvers.builtin.repeated_lp import RepeatedLP


class Simplex:
    """Its variables are the upper triangle of Y, without the cuts' rows, and then t."""

    def __init__(self, lifted: LiftedRelaxation) -> None:
        self._lifted = lifted
        n = lifted.n_pairs
        upper = np.triu_indices(n)
        index = np.zeros((n, n), dtype=np.int32)
        index[upper] = index.T[upper] = np.arange(len(upper[0]))
        self._index, self._t = index, len(upper[0])
        unfold = sparse.eye_array(self._t, self._t + 1, format="csr")[index.ravel()]
        columns = sparse.kron(sparse.eye_array(n), lifted.equations)
        total = sparse.csr_array(np.outer(lifted.root, lifted.root).reshape(1, -1))
        equations = (sparse.vstack([columns, total]) @ unfold).tocsr()
        self._lp = RepeatedLP(equations, np.append(np.zeros(columns.shape[0]), 1))

    def solve(self, region: Region, budget: Budget) -> Region | None:
        costs, cuts, index = self._lifted.costs, region.cuts, self._index
        k, n = costs.shape
        columns = np.full((k + n * len(cuts), n + 1), self._t, dtype=np.int32)
        columns[:k, :n], columns[k:, :n] = np.diag(index), np.tile(index, (len(cuts), 1))
        values = np.zeros(columns.shape)
        values[:k, :n], values[:k, n], values[k:, :n] = costs, -1, np.repeat(cuts, n, axis=0)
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

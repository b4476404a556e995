"""One LP solved thousands of times by HiGHS, each time with other inequalities.

Going through a modelling layer would cost many times the solve, so matrices are passed directly.
"""

from dataclasses import dataclass

import highspy
import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.solvers.builtin.highs import run_in_solver_thread

_POLLED_ENTRIES = 20_000
"""A smaller LP is over too soon for Ctrl-C to be worth a Python call at every pivot."""


@dataclass(frozen=True)
class Basis:
    statuses: highspy.HighsBasis
    inequalities: int


@dataclass(frozen=True)
class Vertex:
    """An optimal point, with the multipliers of x >= 0 and of the inequalities."""

    x: FloatArray
    reduced_costs: FloatArray
    multipliers: FloatArray
    basis: Basis


class RepeatedLP:
    """Maximise the last entry of x >= 0, subject to `equations @ x = rhs` and to inequalities."""

    def __init__(self, equations: sparse.csr_array, rhs: FloatArray) -> None:
        self._equations, width = equations.shape
        self._highs = highs = highspy.Highs()
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("presolve", "off")
        highs.setOptionValue("threads", 1)
        highs.addVars(width, np.zeros(width), np.full(width, np.inf))
        highs.changeColCost(width - 1, -1.0)
        starts, columns, values = equations.indptr[:-1], equations.indices, equations.data
        highs.addRows(len(rhs), rhs, rhs, len(values), starts, columns, values)
        self._large = len(values) > _POLLED_ENTRIES

    def solve(
        self, columns: IntArray, values: FloatArray, basis: Basis | None, budget: Budget
    ) -> Vertex | None:
        """Solve with `values[i] @ x[columns[i]] >= 0` for each i. None if HiGHS did not finish.

        `basis` is that of an LP with the same first inequalities, or similar ones.
        """
        highs = self._highs
        old = np.arange(self._equations, highs.getNumRow())
        highs.deleteRows(len(old), old)
        known = basis.inequalities if basis else 0
        self._add(columns[:known], values[:known])
        if basis:
            highs.setBasis(basis.statuses)
        else:
            highs.clearSolver()
        self._add(columns[known:], values[known:])
        if self._large:
            highs.cbSimplexInterrupt.clear()
            highs.cbSimplexInterrupt.subscribe(lambda event: event.interrupt(budget.spent))
        started = run_in_solver_thread(highs, budget)
        if not started or highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None
        solution = highs.getSolution()
        return Vertex(
            np.array(solution.col_value),
            np.maximum(solution.col_dual, 0),
            np.maximum(solution.row_dual[self._equations :], 0),
            Basis(highs.getBasis(), len(values)),
        )

    def _add(self, columns: IntArray, values: FloatArray) -> None:
        rows, width = values.shape
        if rows:
            lower, upper, starts = np.zeros(rows), np.full(rows, np.inf), width * np.arange(rows)
            self._highs.addRows(
                rows, lower, upper, values.size, starts, columns.ravel(), values.ravel()
            )

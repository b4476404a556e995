"""Solving one LP thousands of times with HiGHS, each time with other inequalities.

Going through a modelling layer would cost many times the solve, so matrices are passed directly.
"""

from dataclasses import dataclass

import highspy
import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.solvers.builtin.highs import run_highs

_POLLED_ENTRIES = 20_000
"""A smaller LP is over too soon for Ctrl-C to be worth a Python call at every pivot."""


@dataclass(frozen=True)
class Basis:
    """A simplex basis to start from, and the number of inequalities in the LP that it is from."""

    statuses: highspy.HighsBasis
    n_inequalities: int


@dataclass(frozen=True)
class Vertex:
    """An optimal `x`, with the multipliers of x >= 0 (`reduced_costs`) and of the inequalities."""

    x: FloatArray
    reduced_costs: FloatArray
    multipliers: FloatArray
    basis: Basis


class RepeatedLP:
    """Maximise the last entry of x >= 0, subject to `equations @ x = rhs` and to inequalities."""

    def __init__(self, equations: sparse.csr_array, rhs: FloatArray) -> None:
        self._n_equations, n_variables = equations.shape
        highs = highspy.Highs()
        highs.setOptionValue("output_flag", False)
        highs.setOptionValue("presolve", "off")
        highs.setOptionValue("threads", 1)
        highs.addVars(n_variables, np.zeros(n_variables), np.full(n_variables, np.inf))
        highs.changeColCost(n_variables - 1, -1.0)
        starts, columns, values = equations.indptr[:-1], equations.indices, equations.data
        highs.addRows(len(rhs), rhs, rhs, len(values), starts, columns, values)
        self._highs = highs
        self._polls_budget = len(values) > _POLLED_ENTRIES

    def solve(
        self, columns: IntArray, values: FloatArray, basis: Basis | None, budget: Budget
    ) -> Vertex | None:
        """Solve with `values[i] @ x[columns[i]] >= 0` for each i. None if HiGHS did not finish.

        `columns` and `values` have shape (inequalities, terms). These inequalities replace those of
        the last call. `basis` is that of an LP whose inequalities were the first of these, or were
        close to them.
        """
        highs = self._highs
        old_rows = np.arange(self._n_equations, highs.getNumRow())
        highs.deleteRows(len(old_rows), old_rows)
        # A basis fits only the rows that it is from. HiGHS extends it to the rows added later.
        n_known = basis.n_inequalities if basis else 0
        self._add_inequalities(columns[:n_known], values[:n_known])
        if basis:
            highs.setBasis(basis.statuses)
        else:
            highs.clearSolver()
        self._add_inequalities(columns[n_known:], values[n_known:])
        if self._polls_budget:
            highs.cbSimplexInterrupt.clear()
            highs.cbSimplexInterrupt.subscribe(lambda event: event.interrupt(budget.spent))
        started = run_highs(highs, budget)
        if not started or highs.getModelStatus() != highspy.HighsModelStatus.kOptimal:
            return None
        solution = highs.getSolution()
        return Vertex(
            x=np.array(solution.col_value),
            reduced_costs=np.maximum(solution.col_dual, 0),
            multipliers=np.maximum(solution.row_dual[self._n_equations :], 0),
            basis=Basis(highs.getBasis(), len(values)),
        )

    def _add_inequalities(self, columns: IntArray, values: FloatArray) -> None:
        n_rows, n_terms = values.shape
        if n_rows == 0:
            return
        lower = np.zeros(n_rows)
        upper = np.full(n_rows, np.inf)
        starts = n_terms * np.arange(n_rows)
        self._highs.addRows(
            n_rows, lower, upper, values.size, starts, columns.ravel(), values.ravel()
        )

"""The linear constraints of a polytope of occupancies, as matrices.

No other module writes out the flow equations. An inequality is called a rule. It is a minimum
probability, w(s,a) - floor(s,a) sum_b w(s,b) >= 0, or a return constraint.

The standard form has only equations. Its variables z >= 0 are w on the support, and then the slack
of each rule.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.linalg.linear_systems import Unsolved
from psc_opt.mdp.linalg.normal_equations import NormalEquations
from psc_opt.mdp.occupancy import per_state
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints


class Constraints(NamedTuple):
    """matrix @ w = rhs, and rules @ w >= 0. Besides, w >= 0, and w = 0 outside the support."""

    matrix: sparse.csr_array
    rhs: FloatArray
    rules: sparse.csr_array


@dataclass(frozen=True, eq=False)
class Equations:
    """The constraints on the occupancies of a restriction's policies, under return constraints."""

    restriction: Restriction
    return_constraints: ReturnConstraints

    @cached_property
    def constraints(self) -> Constraints:
        """All constraints, with a column for each of the n pairs.

        The equations are one for each reached state, and then one for each pair whose probability
        is fixed. The rules are the minimum probabilities, and then the return constraints.
        """
        cmp = self.restriction.cmp
        flows = self._flows
        rhs = cmp.inflow[self.restriction.reached]
        if cmp.episodic:
            # F w is an unknown multiple of mu. Eliminating that multiple by the equation of one
            # start state frees that state's row for sum w = 1.
            first = int(self._start.argmax())
            ratios = sparse.csr_array(self._start[:, None] / self._start[first])
            flows = flows - ratios @ flows[[first]]
            rhs = (np.arange(len(rhs)) == first).astype(float)
            flows = flows + sparse.csr_array(rhs[:, None]) @ sparse.csr_array(self._on_support)
        fixed, minima = self._probability_rows
        matrix = sparse.vstack([flows, fixed], format="csr") if fixed.shape[0] else flows
        returns = sparse.csr_array(self.return_constraints.rows * self._on_support)
        rules = sparse.vstack([minima, returns], format="csr")
        return Constraints(matrix, np.pad(rhs, (0, fixed.shape[0])), rules)

    @property
    def of_visits(self) -> tuple[sparse.csr_array, FloatArray]:
        """F and mu on the reached states, with F u = mu for the visits u of an episode."""
        return self._flows, self._start

    @cached_property
    def pairs(self) -> IntArray:
        """The indices of the support: the pairs that some policy of the set visits."""
        return np.flatnonzero(self.restriction.support)

    def homogeneous(self) -> sparse.csr_array:
        """Independent rows H over the support, with H w = 0 just on the multiples of solutions."""
        matrix, rhs, _ = self.constraints
        first = int(rhs.argmax())
        rows = matrix[:, self.pairs]
        rows = rows - sparse.csr_array(rhs[:, None] / rhs[first]) @ rows[[first]]
        return rows[np.arange(len(rhs)) != first]

    def count_rules(self) -> int:
        """The number of inequalities, other than w >= 0."""
        return len(self._bounded_pairs) + len(self.return_constraints)

    def loosened_rules(self) -> FloatArray:
        """The rules, shape (rules, n), raised by all that rounding could have taken from them.

        Every occupancy of the set satisfies these in exact arithmetic.
        """
        restriction = self.restriction
        cmp = restriction.cmp
        minima = self._probability_rows[1].toarray()
        in_own_state = per_state(cmp, np.abs(minima))[:, cmp.pair_state] > 0
        rounding = 4 * restriction.rounding
        margin = rounding * restriction.floor[self._bounded_pairs, None] * in_own_state
        margin += rounding * np.abs(minima)
        return np.vstack([minima + margin, self.return_constraints.above]) * self._on_support

    def standard(self, scale: FloatArray) -> tuple[sparse.csr_array, FloatArray]:
        """The matrix and right side of the standard form, with w / `scale` in place of w.

        Each row is divided by its largest entry, so that tiny occupancies mislead no solver.
        """
        matrix, rhs, rules = self.constraints
        n_rules = rules.shape[0]
        rows = sparse.vstack([matrix, rules], format="csr") if n_rules else matrix.copy()
        rows.data *= scale[rows.indices]
        units = np.maximum(abs(rows).max(axis=1).toarray().ravel(), TINY)
        rows.data /= np.repeat(units, np.diff(rows.indptr))
        return self._with_slacks(rows, n_rules), np.pad(rhs, (0, n_rules)) / units

    def correction(
        self, point: FloatArray, weights: FloatArray, budget: Budget | None
    ) -> FloatArray:
        """The vector p, normal to the equations, for which `point - weights * p` satisfies them.

        That is a weighted projection, in the variables of the standard form. Raises `Unsolved` if
        the time runs out, or if no method converges.
        """
        cmp = self.restriction.cmp
        rows, dense_rows = self._sparse_and_dense_rows
        start = np.pad(self._start, (0, rows.shape[0] - len(self._start)))
        if not len(dense_rows):
            excess = rows @ point - (1 - cmp.gamma) * start
            return self._normal_equations.solve(weights, excess[None], budget)[0] @ rows

        # The dense rows touch every pair, and the flow out of the start is unknown. So the sparse
        # rows are solved for each of those, and a small system combines the solutions.
        excesses = np.vstack([rows @ point, start, (rows @ (weights * dense_rows).T).T])
        multipliers = self._normal_equations.solve(weights, excesses, budget)
        multipliers[2:] *= -1
        normals = multipliers @ rows + np.pad(dense_rows, ((2, 0), (0, 0)))
        effects = np.vstack([multipliers @ start, dense_rows @ (weights * normals).T])
        wanted = np.append(0, dense_rows @ point - np.eye(len(dense_rows))[0])
        try:
            amounts = np.linalg.solve(effects[:, 1:], wanted - effects[:, 0])
        except np.linalg.LinAlgError as error:
            raise Unsolved("the return constraints make a Newton step singular") from error
        return normals[0] + amounts @ normals[1:]

    @cached_property
    def _start(self) -> FloatArray:
        """mu on the reached states."""
        return self.restriction.cmp.start[self.restriction.reached]

    @cached_property
    def _on_support(self) -> FloatArray:
        """1 on the support and 0 elsewhere, shape (1, n)."""
        return self.restriction.support[None].astype(float)

    @cached_property
    def _flows(self) -> sparse.csr_array:
        """The rows of F for the reached states, with zeros outside the support."""
        flow = self.restriction.cmp.flow
        if self.restriction.support.all():
            return flow
        mask = sparse.diags_array(self._on_support[0], format="csr")
        return flow[self.restriction.reached] @ mask

    @cached_property
    def _probability_rows(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """The rows w(s,a) - floor(s,a) sum_b w(s,b): those that equal 0, and those that are rules.

        The first kind belongs to the pairs of the support that are not free.
        """
        restriction = self.restriction
        cmp = restriction.cmp
        if not restriction.floor.any():
            no_rows = sparse.csr_array((0, cmp.n_pairs))
            return no_rows, no_rows
        totals = sparse.csr_array((self._on_support[0], (cmp.pair_state, np.arange(cmp.n_pairs))))

        def rows(pairs: IntArray) -> sparse.csr_array:
            shares = sparse.diags_array(restriction.floor[pairs]) @ totals[cmp.pair_state[pairs]]
            return sparse.csr_array(sparse.eye_array(cmp.n_pairs, format="csr")[pairs] - shares)

        fixed_pairs = np.flatnonzero(restriction.support & ~restriction.free)
        return rows(fixed_pairs), rows(self._bounded_pairs)

    @cached_property
    def _bounded_pairs(self) -> IntArray:
        """The free pairs whose minimum probability needs a rule. A state's only one needs none."""
        restriction = self.restriction
        cmp = restriction.cmp
        has_rival = per_state(cmp, restriction.free.astype(float))[cmp.pair_state] > 1
        has_minimum = restriction.floor > 0
        return np.flatnonzero(restriction.support & restriction.free & has_minimum & has_rival)

    def _with_slacks(self, rows: sparse.csr_array, count: int) -> sparse.csr_array:
        """Keep the support's columns, and give each of the last `count` rows a slack."""
        if not self.restriction.support.all():
            rows = rows[:, self.pairs]
        if not count:
            return rows
        slacks = -sparse.eye_array(rows.shape[0], count, k=count - rows.shape[0])
        return sparse.hstack([rows, slacks], format="csr")

    @cached_property
    def _sparse_and_dense_rows(self) -> tuple[sparse.csr_array, FloatArray]:
        """The standard form's rows, unscaled: those of flows and probabilities, and the dense ones.

        The dense rows are sum w = 1 and then the return constraints. There are none if the sparse
        rows suffice, which they do without return constraints and without episodes.
        """
        fixed, minima = self._probability_rows
        rules = self.constraints.rules
        rows = sparse.vstack([self._flows, fixed, rules], format="csr")
        rows = self._with_slacks(rows, rules.shape[0])
        if not (len(self.return_constraints) or self.restriction.cmp.episodic):
            return rows, np.empty((0, rows.shape[1]))
        n_sparse = self._flows.shape[0] + fixed.shape[0] + minima.shape[0]
        total = np.arange(rows.shape[1]) < len(self.pairs)
        return rows[:n_sparse], np.vstack([total, rows[n_sparse:].toarray()])

    @cached_property
    def _normal_equations(self) -> NormalEquations:
        restriction = self.restriction
        of_chains = restriction.cmp.elimination if restriction.is_identity else None
        return NormalEquations(self._sparse_and_dense_rows[0], of_chains)

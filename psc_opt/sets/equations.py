"""A polytope of occupancies as matrices. Nothing else writes the flow equations."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial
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
    restriction: Restriction
    return_constraints: ReturnConstraints

    @cached_property
    def constraints(self) -> Constraints:
        """First come the reached states' equations, and last the limits' rules."""
        flows, rhs = self._flows, self.restriction.cmp.inflow[self.restriction.reached]
        if self.restriction.cmp.episodic:
            # The flows out of the start states are in proportion. One makes room for the sum.
            first = int(self._start.argmax())
            flows = (
                flows - sparse.csr_array(self._start[:, None] / self._start[first]) @ flows[[first]]
            )
            rhs = 1.0 * (np.arange(len(rhs)) == first)
            flows = flows + sparse.csr_array(rhs[:, None]) @ sparse.csr_array(self._on_support)
        ties, floors = self._floors
        matrix = sparse.vstack([flows, ties], format="csr") if ties.shape[0] else flows
        return_constraints = sparse.csr_array(self.return_constraints.rows * self._on_support)
        rules = sparse.vstack([floors, return_constraints], format="csr")
        return Constraints(matrix, np.pad(rhs, (0, ties.shape[0])), rules)

    @property
    def of_visits(self) -> tuple[sparse.csr_array, FloatArray]:
        """F and mu, with F u = mu for the visits u of an episode."""
        return self._flows, self._start

    def homogeneous(self) -> sparse.csr_array:
        """Independent rows H over the support, with H w = 0 just on the multiples of solutions."""
        matrix, rhs, _ = self.constraints
        first, rows = int(rhs.argmax()), matrix[:, self.pairs]
        rows = rows - sparse.csr_array(rhs[:, None] / rhs[first]) @ rows[[first]]
        return rows[np.arange(len(rhs)) != first]

    def count_rules(self) -> int:
        return len(self._bounded) + len(self.return_constraints)

    def loosened_rules(self) -> FloatArray:
        """The rules, raised by all that rounding could have taken: the set keeps these exactly."""
        floors = self._floors[1].toarray()
        in_state = (
            per_state(self.restriction.cmp, np.abs(floors))[:, self.restriction.cmp.pair_state] > 0
        )
        margin = (
            4 * self.restriction.rounding * self.restriction.floor[self._bounded, None] * in_state
        )
        margin += 4 * self.restriction.rounding * np.abs(floors)
        return np.vstack([floors + margin, self.return_constraints.above]) * self._on_support

    @cached_property
    def pairs(self) -> IntArray:
        """The support."""
        return np.flatnonzero(self.restriction.support)

    # The standard form has the variables z >= 0: w on the support, and then each rule's value.

    def standard(self, scale: FloatArray) -> tuple[sparse.csr_array, FloatArray]:
        """Its equations, with w / scale in place of w. Tiny occupancies then mislead no solver."""
        matrix, rhs, rules = self.constraints
        rows = sparse.vstack([matrix, rules], format="csr") if rules.shape[0] else matrix.copy()
        rows.data *= scale[rows.indices]
        units = np.maximum(abs(rows).max(axis=1).toarray().ravel(), TINY)
        rows.data /= np.repeat(units, np.diff(rows.indptr))
        return self._with_slacks(rows, rules.shape[0]), np.pad(rhs, (0, rules.shape[0])) / units

    def correction(
        self, point: FloatArray, weights: FloatArray, budget: Budget | None
    ) -> FloatArray:
        """The prices p, normal to the set, for which z = `point - weights * p` meets the equations.

        Raises `Unsolved` if the time or the methods run out.
        """
        cmp, (rows, wide) = self.restriction.cmp, self._split
        solve = partial(self._normal_equations.solve, weights, budget=budget)
        start = np.pad(self._start, (0, rows.shape[0] - len(self._start)))
        if not len(wide):
            return solve((rows @ point - (1 - cmp.gamma) * start)[None])[0] @ rows
        # The sum and the limits touch every pair, and the flow out of the start is unknown. So the
        # sparse rows are solved for each of those, and a small system combines the solutions.
        values = solve(np.vstack([rows @ point, start, (rows @ (weights * wide).T).T]))
        values[2:] *= -1
        prices = values @ rows + np.pad(wide, ((2, 0), (0, 0)))
        effects = np.vstack([values @ start, wide @ (weights * prices).T])
        wanted = np.append(0, wide @ point - np.eye(len(wide))[0])
        try:
            return prices[0] + np.linalg.solve(effects[:, 1:], wanted - effects[:, 0]) @ prices[1:]
        except np.linalg.LinAlgError as error:
            raise Unsolved("the limits make a Newton step singular") from error

    @cached_property
    def _start(self) -> FloatArray:
        return self.restriction.cmp.start[self.restriction.reached]

    @cached_property
    def _on_support(self) -> FloatArray:
        return self.restriction.support[None].astype(float)

    @cached_property
    def _flows(self) -> sparse.csr_array:
        flow = self.restriction.cmp.flow
        if self.restriction.support.all():
            return flow
        return flow[self.restriction.reached] @ sparse.diags_array(
            self._on_support[0], format="csr"
        )

    @cached_property
    def _floors(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """w(s,a) - floor(s,a) w(s). It is 0 for a pair that is not free, and else at least 0."""
        restriction, cmp = self.restriction, self.restriction.cmp
        if not restriction.floor.any():
            return (sparse.csr_array((0, cmp.n_pairs)),) * 2
        totals = sparse.csr_array((self._on_support[0], (cmp.pair_state, np.arange(cmp.n_pairs))))

        def rows(pairs: IntArray) -> sparse.csr_array:
            shares = sparse.diags_array(restriction.floor[pairs]) @ totals[cmp.pair_state[pairs]]
            return sparse.csr_array(sparse.eye_array(cmp.n_pairs, format="csr")[pairs] - shares)

        return rows(np.flatnonzero(restriction.support & ~restriction.free)), rows(self._bounded)

    @cached_property
    def _bounded(self) -> IntArray:
        """The free pairs with a floor. One that is its state's only free pair needs no rule."""
        restriction, cmp = self.restriction, self.restriction.cmp
        rivalled = per_state(cmp, 1.0 * restriction.free)[cmp.pair_state] > 1
        return np.flatnonzero(
            restriction.support & restriction.free & (restriction.floor > 0) & rivalled
        )

    def _with_slacks(self, rows: sparse.csr_array, count: int) -> sparse.csr_array:
        """Keep the support's columns, and give each of the last `count` rows a slack."""
        rows = rows if self.restriction.support.all() else rows[:, self.pairs]
        if not count:
            return rows
        slacks = -sparse.eye_array(rows.shape[0], count, k=count - rows.shape[0])
        return sparse.hstack([rows, slacks], format="csr")

    @cached_property
    def _split(self) -> tuple[sparse.csr_array, FloatArray]:
        """The standard form's sparse rows. If those are not all, also the sum and the limits."""
        (ties, floors), return_constraints = self._floors, len(self.return_constraints)
        rules = self.constraints.rules
        whole = sparse.vstack([self._flows, ties, rules], format="csr")
        whole = self._with_slacks(whole, rules.shape[0])
        narrow = self._flows.shape[0] + ties.shape[0] + floors.shape[0]
        if not (return_constraints or self.restriction.cmp.episodic):
            return whole, np.empty((0, whole.shape[1]))
        total = np.arange(whole.shape[1]) < len(self.pairs)
        return whole[:narrow], np.vstack([total, whole[narrow:].toarray()])

    @cached_property
    def _normal_equations(self) -> NormalEquations:
        restriction = self.restriction
        return NormalEquations(
            self._split[0], restriction.cmp.elimination if restriction.is_identity else None
        )

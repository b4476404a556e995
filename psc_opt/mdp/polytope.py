"""A set of policies, as the polytope of their occupancies.

Searches, bounds and models ask this type what the set's constraints are, what is best in it, and
which of its policies is near a point. They do not know how it answers.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.mdp import occupancy, planning
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.normal import NormalEquations
from psc_opt.tolerances import IN_POLYTOPE


class Constraints(NamedTuple):
    """matrix @ w = rhs, with an equation for each state. Besides, w >= 0."""

    matrix: sparse.csr_array
    rhs: FloatArray


@dataclass(frozen=True, eq=False)
class Polytope:
    """Omega = {w >= 0 : F w = b}, which stands for every policy of the process."""

    cmp: CMP

    @property
    def name(self) -> str:
        """What a proof calls the set."""
        return "all"

    @cached_property
    def constraints(self) -> Constraints:
        return Constraints(self.cmp.flow, self.cmp.inflow)

    def scaled_constraints(self, scale: FloatArray) -> Constraints:
        """The same in the variables w / scale. Tiny occupancies then mislead no solver."""
        matrix, rhs = self.constraints
        rows = 1 / np.maximum.reduceat(scale, self.cmp.first_pair)
        entries = matrix.data * np.repeat(rows, np.diff(matrix.indptr)) * scale[matrix.indices]
        scaled = sparse.csr_array((entries, matrix.indices, matrix.indptr), matrix.shape)
        return Constraints(scaled, rows * rhs)

    def excess(self, points: FloatArray) -> FloatArray:
        """By how much one point, or each row, misses each equation."""
        matrix, rhs = self.constraints
        return (matrix @ points.T).T - rhs

    def contains(self, points: FloatArray) -> BoolArray:
        """Whether one point, or each row, lies in the set as far as rounding can tell."""
        balanced = np.abs(self.excess(points)).sum(axis=-1) <= IN_POLYTOPE
        return balanced & np.all(points >= 0, axis=-1)

    def correction(
        self, point: FloatArray, weights: FloatArray, budget: Budget | None
    ) -> FloatArray:
        """The prices p, normal to the set, for which `point - weights * p` meets the equations.

        Raises `Unsolved` if the time or the methods run out.
        """
        return self._normal_equations.solve(weights, self.excess(point), budget)

    def maximise(
        self,
        rewards: FloatArray,
        budget: Budget | None = None,
        *,
        hints: FloatArray | None = None,
        discount: float | None = None,
    ) -> Optima:
        """max r.w for each row r. If the budget runs out, the answers are merely good.

        A row of `hints` scores the pairs, to say where to start looking. With a `discount` in
        place of the process's, the multipliers are the values under it.
        """
        choices = None if hints is None else planning.greedy(self.cmp, hints)
        found = planning.plan(self.cmp, rewards, choices=choices, gamma=discount, budget=budget)
        return Optima(self.cmp, found.choices, rewards, found.values)

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """For weights on the pairs, a policy of the set. For an occupancy in it, its own."""
        return occupancy.policy_of(self.cmp, weights)

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near`."""
        return occupancy.occupancy_of(self.cmp, self.policy_near(weights))

    @cached_property
    def inner_policy(self) -> FloatArray:
        """A policy that goes wherever any policy of the set does."""
        return occupancy.uniform_policy(self.cmp)

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        return occupancy.random_policies(self.cmp, count, rng)

    def random_vertices(self, count: int, rng: np.random.Generator) -> Vertices:
        return Vertices(self.cmp, planning.greedy(self.cmp, rng.random((count, self.cmp.n_pairs))))

    def count_vertices(self) -> int:
        """Or more: policies that differ only where they never go are counted apart."""
        return math.prod(np.bincount(self.cmp.pair_state).tolist())

    def all_vertices(self, at_once: int) -> Iterator[Vertices]:
        options = np.split(np.arange(self.cmp.n_pairs), self.cmp.first_pair[1:])
        choices = itertools.product(*options)
        while batch := list(itertools.islice(choices, at_once)):
            yield Vertices(self.cmp, np.array(batch))

    @cached_property
    def _normal_equations(self) -> NormalEquations:
        return NormalEquations(self.cmp, self.constraints.matrix)


class Vertices:
    """Some vertices of a polytope, one a row. Nothing is solved until it is asked for."""

    def __init__(self, cmp: CMP, choices: IntArray) -> None:
        self._cmp, self._choices = cmp, choices

    def policies(self) -> FloatArray:
        return planning.vertex_policies(self._cmp, self._choices)

    def occupancies(self) -> FloatArray:
        return planning.vertex_occupancies(self._cmp, self._choices)


class Optima(Vertices):
    """The best vertex for each of some rewards, with the multipliers of the equations."""

    def __init__(
        self, cmp: CMP, choices: IntArray, rewards: FloatArray, multipliers: FloatArray
    ) -> None:
        super().__init__(cmp, choices)
        self._rewards, self.multipliers = rewards, multipliers

    def bounds(self, peaks: FloatArray) -> FloatArray:
        """A proven upper bound on each maximum, given one on each pair's occupancy."""
        return planning.value_bound(self._cmp, self._rewards, self.multipliers, peaks)

"""A convex set of policies, as the polytope of their occupancies.

Searches, bounds and models ask this type what the set's constraints are, what is best in it, and
which of its policies is near a point. They do not know how it answers.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.display import EVERY_POLICY
from psc_opt._util.limits import MAX_LENGTH
from psc_opt._util.tolerances import IN_POLYTOPE, LIMIT_MARGIN, LIMIT_MARGIN_A_STEP
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp import occupancy, planning
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.base import Points, PolicyClass
from psc_opt.sets.equations import Equations
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints, best_within


@dataclass(frozen=True)
class Optima(Points):
    """The best point of a polytope for each of some rewards."""

    omega: Polytope
    rewards: FloatArray
    multipliers: FloatArray
    """The dual solution: the values of the states, the gain, and a price for each constraint."""


class Polytope(PolicyClass):
    """The policies of a `Restriction` that keep some `ReturnConstraints`. By default, that is every policy.

    With limits, `inner` is an occupancy of the set with room in each, and with full support.
    """

    is_convex = True

    def __init__(
        self,
        cmp: CMP,
        restriction: Restriction | None = None,
        return_constraints: ReturnConstraints | None = None,
        inner: FloatArray | None = None,
    ) -> None:
        self.cmp, self.restriction = cmp, restriction or Restriction.none(cmp)
        self.return_constraints, self._inner = (
            return_constraints or ReturnConstraints.none(cmp),
            inner,
        )
        self.equations = Equations(self.restriction, self.return_constraints)
        self.is_everything = self.restriction.is_identity and not len(self.return_constraints)
        self.name = EVERY_POLICY
        self.ruled_out: set[tuple[str, str]] = set()
        """The states and actions that the user forbade, whether or not the process has them."""
        self.reward: FloatArray | None = None
        """That of the user's first limit, whose return a summary may show."""

    @property
    def support(self) -> BoolArray:
        """The pairs that some policy of the set visits."""
        return self.restriction.support

    @property
    def sample(self) -> None:
        """A convex set needs no list to stand in for it."""
        return None

    @property
    def outer(self) -> Polytope:
        """A polytope that contains the set."""
        return self

    @cached_property
    def unconstrained(self) -> Polytope:
        return Polytope(self.cmp, self.restriction) if len(self.return_constraints) else self

    def contains(self, points: FloatArray) -> BoolArray:
        """Whether one point, or each row, lies in the set as far as rounding can tell."""
        matrix, rhs, rules = self.equations.constraints
        missed = np.abs((matrix @ points.T).T - rhs).sum(axis=-1) + points @ ~self.support
        broken = np.maximum(-(rules @ points.T).T, 0).sum(axis=-1)
        return (missed + broken <= IN_POLYTOPE) & np.all(points >= 0, axis=-1)

    def maximise(
        self,
        rewards: FloatArray,
        budget: Budget | None = None,
        *,
        hints: FloatArray | None = None,
        discount: float | None = None,
        tolerance: float = 0,
    ) -> Optima:
        """max r.w for each row r. If the budget runs out, the answers are merely good.

        A row of `hints` scores the pairs, to say where to start looking. With a `discount` in
        place of the process's, the multipliers begin with the best returns under it. A `tolerance`
        on the maxima may save time.
        """
        if len(self.return_constraints):
            return self._maximise_within_limits(rewards, budget)
        restriction, process = self.restriction, self.restriction.process
        paid = (
            rewards
            if restriction.is_identity
            else restriction.means(np.where(self.support, rewards, 0))
        )
        choices = None if hints is None else planning.greedy(process, hints[:, restriction.free])
        if tolerance > 0:
            found = planning.solve_mdp_roughly(process, paid, tolerance, choices, budget)
        else:
            found = planning.solve_mdp(
                process, paid, choices=choices, gamma=discount, budget=budget
            )
        best = self._vertices(found.choices)
        multipliers = np.column_stack([found.values, found.gains])
        return Optima(best.policies, best.occupancies, self, rewards, multipliers)

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """For weights on the pairs, a policy of the set. For an occupancy in it, its own."""
        policies = self.restriction.policy(self.restriction.choices(weights))
        if not len(self.return_constraints):
            return policies
        points = occupancy.occupancy_of(self.cmp, policies)
        share, _ = self.ratio_test(points)
        moved = self.unconstrained.policy_near((1 - share) * points + share * self.slater_point)
        return np.where(share > 0, moved, policies)

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near`."""
        points = occupancy.occupancy_of(self.cmp, self.unconstrained.policy_near(weights))
        if not len(self.return_constraints):
            return points
        share, _ = self.ratio_test(points)
        return (1 - share) * points + share * self.slater_point

    def ratio_test(self, points: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The share of the way to `slater_point` at which each point keeps every limit, as a column,
        and the row of the limit that takes longest."""
        rows = self.strict_rows
        lacking = np.maximum(-points @ rows.T, 0)
        shares = lacking / (lacking + rows @ self.slater_point)
        return shares.max(axis=-1, keepdims=True), rows[shares.argmax(axis=-1)]

    @cached_property
    def strict_rows(self) -> FloatArray:
        """The limits, tightened so that a policy can be proven to keep them."""
        margin = LIMIT_MARGIN + LIMIT_MARGIN_A_STEP * longest_episodes(self.cmp).max()
        return self.return_constraints.rows - margin * self.return_constraints.sizes

    @cached_property
    def slater_policy(self) -> FloatArray:
        """A policy that goes wherever any policy of the set does."""
        if self._inner is not None:
            return self.unconstrained.policy_near(self._inner)
        return self.restriction.policy(occupancy.uniform_policy(self.restriction.process))

    @cached_property
    def slater_point(self) -> FloatArray:
        return occupancy.floored_occupancy(self.cmp, self.slater_policy)

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        choices = occupancy.random_policies(self.restriction.process, count, rng)
        return self.within(self.restriction.policy(choices))

    def within(self, policies: FloatArray) -> FloatArray:
        """Policies of the set near these, each of which blends some policies of the set."""
        return self.policy_near(policies) if len(self.return_constraints) else policies

    def blends(self, first: FloatArray, second: FloatArray, rng: np.random.Generator) -> FloatArray:
        """A uniformly random point on the segment between each two occupancies."""
        return first + rng.random((*first.shape[:-1], 1)) * (second - first)

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        if len(self.return_constraints):
            return self.maximise(rng.normal(size=(count, self.cmp.n_pairs)))
        process = self.restriction.process
        return self._vertices(planning.greedy(process, rng.random((count, process.n_pairs))))

    def count_vertices(self) -> int:
        """Or more: policies that differ only where they never go are counted apart.

        This and `all_vertices` leave out the limits.
        """
        return math.prod(np.bincount(self.restriction.process.pair_state).tolist())

    def all_vertices(self, at_once: int) -> Iterator[Points]:
        process = self.restriction.process
        choices = itertools.product(*np.split(np.arange(process.n_pairs), process.first_pair[1:]))
        while batch := list(itertools.islice(choices, at_once)):
            yield self._vertices(np.array(batch))

    def _vertices(self, choices: IntArray) -> Points:
        restriction = self.restriction
        return Points(
            lambda: restriction.policy(planning.vertex_policies(restriction.process, choices)),
            lambda: restriction.to_original(
                planning.vertex_occupancies(restriction.process, choices)
            ),
        )

    def _maximise_within_limits(self, rewards: FloatArray, budget: Budget | None) -> Optima:
        def planner(priced: FloatArray) -> tuple[FloatArray, FloatArray]:
            best = self.unconstrained.maximise(priced, budget)
            return best.occupancies(), best.multipliers

        paid = np.nan_to_num(np.where(self.support, rewards, 0))
        points, multipliers = best_within(
            self.return_constraints.rows, self.slater_point, paid, planner, budget
        )
        return Optima(lambda: self.policy_near(points), points.copy, self, rewards, multipliers)


def longest_episodes(cmp: CMP) -> FloatArray:
    """From each state, the most discounted steps that a policy can expect, to within 1%.

    Without a discount, a faint one keeps the equations solvable where this is past `MAX_LENGTH`.
    """
    if not cmp.episodic:
        return np.full(cmp.n_states, 1 / (1 - cmp.gamma))
    faint = min(cmp.gamma, 1 - 0.01 / MAX_LENGTH)
    return planning.solve_mdp(cmp, np.ones((1, cmp.n_pairs)), gamma=faint).values[0]

"""A convex set of policies, as the polytope of their occupancies.

Searches, bounds and models ask this type what the set's constraints are, what is best in it, and
which of its policies is near a point. They do not know how it answers.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.display import EVERY_POLICY
from psc_opt._util.limits import MAX_LENGTH
from psc_opt._util.tolerances import IN_POLYTOPE, LIMIT_MARGIN, LIMIT_MARGIN_A_STEP
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.certificates.dual_bound import value_bound
from psc_opt.mdp import occupancy, planning
from psc_opt.mdp.cmp import CMP
from psc_opt.sets.equations import Equations
from psc_opt.sets.restriction import Mixing
from psc_opt.sets.return_constraints import Limits, best_within


@dataclass(frozen=True)
class Points:
    """Some policies of a set, one a row. Nothing is solved until it is asked for."""

    policies: Callable[[], FloatArray]
    occupancies: Callable[[], FloatArray]


@dataclass(frozen=True)
class Optima(Points):
    """The best point of a polytope for each of some rewards."""

    omega: Polytope
    rewards: FloatArray
    multipliers: FloatArray
    """Those of `step`."""

    def bounds(self, peaks: FloatArray | None = None) -> FloatArray:
        """A proven upper bound on each maximum. One on each pair's occupancy may lower it."""
        omega = self.omega
        return value_bound(omega.mixing, omega.limits, self.rewards, self.multipliers, peaks)


class Polytope:
    """The policies of a `Mixing` that keep some `Limits`. By default, that is every policy.

    With limits, `inner` is an occupancy of the set with room in each, and with full support.
    """

    def __init__(
        self,
        cmp: CMP,
        mixing: Mixing | None = None,
        limits: Limits | None = None,
        inner: FloatArray | None = None,
    ) -> None:
        self.cmp, self.mixing = cmp, mixing or Mixing.none(cmp)
        self.limits, self._inner = limits or Limits.none(cmp), inner
        self.equations = Equations(self.mixing, self.limits)
        self.name = EVERY_POLICY
        """What a summary calls the set."""
        self.ruled_out: set[tuple[str, str]] = set()
        """The states and actions that the user forbade, whether or not the process has them."""
        self.reward: FloatArray | None = None
        """That of the user's first limit, whose return a summary may show."""

    @property
    def support(self) -> BoolArray:
        """The pairs that some policy of the set visits."""
        return self.mixing.support

    @property
    def is_everything(self) -> bool:
        return self.mixing.is_identity and not len(self.limits)

    @property
    def outer(self) -> Polytope:
        """A polytope that contains the set."""
        return self

    @cached_property
    def unlimited(self) -> Polytope:
        return Polytope(self.cmp, self.mixing) if len(self.limits) else self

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
        if len(self.limits):
            return self._maximise_within_limits(rewards, budget)
        mixing, process = self.mixing, self.mixing.process
        paid = rewards if mixing.is_identity else mixing.means(np.where(self.support, rewards, 0))
        choices = None if hints is None else planning.greedy(process, hints[:, mixing.free])
        if tolerance > 0:
            found = planning.plan_roughly(process, paid, tolerance, choices, budget)
        else:
            found = planning.plan(process, paid, choices=choices, gamma=discount, budget=budget)
        best = self._vertices(found.choices)
        multipliers = np.column_stack([found.values, found.gains])
        return Optima(best.policies, best.occupancies, self, rewards, multipliers)

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """For weights on the pairs, a policy of the set. For an occupancy in it, its own."""
        policies = self.mixing.policy(self.mixing.choices(weights))
        if not len(self.limits):
            return policies
        points = occupancy.occupancy_of(self.cmp, policies)
        share, _ = self.retreat(points)
        moved = self.unlimited.policy_near((1 - share) * points + share * self.inner_point)
        return np.where(share > 0, moved, policies)

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near`."""
        points = occupancy.occupancy_of(self.cmp, self.unlimited.policy_near(weights))
        if not len(self.limits):
            return points
        share, _ = self.retreat(points)
        return (1 - share) * points + share * self.inner_point

    def retreat(self, points: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The share of the way to `inner_point` at which each point keeps every limit, as a column,
        and the row of the limit that takes longest."""
        rows = self.strict_rows
        lacking = np.maximum(-points @ rows.T, 0)
        shares = lacking / (lacking + rows @ self.inner_point)
        return shares.max(axis=-1, keepdims=True), rows[shares.argmax(axis=-1)]

    @cached_property
    def strict_rows(self) -> FloatArray:
        """The limits, tightened so that a policy can be proven to keep them."""
        margin = LIMIT_MARGIN + LIMIT_MARGIN_A_STEP * longest_episodes(self.cmp).max()
        return self.limits.rows - margin * self.limits.sizes

    @cached_property
    def inner_policy(self) -> FloatArray:
        """A policy that goes wherever any policy of the set does."""
        if self._inner is not None:
            return self.unlimited.policy_near(self._inner)
        return self.mixing.policy(occupancy.uniform_policy(self.mixing.process))

    @cached_property
    def inner_point(self) -> FloatArray:
        return occupancy.floored_occupancy(self.cmp, self.inner_policy)

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        choices = occupancy.random_policies(self.mixing.process, count, rng)
        return self.within(self.mixing.policy(choices))

    def within(self, policies: FloatArray) -> FloatArray:
        """Policies of the set near these, each of which blends some policies of the set."""
        return self.policy_near(policies) if len(self.limits) else policies

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        if len(self.limits):
            return self.maximise(rng.normal(size=(count, self.cmp.n_pairs)))
        process = self.mixing.process
        return self._vertices(planning.greedy(process, rng.random((count, process.n_pairs))))

    def count_vertices(self) -> int:
        """Or more: policies that differ only where they never go are counted apart.

        This and `all_vertices` leave out the limits.
        """
        return math.prod(np.bincount(self.mixing.process.pair_state).tolist())

    def all_vertices(self, at_once: int) -> Iterator[Points]:
        process = self.mixing.process
        choices = itertools.product(*np.split(np.arange(process.n_pairs), process.first_pair[1:]))
        while batch := list(itertools.islice(choices, at_once)):
            yield self._vertices(np.array(batch))

    def _vertices(self, choices: IntArray) -> Points:
        mixing = self.mixing
        return Points(
            lambda: mixing.policy(planning.vertex_policies(mixing.process, choices)),
            lambda: mixing.played(planning.vertex_occupancies(mixing.process, choices)),
        )

    def _maximise_within_limits(self, rewards: FloatArray, budget: Budget | None) -> Optima:
        def planner(priced: FloatArray) -> tuple[FloatArray, FloatArray]:
            best = self.unlimited.maximise(priced, budget)
            return best.occupancies(), best.multipliers

        paid = np.nan_to_num(np.where(self.support, rewards, 0))
        points, multipliers = best_within(self.limits.rows, self.inner_point, paid, planner, budget)
        return Optima(lambda: self.policy_near(points), points.copy, self, rewards, multipliers)


def longest_episodes(cmp: CMP) -> FloatArray:
    """From each state, the most discounted steps that a policy can expect, to within 1%.

    Without a discount, a faint one keeps the equations solvable where this is past `MAX_LENGTH`.
    """
    if not cmp.episodic:
        return np.full(cmp.n_states, 1 / (1 - cmp.gamma))
    faint = min(cmp.gamma, 1 - 0.01 / MAX_LENGTH)
    return planning.plan(cmp, np.ones((1, cmp.n_pairs)), gamma=faint).values[0]

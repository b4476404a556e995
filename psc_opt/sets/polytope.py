"""`Polytope`, a convex set of policies, seen as the polytope of their occupancies.

Searches, bounds and models ask a polytope for its constraints, for its best point under a linear
reward, and for a policy near a point. Arrays are over the n state-action pairs.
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
from psc_opt._util.tolerances import IN_POLYTOPE, RETURN_MARGIN, RETURN_MARGIN_PER_STEP
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp import occupancy, planning
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.planning import longest_episodes
from psc_opt.sets.base import Points, PolicyClass
from psc_opt.sets.column_generation import solve_constrained_mdp
from psc_opt.sets.equations import Equations
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints


@dataclass(frozen=True)
class Optima(Points):
    """The best point of the polytope `omega` for each row of `rewards`, shape (m, n)."""

    omega: Polytope
    rewards: FloatArray
    multipliers: FloatArray
    """The dual solutions, shape (m, S + 1 + L): the values v of the states, the gain g, and the
    multipliers eta of the L return constraints."""


class Polytope(PolicyClass):
    """The policies of a `Restriction` that meet some `ReturnConstraints`. By default, every policy.

    With return constraints, `inner` must be a Slater point: an occupancy of the set that has slack
    in each of them, and is positive on the whole support.
    """

    is_convex = True

    def __init__(
        self,
        cmp: CMP,
        restriction: Restriction | None = None,
        return_constraints: ReturnConstraints | None = None,
        inner: FloatArray | None = None,
    ) -> None:
        self.cmp = cmp
        self.restriction = restriction or Restriction.none(cmp)
        self.return_constraints = return_constraints or ReturnConstraints.none(cmp)
        self._inner = inner
        self.equations = Equations(self.restriction, self.return_constraints)
        self.is_everything = self.restriction.is_identity and not len(self.return_constraints)
        self.name = EVERY_POLICY
        self.ruled_out: set[tuple[str, str]] = set()
        """The (state, action) labels that the user forbade, whether or not the MDP has them."""
        self.reward: FloatArray | None = None
        """The reward of the user's first return constraint, whose return a summary may show."""

    @property
    def support(self) -> BoolArray:
        """Which pairs some policy of the set visits, shape (n,)."""
        return self.restriction.support

    @property
    def sample(self) -> None:
        """None: a convex set needs no list to stand in for it."""
        return None

    @property
    def outer(self) -> Polytope:
        """The polytope itself."""
        return self

    @cached_property
    def unconstrained(self) -> Polytope:
        """The polytope of the same restriction, without the return constraints."""
        return Polytope(self.cmp, self.restriction) if len(self.return_constraints) else self

    @cached_property
    def slater_policy(self) -> FloatArray:
        """A policy of the set that visits the whole support and has slack in each constraint."""
        if self._inner is not None:
            return self.unconstrained.policy_near(self._inner)
        return self.restriction.policy(occupancy.uniform_policy(self.restriction.derived_mdp))

    @cached_property
    def slater_point(self) -> FloatArray:
        """The occupancy of `slater_policy`, shape (n,)."""
        return occupancy.positive_occupancy(self.cmp, self.slater_policy)

    @cached_property
    def strict_rows(self) -> FloatArray:
        """The return constraints' rows, shape (L, n), tightened by a margin.

        A policy that meets these can be proven to meet the true ones, in spite of rounding.
        """
        margin = RETURN_MARGIN + RETURN_MARGIN_PER_STEP * longest_episodes(self.cmp).max()
        return self.return_constraints.rows - margin * self.return_constraints.sizes

    def contains(self, points: FloatArray) -> BoolArray:
        """Whether one point, or each row, lies in the set as far as rounding can tell."""
        matrix, rhs, rules = self.equations.constraints
        missed = np.abs((matrix @ points.T).T - rhs).sum(axis=-1) + points @ ~self.support
        violated = np.maximum(-(rules @ points.T).T, 0).sum(axis=-1)
        return (missed + violated <= IN_POLYTOPE) & np.all(points >= 0, axis=-1)

    def maximise(
        self,
        rewards: FloatArray,
        budget: Budget | None = None,
        *,
        hints: FloatArray | None = None,
        discount: float | None = None,
        tolerance: float = 0,
    ) -> Optima:
        """max r.w over the set, for each row r of `rewards`, shape (m, n).

        If the budget runs out, the points may not be optimal. The other arguments have no effect
        under return constraints. `hints` scores the pairs for each row, and the search starts from
        the greedy policy. With a `discount` in place of the MDP's, the return under that discount
        is maximised. A positive `tolerance` on the maxima may save time, and overrides `discount`.
        """
        if len(self.return_constraints):
            return self._maximise_under_constraints(rewards, budget)
        restriction = self.restriction
        derived = restriction.derived_mdp
        derived_rewards = rewards
        if not restriction.is_identity:
            derived_rewards = restriction.means(np.where(self.support, rewards, 0))
        choices = None if hints is None else planning.greedy(derived, hints[:, restriction.free])
        if tolerance > 0:
            found = planning.solve_mdp_roughly(derived, derived_rewards, tolerance, choices, budget)
        else:
            found = planning.solve_mdp(
                derived, derived_rewards, choices=choices, gamma=discount, budget=budget
            )
        best = self._vertices(found.choices)
        multipliers = np.column_stack([found.values, found.gains])
        return Optima(best.policies, best.occupancies, self, rewards, multipliers)

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """A policy of the set for each row of weights on the pairs.

        An occupancy of the set gives its own policy, unless it is within the margin of a return
        constraint. A policy that violates `strict_rows` is moved towards the Slater point.
        """
        policies = self.restriction.policy(self.restriction.choices(weights))
        if not len(self.return_constraints):
            return policies
        points = occupancy.occupancy_of(self.cmp, policies)
        share, _ = self.ratio_test(points)
        moved = self.unconstrained.policy_near((1 - share) * points + share * self.slater_point)
        return np.where(share > 0, moved, policies)

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near(weights)`."""
        points = occupancy.occupancy_of(self.cmp, self.unconstrained.policy_near(weights))
        if not len(self.return_constraints):
            return points
        share, _ = self.ratio_test(points)
        return (1 - share) * points + share * self.slater_point

    def ratio_test(self, points: FloatArray) -> tuple[FloatArray, FloatArray]:
        """For each row w, the least t in [0, 1) at which (1 - t) w + t `slater_point` is feasible.

        Feasible means that it meets `strict_rows`. Returns t, shape (m, 1), and the binding row,
        shape (m, n).
        """
        rows = self.strict_rows
        violations = np.maximum(-points @ rows.T, 0)
        shares = violations / (violations + rows @ self.slater_point)
        return shares.max(axis=-1, keepdims=True), rows[shares.argmax(axis=-1)]

    def within(self, policies: FloatArray) -> FloatArray:
        """Policies of the restriction, moved where need be to meet the return constraints."""
        return self.policy_near(policies) if len(self.return_constraints) else policies

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        """Policies whose choices are uniform on each state's simplex, moved `within` the set."""
        choices = occupancy.random_policies(self.restriction.derived_mdp, count, rng)
        return self.within(self.restriction.policy(choices))

    def blends(self, first: FloatArray, second: FloatArray, rng: np.random.Generator) -> FloatArray:
        """A uniformly random point on the segment between each two occupancies."""
        return first + rng.random((*first.shape[:-1], 1)) * (second - first)

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        """Random deterministic choices or, under return constraints, optima of random rewards."""
        if len(self.return_constraints):
            return self.maximise(rng.normal(size=(count, self.cmp.n_pairs)))
        derived = self.restriction.derived_mdp
        return self._vertices(planning.greedy(derived, rng.random((count, derived.n_pairs))))

    def count_vertices(self) -> int:
        """The number of deterministic choices: at least that of the vertices of `unconstrained`."""
        return math.prod(np.bincount(self.restriction.derived_mdp.pair_state).tolist())

    def all_vertices(self, at_once: int) -> Iterator[Points]:
        """Every deterministic choice, in batches of `at_once`. Return constraints are ignored."""
        derived = self.restriction.derived_mdp
        options = np.split(np.arange(derived.n_pairs), derived.first_pair[1:])
        choices = itertools.product(*options)
        while batch := list(itertools.islice(choices, at_once)):
            yield self._vertices(np.array(batch))

    def _vertices(self, choices: IntArray) -> Points:
        """The members for deterministic policies of the derived MDP, shape (m, S)."""
        restriction = self.restriction
        derived = restriction.derived_mdp
        return Points(
            lambda: restriction.policy(planning.vertex_policies(derived, choices)),
            lambda: restriction.to_original(planning.vertex_occupancies(derived, choices)),
        )

    def _maximise_under_constraints(self, rewards: FloatArray, budget: Budget | None) -> Optima:
        def planner(priced: FloatArray) -> tuple[FloatArray, FloatArray]:
            best = self.unconstrained.maximise(priced, budget)
            return best.occupancies(), best.multipliers

        on_support = np.nan_to_num(np.where(self.support, rewards, 0))
        points, multipliers = solve_constrained_mdp(
            self.return_constraints.rows, self.slater_point, on_support, planner, budget
        )
        return Optima(lambda: self.policy_near(points), points.copy, self, rewards, multipliers)

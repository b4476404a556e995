"""A finite set of policies."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import floored_occupancy
from psc_opt.sets.polytope import Points, Polytope


class Listed:
    """Just these policies, and not their blends. It answers the searches as a `Polytope` does."""

    def __init__(self, cmp: CMP, policies: FloatArray) -> None:
        self.cmp, self.policies, count = cmp, policies, len(policies)
        self.name = f"the {count:,} listed policies" if count > 1 else "the one listed policy"

    @cached_property
    def occupancies(self) -> FloatArray:
        return floored_occupancy(self.cmp, self.policies)

    @cached_property
    def support(self) -> BoolArray:
        return self.occupancies.max(axis=0) > 0

    @cached_property
    def outer(self) -> Polytope:
        return Polytope(self.cmp)

    def maximise(self, rewards: FloatArray, budget: Budget | None = None) -> Points:
        return self._points((rewards @ self.occupancies.T).argmax(axis=1))

    def policy_near(self, weights: FloatArray) -> FloatArray:
        return self.policies[self.nearest(weights)]

    def point_near(self, weights: FloatArray) -> FloatArray:
        return self.occupancies[self.nearest(weights)]

    def nearest(self, weights: FloatArray) -> IntArray:
        """For weights on the pairs, the row whose occupancy is nearest by Hellinger's distance."""
        return np.argmax(np.sqrt(np.maximum(weights, 0)) @ np.sqrt(self.occupancies).T, axis=-1)

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        return self.random_vertices(count, rng).policies()

    def within(self, policies: FloatArray) -> FloatArray:
        return self.policy_near(floored_occupancy(self.cmp, policies))

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        return self._points(np.resize(rng.permutation(len(self.policies)), count))

    def refine(self, score: Callable[[FloatArray], FloatArray], budget: Budget) -> None:
        """Look for members whose occupancies score higher than the listed ones. A list has none."""

    def _points(self, rows: IntArray) -> Points:
        return Points(lambda: self.policies[rows], lambda: self.occupancies[rows])

"""`FiniteSet`, a list of policies."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import positive_occupancy
from psc_opt.sets.base import Points, PolicyClass
from psc_opt.sets.polytope import Polytope


class FiniteSet(PolicyClass):
    """Just the rows of `policies`, shape (J, n), and not their mixtures."""

    is_finite = True

    def __init__(self, cmp: CMP, policies: FloatArray, thetas: FloatArray | None = None) -> None:
        self.cmp = cmp
        self.policies = policies
        self.thetas = thetas
        """Each policy's parameters, if the list is a sample of a softmax class."""
        count = len(policies)
        self.name = f"the {count:,} listed policies" if count > 1 else "the one listed policy"

    @property
    def sample(self) -> FiniteSet:
        """The list itself."""
        return self

    @cached_property
    def occupancies(self) -> FloatArray:
        """Each policy's occupancy, shape (J, n). It is 0 only where the policy never goes."""
        return positive_occupancy(self.cmp, self.policies)

    @cached_property
    def support(self) -> BoolArray:
        """Which pairs some listed policy visits, shape (n,)."""
        return self.occupancies.max(axis=0) > 0

    @cached_property
    def outer(self) -> Polytope:
        """The polytope of every policy."""
        return Polytope(self.cmp)

    def maximise(self, rewards: FloatArray, budget: Budget | None = None) -> Points:
        """For each row r of `rewards`, the listed policy whose occupancy w has the highest r.w."""
        return self._points((rewards @ self.occupancies.T).argmax(axis=1))

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """The listed policy that is `nearest` to each row of weights on the pairs."""
        return self.policies[self.nearest(weights)]

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near(weights)`."""
        return self.occupancies[self.nearest(weights)]

    def nearest(self, weights: FloatArray) -> IntArray:
        """For weights on the pairs, the index of the nearest occupancy by Hellinger's distance."""
        return np.argmax(np.sqrt(np.maximum(weights, 0)) @ np.sqrt(self.occupancies).T, axis=-1)

    def within(self, policies: FloatArray) -> FloatArray:
        """For each policy, the listed one with the nearest occupancy."""
        return self.policy_near(positive_occupancy(self.cmp, policies))

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        """The policies of `random_vertices`, shape (count, n)."""
        return self.random_vertices(count, rng).policies()

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        """`count` members in a random order. None repeats until all have been drawn."""
        return self._points(np.resize(rng.permutation(len(self.policies)), count))

    def extend(self, policies: FloatArray, thetas: FloatArray) -> None:
        """Append more members of the softmax class that this list samples."""
        self.occupancies = np.vstack([self.occupancies, positive_occupancy(self.cmp, policies)])
        self.support = self.occupancies.max(axis=0) > 0
        self.policies = np.vstack([self.policies, policies])
        self.thetas = thetas if self.thetas is None else np.vstack([self.thetas, thetas])

    def _points(self, rows: IntArray) -> Points:
        return Points(lambda: self.policies[rows], lambda: self.occupancies[rows])

"""`PolicyClass`, the protocol that every set of policies follows.

There are three kinds of set: `Polytope`, `FiniteSet` and `SoftmaxClass`. Searches, bounds and
models ask a set through this protocol. Policies and occupancies are vectors over the n state-action
pairs, and several make the rows of an array.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.mdp.cmp import CMP

if TYPE_CHECKING:
    from psc_opt.sets.finite import FiniteSet
    from psc_opt.sets.polytope import Polytope

Score = Callable[[FloatArray], FloatArray]
"""From occupancies, shape (m, n), to a number for each, shape (m,)."""


@dataclass(frozen=True)
class Points:
    """m members of a set. Each field computes an array of shape (m, n) when it is called."""

    policies: Callable[[], FloatArray]
    occupancies: Callable[[], FloatArray]


class Parameters(NamedTuple):
    """A softmax class: the logits are `features @ theta`, for each theta from `low` to `high`."""

    features: FloatArray
    low: FloatArray
    high: FloatArray


class PolicyClass(Protocol):
    """A set of policies of one MDP: the targets to cover, or the logging policies to pick from."""

    cmp: CMP
    name: str
    """What a summary calls the set."""
    is_convex: bool = False
    """Whether the occupancies form a polytope. The set then equals `outer`."""
    is_finite: bool = False
    """Whether the set is a list. The set then equals `sample`."""
    is_everything: bool = False
    """Whether the set holds every policy of the MDP."""
    parameters: Parameters | None = None
    """The parametrisation of a softmax class."""

    @property
    def is_explicit(self) -> bool:
        """Whether a proof file or a mathematical program can state the set exactly."""
        return self.is_convex or self.is_finite

    @property
    def support(self) -> BoolArray:
        """Which pairs some policy of the set visits, shape (n,)."""

    @property
    def outer(self) -> Polytope:
        """A polytope that contains the set."""

    @property
    def sample(self) -> FiniteSet | None:
        """The list that stands in for a nonconvex set in searches. A convex set has none."""

    def maximise(self, rewards: FloatArray, budget: Budget | None = None) -> Points:
        """For each row r of `rewards`, the policy found whose occupancy w has the highest r.w."""

    def policy_near(self, weights: FloatArray) -> FloatArray:
        """Project non-negative weights on the pairs to a policy of the set, row by row."""

    def point_near(self, weights: FloatArray) -> FloatArray:
        """The occupancy of `policy_near(weights)`."""

    def within(self, policies: FloatArray) -> FloatArray:
        """Project blends of the set's policies back into the set."""

    def random_policies(self, count: int, rng: np.random.Generator) -> FloatArray:
        """Draw policies of the set, shape (count, n)."""

    def random_vertices(self, count: int, rng: np.random.Generator) -> Points:
        """Draw extreme points of the set, or members of its `sample`."""

    def blends(self, first: FloatArray, second: FloatArray, rng: np.random.Generator) -> FloatArray:
        """A random occupancy of the set between each two rows. A nonconvex set returns `first`."""
        return first

    def refine(self, score: Score, budget: Budget) -> None:
        """Extend the `sample` by a member with a higher score, if the set has unlisted members."""
        return

    def provable(self, keep_certificate: bool) -> PolicyClass:
        """The set itself or, where no bound on it can be proven, a set that contains it."""
        return self

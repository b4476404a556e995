"""The input and the output of every compression method: `Task` and `MethodResult`."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.cluster_bound import ClusterBound
from psc_opt.certificates.conflict_clique import NO_CLIQUE, Clique
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.cmp import CMP
from psc_opt.methods.single.best import best_single
from psc_opt.methods.single.policy import SinglePolicy
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope


@dataclass(frozen=True)
class Task:
    """Reach `sigma` with at most `max_k` policies, or else get the least Z from `k` of them."""

    logging_set: PolicyClass
    """The policies that may be chosen."""
    certifier: Certifier
    sigma: float | None
    k: int | None
    max_k: int
    budget: Budget
    rng: np.random.Generator
    thorough: bool = True
    """Whether the method starts from the best single policy, and not only takes its bounds."""
    known: SinglePolicy | None = None
    """The best single policy, if it has been found already."""
    fewer: Bracket | None = None
    """The bracket of fewer than `k` policies, from which the search starts."""

    @property
    def logging(self) -> Polytope:
        """The `logging_set` or, if that is not convex, a polytope around it for lower bounds."""
        return self.logging_set.outer

    @property
    def targets(self) -> PolicyClass:
        """The policies that must be covered."""
        return self.certifier.targets

    @property
    def cmp(self) -> CMP:
        """The MDP without rewards."""
        return self.targets.cmp

    @cached_property
    def single(self) -> SinglePolicy:
        """The best single policy. Every lower bound comes from it, whatever the method."""
        return self.known or best_single(
            self.logging,
            self.certifier,
            self.rng,
            self.budget,
            sigma=self.sigma,
            max_k=self.k or self.max_k,
            thorough=self.thorough,
        )

    def row(self, k: int, iteration: int, lower: float, upper: float) -> dict[str, Any]:
        """A row of `Result.history`, with the keys that every method has."""
        return {
            "k": k,
            "iteration": iteration,
            "seconds": self.budget.elapsed,
            "z_lower": float(lower),
            "z_upper": float(upper) if upper < math.inf else None,
        }


@dataclass(frozen=True)
class MethodResult:
    """The bracket on the best policies that a method found."""

    bracket: Bracket
    history: list[dict[str, Any]] = field(default_factory=list)
    message: str = ""
    witnesses: WitnessPool | None = None
    """Badly covered occupancies met on the way, which may raise the lower bound on K."""
    clique: Clique = NO_CLIQUE
    """Conflicts that are already proven."""
    trees: tuple[ClusterBound, ...] = ()
    """Lower bounds from branching on witnesses."""
    single: SinglePolicy | None = None
    """The best single policy, if the method has improved on the task's."""
    thetas: FloatArray | None = None
    """Each policy's parameters, if it is a softmax over features."""

    @property
    def policies(self) -> FloatArray:
        """The policies, shape (K, n)."""
        return self.bracket.policies

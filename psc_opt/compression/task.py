"""What a compression method is asked, and what it answers."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.certifier import Bracket, Certifier
from psc_opt.compression.single import Single, best_single
from psc_opt.mdp.cmp import CMP


@dataclass(frozen=True)
class Task:
    """Reach `sigma` with at most `max_k` policies, or else get the least Z from `k` of them."""

    cmp: CMP
    sigma: float | None
    k: int | None
    max_k: int
    budget: Budget
    rng: np.random.Generator
    certifier: Certifier

    @cached_property
    def single(self) -> Single:
        """The best single policy. Every lower bound comes from it, whatever the method."""
        return best_single(
            self.cmp, self.certifier, self.rng, self.budget, self.sigma, self.k or self.max_k
        )

    def row(self, k: int, iteration: int, lower: float, upper: float) -> dict[str, Any]:
        """The keys that every method's history has."""
        return {
            "k": k,
            "iteration": iteration,
            "seconds": self.budget.elapsed,
            "z_lower": float(lower),
            "z_upper": float(upper) if upper < math.inf else None,
        }


@dataclass(frozen=True)
class Outcome:
    """The best policies that a method found, one a row, and the bracket on their Z."""

    policies: FloatArray
    bracket: Bracket
    history: list[dict[str, Any]] = field(default_factory=list)
    message: str = ""
    witnesses: FloatArray | None = None
    """Badly covered occupancies met on the way, which may raise the lower bound on K."""
    k_lower: int = 1
    """A lower bound on K that is already proven."""

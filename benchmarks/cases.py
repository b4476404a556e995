"""What is asked of a contestant, what it answers, and the row that records both."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from benchmarks.instances import Instance
from psc_opt import CMP
from psc_opt._util.types import FloatArray
from psc_opt.bench.outcomes import Outcome, Row
from psc_opt.library.instance import SOLVER_TOLERANCE

SETTINGS = "sigma", "share_of_c", "k", "given", "model", "gap", "seed", "limit"
PROBLEM = "suite", "instance", *SETTINGS
"""Rows that agree in these columns answer the same question."""

KEY = *PROBLEM, "contestant"

PROOF_TOLERANCE = 1e-8
"""How far a claim of the package may be from the harness's own arithmetic."""


@dataclass(frozen=True)
class Answer:
    """A contestant's claims. Policies are vectors over the pairs."""

    outcome: Outcome
    value: float | None = None
    """What `witness`, or `cover`, is said to reach."""
    bound: float | None = None
    """Said to be beyond anything that can be reached."""
    witness: FloatArray | None = None
    cover: list[int] | None = None
    policies: FloatArray | None = None
    """The compression, if one was asked for."""
    z_best_lower: float | None = None
    k_lower: int | None = None
    proof_bytes: int | None = None
    check_seconds: float | None = None
    accuracy: Row | None = None
    """What the estimators made of many logs."""
    note: str | None = None


@dataclass(frozen=True)
class Contestant:
    name: str
    run: Callable[[CMP, Case], Answer]
    imports: tuple[str, ...] = ()
    """Imported before the clock starts. If one is missing, the contestant is unavailable."""
    tolerance: float = SOLVER_TOLERANCE
    warm_up: Callable[[], None] | None = None
    """Called before the clock starts, for a solver that is loaded or licensed on first use."""


@dataclass(frozen=True)
class Case:
    suite: str
    instance: Instance
    contestant: Contestant
    limit: float
    sigma: float | None = None
    share_of_c: float | None = None
    """Asks for sigma = this times C, the sum of the pairs' maximum occupancies."""
    k: int | None = None
    given: str | None = None
    """Which `k` policies the question is about: "random", "stored" or "compressed" by `source`."""
    model: str | None = None
    gap: float | None = None
    seed: int = 0
    source: Case | None = None
    policies: FloatArray | None = field(default=None, compare=False)
    """The given policies. Unless they are stored, they are filled in just before the case runs."""
    reached: float | None = None
    """An objective that some point is proven to reach, and that no bound may contradict."""

    def heading(self) -> Row:
        """The columns that identify this case's row."""
        names = {"instance": self.instance.name, "contestant": self.contestant.name}
        return {column: names.get(column, getattr(self, column)) for column in KEY}

    def capped(self, limit: float) -> Case:
        source = self.source and self.source.capped(limit)
        return replace(self, limit=min(self.limit, limit), source=source)


def key_of(row: Row) -> tuple[object, ...]:
    return tuple(row.get(column) for column in KEY)


def digest(policies: FloatArray) -> str:
    return hashlib.sha256(policies.astype("<f8").tobytes()).hexdigest()[:12]

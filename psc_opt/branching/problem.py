"""The input of every upper bound on Z, and the criterion for when a bound is low enough."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from psc_opt._util.tolerances import ROUNDING, SMALLEST_GAP
from psc_opt._util.types import FloatArray
from psc_opt.local.incumbent import Incumbent

Targets = TypeVar("Targets")


@dataclass(frozen=True)
class StoppingCriterion:
    """Decide `sigma` if there is one, or else bracket Z to within `gap`."""

    sigma: float | None
    gap: float = 0.0

    def cutoff(self, lower: float) -> float:
        """With a witness at `lower`, an upper bound this low ends the search."""
        if self.sigma is None:
            return lower * (1 + max(self.gap, SMALLEST_GAP))
        if lower * (1 + SMALLEST_GAP) > self.sigma:  # too close to call
            return lower * (1 + SMALLEST_GAP)
        return self.sigma * (1 - 2 * ROUNDING)

    def is_refuted_by(self, lower: float) -> bool:
        """Whether a witness is above sigma by more than rounding could explain."""
        return self.sigma is not None and lower * (1 - ROUNDING) > self.sigma

    def is_met_by(self, lower: float, upper: float) -> bool:
        """Whether a bracket from `lower` to `upper` ends the search."""
        return upper <= self.cutoff(lower) or self.is_refuted_by(lower)

    def is_too_close_to_call(self, lower: float, upper: float) -> bool:
        """Whether the bracket contains sigma, and is as narrow as the arithmetic allows."""
        above = self.sigma is not None and self.sigma < upper <= self.cutoff(lower)
        return above and not self.is_refuted_by(lower)


@dataclass(frozen=True)
class BoundingProblem(Generic[Targets]):
    """Bound the Z of some policies on the `targets`, until `stopping` is met."""

    targets: Targets
    occupancies: FloatArray
    """Lower bounds on the covering policies' occupancies, shape (K, n)."""
    max_occupancy: FloatArray
    incumbent: Incumbent
    stopping: StoppingCriterion
    keep_certificate: bool
    """Whether a proof will be written, so that every leaf must be kept."""

    @property
    def cutoff(self) -> float:
        """The bound at which a node closes. It leaves room for the final rounding margin."""
        return self.stopping.cutoff(self.incumbent.value) * (1 - 2 * ROUNDING)

    def is_answered_by(self, upper: float) -> bool:
        """Whether this upper bound, with the incumbent's value, ends the search."""
        return self.stopping.is_met_by(self.incumbent.value, upper)

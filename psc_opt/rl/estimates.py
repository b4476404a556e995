"""What every estimator gives: returns, and errors from which any difference gets its interval."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from psc_opt._types import FloatArray


@dataclass(frozen=True, kw_only=True)
class Estimated:
    """One target's return. Those of one log and estimator can be subtracted."""

    value: float
    errors: FloatArray
    """Its parts of the log's independent noises, so that the variance is their sum of squares."""
    visits: FloatArray
    """The target's discounted visits, as the estimator sees them."""
    freedom: float = math.inf
    """The degrees of freedom that the variance was estimated with."""
    cut_off: float = 0.0
    """The discounted steps that evidently lie beyond the log, and are left out of `value`."""

    def radius(self, delta: float, r_max: float, other: "Estimated | None" = None) -> float:
        """The half-width for this return, or its difference from another. It is no guarantee."""
        if self.freedom < 1:
            return math.inf
        errors = self.errors if other is None else self.errors - other.errors
        cut_off = self.cut_off + (0 if other is None else other.cut_off)
        return float(-stdtrit(self.freedom, delta / 2) * np.linalg.norm(errors) + r_max * cut_off)

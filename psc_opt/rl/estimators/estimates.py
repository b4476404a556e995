"""`Estimates`, which every estimator returns, and the empirical confidence intervals that follow.

An interval is Student's, plus an allowance for bias. A gain is the difference of two targets'
returns. The gains' intervals hold simultaneously: their critical value is a quantile of the largest
standardised difference between any two targets, found by simulation.

A log that happens to hold few of some rare prize shows both a low mean and a low variance. So the
side of the long tail is wider by the Cornish-Fisher term (2 z^2 + 1) / 6 times the skewness.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri, stdtrit

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray

LEAST_FREEDOM = 0.5
"""With fewer degrees of freedom there is no empirical interval."""
_DRAWS = 20_000
_MOST_DRAWN_DIFFERENCES = 200_000_000
_LEAST_TAIL_DRAWS = 100
_TIE = 1e-9
"""Two returns that are this close, as a share of their size, differ by rounding alone."""


@dataclass(frozen=True, kw_only=True)
class Estimates:
    """The estimated returns of M target policies from one log, with the moments of their errors."""

    values: FloatArray
    """The estimates, shape (M,)."""
    visits: FloatArray
    """Each target's discounted visits, in the MDP that the estimator uses: shape (M, n)."""
    covariance: FloatArray
    """Shape (M, M)."""
    third_moments: FloatArray
    """Entry (j, k) is the sum over episodes of the squared error in j times the error in k."""
    freedom: FloatArray
    """Entry (j, k) is the degrees of freedom of a difference, and entry (j, j) of a return."""
    bias: FloatArray
    """A bound on each estimate's bias, shape (M,). Estimators give it in discounted steps, and
    `LogEvaluation` turns it into units of return, or infinity if the log supports no interval."""

    def radii(self, delta: float) -> tuple[FloatArray, FloatArray]:
        """How far each return may be below its estimate, and above it, at the level 1 - delta."""
        variances = np.diag(self.covariance)
        third_moments = np.diag(self.third_moments)
        freedom = np.diag(self.freedom)
        below = _upper_radius(variances, -third_moments, freedom, delta / 2)
        above = _upper_radius(variances, third_moments, freedom, delta / 2)
        return below + self.bias, above + self.bias

    def gain_radii(self, delta: float) -> FloatArray:
        """Entry (j, k) is how far J_j - J_k may be above its estimate, for all j and k at once."""
        supported = np.isfinite(self.bias)
        tail = ndtr(-critical_value(self.covariance[supported][:, supported], delta))
        # (a - b)^3 = (a^3 - 3 a^2 b) - (b^3 - 3 b^2 a)
        halves = np.diag(self.third_moments)[:, None] - 3 * self.third_moments
        variances = difference_variances(self.covariance)
        radii = _upper_radius(variances, halves - halves.T, self.freedom, tail)
        sizes = np.abs(self.values) + np.sqrt(np.diag(self.covariance))
        allowance = self.bias + _TIE * sizes
        radii += np.add.outer(allowance, allowance)
        np.fill_diagonal(radii, 0)
        return radii


def difference_variances(covariance: FloatArray) -> FloatArray:
    """Entry (j, k) is Var(X_j - X_k), for variables X with this covariance."""
    variances = np.diag(covariance)
    return np.maximum(np.add.outer(variances, variances) - 2 * covariance, 0)


def critical_value(covariance: FloatArray, delta: float) -> float:
    """The 1 - delta quantile of max |X_j - X_k| / sd(X_j - X_k), for centred normal variables X.

    It is simulated with a fixed seed. If delta is too small for that, Bonferroni's bound is used.
    """
    variances = difference_variances(covariance)
    first, second = np.nonzero(np.triu(variances > _TIE * variances.max(initial=0)))
    n_differences = max(len(first), 1)
    single = -float(ndtri(delta / 2))
    bonferroni = -float(ndtri(delta / 2 / n_differences))
    draws = min(_DRAWS, _MOST_DRAWN_DIFFERENCES // n_differences)
    if n_differences == 1 or delta * draws < _LEAST_TAIL_DRAWS:
        return bonferroni
    eigenvalues, eigenvectors = np.linalg.eigh(covariance)
    normals = np.random.default_rng(0).normal(size=(len(covariance), draws))
    errors = eigenvectors * np.sqrt(np.maximum(eigenvalues, 0)) @ normals
    largest = np.zeros(draws)
    for j in np.unique(first):
        others = second[first == j]
        scores = np.abs(errors[others] - errors[j]) / np.sqrt(variances[j, others, None])
        largest = np.maximum(largest, scores.max(axis=0))
    return float(np.clip(np.quantile(largest, 1 - delta), single, bonferroni))


def _upper_radius(
    variances: FloatArray, third_moments: FloatArray, freedom: FloatArray, tail: float
) -> FloatArray:
    """The distance above each estimate that the truth exceeds with probability about `tail`."""
    skewness = np.clip(third_moments / np.maximum(variances**1.5, TINY), 0, 1)
    student = -stdtrit(np.maximum(freedom, 1), tail)
    quantile = student + skewness * (2 * ndtri(tail) ** 2 + 1) / 6
    return np.where(freedom < LEAST_FREEDOM, np.inf, quantile * np.sqrt(variances))

"""What every estimator gives, and the empirical intervals that follow from it.

An interval is Student's, plus an allowance for bias. The gains' intervals hold together: their
level comes from the largest standardised difference over all pairs of targets, by simulation.

A log that happens to hold few of some rare prize shows both a low mean and a low spread. So the
side of the long tail is wider by the Cornish-Fisher term (2 z^2 + 1) / 6 times the skewness.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri, stdtrit

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray

_DRAWS = 20_000
_DRAWN_NUMBERS = 200_000_000
_TIE = 1e-9
"""Two returns that are this close, as a share of their size, differ by rounding alone."""


@dataclass(frozen=True, kw_only=True)
class Estimates:
    """The returns of M targets, from one log."""

    values: FloatArray
    visits: FloatArray
    """Each target's discounted visits, as the estimator sees them: shape (M, n)."""
    covariance: FloatArray
    third: FloatArray
    """Entry (j, k) is the sum over episodes of the squared error in j times the error in k."""
    freedom: FloatArray
    """The degrees of freedom of each difference, and on the diagonal those of each return."""
    bias: FloatArray
    """How far each estimate may be off besides. It is infinite if the log cannot support one."""

    def radii(self, delta: float) -> tuple[FloatArray, FloatArray]:
        """How far each return may be below its estimate, and how far above."""
        variances, third, freedom = map(np.diag, (self.covariance, self.third, self.freedom))
        below, above = (_reach(variances, sign * third, freedom, delta / 2) for sign in (-1, 1))
        return below + self.bias, above + self.bias

    def gain_radii(self, delta: float) -> FloatArray:
        """Entry (j, k) is how far J_j - J_k may be above its estimate. All hold together."""
        supported = np.isfinite(self.bias)
        tail = ndtr(-critical_value(self.covariance[supported][:, supported], delta))
        cubes = np.diag(self.third)[:, None] - 3 * self.third
        radii = _reach(difference_variances(self.covariance), cubes - cubes.T, self.freedom, tail)
        sizes = np.abs(self.values) + np.sqrt(np.diag(self.covariance))
        radii += np.add.outer(self.bias + _TIE * sizes, self.bias + _TIE * sizes)
        np.fill_diagonal(radii, 0)
        return radii


def difference_variances(covariance: FloatArray) -> FloatArray:
    variances = np.diag(covariance)
    return np.maximum(np.add.outer(variances, variances) - 2 * covariance, 0)


def critical_value(covariance: FloatArray, delta: float) -> float:
    """The z that no standardised difference of two normal estimates passes, but with chance delta.

    Where delta is too small to simulate, Bonferroni's bound stands in.
    """
    variances = difference_variances(covariance)
    first, second = np.nonzero(np.triu(variances > _TIE * variances.max(initial=0)))
    single, bonferroni = (-float(ndtri(delta / 2 / n)) for n in (1, len(first) or 1))
    draws = min(_DRAWS, _DRAWN_NUMBERS // (len(first) or 1))
    if len(first) < 2 or delta * draws < 100:
        return bonferroni
    roots, axes = np.linalg.eigh(covariance)
    normals = np.random.default_rng(0).normal(size=(len(covariance), draws))
    errors, largest = axes * np.sqrt(np.maximum(roots, 0)) @ normals, np.zeros(draws)
    for one in np.unique(first):
        others = second[first == one]
        scores = np.abs(errors[others] - errors[one]) / np.sqrt(variances[one, others, None])
        largest = np.maximum(largest, scores.max(axis=0))
    return float(np.clip(np.quantile(largest, 1 - delta), single, bonferroni))


def _reach(
    variances: FloatArray, third: FloatArray, freedom: FloatArray, tail: float
) -> FloatArray:
    """How far the truth may be above an estimate with these moments."""
    skewness = np.clip(third / np.maximum(variances**1.5, TINY), 0, 1)
    errors = -stdtrit(np.maximum(freedom, 1), tail) + skewness * (2 * ndtri(tail) ** 2 + 1) / 6
    return np.where(freedom < 0.5, np.inf, errors * np.sqrt(variances))

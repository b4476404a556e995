"""A lower confidence bound, by betting, on the mean of variables Y that are never negative.

The bound adapts to the variance. If m is the mean, a gambler who stakes the share c of their wealth
on each Y / m ends with prod (1 + c (Y / m - 1)), which passes 1 / delta with probability at most
delta, whenever they stop (Ville). If the Y are independent, m may be the average of different means
(AM-GM). By Fan's inequality, log(1 + c x) >= c x - psi x^2 for x >= -1, with psi = -log(1 - c) - c.
So with z = mean / m - 1 and kappa = variance / mean^2, a sample of n rules out m, and all smaller
means, if

    c z - psi (z^2 + kappa (1 + z)^2) >= log(1 / delta) / n.

Each of a few fixed stakes gets an equal part of delta.
"""

import numpy as np

from psc_opt._util.types import FloatArray

_STAKES = np.array([0.9, 0.7, *0.5 ** np.arange(1, 11)])


def mean_at_least(
    n: FloatArray, mean: FloatArray, variance: FloatArray, delta: float
) -> FloatArray:
    """A lower bound on each sample's true mean, which fails with probability at most delta.

    The samples' sizes `n`, means and variances (divided by n) broadcast to the result's shape.
    """
    n, mean, variance = (np.asarray(x, dtype=float)[..., None] for x in (n, mean, variance))
    psi = -np.log1p(-_STAKES) - _STAKES
    with np.errstate(all="ignore"):  # No root, as for an empty sample, gives the bound 0.
        kappa = variance / mean**2
        # z is the smaller root of quadratic z^2 - linear z + constant = 0.
        quadratic = psi * (1 + kappa)
        linear = _STAKES - 2 * psi * kappa
        constant = psi * kappa + np.log(len(_STAKES) / delta) / n
        z = 2 * constant / (linear + np.sqrt(linear**2 - 4 * quadratic * constant))
        return np.where((z > 0) & (mean > 0), mean / (1 + z), 0).max(axis=-1)

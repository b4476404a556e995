"""The one step that carries every proof, in floating point with each rounding error allowed for.

For any v over the states, let a(v) = v(s) - gamma P.v - tau mu.v at each pair. Every occupancy w
has a(v).w = 0 and sums to 1. So under limits G w >= 0, for any g and any eta >= 0,

    r.w <= g + (r + G'eta - g - a(v)).w.

A row of multipliers holds v, g and eta, in that order. These are the checker's sums, and no bound
here is lower than the checker's.
"""

import numpy as np

from psc_opt._util.tolerances import EPSILON, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.sets.restriction import Mixing
from psc_opt.sets.return_constraints import Limits


def drifts(mixing: Mixing, values: FloatArray) -> tuple[FloatArray, FloatArray]:
    """M'a(v) for each row v, and a bound on its error."""
    cmp, columns = mixing.cmp, np.ascontiguousarray(values.T)
    # A sum of k terms is off by at most k EPSILON, and so is a row that was scaled to sum to 1.
    terms = (
        np.diff(cmp.transitions.indptr) + 2 * len(cmp.terminal) + 6
    ) * EPSILON + mixing.rounding
    starts = 2 * np.count_nonzero(cmp.start) * EPSILON

    def summed(v: FloatArray, sign: float, restarts: FloatArray) -> FloatArray:
        """In place, since this is most of the work of the peaks."""
        total = cmp.kernel @ (sign * cmp.gamma * v)
        total += v.take(cmp.pair_state, axis=0)
        total += restarts[:, None] * (sign * cmp.start @ v)
        return total

    error = summed(np.abs(columns), 1, (1 + starts / terms) * cmp.stopping)
    error *= terms[:, None]
    error += UNDERFLOW
    return mixing.means(summed(columns, -1, cmp.stopping).T), mixing.means(error.T)


def value_bound(
    mixing: Mixing,
    limits: Limits,
    rewards: FloatArray,
    multipliers: FloatArray,
    peaks: FloatArray | None = None,
) -> FloatArray:
    """A proven upper bound on max r.w, for each row, whatever the multipliers.

    The last term of the step is at most the largest residual, and also at most the residuals
    weighted by `peaks`, any upper bound on w. The second form survives huge rewards on pairs that
    are hardly ever reached.
    """
    cmp = mixing.cmp
    values, gains, prices = np.split(multipliers, [cmp.n_states, cmp.n_states + 1], axis=1)
    rewards = np.where(mixing.support, rewards, 0)
    magnitude = np.abs(rewards) + np.abs(gains)
    if len(limits):
        rewards, magnitude = rewards + prices @ limits.above, magnitude + prices @ limits.sizes
    rounding = (len(limits) + 4) * EPSILON + mixing.rounding
    drift, error = drifts(mixing, values)
    residual = mixing.means(rewards - gains + rounding * magnitude) - drift + error
    residual = np.where(mixing.support[mixing.free], np.maximum(residual, 0), 0)
    rest = residual.max(axis=1)
    if peaks is not None:  # A choice gives its own pair at least the share `most`.
        rest = np.minimum(rest, residual @ (peaks[mixing.free] / mixing.most[mixing.free]))
    rest = rest * (1 + (cmp.n_pairs + 4) * EPSILON + rounding)
    bound = gains[:, 0] + (rest + 2 * EPSILON * (rest + np.abs(gains[:, 0])) + UNDERFLOW)
    return np.where(np.isnan(bound), np.inf, bound)

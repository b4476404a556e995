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
from psc_opt.sets.polytope import Optima
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints


def bellman_residuals(
    restriction: Restriction, values: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """M'a(v) for each row v, and a bound on its error."""
    cmp, columns = restriction.cmp, np.ascontiguousarray(values.T)
    # A sum of k terms is off by at most k EPSILON, and so is a row that was scaled to sum to 1.
    terms = (
        np.diff(cmp.transitions.indptr) + 2 * len(cmp.terminal) + 6
    ) * EPSILON + restriction.rounding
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
    return restriction.means(summed(columns, -1, cmp.stopping).T), restriction.means(error.T)


def dual_bound(
    restriction: Restriction,
    return_constraints: ReturnConstraints,
    rewards: FloatArray,
    multipliers: FloatArray,
    max_occupancy: FloatArray | None = None,
) -> FloatArray:
    """A proven upper bound on max r.w, for each row, whatever the multipliers.

    The last term of the step is at most the largest residual, and also at most the residuals
    weighted by `max_occupancy`, any upper bound on w. The second form survives huge rewards on pairs that
    are hardly ever reached.
    """
    cmp = restriction.cmp
    values, gains, prices = np.split(multipliers, [cmp.n_states, cmp.n_states + 1], axis=1)
    rewards = np.where(restriction.support, rewards, 0)
    magnitude = np.abs(rewards) + np.abs(gains)
    if len(return_constraints):
        rewards, magnitude = (
            rewards + prices @ return_constraints.above,
            magnitude + prices @ return_constraints.sizes,
        )
    rounding = (len(return_constraints) + 4) * EPSILON + restriction.rounding
    drift, error = bellman_residuals(restriction, values)
    residual = restriction.means(rewards - gains + rounding * magnitude) - drift + error
    residual = np.where(restriction.support[restriction.free], np.maximum(residual, 0), 0)
    rest = residual.max(axis=1)
    if max_occupancy is not None:  # A choice gives its own pair at least the share `most`.
        rest = np.minimum(
            rest, residual @ (max_occupancy[restriction.free] / restriction.most[restriction.free])
        )
    rest = rest * (1 + (cmp.n_pairs + 4) * EPSILON + rounding)
    bound = gains[:, 0] + (rest + 2 * EPSILON * (rest + np.abs(gains[:, 0])) + UNDERFLOW)
    return np.where(np.isnan(bound), np.inf, bound)


def bound_optima(optima: Optima, max_occupancy: FloatArray | None = None) -> FloatArray:
    """A proven upper bound on each maximum that a polytope has solved for, shape (m,)."""
    omega = optima.omega
    return dual_bound(
        omega.restriction,
        omega.return_constraints,
        optima.rewards,
        optima.multipliers,
        max_occupancy,
    )

"""A safe dual bound on an MDP, max r.w, from any multipliers. Every other bound rests on it.

For values v over the states, the Bellman residual at pair (s, a) is

    a(v) = v(s) - gamma P(.|s,a).v - tau mu.v,

where tau is the pair's chance of stopping and mu the start. Every occupancy w has a(v).w = 0 and
sums to 1. So under return constraints G w >= 0, for any gain g and any eta >= 0,

    r.w <= g + (r + G'eta - g - a(v)).w.

A row of multipliers holds v, g and eta, in that order. These are the checker's sums, with each
rounding error added, so no bound here is lower than the checker's.
"""

import numpy as np

from psc_opt._util.tolerances import EPSILON, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.errors import InternalError
from psc_opt.sets.polytope import Optima
from psc_opt.sets.restriction import Restriction
from psc_opt.sets.return_constraints import ReturnConstraints


def bellman_residuals(
    restriction: Restriction, values: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """a(v) for each row v of `values`, shape (m, S), and a bound on its rounding error.

    Both are averaged under each choice of the restriction, so their shape is (m, free pairs).
    """
    cmp = restriction.cmp
    columns = np.ascontiguousarray(values.T)
    # A sum of k terms is off by at most k EPSILON, and so is a row that was scaled to sum to 1.
    terms = np.diff(cmp.transitions.indptr) + 2 * len(cmp.terminal) + 6
    pair_rounding = terms * EPSILON + restriction.rounding
    start_rounding = 2 * np.count_nonzero(cmp.start) * EPSILON

    def summed(v: FloatArray, sign: float, restarts: FloatArray) -> FloatArray:
        """v(s) + sign (gamma P.v + restarts mu.v). In place, since this sum takes much time."""
        total = cmp.kernel @ (sign * cmp.gamma * v)
        total += v.take(cmp.pair_state, axis=0)
        total += restarts[:, None] * (sign * cmp.start @ v)
        return total

    error = summed(np.abs(columns), 1, (1 + start_rounding / pair_rounding) * cmp.stopping)
    error *= pair_rounding[:, None]
    error += UNDERFLOW
    residuals = summed(columns, -1, cmp.stopping)
    return restriction.means(residuals.T), restriction.means(error.T)


def dual_bound(
    restriction: Restriction,
    return_constraints: ReturnConstraints,
    rewards: FloatArray,
    multipliers: FloatArray,
    max_occupancy: FloatArray | None = None,
) -> FloatArray:
    """A proven upper bound on max r.w for each row r of `rewards`, whatever the multipliers.

    The reduced rewards r + G'eta - g - a(v) earn at most the largest of them. They also earn at
    most their positive parts times `max_occupancy`, any upper bound on w, which survives huge
    rewards on pairs that are hardly ever reached. A negative eta gives an infinite bound.
    """
    cmp = restriction.cmp
    free = restriction.free
    values, gains, eta = np.split(multipliers, [cmp.n_states, cmp.n_states + 1], axis=1)
    rewards = np.where(restriction.support, rewards, 0)
    magnitude = np.abs(rewards) + np.abs(gains)
    if len(return_constraints):
        rewards = rewards + eta @ return_constraints.above
        magnitude = magnitude + eta @ return_constraints.sizes
    rounding = (len(return_constraints) + 4) * EPSILON + restriction.rounding
    residuals, error = bellman_residuals(restriction, values)
    reduced = restriction.means(rewards - gains + rounding * magnitude) - residuals + error
    reduced = np.where(restriction.support[free], np.maximum(reduced, 0), 0)
    excess = reduced.max(axis=1)
    if max_occupancy is not None:  # A choice gives its own pair at least the share `most`.
        excess = np.minimum(excess, reduced @ (max_occupancy[free] / restriction.most[free]))
    excess = excess * (1 + (cmp.n_pairs + 4) * EPSILON + rounding)
    bound = gains[:, 0] + (excess + 2 * EPSILON * (excess + np.abs(gains[:, 0])) + UNDERFLOW)
    return np.where(np.isnan(bound) | (eta < 0).any(axis=1), np.inf, bound)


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


def require_non_negative(suggested: FloatArray, what: str) -> None:
    """Raise `InternalError` for a negative weight or price, with which a bound could be false."""
    if np.any(suggested < 0):
        raise InternalError(f"a search suggested a negative {what} for a bound")

"""Proven bounds on a policy's occupancy, from both sides, with a small relative error.

The discounted visits to the states solve x = mu + gamma P_pi' x. Any x with <= in place of = lies
under them, and any with >= lies above. Let e exceed the residual of a computed x and all that
rounding could hide, and let y = e + gamma P_pi' y. Then x - y and x + y are such vectors, which is
checked. The occupancy lies between each of them divided by the other's sum.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from psc_opt._util.tolerances import EPSILON, TINY, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.errors import InternalError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.chains import Chains, batches
from psc_opt.mdp.occupancy import as_distributions, per_state, visited_states

_TRIES = 3
"""y has errors of its own, which a later try allows for. The first try all but always holds."""

_LEAST_SLACK = 1e4 * UNDERFLOW
"""Added to e in each visited state, so that the check has room where the visits underflow."""


@dataclass(frozen=True)
class Enclosure:
    """K policies whose occupancies lie between `below` and `above`. Each has shape (K, n)."""

    policies: FloatArray
    visits: FloatArray
    """The certificate: the visits to the states from below and from above, shape (K, 2, S)."""
    below: FloatArray
    above: FloatArray
    """An entry is 0 only where the policy never goes."""

    def __getitem__(self, rows: slice) -> "Enclosure":
        return Enclosure(self.policies[rows], self.visits[rows], self.below[rows], self.above[rows])


def enclose(cmp: CMP, policies: FloatArray, rounding: float = 0.0) -> Enclosure:
    """Bound the occupancy of each row of `policies`, shape (K, n).

    The bounds hold for all policies within the relative error `rounding` of those rows.
    """
    lower, upper = np.empty((2, len(policies), cmp.n_states))
    error = _policy_rounding(cmp, policies) + rounding
    for rows in batches(cmp, len(policies)):
        lower[rows], upper[rows] = _visits_between(cmp, policies[rows], error[rows])
    error += (cmp.n_states + 2) * EPSILON
    least_share = lower / upper.sum(axis=1, keepdims=True)
    most_share = upper / lower.sum(axis=1, keepdims=True)
    below = least_share[:, cmp.pair_state] * policies * (1 - error)
    above = np.maximum(most_share[:, cmp.pair_state] * policies * (1 + error), TINY)
    taken = (upper[:, cmp.pair_state] > 0) & (policies > 0)
    return Enclosure(
        policies,
        visits=np.stack([lower, upper], axis=1),
        below=below * (below >= TINY),
        above=above * taken,
    )


def stacked(enclosures: Sequence[Enclosure]) -> Enclosure:
    """One enclosure with the policies of all of these, in order."""
    return Enclosure(
        policies=np.concatenate([each.policies for each in enclosures]),
        visits=np.concatenate([each.visits for each in enclosures]),
        below=np.concatenate([each.below for each in enclosures]),
        above=np.concatenate([each.above for each in enclosures]),
    )


def _visits_between(
    cmp: CMP, policies: FloatArray, rounding: FloatArray
) -> tuple[FloatArray, FloatArray]:
    """x - y and x + y, each of shape (K, S). `rounding` is each probability's relative error."""
    chains = Chains(cmp, policies)
    visits = np.maximum(chains.visits(cmp.start), 0)
    as_distributions(cmp, policies, visits)  # This raises if the solve went wrong.
    visited = visits > 0
    entered = cmp.start + (visited[:, cmp.pair_state] & (policies > 0)) @ cmp.kernel > 0
    for row in np.flatnonzero((entered & ~visited).any(axis=1)):  # a zero that is underflow
        visited[row] = visited_states(cmp, policies[row])

    # A sum of k terms is off by at most k EPSILON, and so is a row that was scaled to sum to 1.
    by_pair = rounding + (np.diff(cmp.transitions.indptr) + 2 * len(cmp.terminal)) * EPSILON
    by_state = (np.bincount(cmp.transitions.indices, minlength=cmp.n_states) + 3) * EPSILON
    by_start = (np.count_nonzero(cmp.start) + 2) * EPSILON

    def imbalance(x: FloatArray) -> tuple[FloatArray, FloatArray]:
        """mu + gamma P_pi' x - x, and a bound on its error."""
        leaving = cmp.gamma * x[:, cmp.pair_state] * policies
        arriving = cmp.start + leaving @ cmp.kernel
        error = (leaving * by_pair) @ cmp.kernel + by_state * arriving + by_start * cmp.start
        return arriving - x, error + UNDERFLOW * visited

    residual, error = imbalance(visits)
    for _ in range(_TRIES):
        spread = chains.visits(np.abs(residual) + 2 * error + _LEAST_SLACK * visited)
        lower = np.maximum(visits - spread, 0)
        upper = visits + spread
        surplus, lower_error = imbalance(lower)
        shortfall, upper_error = imbalance(upper)
        if np.all((surplus >= lower_error) | (lower == 0)) and np.all(shortfall <= -upper_error):
            return lower, upper
        error = 4 * np.maximum(error, upper_error)
    raise InternalError("the bounds on a policy's occupancy failed their check")


def _policy_rounding(cmp: CMP, policies: FloatArray) -> FloatArray:
    """The relative error of a product with each probability, shape (K, n).

    The exact policy is the stored one divided by its exact sum in each state.
    """
    actions = np.bincount(cmp.pair_state)
    return (np.abs(per_state(cmp, policies) - 1) + (actions + 2) * EPSILON)[:, cmp.pair_state]

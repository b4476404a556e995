"""Bounds on the maximum occupancy m(s,a): the most that any policy of a set gives each pair.

For any values h over the states, let a_j be the Bellman residual of h under choice j, as in
`dual_bound`. The occupancies x of a policy's choices have a.x = 0, so (a + g).x = g for any g.

- If no entry of a + g is negative, then x_j <= g / (a_j + g).
- If instead each other state has a choice with a + g <= 0, then the policy that makes those choices
  and j has x_j at least that.

One h makes both tight for all choices of a state, so S problems suffice for the n pairs. Return
constraints are ignored from above, and under them there is no bound from below.
"""

from dataclasses import dataclass, field

import numpy as np

from psc_opt._util.tolerances import EPSILON, HUGE, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bellman_residuals
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.restriction import Restriction

_CACHED = 400_000
"""Residuals are summed about so many at a time, which stay in the processor's cache."""


@dataclass(frozen=True)
class MaxOccupancy:
    """below <= m <= above, each of shape (n,). They are crude where the budget did not reach."""

    below: FloatArray
    above: FloatArray
    distance_bound: FloatArray
    """At least gamma^t for a state t steps from the start, and so at least its occupancy."""
    hitting: dict[int, FloatArray] = field(default_factory=dict)
    reaching: dict[int, FloatArray] = field(default_factory=dict)
    """By state, the h for the upper and for the lower bound. They take S^2 numbers in all."""
    keep_certificate: bool = False
    """Whether each h was kept. If so, the run writes a proof, and all its bounds keep theirs."""


class MaxOccupancyBounds:
    """Turns solutions h of the states' MDPs into proven bounds, one block of states at a time.

    Blocks have disjoint states, so several threads may add theirs at once.
    """

    def __init__(self, omega: Polytope, keep_certificate: bool) -> None:
        self._restriction = omega.restriction
        self._keep_certificate = keep_certificate
        # Under return constraints, the policy that attains a maximum may lie outside the set.
        self._is_attained = not len(omega.return_constraints)
        n_choices = omega.restriction.derived_mdp.n_pairs
        self._lower = np.zeros(n_choices)
        self._upper = np.full(n_choices, HUGE)
        self._hitting: dict[int, FloatArray] = {}
        self._reaching: dict[int, FloatArray] = {}

    def add(self, states: IntArray, above: FloatArray, below: FloatArray) -> None:
        """Bound the pairs of these sorted states, from any h for each side, shape (states, S)."""
        restriction = self._restriction
        n_parts = min(len(states), 1 + len(states) * restriction.cmp.n_pairs // _CACHED)
        for rows in np.array_split(range(len(states)), n_parts):
            own = np.isin(restriction.derived_mdp.pair_state, states[rows])
            residual, error = bellman_residuals(restriction, above[rows])
            self._upper[own] = _from_above(restriction, states[rows], residual - error)
            if self._is_attained:
                if below is not above:
                    residual, error = bellman_residuals(restriction, below[rows])
                self._lower[own] = _from_below(restriction, states[rows], residual + error)
        if self._keep_certificate:
            self._hitting.update(zip(states.tolist(), above, strict=True))
            if self._is_attained:
                self._reaching.update(zip(states.tolist(), below, strict=True))

    def result(self) -> MaxOccupancy:
        """The bounds so far. A state that no block has held is bounded by its distance alone."""
        restriction = self._restriction
        by_distance = bound_by_distance(restriction)
        rounding = 1 + 8 * EPSILON + restriction.rounding
        most = np.minimum(
            restriction.max_occupancy(self._upper),
            restriction.most * by_distance[restriction.cmp.pair_state],
        )
        return MaxOccupancy(
            below=restriction.max_occupancy(self._lower) / rounding,
            above=np.maximum(most * rounding, TINY) * restriction.support,
            distance_bound=by_distance,
            hitting=self._hitting,
            reaching=self._reaching,
            keep_certificate=self._keep_certificate,
        )


def bound_by_distance(restriction: Restriction) -> FloatArray:
    """At least gamma^t for each state t steps from the start, and 0 if unreached. Shape (S,)."""
    cmp = restriction.cmp
    steps = distances(successors(cmp, restriction.support), cmp.start)
    # The discount is raised, so that rounding cannot make one step's factor less than gamma.
    discount = min(cmp.gamma * (1 + 8 * EPSILON), 1)
    return np.maximum(discount**steps, TINY) * restriction.reached


def _from_above(restriction: Restriction, states: IntArray, least: FloatArray) -> FloatArray:
    """Upper bounds on x_j for these states' choices. Row i of `least` is under state i's a."""
    gains = -least.min(axis=1, where=restriction.support[restriction.free], initial=0)
    return _shares(restriction, states, least, gains, otherwise=HUGE)


def _from_below(restriction: Restriction, states: IntArray, most: FloatArray) -> FloatArray:
    """Attained values of x_j for these states' choices. Row i of `most` is over state i's a."""
    by_state = np.minimum.reduceat(most, restriction.derived_mdp.first_pair, axis=1)
    by_state[np.arange(len(states)), states] = -1
    gains = -by_state.max(axis=1, where=restriction.reached, initial=-1)
    return _shares(restriction, states, most, gains, otherwise=0)


def _shares(
    restriction: Restriction,
    states: IntArray,
    residuals: FloatArray,
    gains: FloatArray,
    otherwise: float,
) -> FloatArray:
    """g / (a + g) for the choices of these states, each of which has its own row of a and its g.

    A state gets `otherwise` throughout, unless g and a + g are positive for all its choices.
    """
    choice_state = restriction.derived_mdp.pair_state
    (own,) = np.nonzero(np.isin(choice_state, states))
    rows = np.searchsorted(states, choice_state[own])
    gain = gains[rows]
    total = residuals[rows, own] + gain
    valid = (gain > 0) & (total > 0) & (total < np.inf)
    usable = ~np.isin(rows, rows[~valid])
    return np.divide(gain, total, out=np.full(len(own), float(otherwise)), where=usable)

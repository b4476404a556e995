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

from psc_opt._util.limits import MAX_STORED_STATES
from psc_opt._util.tolerances import EPSILON, HUGE, MAX_OCCUPANCY_SWEPT, TINY, UNDERFLOW
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.mdp.value_iteration import Backup
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.restriction import Restriction

_RESOLVED = 2 * MAX_OCCUPANCY_SWEPT
"""A proof that leaves out the h has this much room, for a verifier whose own h differ a little."""


@dataclass(frozen=True)
class MaxOccupancy:
    """below <= m <= above, each of shape (n,). They are crude where the budget did not reach."""

    below: FloatArray
    above: FloatArray
    distance_bound: FloatArray
    """At least gamma^t for a state t steps from the start, and so at least its occupancy."""
    hitting: dict[int, FloatArray | None] = field(default_factory=dict)
    reaching: dict[int, FloatArray | None] = field(default_factory=dict)
    """By state, the h for the upper and for the lower bound. They take S^2 numbers in all, so past
    `MAX_STORED_STATES` each is None, and the verifier solves for it again."""
    keep_certificate: bool = False
    """Whether the run writes a proof, so that all its bounds keep their certificates."""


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
        self._hitting: dict[int, FloatArray | None] = {}
        self._reaching: dict[int, FloatArray | None] = {}
        self._keeps_rows = omega.cmp.n_states <= MAX_STORED_STATES
        self._residuals = _Residuals(omega.restriction)

    def add(self, states: IntArray, above: FloatArray, below: FloatArray) -> None:
        """Bound the pairs of these sorted states, from any h for each side, shape (states, S)."""
        choice_state = self._restriction.derived_mdp.pair_state
        (choices,) = np.nonzero(np.isin(choice_state, states))
        columns = np.searchsorted(states, choice_state[choices])
        least, least_error, own, own_error = self._residuals.of(above, choices, columns)
        gains = -(least - least_error).min(axis=0, initial=0)
        self._upper[choices] = _shares(own - own_error, gains, columns, otherwise=HUGE)
        if self._is_attained:
            if below is not above:
                least, least_error, own, own_error = self._residuals.of(below, choices, columns)
            most = least + least_error
            most[np.searchsorted(self._residuals.states, states), np.arange(len(states))] = -1
            gains = -most.max(axis=0, initial=-1)
            self._lower[choices] = _shares(own + own_error, gains, columns, otherwise=0)
        if self._keep_certificate:
            for place, state in enumerate(states.tolist()):
                self._hitting[state] = above[place] if self._keeps_rows else None
                if self._is_attained:
                    self._reaching[state] = below[place] if self._keeps_rows else None

    def result(self) -> MaxOccupancy:
        """The bounds so far. A state that no block has held is bounded by its distance alone."""
        restriction = self._restriction
        by_distance = bound_by_distance(restriction)
        rounding = 1 + 8 * EPSILON + restriction.rounding
        lower, upper = self._lower, self._upper
        if self._keep_certificate and not self._keeps_rows:
            typical = 10 / restriction.cmp.n_states
            lower = np.maximum(lower - _RESOLVED * np.maximum(lower, typical), 0)
            upper = upper + np.minimum(_RESOLVED * np.maximum(upper, typical), 0.1 * upper)
        most = np.minimum(
            restriction.max_occupancy(upper),
            restriction.most * by_distance[restriction.cmp.pair_state],
        )
        return MaxOccupancy(
            below=restriction.max_occupancy(lower) / rounding,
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


class _Residuals:
    """The Bellman residuals a of many h, at one pass over the transitions, with their errors.

    A residual's terms have a total size of at most 2 |h(s)| + |a|, and some more where h is
    negative. So its error needs no pass of its own, and only a state's least residual matters.
    """

    def __init__(self, restriction: Restriction) -> None:
        self._cmp = cmp = restriction.derived_mdp
        self.states = np.flatnonzero(restriction.reached)
        choices = np.flatnonzero(restriction.support[restriction.free])
        self._backup = Backup(cmp, choices, restarts=True)
        # A sum of k terms is off by at most k EPSILON, and so is a row that was scaled to sum to 1.
        terms = np.diff(cmp.transitions.indptr).max() + 2 * len(cmp.terminal) + 6
        self._rounding = terms * EPSILON + restriction.rounding
        start_rounding = 2 * np.count_nonzero(cmp.start) * EPSILON
        self._restart_rounding = (2 * self._rounding + start_rounding) * cmp.stopping.max()

    def of(self, h: FloatArray, choices: IntArray, columns: IntArray) -> tuple[FloatArray, ...]:
        """For each row of h, shape (m, S), the least a in each of `states`, shape (states, m).

        Returns that and its error, and then the a of each of `choices` under the h that `columns`
        names, and its error.
        """
        cmp = self._cmp
        values = np.empty((cmp.n_states + 1, len(h)))
        values[:-1] = h.T
        values[-1] = cmp.start @ values[:-1]
        sizes = np.abs(values[:-1])
        shared = 2 * self._rounding * -values.min(axis=0, initial=0) + UNDERFLOW
        shared += self._restart_rounding * (cmp.start @ sizes)

        least = values[self.states] - self._backup.of(values)
        least_error = 2 * self._rounding * (sizes[self.states] + np.abs(least)) + shared

        at_state = cmp.pair_state[choices], columns
        following = (cmp.transitions[choices] @ values[:-1])[np.arange(len(choices)), columns]
        own = values[at_state] - cmp.gamma * following - cmp.stopping[choices] * values[-1, columns]
        own_error = 2 * self._rounding * (sizes[at_state] + np.abs(own)) + shared[columns]
        return least, least_error, own, own_error


def _shares(
    residuals: FloatArray, gains: FloatArray, columns: IntArray, otherwise: float
) -> FloatArray:
    """g / (a + g) for some choices. `columns` numbers their states, each of which has its own g.

    A state gets `otherwise` throughout, unless g and a + g are positive for all its choices.
    """
    gain = gains[columns]
    total = residuals + gain
    valid = (gain > 0) & (total > 0) & (total < np.inf)
    usable = ~np.isin(columns, columns[~valid])
    return np.divide(gain, total, out=np.full(len(gain), float(otherwise)), where=usable)

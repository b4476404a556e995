"""A set's Bellman residuals and dual bounds for many rows at once, enclosed in doubles.

This is a floating-point filter. What it accepts holds in exact arithmetic, and where it cannot
decide, the caller asks `sets` for the exact numbers.
"""

from typing import Any

import numpy as np

from psc_opt.checker.doubles import Ball, Matrix, doubles_above, sum_above
from psc_opt.checker.exact import Exact, exact
from psc_opt.checker.sets import PolicySet

_AT_ONCE = 250_000
_LEAST_ROWS = 16
"""Rows are taken in blocks of about so many numbers, but of no fewer rows than this."""


class Filter:
    """The linear maps of one set of policies. Their arguments and results are columns."""

    def __init__(self, policies: PolicySet) -> None:
        self._policies = policies
        process = policies.process
        n, n_states = process.n_pairs, process.n_states
        pairs = np.arange(n)
        (starts,) = np.nonzero(process.start)
        self._start = Matrix(process.start[starts], 0 * starts, starts, (1, n_states))
        self._bellman = Matrix(
            np.concatenate([np.ones(n, dtype=object), -process.moves, -process.stopping]),
            np.concatenate([pairs, process.move_pair, pairs]),
            np.concatenate([process.state, process.move_state, np.full(n, n_states)]),
            (n, n_states + 1),
            known=n_states,
        )
        if policies.has_floor:
            self._means = Matrix(*policies.mean_entries(), (len(policies.choices), n), known=0)
        self.block = max(_AT_ONCE // n, _LEAST_ROWS)
        """How many columns are best taken together."""

    def residuals(self, values: Any) -> Ball:
        """mean(res(v)) at each choice, for each column v of `values`."""
        return self._mean(self._residuals(values))

    def dual_bounds(self, rewards: Ball, multipliers: Any, shares: Any) -> Any:
        """At least `PolicySet.dual_bound`, for columns of multipliers and of r + G'eta - g.

        `shares` is from `most_shares`. A negative eta gives an infinite bound.
        """
        n_states = self._policies.process.n_states
        values, [gains], eta = np.split(multipliers, [n_states, n_states + 1])
        reduced = np.maximum(self._mean(rewards - self._residuals(values)).most, 0)
        excess = np.minimum(reduced.max(axis=0), sum_above(reduced * shares[:, None]))
        return np.where((eta >= 0).all(axis=0), np.nextafter(gains + excess, np.inf), np.inf)

    def most_shares(self, max_occupancy: Exact) -> Any:
        """At least the occupancy of each choice, from that of each pair."""
        policies = self._policies
        choices = policies.choices
        most = policies.floor[choices] + policies.free_mass[choices]
        return doubles_above(max_occupancy[choices] / most)

    def rewards_map(self, groups: Any, cuts: Exact) -> Matrix:
        """From (c, g, eta) to L'c + G'eta - g, where c is over the groups and then the cuts."""
        policies = self._policies
        (support,) = np.nonzero(policies.support)
        n_groups = groups.max() + 1
        constraints = policies.return_constraints[:, support]
        dense = np.vstack([cuts, np.full((1, len(support)), exact(-1)), constraints])
        column, place = np.nonzero(dense)
        return Matrix(
            np.concatenate([np.ones(len(support), dtype=object), dense[column, place]]),
            np.append(support, support[place]),
            np.append(groups, n_groups + column),
            (policies.process.n_pairs, n_groups + len(dense)),
        )

    def _residuals(self, values: Any) -> Ball:
        return self._bellman.times(values, self._start.times(values))

    def _mean(self, values: Ball) -> Ball:
        policies = self._policies
        if policies.has_floor:
            return self._means.times(values.centre[:0], values)
        if len(policies.choices) == len(values.centre):
            return values
        return Ball(values.centre[policies.choices], values.radius[policies.choices])

"""Check bounds on the maximum occupancy m: the most that any policy of a set gives each pair.

Let a_j be the mean Bellman residual of some values h under choice j, and x the occupancies of a
policy's choices. For any number g, the flow equations give sum_j x_j (a_j + g) = g.

From above, let g >= -min a. No term of the sum is negative, so none is more than g.

From below, let each other state have a choice with a + g <= 0. The policy that makes those choices,
and j in this state, has no positive term but that of j, which is therefore at least g.
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, require, rounded_down, rounded_up
from psc_opt.checker.filter import Filter
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.workers import Workers


class MaxOccupancy:
    """m from `above` and from `below`, by the rows h of `hitting` and of `reaching`.

    With a `doubles` filter, each a is enclosed in doubles. The bounds are then a rounding weaker.
    """

    def __init__(
        self, targets: PolicySet, proof: Arrays, doubles: Filter | None, workers: Workers
    ) -> None:
        self._targets = targets
        self._doubles = doubles
        process = targets.process
        self._owners = process.state[targets.choices]
        self._by_owner = np.argsort(self._owners, kind="stable")
        self._states, self._firsts = np.unique(self._owners[self._by_owner], return_index=True)
        self._found_above: list[tuple[Any, Exact]] = []
        self._found_below: list[tuple[Any, Exact]] = []

        holds_every_choice = not (len(targets.return_constraints) or len(targets.listed))
        has_lower = len(proof["reaching_state"]) or len(proof["reaching_left_out"])
        require(
            holds_every_choice or not has_lower, "a maximum occupancy may lie outside the targets"
        )
        has_upper = proof["z_upper"] < np.inf and not len(targets.listed)
        size = doubles.block if doubles else 1
        sides = [("hitting", self._from_above)] * bool(has_upper) + [("reaching", self._from_below)]
        for name, bound in sides:
            states, rows = proof[f"{name}_state"], proof[name]
            blocks = [(states[i : i + size], rows[i : i + size]) for i in range(0, len(rows), size)]
            workers.map(lambda block, bound=bound: bound(*block), blocks)  # type: ignore[misc]

        hitting = proof["hitting_left_out"][: None if has_upper else 0]
        reaching = proof["reaching_left_out"]

        def receive(states: Any, above: Any, below: Any) -> None:
            if np.isin(states, hitting).any():
                self._from_above(states, above)
            if np.isin(states, reaching).any():
                self._from_below(states, below)

        if len(hitting) or len(reaching):
            workers.solve(np.union1d(hitting, reaching), receive)
        self.above = self._least_above(proof["ceiling"]) if has_upper else None
        self.below = rounded_down(self._on_pairs(self._found_below, np.maximum, exact(0)))

    def _residuals(self, rows: Any, side: str) -> Any:
        """a for each row h, a column each: exact, or as doubles on the "least" or "most" side."""
        if self._doubles:
            return getattr(self._doubles.residuals(rows.T), side)
        targets = self._targets
        return np.array([targets.means(targets.process.bellman_residual(exact(h))) for h in rows]).T

    def _from_above(self, states: Any, rows: Any) -> None:
        residuals = self._residuals(rows, "least")
        self._found_above += self._shares(states, residuals, -residuals.min(axis=0))

    def _from_below(self, states: Any, rows: Any) -> None:
        residuals = self._residuals(rows, "most")
        least = np.minimum.reduceat(residuals[self._by_owner], self._firsts)
        least[self._states[:, None] == states] = -1
        self._found_below += self._shares(states, residuals, -least.max(axis=0, initial=-1))

    def _shares(self, states: Any, residuals: Any, gains: Any) -> list[tuple[Any, Exact]]:
        """Each state's choices with their g / (a + g), if g and each a + g are positive."""
        found = []
        for column, (state, g) in enumerate(zip(states, gains, strict=True)):
            (choices,) = np.nonzero(self._owners == state)
            own = residuals[choices, column]
            if 0 < g < np.inf and np.all((own > -g) & (own < np.inf)):
                found.append((choices, exact(g) / (exact(own) + exact(g))))
        return found

    def _on_pairs(self, found: list[tuple[Any, Exact]], best: np.ufunc, default: Exact) -> Exact:
        """The most that each pair gets from any one choice j, for the `best` share x_j found."""
        targets = self._targets
        process = targets.process
        shares = np.full(len(targets.choices), default)
        for choices, own in found:
            shares[choices] = best(shares[choices], own)
        x = exact(np.zeros(process.n_pairs))
        x[targets.choices] = shares
        largest = exact(np.zeros(process.n_states))
        np.maximum.at(largest, self._owners, shares)
        forced = targets.floor * largest[process.state]
        return np.maximum(forced, (targets.floor + targets.free_mass) * x)

    def _least_above(self, ceiling: Any) -> Exact:
        """The lesser of the bounds by the rows h, and by each state's distance from the start."""
        targets = self._targets
        process = targets.process
        # A state t steps from the start has an occupancy of at most gamma^t.
        by_distance = exact(ceiling)
        at_origin = (process.gamma * by_distance)[process.state[process.move_pair]]
        falls_slowly = by_distance[process.move_state] >= at_origin
        require(falls_slowly[targets.support[process.move_pair]], "the ceiling is too low")
        require(by_distance[process.start > 0] >= 1, "the ceiling is too low")
        most = (targets.floor + targets.free_mass * targets.free) * targets.support
        crude = np.minimum(by_distance[process.state], exact(1)) * most
        return np.minimum(
            crude, rounded_up(self._on_pairs(self._found_above, np.minimum, exact(1)))
        )

"""A set of policies, and the step that bounds a reward over it.

A set is a list, or else holds the policies `floor + spare * choice` that keep the limits G w >= 0,
where the choice is any policy on the free pairs.
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_up
from psc_opt.checker.process import Process
from psc_opt.checker.reading import SET, Arrays

_NEARLY = exact(2.0**-40)
"""The claim that the policies keep their floors is about doubles that sum to 1 within this."""


class PolicySet:
    def __init__(self, process: Process, proof: Arrays, role: str) -> None:
        self._stored = stored = {name: proof[f"{role}_{name}"] for name in SET}
        self.process, self.listed, self.free = process, stored["list"], stored["free"] > 0
        state, states, pairs = process.state, process.n_states, process.n_pairs
        require(
            np.bincount(state[self.free], minlength=states),
            f"a state of the {role} has no free pair",
        )
        require(stored["spare"] > 0, f"a state of the {role} has nothing to spare")
        parts, owners = np.append(stored["floor"], stored["spare"]), np.append(state, range(states))
        self.floor, free_mass = np.split(normalised(parts, "floors", owners, states), [pairs])
        self.free_mass, self._floored = free_mass[state], stored["floor"].any()
        self.return_constraints = exact(stored["rewards"]) - np.outer(
            exact(stored["least"]), process.stopping
        )
        ruled = self._floored or not self.free.all() or len(self.return_constraints)
        require(not (ruled and len(self.listed)), f"the {role} have both a list and rules")
        self.support = self._visited(self.free | (stored["floor"] > 0))
        self.choices = np.flatnonzero(self.support & self.free)

    def means(self, values: Exact) -> Exact:
        """For each of the `choices`, the mean of values on the pairs when it is made."""
        if self._floored:
            values = (
                self.process.per_state(self.floor * values)[self.process.state]
                + self.free_mass * values
            )
        return values[self.choices]

    def step(self, rewards: Exact, multipliers: Any, max_occupancy: Exact = None) -> Exact:
        """An upper bound on rewards.w in the set, whatever the stored v, g and eta.

        By (flow), r.w <= g + (r + G'eta - g - drift(v)).w. A policy's choices have occupancies x
        that sum to 1, and each gives its own pair at least (floor + spare) x, under its peak.
        """
        states = self.process.n_states
        v, [g], eta = np.split(exact(multipliers), [states, states + 1])
        require(eta >= 0, "a limit has a negative multiplier")
        residual = self.means(rewards + eta @ self.return_constraints - g - self.process.drift(v))
        if max_occupancy is None:
            return g + residual.max()
        gaining = self.choices[residual > 0]
        most = max_occupancy[gaining] / (self.floor[gaining] + self.free_mass[gaining])
        return g + min(residual.max(), np.sum(rounded_up(residual[residual > 0]) * most))

    def member(self, choice: Any, visits: Any) -> Exact:
        """From below, the occupancy of the set's policy that makes this choice."""
        require(self.free | (choice == 0), "a witness takes a forbidden action")
        require(self._is_listed(choice), "a witness is not on the list of targets")
        policy = self.floor + self.free_mass * self.process.policy(choice)
        below, above = self.process.occupancy(policy, visits)
        require(self._keeps_limits(below, above), "a witness may break a limit")
        return below

    def check_logged(self, policy: Any, below: Exact, above: Exact) -> None:
        """One of `policies`, with the bounds on its occupancy, keeps this set's rules."""
        floor, per_state = self._stored["floor"], self.process.per_state
        require(self._is_listed(policy), "a policy is not on the list of logging policies")
        require(
            np.where(self.free, policy >= floor, policy == floor), "a policy breaks a logging rule"
        )
        if self._floored:
            totals = [
                per_state(exact(policy)),
                per_state(exact(floor)) + exact(self._stored["spare"]),
            ]
            require(abs(np.array(totals) - 1) <= _NEARLY, "a policy or its floors do not sum to 1")
        require(self._keeps_limits(below, above), "a policy may break a logging limit")

    def _is_listed(self, policy: Any) -> bool:
        return not len(self.listed) or (self.listed == policy).all(axis=1).any()

    def _keeps_limits(self, below: Exact, above: Exact) -> bool:
        return all(row @ np.where(row > 0, below, above) >= 0 for row in self.return_constraints)

    def _visited(self, possible: Any) -> Any:
        """The possible pairs in the states that such pairs lead to from the start."""
        process = self.process
        onwards: list[list[int]] = [[] for _ in range(process.n_states)]
        for move in np.flatnonzero(possible[process.move_pair]):
            onwards[process.state[process.move_pair[move]]].append(process.move_state[move])
        reached = process.start > 0
        met = np.flatnonzero(reached).tolist()
        for state in met:  # The list grows meanwhile.
            new = [other for other in set(onwards[state]) if not reached[other]]
            reached[new] = True
            met += new
        return possible & reached[process.state]

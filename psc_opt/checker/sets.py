"""A proof's set of policies in exact arithmetic, and the dual bound on a reward over the set.

A set is a list, or else holds the policies `floor + free_mass * choice` that meet the return
constraints G w >= 0. `floor` holds minimum probabilities, `free_mass` (stored as `spare`) is what
they leave in each state, and the choice is any policy on the free pairs.
"""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_up
from psc_opt.checker.process import Process
from psc_opt.checker.reading import SET, Arrays

_NEARLY = exact(2.0**-40)
"""The claim of minimum probabilities is about stored doubles that sum to 1 within this."""


class PolicySet:
    """The set whose `role` in a proof is "targets" or "logging".

    `support` flags the pairs that its policies can visit, and `choices` holds the indices of the
    free ones among those. `floor` and `free_mass` are over the pairs. `return_constraints` is G.
    """

    def __init__(self, process: Process, proof: Arrays, role: str) -> None:
        self._stored = stored = {name: proof[f"{role}_{name}"] for name in SET}
        self.process = process
        self.listed = stored["list"]
        self.free = stored["free"] > 0
        state, n_states = process.state, process.n_states
        n_free = np.bincount(state[self.free], minlength=n_states)
        require(n_free, f"a state of the {role} has no free pair")
        require(stored["spare"] > 0, f"a state of the {role} has nothing to spare")
        parts = np.append(stored["floor"], stored["spare"])
        owners = np.append(state, range(n_states))
        parts = normalised(parts, "minimum probabilities", owners, n_states)
        self.floor, free_mass = np.split(parts, [process.n_pairs])
        self.free_mass = free_mass[state]
        self.has_floor = stored["floor"].any()
        charges = np.outer(exact(stored["least"]), process.stopping)
        self.return_constraints = exact(stored["rewards"]) - charges
        has_rules = self.has_floor or not self.free.all() or len(self.return_constraints)
        require(not (has_rules and len(self.listed)), f"the {role} have both a list and rules")
        self.support = self._reachable(self.free | (stored["floor"] > 0))
        self.choices = np.flatnonzero(self.support & self.free)

    def means(self, values: Exact) -> Exact:
        """For each of the `choices`, the mean of values on the pairs when that choice is made."""
        if self.has_floor:
            forced = self.process.per_state(self.floor * values)[self.process.state]
            values = forced + self.free_mass * values
        return values[self.choices]

    def mean_entries(self) -> tuple[Exact, Any, Any]:
        """The entries, rows and columns of the matrix of `means`. Repeated entries add up."""
        state = self.process.state
        (forced,) = np.nonzero(self.floor)
        shape = self.process.n_states, len(state)
        by_state = sparse.csr_array((np.ones(len(forced)), (state[forced], forced)), shape)
        rows, pairs = by_state[state[self.choices]].nonzero()
        entries = np.concatenate([self.floor[pairs], self.free_mass[self.choices]])
        return (
            entries,
            np.append(rows, np.arange(len(self.choices))),
            np.append(pairs, self.choices),
        )

    def dual_bound(self, rewards: Exact, multipliers: Any, max_occupancy: Exact = None) -> Exact:
        """The dual bound: at least r.w throughout the set, whatever the stored v, g and eta.

        By the flow equations, r.w <= g + (r + G'eta - g - drift(v)).w. A policy's choices have
        occupancies x that sum to 1. Each gives its own pair at least (floor + free_mass) x, which
        is at most `max_occupancy`.
        """
        n_states = self.process.n_states
        v, [g], eta = np.split(exact(multipliers), [n_states, n_states + 1])
        require(eta >= 0, "a return constraint has a negative multiplier")
        reduced = self.means(
            rewards + eta @ self.return_constraints - g - self.process.bellman_residual(v)
        )
        if max_occupancy is None:
            return g + reduced.max()
        gaining = self.choices[reduced > 0]
        most = max_occupancy[gaining] / (self.floor[gaining] + self.free_mass[gaining])
        return g + min(reduced.max(), np.sum(rounded_up(reduced[reduced > 0]) * most))

    def member(self, choice: Any, visits: Any) -> Exact:
        """Require that the policy with this choice is in the set. Its occupancy from below."""
        require(self.free | (choice == 0), "a witness takes a forbidden action")
        require(self._is_listed(choice), "a witness is not on the list of targets")
        policy = self.floor + self.free_mass * self.process.policy(choice)
        below, above = self.process.occupancy(policy, visits)
        require(self._meets_constraints(below, above), "a witness may break a return constraint")
        return below

    def check_logging_policy(self, policy: Any, below: Exact, above: Exact) -> None:
        """Require that a stored policy, with these bounds on its occupancy, is in the set."""
        floor = self._stored["floor"]
        require(self._is_listed(policy), "a policy is not on the list of logging policies")
        keeps_floor = np.where(self.free, policy >= floor, policy == floor)
        require(keeps_floor, "a policy breaks a logging rule")
        if self.has_floor:
            policy_sums = self.process.per_state(exact(policy))
            floor_sums = self.process.per_state(exact(floor)) + exact(self._stored["spare"])
            errors = abs(np.array([policy_sums, floor_sums]) - 1)
            require(errors <= _NEARLY, "a policy or its minimum probabilities do not sum to 1")
        require(self._meets_constraints(below, above), "a policy may break a return constraint")

    def _is_listed(self, policy: Any) -> bool:
        """Whether the policy is on the list, if the set is one."""
        return not len(self.listed) or (self.listed == policy).all(axis=1).any()

    def _meets_constraints(self, below: Exact, above: Exact) -> bool:
        """Whether G w >= 0 for every w between these."""
        return all(row @ np.where(row > 0, below, above) >= 0 for row in self.return_constraints)

    def _reachable(self, possible: Any) -> Any:
        """The possible pairs in the states that such pairs lead to from the start."""
        process = self.process
        (moves,) = np.nonzero(possible[process.move_pair])
        ends = process.state[process.move_pair[moves]], process.move_state[moves]
        graph = sparse.csr_array((np.ones(len(moves)), ends), (process.n_states, process.n_states))
        steps = dijkstra(graph, indices=np.flatnonzero(process.start), min_only=True)
        return possible & np.isfinite(steps)[process.state]

"""The MDP of a proof in exact arithmetic, and the check of bounds on a policy's occupancy.

State-action pair i = (s, a) leads on by K_i, the discount times its transition probabilities, and
stops with tau_i = 1 - sum K_i. The Bellman residual of values v over the states is

    drift_i(v) = v(s) - K_i.v - tau_i mu.v,

where mu is the start. The occupancy w of any policy is a distribution over the pairs that satisfies
the flow equations: sum_i w_i drift_i(v) = 0 for every v.
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_down, rounded_up, sums
from psc_opt.checker.reading import Arrays


class Process:
    """A proof's MDP, with each distribution divided by its exact sum. Every policy must stop.

    `state` holds each pair's state, and `move_pair` and `move_state` each transition's two ends.
    `moves` holds the entries of K, and `falls` how far the stored `lengths` fall along each pair.
    """

    def __init__(self, proof: Arrays) -> None:
        self.state = proof["pair_state"].astype(int)
        self.move_pair = proof["move_pair"].astype(int)
        self.move_state = proof["move_state"].astype(int)
        self.n_states = len(proof["start"])
        self.n_pairs = len(self.state)
        self.gamma = exact(proof["gamma"])
        require(0 < self.gamma <= 1, "gamma is not above 0 and at most 1")
        require(np.bincount(self.state, minlength=self.n_states), "a state has no action")
        self.start = normalised(proof["start"], "the start's probabilities")
        chances = np.append(proof["move_probability"], proof["ending"])
        owners = np.append(self.move_pair, np.arange(self.n_pairs))
        outcomes = self.gamma * normalised(chances, "a pair's probabilities", owners, self.n_pairs)
        self.moves, endings = np.split(outcomes, [len(self.move_pair)])
        self.stopping = 1 - self.gamma + endings
        self._moves_down = rounded_down(self.moves)
        self._moves_up = rounded_up(self.moves)
        # If K shrinks these lengths at every pair, then every policy stops.
        self.lengths = exact(proof["lengths"])
        self.falls = self._decrease(self.lengths)
        require(self.falls > 0, "some policy may never end")

    def bellman_residual(self, v: Exact) -> Exact:
        """The Bellman residual v(s) - K_i.v - tau_i mu.v at each pair i."""
        return self._decrease(v) - self.stopping * (self.start @ v)

    def per_state(self, values: Exact) -> Exact:
        """The sum of values on the pairs over each state."""
        return sums(values, self.state, self.n_states)

    def policy(self, stored: Any) -> Exact:
        """A stored policy, divided by its exact sum in each state."""
        return normalised(stored, "a policy's probabilities", self.state, self.n_states)

    def occupancy(self, policy: Exact, visits: Any) -> tuple[Exact, Exact]:
        """A policy's occupancy from below and from above, by stored bounds on its `visits`.

        The visits to the states are the fixed point of the monotone contraction x -> mu + K_pi' x.
        So an x that the map raises lies under the visits, and one that it lowers lies above.
        """
        least, most = exact(visits)
        is_taken = policy != 0
        (moves,) = np.nonzero(is_taken[self.move_pair])
        state, taken = self.state[is_taken], policy[is_taken]
        below, above = np.full((2, self.n_pairs), exact(0))
        below[is_taken] = rounded_down(least[state] * taken)
        above[is_taken] = rounded_up(most[state] * taken)
        arriving = self._arriving(self._moves_down[moves] * below[self.move_pair[moves]], moves)
        require(least <= arriving, "a policy visits some state less than is stated")
        arriving = self._arriving(self._moves_up[moves] * above[self.move_pair[moves]], moves)
        require(most >= arriving, "a policy visits some state more than is stated")
        require(least.sum() > 0, "a policy's visits from below are all 0")
        below[is_taken] = rounded_down(below[is_taken] / most.sum())
        above[is_taken] = rounded_up(above[is_taken] / least.sum())
        return below, above

    def _decrease(self, v: Exact) -> Exact:
        """v(s) - K_i.v at each pair i."""
        return v[self.state] - sums(self.moves * v[self.move_state], self.move_pair, self.n_pairs)

    def _arriving(self, flows: Exact, moves: Any) -> Exact:
        """mu, plus what flows into each state along these transitions."""
        return self.start + sums(flows, self.move_state[moves], self.n_states)

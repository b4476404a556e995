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
        self._moves, endings = np.split(outcomes, [len(self.move_pair)])
        self.stopping = 1 - self.gamma + endings
        self._moves_down = rounded_down(self._moves)
        self._moves_up = rounded_up(self._moves)
        # If K shrinks these lengths at every pair, then every policy stops.
        require(self._decrease(exact(proof["lengths"])) > 0, "some policy may never end")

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
        below = rounded_down(least[self.state] * policy)
        above = rounded_up(most[self.state] * policy)
        arriving = self._arriving(self._moves_down * below[self.move_pair])
        require(least <= arriving, "a policy visits some state less than is stated")
        arriving = self._arriving(self._moves_up * above[self.move_pair])
        require(most >= arriving, "a policy visits some state more than is stated")
        require(least.sum() > 0, "a policy's visits from below are all 0")
        return rounded_down(below / most.sum()), rounded_up(above / least.sum())

    def _decrease(self, v: Exact) -> Exact:
        """v(s) - K_i.v at each pair i."""
        return v[self.state] - sums(self._moves * v[self.move_state], self.move_pair, self.n_pairs)

    def _arriving(self, flows: Exact) -> Exact:
        """mu, plus what flows into each state along the transitions."""
        return self.start + sums(flows, self.move_state, self.n_states)

"""The process that a proof is about, and the rule that bounds a policy's occupancy.

Pair i = (s, a) leads on by K_i, the discount times its moves, and stops with tau_i = 1 - sum K_i.
The occupancy w of any policy is a distribution over the pairs such that, for any v over the states,

    sum_i w_i drift_i(v) = 0,    where drift_i(v) = v(s) - K_i.v - tau_i mu.v.           (flow)
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_down, rounded_up, sums
from psc_opt.checker.reading import Arrays


class Process:
    def __init__(self, proof: Arrays) -> None:
        self.state, self.move_pair, self.move_state = (
            proof[name].astype(int) for name in ("pair_state", "move_pair", "move_state")
        )
        self.n_states, self.n_pairs = len(proof["start"]), len(self.state)
        self.gamma = exact(proof["gamma"])
        require(0 < self.gamma <= 1, "gamma is not above 0 and at most 1")
        require(np.bincount(self.state, minlength=self.n_states), "a state has no action")
        self.start = normalised(proof["start"], "the start's probabilities")
        chances = np.append(proof["move_probability"], proof["ending"])
        owners = np.append(self.move_pair, np.arange(self.n_pairs))
        outcomes = self.gamma * normalised(chances, "a pair's probabilities", owners, self.n_pairs)
        self._moves, endings = np.split(outcomes, [len(self.move_pair)])
        self.stopping = 1 - self.gamma + endings
        self._moves_down, self._moves_up = rounded_down(self._moves), rounded_up(self._moves)
        # K then shrinks these lengths at every pair, so every policy stops.
        require(self._drop(exact(proof["lengths"])) > 0, "some policy may never end")

    def drift(self, v: Exact) -> Exact:
        return self._drop(v) - self.stopping * (self.start @ v)

    def per_state(self, values: Exact) -> Exact:
        return sums(values, self.state, self.n_states)

    def policy(self, stored: Any) -> Exact:
        return normalised(stored, "a policy's probabilities", self.state, self.n_states)

    def occupancy(self, policy: Exact, visits: Any) -> tuple[Exact, Exact]:
        """From below and from above.

        The visits to the states are the fixed point of the monotone contraction x -> mu + K_pi' x,
        so an x that it raises lies under them, and one that it lowers, above.
        """
        least, most = exact(visits)
        below, above = (
            rounded_down(least[self.state] * policy),
            rounded_up(most[self.state] * policy),
        )
        arriving = self._arriving(self._moves_down * below[self.move_pair])
        require(least <= arriving, "a policy visits some state less than is stated")
        arriving = self._arriving(self._moves_up * above[self.move_pair])
        require(most >= arriving, "a policy visits some state more than is stated")
        require(least.sum() > 0, "a policy's visits from below are all 0")
        return rounded_down(below / most.sum()), rounded_up(above / least.sum())

    def _drop(self, v: Exact) -> Exact:
        return v[self.state] - sums(self._moves * v[self.move_state], self.move_pair, self.n_pairs)

    def _arriving(self, flows: Exact) -> Exact:
        return self.start + sums(flows, self.move_state, self.n_states)

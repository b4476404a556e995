"""The process that a proof is about, and the three rules on which every claim rests.

Pair i = (s, a) leads on by P_i. With b = (1 - gamma) mu, the occupancy w of any policy is a
distribution over the pairs such that, for any v over the states,

    sum_i w_i drop_i(v) = b.v,    where drop_i(v) = v(s) - gamma P_i.v.                  (flow)
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, normalised, require, rounded_down, rounded_up, sums
from psc_opt.checker.reading import Arrays


class Process:
    def __init__(self, proof: Arrays) -> None:
        self.state, self._pair, self._next = (
            proof[name].astype(int) for name in ("pair_state", "move_pair", "move_state")
        )
        self.n_states, self.n_pairs = len(proof["start"]), len(self.state)
        self._gamma = exact(proof["gamma"])
        require(0 < self._gamma < 1, "gamma is not between 0 and 1")
        require(np.bincount(self.state, minlength=self.n_states), "a state has no action")
        self._inflow = (1 - self._gamma) * normalised(proof["start"], "the start's probabilities")
        moves = proof["move_probability"], "a pair's probabilities", self._pair, self.n_pairs
        self._moves = self._gamma * normalised(*moves)
        self._moves_down, self._moves_up = rounded_down(self._moves), rounded_up(self._moves)
        self.peaks = self._peaks_above(proof)
        """m: no policy's occupancy is larger at any pair."""

    def drop(self, v: Exact) -> Exact:
        return v[self.state] - sums(self._moves * v[self._next], self._pair, self.n_pairs)

    # Visits. The state occupancy is the fixed point of the monotone contraction
    # x -> b + gamma P_pi' x, so an x that it raises lies under it, and one that it lowers, above.

    def occupancy_below(self, policy: Any, visits: Any) -> Exact:
        d = rounded_down(self._spread(policy, visits))
        arriving = self._arriving(self._moves_down * d[self._pair])
        require(exact(visits) <= arriving, "a policy visits some state less than is stated")
        return d

    def occupancy_above(self, policy: Any, visits: Any) -> Exact:
        d = rounded_up(self._spread(policy, visits))
        arriving = self._arriving(self._moves_up * d[self._pair])
        require(exact(visits) >= arriving, "a policy visits some state more than is stated")
        return d

    def _spread(self, policy: Any, visits: Any) -> Exact:
        shares = normalised(policy, "a policy's probabilities", self.state, self.n_states)
        return exact(visits)[self.state] * shares

    def _arriving(self, flows: Exact) -> Exact:
        return self._inflow + sums(flows, self._next, self.n_states)

    # Peaks. For any h and any number e, (flow) gives sum_i w_i (drop_i(h) - e) = b.h - e.

    def _peaks_above(self, proof: Arrays) -> Exact:
        """With e the least drop, no term is negative, and so none is more than the sum."""
        ceiling = exact(proof["ceiling"])  # A state t steps from the start has at most gamma^t.
        onwards = ceiling[self._next] >= self._gamma * ceiling[self.state[self._pair]]
        require(onwards.all() and (ceiling[self._inflow > 0] >= 1).all(), "the ceiling is too low")
        peaks = np.minimum(ceiling[self.state], exact(1))
        for state, row in zip(proof["hitting_state"], proof["hitting"], strict=True):
            drops = self.drop(h := exact(row))
            pairs, shares = self._shares(state, h, drops, drops.min())
            peaks[pairs] = np.minimum(peaks[pairs], rounded_up(shares))
        return peaks

    def peaks_below(self, proof: Arrays) -> Exact:
        """Let each other state have a pair that drops by e at most. The policy that takes those,
        and pair i in this state, has no positive term but that of i, which is at least the sum."""
        peaks = exact(np.zeros(self.n_pairs))
        for state, row in zip(proof["reaching_state"], proof["reaching"], strict=True):
            drops = self.drop(h := exact(row))
            least = np.full(self.n_states, drops.max(), dtype=object)
            np.minimum.at(least, self.state, drops)
            least[state] = exact(0)
            pairs, shares = self._shares(state, h, drops, least.max())
            peaks[pairs] = np.maximum(peaks[pairs], rounded_down(shares))
        return peaks

    def _shares(self, state: int, h: Exact, drops: Exact, e: Exact) -> tuple[Any, Exact]:
        """(b.h - e) / (drop_i - e), for the pairs i of this state that drop by more than e."""
        pairs = np.flatnonzero(self.state == state)
        pairs = pairs[drops[pairs] > e]
        return pairs, (self._inflow @ h - e) / (drops[pairs] - e)

    # The step. By (flow), r.w = b.v + (r - drop(v)).w, where w sums to 1 and lies under m.

    def step(self, rewards: Exact, values: Any) -> Exact:
        """An upper bound on rewards.w for every policy, whatever the stored values."""
        v = exact(values)
        residual = rewards - self.drop(v)
        gains = residual > 0
        by_peaks = np.sum(rounded_up(residual[gains]) * self.peaks[gains])
        return self._inflow @ v + min(residual.max(), by_peaks)

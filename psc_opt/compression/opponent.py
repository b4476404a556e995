"""PSCA's follower over a whole run.

A local solver that only went on from its last answer would lose sight of every other local
maximum, and the leader would open holes that nobody sees. So past answers are kept, the worst
covered of them are climbed again at each epoch, and fresh starts join them at intervals.
"""

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.budget import Budget
from psc_opt.certification.followers import Follower
from psc_opt.certification.starts import starting_policies
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of

_WARM_STARTS = 3
_FRESH_STARTS = 16
_MEMORY = 256


class Opponent:
    def __init__(self, cmp: CMP, follower: Follower, rng: np.random.Generator) -> None:
        self._cmp, self._follower, self._rng = cmp, follower, rng
        self.policies = self.occupancies = np.empty((0, cmp.n_pairs))

    def respond(self, leader: FloatArray, d: FloatArray, budget: Budget, restart: bool) -> None:
        """Look for a best response to the policies `leader`, whose occupancies are `d`."""
        starts = self.policies[self._ranking(d)[:_WARM_STARTS]]
        if restart:
            fresh = starting_policies(self._cmp, _FRESH_STARTS, self._rng, budget)
            starts = np.vstack([starts, fresh])
        self.remember(self._follower(self._cmp, leader, starts, budget).policies, d)

    def remember(self, policies: FloatArray, d: FloatArray) -> None:
        """Add answers. Of near repeats the one that `d` covers worst is kept."""
        self.policies = np.vstack([self.policies, policies])
        self.occupancies = np.vstack([self.occupancies, occupancy_of(self._cmp, policies)])
        ranking = self._ranking(d)
        cells = np.rint(20 * np.sqrt(self.occupancies[ranking])).astype(np.int8)
        first = {cell.tobytes(): row for cell, row in zip(cells[::-1], ranking[::-1], strict=True)}
        kept = ranking[np.isin(ranking, list(first.values()))][:_MEMORY]
        self.policies, self.occupancies = self.policies[kept], self.occupancies[kept]

    def value(self, d: FloatArray) -> float:
        """The highest min_k D2(w||d_k) of any answer so far: a lower bound on Z."""
        return float(self._values(d).max())

    def best(self, d: FloatArray) -> tuple[FloatArray, FloatArray]:
        """The policy that has `value`, and its occupancy."""
        row = self._values(d).argmax()
        return self.policies[row], self.occupancies[row]

    def worst_covered(self, d: FloatArray, count: int) -> FloatArray:
        return self.occupancies[self._ranking(d)[:count]]

    def _values(self, d: FloatArray) -> FloatArray:
        return divergences(self.occupancies, d).min(axis=1)

    def _ranking(self, d: FloatArray) -> IntArray:
        return np.argsort(-self._values(d), kind="stable")

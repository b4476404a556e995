"""The policies `floor + spare * choice`, where the choice is any policy on the free pairs.

They are all the policies of a derived process, in which taking free pair j plays column j of a
matrix M: the floor, and j itself with the spare probability. An occupancy x of that process stands
for w = M x. With no floor and every pair free, M is the identity.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util.tolerances import EPSILON
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import check_dimensions, reachable, successors
from psc_opt.mdp.occupancy import per_state, policy_of


@dataclass(frozen=True, eq=False)
class Restriction:
    cmp: CMP
    floor: FloatArray
    free_mass: FloatArray
    """For each state, 1 less its floors. It is positive."""
    free: BoolArray
    """Each state has at least one."""

    @classmethod
    def none(cls, cmp: CMP) -> Restriction:
        return cls(cmp, np.zeros(cmp.n_pairs), np.ones(cmp.n_states), np.ones(cmp.n_pairs, bool))

    @cached_property
    def is_identity(self) -> bool:
        return bool(self.free.all() and not self.floor.any())

    @cached_property
    def rounding(self) -> float:
        """The relative error of a product with M, against that with its exactly scaled columns."""
        return (
            0.0 if self.is_identity else (2 * np.bincount(self.cmp.pair_state).max() + 8) * EPSILON
        )

    @cached_property
    def reached(self) -> BoolArray:
        """The states that some of these policies visit."""
        if self.is_identity:
            return np.ones(self.cmp.n_states, dtype=bool)
        return reachable(successors(self.cmp, self.free | (self.floor > 0)), self.cmp.start)

    @cached_property
    def support(self) -> BoolArray:
        """The pairs that some of these policies visit."""
        return self.reached[self.cmp.pair_state] & (self.free | (self.floor > 0))

    @cached_property
    def process(self) -> CMP:
        """The derived process. Its sums are rounded, so it only suggests."""
        cmp = self.cmp
        if self.is_identity:
            return cmp
        places = cmp.pair_state, np.arange(cmp.n_pairs)
        forced = sparse.csr_array((self.floor, places)) @ cmp.transitions
        forced.eliminate_zeros()
        check_dimensions(0, 0, int(np.diff(forced.indptr)[self._owners].sum()))
        chosen = sparse.diags_array(self.free_mass[self._owners]) @ cmp.transitions[self._pairs]
        return replace(
            cmp,
            pair_state=self._owners,
            pair_action=cmp.pair_action[self._pairs],
            transitions=sparse.csr_array(forced[self._owners] + chosen),
            ending=None if cmp.ending is None else self.means(cmp.ending),
            rewards=None,
        )

    def means(self, values: FloatArray) -> FloatArray:
        """M'r: for each free pair, the mean of values on the pairs when it is the choice."""
        if self.is_identity:
            return values
        forced = per_state(self.cmp, values * self.floor)[..., self._owners]
        return forced + self.free_mass[self._owners] * values[..., self._pairs]

    def to_original(self, choices: FloatArray) -> FloatArray:
        """M x: the occupancy that an occupancy of the derived process stands for."""
        if self.is_identity:
            return choices
        visits = per_state(self.process, choices)[..., self.cmp.pair_state]
        return self.floor * visits + self.free_mass[self.cmp.pair_state] * self.scatter(choices)

    def policy(self, choices: FloatArray) -> FloatArray:
        """The same for a policy. No entry is under its floor, even by rounding."""
        if self.is_identity:
            return choices
        return self.floor + self.free_mass[self.cmp.pair_state] * self.scatter(choices)

    def choices(self, weights: FloatArray) -> FloatArray:
        """For weights on the pairs, the choice that follows what they have above the floor."""
        if self.is_identity:
            return policy_of(self.cmp, weights)
        weights = np.maximum(weights, 0)
        above = weights - self.floor * per_state(self.cmp, weights)[..., self.cmp.pair_state]
        return policy_of(self.process, above[..., self._pairs])

    def scatter(self, values: FloatArray) -> FloatArray:
        """Values on the free pairs, with zeros at the others."""
        whole = np.zeros((*values.shape[:-1], self.cmp.n_pairs))
        whole[..., self._pairs] = values
        return whole

    @cached_property
    def most(self) -> FloatArray:
        """The largest probability of each pair."""
        return self.floor + self.free_mass[self.cmp.pair_state] * self.free

    def max_occupancy(self, shares: FloatArray) -> FloatArray:
        """The most that each pair gets from any one choice j with an occupancy of `shares[j]`."""
        if self.is_identity:
            return shares
        largest = np.maximum.reduceat(shares, self.process.first_pair)[self.cmp.pair_state]
        return np.maximum(self.floor * largest, self.most * self.scatter(shares))

    @cached_property
    def _pairs(self) -> IntArray:
        return np.flatnonzero(self.free)

    @cached_property
    def _owners(self) -> IntArray:
        return self.cmp.pair_state[self._pairs]

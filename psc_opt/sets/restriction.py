"""Policies with minimum probabilities and forbidden actions, as all policies of a derived MDP.

A restriction holds the policies `floor + free_mass * choice`, where the choice is any policy on the
free pairs. The derived MDP has a pair for each free pair j. Taking j there plays column j of a
matrix M: the minimum probabilities `floor` of j's state, and j itself with the remaining mass. An
occupancy x of the derived MDP stands for w = M x. With no minimum and every pair free, M = I.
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
    """The policies `floor + free_mass * choice`. Methods map the last axis of their argument."""

    cmp: CMP
    floor: FloatArray
    """The minimum probability of each pair, shape (n,)."""
    free_mass: FloatArray
    """1 less the sum of each state's minimum probabilities, shape (S,). It is positive."""
    free: BoolArray
    """Which pairs the choice may take, shape (n,). Each state has at least one."""

    @classmethod
    def none(cls, cmp: CMP) -> Restriction:
        """The restriction that holds every policy."""
        return cls(cmp, np.zeros(cmp.n_pairs), np.ones(cmp.n_states), np.ones(cmp.n_pairs, bool))

    @cached_property
    def is_identity(self) -> bool:
        """Whether M = I, so that the restriction holds every policy."""
        return bool(self.free.all() and not self.floor.any())

    @cached_property
    def rounding(self) -> float:
        """The relative error of a product with M, against an M whose columns sum to exactly 1."""
        if self.is_identity:
            return 0.0
        return (2 * np.bincount(self.cmp.pair_state).max() + 8) * EPSILON

    @cached_property
    def reached(self) -> BoolArray:
        """Which states some of these policies visit, shape (S,)."""
        if self.is_identity:
            return np.ones(self.cmp.n_states, dtype=bool)
        return reachable(successors(self.cmp, self.free | (self.floor > 0)), self.cmp.start)

    @cached_property
    def support(self) -> BoolArray:
        """Which pairs some of these policies visit, shape (n,)."""
        return self.reached[self.cmp.pair_state] & (self.free | (self.floor > 0))

    @cached_property
    def most(self) -> FloatArray:
        """The largest probability that these policies give each pair, shape (n,)."""
        return self.floor + self.free_mass[self.cmp.pair_state] * self.free

    @cached_property
    def derived_mdp(self) -> CMP:
        """The derived MDP. Its transitions are rounded sums, so no bound may rest on them."""
        cmp = self.cmp
        if self.is_identity:
            return cmp
        pairs, states = self._free_pairs, self._free_pair_state
        floors = sparse.csr_array((self.floor, (cmp.pair_state, np.arange(cmp.n_pairs))))
        forced = floors @ cmp.transitions
        forced.eliminate_zeros()
        check_dimensions(transitions=int(np.diff(forced.indptr)[states].sum()))
        chosen = sparse.diags_array(self.free_mass[states]) @ cmp.transitions[pairs]
        return replace(
            cmp,
            pair_state=states,
            pair_action=cmp.pair_action[pairs],
            transitions=sparse.csr_array(forced[states] + chosen),
            ending=None if cmp.ending is None else self.means(cmp.ending),
            rewards=None,
        )

    @cached_property
    def matrix(self) -> sparse.csr_array:
        """M, shape (n, free pairs)."""
        cmp, states = self.cmp, self._free_pair_state
        pairs, columns = np.arange(cmp.n_pairs), np.arange(len(states))
        floors = sparse.csr_array((self.floor, (pairs, cmp.pair_state)))
        shape = cmp.n_pairs, len(states)
        chosen = sparse.csr_array((self.free_mass[states], (self._free_pairs, columns)), shape)
        return sparse.csr_array(floors[:, states] + chosen)

    def means(self, values: FloatArray) -> FloatArray:
        """M'r: for each free pair, the mean of values r on the pairs when that pair is chosen."""
        if self.is_identity:
            return values
        forced = per_state(self.cmp, values * self.floor)[..., self._free_pair_state]
        return forced + self.free_mass[self._free_pair_state] * values[..., self._free_pairs]

    def to_original(self, choices: FloatArray) -> FloatArray:
        """M x: the occupancy for which an occupancy x of the derived MDP stands."""
        if self.is_identity:
            return choices
        by_state = per_state(self.derived_mdp, choices)[..., self.cmp.pair_state]
        return self.floor * by_state + self.free_mass[self.cmp.pair_state] * self.scatter(choices)

    def policy(self, choices: FloatArray) -> FloatArray:
        """The policy for which a policy of the derived MDP stands. No entry is under `floor`."""
        if self.is_identity:
            return choices
        return self.floor + self.free_mass[self.cmp.pair_state] * self.scatter(choices)

    def choices(self, weights: FloatArray) -> FloatArray:
        """The policy of the derived MDP in proportion to the weights' excess over the minimum.

        The weights are on the n pairs. For a policy of the restriction, this inverts `policy`.
        """
        if self.is_identity:
            return policy_of(self.cmp, weights)
        weights = np.maximum(weights, 0)
        excess = weights - self.floor * per_state(self.cmp, weights)[..., self.cmp.pair_state]
        return policy_of(self.derived_mdp, excess[..., self._free_pairs])

    def scatter(self, values: FloatArray) -> FloatArray:
        """Values on the free pairs as values on all pairs, with zeros at the others."""
        on_all_pairs = np.zeros((*values.shape[:-1], self.cmp.n_pairs))
        on_all_pairs[..., self._free_pairs] = values
        return on_all_pairs

    def max_occupancy(self, shares: FloatArray) -> FloatArray:
        """max_j M[i, j] shares[j] for each pair i, from one share for each free pair j."""
        if self.is_identity:
            return shares
        largest = np.maximum.reduceat(shares, self.derived_mdp.first_pair)[self.cmp.pair_state]
        return np.maximum(self.floor * largest, self.most * self.scatter(shares))

    @cached_property
    def _free_pairs(self) -> IntArray:
        return np.flatnonzero(self.free)

    @cached_property
    def _free_pair_state(self) -> IntArray:
        return self.cmp.pair_state[self._free_pairs]

"""Find and merge duplicate actions: those of one state that have the same transitions."""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP


def duplicate_groups(cmp: CMP) -> IntArray:
    """A group number for each pair, shape (n,), that only duplicate actions share.

    The numbers start at 0 and rise with the state. Rewards are not compared.
    """
    # A hash of each row proposes the groups, and an exact comparison confirms them.
    hashes = cmp.transitions @ np.sin(np.arange(1, cmp.n_states + 1))
    keys = np.c_[cmp.pair_state, hashes, cmp.stopping]
    _, first, group = np.unique(keys, return_index=True, return_inverse=True, axis=0)
    representative = first[group]
    differs = abs(cmp.transitions - cmp.transitions[representative]).sum(axis=1) > 0
    if cmp.ending is not None:
        differs |= cmp.ending != cmp.ending[representative]
    representative = np.where(differs, np.arange(cmp.n_pairs), representative)
    return np.unique(representative, return_inverse=True)[1]


def distinct_pairs(cmp: CMP) -> IntArray:
    """The index of the first pair of each group of duplicate actions."""
    return np.unique(duplicate_groups(cmp), return_index=True)[1]


class DuplicateActions:
    """The MDP `merged`, with one pair for each `group`, and the maps between it and the original.

    Of each group, the pair with the least occupancy under `d` is kept. Against that one policy the
    worst target puts a group's whole share on that pair, so Z is the same in both MDPs. The methods
    map the last axis, between the n pairs and the groups.
    """

    def __init__(self, cmp: CMP, group: IntArray, d: FloatArray) -> None:
        self.group = group
        self._order = np.lexsort((d, group))
        self._firsts = np.flatnonzero(np.diff(group[self._order], prepend=-1))
        self._kept = kept = self._order[self._firsts]
        self.merged = cmp
        if len(kept) < cmp.n_pairs:
            self.merged = replace(
                cmp,
                pair_state=cmp.pair_state[kept],
                pair_action=cmp.pair_action[kept],
                transitions=cmp.transitions[kept],
                ending=None if cmp.ending is None else cmp.ending[kept],
                rewards=None,
            )

    def least(self, values: FloatArray) -> FloatArray:
        """The minimum over each group of values on the pairs."""
        return np.minimum.reduceat(values[..., self._order], self._firsts, axis=-1)

    def total(self, values: FloatArray) -> FloatArray:
        """The sum over each group of values on the pairs."""
        return np.add.reduceat(values[..., self._order], self._firsts, axis=-1)

    def shared(self, values: FloatArray) -> FloatArray:
        """Each group's value, divided equally among the group's pairs."""
        return (values / np.bincount(self.group))[..., self.group]

    def scatter(self, values: FloatArray) -> FloatArray:
        """Each group's value at the group's kept pair, with zeros at the other pairs."""
        on_all_pairs = np.zeros((*values.shape[:-1], len(self.group)), dtype=values.dtype)
        on_all_pairs[..., self._kept] = values
        return on_all_pairs

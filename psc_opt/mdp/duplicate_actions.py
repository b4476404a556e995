"""Actions of one state that have just the same effect. Real processes have many."""

from dataclasses import replace

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP


def duplicate_groups(cmp: CMP) -> IntArray:
    """A number for each pair, which only its twins share. The numbers rise with the state."""
    signatures = cmp.transitions @ np.sin(np.arange(1, cmp.n_states + 1))
    keys = np.c_[cmp.pair_state, signatures, cmp.stopping]
    _, first, group = np.unique(keys, return_index=True, return_inverse=True, axis=0)
    twin = first[group]
    differs = abs(cmp.transitions - cmp.transitions[twin]).sum(axis=1) > 0
    if cmp.ending is not None:
        differs |= cmp.ending != cmp.ending[twin]
    return np.unique(np.where(differs, np.arange(cmp.n_pairs), twin), return_inverse=True)[1]


def distinct_pairs(cmp: CMP) -> IntArray:
    """The first pair of each group."""
    return np.unique(duplicate_groups(cmp), return_index=True)[1]


class DuplicateActions:
    """The process `merged`, with one pair for each group: the one to which d gives least.

    Against one policy the worst target puts a group's whole share there, so Z is the same in it.
    """

    def __init__(self, cmp: CMP, group: IntArray, d: FloatArray) -> None:
        order = np.lexsort((d, group))
        self.group, self._order = group, order
        self._edges = np.flatnonzero(np.diff(group[order], prepend=-1))
        self._kept = order[self._edges]
        self.merged = cmp
        if len(kept := self._kept) < cmp.n_pairs:
            self.merged = replace(
                cmp,
                pair_state=cmp.pair_state[kept],
                pair_action=cmp.pair_action[kept],
                transitions=cmp.transitions[kept],
                ending=None if cmp.ending is None else cmp.ending[kept],
                rewards=None,
            )

    def least(self, values: FloatArray) -> FloatArray:
        return np.minimum.reduceat(values[..., self._order], self._edges, axis=-1)

    def total(self, values: FloatArray) -> FloatArray:
        return np.add.reduceat(values[..., self._order], self._edges, axis=-1)

    def shared(self, values: FloatArray) -> FloatArray:
        """Each group's value, divided equally among its pairs."""
        return (values / np.bincount(self.group))[..., self.group]

    def scatter(self, values: FloatArray) -> FloatArray:
        """Each group's value at its one pair, with zeros at the others."""
        whole = np.zeros((*values.shape[:-1], len(self.group)), dtype=values.dtype)
        whole[..., self._kept] = values
        return whole

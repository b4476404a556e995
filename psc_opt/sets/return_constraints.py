"""Constraints on expected returns, as in a constrained MDP, written as rows G w >= 0.

The return of an occupancy w is r.w / tau.w, where tau is each pair's chance of stopping. So
`return >= J` is the row (r - J tau).w >= 0.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psc_opt._util.tolerances import EPSILON, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.mdp.cmp import CMP


@dataclass(frozen=True, eq=False)
class ReturnConstraints:
    """The return under each row of `rewards`, shape (L, n), is at least that entry of `least`."""

    cmp: CMP
    rewards: FloatArray
    least: FloatArray

    @classmethod
    def none(cls, cmp: CMP) -> ReturnConstraints:
        """No constraints."""
        return cls(cmp, np.empty((0, cmp.n_pairs)), np.empty(0))

    def __len__(self) -> int:
        return len(self.least)

    @cached_property
    def rows(self) -> FloatArray:
        """G = r - J tau in floating point, shape (L, n)."""
        return self.rewards - np.outer(self.least, self.cmp.stopping)

    @cached_property
    def sizes(self) -> FloatArray:
        """|r| + |J| tau, shape (L, n). The rounding errors of G are in proportion to this."""
        return np.abs(self.rewards) + np.outer(np.abs(self.least), self.cmp.stopping)

    @cached_property
    def above(self) -> FloatArray:
        """An upper bound on each entry of the exact G."""
        return self.rows + self._error

    def are_kept(self, below: FloatArray, above: FloatArray) -> bool:
        """Whether G w >= 0 is proven for every w with `below` <= w <= `above`."""
        rows = self.rows - self._error - (self.cmp.n_pairs + 4) * EPSILON * self.sizes
        return bool(np.all(below @ np.maximum(rows, 0).T >= above @ np.maximum(-rows, 0).T))

    @cached_property
    def _error(self) -> FloatArray:
        """A bound on the distance of `rows` from the exact G."""
        terms = np.diff(self.cmp.transitions.indptr) + 2 * len(self.cmp.terminal) + 8
        return terms * EPSILON * self.sizes + UNDERFLOW * (self.sizes > 0)

"""Limits on returns, and the best occupancy that keeps them.

A return is r.w / tau.w, so that `return >= J` is the row (r - J tau).w >= 0 of G w >= 0.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import EPSILON, LIMIT_GAP, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.mdp.cmp import CMP

_MAX_PIVOTS = 300
"""Far more than a few limits take. It only ends a run that rounding keeps from settling."""
_PIVOT = 1e-9
"""A smaller entry of a direction counts as zero, which keeps the basis invertible."""


@dataclass(frozen=True, eq=False)
class ReturnConstraints:
    """The return under each row of `rewards` is at least that entry of `least`."""

    cmp: CMP
    rewards: FloatArray
    least: FloatArray

    @classmethod
    def none(cls, cmp: CMP) -> ReturnConstraints:
        return cls(cmp, np.empty((0, cmp.n_pairs)), np.empty(0))

    def __len__(self) -> int:
        return len(self.least)

    @cached_property
    def rows(self) -> FloatArray:
        """G."""
        return self.rewards - np.outer(self.least, self.cmp.stopping)

    @cached_property
    def sizes(self) -> FloatArray:
        """The magnitude of what each entry of G adds up."""
        return np.abs(self.rewards) + np.outer(np.abs(self.least), self.cmp.stopping)

    @cached_property
    def above(self) -> FloatArray:
        """At least the exact G."""
        return self.rows + self._error

    def are_kept(self, below: FloatArray, above: FloatArray) -> bool:
        """Whether it is proven that all occupancies between these rows keep the limits."""
        rows = self.rows - self._error - (self.cmp.n_pairs + 4) * EPSILON * self.sizes
        return bool(np.all(below @ np.maximum(rows, 0).T >= above @ np.maximum(-rows, 0).T))

    @cached_property
    def _error(self) -> FloatArray:
        terms = np.diff(self.cmp.transitions.indptr) + 2 * len(self.cmp.terminal) + 8
        return terms * EPSILON * self.sizes + UNDERFLOW * (self.sizes > 0)


Planner = Callable[[FloatArray], tuple[FloatArray, FloatArray]]
"""For each row of rewards, the best occupancy without the limits, and its multipliers v and g."""


def best_within(
    rows: FloatArray,
    inner: FloatArray,
    rewards: FloatArray,
    planner: Planner,
    budget: Budget | None,
) -> tuple[FloatArray, FloatArray]:
    """For each row of rewards, the best occupancy with G w >= 0, and its multipliers.

    This is the simplex method on mixtures of occupancies (Dantzig and Wolfe). A basis has a column
    (G w, 1) for each occupancy in the mixture and a column (-e, 0) for each limit with room to
    spare. It starts from `inner`, which has room in all. The column to enter is the planner's
    answer to r + G'eta.
    """
    count, return_constraints, units = len(rewards), len(rows), np.abs(rows).max(axis=1)
    rows, slacks = rows / units[:, None], -np.eye(return_constraints + 1, return_constraints)
    bases = np.tile(np.c_[slacks, np.append(rows @ inner, 1)], (count, 1, 1))
    points = np.zeros((count, return_constraints + 1, len(inner)))
    points[:, -1] = inner
    _, multipliers = first = planner(rewards)
    multipliers = np.pad(multipliers, ((0, 0), (0, return_constraints)))
    going = np.arange(count)
    for pivot in range(_MAX_PIVOTS):
        inverses = np.linalg.inv(bases[going])
        duals = np.vecdot(inverses.mT, np.vecdot(points[going], rewards[going, None])[:, None])
        prices = np.maximum(-duals[:, :-1], 0)
        priced = rewards[going] + prices @ rows
        entering, found = planner(priced) if pivot else first
        lower = found[:, -1] < multipliers[going, -return_constraints - 1]
        multipliers[going[lower]] = np.c_[found, prices / units][lower]

        columns = np.c_[entering @ rows.T, np.ones(len(going))]
        tolerance = LIMIT_GAP * np.vecdot(np.abs(priced), entering)
        relieved = duals[:, :-1].max(axis=1) > tolerance  # Some limit has a negative price.
        columns[relieved], entering[relieved] = slacks.T[duals[relieved, :-1].argmax(axis=1)], 0
        gaining = relieved | (np.vecdot(priced, entering) - duals[:, -1] > tolerance)
        directions = np.vecdot(inverses, columns[:, None])
        usable = directions > _PIVOT * np.abs(directions).max(axis=1, keepdims=True)
        room = np.where(usable, inverses[..., -1] / np.where(usable, directions, 1), np.inf)
        gaining &= usable.any(axis=1)
        going, leaving = going[gaining], room.argmin(axis=1)[gaining]
        bases[going, :, leaving], points[going, leaving] = columns[gaining], entering[gaining]
        if not going.size or (budget and budget.spent):
            break
    shares = np.maximum(np.linalg.inv(bases)[..., -1], 0)
    return (shares[:, None] @ points)[:, 0], multipliers

"""Clusters of witnesses, each with a proven bound on the Z of any one policy that covers it."""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.members import Member, members_of
from psc_opt.local.cluster_centres import CentreSolver
from psc_opt.local.starts import Starts
from psc_opt.sets.polytope import Polytope

SLOTS = 16
"""A cluster is centred on at most so many of its witnesses. Most of the others have no weight."""
_IDLE = 1e-3
"""A witness with less than this weight in a cluster is left out of those that grow from it."""
_START = 0.55, 0.4, 0.05
"""A centre starts at this blend of the last one, the new witness and the middle."""


class Witnesses:
    """Points of the targets, of which each is proven when it is first used. Row 0 is all zeros."""

    def __init__(self, starts: Starts, points: FloatArray) -> None:
        self.starts, self.points = starts, np.vstack([0 * points[:1], points])
        self.members: dict[int, Member] = {}

    def add(self, points: FloatArray) -> None:
        self.points = np.vstack([self.points, points])

    def prove(self, rows: IntArray) -> None:
        """Put in their place the occupancies, from below, of the targets nearest to them."""
        if new := sorted(set(rows.tolist()) - self.members.keys()):
            targets = self.starts.targets
            members = members_of(targets, targets.policy_near(self.points[new]))
            self.members.update(zip(new, members, strict=True))
            self.points[new] = [member.below for member in members]


class Clusters:
    """A table with a row for each cluster met so far. Row 0 is the empty one."""

    def __init__(
        self, logging: Polytope, middle: FloatArray, witnesses: Witnesses, capacity: int
    ) -> None:
        self._logging, self.middle, self.witnesses = logging, middle, witnesses
        self._solver, self._rows = CentreSolver(logging, middle), dict[tuple[int, int], int]()
        cmp, self.effort = logging.cmp, 0.0
        self.bounds = np.zeros(capacity)
        self.centres, self.prices = np.zeros((2, capacity, cmp.n_pairs))
        self.slots, self.weights = np.zeros((capacity, SLOTS), int), np.zeros((capacity, SLOTS))
        self.values = np.zeros((capacity, cmp.n_states + 1 + len(logging.limits)))
        """The multipliers that bound the prices' product with any logging policy's occupancy."""
        self.centres[0] = middle

    def __len__(self) -> int:
        return len(self._rows) + 1

    def joined(self, clusters: IntArray, witnesses: IntArray, budget: Budget) -> IntArray:
        """The row of each of these clusters with one more witness."""
        first, keys = len(self), list(zip(clusters.tolist(), witnesses.tolist(), strict=True))
        new = [key for key in dict.fromkeys(keys) if key not in self._rows]
        self._rows.update({key: row for row, key in enumerate(new, first)})
        if new:
            parents, added = np.array(new).T
            self._fill(slice(first, len(self)), parents, added, budget)
        return np.array([self._rows[key] for key in keys])

    def _fill(self, rows: slice, parents: IntArray, added: IntArray, budget: Budget) -> None:
        self.witnesses.prove(added)
        before, points = self.weights[parents], self.witnesses.points
        order = np.argsort(-before, axis=1, kind="stable")[:, :-1]
        kept = np.take_along_axis(self.slots[parents] * (before > _IDLE), order, axis=1)
        slots = np.column_stack([added, kept])
        slots = slots[:, slots.any(axis=0)]
        last, new, middle = _START
        starts = last * self.centres[parents] + new * points[added] + middle * self.middle
        found = self._solver.solve(points[slots], starts)
        weights = found.weights * (slots > 0)
        q = np.einsum(
            "cj,cji->ci", weights / weights.sum(axis=1, keepdims=True), points[slots] ** 2
        )
        dearest = self._logging.maximise(found.prices, budget, hints=found.occupancies)
        bounds = np.sqrt(q * found.prices).sum(axis=1) ** 2 / dearest.bounds() * (1 - ROUNDING)
        self.bounds[rows] = np.where(np.isfinite(bounds), bounds, 0)
        self.centres[rows], self.prices[rows] = found.occupancies, found.prices
        self.values[rows], width = dearest.multipliers, slots.shape[1]
        self.slots[rows, :width], self.weights[rows, :width] = slots, weights
        height, size = width + len(self._solver.rows), self._solver.rows.shape[1]
        each = (
            80 + 0.25 * height * size + 0.002 * height**2 * size + 500 * len(self._logging.limits)
        )
        self.effort += 6000 + len(slots) * each

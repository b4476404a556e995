"""Clusters of witnesses, each with a proven bound on the Z of any one policy that covers it."""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.best_single import dual_value
from psc_opt.certificates.members import CertifiedMember, members_of
from psc_opt.local.cluster_centres import CentreSolver
from psc_opt.local.witnesses import WitnessPool
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

SLOTS = 16
"""A cluster is centred on at most so many of its witnesses. Most of the others have no weight."""
_IDLE = 1e-3
"""A witness with less than this weight in a cluster is left out of those that grow from it."""
_START = 0.55, 0.4, 0.05
"""A centre starts at this blend of the last one, the new witness and the middle."""


class Clusters:
    """A table with a row for each cluster met so far. Row 0 is the empty one."""

    def __init__(
        self,
        targets: PolicyClass,
        logging: Polytope,
        middle: FloatArray,
        witnesses: FloatArray,
        capacity: int,
    ) -> None:
        self._targets = targets
        self._logging = logging
        self.middle = middle
        self.pool = WitnessPool(np.vstack([0 * middle, witnesses]))
        """Row 0 is all zeros, and fills the unused slots of a cluster."""
        self.members: dict[int, CertifiedMember] = {}
        """The rows of the pool that have been proven to be targets."""
        self._solver = CentreSolver(logging, middle)
        self._rows: dict[tuple[int, int], int] = {}
        self.work = 0.0
        cmp = logging.cmp
        self.bounds = np.zeros(capacity)
        self.centres, self.prices = np.zeros((2, capacity, cmp.n_pairs))
        self.slots = np.zeros((capacity, SLOTS), int)
        self.weights = np.zeros((capacity, SLOTS))
        self.values = np.zeros((capacity, cmp.n_states + 1 + len(logging.return_constraints)))
        """The multipliers that bound the prices' product with any logging policy's occupancy."""
        self.centres[0] = middle

    def _prove(self, rows: IntArray) -> None:
        """Replace these witnesses by the occupancies, from below, of the targets nearest to them."""
        if new := sorted(set(rows.tolist()) - self.members.keys()):
            points = self.pool.occupancies
            members = members_of(self._targets, self._targets.policy_near(points[new]))
            self.members.update(zip(new, members, strict=True))
            points[new] = [member.below for member in members]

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
        self._prove(added)
        before, points = self.weights[parents], self.pool.occupancies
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
        bounds, multipliers = dual_value(self._logging, q, found.prices, budget, found.occupancies)
        self.bounds[rows] = np.where(np.isfinite(bounds), bounds, 0)
        self.centres[rows], self.prices[rows] = found.occupancies, found.prices
        self.values[rows], width = multipliers, slots.shape[1]
        self.slots[rows, :width], self.weights[rows, :width] = slots, weights
        height, size = width + len(self._solver.rows), self._solver.rows.shape[1]
        each = (
            80
            + 0.25 * height * size
            + 0.002 * height**2 * size
            + 500 * len(self._logging.return_constraints)
        )
        self.work += 6000 + len(slots) * each

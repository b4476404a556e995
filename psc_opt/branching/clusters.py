"""Clusters of witnesses, each with a proven lower bound on the Z of a policy that covers it."""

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
"""A centre starts at this blend of its parent's centre, the new witness and the reference."""


class Clusters:
    """A table with a row for each cluster met so far. Row 0 is the empty cluster.

    A row holds the cluster's witnesses as rows of the pool (`slots`), their `weights`, its centre,
    its `prices` and its proven bound. `reference` is a positive occupancy, shape (n,).
    """

    def __init__(
        self,
        targets: PolicyClass,
        logging: Polytope,
        reference: FloatArray,
        witnesses: FloatArray,
        capacity: int,
    ) -> None:
        self._targets = targets
        self._logging = logging
        self.reference = reference
        self.pool = WitnessPool(np.vstack([0 * reference, witnesses]))
        """Row 0 is all zeros, and fills the unused slots of a cluster."""
        self.members: dict[int, CertifiedMember] = {}
        """The rows of the pool that have been proven to be targets."""
        self._solver = CentreSolver(logging, reference)
        self._rows: dict[tuple[int, int], int] = {}
        self.work = 0.0
        cmp = logging.cmp
        self.bounds = np.zeros(capacity)
        self.centres, self.prices = np.zeros((2, capacity, cmp.n_pairs))
        self.slots = np.zeros((capacity, SLOTS), int)
        self.weights = np.zeros((capacity, SLOTS))
        self.values = np.zeros((capacity, cmp.n_states + 1 + len(logging.return_constraints)))
        """The multipliers that bound the prices' product with any logging policy's occupancy."""
        self.centres[0] = reference

    def _prove(self, rows: IntArray) -> None:
        """Replace these witnesses by lower bounds on the occupancies of the nearest targets."""
        if new := sorted(set(rows.tolist()) - self.members.keys()):
            points = self.pool.occupancies
            members = members_of(self._targets, self._targets.policy_near(points[new]))
            self.members.update(zip(new, members, strict=True))
            points[new] = [member.below for member in members]

    def __len__(self) -> int:
        return len(self._rows) + 1

    def joined(self, clusters: IntArray, witnesses: IntArray, budget: Budget) -> IntArray:
        """The row of each cluster with its witness added. New clusters are solved and stored."""
        first = len(self)
        keys = list(zip(clusters.tolist(), witnesses.tolist(), strict=True))
        new = [key for key in dict.fromkeys(keys) if key not in self._rows]
        self._rows.update({key: row for row, key in enumerate(new, first)})
        if new:
            parents, added = np.array(new).T
            self._fill(slice(first, len(self)), parents, added, budget)
        return np.array([self._rows[key] for key in keys])

    def _fill(self, rows: slice, parents: IntArray, added: IntArray, budget: Budget) -> None:
        """Centre and bound the clusters `parents` plus `added`, and store them in `rows`."""
        self._prove(added)
        before = self.weights[parents]
        points = self.pool.occupancies
        order = np.argsort(-before, axis=1, kind="stable")[:, :-1]
        kept = np.take_along_axis(self.slots[parents] * (before > _IDLE), order, axis=1)
        slots = np.column_stack([added, kept])
        slots = slots[:, slots.any(axis=0)]
        of_parent, of_witness, of_reference = _START
        starts = (
            of_parent * self.centres[parents]
            + of_witness * points[added]
            + of_reference * self.reference
        )
        found = self._solver.solve(points[slots], starts)
        weights = found.weights * (slots > 0)
        q = np.einsum(
            "cj,cji->ci", weights / weights.sum(axis=1, keepdims=True), points[slots] ** 2
        )
        bounds, multipliers = dual_value(self._logging, q, found.prices, budget, found.occupancies)
        self.bounds[rows] = np.where(np.isfinite(bounds), bounds, 0)
        self.centres[rows] = found.occupancies
        self.prices[rows] = found.prices
        self.values[rows] = multipliers
        width = slots.shape[1]
        self.slots[rows, :width] = slots
        self.weights[rows, :width] = weights
        height = width + len(self._solver.rows)
        size = self._solver.rows.shape[1]
        work_each = (
            80
            + 0.25 * height * size
            + 0.002 * height**2 * size
            + 500 * len(self._logging.return_constraints)
        )
        self.work += 6000 + len(slots) * work_each

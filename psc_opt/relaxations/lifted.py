"""The lifted (RLT) relaxation of Z in matrix form: `models.lifted_lp`, scaled, on a region.

Work in y = w / u, where u^2 is the policies' mean occupancy. A region is given by cuts g.y >= 0.
Appending their values to y gives a vector x that is non-negative and lies in a subspace. So do the
columns of x x', for which the matrix Y stands:

    maximise t    subject to    c_k.diag(Y) >= t,    u'Y u = 1,    Y >= 0,    U'Y = 0,

where c_k = u^2 / d_k, and U is an orthonormal basis of the subspace's normals. The multipliers are
lambda for the first constraint and N for Y >= 0.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from psc_opt._util import heuristics
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.duplicate_actions import DuplicateActions, duplicate_groups
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers.builtin.repeated_lp import Basis

_MERGED_FROM = 300
"""Above this size, duplicate actions may be merged, and the first solution has single precision."""


def merged_groups(targets: Polytope, k: int) -> IntArray:
    """For each pair, the pair that stands for it in the LP of k policies, shape (n,).

    Duplicate actions are merged for one policy on a large MDP without rules. That pays where many
    actions do the same, as in Taxi.
    """
    n = targets.cmp.n_pairs
    can_merge = k == 1 and targets.is_everything and n > _MERGED_FROM
    merging = can_merge and heuristics.active.merged_duplicates
    return duplicate_groups(targets.cmp) if merging else np.arange(n)


@dataclass(frozen=True)
class Region:
    """A part of the targets' polytope Omega, and the lifted LP's solution on it so far."""

    cuts: FloatArray
    moments: FloatArray
    """Y."""
    multipliers: FloatArray
    """N."""
    weights: FloatArray
    """lambda."""
    estimate: float
    """t, which proves nothing."""
    basis: Basis | None = None

    def cut(self, cut: FloatArray) -> "Region":
        """The part where cut.y >= 0, starting from the solution on the whole."""
        n = len(cut)
        size = len(self.moments) + 1
        moments, multipliers = np.zeros((2, size, size))
        moments[:-1, :-1] = self.moments
        multipliers[:-1, :-1] = self.multipliers
        moments[-1] = moments[:, -1] = np.maximum(cut @ moments[:n], 0)
        moments[-1, -1] = max(float(cut @ moments[:n, :n] @ cut), 0)
        cuts = np.vstack([self.cuts, cut])
        return Region(cuts, moments, multipliers, self.weights, self.estimate, self.basis)


class LiftedRelaxation:
    """What all regions share, for policies whose occupancies are positive on the support.

    Vectors are over the support of `omega`, which may have duplicate actions merged. `root` is u
    and `costs` holds the c_k. The set's rules are the first cuts of every region.
    """

    def __init__(self, targets: Polytope, occupancies: FloatArray) -> None:
        mean = occupancies.mean(axis=0)
        duplicates = DuplicateActions(targets.cmp, merged_groups(targets, len(occupancies)), mean)
        omega = targets if duplicates.merged is targets.cmp else Polytope(duplicates.merged)
        self.duplicates = duplicates
        self.omega = omega
        self.pairs = omega.equations.pairs
        self.n_pairs = len(self.pairs)
        occupancies = duplicates.least(occupancies)[:, self.pairs]
        self.root = np.sqrt(occupancies.mean(axis=0))
        self.costs = self.root**2 / occupancies
        self.mean = duplicates.total(mean)[self.pairs] / self.root
        """The policies' mean occupancy, as a vector y."""
        rows = omega.equations.homogeneous() @ sparse.diags_array(self.root)
        sizes = np.array([abs(row).max() for row in np.split(rows.data, rows.indptr[1:])[:-1]])
        self.equations = sparse.csr_array(rows / sizes[:, None])
        """H, with H y = 0 on Omega."""
        self.rules = omega.equations.loosened_rules()
        self._rule_cuts = self.tangent(self.rules[:, self.pairs] * self.root)
        self.rule_units = np.linalg.norm(self._rule_cuts, axis=1)
        """A rule's cut is the rule in y, divided by this."""

    @cached_property
    def factors(self) -> tuple[FloatArray, FloatArray]:
        """U and T, with H' = U T. A large LP without rules never needs them."""
        return np.linalg.qr(self.equations.T.toarray())

    def whole(self) -> Region:
        """The region of all targets, with the policies' mean occupancy as its first solution."""
        k = len(self.costs)
        cuts = self._rule_cuts / self.rule_units[:, None]
        x = np.append(self.mean, np.maximum(cuts @ self.mean, 0))
        x = x.astype(np.float32) if len(x) > _MERGED_FROM else x
        return Region(cuts, np.outer(x, x), np.outer(x, 0 * x), np.full(k, 1 / k), 1.0)

    def cuts_in_w(self, region: Region) -> FloatArray:
        """The region's cuts as rows g with g.w >= 0 on the support, the set's rules first."""
        return np.vstack([self.rules[:, self.pairs], region.cuts[len(self.rules) :] / self.root])

    def depth(self, region: Region) -> int:
        """How many splits made this region."""
        return len(region.cuts) - len(self.rules)

    def points(self, vectors: FloatArray) -> FloatArray:
        """Convert a vector y, or each row of a matrix, to an occupancy w over all pairs."""
        return self.duplicates.scatter(self.scatter(vectors[..., : self.n_pairs] * self.root))

    def cut_in_w(self, cut: FloatArray) -> FloatArray:
        """A cut in y as a cut in w, over all pairs of the original MDP."""
        return self.scatter(cut / self.root)[self.duplicates.group]

    def scatter(self, values: FloatArray) -> FloatArray:
        """Values on the support, with zeros at the other pairs of `omega`."""
        whole = np.zeros((*values.shape[:-1], self.omega.cmp.n_pairs))
        whole[..., self.pairs] = values
        return whole

    def tangent(self, vectors: FloatArray) -> FloatArray:
        """Project each row on the subspace H y = 0."""
        if not len(vectors):
            return vectors
        normals, _ = self.factors
        return vectors - (vectors @ normals) @ normals.T

    def normals(self, region: Region) -> FloatArray:
        """U, for this region."""
        uncut, _ = self.factors
        n, shared = uncut.shape
        count = len(region.cuts)
        if not count:
            return uncut
        normals = np.zeros((n + count, shared + count))
        normals[:n, :shared] = uncut
        normals[:, shared:] = np.linalg.qr(np.vstack([-region.cuts.T, np.eye(count)]))[0]
        return normals

"""The relaxation of `models.lifted_lp`, scaled, and on a region of Omega.

Work in y = w / u, where u^2 is the policies' mean occupancy. A region is given by cuts g.y >= 0.
Appending their values to y gives a vector x that is non-negative and lies in a subspace. So do the
columns of x x', for which the matrix Y stands:

    maximise t    subject to    c_k.diag(Y) >= t,    u'Y u = 1,    Y >= 0,    U'Y = 0,

where c_k = u^2 / d_k, and U is an orthonormal basis of the subspace's normals. The multipliers are
lambda for the first constraint and N for Y >= 0.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.mdp.polytope import Polytope
from psc_opt.solvers.repeated_lp import Basis


@dataclass(frozen=True)
class Region:
    """A part of Omega, and the lifted LP's solution on it so far."""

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
        n, size = len(cut), len(self.moments) + 1
        moments, multipliers = np.zeros((2, size, size))
        moments[:-1, :-1], multipliers[:-1, :-1] = self.moments, self.multipliers
        moments[-1] = moments[:, -1] = np.maximum(cut @ moments[:n], 0)
        moments[-1, -1] = max(float(cut @ moments[:n, :n] @ cut), 0)
        cuts = np.vstack([self.cuts, cut])
        return Region(cuts, moments, multipliers, self.weights, self.estimate, self.basis)


class Lifted:
    """What all regions share, for policies with these positive occupancies."""

    def __init__(self, omega: Polytope, occupancies: FloatArray) -> None:
        self.omega, self.n_pairs = omega, omega.cmp.n_pairs
        self.root = np.sqrt(occupancies.mean(axis=0))
        self.costs = self.root**2 / occupancies
        matrix, rhs = omega.constraints
        rows = (matrix.toarray() - rhs[:, None]) * self.root  # since w sums to 1
        sizes = np.abs(rows).max(axis=1)
        kept = np.argsort(sizes)[:-1]  # the rows sum to zero, so one is redundant
        self.equations = rows[kept] / sizes[kept, None]
        """H, with H y = 0 on Omega."""
        self._normals = np.linalg.qr(self.equations.T)[0]

    def whole(self) -> Region:
        n, k = self.n_pairs, len(self.costs)
        moments = np.outer(self.root, self.root)
        return Region(np.empty((0, n)), moments, np.zeros((n, n)), np.full(k, 1 / k), 1.0)

    def tangent(self, vectors: FloatArray) -> FloatArray:
        """Project each row on the subspace H y = 0."""
        return vectors - (vectors @ self._normals) @ self._normals.T

    def normals(self, region: Region) -> FloatArray:
        """U, for this region."""
        (n, shared), count = self._normals.shape, len(region.cuts)
        normals = np.zeros((n + count, shared + count))
        normals[:n, :shared] = self._normals
        normals[:, shared:] = np.linalg.qr(np.vstack([-region.cuts.T, np.eye(count)]))[0]
        return normals

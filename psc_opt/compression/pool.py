"""The finite lists that stand in for Omega in the set-cover program.

Both hold occupancies. Omega is convex, so a blend of two occupancies belongs to a policy too.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.starts import pair_seekers
from psc_opt.mdp.centre import centre
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.tolerances import TINY

_FIRST_TARGETS = 48
_CLUSTERING_ROUNDS = 3
_CENTRING_ROUNDS = 8
_BLEND = 1e-3


class Pool:
    """Targets to cover, and candidates to cover them with. Candidate 0 is the `middle`."""

    def __init__(self, cmp: CMP, peaks: FloatArray, rng: np.random.Generator, budget: Budget):
        self.cmp = cmp
        self.middle = np.maximum(centre(cmp, peaks, 0, budget), TINY)
        self.candidates = self.middle[None]
        seekers = pair_seekers(cmp, _FIRST_TARGETS, rng, budget)
        self.targets = occupancy_of(cmp, np.unique(seekers, axis=0))

    def table(self) -> FloatArray:
        """D2(target i||candidate j)."""
        return divergences(self.targets, self.candidates)

    def add_targets(self, targets: FloatArray) -> None:
        self.targets = np.vstack([self.targets, targets])

    def add_candidates(self, candidates: FloatArray) -> None:
        self.candidates = np.vstack([self.candidates, candidates])

    def make_coverable(self, sigma: float) -> None:
        """Blend the middle with each target that it leaves out, unless two candidates cover it.

        D2(w||t w + (1 - t) middle) <= 1/t, so the last blend is sure to cover w.
        """
        covers = self.table() <= sigma
        needy = self.targets[~covers[:, 0] & (covers.sum(axis=1) < 2)]
        for t in np.array([0.4, 0.7, 1]) / sigma:
            self.add_candidates(t * needy + (1 - t) * self.middle)

    def add_clusters(self, centres: FloatArray, sigma: float, most: int, budget: Budget) -> None:
        """Add candidates as k-means would find them, with more centres until they cover."""
        while not budget.spent:
            for _ in range(_CLUSTERING_ROUNDS):
                centres = self.recentred(centres, budget)
                nearest = divergences(self.targets, centres).min(axis=1)
                if nearest.max() <= sigma:
                    break
            self.add_candidates(centres)
            if nearest.max() <= sigma or len(centres) >= most:
                return
            centres = np.vstack([centres, (self.targets[nearest.argmax()] + self.middle) / 2])

    def recentred(self, chosen: FloatArray, budget: Budget) -> FloatArray:
        """Move each chosen candidate towards the best cover of the targets nearest to it."""
        owners = divergences(self.targets, chosen).argmin(axis=1)
        groups = (self.targets[owners == k] for k in range(len(chosen)))
        return np.array([self._centre(*pair, budget) for pair in zip(groups, chosen, strict=True)])

    def _centre(self, targets: FloatArray, start: FloatArray, budget: Budget) -> FloatArray:
        """Minimise a weighted mean of D2, and shift the weight to the worst-covered targets."""
        if not len(targets):
            return start
        best, values = start, divergences(targets, start)
        least, weights = values.max(), np.ones(len(targets))
        for _ in range(_CENTRING_ROUNDS):
            if budget.spent:
                break
            weights *= (values / values.max()) ** 2
            weights /= weights.sum()
            squares = weights @ targets**2 + np.maximum(_BLEND * self.middle**2, TINY)
            d = np.maximum(centre(self.cmp, squares, 1, budget), TINY)
            values = divergences(targets, d)
            if values.max() < least:
                best, least = d, values.max()
        return best

"""The finite lists of targets and of candidate policies on which the set cover is solved.

Both hold occupancies. Omega is convex, so a blend of two occupancies belongs to a policy too.
"""

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.centre import centre
from psc_opt.local.starts import StartingPoints
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.sets.polytope import Polytope

_FIRST_TARGETS = 48
"""Enough vertices to outline Omega. The violated targets that are found later matter more."""
_CLUSTERING_ROUNDS = 3
_CENTRING_ROUNDS = 8
"""Candidates need only be near their best places: the ILP chooses, and each round adds more."""
_NEIGHBOURS = 2, 3, 6
_BLEND = 1e-3
"""A pull towards the reference, so that a candidate keeps the pairs that its targets lack."""


class Candidates:
    """Occupancies to choose from, and the `targets` to cover.

    Candidate 0 is the `reference`, the occupancy with the least coverability bound.
    """

    def __init__(
        self, logging: Polytope, starts: StartingPoints, max_occupancy: FloatArray, budget: Budget
    ) -> None:
        self._logging = logging
        self.reference = np.maximum(centre(logging, max_occupancy, 0, budget), TINY)
        self.occupancies = self.reference[None]
        maximisers = starts.pair_maximisers(min(_FIRST_TARGETS, starts.width), budget).policies()
        self.targets = WitnessPool(occupancy_of(logging.cmp, np.unique(maximisers, axis=0)))

    def table(self) -> FloatArray:
        """D2(target i||candidate j), shape (targets, candidates)."""
        return divergences(self.targets.occupancies, self.occupancies)

    def add(self, candidates: FloatArray) -> None:
        """Append one occupancy or several to the candidates."""
        self.occupancies = np.vstack([self.occupancies, candidates])

    def make_coverable(self, sigma: float, budget: Budget) -> None:
        """Blend the reference with each target that it leaves out, unless two candidates cover it.

        D2(w||t w + (1 - t) reference) <= 1/t, so the blend with t = 1 / sigma covers w. If the
        logging policies' rules forbid that blend, the target gets their best instead. Blends with
        smaller t cover more other targets, which pays in fewer policies where the targets are a
        polytope.
        """
        covers = self.table() <= sigma
        uncovered = self.targets.occupancies[~covers[:, 0] & (covers.sum(axis=1) < 2)]
        for t in np.array([0.4, 0.7, 1] if heuristics.active.blend_candidates else [1.0]) / sigma:
            self.add(self._allowed(t * uncovered + (1 - t) * self.reference))
        for target in self.targets.occupancies[self.table().min(axis=1) > sigma]:
            self.add(self._centre(target[None], self.reference, budget))

    def add_clusters(
        self, centres: FloatArray, sigma: float, most: int, budget: Budget
    ) -> FloatArray:
        """Add candidates as k-means would find them, with up to `most` centres until they cover.

        Returns the last centres. This pays in fewer policies where the targets are a polytope, as
        all policies of an MDP are.
        """
        while not budget.spent:
            for _ in range(_CLUSTERING_ROUNDS):
                centres = self.recentred(centres, budget)
                if covered := self.targets.value(centres) <= sigma:
                    break
            self.add(centres)
            if covered or len(centres) >= most:
                break
            centres = np.vstack(
                [centres, self._allowed((self.targets.worst(centres) + self.reference) / 2)]
            )
        return centres

    def add_neighbourhoods(self, budget: Budget) -> None:
        """Add the centre of each target and its nearest few.

        This pays on a list of targets. They lie apart, so k-means seldom moves one to another
        cluster.
        """
        targets = self.targets.occupancies
        nearest = np.argsort(-np.sqrt(targets) @ np.sqrt(targets).T, axis=1)
        groups = (tuple(sorted(row[:size])) for size in _NEIGHBOURS for row in nearest.tolist())
        for group in dict.fromkeys(groups):
            if not budget.spent:
                self.add(self._centre(targets[list(group)], self.reference, budget))

    def recentred(self, chosen: FloatArray, budget: Budget) -> FloatArray:
        """Move each chosen candidate towards the best cover of the targets nearest to it."""
        targets = self.targets.occupancies
        owners = divergences(targets, chosen).argmin(axis=1)
        groups = (targets[owners == k] for k in range(len(chosen)))
        return np.array([self._centre(*pair, budget) for pair in zip(groups, chosen, strict=True)])

    def _allowed(self, blends: FloatArray) -> FloatArray:
        """The blends, moved into the logging policies if those have rules."""
        if self._logging.is_everything or not len(blends):
            return blends
        return np.maximum(self._logging.point_near(blends), TINY)

    def _centre(self, targets: FloatArray, start: FloatArray, budget: Budget) -> FloatArray:
        """Minimise a weighted mean of D2, and shift the weight to the worst-covered targets."""
        if not len(targets):
            return start
        best = start
        values = divergences(targets, start)
        least = values.max()
        weights = np.ones(len(targets))
        for _ in range(_CENTRING_ROUNDS):
            if budget.spent:
                break
            weights *= (values / values.max()) ** 2
            weights /= weights.sum()
            squares = weights @ targets**2 + np.maximum(_BLEND * self.reference**2, TINY)
            d = np.maximum(centre(self._logging, squares, 1, budget), TINY)
            values = divergences(targets, d)
            if values.max() < least:
                best = d
                least = values.max()
        return best

"""All the bounds that a run has proven, checked against each other."""

from dataclasses import dataclass

from psc_opt.certificates.best_single import SingleLowerBound
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.cluster_bound import ClusterBound
from psc_opt.certificates.conflict_clique import NO_CLIQUE, Clique
from psc_opt.errors import InternalError


@dataclass(frozen=True)
class Findings:
    """The bracket on the Z of K policies and, from a compression, lower bounds for any policies.

    Bounds that contradict each other raise `InternalError`.
    """

    bracket: Bracket
    sigma: float | None
    lower_bound: SingleLowerBound | None = None
    clique: Clique = NO_CLIQUE
    trees: tuple[ClusterBound, ...] = ()

    def __post_init__(self) -> None:
        upper = self.bracket.upper
        k = len(self.bracket.policies)
        if (self.z_best_lower or 0) > upper:
            raise InternalError(f"the lower bound {self.z_best_lower:.9g} is above {upper:.9g}")
        if self.sigma and upper <= self.sigma and (self.k_lower or 0) > k:
            raise InternalError(f"{k} policies reach sigma, but {self.k_lower} seem to be needed")

    @property
    def z_best_lower(self) -> float | None:
        """The best lower bound on Z*_K, or None outside a compression."""
        k = len(self.bracket.policies)
        by_trees = [tree.value for tree in self.trees if tree.k >= k]
        return max([self.lower_bound.z_lower(k), *by_trees]) if self.lower_bound else None

    @property
    def k_lower(self) -> int | None:
        """The fewest policies that could reach `sigma`. None unless compressing for a sigma."""
        if self.lower_bound is None or self.sigma is None:
            return None
        by_trees = [tree.k + 1 for tree in self.trees if tree.value > self.sigma]
        return max(self.lower_bound.k_lower(self.sigma), self.clique.size, *by_trees)

"""A lower bound on K from witnesses that no one policy can cover together.

For two witnesses v and w, any occupancy d and any weight p, by Cauchy and Schwarz,

    max(D2(v||d), D2(w||d)) >= sum (p v^2 + (1 - p) w^2) / d >= (sum sqrt(p v^2 + (1 - p) w^2))^2.

If the right side exceeds sigma, v and w conflict. A clique of conflicts needs a policy for each
member. The midpoint of v and w covers both within 2, so nothing conflicts from sigma = 2 on.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import ROUNDING
from psc_opt._util.types import FloatArray
from psc_opt.certificates.members import CertifiedMember, member_near
from psc_opt.sets.base import PolicyClass

if TYPE_CHECKING:
    import networkx as nx

MAX_WITNESSES = 200
"""Every two witnesses are compared, so more would take longer than the search that found them."""
_MAX_CLIQUES = 20_000
"""A graph can have exponentially many maximal cliques, and a large one tends to come early."""
_WEIGHTS = np.array([0.3, 0.4, 0.5, 0.6, 0.7])
"""The values of p that are tried. The sum of roots is concave in p, and flat near its best."""


@dataclass(frozen=True)
class Clique:
    """Witnesses that each need a policy of their own."""

    members: list[CertifiedMember]
    weights: FloatArray
    """Entry (i, j), for members i < j, is the weight p on i that shows their conflict."""

    @property
    def size(self) -> int:
        """The number of members, which is a lower bound on K."""
        return len(self.members)


NO_CLIQUE = Clique([], np.empty((0, 0)))


def largest_clique(
    targets: PolicyClass, witnesses: FloatArray, sigma: float, budget: Budget
) -> Clique:
    """The largest clique that is found among targets near the witnesses, shape (m, n)."""
    if sigma >= 2:
        return NO_CLIQUE
    with budget.importing():  # networkx is slow to import, and few runs need it.
        import networkx as nx
    conflicts = conflict_graph(targets, witnesses[:MAX_WITNESSES], sigma, budget)
    largest: list[int] = []
    for clique in islice(nx.find_cliques(conflicts), _MAX_CLIQUES):
        largest = max(largest, sorted(clique), key=len)
        if budget.spent:
            break
    members = [conflicts.nodes[member]["member"] for member in largest]
    return Clique(members, nx.to_numpy_array(conflicts, nodelist=largest))


def conflict_graph(
    targets: PolicyClass, witnesses: FloatArray, sigma: float, budget: Budget
) -> nx.Graph:
    """A node for each witness that the budget reached, and an edge for each proven conflict."""
    import networkx as nx

    graph = nx.Graph()
    squares = np.empty(witnesses.shape)
    for j, witness in enumerate(witnesses):
        if budget.spent:
            break
        member = member_near(targets, witness)
        graph.add_node(j, member=member)
        squares[j] = member.below**2
        roots = [np.sqrt(p * squares[:j] + (1 - p) * squares[j]).sum(axis=1) for p in _WEIGHTS]
        conflicting = np.flatnonzero(np.max(roots, axis=0) ** 2 > sigma * (1 + ROUNDING))
        best_weight = _WEIGHTS[np.argmax(roots, axis=0)]
        graph.add_weighted_edges_from((i, j, best_weight[i]) for i in conflicting.tolist())
    return graph

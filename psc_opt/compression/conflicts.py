"""A lower bound on K from witnesses that no one policy can cover together.

For any distribution d and weight p, by Cauchy and Schwarz,

    max(D2(v||d), D2(w||d)) >= sum (p v^2 + (1 - p) w^2) / d >= (sum sqrt(p v^2 + (1 - p) w^2))^2.

If the right side exceeds sigma, v and w conflict. A clique of conflicts needs a policy for each
member. The midpoint of v and w covers both within 2, so nothing conflicts from sigma = 2 on.
"""

from itertools import islice

import networkx as nx
import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.enclosure import enclose
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import policy_of
from psc_opt.tolerances import ROUNDING

_MAX_WITNESSES = 200
_MAX_CLIQUES = 20_000
_WEIGHTS = 0.3, 0.4, 0.5, 0.6, 0.7


def clique_bound(cmp: CMP, witnesses: FloatArray, sigma: float, budget: Budget) -> int:
    """No fewer policies cover these occupancies within sigma, so no fewer cover Omega."""
    if sigma >= 2:
        return 1
    largest = 1
    conflicts = conflict_graph(cmp, witnesses[:_MAX_WITNESSES], sigma, budget)
    for clique in islice(nx.find_cliques(conflicts), _MAX_CLIQUES):
        largest = max(largest, len(clique))
        if budget.spent:
            break
    return largest


def conflict_graph(cmp: CMP, witnesses: FloatArray, sigma: float, budget: Budget) -> nx.Graph:
    """A node for each witness that the budget reached, and an edge for each proven conflict."""
    graph, squares = nx.Graph(), np.empty(witnesses.shape)
    for j, witness in enumerate(witnesses):
        if budget.spent:
            break
        # Recomputed, so that the proof is about a true policy whatever was passed in.
        squares[j] = enclose(cmp, policy_of(cmp, witness[None])).below[0] ** 2
        roots = [np.sqrt(p * squares[:j] + (1 - p) * squares[j]).sum(axis=1) for p in _WEIGHTS]
        apart = np.max(roots, axis=0) ** 2 > sigma * (1 + ROUNDING)
        graph.add_node(j)
        graph.add_edges_from((i, j) for i in np.flatnonzero(apart).tolist())
    return graph

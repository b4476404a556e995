"""Choose dense, sparse or incomplete factors, and an order of elimination, from a sparsity pattern.

Eliminating some states links all of their neighbours. The largest group that gets linked, the
front, becomes a dense block. It has one state on a tree, a few on a chain with resets, one side of
a grid, and a fixed share of a random graph. Only in the last case is elimination out of reach.
"""

from dataclasses import dataclass
from enum import Enum

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components, reverse_cuthill_mckee
from scipy.sparse.linalg import spilu

from psc_opt._util import heuristics
from psc_opt._util.types import IntArray

ALWAYS_DENSE = 128
"""Up to this size, setting up a sparse factorisation costs more than a dense one."""

_NEVER_DENSE = 1_000
"""Past this size a dense factorisation takes longer than an iteration does to converge."""

_WORK_PER_ENTRY = 200
"""Elimination beats iteration while the front's cube is at most this many times the entries."""

_DENSE_FRONT = 1 / 6
"""Once the front is this share of the size, sparse elimination saves nothing over dense."""

_HUB = 10
"""A hub has this many times the usual number of neighbours, as a reset or terminal state has."""

_PROBES = 0.2, 0.4, 0.5, 0.6, 0.8, 0.9, 0.97
"""The front is measured once each of these shares of the states is eliminated. Several probes pay
where an MDP is a chain in one part and a random graph in another."""

NO_ROW_SWAPS = {"diag_pivot_thresh": 0, "relax": 1, "options": {"SymmetricMode": True}}
"""SuperLU's settings for eliminating down the diagonal."""


class Factors(Enum):
    """The kind of LU factors that a system gets."""

    DENSE = "dense"
    SPARSE = "sparse"
    INCOMPLETE = "incomplete"
    """Small entries are dropped, and an iteration makes up for them."""


@dataclass(frozen=True)
class Elimination:
    """How to factorise the systems that have one sparsity pattern."""

    factors: Factors
    order: IntArray
    """The unknowns, from the first to be eliminated to the last."""
    front: int
    """The estimated size of the largest dense block that elimination creates."""


def plan_elimination(pattern: sparse.sparray, triangular: bool = False) -> Elimination:
    """The way to solve any system whose entries off the diagonal lie in this square pattern.

    A `triangular` pattern is eliminated in its own order, without fill-in.
    """
    size = pattern.shape[0]
    if size <= ALWAYS_DENSE:
        return Elimination(Factors.DENSE, np.arange(size), size)
    if triangular:
        return Elimination(Factors.SPARSE, np.arange(size), 1)
    graph = sparse.csr_array(abs(pattern) + abs(pattern).T + sparse.eye_array(size), dtype=bool)
    order = breadth_first(graph)
    front = _largest_front(graph[order][:, order])
    affordable = front**3 <= _WORK_PER_ENTRY * graph.nnz
    if size <= _NEVER_DENSE and not (affordable and front < _DENSE_FRONT * size):
        return Elimination(Factors.DENSE, np.arange(size), size)
    if affordable:
        return Elimination(Factors.SPARSE, _minimum_degree(graph), front)
    return Elimination(Factors.INCOMPLETE, order, front)


def breadth_first(graph: sparse.csr_array) -> IntArray:
    """The reverse Cuthill-McKee order. Hubs go last, since they would make every state near."""
    degrees = np.diff(graph.indptr)
    is_hub = degrees > _HUB * np.median(degrees)
    rest = np.flatnonzero(~is_hub)
    order = reverse_cuthill_mckee(graph[rest][:, rest], symmetric_mode=True)
    return np.append(rest[order], np.flatnonzero(is_hub))


def _largest_front(graph: sparse.csr_array) -> int:
    """The largest front in this order: the later states that one connected piece of earlier states
    touches."""
    largest = 0
    shares = _PROBES if heuristics.active.front_probes else [0.5]
    for cut in (graph.shape[0] * np.array(shares)).astype(int):
        _, piece = connected_components(graph[:cut, :cut], directed=False)
        members = sparse.csr_array((np.ones(cut, dtype=bool), (piece, np.arange(cut))))
        largest = max(largest, int(np.diff((members @ graph[:cut, cut:]).indptr).max()))
    return largest


def _minimum_degree(graph: sparse.csr_array) -> IntArray:
    """An order with little fill-in. The largest hubs go last: they would make the search quadratic.

    SciPy offers the order only with a factorisation, so this asks for one that drops everything.
    """
    degrees = np.diff(graph.indptr)
    is_hub = degrees > _HUB * max(np.median(degrees), np.sqrt(len(degrees)))
    rest = np.flatnonzero(~is_hub)
    dominant = (graph[rest][:, rest] + sparse.diags_array(10.0 * degrees[rest])).tocsc()
    factors = spilu(dominant, drop_tol=1, fill_factor=1, permc_spec="MMD_AT_PLUS_A", **NO_ROW_SWAPS)
    return np.append(rest[np.argsort(factors.perm_c)], np.flatnonzero(is_hub))

"""Witnesses as sub-flows: sparse visits from below, which one pass over their transitions proves.

Let x >= 0 be visits to a restriction's choices, and u = M x. If no state sends out more than it
receives, sum_a x(s,a) <= mu(s) + (K'u)(s), then the policy in proportion to x has visits of at
least u. For any l with l(s) - K_i.l >= 1 at each pair, the policy's expected length is at most

    mu.l - sum_i u_i (l(s) - K_i.l - 1).

So its occupancy is at least u over that length. Every sum here has terms of one sign, and a margin
four times the checker's.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.checker.sub_flows import LEAST_VISITS, MARGIN
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.planning import longest_episodes
from psc_opt.sets.restriction import Restriction

_MARGIN = 4 * MARGIN
_NOISE = 1e-12
"""A choice's occupancy under this is what rounding has left of a minimum probability."""
_AT_ONCE = 500_000
"""Witnesses are proven in parts of about so many entries."""


@dataclass(frozen=True)
class SubFlows:
    """The visits x, with a row for each witness and a column for each pair, and the weights p."""

    visits: sparse.csr_array
    weights: FloatArray


def lengths_of(cmp: CMP) -> FloatArray:
    """A proof's l, up to a factor: it falls along every pair, so every policy stops."""
    return longest_episodes(cmp) if cmp.episodic else np.ones(cmp.n_states)


def proven_squares(
    restriction: Restriction, witnesses: sparse.csr_array, weights: FloatArray, budget: Budget
) -> tuple[FloatArray, SubFlows]:
    """q = sum_j p_j w_j^2 from below, over the rows of `witnesses` that are multiples of sub-flows.

    Also returns those sub-flows, with their weights, from which p follows by dividing by the sum.
    """
    cmp = restriction.cmp
    owners = sparse.eye_array(cmp.n_states, format="csr")[cmp.pair_state]
    to_choices, to_pairs = _maps(restriction, owners)
    moves = (1 - _MARGIN) * cmp.gamma * cmp.transitions
    lengths = lengths_of(cmp)
    falls = lengths[cmp.pair_state] - (1 + MARGIN) * cmp.gamma * (cmp.transitions @ lengths)
    if falls.min() <= 0:
        return np.zeros(cmp.n_pairs), SubFlows(witnesses[:0], weights[:0])
    longest = (1 + _MARGIN) * (cmp.start @ lengths) / falls.min()
    shortfalls = (1 - _MARGIN) * (falls / falls.min() - 1)

    def prove(rows: slice) -> tuple[FloatArray, sparse.csr_array, FloatArray]:
        x = witnesses[rows] @ to_choices
        x.data *= x.data >= _NOISE
        x.eliminate_zeros()
        scales = _largest_scales(x @ owners - (x @ to_pairs) @ moves, cmp.start)
        (kept,) = np.nonzero((scales >= 0.5) & (scales < 1 / _NOISE) & (weights[rows] > _NOISE**2))
        x = sparse.diags_array(scales[kept]) @ x[kept]
        u = x @ to_pairs
        w = sparse.diags_array((1 - _MARGIN) / (longest - u @ shortfalls)) @ u
        return weights[rows][kept] @ (w * w), x, weights[rows][kept]

    count = max(_AT_ONCE * len(weights) // max(witnesses.nnz, 1), 1)
    parts = [slice(first, first + count) for first in range(0, len(weights), count)]
    squares, visits, shares = zip(*budget.map(prove, parts), strict=True)
    flows = SubFlows(sparse.vstack(visits, format="csr"), np.concatenate(shares))
    q = (1 - _MARGIN) * np.sum(squares, axis=0) / max(flows.weights.sum(), LEAST_VISITS)
    return q * (q > 2 * LEAST_VISITS), flows


def _maps(
    restriction: Restriction, owners: sparse.csr_array
) -> tuple[sparse.csr_array, sparse.csr_array]:
    """The n x n matrices that take a row w to its choices x, and x to M x."""
    identity = sparse.eye_array(restriction.cmp.n_pairs, format="csr")
    if restriction.is_identity:
        return identity, identity
    floors = owners @ (owners.T * restriction.floor)
    free_mass = restriction.free_mass[restriction.cmp.pair_state]
    to_choices = (identity - floors) * (restriction.free / free_mass)
    return sparse.csr_array(to_choices), sparse.csr_array(floors + identity * free_mass)


def _largest_scales(outflows: sparse.csr_array, start: FloatArray) -> FloatArray:
    """For each row, the largest factor by which it stays under the start distribution, or 0."""
    outflows = sparse.csr_array(outflows)
    (entries,) = np.nonzero(outflows.data > 0)
    rows = np.searchsorted(outflows.indptr, entries, side="right") - 1
    scales = np.full(outflows.shape[0], np.inf)
    np.minimum.at(scales, rows, start[outflows.indices[entries]] / outflows.data[entries])
    return (1 - _MARGIN) * scales

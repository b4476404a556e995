"""Check witnesses that are stored as sub-flows: sparse visits x to the choices, from below.

Let u be the visits to the pairs that x stands for. If no state sends out more than it receives,
sum_a x(s,a) <= mu(s) + (K'u)(s), then the policy in proportion to x has visits of at least u. Scale
the proof's lengths l so that each pair's fall, l(s) - K_i.l, is at least 1. The falls along an
episode add up to mu.l, so the policy's expected length is at most mu.l - sum u_i (fall_i - 1).

All sums here are in doubles, over terms of one sign. Within a proof's size limits no term is
rounded 2^27 times. So each sum is within `MARGIN` of the exact one, and is moved that far against
the claim.
"""

from typing import Any

import numpy as np
from scipy import sparse

from psc_opt.checker.doubles import doubles
from psc_opt.checker.exact import Exact, exact, require
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.workers import Workers

MARGIN = 2.0**-25
LEAST_VISITS = 2.0**-100
"""Stored visits and weights lie between this and its inverse, so that underflow is negligible."""
_AT_ONCE = 500_000
"""Witnesses are checked in parts of about so many entries."""


def mean_squares(targets: PolicySet, proof: Arrays, workers: Workers) -> Exact:
    """q = sum_j p_j w_j^2 from below, once each sub-flow is proven to lie under a target."""
    process = targets.process
    n, n_states = process.n_pairs, process.n_states
    flows, weights = _stored(targets, proof)
    entries, choices, pairs = targets.mean_entries()
    to_pairs = sparse.csr_array((doubles(entries), (targets.choices[choices], pairs)), (n, n))
    owners = sparse.csr_array((np.ones(n), (np.arange(n), process.state)), (n, n_states))
    ends = process.move_pair, process.move_state
    moves = sparse.csr_array((doubles(process.moves), ends), (n, n_states))
    start = doubles(process.start)
    least_fall = process.falls.min()
    [longest] = (1 + MARGIN) * doubles(np.array([process.start @ process.lengths / least_fall]))
    shortfalls = (1 - MARGIN) * doubles(process.falls / least_fall - 1)
    require(max(longest, shortfalls.max()) < 1 / LEAST_VISITS, "the lengths are too uneven")

    def squares(rows: slice) -> Any:
        u = flows[rows] @ to_pairs
        sent, received = (flows[rows] @ owners).tocoo(), u @ moves
        received.sort_indices()
        inflow = start[sent.col] + (received[sent.row, sent.col] if sent.nnz else 0)
        require(sent.data <= (1 - 2 * MARGIN) * inflow, "a witness leaves a state too often")
        w = sparse.diags_array((1 - MARGIN) / (longest - u @ shortfalls)) @ u
        return weights[rows] @ (w * w)

    count = max(_AT_ONCE * len(weights) // max(flows.nnz, 1), 1)
    parts = [slice(first, first + count) for first in range(0, len(weights), count)]
    q = np.sum(workers.map(squares, parts), axis=0) * ((1 - 2 * MARGIN) / weights.sum())
    return exact(np.where(q > LEAST_VISITS, q, 0))


def _stored(targets: PolicySet, proof: Arrays) -> tuple[sparse.csr_array, Any]:
    """The visits x with a row for each witness, and the witnesses' weights."""
    has_every_choice = not (len(targets.return_constraints) or len(targets.listed))
    require(has_every_choice, "a sub-flow may lie outside the targets")
    visits, pairs, weights = proof["flow_visits"], proof["flow_pairs"], proof["flow_weights"]
    sizes = proof["flow_sizes"]
    require(sum(sizes.tolist()) == len(visits), "the sub-flows' sizes do not add up")
    is_choice = np.isin(np.arange(targets.process.n_pairs), targets.choices)
    require(is_choice[pairs], "a witness takes a forbidden action")
    for numbers in visits, weights:
        in_range = (numbers >= LEAST_VISITS) & (numbers <= 1 / LEAST_VISITS)
        require(in_range, "a sub-flow's visits or weight are out of range")
    rows = visits, pairs, np.append(0, np.cumsum(sizes))
    return sparse.csr_array(rows, (len(sizes), len(is_choice))), weights

"""Solve for the visits and values of the Markov chains that policies make of an MDP."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.linalg.elimination import Factors
from psc_opt.mdp.linalg.linear_systems import LinearSystems

_DENSE_ENTRIES = 1_000_000
_SPARSE_STATES = 10_000
"""A batch of chains holds about this much: enough to share the set-up, and soon solved."""


class Chains:
    """I - gamma P_pi, factorised, for each of m policies. `gamma` is by default the MDP's.

    `policies` holds either the probability of each pair, shape (m, n), or, as integers, the pair
    that a deterministic policy takes in each state, shape (m, S).
    """

    def __init__(
        self, cmp: CMP, policies: FloatArray | IntArray, gamma: float | None = None
    ) -> None:
        gamma = cmp.gamma if gamma is None else gamma
        self._shape = len(policies), cmp.n_states
        moves = _transition_matrices(cmp, policies)
        if isinstance(moves, np.ndarray):
            moves *= -gamma  # In place: a new stack would cost as much as factorising it.
            np.einsum("kii->ki", moves)[:] += 1
            matrices = moves.mT
        else:
            matrices = (sparse.eye_array(moves.shape[0], format="csr") - gamma * moves).T
        self._systems = LinearSystems(matrices, cmp.elimination)

    def visits(self, inflow: FloatArray) -> FloatArray:
        """The x, shape (m, S), with x = inflow + gamma P_pi' x. Each entry is accurate by itself.

        `inflow` is non-negative, of shape (S,) or (m, S).
        """
        return self._systems.solve(inflow + np.zeros(self._shape), transposed=False, entrywise=True)

    def values(self, rewards: FloatArray) -> FloatArray:
        """The v with v = rewards + gamma P_pi v, in the shape of `rewards`.

        That shape is (m, S). One chain takes any number of rows.
        """
        return self._systems.solve(rewards, transposed=True, entrywise=bool(rewards.min() >= 0))


def batches(cmp: CMP, count: int) -> Iterator[slice]:
    """Split `count` policies into slices that are best factorised together."""
    match cmp.elimination.factors:
        case Factors.DENSE:
            size = max(_DENSE_ENTRIES // (cmp.n_states * cmp.n_pairs), 1)
        case Factors.SPARSE:
            size = max(_SPARSE_STATES // cmp.n_states, 1)
        case Factors.INCOMPLETE:
            size = 1
    return (slice(first, first + size) for first in range(0, count, size))


def _transition_matrices(
    cmp: CMP, policies: FloatArray | IntArray
) -> FloatArray | sparse.csr_array:
    """Each P_pi: stacked as (m, S, S) for dense factors, or else in one block-diagonal matrix."""
    kernel = cmp.kernel
    deterministic = policies.dtype.kind == "i"
    if isinstance(kernel, np.ndarray):
        if deterministic:
            return kernel.take(policies.astype(int, copy=False), axis=0)
        return np.add.reduceat(policies[..., None] * kernel, cmp.first_pair, axis=1)
    size = cmp.n_states
    total = len(policies) * size
    if deterministic:
        rows = kernel[policies.ravel()]
    else:
        policy, pair = np.nonzero(policies)
        places = policy * size + cmp.pair_state[pair], pair
        rows = sparse.csr_array((policies[policy, pair], places), (total, cmp.n_pairs)) @ kernel
    if cmp.elimination.factors is Factors.DENSE:
        return rows.toarray().reshape(-1, size, size)
    offsets = np.repeat(np.arange(total) // size * size, np.diff(rows.indptr))
    return sparse.csr_array((rows.data, rows.indices + offsets, rows.indptr), (total, total))

"""The harness's own arithmetic. It shares nothing with the package but the process's arrays."""

import itertools
import math

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from psc_opt import CMP
from psc_opt._util.types import FloatArray

_MAX_DENSE_STATES = 1_000
_MAX_VERTICES = 5_000
_LEFT_OUT = 1e-24
_MAX_TERMS = 100_000


def are_policies(cmp: CMP, policies: FloatArray) -> bool:
    sums = [np.bincount(cmp.pair_state, policy) for policy in policies]
    return bool(np.all(policies >= 0)) and np.allclose(sums, 1, rtol=0, atol=1e-9)


def occupancy(cmp: CMP, policy: FloatArray) -> FloatArray:
    """Solve nu = mu + gamma P_pi' nu, scale nu to sum to 1, and spread it over the actions."""
    inflow = cmp.start
    if cmp.n_states <= _MAX_DENSE_STATES:
        chain = np.zeros((cmp.n_states, cmp.n_states))
        np.add.at(chain, cmp.pair_state, policy[:, None] * cmp.transitions.toarray())
        visits = np.linalg.solve(np.eye(cmp.n_states) - cmp.gamma * chain.T, inflow)
    else:
        choose = sparse.csr_array((policy, (cmp.pair_state, np.arange(cmp.n_pairs))))
        visits = _sparse_visits(cmp.gamma * (choose @ cmp.transitions).T, inflow, cmp.gamma)
    return visits[cmp.pair_state] * policy / visits.sum()


def _sparse_visits(step: sparse.sparray, inflow: FloatArray, gamma: float) -> FloatArray:
    """By the series where it is short enough, since elimination fills in on a random graph."""
    terms = math.ceil(math.log(_LEFT_OUT, gamma)) if gamma < 1 else _MAX_TERMS + 1
    if terms > _MAX_TERMS:
        system = sparse.eye_array(len(inflow)) - step
        return spsolve(system.tocsc(), inflow, permc_spec="MMD_AT_PLUS_A")
    visits = inflow
    for _ in range(terms):
        visits = inflow + step @ visits
    return visits


def values(cmp: CMP, policy: FloatArray, rewards: FloatArray | None = None) -> FloatArray:
    """Each state's return, by default under the process's own rewards."""
    rewards = cmp.rewards if rewards is None else rewards
    choose = sparse.csr_array((policy, (cmp.pair_state, np.arange(cmp.n_pairs))))
    chain = (choose @ cmp.transitions).toarray()
    return np.linalg.solve(np.eye(cmp.n_states) - cmp.gamma * chain, choose @ rewards)


def optimal_policy(cmp: CMP, rewards: FloatArray | None = None) -> FloatArray:
    """By policy iteration."""
    rewards = cmp.rewards if rewards is None else rewards
    pairs, chosen = np.arange(cmp.n_pairs), cmp.first_pair
    while True:
        policy = 1.0 * np.isin(pairs, chosen)
        returns = rewards + cmp.gamma * (cmp.transitions @ values(cmp, policy, rewards))
        best = np.lexsort((-returns, cmp.pair_state))[cmp.first_pair]
        if np.allclose(returns[best], returns[chosen]):
            return policy
        chosen = best


def occupancies(cmp: CMP, policies: FloatArray) -> FloatArray:
    return np.array([occupancy(cmp, policy) for policy in policies])


def divergence(w: FloatArray, d: FloatArray) -> float:
    """min_k D2(w||d_k)."""
    with np.errstate(divide="ignore"):
        return float((w[w > 0] ** 2 / d[:, w > 0]).sum(axis=1).min())


def surrogate(w: FloatArray, d: FloatArray) -> float:
    """min_k sum w / sqrt(d_k)."""
    return float((w / np.sqrt(d)).sum(axis=1).min())


def vertices(cmp: CMP) -> list[FloatArray]:
    """The occupancy of every deterministic policy, or of none if there are too many."""
    if math.prod(np.bincount(cmp.pair_state).tolist()) > _MAX_VERTICES:
        return []
    pairs = np.arange(cmp.n_pairs)
    options = [pairs[cmp.pair_state == state] for state in range(cmp.n_states)]
    return [occupancy(cmp, 1.0 * np.isin(pairs, choice)) for choice in itertools.product(*options)]

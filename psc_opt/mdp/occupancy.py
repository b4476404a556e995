"""From a policy to its occupancy and back, and the divergence D2 between occupancies.

Policies and occupancies are vectors over the n state-action pairs. Unless a function says
otherwise, it takes one, shape (n,), or several, shape (m, n).
"""

import numpy as np

from psc_opt._util.tolerances import NOT_A_DISTRIBUTION, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InternalError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import reachable, successors
from psc_opt.mdp.linalg.chains import Chains, batches


def per_state(cmp: CMP, values: FloatArray) -> FloatArray:
    """The sum over each state's pairs: shape (..., n) becomes (..., S)."""
    return np.add.reduceat(values, cmp.first_pair, axis=-1)


def uniform_policy(cmp: CMP) -> FloatArray:
    """The policy that takes each of a state's actions equally often, shape (n,)."""
    return policy_of(cmp, np.ones(cmp.n_pairs))


def random_policies(cmp: CMP, count: int, rng: np.random.Generator) -> FloatArray:
    """Policies drawn uniformly from each state's simplex, shape (count, n)."""
    return policy_of(cmp, rng.exponential(size=(count, cmp.n_pairs)))


def policy_of(cmp: CMP, weights: FloatArray) -> FloatArray:
    """pi(a|s) = w(s,a) / sum_b w(s,b), for an occupancy or any other weights w on the pairs.

    A negative weight counts as 0, and a state without weight gets the uniform choice.
    """
    weights = np.maximum(weights, 0)
    weights = np.where(per_state(cmp, weights)[..., cmp.pair_state] > 0, weights, 1.0)
    return weights / per_state(cmp, weights)[..., cmp.pair_state]


def state_occupancies(cmp: CMP, policies: FloatArray | IntArray) -> FloatArray:
    """Each policy's share of the discounted steps in each state, shape (m, S).

    `policies` holds probabilities, shape (m, n), or the pair taken in each state, shape (m, S).
    """
    visits = np.empty((len(policies), cmp.n_states))
    for rows in batches(cmp, len(policies)):
        visits[rows] = Chains(cmp, policies[rows]).visits(cmp.start)
    return as_distributions(cmp, policies, visits)


def as_distributions(cmp: CMP, policies: FloatArray | IntArray, visits: FloatArray) -> FloatArray:
    """Each policy's discounted visits to the states, shape (m, S), divided by their sum.

    Every episode stops once, so visits times chances of stopping sum to 1. If they do not, a linear
    solve has failed, and `InternalError` is raised.
    """
    visits = np.maximum(visits, 0)
    if policies.dtype.kind == "i":
        stopping = cmp.stopping[policies.astype(int, copy=False)]
    else:
        stopping = per_state(cmp, policies * cmp.stopping)
    totals = np.vecdot(visits, stopping)
    errors = np.abs(totals - 1)
    if not (errors < NOT_A_DISTRIBUTION).all():
        raise InternalError(f"an occupancy sums to {totals[errors.argmax()]:.6g}")
    return visits / visits.sum(axis=1, keepdims=True)


def occupancy_of(cmp: CMP, policy: FloatArray) -> FloatArray:
    """The occupancy d(s,a): sum_t gamma^t Pr(s_t = s, a_t = a), scaled to sum to 1."""
    by_state = state_occupancies(cmp, policy.reshape(-1, cmp.n_pairs))
    return by_state[:, cmp.pair_state].reshape(policy.shape) * policy


def length_of(cmp: CMP, occupancy: FloatArray) -> FloatArray:
    """The expected discounted steps of an episode under each occupancy d: `live_share` / tau.d."""
    return cmp.live_share / (occupancy @ cmp.stopping)


def visits_of(cmp: CMP, policy: FloatArray) -> FloatArray:
    """The visits u(s,a) = sum_t gamma^t Pr(s_t = s, a_t = a). The return under r is r.u."""
    occupancy = occupancy_of(cmp, policy)
    return occupancy * length_of(cmp, occupancy)[..., None]


def positive_occupancy(cmp: CMP, policy: FloatArray) -> FloatArray:
    """The occupancy, raised to `TINY` where it underflows, so that 0 means "never visited"."""
    occupancy = occupancy_of(cmp, policy)
    policies = policy.reshape(-1, cmp.n_pairs)
    for probabilities, row in zip(policies, occupancy.reshape(-1, cmp.n_pairs), strict=True):
        if row.min() < TINY:
            visited = visited_states(cmp, probabilities)[cmp.pair_state] & (probabilities > 0)
            row[:] = np.where(visited, np.maximum(row, TINY), 0)
    return occupancy


def visited_states(cmp: CMP, policy: FloatArray) -> BoolArray:
    """Which states one policy reaches with any positive probability, shape (S,)."""
    if policy.all():
        return np.ones(cmp.n_states, dtype=bool)
    return reachable(successors(cmp, policy > 0), cmp.start)


def divergences(targets: FloatArray, occupancies: FloatArray) -> FloatArray:
    """D2(w||d) = sum w^2 / d, for each w of `targets` and d of `occupancies`.

    The shapes (m, n) and (K, n) give (m, K). D2 is infinite if d = 0 < w at some pair.
    """
    missing = occupancies <= 0
    inverses = 1 / np.where(missing, np.inf, np.maximum(occupancies, TINY))
    finite = np.square(targets) @ inverses.T
    if not missing.any():
        return finite
    return np.where((targets > 0) @ missing.T, np.inf, finite)


def may_underflow(targets: FloatArray, occupancies: FloatArray) -> BoolArray:
    """Which `divergences` are only lower bounds, because d was raised to `TINY` where w > 0."""
    return (targets > 0) @ (occupancies == TINY).T


def too_rare(cmp: CMP, target: FloatArray, occupancy: FloatArray) -> str:
    """For a message, the pair at which `occupancy` underflows and `target` is largest."""
    pair = cmp.describe_pair(int(np.argmax(target * (occupancy == TINY))))
    return f"the occupancy of {pair} is under {TINY:g}, too small to divide by"

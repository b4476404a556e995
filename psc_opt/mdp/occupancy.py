"""From a policy to its occupancy and back, and the divergence between occupancies."""

import numpy as np

from psc_opt._util.tolerances import NOT_A_DISTRIBUTION, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InternalError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import reachable, successors
from psc_opt.mdp.linalg.chains import Chains, batches


def per_state(cmp: CMP, values: FloatArray) -> FloatArray:
    """Sum the last axis over each state's pairs."""
    return np.add.reduceat(values, cmp.first_pair, axis=-1)


def uniform_policy(cmp: CMP) -> FloatArray:
    return policy_of(cmp, np.ones(cmp.n_pairs))


def random_policies(cmp: CMP, count: int, rng: np.random.Generator) -> FloatArray:
    """Policies drawn uniformly from each state's simplex."""
    return policy_of(cmp, rng.exponential(size=(count, cmp.n_pairs)))


def policy_of(cmp: CMP, weights: FloatArray) -> FloatArray:
    """Normalise each state of one occupancy or several. A state without mass becomes uniform."""
    weights = np.maximum(weights, 0)
    weights = np.where(per_state(cmp, weights)[..., cmp.pair_state] > 0, weights, 1.0)
    return weights / per_state(cmp, weights)[..., cmp.pair_state]


def state_occupancies(cmp: CMP, policies: FloatArray | IntArray) -> FloatArray:
    """The share of the discounted steps in each state, for rows of policies as `Chains` takes."""
    visits = np.empty((len(policies), cmp.n_states))
    for rows in batches(cmp, len(policies)):
        visits[rows] = Chains(cmp, policies[rows]).visits(cmp.start)
    return as_distributions(cmp, policies, visits)


def as_distributions(cmp: CMP, policies: FloatArray | IntArray, visits: FloatArray) -> FloatArray:
    """Check that under each policy the chances of stopping sum to 1, and scale the visits to 1."""
    visits, deterministic = np.maximum(visits, 0), policies.dtype.kind == "i"
    if deterministic:
        stopping = cmp.stopping[policies.astype(int, copy=False)]
    else:
        stopping = per_state(cmp, policies * cmp.stopping)
    totals = np.vecdot(visits, stopping)
    if not (np.abs(totals - 1) < NOT_A_DISTRIBUTION).all():
        raise InternalError(f"an occupancy sums to {totals[np.abs(totals - 1).argmax()]:.6g}")
    return visits / visits.sum(axis=1, keepdims=True)


def occupancy_of(cmp: CMP, policy: FloatArray) -> FloatArray:
    """d(s,a), in proportion to sum_t gamma^t Pr(s_t = s, a_t = a), for one policy or a row each."""
    visits = state_occupancies(cmp, policy.reshape(-1, cmp.n_pairs))
    return visits[:, cmp.pair_state].reshape(policy.shape) * policy


def length_of(cmp: CMP, occupancy: FloatArray) -> FloatArray:
    """The expected discounted steps of an episode, for one occupancy or a row each."""
    return cmp.live_share / (occupancy @ cmp.stopping)


def visits_of(cmp: CMP, policy: FloatArray) -> FloatArray:
    """u(s,a) = sum_t gamma^t Pr(s_t = s, a_t = a), so that a return is r.u."""
    occupancy = occupancy_of(cmp, policy)
    return occupancy * length_of(cmp, occupancy)[..., None]


def floored_occupancy(cmp: CMP, policy: FloatArray) -> FloatArray:
    """The occupancy, with TINY for what is smaller: 0 stands only where the policy never goes."""
    occupancy = occupancy_of(cmp, policy)
    rows = policy.reshape(-1, cmp.n_pairs), occupancy.reshape(-1, cmp.n_pairs)
    for probabilities, row in zip(*rows, strict=True):
        if row.min() < TINY:
            visited = visited_states(cmp, probabilities)[cmp.pair_state] & (probabilities > 0)
            row[:] = np.where(visited, np.maximum(row, TINY), 0)
    return occupancy


def visited_states(cmp: CMP, policy: FloatArray) -> BoolArray:
    if policy.all():
        return np.ones(cmp.n_states, dtype=bool)
    return reachable(successors(cmp, policy > 0), cmp.start)


def divergences(targets: FloatArray, occupancies: FloatArray) -> FloatArray:
    """D2(w||d) = sum w^2 / d, with the leading axes of `targets` and then of `occupancies`.

    It is infinite where d = 0 < w.
    """
    missing = occupancies <= 0
    finite = np.square(targets) @ (1 / np.where(missing, np.inf, np.maximum(occupancies, TINY))).T
    return np.where((targets > 0) @ missing.T, np.inf, finite) if missing.any() else finite


def may_underflow(targets: FloatArray, occupancies: FloatArray) -> BoolArray:
    """Where `divergences` of floored occupancies is only a lower bound: d underflows and w > 0."""
    return (targets > 0) @ (occupancies == TINY).T


def too_rare(cmp: CMP, target: FloatArray, occupancy: FloatArray) -> str:
    """Why an `may_underflow` divergence is not known."""
    pair = cmp.describe_pair(int(np.argmax(target * (occupancy == TINY))))
    return f"the occupancy of {pair} is under {TINY:g}, too small to divide by"

"""From a policy to its occupancy and back, and the divergence between occupancies."""

from collections.abc import Callable
from functools import wraps

import numpy as np
from scipy import sparse

from psc_opt._types import FloatArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import reachable, successors
from psc_opt.mdp.linear import Algebra, Solve, factorise
from psc_opt.tolerances import EPSILON, TINY

_OfPolicy = Callable[[CMP, FloatArray], FloatArray]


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


def chain_solver(cmp: CMP, policy: FloatArray, gamma: float | None = None) -> Solve:
    """Factorise I - gamma P_pi'. It maps an inflow to state occupancies, and when transposed
    maps rewards by state to values."""
    gamma = cmp.gamma if gamma is None else gamma
    if isinstance(cmp._kernel, np.ndarray):
        chain = np.add.reduceat(policy[:, None] * cmp._kernel, cmp.first_pair)
        return factorise(np.eye(cmp.n_states) - gamma * chain.T, cmp._algebra)
    used = np.flatnonzero(policy)
    choose = sparse.csr_array((policy[used], (cmp.pair_state[used], used)), shape=cmp.flow.shape)
    matrix = sparse.eye_array(cmp.n_states, format="csr") - gamma * (choose @ cmp.transitions)
    return factorise(matrix.T, cmp._algebra)


def _row_by_row(function: _OfPolicy) -> _OfPolicy:
    """Let a function of one policy take several too, as the rows of an array."""

    @wraps(function)
    def of_rows(cmp: CMP, policy: FloatArray) -> FloatArray:
        if policy.ndim == 1:
            return function(cmp, policy)
        return np.array([of_rows(cmp, row) for row in policy]).reshape(policy.shape)

    return of_rows


@_row_by_row
def occupancy_of(cmp: CMP, policy: FloatArray) -> FloatArray:
    """d(s,a) = (1 - gamma) sum_t gamma^t Pr(s_t = s, a_t = a)."""
    return np.maximum(chain_solver(cmp, policy)(cmp.inflow), 0)[cmp.pair_state] * policy


@_row_by_row
def occupancy_from_above(cmp: CMP, policy: FloatArray) -> FloatArray:
    """The occupancy, with a zero only where the policy truly never goes: none from underflow."""
    occupancy = occupancy_of(cmp, policy)
    if cmp._algebra is Algebra.ITERATIVE:  # its error is absolute, and would swamp tiny entries
        residual = np.abs(cmp.flow @ occupancy - cmp.inflow).sum() + EPSILON
        occupancy += policy * residual / (1 - cmp.gamma)
    if occupancy.min() >= TINY:
        return occupancy
    visited = reachable(successors(cmp, policy > 0), cmp.start)[cmp.pair_state] & (policy > 0)
    return np.where(visited, np.maximum(occupancy, TINY), 0.0)


@_row_by_row
def occupancy_from_below(cmp: CMP, policy: FloatArray) -> FloatArray:
    """A proven lower bound on the occupancy, with a small relative error in each entry.

    Any x with x <= b + gamma P_pi' x lies under the true state occupancy. Solving with a slightly
    smaller b and gamma leaves room for that inequality to survive rounding, and it is checked.
    """
    arrivals = np.diff(cmp.flow.indptr)
    rounding = 1 - (arrivals + 4) * EPSILON
    for slack in 4 * (1 - rounding.min()) * 100.0 ** np.arange(6):
        visits = chain_solver(cmp, policy, cmp.gamma * (1 - slack))(cmp.inflow * (1 - slack))
        visits[visits < TINY] = 0
        occupancy = visits[cmp.pair_state] * policy
        if np.all(visits <= rounding * (cmp.inflow + cmp.gamma * (occupancy @ cmp._kernel))):
            return np.where(occupancy < TINY, 0.0, occupancy)
    return np.zeros(cmp.n_pairs)


def divergences(targets: FloatArray, occupancies: FloatArray) -> FloatArray:
    """D2(w||d) = sum w^2 / d, with the leading axes of `targets` and then of `occupancies`.

    It is infinite where d = 0 < w.
    """
    missing = occupancies <= 0
    finite = np.square(targets) @ (1 / np.where(missing, np.inf, np.maximum(occupancies, TINY))).T
    return np.where((targets > 0) @ missing.T, np.inf, finite) if missing.any() else finite

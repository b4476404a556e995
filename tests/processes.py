"""Small processes with known answers, and plain dense references to test against."""

import itertools

import numpy as np
from scipy import sparse

from psc_opt.mdp.cmp import assemble
from psc_opt.mdp.dynamics import Dynamics


def from_dense(transitions, start, gamma):
    """A CMP from an (S, A, S) array in which an all-zero row is a missing action."""
    states, actions = np.nonzero(transitions.sum(axis=2))
    labels = [tuple(map(str, range(size))) for size in transitions.shape[:2]]
    dynamics = Dynamics(*labels, states, actions, sparse.csr_array(transitions[states, actions]))
    return assemble(dynamics, np.asarray(start, dtype=float), gamma, "test")


def bandit(actions):
    return from_dense(np.ones((1, actions, 1)), [1], 0.9)


def action_blind(next_state, actions, gamma=0.9):
    """Transitions ignore state and action, so every policy's state occupancy is `next_state`."""
    size = len(next_state)
    return from_dense(np.broadcast_to(next_state, (size, actions, size)), next_state, gamma)


def fork(branches, actions, gamma):
    """A root whose actions each lead to their own absorbing state."""
    transitions = np.zeros((branches + 1, max(branches, actions), branches + 1))
    for branch in range(branches):
        transitions[0, branch, branch + 1] = 1
        transitions[branch + 1, :actions, branch + 1] = 1
    return from_dense(transitions, np.eye(branches + 1)[0], gamma)


def random_cmp(seed, states=4, actions=2, gamma=0.9, rare=None):
    """Sparse random transitions. With `rare`, the last state is entered with that probability."""
    rng = np.random.default_rng(seed)
    transitions = rng.exponential(size=(states, actions, states))
    transitions *= rng.random(transitions.shape) < 0.5
    usual = states - 1 if rare and states > 1 else states
    for state, action in itertools.product(range(states), range(actions)):
        transitions[state, action, rng.integers(usual)] += 0.3
    if usual < states:
        transitions[:, :, -1] = 0
        transitions[0, 0, -1] = rare * transitions[0, 0].sum()
    transitions[1:, 1:] *= rng.random((states - 1, actions - 1, 1)) < 0.85
    sums = transitions.sum(axis=2, keepdims=True)
    return from_dense(transitions / np.where(sums > 0, sums, 1), np.eye(states)[0], gamma)


def series_occupancy(cmp, policy):
    """(1 - gamma) sum_t gamma^t Pr(pair at t), summed by repeated squaring: no subtraction."""
    step = cmp.gamma * cmp.transitions.toarray()[:, cmp.pair_state] * policy
    total = cmp.inflow[cmp.pair_state] * policy
    for _ in range(40):
        total, step = total + total @ step, step @ step
    return total


def all_vertices(cmp):
    """The occupancy of every deterministic policy."""
    options = [np.flatnonzero(cmp.pair_state == state) for state in range(cmp.n_states)]
    identity = np.eye(cmp.n_pairs)
    policies = (identity[list(choice)].sum(axis=0) for choice in itertools.product(*options))
    return np.array([series_occupancy(cmp, policy) for policy in policies])


def enumerated_z(cmp, policy):
    """Z of one policy: D2 is convex, so its maximum is at a vertex."""
    return (all_vertices(cmp) ** 2 / series_occupancy(cmp, policy)).sum(axis=1).max()

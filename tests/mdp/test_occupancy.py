import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse

from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import Dynamics
from psc_opt.mdp.linear import Algebra
from psc_opt.mdp.occupancy import (
    divergences,
    occupancy_from_above,
    occupancy_from_below,
    occupancy_of,
    policy_of,
    random_policies,
    uniform_policy,
)
from tests.processes import bandit, fork, random_cmp, series_occupancy


def jumps(states, reach, seed=0, gamma=0.9):
    """Two actions, each to three states at most `reach` ahead on a ring."""
    rng = np.random.default_rng(seed)
    pair_state = np.repeat(np.arange(states), 2)
    rows = np.repeat(np.arange(2 * states), 3)
    columns = (pair_state[rows] + rng.integers(1, reach + 1, rows.size)) % states
    matrix = sparse.csr_array((np.full(rows.size, 1 / 3), (rows, columns)), (2 * states, states))
    labels = tuple(map(str, range(states)))
    dynamics = Dynamics(labels, ("a", "b"), pair_state, np.tile([0, 1], states), matrix)
    return CMP._assemble(dynamics, np.eye(1, states)[0], gamma, "jumps")


@given(st.integers(0, 10**6), st.sampled_from([0.5, 0.9, 0.999]), st.sampled_from([None, 1e-9]))
def test_occupancy_is_the_discounted_series_from_time_zero(seed, gamma, rare):
    cmp = random_cmp(seed, 5, 3, gamma, rare)
    policy = random_policies(cmp, 1, np.random.default_rng(seed))[0]
    occupancy, series = occupancy_of(cmp, policy), series_occupancy(cmp, policy)
    assert occupancy.sum() == pytest.approx(1)
    np.testing.assert_allclose(occupancy, series, rtol=1e-10)
    np.testing.assert_allclose(cmp.flow @ occupancy, cmp.inflow, atol=1e-12)
    np.testing.assert_allclose(policy_of(cmp, occupancy), policy)
    below = occupancy_from_below(cmp, policy)
    assert np.all(below <= series)
    np.testing.assert_allclose(below, series, rtol=1e-8)


@pytest.mark.parametrize(
    ("states", "reach", "algebra"),
    [(600, 3, Algebra.SPARSE), (300, 300, Algebra.DENSE), (9000, 9000, Algebra.ITERATIVE)],
)
def test_each_linear_algebra_solves_the_flow_equations(states, reach, algebra):
    cmp = jumps(states, reach)
    assert cmp._algebra is algebra
    policy = uniform_policy(cmp)
    visits = cmp.inflow
    for _ in range(1000):
        visits = cmp.inflow + cmp.gamma * (visits[cmp.pair_state] * policy) @ cmp.transitions
    expected = visits[cmp.pair_state] * policy
    np.testing.assert_allclose(occupancy_of(cmp, policy), expected, rtol=1e-6)
    np.testing.assert_allclose(occupancy_from_below(cmp, policy), expected, rtol=1e-3)


def test_underflow_is_not_taken_for_a_pair_never_visited():
    cmp = jumps(1500, 1, gamma=0.5)
    policy = uniform_policy(cmp)
    assert occupancy_of(cmp, policy).min() == 0
    assert occupancy_from_above(cmp, policy).min() > 0


def test_a_branch_never_taken_has_no_occupancy():
    cmp = fork(2, 1, 0.5)
    assert occupancy_from_above(cmp, np.array([1.0, 0, 1, 1])).tolist() == [0.5, 0, 0.5, 0]


def test_divergence_is_one_to_itself_and_infinite_without_support():
    occupancies = occupancy_of(bandit(2), np.array([[0.9, 0.1], [1, 0]]))
    np.testing.assert_allclose(divergences(occupancies, occupancies), [[1, np.inf], [1 / 0.9, 1]])

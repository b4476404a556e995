import cvxpy as cp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psc_opt._util.budget import Budget
from psc_opt.certificates.conflict_clique import conflict_graph, largest_clique
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.models.polytope import occupancy_cvxpy
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve
from tests.processes import all_vertices, bandit, random_cmp


def clique_bound(cmp, witnesses, sigma, budget):
    return max(largest_clique(Polytope(cmp), witnesses, sigma, budget).size, 1)


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_two_actions_need_one_more_policy_just_under_the_best_z_of_k(k):
    best_z = 1 / np.cos(np.pi / (2 * (k + 1))) ** 2
    first = np.sin(np.linspace(0, np.pi / 2, 61)) ** 2
    witnesses = np.column_stack([first, 1 - first])
    assert clique_bound(bandit(2), witnesses, best_z * 1.001, Budget()) <= k
    assert clique_bound(bandit(2), witnesses, 1 + 0.2 * (best_z - 1), Budget()) > k


def test_each_action_of_one_state_needs_its_own_policy_under_two_but_not_from_two():
    assert clique_bound(bandit(5), np.eye(5), 1.99, Budget()) == 5
    assert clique_bound(bandit(5), np.eye(5), 2, Budget()) == 1


@settings(max_examples=10)
@given(st.integers(0, 10_000))
def test_no_conflict_is_found_at_the_sigma_that_a_convex_solver_reaches(seed):
    cmp = random_cmp(seed)
    pair = all_vertices(cmp)[[0, -1]]
    d, in_omega = occupancy_cvxpy(Polytope(cmp))
    worst = cp.max(pair**2 @ cp.inv_pos(d))
    solve(cp.Problem(cp.Minimize(worst), in_omega))
    reached = divergences(pair, occupancy_of(cmp, policy_of(cmp, d.value) + 1e-12)).max()
    assert not conflict_graph(Polytope(cmp), pair, reached * 1.0001, Budget()).edges
    assert conflict_graph(Polytope(cmp), pair, 1 + (reached - 1) / 4, Budget()).edges


def test_a_spent_budget_or_no_witness_proves_one_policy():
    assert clique_bound(bandit(3), np.eye(3), 1.5, Budget(0)) == 1
    assert clique_bound(bandit(3), np.empty((0, 3)), 1.5, Budget()) == 1

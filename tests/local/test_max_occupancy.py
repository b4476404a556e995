import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt._util.budget import Budget
from psc_opt.io import load
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.max_occupancy.hitting import HittingProblems
from psc_opt.mdp.planning import solve_mdp, vertex_occupancies
from psc_opt.sets.polytope import Polytope
from tests.processes import all_vertices, random_cmp


def max_occupancy_bounds(cmp, budget):
    maxima = bound_max_occupancy(Polytope(cmp), budget)
    return maxima.below, maxima.above


@given(st.integers(0, 10**6), st.sampled_from([0.5, 0.9, 0.999]), st.sampled_from([None, 1e-9]))
def test_the_bounds_enclose_the_largest_occupancy_of_any_deterministic_policy(seed, gamma, rare):
    cmp = random_cmp(seed, 4, 3, gamma, rare)
    maxima = np.minimum(all_vertices(cmp).max(axis=0), 1)  # The oracle's rounding may pass 1.
    lower, upper = max_occupancy_bounds(cmp, Budget())
    assert np.all(lower <= maxima)
    assert np.all(maxima <= upper)
    np.testing.assert_allclose([lower, upper], [maxima, maxima], rtol=1e-5)


@pytest.mark.parametrize(
    ("source", "gamma"),
    [
        ("gridworld:13", 0.95),
        ("random:200:3", 0.9),
        ("river-swim:160", 0.999),
        ("river-swim:200", 0.5),
    ],
)
def test_the_bounds_of_a_large_mdp_agree_with_one_mdp_for_each_pair(source, gamma):
    cmp = load(source, gamma=gamma)
    choices = solve_mdp(cmp, np.eye(cmp.n_pairs)).choices
    maxima = np.diag(vertex_occupancies(cmp, choices))
    lower, upper = max_occupancy_bounds(cmp, Budget())
    assert np.all(lower <= maxima)
    assert np.all(maxima <= upper)
    np.testing.assert_allclose(upper, maxima, rtol=2e-2)
    assert [lower.sum(), upper.sum()] == pytest.approx([maxima.sum()] * 2, rel=1e-3)


def test_value_iteration_needs_no_policy_iteration_on_a_shallow_mdp(monkeypatch):
    monkeypatch.setattr(HittingProblems, "_policy_iteration", None)
    lower, upper = max_occupancy_bounds(load("random:200:3", gamma=0.95), Budget())
    assert lower.sum() == pytest.approx(upper.sum(), rel=2e-3)


def test_without_time_the_bounds_come_from_the_distance_to_the_start():
    lower, upper = max_occupancy_bounds(load("river-swim"), Budget(0))
    assert not lower.any()
    np.testing.assert_allclose(upper[::2], 0.95 ** np.array([1, 0, 0, 1, 2, 3]))

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from psc_opt.mdp.planning import plan, value_bound, vertex_occupancies
from tests.processes import all_vertices, random_cmp

seeds = st.integers(0, 10**6)


@given(seeds, st.sampled_from([0.5, 0.9, 0.999]))
def test_the_planner_finds_the_best_deterministic_policy(seed, gamma):
    cmp = random_cmp(seed, 4, 3, gamma)
    rewards = np.random.default_rng(seed).normal(size=(5, cmp.n_pairs))
    best = (rewards @ all_vertices(cmp).T).max(axis=1)
    found = plan(cmp, rewards)
    np.testing.assert_allclose((vertex_occupancies(cmp, found.choices) * rewards).sum(axis=1), best)
    bound = value_bound(cmp, rewards, found.values, np.ones(cmp.n_pairs))
    np.testing.assert_allclose(bound, best, atol=1e-9)


@given(seeds)
def test_any_values_bound_the_optimum_from_above(seed):
    cmp = random_cmp(seed, 4, 3)
    rng = np.random.default_rng(seed)
    rewards, vertices = rng.normal(size=(20, cmp.n_pairs)), all_vertices(cmp)
    values = plan(cmp, rewards).values + 0.1 * rng.normal(size=(20, cmp.n_states))
    bound = value_bound(cmp, rewards, values, vertices.max(axis=0))
    assert np.all(bound >= (rewards @ vertices.T).max(axis=1))

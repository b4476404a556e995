from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.sets.polytope import Polytope
from tests.processes import all_vertices, random_cmp, series_occupancy

seeds = st.integers(0, 10**6)


@given(seeds, st.sampled_from([0.5, 0.9, 0.999]), st.booleans())
def test_the_maximum_is_that_of_the_best_deterministic_policy(seed, gamma, hinted):
    cmp = random_cmp(seed, 4, 3, gamma)
    rewards = np.random.default_rng(seed).normal(size=(5, cmp.n_pairs))
    best = (rewards @ all_vertices(cmp).T).max(axis=1)
    found = Polytope(cmp).maximise(rewards, hints=-rewards if hinted else None)
    np.testing.assert_allclose((found.occupancies() * rewards).sum(axis=1), best)
    np.testing.assert_allclose(bound_optima(found, np.ones(cmp.n_pairs)), best, atol=1e-9)


@given(seeds)
def test_any_multipliers_bound_the_optimum_from_above(seed):
    cmp, rng = random_cmp(seed, 4, 3), np.random.default_rng(seed)
    rewards, vertices = rng.normal(size=(20, cmp.n_pairs)), all_vertices(cmp)
    best = Polytope(cmp).maximise(rewards)
    rough = best.multipliers + 0.1 * rng.normal(size=best.multipliers.shape)
    bound = bound_optima(replace(best, multipliers=rough), vertices.max(axis=0))
    assert np.all(bound >= (rewards @ vertices.T).max(axis=1))


@given(seeds)
def test_the_polytope_contains_occupancies_and_not_the_points_beyond_a_vertex(seed):
    cmp, rng = random_cmp(seed, 4, 3), np.random.default_rng(seed)
    omega, vertices = Polytope(cmp), all_vertices(cmp)
    inner = series_occupancy(cmp, omega.random_policies(1, rng)[0])
    assert omega.contains(inner)
    assert omega.contains(vertices).all()
    assert not omega.contains(1.001 * inner)
    assert not omega.contains(1.001 * vertices - 0.001 * inner).any()
    assert omega.contains(omega.point_near(rng.normal(size=(3, cmp.n_pairs)))).all()


def test_the_vertices_are_the_deterministic_policies():
    omega = Polytope(cmp := random_cmp(3, 4, 3))
    listed = np.vstack([batch.occupancies() for batch in omega.all_vertices(7)])
    assert len(listed) == omega.count_vertices()
    np.testing.assert_allclose(listed, all_vertices(cmp), atol=1e-12)


def test_the_scaled_constraints_hold_at_the_scaled_point():
    omega = Polytope(cmp := random_cmp(0, 4, 3, rare=1e-30))
    w = series_occupancy(cmp, omega.slater_policy)
    matrix, rhs = omega.equations.standard(w)
    assert abs(matrix).max(axis=1).toarray().min() > 0.05
    np.testing.assert_allclose(matrix @ np.ones(cmp.n_pairs), rhs, atol=1e-12)

"""The fast paths against the explicit lifted LP, and their proof against enumeration."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt._util.budget import Budget
from psc_opt.certificates.lifted import lifted_leaf
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.occupancy import divergences, occupancy_of, random_policies
from psc_opt.models import lifted_lp, lp_surrogate
from psc_opt.relaxations.admm import improved
from psc_opt.relaxations.lifted import LiftedRelaxation
from psc_opt.relaxations.lifted_dual import lifted_dual
from psc_opt.relaxations.lifted_simplex import Simplex
from psc_opt.relaxations.maximin import Maximin
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve
from tests.processes import all_vertices, enumerated_z, random_cmp

seeds = st.integers(0, 10**6)
gammas = st.sampled_from([0.5, 0.9, 0.99, 0.999])


def problem(seed, k, gamma=0.9, rare=None):
    cmp, rng = random_cmp(seed, 4, 3, gamma, rare), np.random.default_rng(seed)
    policies = random_policies(cmp, k, rng)
    return policies, LiftedRelaxation(Polytope(cmp), occupancy_of(cmp, policies)), rng


def prove(lifted, region):
    d, peaks = lifted.root**2 / lifted.costs, bound_max_occupancy(lifted.omega, Budget()).above
    return lifted_leaf(lifted_dual(lifted, region, d), d, peaks, Budget()).bound


@pytest.mark.parametrize("k", [1, 3])
@pytest.mark.parametrize("seed", range(4))
def test_simplex_and_admm_prove_the_value_of_the_explicit_model(seed, k):
    policies, lifted, _ = problem(seed, k)
    explicit = solve(lifted_lp(lifted.omega.cmp, policies)).value
    exact = Simplex(lifted).solve(lifted.whole(), Budget())
    [rough] = improved(lifted, [lifted.whole()], 3000, Budget())
    assert prove(lifted, exact) == pytest.approx(explicit, rel=1e-6)
    assert explicit * (1 - 1e-6) <= prove(lifted, rough) <= explicit * 1.01


@pytest.mark.parametrize("seed", range(4))
def test_the_proof_keeps_up_with_the_lp_under_many_cuts(seed):
    _, lifted, rng = problem(seed, 3)
    simplex = Simplex(lifted)
    region = simplex.solve(lifted.whole(), Budget())
    for _ in range(12):
        cut = rng.normal(size=lifted.omega.cmp.n_pairs)
        cut = lifted.tangent(cut - (cut @ lifted.root) * lifted.root + 0.02 * lifted.root)
        region = simplex.solve(region.cut(cut), Budget())
        assert prove(lifted, region) == pytest.approx(region.estimate, rel=1e-5)


@given(seeds, gammas, st.sampled_from([None, 1e-9]), st.integers(1, 200))
def test_the_bound_holds_after_any_number_of_steps(seed, gamma, rare, steps):
    [policy], lifted, _ = problem(seed, 1, gamma, rare)
    [region] = improved(lifted, [lifted.whole()], steps, Budget())
    assert prove(lifted, region) >= enumerated_z(lifted.omega.cmp, policy) * (1 - 1e-10)


@given(seeds, gammas, st.sampled_from([0, 0.01, 1]))
def test_the_bound_holds_on_a_region_whatever_the_multipliers(seed, gamma, noise):
    policies, lifted, rng = problem(seed, 2, gamma)
    cmp, vertices = lifted.omega.cmp, all_vertices(lifted.omega.cmp)
    points = rng.dirichlet(np.full(len(vertices), 0.03), 3000) @ vertices
    region = lifted.whole()
    for _ in range(3):
        cut = lifted.tangent(rng.normal(size=cmp.n_pairs))
        cut *= np.sign(np.median(points / lifted.root @ cut))
        region, points = region.cut(cut), points[points / lifted.root @ cut >= 0]
    [region] = improved(lifted, [region], 300, Budget())
    spoiled = region.multipliers + noise * rng.normal(size=region.multipliers.shape)
    bound = prove(lifted, replace(region, multipliers=spoiled))
    assert bound >= divergences(points, occupancy_of(cmp, policies)).min(axis=1).max() * (1 - 1e-10)


@pytest.mark.parametrize("seed", range(4))
def test_the_direct_maximin_lp_agrees_with_the_explicit_surrogate(seed):
    policies, lifted, _ = problem(seed, 3)
    d = occupancy_of(lifted.omega.cmp, policies)
    w, _ = Maximin(lifted.omega, 3, d.mean(axis=0)).solve(d**-0.5, Budget())
    assert (d**-0.5 @ w).min() == pytest.approx(
        solve(lp_surrogate(lifted.omega.cmp, policies)).value
    )

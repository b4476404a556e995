import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import psc_opt as psc
from psc_opt.branching import lifted_tree
from psc_opt.certificates.best_single import SingleLowerBound
from psc_opt.mdp.labelled.policies import as_vector, as_vectors
from psc_opt.methods.minimax import method
from psc_opt.methods.minimax.method import minimax
from psc_opt.models import exact_qcqp, leader_step
from psc_opt.solvers import solve
from tests.clocks import Countdown
from tests.methods.baselines import task
from tests.processes import action_blind, all_vertices, bandit, enumerated_z, fork, random_cmp

seeds = st.integers(0, 10**6)
gammas = st.sampled_from([0.5, 0.9, 0.99, 0.999])
rarities = st.sampled_from([None, 1e-9])


@pytest.mark.parametrize(
    ("cmp", "best"),
    [(bandit(5), 5), (action_blind([0.5, 0.3, 0.2], 3), 3), (fork(3, 2, 0.9), 0.1 * 3 + 0.9 * 6)],
)
def test_one_policy_reaches_the_closed_form(cmp, best):
    result = psc.compress(cmp, k=1)
    assert result.z_best_lower <= best <= result.z_upper
    assert [result.z_best_lower, result.z_upper] == pytest.approx([best, best], rel=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("k", [2, 3, 5])
def test_several_policies_reach_the_closed_form_on_a_segment(k):
    best = 1 / math.cos(math.pi / (2 * (k + 1))) ** 2
    result = psc.compress(bandit(2), k=k)
    assert result.k == k
    assert result.z_best_lower <= best <= result.z_upper <= best * 1.01


@pytest.mark.slow
@given(seeds, gammas, rarities)
def test_one_policy_is_proven_and_near_the_best_possible(seed, gamma, rare):
    cmp = random_cmp(seed, 4, 3, gamma, rare)
    result = psc.compress(cmp, k=1)
    z = enumerated_z(cmp, as_vector(cmp, result.policies[0]))
    assert result.z_best_lower <= z <= result.z_upper <= 1.05 * result.z_best_lower


@pytest.mark.parametrize("seed", range(4))
def test_the_lower_bound_meets_the_convex_program_over_all_vertices(seed):
    cmp = random_cmp(seed, 4, 2)
    vertices = all_vertices(cmp)
    everyone = np.ones((len(vertices), 1))
    best = solve(leader_step(cmp, vertices.mean(axis=0)[None], vertices, everyone, 100)).value
    assert best * 0.99 <= psc.compress(cmp, k=1).z_best_lower <= best * (1 + 1e-6)


@pytest.mark.slow
@settings(max_examples=60)
@given(seeds, gammas, rarities, st.integers(0, 400))
def test_a_run_cut_short_anywhere_returns_true_bounds(seed, gamma, rare, polls):
    cmp = random_cmp(seed, 4, 3, gamma, rare)
    asked = task(cmp, k=1, budget=Countdown(polls))
    outcome = minimax(asked)
    z = enumerated_z(cmp, outcome.policies[0])
    assert asked.single.lower_bound.value <= z <= outcome.bracket.upper


@pytest.mark.parametrize("polls", [0, 300, 600, 1000, 2000])
def test_k_policies_come_back_however_early_the_run_ends(polls):
    cmp = psc.load("river-swim:3")
    outcome = minimax(task(cmp, k=3, budget=Countdown(polls)))
    assert len(outcome.policies) == 3
    assert psc.certify(cmp, outcome.policies).z_lower <= outcome.bracket.upper < np.inf


@pytest.mark.parametrize(
    ("source", "sigma", "k"), [("river-swim", 10, 1), ("river-swim", 3, 2), ("gridworld", 40, 1)]
)
def test_the_paper_s_domains_need_fewer_policies_and_scip_agrees(source, sigma, k):
    cmp = psc.load(source)
    result = psc.compress(cmp, sigma)
    assert (result.status, result.k, result.k_lower) == ("certified", k, k)
    scip = solve(exact_qcqp(cmp, as_vectors(cmp, result.policies)), gap=0.01)
    assert scip.value * (1 - 1e-4) <= result.z_upper <= sigma


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "c"), [("gym:FrozenLake8x8-v1", 12.608), ("gym:Taxi-v4", 261.445)]
)
def test_one_policy_is_within_a_percent_of_the_sum_of_the_maximum_occupancies(source, c):
    result = psc.compress(psc.load(source), 1.01 * c)
    assert (result.status, result.k) == ("certified", 1)


def test_occupancies_far_under_rounding_error_are_no_obstacle():
    cmp = psc.load("river-swim:200")
    result = psc.compress(cmp, 7)
    assert psc.occupancy(cmp, result.policies[0]).min() < 1e-15
    assert (result.status, result.k) == ("certified", 1)


def test_a_hopeless_sigma_is_answered_with_one_that_can_be_reached():
    result = psc.compress(psc.load("gridworld:5"), 2)
    assert (result.status, result.k, result.stopped) == ("refuted", 1, "finished")
    assert result.k_lower > 1000
    reachable = float(result.message.removesuffix(".").split()[-1])
    assert psc.compress(psc.load("gridworld:5"), reachable).status == "certified"


@pytest.mark.parametrize(("work", "status"), [(0, "undecided"), (10**6, "refuted")])
def test_a_search_that_ends_at_max_k_keeps_its_best(work, status, monkeypatch):
    monkeypatch.setattr(method, "SECOND_OF_WORK", work)
    result = psc.compress(psc.load("river-swim:3"), 1.8, max_k=2)
    assert (result.status, result.k) == (status, 2)
    assert "stops at K = 2" in result.message


def test_past_the_limit_on_splits_more_policies_inherit_the_first_one_s_proof(monkeypatch):
    monkeypatch.setattr(lifted_tree, "MAX_SPLIT_PAIRS", 10)
    cmp = psc.load("gridworld:4")
    one, three = psc.compress(cmp, k=1), psc.compress(cmp, k=3)
    assert (three.status, three.k, three.proof) == ("certified", 3, "lifted LP")
    assert three.z_upper == pytest.approx(one.z_upper, rel=5e-3)
    assert "first policy alone" in three.message


@given(st.floats(1, 1e4), st.floats(1.01, 100))
def test_the_two_lower_bounds_are_inverse(single, sigma):
    best = SingleLowerBound(single, True, None)
    k = best.k_lower(sigma)
    assert k == 1 or best.z_lower(k - 1) > sigma
    assert k == 10**9 or best.z_lower(k) <= sigma * (1 + 1e-6)


def test_a_sigma_near_one_is_ruled_out_by_conflicts_before_any_search():
    result = psc.compress(psc.load("river-swim"), 1.01)
    assert (result.status, result.k) == ("refuted", 1)
    assert result.k_lower > 16

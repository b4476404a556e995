import numpy as np
import pytest

from psc_opt import compress
from psc_opt._util.budget import Budget
from psc_opt.io import load
from psc_opt.local.starts import StartingPoints
from psc_opt.methods.set_cover.candidates import Candidates
from psc_opt.methods.set_cover.method import set_cover
from psc_opt.sets.polytope import Polytope
from tests.methods.baselines import assert_brackets_z, task
from tests.processes import all_vertices, bandit, random_cmp


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_river_swim_is_covered_within_three_by_at_most_four(seed):
    cmp = load("river-swim")
    outcome = set_cover(task(cmp, 3, seed=seed))
    assert len(outcome.policies) <= 4
    assert outcome.bracket.upper <= 3
    assert_brackets_z(cmp, outcome)
    assert "LP relaxation" in outcome.message
    for row in outcome.history[:-1]:
        assert row["relaxation"] - 1e-6 <= row["k"] <= row["greedy"]


def test_targets_between_the_vertices_are_covered_too():
    """Two policies cover both vertices within any sigma, but Z is at least 4/3."""
    outcome = set_cover(task(bandit(2), 1.3))
    assert outcome.history[0]["k"] == 2
    assert len(outcome.policies) == 3
    assert outcome.bracket.upper <= 1.3
    assert_brackets_z(bandit(2), outcome)


@pytest.mark.parametrize("k", [1, 2])
def test_bisection_nears_the_least_sigma_for_k_policies(k):
    best = 1 / np.cos(np.pi / (2 * (k + 1))) ** 2
    outcome = set_cover(task(bandit(2), k=k))
    assert len(outcome.policies) == k
    assert best <= outcome.bracket.upper <= 1.03 * best


def test_a_sigma_that_provably_needs_more_than_max_k_is_refuted():
    result = compress(bandit(2), 1.005, method="set-cover", max_k=1)
    assert (result.status, result.k) == ("refuted", 1)
    assert result.k_lower > 1


def test_a_search_that_needs_more_than_max_k_returns_no_more_and_is_undecided():
    result = compress(load("river-swim"), 2.5, method="set-cover", max_k=2)
    assert (result.status, result.stopped, result.k_lower) == ("undecided", "finished", 2)
    assert result.k <= 2
    assert result.z_lower > 2.5


@pytest.mark.parametrize("goal", [{"sigma": 3}, {"k": 2}])
def test_a_spent_budget_still_gives_policies_and_a_true_bracket(goal):
    cmp = load("river-swim")
    assert_brackets_z(cmp, set_cover(task(cmp, **goal, seconds=0)))


@pytest.mark.parametrize("sigma", [1.001, 1.5, 3])
def test_every_target_gets_a_candidate_that_is_a_policys_occupancy(sigma):
    cmp = random_cmp(1, states=5, actions=3)
    omega, peaks = Polytope(cmp), all_vertices(cmp).max(axis=0)
    pool = Candidates(omega, StartingPoints(omega, np.random.default_rng(0)), peaks, Budget())
    pool.make_coverable(sigma, Budget())
    assert pool.table().min(axis=1).max() <= sigma
    assert omega.contains(pool.occupancies).all()

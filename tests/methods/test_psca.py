import math

import numpy as np
import pyomo.environ as pyo
import pytest

import psc_opt as psc
from psc_opt.errors import InputError, SolverWarning
from psc_opt.io import load
from psc_opt.mdp.occupancy import divergences
from psc_opt.methods.psca.method import psca
from psc_opt.methods.psca.policy_space import PolicySpace
from psc_opt.models import lp_surrogate
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve
from tests.methods.baselines import assert_brackets_z, task
from tests.processes import action_blind, bandit, enumerated_z, random_cmp


def test_river_swim_is_certified_at_the_papers_sigma_and_the_history_follows_z():
    cmp = load("river-swim")
    outcome = psca(task(cmp, 10))
    (policy,) = outcome.policies
    z = enumerated_z(cmp, policy)
    assert z <= outcome.bracket.upper <= 10
    first, last = outcome.history[0], outcome.history[-1]
    assert first["follower"] > 50
    assert last["follower"] == pytest.approx(z, rel=1e-3)
    assert all(row["follower"] <= row["z_lower"] <= row["surrogate"] for row in outcome.history)


@pytest.mark.slow
def test_k_grows_from_one_until_sigma_is_met():
    """One, two and three policies can reach 2, 4/3 and 1.17."""
    outcome = psca(task(bandit(2), 1.3), alpha=0.05)
    last_of_each_k = {row["k"]: row for row in outcome.history}
    assert list(last_of_each_k) == [1, 2, 3]
    assert [last_of_each_k[k]["z_lower"] for k in (1, 2)] == pytest.approx([2, 4 / 3], rel=0.02)
    assert len(outcome.policies) == 3
    assert outcome.bracket.upper <= 1.3
    assert_brackets_z(bandit(2), outcome)


@pytest.mark.slow
def test_two_policies_near_the_closed_form():
    outcome = psca(task(bandit(2), k=2), alpha=0.05)
    assert 4 / 3 <= outcome.bracket.upper <= 4 / 3 * 1.01


def test_max_k_ends_the_search_and_says_so():
    outcome = psca(task(bandit(2), 1.01, max_k=2), epochs=20)
    assert (len(outcome.policies), outcome.message) == (2, "PSCA ended at K = 2")
    assert outcome.bracket.lower > 1.01


@pytest.mark.parametrize("follower", ["gradient", "successive-lp", "ipopt", "scip", "enumeration"])
def test_every_follower_leads_the_leader_down(follower):
    cmp = load("river-swim:4")
    outcome = psca(task(cmp, k=1), follower=follower, alpha=0.05, epochs=12)
    assert outcome.bracket.upper < outcome.history[0]["follower"] / 2
    assert outcome.bracket.lower == pytest.approx(enumerated_z(cmp, outcome.policies[0]))


def test_the_lp_rule_compares_the_square_of_the_surrogate_with_sigma():
    """On one state, one policy has Zbar^2 = Z = 1 / its least probability, here 4 or more."""
    outcome = psca(task(bandit(4), 4.1), rule="surrogate")
    assert (len(outcome.policies), outcome.bracket.bound.name) == (1, "LP surrogate")
    assert outcome.bracket.upper == pytest.approx(1 / outcome.policies.min(), rel=1e-6)
    assert outcome.bracket.upper <= 4.1


def test_the_lp_rule_goes_on_where_only_the_root_of_the_surrogate_is_under_sigma():
    cmp = load("river-swim:3")
    outcome = psca(task(cmp, 6, max_k=2), rule="surrogate", epochs=1)
    assert solve(lp_surrogate(cmp, outcome.policies[:1])).value < 6 < outcome.bracket.upper
    assert (len(outcome.policies), outcome.message) == (2, "PSCA ended at K = 2")


def test_the_lp_rule_cannot_reach_the_papers_sigma_on_river_swim_and_says_so_at_once():
    outcome = psca(task(load("river-swim"), 10), rule="surrogate")
    assert "under 10.18" in outcome.message
    assert [row["iteration"] for row in outcome.history] == [0]


def test_the_lp_rule_proves_nothing_more_when_the_policy_is_in_fact_good():
    outcome = psca(task(action_blind([0.5, 0.3, 0.2], 2), 3), rule="surrogate")
    assert outcome.bracket.lower < 3 < outcome.bracket.upper


def test_a_trace_brackets_z_in_every_row():
    outcome = psca(task(load("river-swim"), k=1), epochs=150, trace=True)
    assert [row["iteration"] for row in outcome.history] == [0, 5, 10, 20, 35, 50, 75, 100, 150]
    assert all(
        row["z_lower"] <= row["z_upper"] <= 1.011 * row["z_lower"] for row in outcome.history
    )


def test_a_feature_space_binds_the_leader_but_not_the_proof():
    cmp = load("river-swim")
    swims_up = [[action == "up"] for _, action in cmp.pairs]
    outcome = psca(task(cmp, k=1), space=swims_up, epochs=300)
    (policy,) = outcome.policies
    assert np.ptp(policy[np.ravel(swims_up)]) < 1e-12
    assert enumerated_z(cmp, policy) <= outcome.bracket.upper < 10


def test_the_gradient_in_feature_space_matches_finite_differences():
    cmp, rng = random_cmp(0), np.random.default_rng(0)
    space = PolicySpace.of_features(Polytope(cmp), rng.normal(size=(cmp.n_pairs, 3)))
    theta, w = rng.normal(size=3), space.softmax(rng.normal(size=(1, 3))).occupancies[0]
    up, down = (space.softmax(theta + h * np.eye(3)).occupancies for h in (1e-6, -1e-6))
    expected = (divergences(w, up) - divergences(w, down)) / 2e-6
    assert space.gradient(theta, w) == pytest.approx(expected, rel=1e-5)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_a_huge_z_falls_without_overflow():
    outcome = psca(task(load("river-swim:60"), 1e9, max_k=1), epochs=30)
    assert outcome.history[0]["follower"] > 1e15
    assert outcome.history[-1]["follower"] < outcome.history[0]["follower"] / 10


@pytest.mark.parametrize("rule", ["exact", "surrogate"])
def test_a_spent_budget_still_gives_policies_and_a_true_bracket(rule):
    cmp = load("river-swim")
    assert_brackets_z(cmp, psca(task(cmp, 12, seconds=0), rule=rule))


def test_an_mdp_without_choices_has_z_one():
    assert psca(task(bandit(1), 1.1)).bracket.upper == pytest.approx(1)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rule": "lp"}, "rule"),
        ({"follower": "newton"}, "choose from"),
        ({"follower": "enumeration"}, "one policy only"),
        ({"alpha": 0}, "alpha"),
        ({"beta": math.nan}, "beta"),
        ({"epochs": 2.5}, "epochs"),
        ({"space": np.ones((3, 2))}, r"2 rows.*\(3, 2\)"),
        ({"space": "tabular"}, "table of finite numbers"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        psca(task(bandit(2), k=2), **options)


def test_a_function_as_follower_leads_to_the_closed_form():
    def vertices(cmp, policies, starts, seconds):
        return np.eye(3)

    outcome = psca(task(bandit(3), k=1), follower=vertices)
    assert outcome.bracket.upper == pytest.approx(3, rel=0.02)


@pytest.mark.parametrize("solver", ["highs", "cbc", "glpk", "clarabel", "scs"])
def test_the_lp_rule_s_bound_from_any_solver_s_duals_is_the_lp_s_and_verifies(solver, tmp_path):
    cmp, proof = bandit(2), tmp_path / "proof.npz"
    options = {"rule": "surrogate", "lp_solver": solver, "epochs": 60, "alpha": 0.05}
    result = psc.compress(cmp, k=2, method="psca", proof=proof, **options)
    expected = solve(lp_surrogate(cmp, result.policies), "scip").value ** 2
    assert (result.k, result.proof) == (2, "LP surrogate")
    assert result.z_upper == pytest.approx(expected, rel=1e-4)
    assert psc.verify(proof, cmp)


def test_the_lp_rule_warns_of_a_solver_that_fails_and_its_bound_still_holds():
    broken = pyo.SolverFactory("glpk", options={"no_such_option": 1})
    with pytest.warns(SolverWarning, match="glpk did not solve the LP"):
        outcome = psca(task(bandit(2), k=2), rule="surrogate", lp_solver=broken, epochs=3)
    assert outcome.bracket.upper >= solve(lp_surrogate(bandit(2), outcome.policies)).value ** 2


@pytest.mark.parametrize(
    ("rule", "solver", "cause"),
    [
        ("exact", "highs", "only the surrogate rule"),
        ("surrogate", "scip", "scip gives no duals"),
        ("surrogate", "simplex", "unknown solver"),
    ],
)
def test_an_lp_solver_that_cannot_serve_is_refused(rule, solver, cause):
    with pytest.raises(InputError, match=cause):
        psca(task(bandit(2), k=1), rule=rule, lp_solver=solver)

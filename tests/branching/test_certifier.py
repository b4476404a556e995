"""Every bracket against enumeration or SCIP."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import psc_opt as psc
from psc_opt._util.budget import Budget
from psc_opt.branching import lifted_tree, portfolio
from psc_opt.branching.certifier import Certifier
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.tree import Node
from psc_opt.errors import InternalError
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.labelled.policies import as_vector
from psc_opt.mdp.occupancy import random_policies
from psc_opt.methods.single.best import coverability_policy
from psc_opt.models import exact_qcqp
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve
from tests import shapes
from tests.clocks import Countdown
from tests.processes import action_blind, bandit, enumerated_z, random_cmp, series_occupancy

seeds = st.integers(0, 10**6)
gammas = st.sampled_from([0.5, 0.9, 0.99, 0.999])
rarities = st.sampled_from([None, 1e-9])


def value_of(cmp, witness, policies):
    w = series_occupancy(cmp, witness)
    return min((w**2 / series_occupancy(cmp, policy)).sum() for policy in policies)


def blended_policies(cmp, k, seed):
    """Near enough to each other that the worst-covered policy randomises."""
    return 0.5 * random_policies(cmp, k, np.random.default_rng(seed)) + 0.5 * as_vector(
        cmp, "uniform"
    )


@pytest.mark.slow
@settings(max_examples=60)
@given(seeds, gammas, rarities, st.sampled_from([(4, 3), (3, 10)]))
def test_one_policy_is_bracketed_tightly_around_enumeration(seed, gamma, rare, shape):
    cmp = random_cmp(seed, *shape, gamma, rare)
    [policy] = random_policies(cmp, 1, np.random.default_rng(seed))
    result, z = psc.certify(cmp, policy), enumerated_z(cmp, policy)
    assert result.z_lower <= z * (1 + 1e-9)
    assert z <= result.z_upper <= z * 1.0011
    witness = as_vector(cmp, result.worst_policy)
    assert value_of(cmp, witness, [policy]) == pytest.approx(result.z_lower)


@pytest.mark.slow
@settings(max_examples=100)
@given(seeds, gammas, rarities, st.sampled_from([(4, 3), (3, 10)]), st.integers(0, 40))
def test_a_run_cut_short_anywhere_still_brackets_z(seed, gamma, rare, shape, polls):
    cmp, rng = random_cmp(seed, *shape, gamma, rare), np.random.default_rng(seed)
    policies = random_policies(cmp, 1, rng)
    bracket = Certifier(Polytope(cmp), Countdown(polls), rng).bracket(policies, gap=0)
    assert bracket.lower * (1 - 1e-9) <= enumerated_z(cmp, policies[0]) <= bracket.upper < np.inf


@pytest.mark.parametrize("simplex_pairs", [0, 100], ids=["admm", "simplex"])
@pytest.mark.parametrize(
    ("seed", "gamma", "k"), [(3, 0.5, 2), (4, 0.9, 3), (4, 0.99, 2), (5, 0.999, 4)]
)
def test_branching_agrees_with_scip_and_is_sound_when_cut_short(
    seed, gamma, k, simplex_pairs, monkeypatch, tmp_path
):
    monkeypatch.setattr(lifted_tree, "_SIMPLEX_PAIRS", simplex_pairs)
    monkeypatch.setattr(portfolio, "can_box", lambda _: False)
    cmp = random_cmp(seed, 4, 2, gamma)
    policies = blended_policies(cmp, k, seed)
    scip = solve(exact_qcqp(cmp, policies), gap=1e-5, budget=Budget(30))
    result = psc.certify(cmp, policies, gap=0.005, proof=tmp_path / "p.npz")
    assert psc.verify(tmp_path / "p.npz", cmp).z_upper == result.z_upper
    assert len(np.load(tmp_path / "p.npz")["cuts"])
    assert result.z_lower <= scip.bound * (1 + 1e-4)
    assert scip.value * (1 - 1e-4) <= result.z_upper <= scip.bound * 1.0052
    for polls in (3, 30, 60, 100, 200):
        certifier = Certifier(Polytope(cmp), Countdown(polls), np.random.default_rng(0))
        assert certifier.bracket(policies, gap=0).upper >= result.z_lower


@settings(max_examples=15)
@given(seeds, gammas)
def test_several_policies_with_a_rare_state_are_bounded_above_every_witness(seed, gamma):
    cmp = random_cmp(seed, 4, 2, gamma, rare=1e-9)
    policies = blended_policies(cmp, 2, seed)
    result = psc.certify(cmp, policies, gap=0.01)
    others = random_policies(cmp, 100, np.random.default_rng(seed)) ** 4
    others /= np.add.reduceat(others, cmp.first_pair, axis=1)[:, cmp.pair_state]
    assert max(value_of(cmp, other, policies) for other in others) <= result.z_upper
    assert result.z_upper <= 1.0101 * value_of(cmp, as_vector(cmp, result.worst_policy), policies)


def test_where_branching_gives_up_sigma_is_undecided_and_the_message_says_why(monkeypatch):
    monkeypatch.setattr(lifted_tree, "_MAX_CUTS", 0)
    monkeypatch.setattr(portfolio, "can_box", lambda _: False)
    result = psc.certify(bandit(2), [[0.9, 0.1], [0.1, 0.9]], sigma=2.8)
    assert (result.status, result.stopped) == ("undecided", "finished")
    assert "could not tighten" in result.message


@pytest.mark.parametrize("kept", [slice(0, 1), slice(1, 2)])
def test_dropping_a_half_of_each_split_is_an_internal_error(kept, monkeypatch):
    halves = lifted_tree.LiftedSearch._halves
    monkeypatch.setattr(lifted_tree.LiftedSearch, "_halves", lambda *given: halves(*given)[kept])
    with pytest.raises(InternalError, match="lost a region"):
        psc.certify(bandit(2), [[0.9, 0.1], [0.1, 0.9]])


def test_an_upper_bound_under_the_witness_is_an_internal_error(monkeypatch):
    monkeypatch.setattr(Node, "bound", lambda node: 1.5)
    with pytest.raises(InternalError, match="breaks the bound"):
        psc.certify(bandit(2), "uniform")


@given(seeds, gammas, rarities)
def test_the_coverability_policy_is_bounded_by_the_sum_of_the_maximum_occupancies(
    seed, gamma, rare
):
    cmp = random_cmp(seed, 4, 3, gamma, rare)
    omega = Polytope(cmp)
    max_occupancy = bound_max_occupancy(omega, Budget()).above
    policy = coverability_policy(omega, max_occupancy, Budget())
    bound = coverability_leaf(
        omega, enclose(cmp, policy[None]).below, max_occupancy, Budget()
    ).bound
    assert enumerated_z(cmp, policy) <= bound
    assert bound == pytest.approx(max_occupancy.sum(), rel=1e-6)


@pytest.mark.parametrize(("sigma", "status"), [(2.77, "refuted"), (2.78, "certified")])
def test_sigma_is_decided_on_either_side_of_a_closed_form(sigma, status):
    assert psc.certify(bandit(2), [[0.9, 0.1], [0.1, 0.9]], sigma=sigma).status == status


def test_a_sigma_equal_to_z_is_too_close_to_call():
    result = psc.certify(action_blind([0.3, 0.7], 3), "uniform", sigma=3)
    assert (result.status, result.stopped) == ("undecided", "finished")
    assert "too close" in result.message


def test_policies_that_each_miss_an_action_are_refuted():
    result = psc.certify(bandit(2), [{0: 0}, {0: 1}])
    assert (result.status, result.z_lower, result.z_upper) == ("refuted", np.inf, None)
    assert "never takes state '0', action '1'" in result.message


def test_a_policy_without_support_does_not_lower_z():
    result = psc.certify(bandit(2), [[1, 0], [0.2, 0.8]])
    assert [result.z_lower, result.z_upper] == pytest.approx([5, 5], rel=1e-6)


def test_the_uniform_policy_on_river_swim_matches_enumeration():
    cmp = psc.load("river-swim")
    result = psc.certify(cmp, "uniform")
    assert result.z_lower == pytest.approx(78.452, abs=1e-3)
    assert enumerated_z(cmp, as_vector(cmp, "uniform")) <= result.z_upper < 78.46


def test_tiny_occupancies_get_a_bound_where_the_chains_are_solved_by_iteration():
    cmp = shapes.tail(1500, 0.95)
    assert psc.occupancy(cmp, "uniform").min() < 1e-20
    result = psc.certify(cmp, "uniform", gap=np.inf, time_limit=2)
    assert result.status == "certified"
    assert psc.divergence(cmp, np.zeros(cmp.n_states, int), "uniform") <= result.z_upper

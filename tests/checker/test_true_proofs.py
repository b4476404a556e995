"""Whatever the package proves, the checker confirms. So no allowance for rounding can be lost."""

import tempfile
from functools import partial
from pathlib import Path

import gmpy2
import numpy as np
import pytest
from hypothesis import strategies as st

import psc_opt as psc
from psc_opt import checker
from psc_opt.api import compression as api
from psc_opt.branching import box_tree, lifted_tree
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.checker.exact import exact
from psc_opt.checker.max_occupancy import MaxOccupancy
from psc_opt.checker.process import Process
from psc_opt.checker.sets import PolicySet
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.mdp.occupancy import random_policies
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import Budget
from tests import shapes
from tests.checker.proofs import for_drawn, result_and_proof, river_at_sigma_3
from tests.clocks import Countdown
from tests.processes import bandit, random_cmp
from tests.relaxations import only

CLAIMS = "z_upper", "z_lower", "z_best_lower", "k_lower", "k"
FIXTURE = Path(__file__).parents[1] / "fixtures" / "proof-v1.npz"

mdps = st.builds(
    random_cmp,
    st.integers(0, 10**6),
    st.integers(1, 6),
    st.integers(2, 3),
    st.sampled_from([1e-3, 0.5, 0.9, 0.999, 0.999999]),
    st.sampled_from([None, 1e-9, 1e-60]),
)
methods = st.sampled_from(["minimax", "exact", "psca", "set-cover"])
slow = partial(pytest.param, marks=pytest.mark.slow)


def proven(job, cmp, *arguments, **options):
    """The result and the arrays of its proof, once the checker has found the same claims."""
    return verified(cmp, *result_and_proof(job, cmp, *arguments, **options))


def verified(cmp, result, stored_arrays):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "proof.npz"
        np.savez(path, **stored_arrays)
        verdict = psc.verify(path, cmp)
        arrays = checker.read(path)
    assert verdict, verdict.message
    assert [getattr(verdict, name) for name in CLAIMS] == [getattr(result, name) for name in CLAIMS]
    stored = [
        [policy[state].get(action, 0) for state, action in cmp.pairs] for policy in result.policies
    ]
    assert arrays["policies"].tolist() == stored
    return result, arrays


@for_drawn(mdps, examples=60)
def test_the_proof_of_the_best_single_policy_verifies(cmp):
    assert proven(psc.compress, cmp, k=1, time_limit=3)[0].status == "certified"


@for_drawn(mdps, st.integers(1, 3), st.sampled_from([0, 100]), examples=40)
def test_proofs_by_admm_and_by_the_simplex_method_verify(cmp, k, simplex_pairs):
    policies = random_policies(cmp, k, np.random.default_rng(0))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lifted_tree, "_SIMPLEX_PAIRS", simplex_pairs)
        assert proven(psc.certify, cmp, policies, gap=0.05, time_limit=0.5)[0].status == "certified"


@for_drawn(mdps, st.integers(1, 3), examples=40)
def test_proofs_by_boxes_verify(cmp, k):
    policies = random_policies(cmp, k, np.random.default_rng(0))
    with only("boxes"):
        assert proven(psc.certify, cmp, policies, gap=0.05, time_limit=0.1)[0].status == "certified"


@for_drawn(mdps, methods, st.integers(0, 600), examples=40)
def test_the_proof_of_each_method_verifies_when_the_clock_cuts_it_short(cmp, method, polls):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(api, "Budget", lambda *_, **__: Countdown(polls))
        assert proven(psc.compress, cmp, k=2, method=method)[0].status == "certified"


@for_drawn(mdps, examples=25)
def test_maximum_occupancies_and_dual_bounds_are_never_under_the_exact_ones(cmp):
    omega = Polytope(cmp)
    _, arrays = proven(psc.certify, cmp, "uniform", gap=np.inf)
    targets = PolicySet(Process(arrays), arrays, "targets")
    most = bound_max_occupancy(omega, Budget()).above
    exact_most = MaxOccupancy(targets, arrays, None, checker.Workers()).above
    assert np.all(exact_most <= exact(most))
    rewards = np.random.default_rng(0).normal(size=(10, cmp.n_pairs))
    best = omega.maximise(rewards)
    bounds = bound_optima(best, most)
    for reward, multipliers, bound in zip(rewards, best.multipliers, bounds, strict=True):
        assert targets.dual_bound(exact(reward), multipliers, exact_most) <= exact(bound)


def test_a_proof_with_cuts_and_clusters_verifies():
    _, arrays = verified(psc.load("river-swim"), *river_at_sigma_3())
    assert len(arrays["cuts"]) > 0
    assert len(arrays["cluster_tree"]) > 0


@pytest.mark.parametrize(
    ("cmp", "options", "array"),
    [
        slow(psc.load("river-swim"), {"sigma": 3, "method": "set-cover"}, "cuts"),
        (psc.load("river-swim"), {"sigma": 10, "method": "psca"}, "dual_weights"),
        (psc.load("river-swim"), {"sigma": 1.01}, "clique_policies"),
        (psc.load("gridworld:5"), {"sigma": 2}, "dual_weights"),
        (bandit(3), {"k": 1}, "reaching"),
        (psc.load("river-swim:200"), {"sigma": 7}, "hitting"),
        slow(psc.load("gridworld:16"), {"k": 3, "time_limit": 3}, "hitting"),
    ],
)
def test_each_kind_of_certificate_is_written_and_verifies(cmp, options, array):
    with only("lifted LP"):
        assert len(proven(psc.compress, cmp, **options)[1][array]) > 0


@pytest.mark.parametrize("goal", [{"sigma": 30}, {"k": 2}])
def test_a_proof_by_the_surrogate_verifies(goal):
    options = {"method": "psca", "rule": "surrogate", "epochs": 100}
    result, arrays = proven(psc.compress, psc.load("river-swim"), **goal, **options)
    assert (result.proof, arrays["tree"].tolist()) == ("LP surrogate", [2])


@pytest.mark.parametrize("shape", [shapes.one_reset, shapes.tail, shapes.leaky_ring])
def test_a_large_proof_verifies_without_time_for_the_maximum_occupancies(shape):
    cmp = shape(400 if shape is shapes.one_reset else 1200, 0.999)
    assert proven(psc.certify, cmp, "uniform", time_limit=1e-3)[0].status == "certified"


@pytest.mark.parametrize("policies", [[[1, 0]], [[1, 0], [0, 1]], [[1, 0], [0.2, 0.8]]])
def test_there_is_an_upper_bound_only_if_some_policy_takes_every_action(policies):
    result, _ = proven(psc.certify, bandit(2), policies)
    assert (result.z_upper is None) == ([0.2, 0.8] not in policies)


def test_branching_stops_at_the_size_of_a_proof(monkeypatch):
    monkeypatch.setattr(lifted_tree, "MAX_PROOF_TREE", 10)
    monkeypatch.setattr(box_tree, "MAX_PROOF_NODES", 10)
    result, _ = proven(psc.certify, bandit(3), 0.1 + 0.7 * np.eye(3))
    assert "size of a proof" in result.message


@pytest.mark.slow
def test_asking_for_a_proof_does_not_change_the_result():
    cmp = psc.load("river-swim:4")
    with_proof, without = proven(psc.compress, cmp, k=2)[0], psc.compress(cmp, k=2)
    assert (with_proof.policies, with_proof.z_upper) == (without.policies, without.z_upper)


def test_no_double_slips_into_the_arithmetic(river_proof):
    """With a double for an operand, GMP would work in floating point, and here raise."""
    with gmpy2.context(precision=2, trap_inexact=True):
        assert checker.check(river_proof).z_upper <= 3


def test_a_proof_of_format_version_1_still_verifies():
    verdict = psc.verify(FIXTURE, psc.load("river-swim:3"))
    assert (verdict.verified, verdict.k, verdict.k_lower) == (True, 3, 3)
    assert 1 <= verdict.z_best_lower < verdict.z_lower < verdict.z_upper <= verdict.sigma


def test_a_stored_proof_keeps_its_horizon_and_that_its_mdp_is_an_estimate():
    verdict = psc.verify(FIXTURE.with_name("proof-v1-scope.npz"))
    assert (verdict.verified, verdict.horizon, verdict.estimated_from) == (True, 2, 8)

"""One policy at the sizes where duplicate actions are merged and witnesses come from pricing."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import checker
from psc_opt._util import heuristics
from psc_opt.branching import lifted_tree
from psc_opt.mdp.occupancy import random_policies
from psc_opt.relaxations import lifted, projection
from psc_opt.sets.polytope import Polytope
from tests.processes import action_blind, enumerated_z, from_dense
from tests.relaxations import only


def with_duplicate_actions(seed):
    rng = np.random.default_rng(seed)
    moves = rng.dirichlet(np.full(4, 0.4), (4, 2))
    return from_dense(moves[:, [0, 1, 0, 1, 1]], np.eye(4)[0], 0.9)


@pytest.mark.parametrize("seed", range(3))
def test_merging_duplicate_actions_keeps_z_and_its_proof(seed, monkeypatch, tmp_path):
    monkeypatch.setattr(lifted, "_MERGED_FROM", 0)
    cmp, path = with_duplicate_actions(seed), tmp_path / "p.npz"
    policies = random_policies(cmp, 1, np.random.default_rng(seed))
    with only("lifted LP"):
        result = psc.certify(cmp, policies, gap=1e-3, proof=path)
    z, proof = enumerated_z(cmp, policies[0]), checker.read(path)
    assert z <= result.z_upper <= 1.0011 * z
    assert (checker.check(proof).z_upper, len(set(proof["groups"]))) == (result.z_upper, 8)
    for groups in (np.roll(proof["groups"], 1), proof["groups"][:-1]):
        with pytest.raises(checker.Refused):
            checker.check(proof | {"groups": groups})


def test_the_sparse_projection_is_the_dense_one():
    omega = Polytope(psc.load("gridworld:14"))
    lp = lifted.LiftedRelaxation(omega, omega.slater_point[None])
    matrix = np.random.default_rng(0).normal(size=(1, lp.n_pairs, lp.n_pairs)).astype(np.float32)
    matrix += matrix.mT.copy()
    project = projection.projection(lp, [lp.whole()])
    assert project.func is not projection.dense
    expected = projection.dense(matrix.astype(float), lp.normals(lp.whole())[None])
    np.testing.assert_allclose(project(matrix), expected, atol=0.02)


def test_past_the_lifted_lp_witnesses_still_reach_the_closed_form(monkeypatch):
    monkeypatch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
    result = psc.compress(action_blind(np.full(6, 1 / 6), 3), k=1)
    assert result.proof == "coverability"
    assert 2.97 <= result.z_best_lower <= 3 <= result.z_upper


def test_past_the_lifted_lp_pricing_finds_a_witness_that_local_search_misses(monkeypatch):
    cmp = psc.load("random:100:5")
    policies = psc.compress(cmp, 10_000).policies
    monkeypatch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
    with heuristics.without("witness_pricing"):
        by_local_search = psc.certify(cmp, policies).z_lower
    assert psc.certify(cmp, policies).z_lower > 1.03 * by_local_search


@pytest.mark.slow
def test_past_the_lifted_lp_the_witness_on_a_grid_is_near_the_tight_bound(monkeypatch):
    cmp = psc.load("gridworld:8")
    policies = psc.compress(cmp, 1000).policies
    tight = psc.certify(cmp, policies)
    monkeypatch.setattr(lifted_tree, "MAX_LIFTED_PAIRS", 0)
    assert 0.98 * tight.z_upper <= psc.certify(cmp, policies).z_lower


def test_a_sigma_that_the_cheap_bound_decides_needs_no_lifted_lp():
    result = psc.compress(psc.load("gridworld:20"), 310)
    assert (result.status, result.proof, result.stopped) == (
        "certified",
        "coverability",
        "finished",
    )

"""Lists of targets and of logging policies."""

import itertools

import numpy as np
import pytest

import psc_opt as psc
from tests.sets.oracle import ENDINGS, least_z, random_policy, shares, tiny_process, vector, worst

RIVER = psc.load("river-swim")
SWIMMERS = [{s: {"up": p / 10, "down": 1 - p / 10} for s in RIVER.states} for p in range(1, 10)]


def drawn(seed, ending, count):
    """Half of the policies are deterministic, and so go only to some pairs."""
    rng = np.random.default_rng(seed)
    cmp = tiny_process(rng, ending)
    policies = [random_policy(cmp, rng) for _ in range(count)]
    for policy in policies[::2]:
        policy[:] = policy == np.maximum.reduceat(policy, cmp.first_pair)[cmp.pair_state]
    return cmp, policies


def logged(cmp, result):
    return shares(cmp, [vector(cmp, policy) for policy in result.policies])


@pytest.mark.filterwarnings("ignore:Solution may be inaccurate")
@pytest.mark.parametrize("ending", ENDINGS)
def test_one_policy_for_a_list_is_as_good_as_a_cone_program_s(ending, tmp_path):
    cmp, targets = drawn(1, ending, 5)
    result = psc.compress(cmp, k=1, targets=targets, proof=tmp_path / "p.npz")
    points = shares(cmp, targets)
    assert result.z_lower <= worst(points, logged(cmp, result)) <= result.z_upper
    assert result.z_upper == pytest.approx(result.z_lower, rel=1e-6)
    assert any(np.allclose(vector(cmp, result.worst_policy), target) for target in targets)
    assert result.z_best_lower <= least_z(points, points)
    assert result.z_upper <= 1.01 * result.z_best_lower
    assert psc.verify(tmp_path / "p.npz", cmp, targets=targets)
    assert not psc.verify(tmp_path / "p.npz", cmp, targets=targets[1:])


@pytest.mark.parametrize(
    "method", ["minimax", pytest.param("psca", marks=pytest.mark.slow), "set-cover"]
)
def test_each_method_covers_a_list_with_several_policies(method, tmp_path):
    result = psc.compress(RIVER, 1.5, method=method, targets=SWIMMERS, proof=tmp_path / "p.npz")
    points = shares(RIVER, [vector(RIVER, target) for target in SWIMMERS])
    assert result.status == "certified"
    assert worst(points, logged(RIVER, result)) <= result.z_upper <= 1.5
    assert 2 == result.k_lower <= result.k <= 3
    assert psc.verify(tmp_path / "p.npz", RIVER, targets=SWIMMERS)


def test_a_list_is_not_its_hull():
    ends = [dict.fromkeys(RIVER.states, action) for action in ("up", "down")]
    assert psc.certify(RIVER, ends, targets=ends).z_upper == pytest.approx(1)
    assert psc.certify(RIVER, ends, targets=[*ends, "uniform"]).z_lower == np.inf


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("k", [1, 2])
def test_the_choice_from_a_list_is_the_best_of_all_its_subsets(ending, k, tmp_path):
    cmp, policies = drawn(2, ending, 14)
    targets, candidates = policies[:7], policies[7:]
    sets = {"targets": targets, "logging": candidates}
    result = psc.compress(cmp, k=k, proof=tmp_path / "p.npz", **sets)
    points, subsets = shares(cmp, targets), itertools.combinations(shares(cmp, candidates), k)
    best = min(worst(points, np.array(subset)) for subset in subsets)
    assert result.z_upper == pytest.approx(best, rel=1e-3)
    for policy in result.policies:
        assert any(np.allclose(vector(cmp, policy), given, atol=1e-15) for given in candidates)
    assert psc.verify(tmp_path / "p.npz", cmp, **sets)


def test_a_choice_from_a_list_is_proven_for_every_policy():
    result = psc.compress(RIVER, k=1, logging=SWIMMERS)
    best = min(psc.best_response(RIVER, policy, "enumeration").value for policy in SWIMMERS)
    assert result.z_lower <= best <= result.z_upper <= 1.02 * best

"""The certificates of large MDPs, on small ones: sub-flows, and rows that are left out."""

from pathlib import Path

import numpy as np
import pytest
from scipy import sparse

import psc_opt as psc
from psc_opt import checker
from psc_opt.checker.process import Process
from psc_opt.checker.sets import PolicySet
from psc_opt.checker.sub_flows import mean_squares
from psc_opt.mdp.occupancy import occupancy_of, policy_of
from tests.checker.proofs import as_read, holds, result_and_proof
from tests.large import ENDINGS, as_if_large

FIXTURE = Path(__file__).parents[1] / "fixtures" / "proof-v2.npz"
NEAR = psc.PolicySet(near="uniform", epsilon=0.5)


def large_proof(cmp, **options):
    with as_if_large():
        result, arrays = result_and_proof(psc.compress, cmp, k=1, time_limit=5, **options)
    return result, as_read(arrays)


@pytest.mark.parametrize("targets", [None, NEAR])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_large_proof_verifies_and_no_claim_can_be_stretched(ending, targets, verify):
    cmp = ENDINGS[ending]()
    result, proof = large_proof(cmp, targets=targets)
    assert len(proof["flow_weights"]) > 0
    assert len(proof["hitting_left_out"]) > len(proof["hitting"]) == 0
    verdict = verify(proof)
    assert (verdict.z_upper, verdict.z_best_lower) == (result.z_upper, result.z_best_lower)
    assert "z_best_lower" in verify(proof, z_best_lower=result.z_best_lower * (1 + 1e-4)).message
    assert not verify(proof, z_upper=result.z_upper * (1 - 1e-3))


@pytest.mark.parametrize("ending", ENDINGS)
def test_sub_flows_cut_short_still_lie_under_their_policies_occupancies(ending):
    cmp = ENDINGS[ending]()
    _, proof = large_proof(cmp)
    targets = PolicySet(Process(proof), proof, "targets")
    rows = proof["flow_visits"], proof["flow_pairs"], np.append(0, proof["flow_sizes"].cumsum())
    flows = sparse.csr_array(rows, (len(proof["flow_sizes"]), cmp.n_pairs)).toarray()
    weights = proof["flow_weights"] / proof["flow_weights"].sum()
    true = weights @ occupancy_of(cmp, policy_of(cmp, flows)) ** 2
    for share, least in (1, 0.99), (0.5, 0):
        shrunk = proof | {"flow_visits": share * proof["flow_visits"]}
        q = mean_squares(targets, shrunk, checker.Workers()).astype(float)
        assert np.all(q <= true)
        assert least * true.sum() < q.sum() <= share * true.sum()


@pytest.fixture(scope="module")
def proof():
    return large_proof(ENDINGS["terminal"]())[1]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("flow_visits", lambda x: x * (1 + 1e-5), "too often"),
        ("flow_pairs", lambda x: np.roll(x, 1), "too often"),
        ("flow_visits", lambda x: x * 1e-40, "out of range"),
        ("flow_weights", lambda x: x * 1e40, "out of range"),
        ("flow_sizes", lambda x: x + 1, "do not add up"),
    ],
)
def test_each_condition_on_sub_flows_is_checked(name, change, cause, proof, verify):
    assert cause in verify(proof, **{name: change(proof[name])}).message


def test_a_sub_flow_must_keep_the_targets_rules(proof):
    free = proof["targets_free"].copy()
    free[proof["flow_pairs"][0]] = 0
    one = {"targets_rewards": np.ones((1, len(free))), "targets_least": np.zeros(1)}
    for rules, cause in ({"targets_free": free}, "forbidden"), (one, "outside the targets"):
        changed = proof | rules
        with pytest.raises(checker.Refused, match=cause):
            mean_squares(
                PolicySet(Process(changed), changed, "targets"), changed, checker.Workers()
            )


@pytest.mark.parametrize("ending", ENDINGS)
def test_rows_that_are_left_out_prove_nothing_until_they_are_solved_for(ending, verify):
    cmp = ENDINGS[ending]()
    with as_if_large():
        _, arrays = result_and_proof(psc.certify, cmp, "uniform", gap=np.inf)
    proof = as_read(arrays)
    assert verify(proof, cmp)
    assert not holds(proof)

    def lie(states, receive):
        receive(states, *np.random.default_rng(0).normal(size=(2, len(states), cmp.n_states)))

    with pytest.raises(checker.Refused):
        checker.check(proof, workers=checker.Workers(solve=lie))


def test_the_stored_proof_of_version_2_verifies():
    verdict = psc.verify(FIXTURE)
    assert verdict
    assert 1.1 < verdict.z_best_lower <= verdict.z_upper < 1.1 * verdict.z_best_lower

"""A proof for some targets or logging policies serves no others."""

from functools import cache

import numpy as np
import pytest

import psc_opt as psc
from tests.checker.proofs import holds, proof_of

RIVER = psc.load("river-swim")
UP = dict.fromkeys(RIVER.states, "up")
NEAR = psc.PolicySet(near=UP, epsilon=0.2)
EARNING = psc.PolicySet(limits=[{"reward": {"5": {"up": 100}}, "at_least": 150}])
RESTLESS = psc.PolicySet(forbid={"0": ["down"]})
TARGETS = {"near": NEAR, "earning": EARNING, "restless": RESTLESS, "listed": [UP, "uniform"]}


@cache
def best_for(targets):
    return proof_of(psc.compress, RIVER, k=1, targets=TARGETS[targets])


@cache
def uniform_for_up():
    proof = proof_of(psc.certify, RIVER, "uniform", targets=[UP])
    assert holds(proof)
    return proof


def with_set(proof, other, role):
    return proof | {name: array for name, array in other.items() if name.startswith(f"{role}_")}


@pytest.mark.parametrize("targets", TARGETS)
def test_each_claim_about_some_targets_is_refused_a_little_further(targets):
    proof = best_for(targets)
    assert holds(proof)
    assert not holds(proof, z_upper=proof["z_lower"] * (1 - 1e-6), z_lower=1.0, z_best_lower=0.0)
    assert not holds(proof, z_lower=proof["z_lower"] * (1 + 1e-5))
    assert not holds(proof, z_best_lower=proof["z_best_lower"] * (1 + 1e-5))


def test_an_upper_bound_does_not_serve_a_looser_return_constraint_nor_a_witness_a_tighter_one():
    proof = best_for("earning")
    only_upper, only_lower = {"z_lower": 1.0, "z_best_lower": 0.0}, {"z_upper": np.inf}
    assert holds(proof, **only_upper)
    assert not holds(proof, targets_least=[140.0], **only_upper)
    assert holds(proof, targets_least=[140.0], **only_lower)
    assert not holds(proof, targets_least=[160.0], **only_lower)


@pytest.mark.parametrize("logging", [NEAR, RESTLESS, [UP]])
def test_policies_that_break_the_logging_rules_are_refused(logging):
    ruled = proof_of(psc.compress, RIVER, k=1, targets=[UP], logging=logging)
    assert holds(ruled)
    assert not holds(with_set(uniform_for_up(), ruled, "logging"))


def test_policies_that_earn_too_little_are_refused():
    proof = proof_of(psc.compress, RIVER, k=1, logging=EARNING)
    assert holds(proof)
    assert not holds(proof, logging_least=[150.01], z_best_lower=0.0)


def test_the_source_s_sets_and_ends_must_be_the_proof_s(tmp_path):
    cmp, path = psc.load("river-swim", terminal=5), tmp_path / "p.npz"
    psc.compress(cmp, k=1, targets=NEAR, proof=path)
    assert psc.verify(path, cmp, targets=NEAR)
    assert not psc.verify(path, cmp, targets=RESTLESS)
    assert not psc.verify(path, RIVER, targets=NEAR)
    assert not psc.verify(path, psc.load("river-swim", terminal=4), targets=NEAR)

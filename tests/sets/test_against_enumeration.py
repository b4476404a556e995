"""Every rule with every kind of ending, on seeded tiny MDPs."""

import itertools
from contextlib import nullcontext

import numpy as np
import pytest

import psc_opt as psc
from psc_opt.branching.box_tree import can_box
from psc_opt.io import as_set
from tests.relaxations import only
from tests.sets.oracle import (
    ENDINGS,
    Rules,
    least_z,
    random_policy,
    shares,
    tiny_process,
    vector,
    worst,
)

SEED = 0
RULES = list(itertools.product([False, True], [False, True], [0, 1, 2]))
CASES = [(ending, *rules) for ending in ENDINGS for rules in RULES]


def drawn(case):
    rng = np.random.default_rng([SEED, CASES.index(case)])
    cmp = tiny_process(rng, case[0])
    return cmp, rng, Rules.drawn(cmp, rng, *case[1:])


def assert_true(cmp, result, targets, proof, points):
    """`points` are occupancies of the targets, among them the worst for one policy."""
    logged = shares(cmp, [vector(cmp, policy) for policy in result.policies])
    witness = vector(cmp, result.worst_policy)
    assert targets.holds(witness)
    assert result.z_lower <= worst(shares(cmp, [witness]), logged)
    assert worst(points, logged) <= result.z_upper
    verdict = psc.verify(proof, cmp, targets=targets.given())
    assert verdict, verdict.message
    assert (verdict.z_upper, verdict.z_best_lower) == (result.z_upper, result.z_best_lower)


@pytest.mark.filterwarnings("ignore:Solution may be inaccurate")
@pytest.mark.parametrize("case", CASES, ids=str)
def test_one_policy_is_bracketed_and_is_near_the_best(case, tmp_path):
    cmp, rng, targets = drawn(case)
    logging = Rules.drawn(cmp, rng, rng.random() < 0.4, False, rng.integers(2))
    if not targets.allowed.all() and targets.epsilon == logging.epsilon == 1 and not logging.limits:
        logging.allowed = targets.allowed
    sets, proof = {"targets": targets.given(), "logging": logging.given()}, tmp_path / "p.npz"
    result = psc.compress(cmp, k=1, proof=proof, **sets)
    corners = targets.corners()
    assert_true(cmp, result, targets, proof, corners)
    assert logging.holds(vector(cmp, result.policies[0]))
    best = least_z(corners, logging.corners())
    assert result.z_best_lower <= best
    assert result.z_upper <= 1.02 * best


@pytest.mark.parametrize("case", CASES[1::2], ids=str)
@pytest.mark.parametrize("boxes", [False, True])
def test_several_policies_are_bounded_above_all_blends_of_corners(case, boxes, tmp_path):
    cmp, rng, targets = drawn(case)
    policies, proof = [random_policy(cmp, rng) for _ in range(2)], tmp_path / "p.npz"
    with only("boxes") if boxes and can_box(as_set(cmp, targets.given())) else nullcontext():
        result = psc.certify(cmp, policies, targets=targets.given(), gap=0.02, proof=proof)
    corners = targets.corners()
    ends, way = rng.choice(corners, (2, 20_000)), rng.random((20_000, 1))
    assert_true(
        cmp, result, targets, proof, np.vstack([corners, way * ends[0] + (1 - way) * ends[1]])
    )
    assert result.z_upper <= 1.0201 * result.z_lower


@pytest.mark.slow
@pytest.mark.parametrize(
    ("case", "method"),
    list(zip(CASES[3::5], itertools.cycle(["minimax", "psca", "set-cover", "exact"]))),
)
def test_each_method_keeps_to_both_sets(case, method, tmp_path):
    cmp, rng, targets = drawn(case)
    logging, proof = Rules.drawn(cmp, rng, True, False, 1), tmp_path / "p.npz"
    sets = {"targets": targets.given(), "logging": logging.given()}
    options = {"epochs": 30} if method == "psca" else {}
    result = psc.compress(cmp, k=2, method=method, proof=proof, time_limit=3, **sets, **options)
    assert_true(cmp, result, targets, proof, targets.corners())
    assert all(logging.holds(vector(cmp, policy)) for policy in result.policies)

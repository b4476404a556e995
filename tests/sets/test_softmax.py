"""A softmax over features, against a fine grid of its parameters."""

import itertools
from functools import cache

import numpy as np
import pytest

import psc_opt as psc
from tests.sets.oracle import shares, vector, worst

RIVER = psc.load("river-swim")


@cache
def softmax_class(count, bound):
    """The logit of `up` is a polynomial in the state."""
    up = {s: [(int(s) / 5) ** power for power in range(count)] for s in RIVER.states}
    features = {state: {"up": row, "down": [0] * count} for state, row in up.items()}
    return psc.PolicySet(features=features, bounds=[[-bound, bound]] * count)


def policy_at(policies, theta):
    weights = np.exp([np.dot(policies.features[s][a], theta) for s, a in RIVER.pairs])
    return weights / np.bincount(RIVER.pair_state, weights)[RIVER.pair_state]


@cache
def grid(count, bound, side):
    """The occupancies of `softmax_class(count, bound)` on a grid of its parameters."""
    thetas = itertools.product(np.linspace(-bound, bound, side), repeat=count)
    return shares(RIVER, [policy_at(softmax_class(count, bound), theta) for theta in thetas])


def z_on_a_grid(policies, result, side):
    points = grid(len(policies.bounds), policies.bounds[0][1], side)
    return worst(points, shares(RIVER, [vector(RIVER, policy) for policy in result.policies]))


ONE = softmax_class(1, 4)


@pytest.mark.slow
@pytest.mark.parametrize("method", ["minimax", "psca", "set-cover"])
def test_two_policies_cover_one_feature_at_sigma_two(method):
    result = psc.compress(RIVER, 2, targets=ONE, method=method)
    assert (result.status, result.proof) == ("certified", "boxes of theta")
    assert result.k <= 2
    assert z_on_a_grid(ONE, result, 401) <= result.z_upper <= 2


@pytest.mark.slow
@pytest.mark.parametrize("method", ["psca", "set-cover"])
@pytest.mark.parametrize(("sigma", "k"), [(6.7, 1), (2, 2)])
def test_the_class_covers_itself_and_each_theta_is_given(method, sigma, k):
    result = psc.compress(RIVER, sigma, targets=ONE, logging=ONE, method=method)
    assert (result.status, result.k) == ("certified", k)
    assert z_on_a_grid(ONE, result, 401) <= result.z_upper
    for theta, policy in zip(result.thetas, result.policies, strict=True):
        assert -4 <= theta[0] <= 4
        assert vector(RIVER, policy) == pytest.approx(policy_at(ONE, theta), abs=1e-9)


@pytest.mark.parametrize(("count", "side"), [(2, 31), (3, 9)])
def test_up_to_three_parameters_are_bracketed(count, side):
    policies = softmax_class(count, 1)
    given = [policy_at(policies, [value] * count) for value in (-0.5, 0.5)]
    result = psc.certify(RIVER, given, targets=policies, gap=0.05)
    assert z_on_a_grid(policies, result, side) <= result.z_upper <= 1.05 * result.z_lower


@pytest.mark.parametrize(("count", "proven"), [(4, False), (1, True)])
def test_past_three_or_with_a_proof_the_result_says_that_it_bounds_a_larger_set(
    count, proven, tmp_path
):
    policies, proof = softmax_class(count, 0.5), tmp_path / "p.npz" if proven else None
    result = psc.compress(RIVER, k=1, targets=policies, proof=proof)
    assert "larger set" in result.message
    assert result.z_best_lower <= result.z_lower <= 1.01 * z_on_a_grid(policies, result, 5)
    assert z_on_a_grid(policies, result, 5) <= result.z_upper
    if proven:
        verdict = psc.verify(proof, RIVER, targets=policies)
        assert verdict.z_upper == result.z_upper
        assert verdict.z_lower is verdict.z_best_lower is None
        assert "only z_upper carries over" in str(verdict)

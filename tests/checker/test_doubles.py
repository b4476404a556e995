"""What the checker encloses in doubles holds the exact numbers, and narrowly."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import checker
from psc_opt.checker.doubles import Ball, Matrix, sum_above
from psc_opt.checker.exact import exact
from psc_opt.checker.filter import Filter
from psc_opt.checker.max_occupancy import MaxOccupancy
from psc_opt.checker.process import Process
from psc_opt.checker.sets import PolicySet
from tests.checker.proofs import holds, proof_of
from tests.processes import random_cmp

SETS = {
    "all": None,
    "near": psc.PolicySet(near="uniform", epsilon=0.4),
    "earning": psc.PolicySet(limits=[{"reward": {"0": {"0": 1}}, "at_least": 0.1}]),
}


def encloses(ball, numbers):
    return np.all(exact(ball.least) <= numbers) and np.all(numbers <= exact(ball.most))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("scale", [1, 1e-160, 1e140])
def test_a_product_that_cancels_is_enclosed(seed, scale):
    rng = np.random.default_rng(seed)
    entries = exact(scale * rng.normal(size=40)) / 3
    rows, columns = rng.integers(3, size=40), rng.integers(6, size=40)
    dense = exact(np.zeros((3, 6)))
    np.add.at(dense, (rows, columns), entries)
    x = scale * np.linalg.svd((dense / exact(scale)).astype(float))[2][3:].T  # nearly null
    radius = 1e-13 * scale * rng.random((2, 3))
    product = Matrix(entries, rows, columns, (3, 6), known=4).times(x[:4], Ball(x[4:], radius))
    for sign in (-1, 0, 1):
        true = dense @ (exact(x) + sign * exact(np.vstack([0 * x[:4], radius])))
        assert encloses(product, true)
        assert encloses(product - Ball(x[:3] * scale / 7, 0), true - exact(x[:3] * scale / 7))
    assert encloses(Matrix(entries, rows, columns, (3, 6)).times(x), dense @ exact(x))
    assert product.radius.max() < 1e-11 * scale**2 + 1e-300


def test_a_sum_is_rounded_up():
    terms = np.vstack([np.ones(2), np.full((1000, 2), 2.0**-54)])
    assert np.all(exact(sum_above(terms)) >= exact(terms).sum(axis=0))


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("seed", range(4))
def test_the_filter_is_never_bolder_than_exact_arithmetic(name, seed):
    cmp = random_cmp(seed, 5, 3)
    proof = proof_of(psc.certify, cmp, "uniform", gap=np.inf, targets=SETS[name])
    targets = PolicySet(Process(proof), proof, "targets")
    doubles = Filter(targets)
    quick, slow = (MaxOccupancy(targets, proof, how, checker.Workers()) for how in (doubles, None))
    assert np.all(slow.above <= quick.above)
    assert np.all(quick.above <= slow.above * exact(1 + 1e-9))

    rng = np.random.default_rng(seed)
    count = np.count_nonzero(targets.support)
    rewards = rng.normal(size=(count, 6))
    multipliers = rng.normal(size=(cmp.n_states + 1 + len(targets.return_constraints), 6))
    multipliers[cmp.n_states + 1 :] **= 2
    linear = doubles.rewards_map(np.arange(count), exact(np.empty((0, count))))
    ball = linear.times(np.vstack([rewards, multipliers[cmp.n_states :]]))
    bounds = doubles.dual_bounds(ball, multipliers, doubles.most_shares(slow.above))
    for reward, own, bound in zip(rewards.T, multipliers.T, bounds, strict=True):
        on_all_pairs = exact(np.zeros(cmp.n_pairs))
        on_all_pairs[targets.support] = exact(reward)
        true = targets.dual_bound(on_all_pairs, own, slow.above)
        assert true <= exact(bound) <= max(true, exact(own[cmp.n_states])) + exact(1e-11)


@pytest.mark.parametrize("seed", range(4))
def test_the_filter_s_occupancies_from_below_are_under_the_exact_ones(seed):
    proof = proof_of(psc.certify, random_cmp(seed, 5, 3), "uniform", gap=np.inf)
    proof |= {"reaching": proof["hitting"], "reaching_state": proof["hitting_state"]}
    targets = PolicySet(Process(proof), proof, "targets")
    quick, slow = (
        MaxOccupancy(targets, proof, how, checker.Workers()) for how in (Filter(targets), None)
    )
    assert np.all(quick.below <= slow.below)
    assert quick.below.sum() > 0.999 * slow.above.sum()


def test_numbers_that_overflow_prove_nothing():
    proof = proof_of(psc.certify, psc.load("river-swim"), "uniform")
    assert holds(proof)
    huge = np.full(proof["values"].shape, 1.7e308) * (-1) ** np.arange(proof["values"].shape[1])
    assert not holds(proof, values=huge)
    assert not holds(proof, columns=proof["columns"] - 1e-6 * np.abs(proof["columns"]))

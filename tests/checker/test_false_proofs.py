"""A claim that is false, or that its certificate does not reach, is refused."""

from functools import cache

import numpy as np
import pytest
from hypothesis import strategies as st

import psc_opt as psc
from psc_opt import checker
from psc_opt.mdp.occupancy import random_policies
from tests.checker.proofs import for_drawn, holds, proof_of
from tests.processes import bandit, enumerated_z, from_dense, random_cmp

seeds = st.integers(0, 10**6)
gammas = st.sampled_from([0.5, 0.9, 0.999])


@cache
def small_proof(seed):
    """A proof for one policy in a small MDP, and the true Z of that policy."""
    cmp = random_cmp(seed, 3, 2)
    proof = proof_of(psc.compress, cmp, k=1)
    return proof, enumerated_z(cmp, proof["policies"][0])


@for_drawn(seeds, gammas, st.sampled_from([None, 1e-9]), examples=25)
def test_each_claim_is_refused_a_millionth_further(seed, gamma, rare):
    proof = proof_of(psc.compress, random_cmp(seed, 4, 2, gamma, rare), k=1)
    assert holds(proof)
    assert not holds(proof, z_upper=proof["z_upper"] * (1 - 1e-6))
    assert not holds(proof, z_lower=proof["z_lower"] * (1 + 1e-6))
    assert not holds(proof, z_best_lower=proof["z_best_lower"] * (1 + 1e-6))


@for_drawn(seeds, gammas, examples=25)
def test_a_certificate_does_not_serve_other_policies_or_another_mdp(seed, gamma):
    cmp, rng = random_cmp(seed, 4, 2, gamma), np.random.default_rng(seed)
    proof = proof_of(psc.compress, cmp, k=1)
    assert not holds(proof, policies=random_policies(cmp, 1, rng))
    if cmp.n_states > 1:
        assert not holds(proof, gamma=gamma * 0.99)
        assert not holds(proof, start=np.ones(cmp.n_states))


@for_drawn(seeds, st.sampled_from([1e-6, 1e-2, 1]), st.data(), examples=150, quick=15)
def test_no_change_to_a_certificate_proves_a_false_claim(seed, noise, data):
    rng = np.random.default_rng(seed)
    proof, z = small_proof(seed % 5)
    arrays = [name for name, x in proof.items() if x.dtype == float and x.ndim and x.size]
    problem = {"policies", "start", "move_probability", "targets_spare", "logging_spare"}
    name = data.draw(st.sampled_from(sorted({*arrays} - problem)))
    proof = proof | {name: proof[name] * np.exp(noise * rng.normal(size=proof[name].shape))}
    no_others = {"z_upper": np.inf, "z_lower": 1.0, "z_best_lower": 0.0}
    for claim, false in (("z_upper", 1 - 1e-9), ("z_lower", 1 + 1e-9), ("z_best_lower", 1 + 1e-9)):
        assert not holds(proof, **no_others | {claim: z * false})


def test_an_mdp_that_differs_in_the_ninth_digit_is_another(verify):
    def process(slip):
        return from_dense(np.array([[[1 - slip, slip]] * 2, [[1, 0], [0, 1]]]), [1, 0], 0.9)

    proof = proof_of(psc.compress, process(0.25), k=1)
    assert process(0.25).fingerprint == process(0.25 + 1e-9).fingerprint
    assert verify(proof, process(0.25))
    assert "another process" in verify(proof, process(0.25 + 1e-9)).message


@pytest.mark.slow
def test_a_missing_leaf_is_refused_wherever_it_was(river_proof, verify):
    tree = river_proof["tree"]
    assert verify(river_proof)
    assert "leaf is missing" in verify(river_proof, tree=tree[:-1]).message
    assert "leaf is missing" in verify(river_proof, tree=tree[:0]).message
    assert not any(verify(river_proof, tree=np.delete(tree, place)) for place in range(len(tree)))


def test_the_certificate_of_one_half_does_not_cover_the_other(river_proof, verify):
    assert not verify(river_proof, cuts=-river_proof["cuts"])
    assert not verify(river_proof, cuts=0 * river_proof["cuts"])


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("forms", lambda forms: forms - 1e-9, "could be negative"),
        ("columns", lambda tops: tops - 1e-6, "a column passes"),
        ("values", lambda values: values[:-1], "needs more values"),
        ("values", lambda values: np.vstack([values, values]), "unused"),
        ("tree", lambda tree: np.append(tree, 1), "goes on"),
        ("tree", lambda tree: 9 * tree, "no rule"),
        ("weights", lambda weights: 0 * weights, "sum to 0"),
        ("policy_visits", lambda visits: visits * (1 + 1e-9), "less than is stated"),
        ("policy_visits", lambda visits: visits * [[0], [1]], "all 0"),
        ("cover_policy", lambda rows: 0 * rows, "a column passes"),
        ("lengths", lambda lengths: 0 * lengths, "never end"),
        ("policy_visits", lambda visits: visits * (1 - 1e-9), "more than is stated"),
        ("witness_visits", lambda visits: visits * (1 + 1e-9), "less than is stated"),
        ("dual_visits", lambda visits: visits * (1 + 1e-9), "less than is stated"),
        ("cluster_prices", lambda prices: 0 * prices, "prices|z_best_lower"),
        ("cluster_prices", lambda prices: prices[:, ::-1], "z_best_lower"),
        ("cluster_visits", lambda visits: visits * (1 + 1e-9), "less than is stated"),
        ("cluster_weights", lambda weights: weights[:-1], "needs more cluster_weights"),
        ("cluster_weights", lambda weights: 0 * weights + 1, "z_best_lower"),
        ("cluster_tree", lambda tree: tree[:-1], "needs more cluster_tree"),
        ("cluster_tree", lambda tree: np.append(tree, 0), "unused"),
        ("cluster_tree", lambda tree: np.append(0, tree), "is empty"),
        ("cluster_tree", lambda tree: 10**6 * tree, "not there"),
        ("cluster_tree", lambda tree: np.minimum(tree, 1), "z_best_lower"),
        ("cluster_k", lambda k: k + 1, "needs more|deep"),
        ("cluster_k", lambda k: 0 * k, "is empty"),
        ("ceiling", lambda ceiling: ceiling * 0.99, "ceiling"),
        ("ceiling", lambda ceiling: np.floor(ceiling), "ceiling"),
        ("gamma", lambda _: 1.0, "never end"),
        ("gamma", lambda _: 1.5, "gamma"),
        ("pair_state", lambda states: 0 * states, "no action"),
        ("k_lower", lambda k: k + 1, "k_lower"),
        ("sigma", lambda _: 3.9, "k_lower"),
        ("z_lower", lambda _: np.inf, "witness is nearer"),
        ("z_best_lower", lambda z: z * 1.001, "z_best_lower"),
    ],
)
def test_each_condition_is_checked(name, change, cause, river_proof):
    with pytest.raises(checker.Refused, match=cause):
        checker.check(river_proof | {name: np.array(change(river_proof[name]))})


def test_a_clique_proves_no_more_than_its_conflicts():
    proof = proof_of(psc.compress, bandit(4), 1.9, max_k=3)
    twice = {name: proof[name][[0, 1, 2, 2]] for name in ("clique_policies", "clique_visits")}
    assert (holds(proof), proof["k_lower"]) == (True, 4)
    assert not holds(proof, k_lower=5)
    assert not holds(proof, sigma=2.0)
    assert not holds(proof, **twice)
    assert not holds(proof, clique_weights=proof["clique_weights"] + 1)


def test_the_coverability_bound_needs_its_maximum_occupancies():
    proof = proof_of(psc.compress, psc.load("gridworld:10"), 1000)
    assert (holds(proof), proof["tree"].tolist()) == (True, [1])
    assert not holds(proof, hitting=0 * proof["hitting"])


def test_the_dual_needs_its_prices():
    proof = proof_of(psc.compress, psc.load("river-swim"), k=1)
    with pytest.raises(checker.Refused, match=r"prices|z_best_lower"):
        checker.check(proof | {"dual_prices": 0 * proof["dual_prices"]})

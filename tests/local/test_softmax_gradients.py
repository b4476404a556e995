"""Propositions 5.1 and 5.2, against finite differences."""

import numpy as np
import pytest

from psc_opt.io import as_set
from psc_opt.local.softmax_gradients import Softmax, follower_gradient, leader_gradient
from psc_opt.mdp.occupancy import policy_of
from psc_opt.sets.polytope import Polytope
from tests.processes import random_cmp, series_occupancy
from tests.sets.oracle import ENDINGS, Rules, shares, tiny_process


def occupancy(cmp, logits):
    return series_occupancy(cmp, policy_of(cmp, np.exp(logits)))


def finite_differences(function, point, h=1e-5):
    steps = h * np.eye(len(point))
    return np.array([function(point + step) - function(point - step) for step in steps]) / (2 * h)


@pytest.mark.parametrize(("seed", "states"), [(0, 3), (1, 5), (2, 5), (3, 35)])
def test_each_players_gradient_is_in_its_own_logits(seed, states):
    cmp = random_cmp(seed, states=states, actions=3)
    mu, theta = np.random.default_rng(seed).normal(size=(2, cmp.n_pairs))
    w, d = occupancy(cmp, mu), occupancy(cmp, theta)
    up = finite_differences(lambda x: (occupancy(cmp, x) ** 2 / d).sum(), mu)
    down = finite_differences(lambda x: (w**2 / occupancy(cmp, x)).sum(), theta)
    assert follower_gradient(Softmax(Polytope(cmp), mu[None]), d)[0] == pytest.approx(up, abs=1e-6)
    assert leader_gradient(Softmax(Polytope(cmp), theta[None]), w)[0] == pytest.approx(
        down, abs=1e-6
    )


def test_huge_logits_leave_every_action_possible_and_the_gradient_finite():
    cmp = random_cmp(0)
    leader = Softmax(Polytope(cmp), 1e6 * np.random.default_rng(0).normal(size=(3, cmp.n_pairs)))
    assert leader.policies.min() > 0
    assert np.isfinite(leader_gradient(leader, np.full(cmp.n_pairs, 1 / cmp.n_pairs))).all()


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("seed", range(3))
def test_the_gradient_follows_minimum_probabilities_return_constraints_and_lengths(ending, seed):
    cmp = tiny_process(rng := np.random.default_rng(seed), ending)
    omega = as_set(cmp, Rules.drawn(cmp, rng, seed > 0, True, 2).given())
    logits, reward = 2 * rng.normal(size=(2, cmp.n_pairs))
    expected = finite_differences(
        lambda x: shares(cmp, Softmax(omega, x[None]).policies)[0] @ reward, logits
    )
    assert Softmax(omega, logits[None]).gradient(reward[None])[0] == pytest.approx(
        expected, abs=1e-6
    )

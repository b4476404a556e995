"""The choice of a policy, and the bounds on its loss: Theorem 6.3 and Eq. 7."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt import certify, rl
from psc_opt.errors import InputError
from psc_opt.mdp.labelled.policies import divergence
from psc_opt.mdp.occupancy import random_policies
from tests.processes import all_vertices, bandit, enumerated_z, random_cmp
from tests.rl.cases import RIVER, TOP_REWARD, keep, ledge, survival, swimmer, with_steps

PAIR = [[0.25, 0.75], [0.75, 0.25]]
"""Two policies of the two-armed bandit, with Z = 4/3."""


def loss(cmp, choice, reward):
    optimal = (all_vertices(cmp) @ reward).max() / (1 - cmp.gamma)
    return optimal - rl.expected_return(cmp, choice.policy, reward)


def test_the_printed_theorem_6_3_fails_where_the_corrected_one_is_tight():
    cmp, reward = bandit(2), np.array([1, -1])
    choice = rl.best_policy(cmp, "uniform", reward, sigma=2)
    assert loss(cmp, choice, reward) > 10 * np.sqrt(np.log(2))
    assert loss(cmp, choice, reward) == pytest.approx(choice.loss_bound)


@pytest.mark.parametrize("arms", [3, 10])
def test_the_corrected_theorem_6_3_is_tight_above_sigma_2(arms):
    cmp, reward = bandit(arms), 2 * np.eye(arms)[0] - 1
    choice = rl.best_policy(cmp, "uniform", reward, sigma=arms)
    assert loss(cmp, choice, reward) == pytest.approx(choice.loss_bound)


@given(st.integers(0, 10_000))
def test_the_corrected_theorem_6_3_holds_on_random_rewards(seed):
    rng, cmp = np.random.default_rng(seed), random_cmp(seed, states=3)
    policy = random_policies(cmp, 1, rng)[0]
    for mdp, policies, sigma in (
        (cmp, policy, enumerated_z(cmp, policy)),
        (bandit(2), PAIR, 4 / 3),
    ):
        for reward in rng.choice([-1, 1, rng.uniform()], (5, mdp.n_pairs)):
            choice = rl.best_policy(mdp, policies, reward, sigma=sigma)
            assert loss(mdp, choice, reward) <= choice.loss_bound + 1e-9


def test_the_best_policy_is_the_one_with_the_highest_return():
    choice = rl.best_policy(bandit(2), PAIR, [1, 0], sigma=4 / 3)
    assert (choice.index, choice.value) == (1, pytest.approx(7.5))


def test_eq_7_nears_the_optimum_as_samples_grow():
    cmp, rng = random_cmp(5, states=5, actions=3), np.random.default_rng(0)
    policy = random_policies(cmp, 1, rng)[0] ** 0.1
    policy /= np.bincount(cmp.pair_state, policy)[cmp.pair_state]
    result, losses, bounds = certify(cmp, policy), [], []
    assert result.z_upper == pytest.approx(enumerated_z(cmp, policy), rel=2e-3)
    rewards = rng.uniform(-1, 1, (8, cmp.n_pairs))
    for draws in 30, 1000, 100_000:
        logs = (rl.sample_draws(cmp, policy, reward, draws=draws, seed=rng) for reward in rewards)
        choices = [rl.optimise(log, result) for log in logs]
        losses.append([loss(cmp, *case) for case in zip(choices, rewards, strict=True)])
        bounds.append([choice.loss_bound for choice in choices])
    assert np.all(np.array(losses) <= bounds)
    few, some, many = np.mean(losses, axis=1)
    assert few > some > many
    assert many < 0.01 < 0.2 < few
    assert np.max(bounds[-1]) < 1.2


@cache
def z_of_uniform(episodic):
    return certify(ledge(gamma=0.8, episodic=episodic), "uniform").z_upper


@given(st.integers(0, 10_000), st.sampled_from([2, 10, 60]), st.booleans(), st.booleans())
def test_the_bound_of_eq_7_holds_with_cut_offs_termination_and_noise(seed, steps, noisy, ending):
    cmp, rng = ledge(gamma=0.8, episodic=ending), np.random.default_rng(seed)
    policy, reward = np.array([0.5, 0.5, 0.5, 0.5, 1]), np.append(rng.uniform(-1, 1, 4), 0)
    policy, reward = policy[: cmp.n_pairs], reward[: cmp.n_pairs]
    log = rl.sample_episodes(cmp, policy, reward, episodes=3000, steps=steps, seed=rng)
    if noisy:
        signs = np.where(rng.uniform(-1, 1, len(log.pair)) < log.reward, 1.0, -1.0)
        log = with_steps(keep(log, slice(None)), reward=signs)
    choice = rl.optimise(log, sigma=z_of_uniform(ending), r_max=1)
    assert loss(cmp.base, choice, np.append(reward[:4], 0)) <= choice.loss_bound
    assert steps < 60 or choice.loss_bound < 2.5


def test_eq_7_takes_the_best_program_and_stays_within_sigma():
    log = rl.sample_draws(bandit(2), PAIR, [1, 0], draws=100_000)
    choice = rl.optimise(log, sigma=4 / 3)
    assert choice.index == 1
    assert choice.policy["0"]["0"] == pytest.approx(1, abs=1e-3)
    assert divergence(bandit(2), choice.policy, PAIR[1]) <= 4 / 3 + 1e-6
    assert 0 < choice.loss_bound < 0.2


def test_eq_7_keeps_to_the_actions_of_a_deterministic_logging_policy():
    log = rl.sample_episodes(RIVER, [swimmer(0), swimmer(1)], TOP_REWARD, episodes=100)
    assert divergence(RIVER, rl.optimise(log, sigma=3).policy, swimmer(1)) == pytest.approx(1)


def test_out_of_time_eq_7_returns_a_logging_policy_with_a_bound_that_holds():
    cmp, reward = bandit(2), np.array([1.0, 0])
    log = rl.sample_draws(cmp, PAIR, reward, draws=10_000)
    with pytest.warns(UserWarning, match="a logging policy stands in"):
        choice = rl.optimise(log, sigma=4 / 3, time_limit=1e-9)
    assert 2.4 < loss(cmp, choice, reward) <= choice.loss_bound


def test_eq_7_needs_episodes_of_every_policy_and_a_sigma():
    log = rl.sample_draws(bandit(2), PAIR, [1, 0], draws=1)
    with pytest.raises(InputError, match="no episode of policy 1"):
        rl.optimise(log, sigma=2)
    with pytest.raises(InputError, match="or sigma"):
        rl.optimise(log, sigma=None)


def test_optimise_claims_no_more_than_can_be_had():
    logs = (rl.sample_episodes(survival(), "uniform", episodes=10, seed=s) for s in range(6))
    choices = [rl.optimise(log, sigma=5) for log in logs]
    assert max(choice.value for choice in choices) == 1
    assert max(choice.loss_bound for choice in choices) == pytest.approx(1)

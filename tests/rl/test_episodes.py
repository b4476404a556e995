"""Sampling, evaluation and optimisation where episodes end."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from tests.sets.oracle import ENDINGS, Rules, random_policy, tiny_process, vector, visits

EPISODIC = [ending for ending in ENDINGS if ending != "discounted"]


def drawn(ending):
    rng = np.random.default_rng(EPISODIC.index(ending))
    cmp = tiny_process(rng, ending)
    return cmp, rng, [random_policy(cmp, rng) for _ in range(3)]


@pytest.mark.slow
@pytest.mark.parametrize("ending", EPISODIC)
def test_the_estimate_is_unbiased_and_both_intervals_cover(ending):
    cmp, rng, (target, *logging_policies) = drawn(ending)
    truth = visits(cmp, target) @ cmp.rewards
    logs = (rl.sample_episodes(cmp, logging_policies, episodes=400, seed=rng) for _ in range(60))
    found = [rl.evaluate(log, target) for log in logs]
    errors = np.array([one.estimate for one in found]) - truth
    assert abs(errors.mean()) < 3.5 * errors.std() / np.sqrt(len(errors))
    assert all(one.lower <= truth <= one.upper for one in found)
    assert np.mean([one.empirical_lower <= truth <= one.empirical_upper for one in found]) > 0.85


@pytest.mark.parametrize("ending", EPISODIC)
def test_a_saved_log_has_plain_states_and_reads_back(ending, tmp_path):
    cmp, _, policies = drawn(ending)
    log = rl.sample_episodes(cmp, policies, episodes=30)
    log.save(tmp_path / "log.csv")
    assert "@" not in (tmp_path / "log.csv").read_text()
    assert np.array_equal(rl.read_log(cmp, policies, tmp_path / "log.csv").pair, log.pair)


@pytest.mark.parametrize("ending", EPISODIC)
def test_no_policy_beats_a_choice_by_more_than_its_loss_bound(ending):
    cmp, rng, _ = drawn(ending)
    highest = (Rules.drawn(cmp, rng, False, False, 0).corner_visits() @ cmp.rewards).max()
    result = psc.compress(cmp, k=1)
    log = rl.sample_episodes(cmp, result.policies, episodes=20_000)
    tuned = rl.optimise(log, sigma=result.z_upper)
    for choice in tuned, rl.best_policy(cmp, result.policies, sigma=result.z_upper):
        assert highest - visits(cmp, vector(cmp, choice.policy)) @ cmp.rewards <= choice.loss_bound
    assert rl.expected_return(cmp, tuned.policy) == pytest.approx(highest, abs=0.1, rel=0.05)


def test_optimist_estimates_returns_of_different_lengths():
    cmp, _, policies = drawn("undiscounted")
    trace = rl.optimist(cmp, policies, iterations=30, episodes=300)
    returns = [visits(cmp, policy) @ cmp.rewards for policy in policies]
    assert trace.estimates == pytest.approx(returns, abs=0.15, rel=0.1)


def test_the_samples_needed_for_a_horizon_give_that_error():
    cmp, _, (target, *_) = drawn("horizon")
    result, r_max = psc.compress(cmp, k=1), np.abs(cmp.rewards).max()
    episodes = rl.samples_needed(0.5, sigma=result.z_upper, r_max=r_max, gamma=1, horizon=2)
    found = rl.evaluate(rl.sample_episodes(cmp, result.policies, episodes=episodes), target)
    assert found.upper - found.estimate <= 0.5

"""The importance sampling estimators, and their allowance for cut-offs."""

from dataclasses import replace

import numpy as np
import pytest

from psc_opt import rl
from psc_opt.errors import InputWarning
from psc_opt.mdp.occupancy import random_policies
from psc_opt.rl.estimators.importance import ImportanceSampler
from tests.processes import bandit, random_cmp
from tests.rl.cases import (
    RIVER,
    TOP_REWARD,
    keep,
    ledge,
    series_return,
    swimmer,
    with_steps,
)


def assert_unbiased(estimates, truth):
    error = np.std(estimates) / np.sqrt(len(estimates))
    assert abs(np.mean(estimates) - truth) < 4 * error < 0.1 * abs(truth)


def repeated_logs(independent):
    """A target, its return, and 300 logs of two policies with 200 and 400 samples."""
    cmp, rng = random_cmp(3, gamma=0.6), np.random.default_rng(0)
    target, *policies = random_policies(cmp, 3, rng)
    reward = rng.uniform(-0.5, 1, cmp.n_pairs)
    # Listing a policy twice gives unequal counts once the two are merged.
    listed, logs = [*policies, policies[1]], []
    for _ in range(300):
        if independent:
            log = rl.sample_draws(cmp, listed, reward, draws=600, seed=rng)
        else:
            log = rl.sample_episodes(cmp, listed, reward, episodes=600, seed=rng)
        merged = replace(log, policies=log.policies[:2])
        logs.append(with_steps(merged, policy=np.minimum(log.policy, 1)))
    return target, series_return(cmp, target, reward), logs


@pytest.mark.slow
@pytest.mark.parametrize("independent", [False, True])
def test_estimates_are_unbiased_and_intervals_hold_at_their_rate(independent):
    target, truth, logs = repeated_logs(independent)
    for estimator in "is", "mis":
        runs = [rl.evaluate(log, target, delta=0.2, estimator=estimator) for log in logs]
        assert_unbiased([run.estimate for run in runs], truth)
        held = np.mean([run.empirical_lower <= truth <= run.empirical_upper for run in runs])
        assert 0.73 <= held <= 0.87
        assert np.mean([run.lower <= truth <= run.upper for run in runs]) >= 0.8
        # The guarantee misses too seldom for its rate to show delta, but its width does.
        surer = rl.evaluate(logs[0], target, delta=1e-4, estimator=estimator)
        assert surer.lower < runs[0].lower < runs[0].upper < surer.upper


def test_chebyshev_s_radius_is_theorem_6_1_and_counts_an_episode_once():
    log = rl.sample_episodes(bandit(2), [0.8, 0.2], [1, -2], episodes=50, steps=400)
    found = rl.evaluate(log, [0.5, 0.5], delta=0.1)
    divergence = 0.25 / 0.8 + 0.25 / 0.2
    assert found.divergence == pytest.approx(divergence)
    assert found.effective_sample_size == pytest.approx(50 / divergence)
    radius = 2 * ImportanceSampler(log, np.full(2, 0.5)).chebyshev_radius(0.1)
    assert radius == pytest.approx(20 * np.sqrt(divergence / (0.1 * 50)))
    assert found.upper - found.lower < radius / 5


def test_is_takes_the_policy_that_covers_the_target_best():
    log = rl.sample_draws(RIVER, [swimmer(0.2), swimmer(0.8), swimmer(0.5)], TOP_REWARD, draws=90)
    assert rl.evaluate(log, swimmer(0.9), estimator="is").episodes == [0, 30, 0]
    assert rl.evaluate(log, swimmer(0.9)).episodes == [30, 30, 30]


def test_a_cut_off_is_allowed_for_exactly_where_every_step_pays_the_most():
    log = rl.sample_episodes(bandit(2), "uniform", [1, 1], episodes=10**4, steps=5)
    with pytest.warns(InputWarning, match="miss about 59%"):
        found = rl.evaluate(log, "uniform", estimator="mis")
    assert found.estimate + found.truncation == pytest.approx(10)
    assert found.empirical_upper == pytest.approx(10)


@pytest.fixture(scope="module", params=[(1, 0, 0), (0.3, 0.3, 0.4)], ids=str)
def long_episodes(request):
    """A start, a target, a log in which every step pays 1, and a random length for each episode."""
    start, target, rng = request.param, [0.9, 0.1, 0.8, 0.2], np.random.default_rng(0)
    log = rl.sample_episodes(
        ledge(start), ["uniform", target], np.ones(4), episodes=40_000, steps=70, seed=rng
    )
    return start, target, log, rng.choice([2, 70], 40_000)


@pytest.mark.filterwarnings("ignore:episodes that were cut off")
@pytest.mark.parametrize("rule", ["three steps", "mixed lengths", "on reaching 1", "never"])
def test_the_interval_holds_whether_episodes_terminated_or_were_cut_off(rule, long_episodes):
    start, target, log, lengths = long_episodes
    state = log.cmp.pair_state[log.pair]
    visits = np.cumsum((state == 1) & (log.step > 0))
    rows = {
        "three steps": log.step < 3,
        "mixed lengths": log.step < lengths[log.episode],
        "on reaching 1": visits == visits[log.step == 0][log.episode],
        "never": log.step >= 0,
    }[rule]
    found = rl.evaluate(keep(log, rows), target, r_max=1, estimator="mis")
    truth = series_return(ledge(start, episodic=False), [*target, 1], np.array([1, 1, 1, 1, 0]))
    assert truth < found.upper < truth + 0.6
    if rule == "never":
        assert found.empirical_lower < truth < found.empirical_upper
        assert found.truncation < 0.2
    else:
        assert found.estimate < truth - 0.8 < found.empirical_upper - 0.7

from dataclasses import replace

import gymnasium
import numpy as np
import pandas as pd
import pytest

from psc_opt import rl
from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load
from psc_opt.mdp.labelled.policies import as_vector, labelled
from psc_opt.mdp.occupancy import random_policies
from psc_opt.rl.estimators.importance import Importance
from tests.processes import bandit, from_dense, random_cmp, series_occupancy
from tests.rl.cases import COLUMNS, RIVER, TOP_REWARD, keep, ledge, play, swimmer, with_steps

cut_offs_expected = pytest.mark.filterwarnings("ignore:episodes that were cut off")


def exact(cmp, policy, reward):
    return series_occupancy(cmp, as_vector(cmp, policy)) @ reward / (1 - cmp.gamma)


def assert_unbiased(estimates, truth):
    error = np.std(estimates) / np.sqrt(len(estimates))
    assert abs(np.mean(estimates) - truth) < 4 * error < 0.1 * abs(truth)


@pytest.mark.parametrize("estimator", ["is", "mis"])
@pytest.mark.parametrize("independent", [False, True])
def test_estimates_are_unbiased_and_intervals_hold_at_their_rate(estimator, independent):
    cmp, rng = random_cmp(3, gamma=0.6), np.random.default_rng(0)
    target, *policies = random_policies(cmp, 3, rng)
    reward = rng.uniform(-0.5, 1, cmp.n_pairs)
    truth = exact(cmp, target, reward)
    runs = []
    for _ in range(300):
        # Listing a policy twice gives unequal counts once the two are merged.
        listed = [*policies, policies[1]]
        if independent:
            log = rl.sample_draws(cmp, listed, reward, draws=600, seed=rng)
        else:
            log = rl.sample_episodes(cmp, listed, reward, episodes=600, seed=rng)
        log = with_steps(replace(log, policies=log.policies[:2]), policy=np.minimum(log.policy, 1))
        runs.append(rl.evaluate(log, target, delta=0.2, estimator=estimator))
    assert_unbiased([run.estimate for run in runs], truth)
    assert np.mean([run.lower <= truth <= run.upper for run in runs]) >= 0.8
    held = np.mean([run.empirical_lower <= truth <= run.empirical_upper for run in runs])
    assert 0.73 <= held <= 0.87


def test_chebyshev_s_radius_is_theorem_6_1_and_counts_an_episode_once():
    log = rl.sample_episodes(bandit(2), [0.8, 0.2], [1, -2], episodes=50, steps=400)
    found = rl.evaluate(log, [0.5, 0.5], delta=0.1)
    divergence = 0.25 / 0.8 + 0.25 / 0.2
    assert found.divergence == pytest.approx(divergence)
    assert found.effective_sample_size == pytest.approx(50 / divergence)
    radius = 2 * Importance(log, np.full(2, 0.5)).chebyshev(0.1)
    assert radius == pytest.approx(20 * np.sqrt(divergence / (0.1 * 50)))
    assert found.upper - found.lower < radius / 5


def test_is_takes_the_policy_that_covers_the_target_best():
    log = rl.sample_draws(RIVER, [swimmer(0.2), swimmer(0.8), swimmer(0.5)], TOP_REWARD, draws=90)
    assert rl.evaluate(log, swimmer(0.9), estimator="is").episodes == [0, 30, 0]
    assert rl.evaluate(log, swimmer(0.9)).episodes == [30, 30, 30]


def test_a_reward_earned_once_is_worth_one_and_not_its_mean_over_the_steps():
    cmp = from_dense(np.array([[[0.0, 1]], [[0, 1]]]), [1, 0], 0.9)
    for length in 1, 200:
        rows = [(0, 0, step, min(step, 1), 0, float(step == 0)) for step in range(length)]
        log = rl.read_log(cmp, "uniform", pd.DataFrame(rows, columns=COLUMNS))
        found = rl.evaluate(log, "uniform")
        assert found.estimate == pytest.approx(1)
        assert found.truncation == pytest.approx(0, abs=1e-6)


def test_a_cut_off_is_allowed_for_exactly_where_every_step_pays_the_most():
    log = rl.sample_episodes(bandit(2), "uniform", [1, 1], episodes=10**4, steps=5)
    with pytest.warns(InputWarning, match="miss about 59%"):
        found = rl.evaluate(log, "uniform", estimator="mis")
    assert found.estimate + found.truncation == pytest.approx(10)
    assert found.empirical_upper == pytest.approx(10)


@cut_offs_expected
@pytest.mark.parametrize("start", [(1, 0, 0), (0.3, 0.3, 0.4)])
@pytest.mark.parametrize("rule", ["three steps", "mixed lengths", "on reaching 1", "never"])
def test_the_interval_holds_whether_episodes_terminated_or_were_cut_off(rule, start):
    cmp, rng = ledge(start), np.random.default_rng(0)
    reward, target = np.ones(4), [0.9, 0.1, 0.8, 0.2]
    log = rl.sample_episodes(cmp, ["uniform", target], reward, episodes=40_000, steps=70, seed=rng)
    state = cmp.pair_state[log.pair]
    visits = np.cumsum((state == 1) & (log.step > 0))
    rows = {
        "three steps": log.step < 3,
        "mixed lengths": log.step < rng.choice([2, 70], 40_000)[log.episode],
        "on reaching 1": visits == visits[log.step == 0][log.episode],
        "never": log.step >= 0,
    }[rule]
    found = rl.evaluate(keep(log, rows), target, r_max=1, estimator="mis")
    truth = exact(ledge(start, episodic=False), [*target, 1], np.append(reward, 0))
    assert truth < found.upper < truth + 0.6
    if rule == "never":
        assert found.empirical_lower < truth < found.empirical_upper
        assert found.truncation < 0.2
    else:
        assert found.estimate < truth - 0.8 < found.empirical_upper - 0.7


def test_a_reward_may_depend_on_the_next_state():
    cmp, rng = ledge(episodic=False), np.random.default_rng(0)
    target, policies = [0.9, 0.1, 0.2, 0.8, 1], [as_vector(cmp, "uniform")]
    rows = play(cmp, policies, 1500, 100, lambda _, after: float(after == 2), {2}, rng)
    found = rl.evaluate(rl.read_log(cmp, policies, pd.DataFrame(rows, columns=COLUMNS)), target)
    truth = exact(cmp, target, np.array([0.1, 0.2, 0.05, 0.2, 0]))
    assert found.empirical_lower < truth < found.empirical_upper < 1.15 * truth


def test_a_log_from_the_real_environment_gives_the_models_return():
    env, rng = gymnasium.make("FrozenLake-v1"), np.random.default_rng(0)
    cmp, rows = load(env), []
    policy = labelled(cmp, as_vector(cmp, "uniform"))
    for episode in range(1000):
        state, _ = env.reset(seed=episode)
        for step in range(100):
            action = policy.act(state, rng)
            after, reward, terminated, _, _ = env.step(action)
            rows.append((0, episode, step, state, action, reward))
            state = after
            if terminated:
                break
    log = rl.read_log(cmp, policy, pd.DataFrame(rows, columns=COLUMNS))
    target, reward = np.tile([0.4, 0.2, 0.2, 0.2], (16, 1)), {4: 1, 8: 2}
    found = rl.evaluate(log.with_reward(reward), target)
    truth = rl.expected_return(cmp, target, reward)
    assert found.empirical_lower < truth < found.empirical_upper < 1.3 * truth
    assert found.assumptions == [
        "an episode that stops early, where it can end, did end (no flag says so)"
    ]


def test_no_guarantee_comes_from_a_guessed_range():
    log = rl.sample_episodes(ledge(), "uniform", {0: -3}, episodes=20)
    assert rl.evaluate(log, "uniform").assumptions == []
    guessed = rl.evaluate(keep(log, ...), "uniform")
    assert (guessed.lower, guessed.upper) == (-np.inf, np.inf)
    assert "declare it" in guessed.withdrawn[0]
    declared = rl.evaluate(keep(log, ...), "uniform", r_max=5)
    assert -50 < declared.lower < declared.upper < 50


def test_one_episode_has_no_empirical_interval():
    found = rl.evaluate(rl.sample_episodes(RIVER, "uniform", {0: 1}, episodes=1), "uniform")
    assert found.empirical_upper == np.inf > found.upper


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"delta": 0}, "delta"),
        ({"delta": np.nan}, "delta"),
        ({"r_max": 5}, "reward of size 100"),
        ({"r_max": np.inf}, "r_max must be a finite number"),
        ({"estimator": "wis"}, "not 'wis'"),
        ({"estimator": "is"}, "no one policy"),
    ],
)
def test_a_wrong_option_is_refused(options, cause):
    log = rl.sample_episodes(RIVER, [swimmer(0), swimmer(1)], TOP_REWARD, episodes=4)
    with pytest.raises(InputError, match=cause):
        rl.evaluate(log, swimmer(1e-9) | {0: "down", 1: "up"}, **options)


def test_a_target_without_support_is_refused_naming_the_pair():
    log = rl.sample_episodes(RIVER, swimmer(0), TOP_REWARD, episodes=4)
    with pytest.raises(InputError, match="state '0', action 'up'"):
        rl.evaluate(log, "uniform", estimator="mis")
    with pytest.warns(InputWarning, match="has not seen where the target goes"):
        assert rl.evaluate(log, "uniform").empirical_upper == np.inf

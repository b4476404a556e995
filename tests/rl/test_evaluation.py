"""`evaluate`: its options and refusals, and logs from outside the simulator."""

import gymnasium
import numpy as np
import pandas as pd
import pytest

from psc_opt import rl
from psc_opt.errors import InputError, InputWarning
from psc_opt.io import load
from psc_opt.mdp.labelled.policies import as_vector, labelled
from tests.processes import from_dense
from tests.rl.cases import COLUMNS, RIVER, TOP_REWARD, keep, ledge, play, series_return, swimmer


def test_a_reward_earned_once_is_worth_one_and_not_its_mean_over_the_steps():
    cmp = from_dense(np.array([[[0.0, 1]], [[0, 1]]]), [1, 0], 0.9)
    for length in 1, 200:
        rows = [(0, 0, step, min(step, 1), 0, float(step == 0)) for step in range(length)]
        log = rl.read_log(cmp, "uniform", pd.DataFrame(rows, columns=COLUMNS))
        found = rl.evaluate(log, "uniform")
        assert found.estimate == pytest.approx(1)
        assert found.truncation == pytest.approx(0, abs=1e-6)


def test_a_reward_may_depend_on_the_next_state():
    cmp, rng = ledge(episodic=False), np.random.default_rng(0)
    target, policies = [0.9, 0.1, 0.2, 0.8, 1], [as_vector(cmp, "uniform")]
    rows = play(cmp, policies, 1500, 100, lambda _, after: float(after == 2), {2}, rng)
    found = rl.evaluate(rl.read_log(cmp, policies, pd.DataFrame(rows, columns=COLUMNS)), target)
    truth = series_return(cmp, target, np.array([0.1, 0.2, 0.05, 0.2, 0]))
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

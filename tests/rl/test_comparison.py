"""Logs that tempt `compare` into a false interval or verdict."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from benchmarks.claims import judged
from benchmarks.worlds import WORLDS
from psc_opt import rl
from tests.rl.cases import LEVELS, RIVER, SHOP, TOP_REWARD, dense_return, log_of, swimmer

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


def rates(world, seeds=60):
    return pd.DataFrame([judged(world, seed) for seed in range(seeds)]).astype(float).mean()


@pytest.mark.slow
@pytest.mark.parametrize(
    "world",
    [
        "thin: 2 of each action",
        "thin: 3 of each action",
        "thin: a rare prize",
        "thin: a rare sale",
        "thin: a rare breakdown",
        "hidden: a trend",
        "thin: 8 shops of 30 days",
        "thin: 200 walks on the lake",
        "effects: 40 stores",
        "effects: an action by store",
        "hidden: a mood",
        "ties: rounding",
        "ties: 10 actions",
    ],
)
def test_intervals_cover_and_false_verdicts_are_rare(world):
    found = rates(world)
    assert found.given > 0.9
    assert min(found.covers, found.gains_cover) >= 0.88
    assert max(found.false_best, found.alarms) <= 0.1


def test_one_step_of_each_action_gives_no_interval():
    assert rates("thin: 1 of each action", 5).given == 0


def test_with_independent_steps_the_interval_is_student_s():
    trial = WORLDS["ties: 10 actions"](np.random.default_rng(0))
    rewards, first = trial.log.reward[:50], trial.compared().targets[0]
    radius = 2.0096 * rewards.std(ddof=1) / np.sqrt(50)
    assert first.empirical_upper - first.estimate == pytest.approx(radius, rel=0.05)


def test_the_default_estimator_is_not_misled_by_short_episodes():
    log = rl.sample_episodes(RIVER, swimmer(0.8), TOP_REWARD, episodes=5000, steps=20, seed=1)
    found = rl.evaluate(log, swimmer(0.9))
    assert found.estimator == "counts"
    assert found.empirical_lower < 124.28 < found.empirical_upper < 1.25 * 124.28
    weighed = rl.evaluate(log, swimmer(0.9), estimator="mis")
    assert weighed.estimate < weighed.lower < 124.28 < weighed.upper


def test_no_verdict_rests_on_what_follows_a_log_s_last_steps():
    rows = [(e, "a", "cheap", -10) for e in range(20) for _ in range(10)]
    rows += [(e, state, "dear", -20) for e in range(20, 40) for state in "ab"]
    steps = pd.DataFrame(rows, columns=["episode", "state", "action", "reward"])
    found = rl.compare(
        log_of(steps, gamma=0.95, episodic=False),
        [{"a": a, "b": "dear"} for a in ("cheap", "dear")],
    )
    assert found.rivals
    assert found.targets[1].unseen > 0.85


def test_a_rival_that_the_log_never_saw_stays_a_rival():
    log = rl.sample_episodes(RIVER, swimmer(0), {0: {"down": 1}}, episodes=200)
    found = rl.compare(log, [swimmer(0), swimmer(1)], names=["stay", "swim"])
    assert found.rivals == [1]
    assert "cannot tell it from target 'swim'" in found.statements[0]


def test_targets_have_names_and_a_comparison_a_data_frame():
    log = rl.sample_episodes(SHOP, LEVELS, episodes=600, steps=60)
    table = rl.compare(log, LEVELS, names=["low", "middle", "high"]).to_frame()
    assert table.estimate.idxmax() == "middle"
    assert table.estimate["high"] == pytest.approx(dense_return(SHOP, LEVELS[2]), rel=0.02)
    for names, cause in (["a", "b"], "3 targets, and 2 names"), (["a", "b", "a"], "'a' twice"):
        with pytest.raises(psc.InputError, match=cause):
            rl.compare(log, LEVELS, names=names)


def test_a_log_that_has_never_paid_gives_no_interval_without_a_range():
    log = log_of(pd.DataFrame({"state": 0, "action": [0, 1] * 30, "reward": 0}), horizon=1)
    assert "no step has paid yet" in str(rl.compare(log, "uniform"))
    assert rl.evaluate(log, "uniform").empirical_upper == np.inf
    assert 0.03 < rl.evaluate(log, "uniform", reward_range=(0, 1)).empirical_upper < 0.2


def test_a_gain_is_sharper_than_the_returns_of_two_targets_that_share_their_steps():
    similar = LEVELS[2] | {8: 0}
    log = rl.sample_episodes(SHOP, [LEVELS[2], similar], episodes=100, steps=100)
    first, second = rl.compare(log, [LEVELS[2], similar]).targets
    assert (first.gain_lower, first.gain, first.gain_upper) == (0, 0, 0)
    assert second.gain_upper - second.gain < 0.6 * (second.empirical_upper - second.estimate)


def test_a_comparison_says_what_the_log_cannot_tell_and_has_not_seen():
    log = rl.sample_episodes(SHOP, LEVELS[:2], episodes=200, steps=100)
    found = rl.compare(log, [LEVELS[0], LEVELS[1], LEVELS[1], LEVELS[2]])
    assert [row.unseen for row in found.targets] == pytest.approx([0, 0, 0, 1])
    assert "Target 1 looks best, but the log cannot tell it from target" in str(found)
    assert "For target 3, the log has not seen where the target goes: 100%" in str(found)
    assert "Target 1 is the best" in str(rl.compare(log, LEVELS[:2]))

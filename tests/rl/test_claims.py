"""Logs that tempt `compare` into a false interval or verdict."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from benchmarks.claims import judged
from benchmarks.worlds import WORLDS, frame_of
from psc_opt import rl
from tests.rl.cases import LEVELS, RIVER, SHOP, TOP_REWARD, dense_return, frame, swimmer

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


def log_of(steps, **options):
    return rl.read_log(psc.load(steps, **options), None, steps)


def rates(world, seeds=60):
    return pd.DataFrame([judged(world, seed) for seed in range(seeds)]).astype(float).mean()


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


def test_the_guarantee_takes_a_store_and_not_a_step_as_its_unit():
    table = frame("s,a,sp,p,r 0,0,0,1,.5 0,1,0,1,.5")
    cmp, held = psc.load(table, gamma=0.95, start=0), []
    for seed in range(30):
        steps = frame_of(WORLDS["effects: 40 stores"](np.random.default_rng(seed)).log)
        found = rl.evaluate(rl.read_log(cmp, None, steps), {0: 0}, reward_range=(0, 1))
        held.append(0 < found.lower <= 10 <= found.upper < 20)
    assert all(held)


def test_the_default_estimator_is_not_misled_by_short_episodes():
    log = rl.sample_episodes(RIVER, swimmer(0.8), TOP_REWARD, episodes=5000, steps=20, seed=1)
    found = rl.evaluate(log, swimmer(0.9))
    assert found.estimator == "counts"
    assert found.empirical_lower < 124.28 < found.empirical_upper < 1.25 * 124.28
    weighed = rl.evaluate(log, swimmer(0.9), estimator="mis")
    assert weighed.estimate < weighed.lower < 124.28 < weighed.upper


def test_a_log_that_shows_a_hidden_state_gets_no_verdict():
    found = WORLDS["hidden: the last offer"](np.random.default_rng(0)).compared()
    assert found.rivals
    assert found.statements[0].startswith("No verdict: the state is not enough")
    assert "add the previous action" in str(found)
    assert {(row.lower, row.empirical_upper) for row in found.targets} == {(-np.inf, np.inf)}


@pytest.mark.parametrize("recorded", [False, True])
def test_a_propensity_that_varies_within_a_state_gets_no_verdict(recorded):
    rng = np.random.default_rng(0)
    sick = rng.random(4000) < 0.5
    chance = np.where(sick, 0.9, 0.1)
    treated = rng.random(4000) < chance
    steps = pd.DataFrame({"state": 1 * sick * recorded, "action": 1 * treated})
    steps["reward"] = 1.0 * (rng.random(4000) < 0.8 - 0.6 * sick + 0.1 * treated)
    steps["propensity"] = np.where(treated, chance, 1 - chance)
    found = rl.compare(log_of(steps, horizon=1), [lambda _: 0, lambda _: 1])
    if recorded:
        assert (found.best, found.rivals, found.violations) == (1, [], [])
    else:
        assert found.rivals
        assert "varies from 0.1 to 0.9" in found.statements[0]


def shop_steps(cmp, seed):
    return frame_of(rl.sample_episodes(cmp, LEVELS, episodes=300, steps=40, seed=seed))


def test_logs_of_two_processes_get_no_verdict():
    old, same = shop_steps(SHOP, 0), shop_steps(SHOP, 1)
    model = psc.load(old, gamma=0.95, untried="pool")
    assert not rl.compare(rl.read_log(model, None, [old, same]), LEVELS).violations
    dearer = same.assign(reward=same.reward + 1)
    found = rl.compare(rl.read_log(model, None, [old, dearer]), LEVELS)
    assert "not of one process" in found.statements[0]


def test_a_log_that_moves_unlike_its_history_says_so():
    def steps(stay):
        return frame(f"s,a,r,sp,n x,go,1,x,{stay} x,go,1,y,{1000 - stay} y,go,0,x,1000")

    model = psc.load(steps(500), gamma=0.9, start="x")
    for stay, differs in (510, False), (700, True):
        found = rl.compare(rl.read_log(model, None, steps(stay)), "uniform")
        assert ("moves differently" in str(found)) == differs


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


def test_candidates_have_names_and_a_comparison_a_data_frame():
    log = rl.sample_episodes(SHOP, LEVELS, episodes=600, steps=60)
    table = rl.compare(log, LEVELS, names=["low", "middle", "high"]).to_frame()
    assert table.estimate.idxmax() == "middle"
    assert table.estimate["high"] == pytest.approx(dense_return(SHOP, LEVELS[2]), rel=0.02)
    for names, cause in (["a", "b"], "3 targets, and 2 names"), (["a", "b", "a"], "'a' twice"):
        with pytest.raises(psc.InputError, match=cause):
            rl.compare(log, LEVELS, names=names)


def test_a_plan_s_equal_split_is_what_the_candidates_need_when_they_log():
    found = rl.plan(SHOP, "uniform", LEVELS, error=3, steps=60)
    log = rl.sample_episodes(SHOP, LEVELS, episodes=found.split_episodes, steps=60)
    widest = max(row.gain_upper - row.gain for row in rl.compare(log, LEVELS).targets)
    assert widest == pytest.approx(3, rel=0.1)
    assert not found.gains
    assert "gain nothing over an equal split" in str(found)


def test_a_log_that_has_never_paid_gives_no_interval_without_a_range():
    log = log_of(pd.DataFrame({"state": 0, "action": [0, 1] * 30, "reward": 0}), horizon=1)
    assert "no step has paid yet" in str(rl.compare(log, "uniform"))
    assert rl.evaluate(log, "uniform").empirical_upper == np.inf
    assert 0.03 < rl.evaluate(log, "uniform", reward_range=(0, 1)).empirical_upper < 0.2

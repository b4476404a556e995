"""The guaranteed interval."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy.stats import binom

import psc_opt as psc
from benchmarks.worlds import WORLDS, frame_of
from psc_opt import rl
from tests.processes import bandit
from tests.rl.cases import (
    RIVER,
    TOP_REWARD,
    dense_return,
    frame,
    keep,
    survival,
    swimmer,
    with_steps,
)

TREAT = {"ill": "treat", "weak": "treat"}


def test_the_manual_s_example_has_a_narrow_guarantee_that_holds():
    target, truth = swimmer(0.9), rl.expected_return(RIVER, swimmer(0.9), TOP_REWARD)
    policies = psc.compress(RIVER, sigma=3).policies
    for seed in range(5):
        log = keep(rl.sample_episodes(RIVER, policies, TOP_REWARD, episodes=2000, seed=seed), ...)
        found = rl.evaluate(log, target, r_max=100)
        assert found.lower <= truth <= found.upper < found.lower + 2 * 27


@cache
def logs_with_a_survivor(episodes):
    cmp = survival()
    logs = (rl.sample_episodes(cmp, "uniform", episodes=episodes, seed=s) for s in range(30))
    return dense_return(cmp, TREAT), [log for log in logs if log.reward.any()]


@pytest.mark.filterwarnings("ignore:rewards are too rare")
@pytest.mark.parametrize("episodes", [3, 40, 2000])
@pytest.mark.parametrize("declared", [{}, {"r_max": 1}, {"return_range": (0, 1)}])
def test_survival_is_bracketed_within_0_and_1(episodes, declared):
    truth, logs = logs_with_a_survivor(episodes)
    runs = [rl.evaluate(log, TREAT, delta=0.5, **declared) for log in logs]
    assert all(run.lower >= 0 and run.upper <= 1 for run in runs)
    assert np.mean([run.lower <= truth <= run.upper for run in runs]) > 0.8
    if episodes == 2000:
        assert max(run.upper - run.lower for run in runs) < 0.2
        surer = rl.evaluate(logs[0], TREAT, delta=1e-4, **declared)
        assert surer.lower < runs[0].lower < runs[0].upper < surer.upper


@pytest.mark.filterwarnings("ignore:rewards are too rare")
@pytest.mark.parametrize("delta", [0.05, 1e-5])
@pytest.mark.parametrize("with_policies", [False, True])
def test_the_guarantee_for_a_coin_fails_with_probability_at_most_delta(delta, with_policies):
    """Sixty tosses have 61 outcomes, so the probability of a miss is an exact sum."""
    tosses = 60
    log = keep(rl.sample_episodes(psc.load(bandit(1), horizon=1), "uniform", episodes=tosses), ...)
    if not with_policies:
        log = replace(log, policies=log.policies[:0])
    heads = np.arange(tosses + 1)
    logs = (with_steps(log, reward=1.0 * (np.arange(tosses) < count)) for count in heads)
    runs = [rl.evaluate(one, "uniform", delta=delta, reward_range=(0, 1)) for one in logs]
    lower, upper = np.array([(run.lower, run.upper) for run in runs]).T
    bias = np.linspace(0, 1, 1001)[:, None]
    misses = (bias < lower) | (bias > upper)
    worst = (binom.pmf(heads, tosses, bias) * misses).sum(axis=1).max()
    assert 0 < worst <= delta


@pytest.mark.filterwarnings("ignore:rewards are too rare", "ignore:every logged reward is 0")
def test_a_loss_that_the_log_seldom_shows_is_allowed_for_if_it_is_declared():
    cmp, rng, held = bandit(2), np.random.default_rng(0), []
    for _ in range(100):
        log = keep(rl.sample_episodes(cmp, "uniform", episodes=20, steps=20, seed=rng), ...)
        log = with_steps(log, reward=np.where(rng.random(400) < 0.002, -500.0, 1.0))
        found = rl.evaluate(log, [1, 0], estimator="counts", reward_range=(-500, 1))
        held.append((found.lower <= -0.02 <= found.upper, found.empirical_lower <= -0.02))
    guaranteed, empirical = np.mean(held, axis=0)
    assert min(empirical, guaranteed) >= 0.95


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
def test_the_guarantee_takes_a_store_and_not_a_step_as_its_unit():
    table = frame("s,a,sp,p,r 0,0,0,1,.5 0,1,0,1,.5")
    cmp, held = psc.load(table, gamma=0.95, start=0), []
    for seed in range(30):
        steps = frame_of(WORLDS["effects: 40 stores"](np.random.default_rng(seed)).log)
        found = rl.evaluate(rl.read_log(cmp, None, steps), {0: 0}, reward_range=(0, 1))
        held.append(0 < found.lower <= 10 <= found.upper < 20)
    assert all(held)

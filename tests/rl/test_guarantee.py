from dataclasses import replace

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.errors import InputError, InputWarning
from psc_opt.rl.intervals.betting import mean_at_least
from tests.processes import bandit
from tests.rl.cases import (
    RIVER,
    SHOP,
    TOP_REWARD,
    dense_return,
    frame,
    keep,
    survival,
    swimmer,
    with_steps,
)

TREAT = {"ill": "treat", "weak": "treat"}


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, size: rng.random(size) < 0.02,
        lambda rng, size: rng.exponential(size=size),
        lambda rng, size: 1 + 1e-3 * rng.choice([-1, 1], size),
        lambda rng, size: rng.random(size) < 0.999,
    ],
)
def test_a_betting_bound_fails_no_more_often_than_it_may_at_any_time(draw):
    rng = np.random.default_rng(0)
    truth, samples = draw(rng, 4_000_000).mean(), draw(rng, (400, 1000)).astype(float)
    n = np.arange(1, 1001)
    means = samples.cumsum(axis=1) / n
    bounds = mean_at_least(n, means, np.maximum((samples**2).cumsum(axis=1) / n - means**2, 0), 0.3)
    assert (bounds > truth).any(axis=1).mean() < 0.3
    assert np.median(bounds[:, -1]) > truth - 4 * samples.std() / np.sqrt(1000) - 0.01 * truth


def test_a_betting_bound_is_where_the_gambler_s_wealth_is_high_enough():
    sample = np.random.default_rng(0).gamma(2, size=300)
    bound = mean_at_least(300, sample.mean(), sample.var(), 0.05)
    stakes = np.linspace(0.01, 0.9, 90)[:, None]
    wealth = np.log1p(stakes * (sample / bound - 1)).sum(axis=1).max()
    assert np.log(12 / 0.05) <= wealth < 2 * np.log(12 / 0.05)


def test_the_manual_s_example_has_a_narrow_guarantee_that_holds():
    target, truth = swimmer(0.9), rl.expected_return(RIVER, swimmer(0.9), TOP_REWARD)
    policies = psc.compress(RIVER, sigma=3).policies
    for seed in range(5):
        log = keep(rl.sample_episodes(RIVER, policies, TOP_REWARD, episodes=2000, seed=seed), ...)
        found = rl.evaluate(log, target, r_max=100)
        assert found.lower <= truth <= found.upper < found.lower + 2 * 27


@pytest.mark.filterwarnings("ignore:rewards are too rare")
@pytest.mark.parametrize("episodes", [3, 40, 2000])
@pytest.mark.parametrize("declared", [{}, {"r_max": 1}, {"return_range": (0, 1)}])
def test_survival_is_bracketed_within_0_and_1(episodes, declared):
    cmp = survival()
    logs = (rl.sample_episodes(cmp, "uniform", episodes=episodes, seed=s) for s in range(30))
    runs = [rl.evaluate(log, TREAT, delta=0.5, **declared) for log in logs if log.reward.any()]
    assert all(run.lower >= 0 and run.upper <= 1 for run in runs)
    assert np.mean([run.lower <= dense_return(cmp, TREAT) <= run.upper for run in runs]) > 0.8
    assert episodes < 2000 or max(run.upper - run.lower for run in runs) < 0.2


def test_optimise_claims_no_more_than_can_be_had():
    logs = (rl.sample_episodes(survival(), "uniform", episodes=10, seed=s) for s in range(6))
    choices = [rl.optimise(log, sigma=5) for log in logs]
    assert max(choice.value for choice in choices) == 1
    assert max(choice.loss_bound for choice in choices) == pytest.approx(1)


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


def slippery(up):
    moves = RIVER.transitions.toarray().reshape(6, 2, 6)
    moves[1:5, 1] = [np.roll([0.1, 0.9 - up, up, 0, 0, 0], state) for state in range(4)]
    return psc.CMP.from_arrays(moves, RIVER.start, 0.95, actions=RIVER.actions)


@pytest.mark.parametrize(
    ("truth", "played", "cause"),
    [
        (RIVER, swimmer(0.9), "contradicts policy 0: it takes state '.', action 'up' in 9"),
        (slippery(0.5), swimmer(0.5), "contradicts the model: state '.', action 'up' leads to"),
        (psc.load(RIVER, start={1: 0.9, 2: 0.1}), swimmer(0.5), "contradicts the start"),
    ],
)
def test_a_log_that_contradicts_what_is_assumed_withdraws_the_guarantee(truth, played, cause):
    log = rl.sample_episodes(truth, played, np.ones(12), episodes=200)
    log = replace(log, cmp=RIVER, policies=np.full((1, 12), 0.5))
    with pytest.warns(InputWarning, match=cause):
        found = rl.evaluate(log, "uniform")
    assert (found.lower, found.upper, len(found.withdrawn)) == (-np.inf, np.inf, 1)
    with pytest.warns(InputWarning, match=cause):
        assert rl.optimise(log, sigma=80).loss_bound == np.inf


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
@pytest.mark.parametrize("cmp", [SHOP, survival(), psc.load("gym:FrozenLake-v1")], ids=repr)
def test_a_true_log_keeps_its_guarantee(cmp):
    logs = (rl.sample_episodes(cmp, "uniform", episodes=3**n, steps=20, seed=n) for n in range(9))
    assert [rl.evaluate(log, "uniform").withdrawn for log in logs] == [[]] * 9


def test_a_bound_that_the_source_exceeds_gets_a_warning():
    table = frame("s,a,sp,p,r x,go,x,.9999,1 x,go,y,.0001,-10000 y,go,x,1,0")
    log = rl.sample_episodes(psc.load(table, gamma=0.5, start="x"), "uniform", episodes=2)
    with pytest.warns(InputWarning) as notices:
        rl.evaluate(log, "uniform", r_max=1)
    assert "the source lists a reward of -10000" in str(notices[0].message)


def test_rare_rewards_get_a_warning_and_common_ones_none(recwarn):
    lake = psc.load("gym:FrozenLake-v1")
    rl.evaluate(rl.sample_episodes(lake, "uniform", episodes=5000), "uniform")
    assert not recwarn
    for seed in range(10):
        with pytest.warns(InputWarning, match="rewards are too rare"):
            rl.evaluate(rl.sample_episodes(lake, "uniform", episodes=50, seed=seed), "uniform")


def test_a_simulated_step_pays_what_its_transition_pays():
    log = rl.sample_episodes(survival(), "uniform", episodes=200)
    assert set(log.reward[log.last]) == {0, 1}
    assert not log.reward[~log.last].any()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reward_range": (0, 0.5)}, "a reward of 1.0, outside"),
        ({"reward_range": (1, 0)}, "the lower one first"),
        ({"return_range": (0, np.inf)}, "two finite numbers"),
        ({"return_range": (0, 0.5)}, "an episode returns 1"),
        ({"return_range": 1}, "two finite numbers"),
    ],
)
def test_a_range_that_cannot_be_right_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        rl.evaluate(rl.sample_episodes(survival(), "uniform", episodes=20), TREAT, **options)

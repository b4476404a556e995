"""The plug-in and doubly robust estimators."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.mdp.transition_rows import transitions_of, with_transitions
from psc_opt.rl.estimators.model_based import CountModel
from tests.processes import bandit
from tests.rl.cases import LEVELS, RIVER, SHOP, dense_return, frame, swimmer

pytestmark = pytest.mark.filterwarnings("ignore:the log contradicts")
TRUTH = np.array([dense_return(SHOP, level) for level in LEVELS])


def columns(runs, *names):
    return (
        np.array([[getattr(row, name) for row in run.targets] for run in runs]) for name in names
    )


def tilted(cmp, tilt):
    moves = transitions_of(cmp)
    return with_transitions(cmp, moves.scaled(np.exp(tilt * moves.next_state)).normalised())


@pytest.fixture(scope="module")
def shop_logs():
    return [rl.sample_episodes(SHOP, LEVELS, episodes=60, steps=80, seed=s) for s in range(100)]


@pytest.mark.slow
@pytest.mark.parametrize("estimator", ["counts", "dr"])
@pytest.mark.parametrize("tilt", [0, 0.25])
def test_estimates_follow_the_log_and_intervals_cover_whatever_the_model(
    estimator, tilt, shop_logs
):
    model = tilted(SHOP, tilt)
    assert (abs(dense_return(model, LEVELS[2]) / TRUTH[2] - 1) > 0.1) == bool(tilt)
    runs = [rl.compare(replace(log, cmp=model), LEVELS, estimator=estimator) for log in shop_logs]
    estimates, low, high = columns(runs, "estimate", "empirical_lower", "empirical_upper")
    assert np.abs(estimates.mean(axis=0) / TRUTH - 1).max() < 0.005
    assert 0.91 < np.mean((low < TRUTH) & (high > TRUTH)) < 0.99
    low, high = (gains[:, 1:] for gains in columns(runs, "gain_lower", "gain_upper"))
    together = ((low < TRUTH[1:] - TRUTH[0]) & (high > TRUTH[1:] - TRUTH[0])).all(axis=1)
    assert 0.92 < together.mean() < 0.995


def test_the_count_model_is_the_mdp_of_the_counts_and_half_a_step_of_the_model():
    coin = psc.load(
        frame("s,a,sp,p,r x,go,x,.5,0 x,go,end,.5,4"), gamma=1, start="x", terminal="end"
    )
    log = rl.read_log(coin, None, frame("s,a,sp,r,count x,go,x,1,6 x,go,end,2,2"))
    reward, staying = (6 * 1 + 2 * 2 + 0.5 * 2) / 8.5, (6 + 0.5 * 0.5) / 8.5
    [found] = rl.compare(log, "uniform").targets
    assert found.estimate == pytest.approx(reward / (1 - staying))


def test_counts_are_several_times_more_accurate_than_importance_sampling():
    logs = [rl.sample_episodes(SHOP, LEVELS, episodes=60, steps=150, seed=s) for s in range(20)]
    errors = {
        name: np.std([rl.evaluate(log, LEVELS[0], estimator=name).estimate for log in logs])
        for name in ("mis", "counts")
    }
    assert errors["counts"] < errors["mis"] / 3


def test_cut_offs_do_not_bias_the_count_model():
    log = rl.sample_episodes(SHOP, LEVELS[1], episodes=5000, steps=4)
    found = rl.evaluate(log, LEVELS[1], estimator="counts")
    assert found.empirical_lower < TRUTH[1] < found.empirical_upper < 1.02 * TRUTH[1]


@pytest.mark.parametrize("last", [0, 5])
def test_the_last_step_of_a_horizon_may_pay_differently(last):
    river = psc.load(RIVER, horizon=4)
    reward = {state: 1 + state for state in range(6)} | {
        f"{s}@3": 1 + s + last * s for s in range(6)
    }
    log = replace(rl.sample_episodes(river, "uniform", reward, episodes=4000), reward_function=None)
    found = rl.evaluate(log, swimmer(0.8), estimator="counts")
    assert found.estimate == pytest.approx(
        rl.expected_return(river, swimmer(0.8), reward), rel=0.02
    )


@pytest.mark.parametrize("trend", [0, 1])
def test_a_horizon_pools_its_steps_unless_rewards_depend_on_them(trend):
    """Action 0 is logged more often at later times, so the two ways to average it differ."""
    rng = np.random.default_rng(0)
    episode, time = np.indices((200, 4)).reshape(2, -1)
    action = 1 * (rng.random(800) > 0.1 + 0.25 * time)
    reward = trend * time + rng.normal(size=800)
    steps = pd.DataFrame({"episode": episode, "state": 0, "action": action, "reward": reward})
    log = rl.read_log(psc.load(bandit(2), horizon=4), None, steps)
    means = [reward[(action == 0) & (time == t)].mean() for t in range(4)]
    pooled = 3 * reward[(action == 0) & (time < 3)].mean() + means[3]
    assert abs(pooled - sum(means)) > 0.01
    assert rl.evaluate(log, {0: 0}).estimate == pytest.approx(sum(means) if trend else pooled)


def log_with_a_model(going_on, rewards, steps):
    """In truth a leads to b and pays 0, and b stays and pays 1: V(a) = 9, V(b) = 10, u(b) = 9.

    In the model, a step from a or b leads to b with probability `going_on`, or else ends, and pays
    the state's entry of `rewards`. The log has so many `steps` in each state.
    """
    rows = [
        (state, "go", next_state, probability, reward)
        for state, reward in zip("ab", rewards, strict=True)
        for next_state, probability in (("b", going_on), ("end", 1 - going_on))
    ]
    table = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability", "reward"])
    model = psc.load(table, gamma=0.9, start="a", terminal="end")
    return rl.read_log(model, None, frame(f"s,a,sp,r,n a,go,b,0,{steps} b,go,b,1,{steps}"))


def fitted_and_corrected(log):
    """The target's solution in the fitted MDP, and its doubly robust estimate."""
    fitted = CountModel(log).fit.solve(np.ones(2))
    return fitted, rl.compare(log, "uniform", estimator="dr").targets[0].estimate


def test_dr_is_right_where_the_values_are_wrong_and_the_weights_right():
    fitted, estimate = fitted_and_corrected(log_with_a_model(1, (1000, 1000), steps=1000))
    assert fitted.visits == pytest.approx([1, 9])
    assert fitted.value > 13
    assert estimate == pytest.approx(9, abs=0.01)


def test_dr_is_right_where_the_weights_are_wrong_and_the_values_right():
    """The model's rewards make up for its ends, so the true values solve its Bellman equation."""
    rewards = np.array([9, 10]) - 0.9 * 0.01 * 10
    fitted, estimate = fitted_and_corrected(log_with_a_model(0.01, rewards, steps=5))
    assert fitted.values == pytest.approx([9, 10])
    assert fitted.visits[1] < 5
    assert estimate == pytest.approx(9)


def test_dr_corrects_wrong_transitions_up_to_the_product_of_the_two_errors():
    errors = []
    for steps in 50, 500:
        fitted, estimate = fitted_and_corrected(log_with_a_model(0.01, (0, 1), steps))
        errors.append((9 - fitted.value, 9 - estimate))
    plug_in, doubly_robust = np.divide(*errors)
    assert plug_in == pytest.approx(10, rel=0.2)
    assert doubly_robust == pytest.approx(100, rel=0.2)

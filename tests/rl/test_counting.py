"""The count model and the doubly robust estimator, through `compare`."""

from dataclasses import replace

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.mdp.transition_rows import transitions_of, with_transitions
from tests.rl.cases import LEVELS, RIVER, SHOP, dense_return, frame, survival, swimmer

pytestmark = pytest.mark.filterwarnings("ignore:the log contradicts")
TRUTH = np.array([dense_return(SHOP, level) for level in LEVELS])


def columns(runs, *names):
    return (
        np.array([[getattr(row, name) for row in run.targets] for run in runs]) for name in names
    )


def tilted(cmp, tilt):
    moves = transitions_of(cmp)
    return with_transitions(cmp, moves.scaled(np.exp(tilt * moves.next_state)).normalised())


@pytest.mark.parametrize("estimator", ["counts", "dr"])
@pytest.mark.parametrize("tilt", [0, 0.25])
def test_estimates_follow_the_log_and_intervals_cover_whatever_the_model(estimator, tilt):
    model = tilted(SHOP, tilt)
    assert (abs(dense_return(model, LEVELS[2]) / TRUTH[2] - 1) > 0.1) == bool(tilt)
    logs = (rl.sample_episodes(SHOP, LEVELS, episodes=60, steps=80, seed=s) for s in range(100))
    runs = [rl.compare(replace(log, cmp=model), LEVELS, estimator=estimator) for log in logs]
    estimates, low, high = columns(runs, "estimate", "empirical_lower", "empirical_upper")
    assert np.abs(estimates.mean(axis=0) / TRUTH - 1).max() < 0.005
    assert 0.91 < np.mean((low < TRUTH) & (high > TRUTH)) < 0.99
    low, high = (gains[:, 1:] for gains in columns(runs, "gain_lower", "gain_upper"))
    together = ((low < TRUTH[1:] - TRUTH[0]) & (high > TRUTH[1:] - TRUTH[0])).all(axis=1)
    assert 0.92 < together.mean() < 0.995


def test_the_count_model_is_the_process_of_the_counts_and_half_a_step_of_the_model():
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
def test_a_horizon_pools_its_steps_unless_rewards_depend_on_them(last):
    river = psc.load(RIVER, horizon=4)
    reward = {state: 1 + state for state in range(6)} | {
        f"{s}@3": 1 + s + last * s for s in range(6)
    }
    log = replace(rl.sample_episodes(river, "uniform", reward, episodes=4000), reward_function=None)
    found = rl.evaluate(log, swimmer(0.8), estimator="counts")
    assert found.estimate == pytest.approx(
        rl.expected_return(river, swimmer(0.8), reward), rel=0.02
    )


def test_a_gain_is_sharper_than_the_returns_of_two_targets_that_share_their_steps():
    twin = LEVELS[2] | {8: 0}
    log = rl.sample_episodes(SHOP, [LEVELS[2], twin], episodes=100, steps=100)
    first, second = rl.compare(log, [LEVELS[2], twin]).targets
    assert (first.gain_lower, first.gain, first.gain_upper) == (0, 0, 0)
    assert second.gain_upper - second.gain < 0.6 * (second.empirical_upper - second.estimate)


def test_a_comparison_says_what_the_log_cannot_tell_and_has_not_seen():
    log = rl.sample_episodes(SHOP, LEVELS[:2], episodes=200, steps=100)
    found = rl.compare(log, [LEVELS[0], LEVELS[1], LEVELS[1], LEVELS[2]])
    assert [row.unseen for row in found.targets] == pytest.approx([0, 0, 0, 1])
    assert "Target 1 looks best, but the log cannot tell it from target" in str(found)
    assert "For target 3, the log has not seen where the target goes: 100%" in str(found)
    assert "Target 1 is the best" in str(rl.compare(log, LEVELS[:2]))


@pytest.mark.parametrize(
    ("cmp", "policies", "targets", "steps", "error"),
    [
        (SHOP, LEVELS, LEVELS, 60, 3),
        (SHOP, LEVELS, LEVELS, 3, 3),
        (psc.load(SHOP, horizon=5), LEVELS, LEVELS, None, 0.5),
        (psc.load("gym:FrozenLake-v1", horizon=30), "uniform", "uniform", None, 0.001),
        (survival(), "uniform", ["uniform", {"ill": "treat", "weak": "wait"}], None, 0.02),
    ],
)
def test_the_planned_episodes_give_the_width_that_was_asked(cmp, policies, targets, steps, error):
    plan = rl.plan(cmp, policies, targets, error=error, steps=steps)
    log = rl.sample_episodes(cmp, policies, episodes=plan.episodes, steps=steps)
    rows = rl.compare(log, targets).targets
    widest = max(max(r.empirical_upper - r.estimate, r.gain_upper - r.gain) for r in rows)
    # Under a horizon, an interval also allows for a drift of the rewards, which no model foresees.
    assert 0.9 * error < widest < (1.2 if cmp.horizon else 1.1) * error


def test_a_plan_gives_its_cost_and_that_of_uniform_logging():
    plan = rl.plan(SHOP, LEVELS, LEVELS, error=2, steps=100)
    assert plan.cost == pytest.approx(plan.episodes * (TRUTH.max() - TRUTH.mean()), rel=0.02)
    first_day = [SHOP.rewards[level[0]] for level in LEVELS]
    assert plan.returns == pytest.approx(TRUTH * (1 - 0.95**100), rel=1e-3)
    assert rl.plan(psc.load(SHOP, horizon=1), LEVELS, LEVELS, error=1).returns == first_day
    uniform = rl.plan(SHOP, "uniform", LEVELS, error=2, steps=100)
    assert (plan.uniform_episodes, plan.uniform_cost) == pytest.approx(
        (uniform.episodes, uniform.cost)
    )
    assert plan.episodes < uniform.episodes


@pytest.mark.parametrize(
    ("policies", "options", "cause"),
    [
        (LEVELS[0], {"error": 1}, "the logging policies never do"),
        (LEVELS, {"error": 0}, "error must be positive"),
        (LEVELS, {"error": 1, "steps": 0}, "steps must be"),
        ("uniform", {"error": 1e-9}, "no number of episodes"),
    ],
)
def test_a_plan_that_cannot_work_is_refused(policies, options, cause):
    with pytest.raises(psc.InputError, match=cause):
        rl.plan(SHOP, policies, LEVELS, **options)

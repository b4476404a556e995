"""The episodes and the cost that `plan` predicts."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from tests.rl.cases import LEVELS, SHOP, dense_return, survival

TRUTH = np.array([dense_return(SHOP, level) for level in LEVELS])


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
    # Under a horizon, an interval also allows for a trend in the rewards, which no model foresees.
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


def test_a_plan_s_equal_split_is_what_the_targets_need_when_they_log():
    found = rl.plan(SHOP, "uniform", LEVELS, error=3, steps=60)
    log = rl.sample_episodes(SHOP, LEVELS, episodes=found.split_episodes, steps=60)
    widest = max(row.gain_upper - row.gain for row in rl.compare(log, LEVELS).targets)
    assert widest == pytest.approx(3, rel=0.1)
    assert not found.gains
    assert "gain nothing over an equal split" in str(found)

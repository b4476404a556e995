"""Logs with a hidden state, a confounded logging policy, or two MDPs."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from benchmarks.worlds import WORLDS, frame_of
from psc_opt import rl
from tests.rl.cases import LEVELS, SHOP, log_of

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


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


def test_logs_of_two_mdps_get_no_verdict():
    old, same = shop_steps(SHOP, 0), shop_steps(SHOP, 1)
    model = psc.load(old, gamma=0.95, untried="pool")
    assert not rl.compare(rl.read_log(model, None, [old, same]), LEVELS).violations
    dearer = same.assign(reward=same.reward + 1)
    found = rl.compare(rl.read_log(model, None, [old, dearer]), LEVELS)
    assert "not of one process" in found.statements[0]

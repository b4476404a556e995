"""The warning that few rewards carry an estimate."""

import pytest

from psc_opt import rl
from psc_opt.errors import InputWarning
from tests.rl.cases import lake


def test_rare_rewards_get_a_warning_and_common_ones_none(recwarn):
    rl.evaluate(rl.sample_episodes(lake(), "uniform", episodes=5000), "uniform")
    assert not recwarn
    for seed in range(10):
        with pytest.warns(InputWarning, match="rewards are too rare"):
            rl.evaluate(rl.sample_episodes(lake(), "uniform", episodes=50, seed=seed), "uniform")

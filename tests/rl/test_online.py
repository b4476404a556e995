import numpy as np
import pytest

from psc_opt import rl
from tests.processes import bandit, from_dense

ARMS = [[0.1, 0.9], [0.5, 0.5], [0.9, 0.1]]
QUICK = from_dense(np.ones((1, 2, 1)), [1], 0.5)


@pytest.mark.parametrize("seed", range(3))
def test_optimist_settles_on_the_best_policy(seed):
    trace = rl.optimist(QUICK, ARMS, [1, 0], iterations=60, episodes=50, seed=seed)
    assert np.all(trace.played[-20:] == 2)
    assert trace.returns[-1] == pytest.approx(1.8)
    assert trace.estimates == pytest.approx([0.2, 1, 1.8], abs=0.05)


def test_only_the_bonus_leads_to_a_policy_that_the_data_does_not_cover():
    def last(exploration, seed):
        options = {"iterations": 30, "episodes": 200, "exploration": exploration, "seed": seed}
        return rl.optimist(QUICK, [[1, 0], [0, 1]], [0.2, 1], **options).played[-1]

    assert {last(0, seed) for seed in range(6)} == {0, 1}
    assert {last(1, seed) for seed in range(6)} == {1}


def test_ratios_are_cut_at_the_level_that_the_theory_gives():
    trace = rl.optimist(bandit(2), [[1, 0]], [1, 0], iterations=1, episodes=2, steps=500, delta=0.1)
    cut = np.sqrt(2 / np.log(np.pi**2 * 4 / 0.3))
    assert trace.estimates == pytest.approx([10 * cut])

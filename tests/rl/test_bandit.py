"""OPTIMIST, on bandits with known returns."""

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
    """Only action 0 pays. The other policy's ratio there is 8, or 1/8 if it is the one played."""
    policies, t, delta = np.array([[0.8, 0.2], [0.1, 0.9]]), 30, 0.1
    options = {"iterations": 1, "episodes": t, "steps": 300, "delta": delta}
    traces = (rl.optimist(bandit(2), policies, [1, 0], **options, seed=seed) for seed in range(9))
    trace = next(trace for trace in traces if trace.played[0] == 1)
    d2 = (policies[0] ** 2 / policies[1]).sum()
    cut = np.sqrt(t * d2 / np.log(np.pi**2 * t**2 * len(policies) / (3 * delta)))
    assert 1 < cut < 8
    assert trace.estimates[0] / trace.estimates[1] == pytest.approx(cut)

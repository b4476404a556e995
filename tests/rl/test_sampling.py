"""Simulated episodes and independent draws."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt import rl
from psc_opt.errors import InputError
from psc_opt.io import load
from psc_opt.mdp.occupancy import random_policies
from tests.processes import random_cmp, series_occupancy
from tests.rl.cases import RIVER, ledge, survival, swimmer


@given(st.integers(0, 10_000))
def test_draws_and_discounted_steps_follow_the_occupancy(seed):
    cmp = random_cmp(seed, gamma=0.7)
    policies = random_policies(cmp, 2, np.random.default_rng(seed))
    paid = np.ones(cmp.n_pairs)
    draws = rl.sample_draws(cmp, policies, paid, draws=8000, seed=seed)
    episodes = rl.sample_episodes(cmp, policies, paid, episodes=8000, seed=seed)
    for k, policy in enumerate(policies):
        exact = series_occupancy(cmp, policy)
        for log, weights in (draws, 1), (episodes, 0.3 * 0.7**episodes.step):
            seen = np.bincount(log.pair, weights * (log.policy == k), cmp.n_pairs) / 4000
            assert np.all(np.abs(seen - exact) <= 5 * np.sqrt(exact / 4000) + 1e-3)


def test_a_seed_fixes_the_sample():
    first, again, other = (
        rl.sample_episodes(RIVER, "uniform", episodes=5, seed=seed).pair for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_episodes_are_shared_equally_and_cut_off_as_asked():
    log = rl.sample_episodes(RIVER, [swimmer(0), swimmer(1), "uniform"], episodes=10, steps=7)
    assert sorted(log.counts) == [3, 3, 4]
    assert np.array_equal(log.step, np.tile(np.arange(7), 10))
    assert {RIVER.pairs[pair][1] for pair in log.pair[log.policy == 1]} == {"up"}


def test_time_goes_on_in_a_terminal_state_only_in_the_paper_s_reading():
    ended = rl.sample_episodes(ledge(), "uniform", {0: 1}, episodes=50, steps=30)
    endless = rl.sample_episodes(ledge(episodic=False), "uniform", {2: 1}, episodes=50, steps=30)
    assert len(ended.pair) < len(endless.pair) == 1500


def test_every_sampled_transition_of_a_large_mdp_is_possible():
    cmp = load("gridworld:100")
    log = rl.sample_episodes(cmp, "uniform", episodes=1000, steps=1000)
    chances = cmp.transitions[log.pair[:-1], cmp.pair_state[log.pair[1:]]]
    assert len(log.pair) == 10**6
    assert np.all(chances[log.step[1:] > 0] > 0)


@pytest.mark.parametrize(
    ("size", "cause"),
    [
        ({"episodes": 0}, "episodes must be a whole number"),
        ({"episodes": 2.5}, "episodes must be a whole number"),
        ({"episodes": 1, "steps": 0}, "steps must be a whole number"),
        ({"episodes": 10**12}, "past the limit"),
        ({"episodes": 10, "steps": 10**12}, "past the limit"),
    ],
)
def test_a_senseless_size_is_refused(size, cause):
    with pytest.raises(InputError, match=cause):
        rl.sample_episodes(RIVER, "uniform", **size)


def test_a_simulated_step_pays_what_its_transition_pays():
    log = rl.sample_episodes(survival(), "uniform", episodes=200)
    assert set(log.reward[log.last]) == {0, 1}
    assert not log.reward[~log.last].any()

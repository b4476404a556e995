"""Exact returns, under each form of a reward."""

import numpy as np
import pytest

from psc_opt import rl
from psc_opt.errors import InputError
from tests.rl.cases import RIVER, TOP_REWARD, lake, swimmer


def test_the_return_agrees_with_value_iteration():
    policy, reward = np.tile([0.1, 0.9], 6), np.eye(12)[-1] * 100
    values = np.zeros(6)
    for _ in range(1000):
        values = (policy * (reward + 0.95 * RIVER.transitions @ values)).reshape(6, 2).sum(axis=1)
    exact = rl.expected_return(RIVER, swimmer(0.9), TOP_REWARD)
    assert exact == pytest.approx(RIVER.start @ values)
    assert exact == pytest.approx(124.28, abs=0.005)


def test_every_form_of_a_reward_gives_one_return():
    table = np.zeros((6, 2))
    table[4] = 3
    forms = {4: 3}, {"4": {"up": 3, "down": 3}}, table, table.ravel()
    assert len({rl.expected_return(RIVER, "uniform", form) for form in forms}) == 1


def test_a_table_in_gymnasiums_shape_needs_no_row_for_terminal():
    cmp = lake()
    table = np.zeros((16, 4))
    table[14, 2] = 1
    by_label = rl.expected_return(cmp, "uniform", {14: {2: 1}})
    assert rl.expected_return(cmp, "uniform", table) == by_label > 0


@pytest.mark.parametrize(
    ("reward", "cause"),
    [
        ({9: 1}, "no state '9'"),
        ({5: {"left": 1}}, "state '5' has no action 'left'"),
        ({5: np.nan}, "has reward nan"),
        ({5: "much"}, "array of numbers"),
        (np.ones((5, 2)), r"shape \(5, 2\)"),
        (None, "no rewards of its own"),
    ],
)
def test_a_wrong_reward_is_refused_with_its_cause(reward, cause):
    with pytest.raises(InputError, match=cause):
        rl.expected_return(RIVER, "uniform", reward)


@pytest.mark.parametrize("reward", [{15: 1}, {15: {0: 1}, 14: 1}, np.eye(16)[:, [15] * 4]])
def test_a_reward_on_a_state_that_ends_the_episode_is_refused(reward):
    with pytest.raises(
        InputError, match="entering state '15', so its reward of 1 can never be paid"
    ):
        rl.expected_return(lake(), "uniform", reward)


def test_a_cost_of_every_step_may_be_listed_for_the_ends_too():
    cmp = lake()
    live = rl.expected_return(cmp, "uniform", dict.fromkeys(cmp.states, -1))
    assert rl.expected_return(cmp, "uniform", np.full((16, 4), -1)) == live < -1

"""Declared ranges of rewards and returns."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.errors import InputError, InputWarning
from tests.rl.cases import frame, survival


def test_a_bound_that_the_source_exceeds_gets_a_warning():
    table = frame("s,a,sp,p,r x,go,x,.9999,1 x,go,y,.0001,-10000 y,go,x,1,0")
    log = rl.sample_episodes(psc.load(table, gamma=0.5, start="x"), "uniform", episodes=2)
    with pytest.warns(InputWarning) as warnings:
        rl.evaluate(log, "uniform", r_max=1)
    assert "the source lists a reward of -10000" in str(warnings[0].message)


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
        rl.evaluate(rl.sample_episodes(survival(), "uniform", episodes=20), "uniform", **options)

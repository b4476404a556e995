"""Logs that contradict their logging policies or their MDP, and logs that do not."""

from dataclasses import replace

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.errors import InputWarning
from tests.rl.cases import (
    RIVER,
    SHOP,
    lake,
    survival,
    swimmer,
)


def slippery(up):
    moves = RIVER.transitions.toarray().reshape(6, 2, 6)
    moves[1:5, 1] = [np.roll([0.1, 0.9 - up, up, 0, 0, 0], state) for state in range(4)]
    return psc.CMP.from_arrays(moves, RIVER.start, 0.95, actions=RIVER.actions)


@pytest.mark.parametrize(
    ("truth", "played", "cause"),
    [
        (RIVER, swimmer(0.9), "contradicts policy 0: it takes state '.', action 'up' in 9"),
        (slippery(0.5), swimmer(0.5), "contradicts the model: state '.', action 'up' leads to"),
        (psc.load(RIVER, start={1: 0.9, 2: 0.1}), swimmer(0.5), "contradicts the start"),
    ],
)
def test_a_log_that_contradicts_what_is_assumed_withdraws_the_guarantee(truth, played, cause):
    log = rl.sample_episodes(truth, played, np.ones(12), episodes=200)
    log = replace(log, cmp=RIVER, policies=np.full((1, 12), 0.5))
    with pytest.warns(InputWarning, match=cause):
        found = rl.evaluate(log, "uniform")
    assert (found.lower, found.upper, len(found.withdrawn)) == (-np.inf, np.inf, 1)
    with pytest.warns(InputWarning, match=cause):
        assert rl.optimise(log, sigma=80).loss_bound == np.inf


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
@pytest.mark.parametrize("cmp", [SHOP, survival(), lake()], ids=repr)
def test_a_true_log_keeps_its_guarantee(cmp):
    logs = (rl.sample_episodes(cmp, "uniform", episodes=3**n, steps=20, seed=n) for n in range(9))
    assert [rl.evaluate(log, "uniform").withdrawn for log in logs] == [[]] * 9

"""The least Z of one policy, as enumeration gives it, for each kind of set and of ending."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import rl

UP = dict.fromkeys(range(6), "up")
AT_THE_TOP = {5: {"up": 100}}
NEAR_UP, NEARER_UP = (psc.PolicySet(near=UP, epsilon=epsilon) for epsilon in (0.2, 0.1))
NEVER_REST = psc.PolicySet(forbid={0: ["down"]})


def earning(least):
    return psc.PolicySet(limits=[{"reward": AT_THE_TOP, "at_least": least}])


@pytest.mark.parametrize(
    ("ends", "targets", "logging", "best", "uniform"),
    [
        ({}, NEAR_UP, None, 1.3298, 78.452),
        ({}, NEAR_UP, NEARER_UP, 1.4041, 78.452),
        ({}, None, NEAR_UP, 17.331, 78.452),
        ({}, NEVER_REST, None, 3.0426, 78.452),
        ({}, earning(150), None, 1.8640, 78.452),
        ({}, None, earning(200), 8.9345, 78.452),
        ({"horizon": 3}, None, None, 2.9997, 3.1459),
        ({"terminal": 5}, None, None, 3.5810, 25.556),
        ({"gamma": 1, "terminal": [0, 5]}, None, None, 3.2005, 10.187),
    ],
)
def test_river_swim_has_the_enumerated_least_z(ends, targets, logging, best, uniform, tmp_path):
    cmp, sets = psc.load("river-swim", **ends), {"targets": targets, "logging": logging}
    result = psc.compress(cmp, k=1, proof=tmp_path / "proof.npz", **sets)
    assert best / 1.02 <= result.z_best_lower <= best * 1.0001
    assert best / 1.0001 <= result.z_upper <= best * 1.02
    assert result.z_uniform == pytest.approx(uniform, rel=0.01)
    assert psc.verify(tmp_path / "proof.npz", cmp, **sets).z_upper == result.z_upper


def test_at_a_fork_the_best_policy_leaves_with_two_thirds():
    rows = [("door", "leave", "out", 1), ("door", "enter", "hall", 1), ("hall", "leave", "out", 1)]
    table = pd.DataFrame(rows, columns=["state", "action", "next_state", "probability"])
    result = psc.compress(psc.load(table, gamma=1, start="door", terminal="out"), k=1)
    assert result.z_upper == pytest.approx(2, rel=0.01)
    assert result.policies[0]["door"]["leave"] == pytest.approx(2 / 3, abs=0.01)
    assert result.lengths == pytest.approx([4 / 3], abs=0.01)
    assert result.z_uniform == pytest.approx(3)


def test_time_after_the_end_hides_that_four_actions_cost_four_times_the_steps():
    transitions = np.zeros((2, 4, 2))
    transitions[0, :, 1] = transitions[1, 0, 1] = 1
    whole = psc.CMP.from_arrays(transitions, 0, 0.999, episodic=False)
    assert psc.certify(whole, "uniform").z_upper == pytest.approx(1.003, abs=1e-4)
    assert psc.certify(psc.load(whole, episodic=True), "uniform").z_upper == pytest.approx(4)


def test_the_summary_says_what_was_covered_and_what_logging_earns():
    cmp = psc.load("river-swim", horizon=12)
    result = psc.compress(cmp, k=1, targets=NEVER_REST, logging=earning(20), time_limit=2)
    earned = rl.expected_return(cmp, result.policies[0], AT_THE_TOP)
    assert result.returns == pytest.approx([earned])
    assert earned >= 20
    for line in (
        "process       river-swim:6, gamma = 1, horizon 12",
        "targets       every policy with 11 forbidden pairs",
        "logging       every policy with a return of at least 20",
        "lengths       12 steps",
        "proven for every target",
    ):
        assert line in str(result)

"""Which states end an episode, for each kind of source."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import rl

CYCLE = np.array([[[0, 1, 0], [0, 0, 1]], [[0, 0, 1], [0, 0, 1]], [[1, 0, 0], [1, 0, 0]]], float)


@pytest.mark.parametrize("marks", [[False, False, True], [0, 0, 1], [2], 2, ["2"]])
def test_an_npz_file_marks_its_ends_by_flag_index_or_label(marks, tmp_path):
    np.savez(tmp_path / "p.npz", transitions=CYCLE, start=[1, 0, 0], terminal=marks)
    cmp = psc.load(tmp_path / "p.npz", gamma=1)
    assert (cmp.states, cmp.terminal) == (("0", "1"), ("2",))
    assert cmp.ending.tolist() == [0, 1, 1, 1]
    with pytest.warns(psc.InputWarning, match="ignored: 'terminal'"):
        assert psc.load(tmp_path / "p.npz", gamma=0.9).n_states == 3


@pytest.mark.parametrize(("heading", "no", "yes"), [("done", 0, 1), ("Terminated", False, True)])
def test_a_table_marks_the_rows_that_end(heading, no, yes):
    rows = [("a", "go", "b", 1, no), ("b", "go", "c", 1, yes), ("c", "go", "a", 1, no)]
    table = pd.DataFrame(rows, columns=["s", "a", "to", "p", heading])
    cmp = psc.load(table, gamma=1, start="a")
    assert (cmp.states, cmp.terminal) == (("a", "b"), ("c",))


def test_gymnasium_s_return_at_gamma_one_is_its_chance_of_the_goal():
    lake, near_one = (
        psc.load("gym:FrozenLake-v1", **o) for o in ({"horizon": 400}, {"gamma": 0.999999})
    )
    assert rl.expected_return(lake, "uniform") == pytest.approx(0.01394, abs=1e-5)
    assert rl.expected_return(near_one, "uniform") == pytest.approx(0.01394, abs=1e-5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"gamma": 1}, "every policy must end, but one never does from state"),
        ({"gamma": 1, "terminal": 5}, "never does from state .*give a discount under 1, a horizon"),
        ({"terminal": "55"}, r"not a state \(the nearest is '5'\)"),
        ({"terminal": [1, 2]}, "every episode starts in a terminal state"),
        ({"horizon": 0}, "the horizon"),
        ({"horizon": 10**9}, "past the limit"),
    ],
)
def test_bad_ends_are_refused(options, cause):
    with pytest.raises(psc.InputError, match=cause):
        psc.load("river-swim", **options)


def test_a_state_s_entry_holds_at_each_step_that_has_none():
    cmp = psc.load("river-swim", horizon=2, start=1)
    assert cmp.states == ("1@0", "0@1", "1@1", "2@1")
    policy = dict.fromkeys(range(6), "up") | {"1@1": "down"}
    assert rl.expected_return(cmp, policy, {1: {"up": 1, "down": 10}}) == pytest.approx(
        1 + 0.6 * 10
    )
    [found] = psc.certify(cmp, policy, targets=[policy]).policies
    rng = np.random.default_rng(0)
    assert [found.act(1, rng, step=step) for step in (0, 1)] == ["up", "down"]
    with pytest.raises(psc.InputError, match="give the step"):
        found.act(1, rng)

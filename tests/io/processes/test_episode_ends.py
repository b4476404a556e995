"""Which states end an episode, for each kind of source."""

import gymnasium
import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import rl
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore:no transitions leave")
H = "state,action,next_state,probability,reward"
CYCLE = np.array([[[0, 1, 0], [0, 0, 1]], [[0, 0, 1], [0, 0, 1]], [[1, 0, 0], [1, 0, 0]]], float)


@pytest.mark.parametrize("marks", [[False, False, True], [0, 0, 1], [2], 2, ["2"]])
def test_an_npz_file_marks_its_ends_by_flag_index_or_label(marks, tmp_path):
    np.savez(tmp_path / "p.npz", transitions=CYCLE, start=[1, 0, 0], terminal=marks)
    cmp = psc.load(tmp_path / "p.npz", gamma=1)
    assert (cmp.states, cmp.terminal) == (("0", "1"), ("2",))
    assert cmp.ending.tolist() == [0, 1, 1, 1]
    assert psc.load(tmp_path / "p.npz", gamma=0.9).terminal == ("2",)
    paper = psc.load(tmp_path / "p.npz", gamma=0.9, episodic=False)
    assert paper.transitions.toarray()[-2:].tolist() == [[0, 0, 1]] * 2


@pytest.mark.parametrize(
    ("heading", "no", "yes"), [("done", 0, 1), ("Terminated", False, True), ("terminal", "", "yes")]
)
def test_a_table_marks_the_rows_that_end(heading, no, yes):
    rows = [("a", "go", "b", 1, no), ("b", "go", "c", 1, yes), ("c", "go", "a", 1, no)]
    table = pd.DataFrame(rows, columns=["s", "a", "to", "p", heading])
    cmp = psc.load(table, gamma=1, start="a")
    assert (cmp.states, cmp.terminal) == (("a", "b"), ("c",))


def test_the_lake_s_return_at_gamma_one_is_its_chance_of_the_goal():
    lake, near_one = (
        psc.load("gym:FrozenLake-v1", **o)
        for o in ({"horizon": 400}, {"gamma": 0.999999, "horizon": np.inf})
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
        ({"horizon": 0}, "horizon must be"),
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


def test_the_time_after_the_end_counts_only_in_the_paper_s_reading():
    table = frame(f"{H} s,0,end,1,0 s,1,end,1,1 s,2,end,1,2 s,3,end,1,3 end,0,end,1,0")
    cube = np.zeros((2, 4, 2))
    cube[0, :, 1] = cube[1, 0, 1] = 1
    for episodic, z in (None, 4), (False, 1.03):
        options = {} if episodic is None else {"episodic": episodic}
        for cmp in (
            psc.load(table, gamma=0.99, start="s", **options),
            psc.CMP.from_arrays(cube, 0, 0.99, **options),
        ):
            assert psc.certify(cmp, "uniform").z_upper == pytest.approx(z, rel=2e-3)


def test_a_state_that_pays_is_no_end():
    cmp = psc.load(frame(f"{H} A,go,B,1,0 A,wait,A,1,0.1 B,stay,B,1,1"), horizon=10, start="A")
    assert rl.expected_return(cmp, {"A": "go"}) == pytest.approx(9)


def test_a_table_of_gymnasium_s_outcomes_is_the_environment():
    env = gymnasium.make("Taxi-v4").unwrapped
    rows = [(s, a, *outcome) for s in env.P for a in env.P[s] for outcome in env.P[s][a]]
    table = pd.DataFrame(rows, columns=["s", "a", "p", "to", "r", "done"])
    cmp, taxi = psc.load(table, gamma=0.95, start=env.initial_state_distrib), psc.load(env)
    assert cmp.fingerprint == taxi.fingerprint
    assert cmp.rewards.tolist() == taxi.rewards.tolist()


def test_a_marked_row_ends_its_episode_though_others_go_on_from_its_next_state():
    table = frame(f"{H},done a,go,b,1,1,0 a,quit,b,1,1,1 b,go,b,1,1,0")
    for episodic in None, False:
        cmp = psc.load(table, gamma=0.5, start="a", episodic=episodic)
        assert [rl.expected_return(cmp, {"a": a}) for a in ("go", "quit")] == pytest.approx([2, 1])


def test_an_episode_that_starts_in_a_terminal_state_returns_nothing():
    table = frame(f"{H} A,go,E,1,1 A,rest,E,1,0 E,s,E,1,0")
    cmp, go = psc.load(table, gamma=1, start={"A": 0.5, "E": 0.5}), {"A": "go"}
    log = rl.sample_episodes(cmp, go, episodes=20)
    assert rl.expected_return(cmp, go) == 0.5
    for estimator in "counts", "dr", "mis":
        assert rl.evaluate(log, go, estimator=estimator).estimate == pytest.approx(0.5)
    assert rl.plan(cmp, go, go, error=1, steps=3).returns == [0.5]
    assert rl.best_policy(cmp, "uniform", sigma=2).loss_bound == pytest.approx(0.25)
    result = psc.compress(cmp, k=1, logging=psc.PolicySet(limits=[{"at_least": 0.4}]))
    assert result.policies[0]["A"]["go"] == pytest.approx(0.8, rel=1e-4)
    assert result.returns == pytest.approx([0.4], rel=1e-4)


def test_a_time_limit_is_left_out_only_where_the_discount_hides_it():
    short = gymnasium.make("FrozenLake-v1", max_episode_steps=10)
    with pytest.raises(psc.InputError, match=r"after 10 steps.*horizon=10.*math\.inf"):
        psc.load(short)
    assert psc.load(short, gamma=0.5).horizon is None
    assert psc.load(short, gamma=0.95, horizon=10).horizon == 10
    lifted = psc.load(short, horizon=np.inf)
    assert lifted.fingerprint == psc.load("gym:FrozenLake-v1").fingerprint


@pytest.mark.parametrize("episodic", ["false", 0, "no"])
def test_episodic_is_true_or_false(episodic):
    with pytest.raises(psc.InputError, match="episodic must be True or False"):
        psc.load("river-swim", episodic=episodic)

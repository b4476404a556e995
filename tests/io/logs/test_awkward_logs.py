"""Logs that are easy to misread, and honest ones that resemble them. Returns are in closed form."""

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt import InputError, rl
from tests.rl.cases import frame

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
ABC = [(0, "a", 0, "b"), (1, "b", 0, "c"), (2, "c", 1, "end")]
"""Steps whose return is 0.81."""


def table(header, rows):
    return pd.DataFrame(rows, columns=header.split()).assign(action="go")


def value(log, policy="uniform", **options):
    options = options if "horizon" in options else {"gamma": 0.9} | options
    return pytest.approx(rl.expected_return(psc.load(log, **options), policy))


def refuse(log, cause, **options):
    with pytest.raises(InputError, match=cause):
        value(log, **options)


def abc(episodes=20):
    rows = [(e, *step, step[0] == 2) for e in range(episodes) for step in ABC]
    return table("episode step state reward next_state terminated", rows)


def test_the_rounds_of_a_bandit_log_may_be_numbered():
    log = table("t state reward", [(t, "ab"[t % 2], t % 2) for t in range(100)])
    assert value(log, horizon=1) == 0.5
    users = log.assign(episode=log.t // 2)
    refuse(users, "row 1: .*past the horizon.*'episode': None", horizon=1)
    assert value(users, horizon=1, columns={"episode": None, "step": None}) == 0.5


def test_steps_past_the_horizon_are_not_used():
    log = table("episode step state", [(e, t, "x") for e in range(50) for t in range(10)])
    with pytest.warns(psc.InputWarning, match="250 of 500 steps were not used"):
        assert value(log.assign(reward=1.0 * (log.step == 4)), horizon=5) == 1
    log = log.assign(reward=1, terminated=log.step == 9)
    assert value(log, horizon=5) == 5
    read = rl.read_log(psc.load(log, horizon=5), None, log)
    assert rl.evaluate(read, "uniform", estimator="counts").estimate == pytest.approx(5)


def test_one_long_run_is_used_whole_under_a_horizon():
    log = table("step state reward truncated", [(t, "x", t >= 50, t == 99) for t in range(100)])
    assert value(log, horizon=4) == 2


@pytest.mark.parametrize("lacking", [[], ["next_state"]])
def test_a_reset_in_an_ordinary_state_is_detected(lacking):
    rows = []
    for length in [2, 3, 4] * 10:
        rows += [(min(t, 1), 1, 1, t == length - 1) for t in range(length)] + [(1, 0, 0, False)]
    log = table("state reward next_state terminated", rows).drop(columns=lacking)
    refuse(log, "convention='next-step'")
    assert value(log, convention="next-step") == 1 + 0.9 / (1 - 0.9 / 2)


@pytest.mark.parametrize("rewards", [[1, 1, 1, 1, 1], [0, 0, 0, 0, 5]])
def test_a_reset_after_a_time_limit_is_detected(rewards):
    rows = [("x", reward, t == 4) for t, reward in enumerate([*rewards, 0])] * 20
    log = table("state reward truncated", rows)
    refuse(log, "convention='next-step'")
    assert value(log, convention="next-step") == 10


@pytest.mark.parametrize("rewards", [[0, 1], [0, 1, 1, 1], [0, 0, 0, 1]])
def test_a_first_step_that_never_pays_is_no_reset(rewards):
    rows = [("x", reward, t == len(rewards) - 1) for t, reward in enumerate(rewards)] * 50
    assert value(table("state reward terminated", rows), horizon=len(rewards)) == sum(rewards)


def test_a_time_limit_at_the_first_state_is_no_sign_of_resets():
    rows = [("a", 0, 0)] * 4 + [("a", 0, 1)] + [("a", 0, 0), ("b", 1, 1)]
    log = table("state reward done", rows * 50)
    assert value(log, horizon=5, start="b") == 1


def test_episodes_that_overlap_in_time_are_not_mixed():
    log = abc(5)
    log["step"] = pd.Timestamp("2026-01-01") + pd.to_timedelta(24 * log.step + log.episode, "h")
    log = log.drop(columns=["episode", "next_state"])
    for rows in log, log[::-1]:
        refuse(rows, "overlap in time.*'step': None")
    assert value(log, columns={"step": None}) == 0.81
    run = log.assign(step=pd.date_range("2026-01-01", periods=len(log)))
    for rows in run[::-1], run.sample(frac=1, random_state=0), pd.concat([run[6:], run[:6]]):
        assert value(rows) == 0.81


def test_environments_in_lockstep_are_not_one_stream():
    log = pd.concat([abc(4).sort_values("step", kind="stable")] * 5).drop(columns="episode")
    assert value(log) == 0.81
    refuse(log.drop(columns="next_state"), "interleaved.* env")
    clocked = log.assign(step=np.arange(len(log)) // 4)
    refuse(clocked, "interleaved.* env")
    assert value(clocked.assign(env=np.arange(len(log)) % 4)) == 0.81


def test_workers_that_take_turns_are_detected_where_every_move_occurs():
    rng = np.random.default_rng(0)
    states = np.cumsum(rng.random((500, 4)) < 0.1, axis=0).ravel() % 2
    log = table("state", states).assign(reward=1, truncated=False, worker=np.arange(2000) % 4)
    refuse(log, "'worker' may tell interleaved")
    assert value(log.assign(state=np.sort(states))) == 10


def test_a_mask_of_padding_is_detected_beside_flags():
    rows = [(e, t, "x" if t < 3 + e else 0, t < 3 + e) for e in range(5) for t in range(8)]
    log = table("episode step state mask", rows).assign(terminated=False)
    log["reward"] = 1.0 * log["mask"]
    refuse(log, "row 3: the column 'mask' may mark this row as padding")
    assert value(log[log["mask"]]) == 10
    assert value(abc().assign(mask=~abc().terminated)) == 0.81
    padded = frame("ep,s,a,r,terminated,mask 0,a,go,1,1,1 0,z,go,0,0,0 0,z,go,0,0,0 1,a,go,1,1,1")
    assert value(padded) == 1


@pytest.mark.parametrize("states", [[(0, 0), (1, 0)], [0.5, 1.5]])
def test_a_saved_state_keeps_its_type_in_parquet(states, tmp_path):
    rows = [(0, states[t % 2], a == t % 2, a) for t, a in enumerate([0, 0, 1, 1] * 5)]
    log = pd.DataFrame(rows, columns=["episode", "state", "reward", "action"])
    rl.read_log(psc.load(log, gamma=0.9), None, log).save(tmp_path / "log.parquet")
    assert value(tmp_path / "log.parquet", states.index) == 10


def test_a_saved_log_keeps_that_no_end_is_known(tmp_path):
    model = psc.load(frame("s,a,sp,p,r A,go,A,0.5,1 A,go,E,0.5,1"), gamma=0.9, start="A")
    log = table("episode state reward", [(e, "A", 1) for e in range(50)])
    rl.read_log(model, None, log).save(tmp_path / "log.csv")
    saved = rl.read_log(model, None, tmp_path / "log.csv")
    assert rl.evaluate(saved, "uniform", estimator="counts").estimate == pytest.approx(1 / 0.55)


def test_cells_may_be_dicts_or_arrays(tmp_path):
    log = abc().drop(columns="next_state")
    log["state"] = [{"room": state, "keys": [1, 2]} for state in log.state]
    log["reward"] = [np.array([reward]) for reward in log.reward]
    log["terminated"] = [[flag] for flag in log.terminated]
    log.to_parquet(tmp_path / "log.parquet")
    assert value(log) == 0.81
    assert value(tmp_path / "log.parquet") == 0.81


@pytest.mark.parametrize("kind", ["float16", "float32", "Float32", "float32[pyarrow]"])
def test_short_floats_are_read_as_they_are_written(kind):
    log = abc().drop(columns="next_state").assign(state=lambda log: log.step / 10)
    short = log.astype({"state": kind, "step": kind})
    assert psc.load([short, log], gamma=0.9).states == ("0", "0.1", "0.2")
    assert value(short) == 0.81


def test_true_in_one_log_is_1_in_another():
    log = table("episode state reward", [(0, t % 2 == 1, 0) for t in range(6)])
    assert value([log, log.astype({"state": int}).assign(reward=1)], start=False) == 5


@pytest.mark.parametrize("heading", ["churned", "d", "left_us"])
def test_an_unnamed_flag_beside_single_steps_is_detected(heading):
    log = abc().drop(columns=["episode", "step"]).replace("end", "c")
    log = log.rename(columns={"terminated": heading})
    refuse(log, f"'{heading}' may mark where episodes stop", start="a")
    assert value(log, columns={"terminated": heading}) == 0.81
    refuse(log.assign(discount=1 - log.pop(heading)), "'discount' may be 0 where", start="a")


def test_harmless_columns_are_ignored():
    log = abc(300).drop(columns=["episode", "step"])
    latency = np.arange(len(log)) * 0.37
    latency[501] = latency[0]
    assert value(log.drop(columns="next_state").assign(latency=latency)) == 0.81
    for heading in "discount", "account_id", "country_code":
        assert value(log.assign(**{heading: 44 + log.index % 2})) == 0.81
    assert value(frame("ep,s,a,r,valid 0,x,go,1,1 0,x,go,1,1")) == 10


@pytest.mark.parametrize(
    "changed",
    [
        lambda log: log.drop(index=4),
        lambda log: log.sample(frac=0.5, random_state=0),
        lambda log: log.assign(step=5 * log.step),
        lambda log: log.assign(step=log.step / 10),
        lambda log: log.drop(columns="episode").assign(step=log.index / 10),
        lambda log: log.assign(env=np.where(log.step % 2, "rain", "sun")),
    ],
)
def test_with_next_states_the_steps_need_not_count_rows(changed):
    assert value(changed(abc())) == 0.81


def test_a_refused_step_column_can_be_left_out():
    log = abc().drop(columns="next_state").assign(step=lambda log: 5 * log.step)
    refuse(log, "no step 1.*'step': None")
    assert value(log, columns={"step": None}) == 0.81


def test_messages_name_the_cause_on_the_lake():
    lake = psc.load("gym:FrozenLake-v1")
    with pytest.raises(InputError, match="the log is of another MDP"):
        rl.read_log(lake, None, frame("s,a,sp,r 4,up,5,0 5,up,5,1"))
    with pytest.raises(InputError, match="episodes end on entering state '15'"):
        rl.expected_return(lake, "uniform", np.eye(16)[15])
    with pytest.raises(InputError, match="has 16 states and 4 actions"):
        rl.expected_return(lake, "uniform", np.eye(16)[14])


def test_a_done_at_the_last_step_of_unordered_rows_may_be_a_time_limit():
    rows = [(step, "a", 1, "a", step == 9) for step in range(10) for _ in range(30)]
    log = table("step state reward next_state done", rows).sample(frac=1, random_state=0)
    refuse(log, "may be a time limit")
    assert value(log.rename(columns={"done": "truncated"})) == 10


def test_a_column_named_horizon_is_ignored_under_a_horizon():
    assert value(abc().assign(horizon=3), horizon=3) == 1


@pytest.mark.parametrize(("no", "yes"), [("0", "1"), ("false", "true"), ("no", "yes"), ("F", "T")])
def test_an_empty_flag_at_a_cut_off_is_unknown_however_the_column_says_no(no, yes):
    rows = [(no, False), (yes, False), ("", True)] * 10
    log = table("terminated truncated", rows).assign(state="x", reward=1)
    assert value(log) == 1 / (1 - 0.9 / 2)

"""A run that stops early keeps its steps, and a later run goes on from them."""

import signal
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt.exploration import rounds, states
from psc_opt.exploration.recording import Recording
from tests.exploration.environments import Chain, Failing, explore, lock, random_moves, ring


@pytest.mark.parametrize("name", [None, "log.csv", "log.parquet"])
@pytest.mark.parametrize("show", [int, lambda s: (s, "a"), ["x ", " x", "", "07"].__getitem__])
def test_a_later_run_adds_its_steps_to_the_log(name, show, tmp_path):
    env, path = Chain(random_moves(), show=show, ends=[3]), name and tmp_path / name
    first = explore(env, 300, save=path)
    second = explore(env, 300, log=path or first.log, save=path)
    assert second.log[:300].equals(first.log)
    assert (second.cmp.states, second.cmp.estimate.steps) == (first.cmp.states, 600)
    assert second.log.episode[300] == first.log.episode.max() + 1
    assert env.taken[300:350] != env.taken[:50]
    assert len({seed for seed in env.seeds if seed is not None}) == 2


def test_a_later_run_plans_from_the_earlier_log():
    env = Chain(lock(8, 4))
    log = explore(env, 3000).log
    assert explore(env, 100, log=log).log.state[3000:].max() >= 6


def starting_elsewhere():
    return Chain(ring(4), show=lambda state: (state + 1) % 4)


@pytest.mark.parametrize("seconds_between_saves", [0, 5])
@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (starting_elsewhere, "start elsewhere"),
        (lambda: Chain(random_moves()), "lead elsewhere"),
        (lambda: Chain(ring(4), rewards=-1), "pay otherwise"),
    ],
)
def test_a_log_of_another_simulator_is_refused_and_its_file_is_kept(
    other, cause, seconds_between_saves, tmp_path, monkeypatch
):
    path = tmp_path / "log.csv"
    explore(Chain(ring(4)), 1000, save=path)
    before = path.read_bytes()
    monkeypatch.setattr(rounds, "_SAVE_SECONDS", seconds_between_saves)
    monkeypatch.setattr(rounds, "_SAVE_SHARE", np.inf)
    with pytest.raises(psc.InputError, match=f"not of this simulator.*{cause}"):
        explore(other(), 1000, log=path, save=path)
    assert path.read_bytes() == before


def test_a_log_whose_rewards_were_rounded_is_of_the_same_simulator():
    env = Chain(ring(2), rewards=1 / 3)
    assert len(explore(env, 500, log=explore(env, 500).log.round({"reward": 4})).log) == 1000


@pytest.mark.filterwarnings("ignore:.*read as a log")
@pytest.mark.parametrize("name", ["log.csv", "log.parquet"])
def test_the_log_keeps_the_masks(name, tmp_path):
    masks = (np.random.default_rng(0).random((60, 4)) < 0.6) | (np.arange(4) == 3)
    env, path = Chain(random_moves(states=60, actions=4), masks=masks), tmp_path / name
    first = explore(env, 90, gamma=0.5, save=path)
    assert first.result.estimate["never_left"]
    assert psc.load(path, gamma=0.5, untried="pool").fingerprint == first.cmp.fingerprint
    for found in first, explore(env, 1, gamma=0.5, log=path):
        allowed = {(str(s), str(a)) for s in found.log.state for a in np.flatnonzero(masks[s])}
        assert {pair for pair in found.cmp.pairs if pair[1] != "any"} == allowed
        assert len(found.result.estimate["never_tried"]) > 20


def test_a_stored_log_opens_whole_with_its_masks():
    path = Path(__file__).parent.parent / "fixtures" / "explored-log-v2.csv"
    stored = pd.read_csv(path)
    env = Chain(ring(3), rewards=[[0, 1], [0, 1], [0.5, 2]], show=lambda s: (s, "a"), limit=5)
    found = explore(env, 1, gamma=0.5, log=path)
    columns = ["episode", "step", "state", "action", "reward", "next_state", "truncated"]
    assert found.log[columns][:-1].astype(str).equals(stored[columns].astype(str))
    assert (found.cmp.n_pairs, found.result.estimate["masked"]) == (5, 1)


def test_steps_in_a_file_are_not_replaced_by_others(tmp_path):
    path, env = tmp_path / "log.csv", Chain(ring(2))
    log = explore(env, 200, save=path).log
    with pytest.raises(psc.InputError, match="give it as log="):
        explore(env, 300, save=path)
    explore(env, 100, log=log, save=path)
    pd.read_csv(path).assign(note="mine").to_csv(path, index=False)
    with pytest.raises(psc.InputError, match="change the columns"), pytest.warns(psc.InputWarning):
        explore(env, 100, log=path, save=path)
    assert pd.read_csv(path).shape == (300, 9)


def test_a_log_without_ends_is_refused():
    log = explore(Chain(ring(2)), 50).log
    with pytest.raises(psc.InputError, match="terminated"):
        explore(Chain(ring(2)), 50, log=log.drop(columns="terminated"))


def test_another_file_is_not_replaced(tmp_path):
    path, env = tmp_path / "notes.csv", Chain(ring(2))
    path.write_text("state,action\n1,2\n")
    with pytest.raises(psc.InputError, match=r"notes\.csv"):
        explore(env, 50, save=path)
    assert (path.read_text(), env.taken) == ("state,action\n1,2\n", [])


@pytest.mark.parametrize("error", [RuntimeError("it broke"), KeyboardInterrupt()], ids=repr)
def test_the_steps_before_an_exception_are_saved_and_used(error, tmp_path):
    with pytest.warns(psc.InputWarning, match="after 250 of 1,000 steps"):
        found = explore(Failing(250, error), 1000, save=tmp_path / "log.csv")
    assert found.error is error
    assert len(found.log) == found.cmp.estimate.steps == 250
    assert len(pd.read_csv(tmp_path / "log.csv")) == 250
    assert (found.result.stopped == "interrupted") == isinstance(error, KeyboardInterrupt)


def test_ctrl_c_while_planning_keeps_the_steps(monkeypatch):
    def interrupt(*_, **__):
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr("psc_opt.api.exploration.covering_policy", interrupt)
    with pytest.warns(psc.InputWarning, match="Ctrl-C"):
        assert len(explore(Chain(ring(2)), 1000).log) == 100


def test_ctrl_c_during_the_last_save_loses_no_step(tmp_path, monkeypatch):
    def interrupted(*_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(Recording, "save", interrupted)
    with pytest.warns(psc.InputWarning, match="Ctrl-C"):
        explore(Chain(ring(2)), 300, save=tmp_path / "log.csv")
    assert len(pd.read_csv(tmp_path / "log.csv")) == 300


def test_steps_are_saved_while_the_run_goes_on(tmp_path, monkeypatch):
    path, saved = tmp_path / "log.csv", []
    monkeypatch.setattr(rounds, "_SAVE_SECONDS", 0)
    explore(Chain(ring(2)), 50, save=path, state=lambda state: saved.append(path.exists()) or state)
    assert saved[-1]


def test_a_reward_that_is_not_finite_ends_the_run_at_once():
    env = Chain(ring(9), rewards=np.where(np.arange(9) == 5, np.nan, 1)[:, None])
    with pytest.warns(psc.InputWarning, match="the reward nan"):
        found = explore(env, 10_000)
    assert len(found.log) == len(env.taken) - 1 < 1000


def test_a_horizon_that_makes_too_many_states_is_soon_refused():
    env = Chain(random_moves(states=200), limit=20)
    with pytest.raises(psc.InputError, match="shorter horizon"):
        explore(env, 100_000, horizon=1000)
    assert len(env.taken) < 5000


def test_states_that_hold_the_time_may_repeat_only_in_later_episodes():
    assert explore(Chain(ring(700)[:, 1:], ends=[699]), 2500, gamma=1).cmp.n_states == 699


def test_an_exception_before_any_step_is_an_error():
    with pytest.raises(psc.InputError, match="it broke"):
        explore(Failing(0, RuntimeError("it broke")), 10)


@pytest.mark.parametrize(
    "show",
    [lambda _: np.zeros(2), lambda _: {"x": 1}, lambda _: time.perf_counter_ns()],
    ids=["floats", "dict", "never the same"],
)
def test_observations_that_are_no_states_are_soon_refused(show):
    env = Chain(ring(2), show=show)
    with pytest.raises(psc.InputError, match="state="):
        explore(env, 1_000_000)
    assert len(env.taken) < 2000


def test_too_many_states_are_refused_with_the_steps_so_far(monkeypatch):
    monkeypatch.setattr(states, "MAX_EXPLORED_STATES", 5)
    env = Chain(ring(9))
    with pytest.raises(psc.InputError, match="state=") as refusal:
        explore(env, 1000)
    assert len(refusal.value.log) == len(env.taken) - 1

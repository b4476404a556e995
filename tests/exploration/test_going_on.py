"""A run that stops early keeps its steps, and a later run goes on from them."""

import signal
import time

import numpy as np
import pandas as pd
import pytest

import psc_opt as psc
from psc_opt.exploration import states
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


def test_a_log_of_another_simulator_is_refused_and_its_file_is_kept(tmp_path):
    path = tmp_path / "log.csv"
    explore(Chain(ring(4)), 2000, save=path)
    before = path.read_bytes()
    with pytest.raises(psc.InputError, match="not of this simulator"):
        explore(Chain(random_moves()), 2000, log=path, save=path)
    assert path.read_bytes() == before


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


def test_an_exception_before_any_step_is_raised():
    with pytest.raises(RuntimeError, match="it broke"):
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

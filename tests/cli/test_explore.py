"""`psc-opt explore`, and the commands that take its files."""

import json
from pathlib import Path

import gymnasium
import pandas as pd
import pytest

from tests.exploration.environments import Failing

LAKE = "explore gym:FrozenLake-v1 --steps 600 --sigma 1000"


def leaning(observation):
    return int(observation[2] > 0)


def test_a_second_run_goes_on_from_the_log_and_other_commands_take_both_files(run):
    for steps in (600, 1200):
        assert run(f"{LAKE} --log steps.csv --output result.json")[0] == 0
        assert len(pd.read_csv("steps.csv")) == steps
        assert json.loads(Path("result.json").read_text())["estimate"]["steps"] == steps
    source = "steps.csv --gamma 0.95 --untried pool"
    assert run(f"certify {source} --policies result.json --sigma 1000")[0] == 0
    assert run(f"evaluate {source} --log steps.csv --target result.json")[0] == 0


def test_observations_that_are_no_states_need_a_function(run):
    command = "explore gym:CartPole-v1 --steps 200 --sigma 1000"
    status, _, error = run(command)
    assert (status, "state=" in error) == (2, True)
    assert run(f"{command} --state tests.cli.test_explore:leaning")[0] == 0
    assert "MODULE:FUNCTION" in run(f"{command} --state nowhere:leaning")[2]


def test_the_output_cannot_replace_the_log(run):
    status, _, error = run(f"{LAKE} --log same.csv --output same.csv")
    assert (status, "overwrite" in error) == (2, True)


@pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")
def test_a_simulator_that_fails_leaves_the_log_and_the_result(run, monkeypatch):
    env = Failing(150, RuntimeError("it broke"))
    env.close = lambda: None
    monkeypatch.setattr(gymnasium, "make", lambda *_, **__: env)
    status, _, error = run(f"{LAKE} --log steps.csv --output result.json")
    assert (status, "it broke" in error) == (2, True)
    assert len(pd.read_csv("steps.csv")) == 150
    assert Path("result.json").exists()


def test_a_simulator_that_cannot_be_closed_still_gives_its_result(run, monkeypatch):
    env = Failing(1000, None)
    env.close = lambda: 1 / 0
    monkeypatch.setattr(gymnasium, "make", lambda *_, **__: env)
    assert run(LAKE)[0] == 0

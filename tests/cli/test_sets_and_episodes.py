"""Each command with sets of policies and with episodes."""

import json
from pathlib import Path

import pytest

import psc_opt as psc
from psc_opt import rl
from tests.models.test_files import scip_optimum

UP = dict.fromkeys(map(str, range(6)), "up")
FLOOR = {"limits": [{"reward": {"5": {"up": 100}}, "at_least": 200}]}


def write(**records):
    for name, record in records.items():
        Path(f"{name}.json").write_text(json.dumps(record))


def test_a_released_command_means_what_it_meant_with_a_notice_of_the_end(run):
    status, out, err = run("compress gym:FrozenLake-v1 --sigma 4 --json")
    record = json.loads(out)
    assert (status, record["k"], record["format_version"]) == (0, 1, 1)
    assert "terminal states ('terminal')" in err
    assert "--episodic" in err
    status, out, err = run("compress gym:FrozenLake-v1 --episodic --k 1 --json")
    assert (status, json.loads(out)["format_version"]) == (0, 2)
    assert "warning" not in err


def test_a_result_for_sets_is_certified_again_verified_and_exported(run):
    write(near={"near": UP, "epsilon": 0.2}, floor=FLOOR)
    sets = "--targets near.json --logging floor.json"
    assert run(f"compress river-swim --k 1 {sets} --output r.json --proof p.npz")[0] == 0
    result = psc.Result.load("r.json")
    assert run(f"verify p.npz river-swim {sets}")[0] == 0
    assert run("verify p.npz river-swim --targets floor.json")[0] == 1
    again = json.loads(run("certify river-swim --policies r.json --targets near.json --json")[1])
    assert again["z_upper"] == pytest.approx(result.z_lower, rel=2e-3)
    run("export river-swim --model exact --policies r.json --targets near.json --output m.lp")
    assert scip_optimum(Path("m.lp")) == pytest.approx(result.z_lower, rel=2e-3)


def test_the_export_of_a_horizon_has_its_z(run):
    run("export river-swim --horizon 3 --model exact --policies uniform --output m.mps")
    assert scip_optimum(Path("m.mps")) == pytest.approx(3.1459, rel=1e-4)


def test_evaluate_reads_plain_states_under_a_horizon(run):
    cmp, reward = psc.load("river-swim", horizon=4), {3: 1}
    rl.sample_episodes(cmp, "uniform", reward, episodes=4000).save("log.csv")
    write(target={"policies": [UP]})
    command = "evaluate river-swim --policies uniform --target target.json --log log.csv --json"
    found = json.loads(run(f"{command} --horizon 4")[1])
    assert found["estimate"] == pytest.approx(rl.expected_return(cmp, UP, reward), rel=0.1)
    status, _, err = run(f"{command} --horizon 3")
    assert status == 2
    assert "past the horizon" in err


@pytest.mark.parametrize(
    "source", ["river-swim --horizon 4", "gym:FrozenLake-v1 --episodic", "random:8 --terminal 3"]
)
def test_an_episodic_result_is_drawn(source, run):
    assert run(f"compress {source} --k 1 --plot p.svg")[0] == 0
    assert "worst" in Path("p.svg").read_text()


def test_the_cost_of_safety_is_drawn(run):
    write(floor=FLOOR)
    assert run("compress river-swim --k 1 --logging floor.json --safety-plot s.svg")[0] == 0
    assert "floor on the expected return" in Path("s.svg").read_text()

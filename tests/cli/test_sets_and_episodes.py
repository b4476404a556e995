"""Each command with sets of policies and with episodes."""

import json
from pathlib import Path

import pytest

import psc_opt as psc
from psc_opt import rl
from tests.models.test_files import scip_optimum

UP = dict.fromkeys(map(str, range(6)), "up")
MINIMUM_RETURN = {"limits": [{"reward": {"5": {"up": 100}}, "at_least": 200}]}


def write(**records):
    for name, record in records.items():
        Path(f"{name}.json").write_text(json.dumps(record))


def test_episodes_end_by_default_and_no_episodic_gives_the_paper_s_reading(run):
    for option, z in ("", 5.91), ("--episodic", 5.91), ("--no-episodic", 3.77):
        status, out, err = run(f"compress gym:FrozenLake-v1 --k 1 --json {option}")
        assert (status, json.loads(out)["z_upper"]) == (0, pytest.approx(z, abs=0.01))
        assert "warning" not in err


def test_a_proof_of_the_paper_s_reading_says_how_to_verify_it(run):
    assert run("compress gym:FrozenLake-v1 --no-episodic --sigma 20 --proof p.npz")[0] == 0
    status, out, _ = run("verify p.npz gym:FrozenLake-v1")
    assert (status, "give --no-episodic" in out) == (1, True)
    assert run("verify p.npz gym:FrozenLake-v1 --no-episodic")[0] == 0


def test_columns_and_several_logs_serve_the_source_and_the_log(run):
    Path("old.csv").write_text("Who,Wear,Load,Do,Cost\n1,0,hi,go,2\n1,1,hi,go,4\n1,0,hi,go,2\n")
    Path("new.csv").write_text("episode,Wear,Load,action,reward\n1,0,hi,go,-2\n1,1,hi,go,-4\n")
    columns = "--column episode=Who --column state=Wear --column state=Load --column action=Do"
    command = f"compare old.csv new.csv --gamma 0.5 {columns} --targets uniform --json"
    status, out, _ = run(f"{command} --log old.csv --log new.csv")
    found = json.loads(out)
    assert (status, found["steps"], found["estimated_from"]) == (0, 5, 5)
    assert found["targets"][0]["estimate"] == pytest.approx((-2 - 0.5 * 4) / 0.75)
    assert "no such heading" in run(f"{command} --log new.csv --column step=When")[2]


def test_a_result_for_sets_is_certified_again_verified_and_exported(run):
    write(near={"near": UP, "epsilon": 0.2}, safe=MINIMUM_RETURN)
    sets = "--targets near.json --logging safe.json"
    assert run(f"compress river-swim --k 1 {sets} --output r.json --proof p.npz")[0] == 0
    result = psc.Result.load("r.json")
    assert run(f"verify p.npz river-swim {sets}")[0] == 0
    assert run("verify p.npz river-swim --targets safe.json")[0] == 1
    again = json.loads(run("certify river-swim --policies r.json --targets near.json --json")[1])
    assert again["z_upper"] == pytest.approx(result.z_lower, rel=2e-3)
    run("export river-swim --model exact --policies r.json --targets near.json --output m.lp")
    assert scip_optimum(Path("m.lp")) == pytest.approx(result.z_lower, rel=2e-3)


def test_the_export_of_a_horizon_has_its_z(run):
    run("export river-swim --horizon 3 --model exact --policies uniform --output m.mps")
    assert scip_optimum(Path("m.mps")) == pytest.approx(3.1459, rel=1e-4)


def test_evaluate_reads_base_states_under_a_horizon(run):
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
    assert run(f"compress {source} --sigma 100 --plot p.svg")[0] == 0
    assert "worst" in Path("p.svg").read_text()


def test_the_cost_of_safety_is_drawn(run):
    write(safe=MINIMUM_RETURN)
    assert run("compress river-swim --k 1 --logging safe.json --safety-plot s.svg")[0] == 0
    assert "minimum expected return" in Path("s.svg").read_text()

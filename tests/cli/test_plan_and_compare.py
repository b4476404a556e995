import json
import shutil
from pathlib import Path

import pytest

import psc_opt as psc
from psc_opt import rl
from tests.rl.cases import LEVELS, SHOP, dense_return

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    (folder / "levels.json").write_text(json.dumps({"policies": LEVELS}))
    rl.sample_episodes(SHOP, "uniform", episodes=100, steps=60).save(folder / "old.csv")
    rl.sample_episodes(SHOP, LEVELS, episodes=300, steps=60).save(folder / "new.csv")
    return folder


@pytest.fixture
def files(logs, tmp_path):
    shutil.copytree(logs, tmp_path, dirs_exist_ok=True)


@pytest.mark.usefixtures("files")
@pytest.mark.parametrize("source", ["inventory", "old.csv --gamma 0.95 --untried pool"])
def test_plan_and_compare_print_the_promised_keys(run, source):
    sets = "--targets levels.json --policies levels.json --json"
    status, out, _ = run(f"plan {source} {sets} --error 3 --steps 60")
    assert status == 0
    assert json.loads(out)["episodes"] < json.loads(out)["uniform_episodes"]
    status, out, _ = run(f"compare {source} {sets} --log new.csv --r-max 99 --plot gains.svg")
    assert status == 0
    assert "gain over target 0" in Path("gains.svg").read_text()
    for row, level in zip(json.loads(out)["targets"], LEVELS, strict=True):
        assert row["estimate"] == pytest.approx(dense_return(SHOP, level), rel=0.03)
        assert row["gain_lower"] <= row["gain"] <= row["gain_upper"]
        assert row["unseen"] < 0.01
        assert (row["lower"] is None) == (row["upper"] is None) == (source != "inventory")


@pytest.mark.usefixtures("files")
def test_only_importance_sampling_needs_the_policies(run):
    command = "evaluate inventory --target uniform --log old.csv"
    assert "mis needs --policies" in run(f"{command} --estimator mis")[2]
    status, out, _ = run(f"{command} --estimator dr --reward-range -50 80")
    assert status == 0
    assert "by DR" in out
    assert "the model's transitions are true" in out


@pytest.mark.usefixtures("files")
def test_dr_adds_its_correction_to_the_count_estimate(run):
    command = "evaluate inventory --target uniform --log old.csv --json --estimator"
    dr = json.loads(run(f"{command} dr")[1])["estimate"]
    counts = json.loads(run(f"{command} counts")[1])["estimate"]
    log = rl.read_log(SHOP, None, "old.csv", strict=False)
    assert dr == pytest.approx(rl.evaluate(log, "uniform", estimator="dr").estimate, rel=1e-9)
    assert dr != pytest.approx(counts, rel=1e-6)
    assert dr == pytest.approx(dense_return(SHOP, "uniform"), rel=0.1)


def test_a_plan_takes_a_reward_where_the_source_has_none(run):
    command = "plan river-swim --policies uniform --targets uniform --error 0.1"
    assert "give --reward" in run(command)[2]
    Path("reward.json").write_text('{"5": {"up": 100}}')
    assert "by the model" in run(f"{command} --reward reward.json")[1]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_evaluation_has_the_keys_of_every_earlier_one(run, version):
    stored = json.loads((FIXTURES / f"evaluation-v{version}.json").read_text())
    policies, log = FIXTURES / "policies-v1.json", FIXTURES / "log-v1.csv"
    options = f"--policies {policies} --log {log} --estimator {stored['estimator']}"
    if version == 2:  # It is of another log, with a horizon.
        rl.sample_episodes(psc.load("river-swim", horizon=8), "uniform", episodes=4).save("log.csv")
        options = "--horizon 8 --log log.csv"
    found = json.loads(run(f"evaluate river-swim {options} --target uniform --json")[1])
    assert found.keys() >= stored.keys()
    for key in ("estimate", "divergence", "episodes") if version != 2 else ():
        assert found[key] == pytest.approx(stored[key])

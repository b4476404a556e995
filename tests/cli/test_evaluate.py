import json

import pytest

import psc_opt as psc
from psc_opt import rl
from psc_opt.cli import main
from tests.rl.cases import RIVER, TOP_REWARD, keep, swimmer

HEADER = "policy,episode,step,state,action,reward\n"


@pytest.fixture
def evaluate(tmp_path, capsys):
    (tmp_path / "target.json").write_text(json.dumps({"policies": [swimmer(0.9)]}))
    (tmp_path / "two.json").write_text(json.dumps({"policies": [swimmer(0.3), swimmer(0.8)]}))

    def evaluate(*options, log=None, policies="two.json", target="target.json"):
        if log is not None:
            (tmp_path / "log.csv").write_text(HEADER + log)
        files = "--policies", policies, "--target", target, "--log", "log.csv"
        return main(["evaluate", "river-swim", *files, *options]), *capsys.readouterr()

    return evaluate


def test_2000_episodes_of_a_compression_estimate_the_return_within_12_percent(evaluate):
    result = psc.compress(RIVER, sigma=3)
    result.save("result.json")
    log = rl.sample_episodes(RIVER, result.policies, TOP_REWARD, episodes=2000, steps=150)
    log.save("log.csv")
    status, out, err = evaluate("--json", "--r-max", "100", policies="result.json")
    found = json.loads(out)
    assert (status, err, found["format_version"], found["assumptions"]) == (0, "", 3, [])
    assert found["estimate"] == pytest.approx(124.28, rel=0.12)
    assert found["lower"] < 124.28 < found["upper"]


def test_the_summary_and_the_file_agree_and_guarantee_nothing_without_a_range(evaluate, tmp_path):
    log = rl.sample_episodes(RIVER, [swimmer(0.3), swimmer(0.8)], {0: -7}, episodes=10)
    log.save("log.csv")
    assert "declare it" in evaluate()[1]
    options = "--estimator is --delta 0.2 --reward-range -7 0 --output out.json"
    status, out, _ = evaluate(*options.split())
    saved = json.loads((tmp_path / "out.json").read_text())
    expected = rl.evaluate(
        keep(log, ...), swimmer(0.9), delta=0.2, estimator="is", reward_range=(-7, 0)
    )
    assert status == 0
    assert (saved["upper"], saved["episodes"]) == (pytest.approx(expected.upper), [0, 5])
    assert "at least 80%" in out


def test_one_short_unpaid_episode_gives_strict_json_and_a_warning(evaluate):
    status, out, err = evaluate("--json", log="0,0,0,1,up,0\n")
    assert status == 0
    assert json.loads(out)["empirical_upper"] is None
    assert "has not seen where the target goes" in err


@pytest.mark.parametrize(
    ("options", "files", "cause"),
    [
        ((), {"log": "0,0,0,1,up,0\n0,0,1,9,up,0\n"}, "line 3: the process has no state '9'"),
        ((), {"log": "2,0,0,1,up,0\n"}, "line 2: there is no policy 2"),
        ((), {"log": ""}, "no rows"),
        ((), {}, "cannot read log.csv"),
        ((), {"target": "two.json", "log": "0,0,0,1,up,5\n"}, "takes one target"),
        (("--delta", "95"), {"log": "0,0,0,1,up,5\n"}, "delta"),
        (("--r-max", "1"), {"log": "0,0,0,1,up,5\n"}, "reward of size 5"),
        (("--output", "log.csv"), {"log": "0,0,0,1,up,5\n"}, "would overwrite"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(evaluate, options, files, cause):
    status, out, err = evaluate(*options, **files)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err

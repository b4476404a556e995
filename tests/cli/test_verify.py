import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from psc_opt.api import compression as api
from psc_opt.cli import main
from psc_opt.errors import InputError


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proof")
    files = "--proof", str(folder / "proof.npz"), "--output", str(folder / "result.json")
    assert main(["compress", "river-swim:4", "--k", "1", *files]) == 0
    return folder


@pytest.fixture
def result(solved, tmp_path):
    shutil.copy(solved / "proof.npz", tmp_path)
    return json.loads((solved / "result.json").read_text())


@pytest.mark.parametrize("words", ["", "river-swim:4", "--gamma 0.95 river-swim:4"])
def test_a_proof_verifies_with_the_result_s_bounds(words, run, result):
    status, out, _ = run(f"verify proof.npz {words} --json")
    verdict = json.loads(out)
    assert (status, verdict["verified"], verdict["source"]) == (0, True, words[-12:] or None)
    assert all(verdict[name] == result[name] for name in ("z_upper", "z_best_lower", "k_lower"))


@pytest.mark.usefixtures("result")
def test_the_summary_says_when_the_mdp_was_not_compared(run):
    assert "compared with no other" in run("verify proof.npz")[1]


@pytest.mark.usefixtures("result")
@pytest.mark.parametrize(
    "source", ["river-swim:5", "river-swim:4 --gamma 0.9", "river-swim:4 --start 0"]
)
def test_another_mdp_is_refused_and_no_bound_is_given(source, run):
    status, out, _ = run(f"verify proof.npz {source} --json")
    assert (status, json.loads(out)["z_upper"]) == (1, None)
    assert "another process" in json.loads(out)["message"]


def test_an_infinite_z_is_proven_in_strict_json(run):
    Path("up.json").write_text('{"policies": [[1, 1, 1]]}')
    assert run("certify river-swim:3 --policies up.json --proof proof")[0] == 1
    status, out, _ = run("verify proof --json")
    verdict = json.loads(out, parse_constant=pytest.fail)
    assert (status, verdict["z_upper"], verdict["z_lower"] > 1e308) == (0, None, True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("verify missing.npz", "No such file"),
        ("verify .", "directory"),
        ("verify result.json", "not a zip file"),
        ("verify process.npz", "no array proof_version"),
        ("verify process.npz --gamma 0.9", "none is given"),
        ("compress river-swim --k 1 --proof missing/proof.npz", "cannot write"),
        ("compress process.npz --gamma 0.9 --k 1 --proof process.npz", "would overwrite"),
        ("compress river-swim --k 1 --proof same --output same", "would overwrite"),
    ],
)
def test_bad_input_gets_one_line_and_no_solve(command, cause, run):
    Path("result.json").write_text("{}")
    np.savez("process.npz", transitions=np.ones((1, 2, 1)), start=[1])
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    "command", ["compress river-swim --k 1", "certify river-swim --policies uniform"]
)
def test_a_proof_that_cannot_be_written_does_not_cost_the_result(command, run, monkeypatch):
    def full_disk(*_):
        raise InputError("no space left")

    monkeypatch.setattr(api, "save_proof", full_disk)
    status, out, err = run(f"{command} --proof proof.npz --json")
    assert (status, json.loads(out)["status"]) == (2, "certified")
    assert err.endswith("no space left\n")

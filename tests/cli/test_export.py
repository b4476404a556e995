import json
import math
import subprocess
import sys

import pytest

from psc_opt.cli import main
from tests.models.test_files import scip_optimum


def export(arguments, output):
    return main(["export", *arguments.split(), "--output", str(output)])


@pytest.mark.parametrize("suffix", [".mps", ".lp", ".NL"])
@pytest.mark.parametrize(
    ("model", "optimum"), [("exact", 78.452), ("surrogate", math.sqrt(231.196))]
)
def test_scip_solves_the_exported_model(model, optimum, suffix, tmp_path, capsys):
    path = tmp_path / f"model{suffix}"
    assert export(f"river-swim --model {model} --policies uniform --json", path) == 0
    assert json.loads(capsys.readouterr().out)["variables"] == 13
    assert scip_optimum(path.rename(path.with_suffix(suffix.lower()))) == pytest.approx(
        optimum, 2e-5
    )


def test_a_set_cover_of_the_first_pool_shrinks_as_sigma_grows(tmp_path):
    sizes = []
    for sigma in (1.5, 5):
        assert export(f"river-swim --model set-cover --sigma {sigma}", tmp_path / "cover.lp") == 0
        sizes.append(scip_optimum(tmp_path / "cover.lp"))
    assert sizes[0] > sizes[1] == pytest.approx(1)


def test_a_set_cover_of_listed_policies_drops_the_repeat(tmp_path):
    policies = [dict.fromkeys(range(6), action) for action in ("up", "down", "up")]
    listed = tmp_path / "policies.json"
    listed.write_text(json.dumps({"policies": policies}))
    export(f"river-swim --model set-cover --sigma 2 --policies {listed}", tmp_path / "cover.mps")
    assert scip_optimum(tmp_path / "cover.mps") == pytest.approx(2)


def test_labels_stay_out_of_the_file(tmp_path):
    table = tmp_path / "process.csv"
    table.write_text(
        "state,action,next_state,probability\nmine,mine >= 1,mine,1\nmine,end,mine,1\n"
    )
    export(f"{table} --gamma 0.9 --start mine --model exact --policies uniform", tmp_path / "m.lp")
    assert "mine" not in (tmp_path / "m.lp").read_text()
    assert scip_optimum(tmp_path / "m.lp") == pytest.approx(2, rel=1e-5)


def test_tiny_occupancies_get_a_warning(tmp_path, capsys):
    assert export("river-swim:40 --model exact --policies uniform", tmp_path / "m.mps") == 0
    assert "solvers may fail" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "name", "cause"),
    [
        ("--model exact --policies uniform", "model.txt", "must end in"),
        ("--model exact", "model.lp", "needs --policies"),
        ("--model surrogate --policies uniform --sigma 3", "model.lp", "leave it out"),
        ("--model set-cover", "model.lp", "needs --sigma"),
        ("--model set-cover --sigma 1", "model.lp", "above 1"),
        ("--model set-cover --sigma 2 --seed -1", "model.lp", "seed"),
        ("--model exact --policies absent.json", "model.lp", "cannot read"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_old_file(arguments, name, cause, tmp_path, capsys):
    (tmp_path / name).write_text("old")
    assert export(f"river-swim {arguments}", tmp_path / name) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / name).read_text() == "old"


def test_bad_input_does_not_wait_for_pyomo(tmp_path):
    script = """
import sys
from psc_opt.cli import main
assert main("export river-swim --model exact --policies absent.json --output m.lp".split()) == 2
assert not {"pyomo", "cvxpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)

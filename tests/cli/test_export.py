import json
import math
import subprocess
import sys

import pytest

import psc_opt as psc
from psc_opt.cli import main
from psc_opt.solvers import solve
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


@pytest.mark.parametrize("suffix", [".mps", ".lp", ".nl"])
def test_the_lifted_lp_and_the_convex_programs_keep_their_optima(suffix, tmp_path):
    cmp, path = psc.load("river-swim:3"), tmp_path / f"model{suffix}"
    assert export("river-swim:3 --model lifted --policies uniform", path) == 0
    assert scip_optimum(path) == pytest.approx(solve(psc.models.lifted_lp(cmp, "uniform")).value)

    cmp = psc.load("inventory:2")
    assert export("inventory:2 --model off-policy --policies uniform --sigma 2", path) == 0
    problem = psc.models.off_policy(cmp, "uniform", cmp.rewards, 2)
    assert scip_optimum(path) == pytest.approx(solve(problem).value, rel=1e-4)

    # In one state Z is 1 over the least probability, and the step raises that by a fifth.
    (tmp_path / "p.json").write_text(json.dumps({"policies": [{"0": {"0": 0.2, "1": 0.8}}]}))
    assert export(f"random:1:2 --model leader-step --policies {tmp_path / 'p.json'}", path) == 0
    assert scip_optimum(path) == pytest.approx(1 / 0.24, rel=1e-4)


def test_the_off_policy_program_takes_a_file_of_rewards(tmp_path):
    """Within D2 <= 1.25 of the uniform policy, an action is taken three times in four at most."""
    (reward := tmp_path / "reward.json").write_text(json.dumps({"0": {"1": 1}}))
    arguments = f"--model off-policy --policies uniform --sigma 1.25 --reward {reward}"
    assert export(f"random:1:2 --gamma 0.9 {arguments}", tmp_path / "m.lp") == 0
    assert scip_optimum(tmp_path / "m.lp") == pytest.approx(7.5, rel=1e-4)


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
        ("--model off-policy --policies uniform", "model.lp", "needs --sigma"),
        ("--model off-policy --policies uniform --sigma 2 --targets t", "m.lp", "leave it out"),
        ("--model lifted --policies uniform --reward r.json", "model.lp", "leave it out"),
        ("--model set-cover", "model.lp", "needs --sigma"),
        ("--model set-cover --sigma 1", "model.lp", "above 1"),
        ("--model set-cover --sigma 2 --seed -1", "model.lp", "seed"),
        ("--model exact --policies absent.json", "model.lp", "cannot read"),
    ],
)
def test_bad_input_gets_one_line_and_leaves_the_old_file(arguments, name, cause, tmp_path, capsys):
    (tmp_path / name).write_text("Pyomo, old")
    assert export(f"river-swim {arguments}", tmp_path / name) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / name).read_text() == "Pyomo, old"


def test_bad_input_does_not_wait_for_pyomo(tmp_path):
    script = """
import sys
from psc_opt.cli import main
assert main("export river-swim --model exact --policies absent.json --output m.lp".split()) == 2
assert not {"pyomo", "cvxpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)

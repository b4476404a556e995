"""The library's files, against their index, their proofs and answers known otherwise."""

import json
import math
import re
import shutil
import subprocess
import sys

import highspy
import numpy as np
import pyscipopt
import pytest

import psc_opt as psc
from models import catalogue, generate, timing
from models.index import INSTANCES, read_index
from models.proving import prove
from psc_opt.errors import InternalError
from psc_opt.mdp.occupancy import occupancy_of
from psc_opt.models.writing import write_model

INDEX = read_index()
ENTRIES = {entry.name: entry for entry in catalogue.catalogue()}


def bracket(name):
    return tuple(float(INDEX[f"{name}.mps"][side]) for side in ("lower", "upper"))


def named(model="", **columns):
    rows = (row for row in INDEX.values() if columns.items() <= row.items())
    return [row["file"].removesuffix(".mps") for row in rows if row["file"].startswith(model)]


def read_by_scip(path):
    scip = pyscipopt.Model()
    scip.hideOutput()
    scip.readProblem(str(path))
    return scip


def text_and_numbers(path):
    parts = re.split(r"(?<= )(-?\d\S*)", path.read_text())
    return parts[::2], np.array(parts[1::2], dtype=float)


def test_the_library_is_small_and_its_index_lists_every_file():
    files = list(INSTANCES.glob("*.mps"))
    assert {path.name for path in files} == INDEX.keys() == {e.file for e in ENTRIES.values()}
    assert sum(path.stat().st_size for path in [*files, *catalogue.STORED.iterdir()]) < 3e6


@pytest.mark.parametrize("name", ENTRIES)
def test_each_file_is_what_its_entry_builds(name, tmp_path):
    entry = ENTRIES[name]
    write_model(entry.build(), tmp_path / entry.file)
    new, stored = (text_and_numbers(folder / entry.file) for folder in (tmp_path, INSTANCES))
    assert new[0] == stored[0]
    np.testing.assert_allclose(new[1], stored[1], rtol=1e-9)


@pytest.mark.parametrize(
    "name", [name for name in named(grade="trivial") if "best" not in name and "swim12" not in name]
)
def test_scip_s_optimum_of_a_file_lies_in_its_bracket(name):
    scip, (lower, upper) = read_by_scip(INSTANCES / f"{name}.mps"), bracket(name)
    scip.setParams({"limits/gap": 1e-4, "limits/time": 120})
    scip.optimize()
    assert scip.getStatus() in ("optimal", "gaplimit")
    assert lower * (1 - 3e-4) <= scip.getObjVal() <= upper * (1 + 3e-4)
    if optimum := INDEX[f"{name}.mps"]["optimum"]:
        assert scip.getObjVal() == pytest.approx(float(optimum), rel=3e-4)


@pytest.mark.parametrize("k", [1, 3, 8])
def test_two_actions_have_their_closed_form(k):
    lower, upper = bracket(f"exact-two-actions-k{k}")
    assert lower <= 1 / math.cos(math.pi / (2 * k + 2)) ** 2 <= upper


@pytest.mark.parametrize(
    "name", ["exact-river-swim12-k1", "exact-river-swim12-best-k1", "exact-inventory6-best-k1"]
)
def test_enumeration_agrees_with_the_bracket(name):
    entry, (lower, upper) = ENTRIES[name], bracket(name)
    assert lower <= psc.best_response(entry.cmp, entry.policies(), "enumeration").value <= upper


def test_some_small_qcqps_that_scip_leaves_open_are_bracketed_within_two_percent():
    rows = [INDEX[f"{name}.mps"] for name in named("exact", grade="unsolved")]
    assert all(float(row["seconds"]) >= 57 and float(row["gap"]) > 0.01 for row in rows)
    narrow = [row for row in rows if float(row["upper"]) <= 1.02 * float(row["lower"])]
    assert sum(int(row["variables"]) < 200 for row in narrow) >= 2


REGENERATED = (
    "exact-river-swim6-best-k2",
    "exact-gridworld3-best-k1",
    "exact-inventory12-best-k1",
    "exact-frozenlake-best-k2",
    "exact-gridworld3-best-k2",
    "exact-river-swim9-k3",
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    REGENERATED,
)
def test_a_proof_is_written_again_and_its_witness_is_a_point_of_the_file(name, tmp_path):
    entry, (lower, upper) = ENTRIES[name], bracket(name)
    assert generate.main([str(tmp_path), "--only", name]) == 0
    verdict = psc.verify(proof := tmp_path / f"{name}.proof.npz", entry.cmp)
    # Another processor may round otherwise, and so branch otherwise.
    assert (verdict.z_lower, verdict.z_upper) == pytest.approx((lower, upper), rel=entry.gap + 1e-5)

    with np.load(proof) as arrays:
        assert arrays["policies"] == pytest.approx(entry.policies())
        w = occupancy_of(entry.cmp, arrays["witness"])
    scip = read_by_scip(INSTANCES / entry.file)

    def is_feasible(z):
        point, values = scip.createSol(), {f"w({i})": x for i, x in enumerate(w)} | {"z": z}
        for variable in scip.getVars():
            point[variable] = values[variable.name]
        return scip.checkSol(point, original=True)

    assert is_feasible(verdict.z_lower)
    assert not is_feasible(1.0001 * verdict.z_lower)


@pytest.mark.parametrize("name", named("set-cover"))
def test_a_cover_and_a_packing_prove_the_bracket_of_the_file(name, tmp_path):
    proven = prove(ENTRIES[name], tmp_path)
    proof = json.loads((tmp_path / f"{name}.proof.json").read_text())
    highs = highspy.Highs()
    highs.readModel(str(INSTANCES / f"{name}.mps"))
    matrix = highs.getLp().a_matrix_
    columns = np.split(np.array(matrix.index_), matrix.start_[1:-1])
    assert {i for j in proof["cover"] for i in columns[j]} == set(range(highs.getNumRow()))
    heaviest = max(sum(proof["packing"][i] for i in column) for column in columns)
    assert min(proof["packing"]) >= 0
    bounds = math.ceil(sum(proof["packing"]) / heaviest), len(proof["cover"])
    assert bounds == (proven.lower, proven.upper) == bracket(name)


def test_the_script_runs_from_anywhere_and_keeps_the_other_rows(tmp_path):
    shutil.copy(INSTANCES / "index.csv", tmp_path)
    command = [sys.executable, generate.__file__, ".", "--only", "surrogate-gridworld3-*"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert read_index(tmp_path) == INDEX
    assert len(list(tmp_path.glob("*.mps"))) == len(list(tmp_path.glob("*.proof.json"))) == 2


@pytest.mark.slow
def test_a_solver_that_is_cut_off_leaves_its_gap(tmp_path, monkeypatch):
    monkeypatch.setattr(timing, "SECONDS", 1)
    for name in "exact-gridworld7-best-k1", named("set-cover", grade="unsolved")[0]:
        assert generate.main([str(tmp_path), "--time", "--only", name]) == 0
        row = read_index(tmp_path)[f"{name}.mps"]
        assert (row["grade"], row["optimum"]) == ("unsolved", "") or row["known_from"] == "proof"
        assert float(row["seconds"]) < 10
        assert float(row["gap"]) > 0.01


@pytest.mark.slow
def test_a_formulation_that_a_solver_takes_past_its_bracket_is_refused(tmp_path, monkeypatch):
    build = timing.models.lifted_qcqp
    wrong = ENTRIES["exact-two-actions-k1"].policies()
    monkeypatch.setattr(timing.models, "exact_qcqp", lambda cmp, _, scaled=False: build(cmp, wrong))
    with pytest.raises(InternalError, match="it claims"):
        generate.main([str(tmp_path), "--time", "--only", "exact-two-actions-k3"])


def test_an_unknown_name_gets_one_line(tmp_path, capsys):
    assert generate.main([str(tmp_path), "--only", "nothing"]) == 2
    assert "no instance matches 'nothing'" in capsys.readouterr().err

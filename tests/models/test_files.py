"""Model files, read back by the solvers themselves."""

import csv
import math
import runpy
from pathlib import Path

import highspy
import pyscipopt
import pytest

from psc_opt.models import exact_qcqp, lp_surrogate, set_cover
from psc_opt.models.writing import write_model
from psc_opt.sources import load

LIBRARY = Path(__file__).parents[2] / "models"


def index(folder):
    return list(csv.DictReader((folder / "index.csv").read_text().splitlines()))


def scip_optimum(path):
    scip = pyscipopt.Model()
    scip.hideOutput()
    scip.readProblem(str(path))
    scip.setParams({"limits/gap": 1e-5, "limits/time": 120})
    scip.optimize()
    assert scip.getStatus() in ("optimal", "gaplimit")
    return scip.getObjVal()


@pytest.mark.parametrize("suffix", [".mps", ".lp", ".nl"])
def test_scip_reads_each_program_in_each_format(suffix, tmp_path):
    cmp, path = load("river-swim"), tmp_path / f"model{suffix}"
    for model, optimum in (
        (exact_qcqp(cmp, "uniform"), 78.452),
        (lp_surrogate(cmp, "uniform"), math.sqrt(231.196)),
        (set_cover([[1, 1, 0], [0, 1, 1], [1, 0, 1]]), 2),
    ):
        write_model(model, path)
        assert scip_optimum(path) == pytest.approx(optimum, rel=2e-5)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("suffix", [".mps", ".lp"])
def test_highs_reads_the_surrogate(suffix, tmp_path):
    path = tmp_path / f"model{suffix}"
    write_model(lp_surrogate(load("river-swim"), "uniform"), path)
    highs = highspy.Highs()
    highs.readModel(str(path))
    highs.run()
    assert highs.getObjectiveValue() ** 2 == pytest.approx(231.196, rel=1e-5)


@pytest.mark.parametrize("row", index(LIBRARY / "instances"), ids=lambda row: row["file"])
def test_each_library_instance_solves_to_its_listed_optimum(row):
    optimum = scip_optimum(LIBRARY / "instances" / row["file"])
    assert optimum == pytest.approx(float(row["optimum"]), rel=1e-4)


def test_the_library_is_small_and_is_what_its_command_writes(tmp_path):
    stored = LIBRARY / "instances"
    runpy.run_path(str(LIBRARY / "generate.py"))["main"](tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in stored.iterdir()}
    assert sum(path.stat().st_size for path in stored.iterdir()) < 1_000_000
    for new, old in zip(index(tmp_path), index(stored), strict=True):
        assert float(new.pop("optimum")) == pytest.approx(float(old.pop("optimum")), rel=1e-4)
        assert new == old

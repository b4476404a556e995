"""Model files, read back by the solvers themselves."""

import math

import highspy
import pyscipopt
import pytest

from psc_opt.io import load
from psc_opt.models import exact_qcqp, lp_surrogate, set_cover
from psc_opt.models.writing import write_model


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

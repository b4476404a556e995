"""Which solver a model goes to, and that solver's own version."""

import re
import subprocess
import sys
from importlib.metadata import version

import cyipopt
import pyomo.environ as pyo
import pyscipopt
import pytest

from psc_opt.errors import InputError, MissingExtraError
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, lp_surrogate_cvxpy, set_cover
from psc_opt.solvers import installed_solvers, solve, solver_version, solvers_for
from tests.processes import bandit


@pytest.mark.parametrize(
    ("solver", "package"),
    [("highs", "highspy"), ("appsi_highs", "highspy"), ("clarabel", "clarabel"), ("SCS", "scs")],
)
def test_a_solver_has_the_version_of_its_own_package(solver, package):
    assert version(package).startswith(solver_version(solver))


def test_ipopt_s_version_is_not_cyipopt_s():
    assert solver_version("ipopt") == ".".join(map(str, cyipopt.IPOPT_VERSION))


def test_scip_has_one_version_by_every_route():
    found = {
        solver_version("scip"),
        solver_version("scip_direct"),
        solver_version("scip", lp_surrogate_cvxpy(bandit(2), "uniform")),
        solver_version(None, exact_qcqp(bandit(2), "uniform")),
    }
    assert len(found) == 1
    assert found.pop().startswith(f"{pyscipopt.Model().version()}.")


def test_a_program_s_version_is_what_it_prints():
    said = subprocess.run(["cbc", "-quit"], capture_output=True, text=True).stdout
    printed = re.search(r"Version: (\S+)", said)[1]
    assert solver_version("cbc") == solver_version(pyo.SolverFactory("cbc")) == printed


def test_an_object_that_does_not_tell_has_no_version():
    solver = pyo.SolverFactory("glpk")
    solver.version = lambda: None
    assert solver_version(solver) is None


@pytest.mark.parametrize(
    "arguments",
    [["simplex"], [None], [-1], ["highs", "text"], ["scs", lp_surrogate(bandit(2), "uniform")]],
)
def test_no_version_is_given_for_what_solve_would_refuse(arguments):
    with pytest.raises(InputError):
        solver_version(*arguments)


def test_each_model_goes_to_the_solvers_that_take_it():
    assert installed_solvers() == ["highs", "scip", "clarabel", "ipopt"]
    assert solvers_for(set_cover([[True]])) == ["highs", "scip"]
    assert solvers_for(exact_qcqp(bandit(2), "uniform")) == ["scip"]
    assert solvers_for(exact_qcqp_cvxpy(bandit(2), "uniform")) == ["ipopt"]
    with pytest.raises(InputError, match="highs does not take this model: use scip"):
        solve(exact_qcqp(bandit(2), "uniform"), "highs")
    with pytest.raises(InputError, match="unknown solver"):
        solve(set_cover([[True]]), "simplex")
    with pytest.raises(InputError, match="only scip"):
        solve(set_cover([[True]]), stop_at_value=1)
    with pytest.raises(InputError, match="not str"):
        solve("model.mps")


def test_a_missing_ipopt_names_its_extra(monkeypatch):
    problem = exact_qcqp_cvxpy(bandit(2), "uniform")
    monkeypatch.setitem(sys.modules, "cyipopt", None)
    with pytest.raises(MissingExtraError, match=r"\[ipopt\]"):
        solve(problem)

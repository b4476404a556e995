"""Each solver's own version, which need not be that of the package around it."""

import re
import subprocess
from importlib.metadata import version

import cyipopt
import pyomo.environ as pyo
import pyscipopt
import pytest

from psc_opt.errors import InputError
from psc_opt.models import exact_qcqp, lp_surrogate, lp_surrogate_cvxpy
from psc_opt.solvers import solver_version
from tests.processes import bandit


@pytest.mark.parametrize(
    ("solver", "package"),
    [("highs", "highspy"), ("appsi_highs", "highspy"), ("clarabel", "clarabel"), ("SCS", "scs")],
)
def test_a_solver_in_a_package_of_the_same_version(solver, package):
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


def test_an_object_that_does_not_tell_has_none():
    solver = pyo.SolverFactory("glpk")
    solver.version = lambda: None
    assert solver_version(solver) is None


@pytest.mark.parametrize(
    "arguments",
    [["simplex"], [None], [-1], ["highs", "text"], ["scs", lp_surrogate(bandit(2), "uniform")]],
)
def test_what_solve_would_refuse_is_refused(arguments):
    with pytest.raises(InputError):
        solver_version(*arguments)

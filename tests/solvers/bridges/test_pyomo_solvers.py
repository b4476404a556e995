"""A solver is recognised by its class or program, and never by a part of its name."""

import pyomo.environ as pyo
import pytest
from pyomo.contrib.solver.common.factory import SolverFactory as ModernFactory
from pyomo.contrib.solver.solvers.scip.scip_direct import ScipDirect

from psc_opt.solvers.bridges.pyomo_interfaces import is_interface
from psc_opt.solvers.bridges.pyomo_solvers import SCIP, SolverInfo, solver_info

SOLVERS = "baron", "cbc", "cplex", "cyipopt", "glpk", "gurobi", "highs", "ipopt", "maingo"
SOLVERS += "mosek", "scip", "xpress"


def solver_in(name):
    """Pyomo's registered names are words joined by underscores, one of which is the solver's."""
    return next((word for word in name.split("_") if word in SOLVERS), None)


@pytest.mark.parametrize("factory", [pyo.SolverFactory, ModernFactory], ids=["classic", "modern"])
def test_the_table_has_every_interface_that_pyomo_registers_for_its_solvers(factory):
    names = [name for name in factory if solver_in(name) and not name.startswith("_")]
    assert len(names) > 5
    for name in names:
        instance = factory(name)
        assert is_interface(instance), name
        assert solver_in(name) in map(solver_in, solver_info(instance).interfaces), name


def test_a_subclass_with_a_name_of_its_own_is_still_its_solver():
    class Mine(ScipDirect):
        pass

    assert solver_info(Mine(name="cbc")) is SCIP
    assert solver_info(pyo.SolverFactory("glpk", name="gurobi")).interfaces == ("glpk",)


@pytest.mark.parametrize(
    ("path", "is_global"), [("gurobi/bonmin", False), ("bonmin/couenne", True)]
)
def test_a_program_is_known_by_its_file_and_not_by_its_folder(path, is_global, tmp_path):
    program = tmp_path / path
    program.parent.mkdir()
    program.touch(0o700)
    assert solver_info(pyo.SolverFactory(str(program))).is_global == is_global


@pytest.mark.parametrize("name", ["scipy.fsolve", "mindtpy", "gams"])
def test_nothing_is_assumed_of_an_unlisted_solver(name):
    instance = pyo.SolverFactory(name)
    assert solver_info(instance) == SolverInfo()

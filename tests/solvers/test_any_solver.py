"""What is particular to solvers that are reached through Pyomo or cvxpy."""

import time

import cvxpy as cp
import numpy as np
import pyomo.environ as pyo
import pytest
from pyomo.common import Executable
from pyomo.contrib.solver.common.factory import SolverFactory as ModernFactory
from pyomo.opt import SolverResults

from psc_opt.errors import InputError, MissingExtraError
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, lp_surrogate_cvxpy, set_cover
from psc_opt.solvers import Termination, solve
from tests.processes import bandit
from tests.solvers.problems import hard_cover

POLICY = [0.25, 0.75]


@pytest.mark.parametrize(
    ("factory", "name"),
    [(pyo.SolverFactory, "cbc"), (pyo.SolverFactory, "scip_direct"), (ModernFactory, "highs")],
)
def test_an_object_solves_and_keeps_no_trace_of_the_call(factory, name):
    solver = factory(name)
    solution = solve(lp_surrogate(bandit(2), POLICY), solver, budget=20)
    assert (solution.termination, solution.value) == ("global optimum", pytest.approx(2))
    assert name in solution.solver
    assert not solver.options if name == "cbc" else solver.config.time_limit is None


def test_an_object_s_own_options_count():
    solver = pyo.SolverFactory("scip_direct", options={"limits/solutions": 1})
    solution = solve(hard_cover(), solver, budget=30, options={"limits/nodes": 1000})
    assert solution.termination is Termination.LIMIT
    assert solution.value > 0
    assert solution.solve_seconds < 15


def test_a_loose_gap_shows_in_cbc_s_bound():
    solution = solve(hard_cover(), "cbc", budget=30, gap=0.9)
    assert solution.termination is Termination.GLOBAL_OPTIMUM
    assert solution.bound < 32 < solution.value  # HiGHS soon finds a cover by 32


def test_scs_is_held_to_the_budget():
    rows, x = np.random.default_rng(0).random((60, 60)), cp.Variable(60, nonneg=True)
    problem = cp.Problem(cp.Maximize(cp.sum(cp.log(x))), [rows @ x <= 1])
    endless = {"eps": 1e-300, "max_iters": 10**6}
    began = time.monotonic()
    solution = solve(problem, "SCS", budget=0.2, options=endless)
    assert (solution.termination, solution.bound) == (Termination.LIMIT, None)
    assert time.monotonic() - began < 5


def test_a_global_solver_s_optimum_of_the_qcqp_is_global():
    solution = solve(exact_qcqp(bandit(2), POLICY), "scip_direct")
    assert solution.termination is Termination.GLOBAL_OPTIMUM
    assert (solution.value, solution.bound) == pytest.approx((4, 4), rel=1e-5)


class Local:
    """A scripted interface to a local solver. Like Pyomo's own, it gives the value as a bound."""

    CONFIG = ()

    def __init__(self, condition, w):
        self.condition, self.w = condition, w

    def available(self, exception_flag=True):
        return True

    def solve(self, model):
        z = self.w[0] ** 2 / POLICY[0] + self.w[1] ** 2 / POLICY[1]
        model.w.set_values(dict(enumerate(self.w)))
        model.z.value = z
        results = SolverResults()
        results.solver.termination_condition = pyo.TerminationCondition[self.condition]
        results.problem.lower_bound = results.problem.upper_bound = z
        return results


@pytest.mark.parametrize(
    ("condition", "w", "expected"),
    [
        ("optimal", [0, 1], ("local optimum", 4 / 3)),
        ("maxIterations", [0, 1], ("limit", 4 / 3)),
        ("maxIterations", [1, 1], ("limit", None)),
        ("infeasible", [1, 1], ("failure", None)),
    ],
)
def test_a_local_solver_s_status_and_bound_are_not_taken_for_global_ones(condition, w, expected):
    solution = solve(exact_qcqp(bandit(2), POLICY), Local(condition, w))
    assert (solution.termination, solution.value, solution.bound) == (*expected, None)


@pytest.mark.parametrize(
    ("build", "solver", "cause"),
    [
        (exact_qcqp, "cbc", "only linear"),
        (exact_qcqp_cvxpy, "scs", "scs does not take this model"),
        (lp_surrogate, "scs", "in Pyomo, and the solver reads cvxpy"),
        (lp_surrogate_cvxpy, "appsi_highs", "in cvxpy, and the solver reads Pyomo"),
        (lp_surrogate, "_mock_cbc", "unknown solver"),
        (lp_surrogate, 3, "unknown solver"),
    ],
)
def test_a_solver_that_does_not_fit_is_refused(build, solver, cause):
    with pytest.raises(InputError, match=cause):
        solve(build(bandit(2), POLICY), solver)


def test_a_missing_program_s_error_says_how_to_get_it(tmp_path, monkeypatch, capfd):
    advice = "Pyomo cannot run glpk: run apt-get install glpk-utils"
    try:
        with monkeypatch.context() as patch:
            patch.setenv("PATH", str(tmp_path))
            Executable("glpsol").rehash()
            with pytest.raises(MissingExtraError, match=advice):
                solve(set_cover([[True]]), "glpk")
    finally:
        Executable("glpsol").rehash()
    assert capfd.readouterr() == ("", "")


def test_an_object_that_pyomo_could_not_create_is_a_missing_solver():
    with pytest.raises(MissingExtraError, match="Pyomo cannot run no_such_program"):
        solve(set_cover([[True]]), pyo.SolverFactory("no_such_program"))


def test_a_missing_package_s_error_says_where_to_look(monkeypatch):
    monkeypatch.setattr(cp, "installed_solvers", list)
    with pytest.raises(MissingExtraError, match=r"cvxpy\.org/install names the package for SCS"):
        solve(lp_surrogate_cvxpy(bandit(2), POLICY), "scs")

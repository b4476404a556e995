"""Gaps, bounds and time limits mean the same on every solver, however it spells them."""

from functools import cache
from importlib.util import find_spec

import cvxpy as cp
import numpy as np
import pyomo.environ as pyo
import pytest

import psc_opt as psc
from psc_opt.models import exact_qcqp, lp_surrogate_cvxpy, set_cover
from psc_opt.solvers import solve
from tests.processes import bandit

COVERS = np.random.default_rng(0).random((60, 60)) < 0.15
FEWEST = 9
GUROBI = ["gurobi_direct", "gurobi_persistent", "gurobi", "appsi_gurobi", "gurobi_persistent_v2"]


def skip_unless_installed(solver):
    """Gurobi and CPLEX are not free, so the tests do not install them."""
    for name, package in {"gurobi": "gurobipy", "cplex": "cplex"}.items():
        if name in solver.lower() and not find_spec(package):
            pytest.skip(f"{package} is not installed")


def cover(solver, sign=1, constant=0, covers=COVERS):
    """The optimum is sign * (FEWEST + constant). A name in capitals gets it in cvxpy."""
    skip_unless_installed(solver)
    if solver.isupper():
        x = cp.Variable(covers.shape[1], boolean=True)
        goal = cp.Minimize if sign > 0 else cp.Maximize
        return cp.Problem(goal(sign * (cp.sum(x) + constant)), [covers @ x >= 1])
    model = set_cover(covers)
    model.size.expr = sign * (model.size.expr + constant)
    model.size.sense = pyo.minimize if sign > 0 else pyo.maximize
    return model


@cache
def inventory():
    return psc.load("inventory:4")


LOOSE = [
    ("highs", {"mip_rel_gap": 0.9}),
    ("highs", {"mip_abs_gap": 1000.0}),
    ("scip", {"limits/gap": 9}),
    ("scip_direct", {"limits/absgap": 1000}),
    ("appsi_highs", {"mip_rel_gap": 0.9}),
    ("cbc", {"ratio": 0.9}),
    ("cbc", {"ratioGap": 0.9}),
    ("cbc", {"allowableGap": 1000}),
    ("appsi_cbc", {"allowableGap": 1000}),
    ("appsi_cbc", {"ratioG": 0.9}),
    *((name, {"mipgap": 0.9}) for name in GUROBI),
    ("gurobi_persistent", {"MIP_Gap": 0.9}),
    ("cplex_direct", {"mipgap": 0.9}),
    ("HIGHS", {"mip_rel_gap": 0.9}),
    ("SCIP", {"limits/gap": 9}),
    ("SCIP", {"scip_params": {"limits/gap": 9}}),
    ("SCIPY", {"scipy_options": {"mip_rel_gap": 0.9}}),
    ("GUROBI", {"mipgap": 0.9}),
    ("CPLEX", {"cplex_params": {"mip.tolerances.mipgap": 0.9}}),
]
BRANCHING = list(dict.fromkeys(solver for solver, _ in LOOSE))


@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize(("solver", "options"), LOOSE, ids=str)
def test_a_stop_at_the_user_s_looser_gap_is_no_optimum(solver, options, sign):
    solution = solve(cover(solver, sign, 3), solver, options=options)
    assert solution.termination == "gap limit"
    if solver == "appsi_cbc":
        assert solution.bound is None
    else:
        assert sign * solution.bound - 1e-6 <= FEWEST + 3 <= sign * solution.value + 1e-6


@pytest.mark.parametrize("gap", [1e-6, 0.9])
@pytest.mark.parametrize("solver", BRANCHING)
def test_an_optimum_is_within_the_gap_of_a_true_bound(solver, gap):
    solution = solve(cover(solver, -1, 3), solver, gap=gap)
    assert solution.termination == "global optimum"
    if solver == "appsi_cbc":
        assert solution.bound is None
    else:
        assert solution.bound >= -(FEWEST + 3) - 1e-6
        assert solution.bound == pytest.approx(solution.value, rel=gap)


def test_cbc_s_bound_on_a_maximum_keeps_its_sign():
    solution = solve(cover("cbc", -1), "cbc", options={"maxNodes": 0, "cuts": "off"})
    assert solution.termination == "limit"
    assert -FEWEST <= solution.bound < 0


def test_cbc_proves_nothing_if_it_seeks_only_large_improvements():
    solution = solve(cover("cbc"), "cbc", options={"increment": 5})
    assert (solution.termination, solution.bound) == ("gap limit", None)


def test_a_gap_in_an_object_s_configuration_wins():
    solver = pyo.SolverFactory("appsi_highs")
    solver.config.mip_gap = 0.9
    solution = solve(cover("appsi_highs"), solver)
    assert (solution.termination, solution.solver) == ("gap limit", "highs")


@pytest.mark.parametrize(
    ("solver", "options"),
    [("scs", {"eps": 0.1}), ("clarabel", {"tol_gap_rel": 0.1, "tol_feas": 0.1})],
)
def test_a_convex_solver_s_loose_accuracy_is_no_optimum(solver, options):
    x = cp.Variable(60, nonneg=True)
    problem = cp.Problem(cp.Minimize(cp.sum(x)), [COVERS @ x >= 1])
    assert solve(problem, solver, options=options).termination == "gap limit"


@pytest.mark.parametrize("solver", ["highs", "HIGHS"])
def test_highs_measures_the_gap_with_the_objective_s_constant(solver):
    solution = solve(cover(solver, constant=-FEWEST - 1), solver, gap=0.5)
    assert solution.termination == "global optimum"
    assert solution.bound == pytest.approx(solution.value, rel=0.5)


@pytest.mark.slow
@pytest.mark.parametrize("shorter", ["budget", "option"])
@pytest.mark.parametrize(
    ("solver", "option"),
    [
        ("cbc", "seconds"),
        ("glpk", "tmlim"),
        ("appsi_highs", "time_limit"),
        ("scip_direct", "limits/time"),
        ("gurobi_direct", "TimeLimit"),
        ("gurobi_persistent", "timelimit"),
        ("GUROBI", "timelimit"),
        ("SCIP", "limits/time"),
    ],
)
def test_the_shorter_time_limit_holds_and_the_point_is_kept(solver, option, shorter):
    short = 1 if solver in ("cbc", "glpk") else 0.6  # Programs get whole seconds.
    budget, own = (short, 8) if shorter == "budget" else (8, short)
    skip_unless_installed(solver)
    covers = np.random.default_rng(0).random((300, 300)) < 0.05
    model = cover(solver, covers=covers)
    solution = solve(model, solver, budget=budget, options={option: own})
    assert solution.termination == "limit"
    assert solution.solve_seconds < 5
    assert solution.value is not None or solver == "glpk"  # which finds none so soon


@pytest.mark.parametrize("name", GUROBI)
def test_gurobi_s_bound_on_the_qcqp_is_its_own(name):
    skip_unless_installed(name)
    solver = pyo.SolverFactory(name)
    solver.options["MIPGapAbs"] = 1000
    solution = solve(exact_qcqp(inventory(), "uniform", psc.peaks(inventory())), solver)
    assert solution.termination == "gap limit"
    assert solution.bound > 16.33
    assert not psc.best_response(inventory(), "uniform", solver).is_global
    assert psc.best_response(inventory(), "uniform", name).is_global


@pytest.mark.parametrize("solver", GUROBI)
def test_gurobi_s_local_optimum_is_called_so(solver):
    skip_unless_installed(solver)
    if pyo.SolverFactory(solver).version() < (13,):
        pytest.skip("Gurobi has a local method from version 13")
    model = exact_qcqp(inventory(), "uniform", psc.peaks(inventory()))
    solution = solve(model, solver, options={"OptimalityTarget": 1})
    assert (solution.termination, solution.bound) == ("local optimum", None)
    assert solution.value == pytest.approx(model.z.value)


def test_cvxpy_s_scip_leaves_no_duals():
    problem = lp_surrogate_cvxpy(bandit(2), [0.25, 0.75])
    solve(problem, "highs")
    assert solve(problem, "scip").value == pytest.approx(2)
    assert all(row.dual_value is None for row in problem.constraints)

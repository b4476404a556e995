"""One set of reference problems, on every back end."""

import sys

import cvxpy as cp
import numpy as np
import pyomo.environ as pyo
import pytest

from psc_opt.errors import InputError, MissingExtraError
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, set_cover
from psc_opt.solvers import Termination, installed_solvers, solve, solvers_for
from tests.processes import bandit
from tests.solvers.problems import slow

ROUTES = ["pyomo highs", "pyomo scip", "cvxpy highs", "cvxpy clarabel", "cvxpy ipopt"]


def program(route, sense, rows, integer=False):
    """Optimise 3x + 2y + 7 over x, y >= 0 and `rows(x, y)`: the model, its solver, x and y."""
    layer, solver = route.split()
    if layer == "cvxpy":
        x, y = (cp.Variable(nonneg=True, integer=integer) for _ in range(2))
        goal = cp.Maximize if sense == "maximize" else cp.Minimize
        return cp.Problem(goal(3 * x + 2 * y + 7), rows(x, y)), solver, x, y
    model = pyo.ConcreteModel()
    model.v = pyo.Var([0, 1], domain=pyo.NonNegativeIntegers if integer else pyo.NonNegativeReals)
    x, y = model.v.values()
    model.goal = pyo.Objective(expr=3 * x + 2 * y + 7, sense=getattr(pyo, sense))
    model.rows = pyo.ConstraintList(rule=rows(x, y))
    return model, solver, x, y


def segment(x, y):
    return [x + y == 4, 2 * x <= 5, 2 * x >= 1]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(("sense", "best"), [("maximize", 2.5), ("minimize", 0.5)])
def test_a_linear_program_gives_its_optimum_in_silence(route, sense, best, capfd):
    model, solver, x, y = program(route, sense, segment)
    solution = solve(model, solver)
    assert (x.value, y.value) == pytest.approx((best, 4 - best), abs=1e-5)
    assert solution.value == pytest.approx(15 + best)
    if solver == "ipopt":
        assert (solution.termination, solution.bound) == (Termination.LOCAL_OPTIMUM, None)
    else:
        assert solution.termination is Termination.GLOBAL_OPTIMUM
        assert solution.bound == pytest.approx(15 + best)
    assert solution.solver == solver
    assert min(solution.build_seconds, solution.solve_seconds) > 0
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("route", ROUTES[:3])
def test_integers_are_respected(route):
    model, solver, x, _ = program(route, "maximize", segment, integer=True)
    solution = solve(model, solver)
    assert (x.value, solution.value, solution.bound) == pytest.approx((2, 17, 17))


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (lambda x, y: [x + y <= 1, x + y >= 2], Termination.INFEASIBLE),
        (lambda x, y: [x - y <= 1], Termination.UNBOUNDED),
    ],
)
def test_a_program_without_an_optimum_is_told_apart_by_all_but_ipopt(route, rows, expected):
    model, solver, *_ = program(route, "maximize", rows)
    solution = solve(model, solver)
    assert solution.termination is (Termination.FAILURE if solver == "ipopt" else expected)
    assert (solution.value, solution.bound) == (None, None)


@pytest.mark.parametrize("route", ROUTES)
def test_a_solvers_error_becomes_a_failure(route):
    model, solver, *_ = program(route, "maximize", segment)
    solution = solve(model, solver, options={"no_such_option": 1})
    assert (solution.termination, solution.bound) == (Termination.FAILURE, None)
    assert solution.message


@pytest.mark.parametrize("build", [exact_qcqp, lp_surrogate])
def test_coefficients_past_a_solvers_range_give_no_answer(build, capfd):
    solution = solve(build(bandit(2), [1e-60, 1]))
    assert (solution.value, solution.bound) == (None, None)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("solver", ["clarabel", "ipopt"])
def test_a_convex_program_gives_its_closed_form(solver):
    x = cp.Variable(3, nonneg=True)
    problem = cp.Problem(cp.Minimize(cp.sum_squares(x) + 1), [cp.sum(x) == 1])
    assert solve(problem, solver).value == pytest.approx(4 / 3)
    assert x.value == pytest.approx(np.full(3, 1 / 3), abs=1e-5)


def test_ipopt_calls_a_local_optimum_local():
    problem = exact_qcqp_cvxpy(bandit(2), [0.25, 0.75])
    problem.var_dict["w"].value = np.array([0.01, 0.99])
    solution = solve(problem, options={"mu_strategy": "monotone", "mu_init": 1e-3})
    assert solution.termination is Termination.LOCAL_OPTIMUM
    assert solution.value == pytest.approx(4 / 3, rel=1e-5)


def test_scip_stops_at_a_value_or_at_a_bound():
    found = solve(slow("scip"), stop_at_value=1.5)
    assert found.termination is Termination.THRESHOLD
    assert found.value >= 1.5
    proven = solve(slow("scip"), stop_at_bound=1e4)
    assert proven.termination is Termination.THRESHOLD
    assert proven.bound <= 1e4


def test_a_loose_gap_shows_in_the_bound():
    solution = solve(slow("highs"), gap=0.9)
    assert solution.termination is Termination.GLOBAL_OPTIMUM
    assert solution.bound < solution.value - 1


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

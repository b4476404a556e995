"""`solve` gives the same answers to one set of reference problems, on every solver."""

import cvxpy as cp
import numpy as np
import pyomo.environ as pyo
import pytest

from psc_opt.errors import InputError
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, set_cover
from psc_opt.solvers import Termination, solve
from tests.processes import bandit
from tests.solvers.problems import hard_cover, hard_qcqp

BUILT_IN = ["pyomo highs", "pyomo scip", "cvxpy highs", "cvxpy clarabel", "cvxpy ipopt"]
# Pyomo's classic interface, its imitation of that, and its modern one; then cvxpy's.
OTHERS = ["pyomo cbc", "pyomo glpk", "pyomo appsi_highs", "pyomo scip_direct", "cvxpy scs"]
ROUTES = BUILT_IN + OTHERS
INTEGER = [*BUILT_IN[:3], *OTHERS[:4]]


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


@pytest.mark.parametrize("route", INTEGER)
def test_integers_are_respected(route):
    model, solver, x, _ = program(route, "maximize", segment, integer=True)
    solution = solve(model, solver)
    assert (x.value, solution.value, solution.bound) == pytest.approx((2, 17, 17), rel=2e-6)


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (lambda x, y: [x + y <= 1, x + y >= 2], Termination.INFEASIBLE),
        (lambda x, y: [x - y <= 1], Termination.UNBOUNDED),
        (lambda x, y: [x - y <= -1, x - y >= 1], Termination.INFEASIBLE),  # and so is its dual
    ],
)
def test_all_but_ipopt_tell_infeasible_from_unbounded(route, rows, expected):
    model, solver, *_ = program(route, "maximize", rows)
    solution = solve(model, solver)
    assert solution.termination in (["failure", "limit"] if solver == "ipopt" else [expected])
    assert (solution.value, solution.bound) == (None, None)


@pytest.mark.parametrize("route", [*BUILT_IN[:3], "pyomo cbc"])
def test_an_unbounded_integer_program_is_called_so_and_keeps_its_objective(route):
    model, solver, x, y = program(route, "maximize", lambda x, y: [x - y <= 1], integer=True)
    assert solve(model, solver).termination is Termination.UNBOUNDED
    x.value, y.value = 1, 1
    assert (model.goal() if "pyomo" in route else model.objective.value) == 12


@pytest.mark.parametrize(("total", "ending"), [(31, "unbounded"), (29, "infeasible")])
def test_where_scip_cannot_tell_unbounded_from_infeasible_a_second_solve_does(total, ending):
    """Coins of 6, 10 and 15 pay any sum above 29, but not 29."""
    model = pyo.ConcreteModel()
    model.z, model.coins = pyo.Var(), pyo.Var([6, 10, 15], domain=pyo.NonNegativeIntegers)
    model.goal = pyo.Objective(expr=model.z, sense=pyo.maximize)
    model.paid = pyo.Constraint(expr=sum(c * model.coins[c] for c in model.coins) == total)
    blind = {"heuristics/trivial/freq": -1, "constraints/linear/maxprerounds": 0}
    solution = solve(model, "scip", options=blind)
    assert (solution.termination, solution.message) == (ending, "inforunbd")


@pytest.mark.parametrize("route", [route for route in ROUTES if "pyomo" in route])
def test_without_an_objective_any_feasible_point_is_optimal(route):
    model, solver, x, y = program(route, "maximize", segment)
    model.del_component(model.goal)
    solution = solve(model, solver)
    assert (solution.termination, solution.value) == (Termination.GLOBAL_OPTIMUM, 0)
    assert x.value + y.value == pytest.approx(4)
    assert not list(model.component_objects(pyo.Objective))


@pytest.mark.parametrize("solver", ["highs", "scip", "cbc"])
def test_a_model_with_fixed_variables_is_feasible_just_if_their_values_are(solver):
    model, _, x, y = program("pyomo any", "maximize", segment)
    x.fix(3)
    assert solve(model, solver).termination is Termination.INFEASIBLE
    y.fix(1)
    assert solve(model, solver).termination is Termination.INFEASIBLE
    x.fix(1)
    y.fix(3)
    solution = solve(model, solver)
    assert (solution.termination, solution.value, solution.bound) == ("global optimum", 16, 16)


def test_a_problem_without_variables_has_its_constant():
    assert solve(cp.Problem(cp.Maximize(3))).value == 3


@pytest.mark.parametrize("sign", [1, -1])
def test_highs_stops_at_a_cutoff_with_the_model_s_sign_and_constant(sign):
    model = hard_cover()
    model.size.expr = sign * (model.size.expr + 1000)
    model.size.sense = pyo.minimize if sign > 0 else pyo.maximize
    solution = solve(model, budget=20, options={"objective_target": sign * 1060})
    assert solution.termination is Termination.THRESHOLD
    assert solution.value == pytest.approx(model.size())
    assert 1000 < sign * solution.value <= 1060


def test_highs_takes_any_number_of_threads_after_any_other():
    model = set_cover(np.eye(3))
    values = [solve(model, options={"threads": threads}).value for threads in (2, 1, 3)]
    assert values == [3, 3, 3]


@pytest.mark.parametrize("solver", ["highs", "cbc", "glpk", "appsi_highs"])
@pytest.mark.parametrize(
    ("sense", "slopes"), [("maximize", [2, 0.5, 0]), ("minimize", [2, 0, 0.5])]
)
def test_a_dual_is_the_optimum_s_slope_in_the_right_side(solver, sense, slopes):
    model, *_ = program("pyomo any", sense, segment)
    model.dual = pyo.Suffix(direction=pyo.Suffix.IMPORT)
    solve(model, solver)
    assert [model.dual[row] for row in model.rows.values()] == pytest.approx(slopes)
    solve(model, "scip")
    assert not model.dual


@pytest.mark.parametrize("route", [*BUILT_IN, "pyomo glpk", "pyomo scip_direct", "cvxpy scs"])
def test_a_solver_s_error_becomes_a_failure(route):
    model, solver, *_ = program(route, "maximize", segment)
    solution = solve(model, solver, options={"no_such_option": 1})
    assert (solution.termination, solution.bound) == (Termination.FAILURE, None)
    assert solution.message


@pytest.mark.parametrize("build", [exact_qcqp, lp_surrogate])
def test_coefficients_past_a_solver_s_range_give_no_answer(build, capfd):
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
    found = solve(hard_qcqp(), stop_at_value=1.5)
    assert found.termination is Termination.THRESHOLD
    assert found.value >= 1.5
    proven = solve(hard_qcqp(), stop_at_bound=1e4)
    assert proven.termination is Termination.THRESHOLD
    assert proven.bound <= 1e4


def test_a_loose_gap_shows_in_the_bound():
    solution = solve(hard_cover(), gap=0.9)
    assert solution.termination is Termination.GLOBAL_OPTIMUM
    assert solution.bound < solution.value - 1


@pytest.mark.parametrize(
    "arguments",
    [{"budget": -1}, {"budget": "5"}, {"budget": np.nan}, {"gap": -1}, {"options": "threads=1"}],
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        solve(set_cover([[True]]), **arguments)


def test_two_objectives_are_refused():
    model = set_cover([[True]])
    model.second = pyo.Objective(expr=model.x[0])
    with pytest.raises(InputError, match="2 objectives"):
        solve(model)

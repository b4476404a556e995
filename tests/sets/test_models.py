"""The explicit models and the best responses range over the targets, and no further."""

import numpy as np
import pytest

import psc_opt as psc
from psc_opt import models
from psc_opt.solvers import installed_solvers, solve
from tests.sets.oracle import ENDINGS, Rules, random_policy, shares, tiny_process, vector, worst


def drawn(ending, limits=1):
    rng = np.random.default_rng(list(ENDINGS).index(ending))
    cmp = tiny_process(rng, ending)
    rules, policy = Rules.drawn(cmp, rng, True, True, limits), random_policy(cmp, rng)
    return cmp, rules, policy, shares(cmp, [policy])


@pytest.mark.parametrize("ending", ENDINGS)
def test_each_model_reaches_its_value_over_the_corners(ending):
    cmp, rules, policy, d = drawn(ending)
    corners, targets = rules.corners(), rules.given()
    z, surrogate = worst(corners, d), (corners @ d[0] ** -0.5).max()
    assert solve(models.exact_qcqp(cmp, policy, targets=targets)).value == pytest.approx(z, 1e-3)
    for build in models.lp_surrogate, models.lp_surrogate_cvxpy:
        assert solve(build(cmp, policy, targets=targets)).value == pytest.approx(surrogate, 1e-5)
    lifted = solve(models.lifted_lp(cmp, policy, targets=targets)).value
    assert z * (1 - 1e-6) <= lifted <= 1.1 * z


def test_a_model_of_a_list_chooses_one_of_its_points():
    cmp, rng = psc.load("river-swim"), np.random.default_rng(0)
    targets = [random_policy(cmp, rng) for _ in range(6)]
    given = [random_policy(cmp, rng) for _ in range(2)]
    z = worst(shares(cmp, targets), shares(cmp, given))
    assert solve(models.exact_qcqp(cmp, given, targets=targets)).value == pytest.approx(z, 1e-3)
    response = psc.best_response(cmp, given, "gradient", targets=targets)
    assert response.is_global
    assert response.value == pytest.approx(z)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("solver", ["gradient", "successive-lp", "ipopt", "scip", "enumeration"])
def test_each_best_response_is_a_target_and_is_about_the_worst(solver, ending):
    if solver == "ipopt" and solver not in installed_solvers():
        pytest.skip("Ipopt is not installed")
    cmp, rules, policy, d = drawn(ending, limits=solver != "enumeration")
    response = psc.best_response(cmp, policy, solver, starts=12, targets=rules.given())
    z = worst(rules.corners(), d)
    assert rules.holds(vector(cmp, response.policy))
    assert (0.9 if solver == "gradient" else 0.999) * z <= response.value <= z * (1 + 1e-9)
    too_long_for_scip = cmp.gamma == 0.999
    assert response.is_global == {"enumeration": True, "scip": not too_long_for_scip}.get(
        solver, False
    )

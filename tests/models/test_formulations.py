"""The formulations of Z and its relaxations agree with enumeration, and can be changed."""

import pyomo.environ as pyo
import pytest

import psc_opt as psc
from psc_opt import models
from psc_opt.solvers import solve
from tests.rl.cases import RIVER, swimmer

MDPS = [RIVER, psc.load("random:3:3:1"), psc.load("river-swim:4", horizon=3)]


def by_enumeration(cmp, policy, **options):
    return psc.best_response(cmp, policy, "enumeration", **options).value


@pytest.mark.parametrize("cmp", MDPS, ids=repr)
@pytest.mark.parametrize("near", [None, psc.PolicySet(near="uniform", epsilon=0.5)])
def test_each_formulation_has_z_as_its_optimum_and_each_relaxation_is_above(cmp, near):
    [policy] = psc.random_policies(cmp, 1, seed=3)
    z = by_enumeration(cmp, policy, targets=near)
    scaled = models.exact_qcqp(cmp, policy, scaled=True, targets=near)
    for model in scaled, models.lifted_qcqp(cmp, policy, targets=near):
        assert solve(model, gap=1e-5).value == pytest.approx(z, rel=1e-3)
        worst = psc.policy_from_occupancy(cmp, model.w)
        assert psc.divergence(cmp, worst, policy) == pytest.approx(z, rel=1e-3)
    for kind in "surrogate", "coverability", "lifted":
        assert z * (1 - 1e-6) <= psc.relaxation(cmp, policy, kind, targets=near) < 20 * z


def test_the_relaxations_have_their_closed_forms():
    """Two mirrored policies for one state: the worst target is the uniform one or a vertex."""
    cmp, pair = psc.load("random:1:2"), [[0.2, 0.8], [0.8, 0.2]]
    found = [psc.relaxation(cmp, pair, kind) for kind in ("surrogate", "coverability", "lifted")]
    assert found == pytest.approx([(0.5 / 0.2**0.5 + 0.5 / 0.8**0.5) ** 2, 3.125, 3.125])


def test_the_polytope_alone_gives_a_maximum_occupancy():
    model = models.occupancy_polytope(RIVER)
    model.most = pyo.Objective(expr=model.w[11], sense=pyo.maximize)
    assert solve(model).value == pytest.approx(psc.occupancy(RIVER, swimmer(1))[11])


def test_rows_and_duals_are_numbered_like_the_given_policies():
    policies = [swimmer(1), "uniform", swimmer(0.9)]
    model = models.lp_surrogate(RIVER, policies)
    problem = models.lp_surrogate_cvxpy(RIVER, policies)
    model.dual = pyo.Suffix(direction=pyo.Suffix.IMPORT)
    assert solve(model).value == pytest.approx(solve(problem).value)
    assert [*model.surrogate] == [1, 2]
    assert model.inverse_root_d[1, 0].value == pytest.approx(
        psc.occupancy(RIVER, "uniform")[0] ** -0.5
    )
    duals = [0, *(abs(model.dual[model.surrogate[k]]) for k in (1, 2))]
    assert problem.constraints[0].dual_value == pytest.approx(duals, abs=1e-6)


@pytest.mark.parametrize(
    "build",
    [
        models.exact_qcqp,
        models.lp_surrogate,
        models.lifted_lp,
        models.coverability_lp,
        models.lp_surrogate_cvxpy,
        models.exact_qcqp_cvxpy,
    ],
)
def test_other_policies_go_into_a_model_that_keeps_the_user_s_constraints(build):
    def restricted(policy):
        model = build(RIVER, policy)
        if isinstance(model, pyo.ConcreteModel):
            model.mine = pyo.Constraint(expr=model.w[11] <= 0.01)
            return model
        return type(model)(model.objective, [*model.constraints, model.var_dict["w"][11] <= 0.01])

    def value(model):
        if not isinstance(model, pyo.ConcreteModel):
            model.var_dict["w"].value = psc.occupancy(RIVER, swimmer(0.1))
            model.var_dict["z"].value = 1
        return solve(model, gap=1e-5).value

    changed = restricted("uniform")
    before = value(changed)
    models.set_policies(changed, RIVER, swimmer(0.8))
    assert value(changed) == pytest.approx(value(restricted(swimmer(0.8))), rel=1e-4) != before
    with pytest.raises(psc.InputError, match="build it again"):
        models.set_policies(changed, RIVER, ["uniform"] * 2)


@pytest.mark.parametrize("build", [models.lp_surrogate, models.lp_surrogate_cvxpy])
def test_policies_can_be_replaced_when_the_last_has_no_row(build):
    model = build(RIVER, ["uniform", swimmer(1)])
    models.set_policies(model, RIVER, [swimmer(0.8), swimmer(1)])
    assert solve(model).value == pytest.approx(solve(build(RIVER, swimmer(0.8))).value)

"""Models to build on and to change, against enumeration."""

import numpy as np
import pyomo.environ as pyo
import pytest

import psc_opt as psc
from psc_opt import models
from psc_opt.solvers import solve
from tests.rl.cases import RIVER, swimmer

PROCESSES = [RIVER, psc.load("random:3:3:1"), psc.load("river-swim:4", horizon=3)]


def by_enumeration(cmp, policy, **options):
    return psc.best_response(cmp, policy, "enumeration", **options).value


@pytest.mark.parametrize("cmp", PROCESSES, ids=repr)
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


def test_the_polytope_alone_gives_the_peaks():
    model = models.occupancy_polytope(RIVER)
    model.most = pyo.Objective(expr=model.w[11], sense=pyo.maximize)
    assert solve(model).value == pytest.approx(psc.occupancy(RIVER, swimmer(1))[11])


def test_rows_and_duals_are_indexed_by_the_caller_s_places():
    policies = [swimmer(1), "uniform", swimmer(0.9)]
    model, problem = (
        models.lp_surrogate(RIVER, policies),
        models.lp_surrogate_cvxpy(RIVER, policies),
    )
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
        if hasattr(model, "var_dict"):
            model.var_dict["w"].value, model.var_dict["z"].value = (
                psc.occupancy(RIVER, swimmer(0.1)),
                1,
            )
        return solve(model, gap=1e-5).value

    changed = restricted("uniform")
    before = value(changed)
    models.set_policies(changed, RIVER, swimmer(0.8))
    assert value(changed) == pytest.approx(value(restricted(swimmer(0.8))), rel=1e-4) != before
    with pytest.raises(psc.InputError, match="build it again"):
        models.set_policies(changed, RIVER, ["uniform"] * 2)


def test_the_table_of_divergences_has_a_row_for_each_target():
    targets, candidates = psc.random_policies(RIVER, 3), [swimmer(0.5), swimmer(1)]
    expected = [[psc.divergence(RIVER, w, d) for d in candidates] for w in targets]
    assert psc.divergences(RIVER, targets, candidates) == pytest.approx(np.array(expected))
    assert targets == psc.random_policies(RIVER, 3) != psc.random_policies(RIVER, 3, seed=1)


@pytest.mark.parametrize("seed", range(5))
def test_a_best_response_does_not_start_at_a_policy_of_the_same_seed(seed):
    for policy in (
        np.random.default_rng(seed).dirichlet([1, 1], 6),
        psc.random_policies(RIVER, 1, seed=seed),
    ):
        assert psc.best_response(RIVER, policy, "gradient", seed=seed).value > 1.5


def test_psca_stops_as_soon_as_sigma_is_proven():
    seen = []
    result = psc.compress(RIVER, 10, method="psca", callback=lambda *row: seen.append(row))
    assert result.status == "certified"
    assert seen[-1][2] <= result.z_upper <= 10
    assert by_enumeration(RIVER, seen[-2][1]) > 9.9

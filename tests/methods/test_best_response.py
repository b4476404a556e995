import math

import numpy as np
import pyomo.environ as pyo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psc_opt.api.best_response import best_response
from psc_opt.errors import InputError
from psc_opt.io import load
from psc_opt.mdp.labelled.policies import divergence
from psc_opt.mdp.occupancy import random_policies, uniform_policy
from psc_opt.result import Stop
from tests.processes import bandit, enumerated_z, from_dense, random_cmp
from tests.solvers.test_any_solver import POLICY, Local

LOCAL = ["gradient", "successive-lp", "ipopt"]
GLOBAL = ["scip", "enumeration"]


def instance(seed, k):
    cmp = random_cmp(seed, states=3)
    policies = random_policies(cmp, k, np.random.default_rng(seed))
    return cmp, 0.8 * policies + 0.2 * uniform_policy(cmp)


@settings(max_examples=12)
@given(st.integers(0, 10_000), st.integers(1, 3))
def test_no_local_response_exceeds_the_global_one(seed, k):
    cmp, policies = instance(seed, k)
    best = best_response(cmp, policies, "scip")
    assert best.is_global
    for solver in LOCAL:
        local = best_response(cmp, policies, solver, starts=4, seed=seed)
        assert not local.is_global
        assert 1 <= local.value <= best.value * (1 + 1e-4)
        recomputed = min(divergence(cmp, local.policy, policy) for policy in policies)
        assert local.value == pytest.approx(recomputed)


@pytest.mark.parametrize("solver", GLOBAL)
@pytest.mark.parametrize("seed", range(4))
def test_a_global_response_to_one_policy_is_the_best_vertex(solver, seed):
    cmp, (policy,) = instance(seed, 1)
    response = best_response(cmp, policy, solver)
    assert response.is_global
    assert response.value == pytest.approx(enumerated_z(cmp, policy), rel=1e-4)


@pytest.mark.parametrize("as_object", [False, True])
def test_a_global_solver_of_pyomo_s_gives_the_best_vertex(as_object):
    cmp, (policy,) = instance(0, 1)
    solver = pyo.SolverFactory("scip_direct") if as_object else "scip_direct"
    response = best_response(cmp, policy, solver, starts=3)
    assert (response.is_global, response.solver) == (True, "scip_direct")
    assert response.value == pytest.approx(enumerated_z(cmp, policy), rel=1e-4)


def test_a_local_solver_of_pyomo_s_runs_from_each_start_and_is_not_global():
    starts = []

    class Recording(Local):
        def solve(self, model):
            starts.append(model.w[0].value)
            return super().solve(model)

    response = best_response(bandit(2), POLICY, Recording("optimal", [0, 1]), starts=3)
    assert len(set(starts)) == 3
    assert (response.value, response.is_global) == (pytest.approx(4 / 3), False)


def test_a_function_s_best_reply_is_valued_by_the_package():
    def each_action(cmp, policies, starts, seconds):
        assert (policies.tolist(), starts.shape) == ([POLICY], (2, 2))
        assert 0 < seconds <= 5
        policies[:] = 0
        return [{"0": action} for action in cmp.actions]

    response = best_response(bandit(2), POLICY, each_action, starts=2, time_limit=5)
    assert (response.value, response.is_global) == (pytest.approx(4), False)
    assert response.solver == "each_action"


def test_a_function_cannot_reply_from_outside_the_targets():
    targets = {"forbid": {"0": ["0"]}}
    response = best_response(bandit(3), [0.1, 0.4, 0.5], lambda *_: [0.9, 0.1, 0], targets=targets)
    assert response.policy["0"]["0"] == 0
    assert response.value <= 2.5 * (1 + 1e-9)


def test_scip_claims_no_optimum_where_a_pair_too_rare_for_it_decides_z():
    """The last pair's squared occupancy is under SCIP's zero, and gives most of Z."""
    transitions = np.array([[[1 - 1e-5, 1e-5]] * 2, [[1, 0]] * 2])
    cmp = from_dense(transitions, [1, 0], 0.9)
    policy = np.array([0.5, 0.5, 1 - 1e-6, 1e-6])
    response = best_response(cmp, policy, "scip")
    assert not response.is_global or enumerated_z(cmp, policy) <= response.value * (1 + 1e-4)


@pytest.mark.parametrize("seed", range(3))
def test_scip_claims_nothing_false_on_a_random_mdp_with_a_rare_state(seed):
    cmp = random_cmp(seed, rare=1e-5)
    response = best_response(cmp, "uniform", "scip", time_limit=0.5)
    z = enumerated_z(cmp, uniform_policy(cmp))
    assert not response.is_global or z <= response.value * (1 + 1e-4)


@pytest.mark.parametrize("solver", LOCAL)
def test_on_river_swim_one_start_falls_short_and_many_do_not(solver):
    cmp = load("river-swim")
    z = enumerated_z(cmp, uniform_policy(cmp))
    assert min(best_response(cmp, "uniform", solver, seed=s).value for s in range(8)) < z / 2
    many = best_response(cmp, "uniform", solver, starts=16, seed=3)
    assert many.value == pytest.approx(z, rel=1e-4)


@pytest.mark.parametrize("solver", [*LOCAL, "scip"])
def test_against_two_policies_the_response_randomises(solver):
    """Each vertex is well covered, so a cover of the vertices is no compression."""
    policies = [[0.9, 0.1], [0.1, 0.9]]
    assert divergence(bandit(2), [1, 0], policies[0]) == pytest.approx(1 / 0.9)
    response = best_response(bandit(2), policies, solver, starts=8)
    assert response.value == pytest.approx(25 / 9, rel=1e-4)
    assert response.policy["0"]["0"] == pytest.approx(0.5, abs=1e-3)


def test_gradient_ascent_reaches_the_boundary_where_no_gradient_vanishes():
    response = best_response(bandit(4), "uniform", "gradient")
    assert response.value == pytest.approx(4, rel=1e-5)
    assert max(response.policy["0"].values()) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("solver", LOCAL + GLOBAL)
def test_a_policy_without_full_support_does_not_lower_the_value(solver):
    assert best_response(bandit(2), [1, 0], solver).value == math.inf
    response = best_response(bandit(2), [[1, 0], [0.25, 0.75]], solver, starts=8)
    assert response.value == pytest.approx(4, rel=1e-4)


@pytest.mark.parametrize("solver", LOCAL + GLOBAL)
def test_a_time_limit_leaves_a_policy_and_no_claim(solver):
    cmp = load("gridworld")
    response = best_response(cmp, "uniform", solver, time_limit=1e-9)
    assert (response.stopped, response.is_global) == (Stop.TIME_LIMIT, False)
    assert response.value == pytest.approx(divergence(cmp, response.policy, "uniform"))


@pytest.mark.parametrize(
    ("source", "policies", "arguments", "cause"),
    [
        ("river-swim", "uniform", {"solver": "newton"}, "choose from gradient"),
        ("river-swim", "uniform", {"solver": None}, "unknown best response"),
        ("river-swim", "uniform", {"solver": "cbc"}, "only linear"),
        ("river-swim", "uniform", {"solver": "scs"}, "scs does not take this model"),
        ("river-swim", "uniform", {"solver": lambda cmp: "uniform"}, "starts, seconds"),
        ("river-swim", "uniform", {"solver": lambda *_: None}, "the reply of <lambda>"),
        ("river-swim", "uniform", {"starts": 0}, "starts"),
        ("river-swim", ["uniform"] * 2, {"solver": "enumeration"}, "one policy only"),
        ("gridworld:5", "uniform", {"solver": "enumeration"}, "too many"),
    ],
)
def test_bad_input_is_refused(source, policies, arguments, cause):
    with pytest.raises(InputError, match=cause):
        best_response(load(source), policies, **arguments)

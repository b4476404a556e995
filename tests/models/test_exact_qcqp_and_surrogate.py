"""The exact QCQP and its LP surrogate."""

import io
import subprocess
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from psc_opt.errors import InputError
from psc_opt.mdp.occupancy import divergences, occupancy_of, random_policies, uniform_policy
from psc_opt.models import exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, lp_surrogate_cvxpy
from psc_opt.solvers import Termination, solve
from tests.processes import action_blind, all_vertices, bandit, enumerated_z, fork, random_cmp

SEEDS = range(10)


@cache
def instance(seed, k=None):
    """A random MDP with k policies, by default 1, 2 or 3."""
    cmp = random_cmp(seed, states=3)
    policies = random_policies(cmp, k or 1 + seed % 3, np.random.default_rng(seed))
    return cmp, 0.8 * policies + 0.2 * uniform_policy(cmp)


def optimum(model, solver=None):
    solution = solve(model, solver)
    assert solution.termination is Termination.GLOBAL_OPTIMUM
    return solution.value


@cache
def exact_solution(seed):
    """Z, and the worst-covered occupancy."""
    model = exact_qcqp(*instance(seed))
    z = optimum(model)
    return z, np.maximum([w.value for w in model.w.values()], 0)


@cache
def surrogate_optimum(seed):
    return optimum(lp_surrogate(*instance(seed)))


@pytest.mark.parametrize("seed", SEEDS)
def test_z_lies_between_any_target_s_divergence_and_the_squared_surrogate(seed):
    cmp, policies = instance(seed)
    others = occupancy_of(cmp, random_policies(cmp, 50, np.random.default_rng(0)))
    targets = np.vstack([others, all_vertices(cmp)])
    seen = divergences(targets, occupancy_of(cmp, policies)).min(axis=1).max()
    z, _ = exact_solution(seed)
    assert seen <= z * (1 + 1e-4)
    assert z <= surrogate_optimum(seed) ** 2 * (1 + 1e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_z_of_one_policy_equals_enumeration_with_or_without_bounds_on_w(seed):
    cmp, (policy,) = instance(seed, k=1)
    max_occupancy = all_vertices(cmp).max(axis=0) if seed % 2 else None
    z = optimum(exact_qcqp(cmp, policy, max_occupancy))
    assert z == pytest.approx(enumerated_z(cmp, policy), rel=1e-4)


@pytest.mark.parametrize("seed", SEEDS)
def test_pyomo_and_cvxpy_agree_on_the_surrogate(seed):
    in_cvxpy = optimum(lp_surrogate_cvxpy(*instance(seed)), "clarabel")
    assert in_cvxpy == pytest.approx(surrogate_optimum(seed), rel=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_global_optimum_in_pyomo_is_a_local_one_in_cvxpy(seed):
    z, w = exact_solution(seed)
    problem = exact_qcqp_cvxpy(*instance(seed))
    problem.var_dict["w"].value = w
    problem.var_dict["z"].value = z
    stay_near = {"mu_strategy": "monotone", "mu_init": 1e-6, "bound_push": 1e-8}
    assert solve(problem, options=stay_near).value == pytest.approx(z, rel=1e-4)


def test_in_one_state_z_and_the_squared_surrogate_are_one_over_the_least_probability():
    policy = [0.5, 0.3, 0.2]
    assert optimum(exact_qcqp(bandit(3), policy)) == pytest.approx(5, rel=1e-5)
    assert optimum(lp_surrogate(bandit(3), policy)) ** 2 == pytest.approx(5)


@pytest.mark.parametrize("k", [1, 2, 3])
def test_evenly_spaced_angles_give_the_closed_form_for_two_actions(k):
    angle = np.pi / (2 * (k + 1))
    first = np.sin(angle * np.arange(1, k + 1)) ** 2
    z = optimum(exact_qcqp(bandit(2), np.column_stack([first, 1 - first])))
    assert z == pytest.approx(1 / np.cos(angle) ** 2, rel=1e-5)


def test_when_actions_do_not_matter_z_is_their_number_and_the_surrogate_is_loose():
    visits = np.array([0.5, 0.3, 0.2])
    cmp = action_blind(visits, 2)
    assert optimum(exact_qcqp(cmp, "uniform")) == pytest.approx(2, rel=1e-4)
    squared = optimum(lp_surrogate(cmp, "uniform")) ** 2
    assert squared == pytest.approx(2 * np.sqrt(visits).sum() ** 2)


def test_a_fork_has_its_closed_form():
    z = optimum(exact_qcqp(fork(2, 3, 0.8), "uniform"))
    assert z == pytest.approx(0.2 * 2 + 0.8 * 2 * 3, rel=1e-4)


def test_a_policy_without_full_support_is_left_out():
    model = exact_qcqp(bandit(2), [[1, 0], [0.25, 0.75]])
    assert len(model.divergence) == 1
    assert optimum(model) == pytest.approx(4, rel=1e-5)


@pytest.mark.parametrize("build", [exact_qcqp, exact_qcqp_cvxpy, lp_surrogate, lp_surrogate_cvxpy])
def test_policies_that_all_lack_support_are_refused(build):
    with pytest.raises(InputError, match="never takes state '0', action '1'"):
        build(bandit(2), [[1, 0], [0, 1]])


def test_a_bound_set_by_hand_changes_the_optimum():
    model = exact_qcqp(bandit(2), [0.25, 0.75])
    model.w[0].setub(0.5)
    assert optimum(model) == pytest.approx(4 / 3, rel=1e-5)


@pytest.mark.parametrize("build", [exact_qcqp, lp_surrogate])
def test_labels_stay_out_of_a_model(build):
    cmp = replace(bandit(2), states=("mine\nEND",), actions=("mine 1", "mine 2"), name="mine")
    printed = io.StringIO()
    build(cmp, "uniform").pprint(printed)
    assert "flow" in printed.getvalue()
    assert "mine" not in printed.getvalue()


def test_pyomo_models_are_built_and_solved_in_silence_and_without_cvxpy():
    script = """
import sys
import psc_opt.solvers
assert not {"pyomo", "cvxpy"} & set(sys.modules)
from psc_opt.models import exact_qcqp, lp_surrogate
from tests.processes import bandit
for build in exact_qcqp, lp_surrogate:
    assert psc_opt.solvers.solve(build(bandit(2), "uniform")).value > 1
assert "cvxpy" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")

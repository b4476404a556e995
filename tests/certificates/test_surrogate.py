import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from psc_opt._util.budget import Budget
from psc_opt.certificates.enclosure import enclose
from psc_opt.certificates.surrogate import surrogate_bound
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.policy_weights import weights_by_matrices
from psc_opt.mdp.occupancy import random_policies
from psc_opt.methods.psca.surrogate_minimum import surrogate_minimum
from psc_opt.models import lp_surrogate
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve
from tests.processes import action_blind, bandit, random_cmp


def squared_surrogate(cmp, policies, budget):
    omega = Polytope(cmp)
    bound = surrogate_bound(
        omega,
        enclose(cmp, policies),
        bound_max_occupancy(omega, Budget()),
        budget,
        weights_by_matrices,
    )
    return bound.value if bound else math.inf


@given(st.integers(0, 10_000), st.integers(1, 4))
def test_the_bound_is_the_explicit_lp_squared_and_never_under_its_minimum(seed, k):
    cmp = random_cmp(seed)
    policies = random_policies(cmp, k, np.random.default_rng(seed))
    expected = solve(lp_surrogate(cmp, policies)).value ** 2
    assert squared_surrogate(cmp, policies, Budget()) == pytest.approx(expected, rel=1e-6)
    assert squared_surrogate(cmp, policies, Budget(0)) >= expected * (1 - 1e-7)
    assert surrogate_minimum(Polytope(cmp), Budget()) <= expected * (1 + 1e-7)


def test_the_surrogate_s_minimum_has_its_closed_form_when_actions_do_not_matter():
    visits = np.array([0.5, 0.3, 0.2])
    minimum = surrogate_minimum(Polytope(action_blind(visits, 3)), Budget())
    assert minimum == pytest.approx(3 * np.sqrt(visits).sum() ** 2)


def test_without_support_the_bound_is_infinite():
    assert squared_surrogate(bandit(2), np.eye(2), Budget()) == math.inf

import cvxpy as cp
import numpy as np
import pytest

from psc_opt._util.budget import Budget
from psc_opt.local.centre import centre
from psc_opt.sets.polytope import Polytope
from tests.processes import random_cmp

COSTS = {0: lambda d: -cp.log(d), 1: cp.inv_pos, -0.5: lambda d: -cp.sqrt(d)}


@pytest.mark.parametrize("power", COSTS)
@pytest.mark.parametrize("seed", range(3))
def test_newton_agrees_with_a_cone_solver(power, seed):
    cmp = random_cmp(seed, 6, 3)
    weights = np.random.default_rng(seed).exponential(size=cmp.n_pairs)
    d = cp.Variable(cmp.n_pairs)
    cp.Problem(cp.Minimize(weights @ COSTS[power](d)), [cmp.flow @ d == cmp.inflow]).solve(
        "CLARABEL"
    )
    np.testing.assert_allclose(centre(Polytope(cmp), weights, power, Budget()), d.value, atol=1e-4)

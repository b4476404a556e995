"""The LP that is filled in as matrices, against `lp_surrogate` with the same coefficients."""

import numpy as np
import pyomo.environ as pyo
import pytest

from psc_opt._util.budget import Budget
from psc_opt.io import as_set
from psc_opt.models import lp_surrogate
from psc_opt.relaxations.maximin import Maximin
from psc_opt.solvers import solve
from tests.sets.oracle import ENDINGS
from tests.sets.test_models import drawn

pytestmark = pytest.mark.filterwarnings("ignore::psc_opt.InputWarning")


def explicit(targets, coefficients):
    model = lp_surrogate(targets.cmp, "uniform", targets=targets)
    model.surrogate.deactivate()
    rows = [model.z <= sum(c * model.w[i] for i, c in enumerate(row)) for row in coefficients]
    model.rows = pyo.ConstraintList(rule=rows)
    return solve(model, "glpk").value


@pytest.mark.parametrize("restricted", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_each_solve_in_turn_has_the_model_s_value_and_duals_that_prove_it(ending, restricted):
    cmp, rules, *_ = drawn(ending)
    targets, rng = as_set(cmp, rules.given() if restricted else None), np.random.default_rng(0)
    lp = Maximin(targets, 3, np.maximum(targets.slater_point, 1e-3))
    for _ in range(3):
        coefficients = rng.exponential(size=(3, cmp.n_pairs))
        w, weights = lp.solve(coefficients, Budget())
        value = explicit(targets, coefficients.tolist())
        assert (coefficients @ w).min() == pytest.approx(value, rel=1e-5)
        assert explicit(targets, [(weights @ coefficients).tolist()]) == pytest.approx(value, 1e-5)

import cvxpy as cp
import numpy as np
import pytest

from psc_opt.errors import InputError
from psc_opt.models.conic import conic_form
from psc_opt.solvers import solve

x = cp.Variable(2)


@pytest.mark.parametrize(
    ("objective", "constraints", "optimum"),
    [
        (cp.Maximize(cp.sum(x) + 7), [cp.norm(x) <= 1], 7 + 2**0.5),
        (cp.Minimize(cp.sum_squares(x) + 7), [cp.sum(x) == 1, x[0] >= 0.75], 7.625),
        (cp.Minimize(cp.sum(x)), [x >= 1, np.zeros(2) @ x <= 1], 2),
    ],
)
def test_the_conic_form_has_the_closed_form(objective, constraints, optimum):
    model = conic_form(cp.Problem(objective, constraints), "convex")
    assert solve(model, "scip").value == pytest.approx(optimum, rel=1e-5)


@pytest.mark.parametrize(
    ("objective", "cause"),
    [(cp.sum(cp.log(x)), "no exponential"), (cp.sum_squares(x), "only a convex")],
)
def test_what_no_file_holds_is_refused(objective, cause):
    with pytest.raises(InputError, match=cause):
        conic_form(cp.Problem(cp.Maximize(objective), [x <= 1]), "other")

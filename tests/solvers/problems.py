"""Problems that keep each solver busy for far longer than a test waits."""

import cvxpy as cp
import numpy as np

from psc_opt.mdp.occupancy import random_policies, uniform_policy
from psc_opt.models import exact_qcqp, set_cover
from tests.processes import random_cmp


def slow(solver):
    rng = np.random.default_rng(0)
    if solver == "scip":
        cmp = random_cmp(0, states=20, actions=4)
        return exact_qcqp(cmp, (uniform_policy(cmp) + random_policies(cmp, 8, rng)) / 2)
    if solver == "highs":
        return set_cover(rng.random((400, 400)) < 0.05)
    x = cp.Variable(600, bounds=[0, 1])
    return cp.Problem(cp.Maximize(cp.sum(cp.log(1 + x))), [rng.random((600, 600)) @ x <= 100])

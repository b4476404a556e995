"""Problems that keep a solver busy for far longer than a test waits."""

import cvxpy as cp
import numpy as np

from psc_opt.mdp.occupancy import random_policies, uniform_policy
from psc_opt.models import exact_qcqp, set_cover
from tests.processes import random_cmp


def hard_qcqp():
    cmp = random_cmp(0, states=20, actions=4)
    drawn = random_policies(cmp, 8, np.random.default_rng(0))
    return exact_qcqp(cmp, (uniform_policy(cmp) + drawn) / 2)


def hard_cover():
    return set_cover(np.random.default_rng(0).random((400, 400)) < 0.05)


def dense_convex(size):
    """It takes a dozen iterations or more, each of which costs size^3."""
    rows = np.random.default_rng(0).random((size, size))
    x = cp.Variable(size, bounds=[0, 1])
    return cp.Problem(cp.Maximize(cp.sum(cp.log(1 + x))), [rows @ x <= size / 6])

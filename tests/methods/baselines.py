"""Running one compression method on its own, and checking what it claims."""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.branching.certifier import Certifier
from psc_opt.methods.task import Task
from psc_opt.models import exact_qcqp
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve


def task(cmp, sigma=None, *, k=None, max_k=16, seconds=60, seed=0, budget=None):
    omega, budget, rng = Polytope(cmp), budget or Budget(seconds), np.random.default_rng(seed)
    return Task(omega, Certifier(omega, budget, rng), sigma, k, max_k, budget, rng)


def assert_brackets_z(cmp, outcome):
    z = solve(exact_qcqp(cmp, outcome.policies), gap=1e-5).value
    assert outcome.bracket.lower <= z * (1 + 1e-4)
    assert z <= outcome.bracket.upper * (1 + 1e-4)

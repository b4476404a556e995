"""The least value that the paper's surrogate can take, below which PSCA's LP rule cannot stop."""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt.certificates.enclosure import enclose
from psc_opt.local.centre import centre
from psc_opt.sets.polytope import Polytope


def surrogate_minimum(omega: Polytope, budget: Budget) -> float:
    """No policies, however many, have a smaller Zbar^2 than (max over Omega of sum sqrt d)^2.

    Let d be the maximiser, so that sum d_k / sqrt(d) <= sum sqrt(d) for each d_k in Omega. By
    Hoelder's inequality, sum d / sqrt(d_k) >= sum sqrt(d): the choice w = d beats every policy.
    If the budget runs out the result is smaller, and still a lower bound. It says when to stop
    trying, and is no claim about Z, so a proof has no rule for it.
    """
    d = centre(omega, np.ones(omega.cmp.n_pairs), -0.5, budget)
    return float(np.sqrt(enclose(omega.cmp, omega.policy_near(d[None])).below).sum() ** 2)

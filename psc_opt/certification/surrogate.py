"""The paper's bound Z <= Zbar^2 (Eq. 6), as a proof, and the floor under it.

For any weights lambda on the policies, Zbar <= max over Omega of sum_k lambda_k w / sqrt(d_k),
which is an MDP. The LP only supplies the best weights, so its tolerances do not enter the bound.
"""

import math

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.enclosure import enclose
from psc_opt.mdp.centre import centre
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import policy_of
from psc_opt.mdp.planning import plan, value_bound
from psc_opt.solvers.maximin import Maximin
from psc_opt.tolerances import ROUNDING


def squared_surrogate(cmp: CMP, policies: FloatArray, budget: Budget) -> float:
    """A proven upper bound on Zbar^2, and so on Z. It is tight unless the budget runs out."""
    d = enclose(cmp, policies).below
    d = d[np.all(d > 0, axis=1)]
    if not len(d):
        return math.inf
    weights = np.full(len(d), 1 / len(d))
    if len(d) > 1 and (solved := Maximin(cmp, len(d), d.mean(axis=0)).solve(d**-0.5, budget)):
        _, weights = solved
    rewards = (weights @ d**-0.5)[None]
    values = plan(cmp, rewards, budget=budget).values
    zbar = float(value_bound(cmp, rewards, values, np.ones(cmp.n_pairs))[0])
    return zbar * zbar * (1 + ROUNDING)


def surrogate_floor(cmp: CMP, budget: Budget) -> float:
    """No policies, however many, have a smaller Zbar^2 than (max over Omega of sum sqrt d)^2.

    Let d be the maximiser, so that sum d_k / sqrt(d) <= sum sqrt(d) for each d_k in Omega. By
    Hoelder's inequality, sum d / sqrt(d_k) >= sum sqrt(d): the choice w = d beats every policy.
    If the budget runs out the result is smaller, and still a floor.
    """
    d = centre(cmp, np.ones(cmp.n_pairs), -0.5, budget)
    return float(np.sqrt(enclose(cmp, policy_of(cmp, d[None])).below).sum() ** 2)

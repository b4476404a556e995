"""The best policy, by one logging policy's estimates, among those that it covers (Eq. 7).

    maximise    sum_i r_i w_i / (1 - gamma)
    subject to  sum_i w_i^2 / d_i <= sigma
                w in Omega

d is the logging policy's occupancy. With r_i the reward logged at pair i per sample, over d_i, the
objective is the importance sampling estimate of the return of w. The program is written in
x = w / sqrt(d), so that the cover is the second-order cone |x| <= sqrt(sigma), tiny occupancies
do no harm, and w = 0 wherever d = 0.

If episodes end, the return is a ratio in w. The program is then written in the visits u, a multiple
of w: it maximises r.u, subject to F u = mu and |u / sqrt(d)| <= sqrt(sigma) sum u.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from psc_opt._util.arguments import public
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policies import occupancy
from psc_opt.mdp.labelled.policy_forms import PolicyLike
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.models.polytope import constraints_cvxpy
from psc_opt.sets.polytope import Polytope

if TYPE_CHECKING:
    import cvxpy as cp


@public
def off_policy(cmp: CMP, behaviour: PolicyLike, rewards: RewardLike, sigma: float) -> cp.Problem:
    """The program for `rewards`, in any form of a reward. Its first constraint is the flow."""
    import cvxpy as cp

    r = as_reward(cmp, rewards)
    x = cp.Variable(cmp.n_pairs, name="x", nonneg=True)
    w = cp.multiply(np.sqrt(occupancy(cmp, behaviour)), x)
    if cmp.episodic:
        flows, start = Polytope(cmp).equations.of_visits
        covered = cp.norm(x) <= math.sqrt(sigma) * cp.sum(w)
        return cp.Problem(cp.Maximize(r @ w), [flows @ w == start, covered])
    in_omega = constraints_cvxpy(Polytope(cmp), w)
    covered = cp.norm(x) <= math.sqrt(sigma)
    return cp.Problem(cp.Maximize(r @ w / (1 - cmp.gamma)), [*in_omega, covered])

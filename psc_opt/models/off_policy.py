"""Off-policy optimisation: the best policy within divergence sigma of a logging policy (Eq. 7).

The program is written in x = w / sqrt(d), for the logging policy's occupancy d. The divergence
constraint is then the second-order cone |x| <= sqrt(sigma), tiny occupancies do no harm, and w = 0
wherever d = 0.

If episodes end, the return is a ratio in the occupancy. The program is then written in the expected
visits u of an episode, a multiple of w: it maximises r.u, subject to F u = mu and
|u / sqrt(d)| <= sqrt(sigma) sum u.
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
    """Build the convex program for the best policy that a logging policy covers, in cvxpy (Eq. 7).

        maximise    sum_i r_i w_i / (1 - gamma)
        subject to  sum_i w_i^2 / d_i <= sigma
                    w is the occupancy of a policy

    The objective is the return of w. If r_i is the reward logged at pair i per sample, divided by
    d_i, it is the importance sampling estimate of that return. If episodes end, the objective is
    the expected return of an episode.

    Parameters
    ----------
    cmp : CMP
        The MDP, with S states, A actions and n state-action pairs.
    behaviour : policy
        The logging policy, whose occupancy is d.
    rewards : mapping or array
        The rewards r, as `{state: {action: reward}}`, `{state: reward}`, an (S, A) table or a
        vector of shape (n,). None stands for the MDP's own rewards.
    sigma : float
        The largest divergence allowed, at least 1.

    Returns
    -------
    cvxpy.Problem
        A second-order cone program in the variable `x`, shape (n,). The product x sqrt(d) is w or,
        if episodes end, the expected visits, a multiple of w. The first constraint is the flow.

    Examples
    --------
    The best policy takes the rewarded action three times in four: D2 from uniform is then 1.25.

    >>> import psc_opt as psc
    >>> from psc_opt.models import off_policy
    >>> from psc_opt.solvers import solve
    >>> cmp = psc.load("random:1:2", gamma=0.9)  # one state, two actions
    >>> round(solve(off_policy(cmp, "uniform", rewards=[1, 0], sigma=1.25)).value, 2)
    7.5
    """
    import cvxpy as cp

    r = as_reward(cmp, rewards)
    root_d = np.sqrt(occupancy(cmp, behaviour))
    x = cp.Variable(cmp.n_pairs, name="x", nonneg=True)
    if cmp.episodic:
        visits = cp.multiply(root_d, x)
        flow, start = Polytope(cmp).equations.of_visits
        covered = cp.norm(x) <= math.sqrt(sigma) * cp.sum(visits)
        return cp.Problem(cp.Maximize(r @ visits), [flow @ visits == start, covered])
    w = cp.multiply(root_d, x)
    is_occupancy = constraints_cvxpy(Polytope(cmp), w)
    covered = cp.norm(x) <= math.sqrt(sigma)
    return cp.Problem(cp.Maximize(r @ w / (1 - cmp.gamma)), [*is_occupancy, covered])

"""Softmax policies, and the exact gradients of D2 in their logits (Propositions 5.1 and 5.2).

Both gradients have the form sum_{s,a} r(s,a) grad d(s,a), which is the policy gradient for the
reward r. In the logit of (s,a) that is d(s,a) (Q(s,a) - V(s)), where Q and V are the values of r.
Every function works on a row for each policy.
"""

import numpy as np

from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.mdp.linalg.chains import Chains, batches
from psc_opt.mdp.occupancy import as_distributions, per_state
from psc_opt.mdp.planning import expected_next
from psc_opt.sets.polytope import Polytope

_LOWEST_LOGIT = -50.0
"""Relative to the state's highest. It keeps every action's probability above zero."""


class Softmax:
    """The policies of a set whose choices are a softmax of `logits`, shape (m, n).

    An occupancy that violates a return constraint moves towards the Slater point until it meets all
    of them. `policies` and `occupancies` have shape (m, n).
    """

    def __init__(self, omega: Polytope, logits: FloatArray) -> None:
        self._omega = omega
        cmp = omega.cmp
        process = omega.restriction.derived_mdp
        logits = logits[:, omega.restriction.free]
        highest = np.maximum.reduceat(logits, process.first_pair, axis=1)[:, process.pair_state]
        weights = np.exp(np.maximum(logits - highest, _LOWEST_LOGIT))
        self._choices = weights / per_state(process, weights)[:, process.pair_state]
        self.policies = self._unconstrained = unconstrained = omega.restriction.policy(
            self._choices
        )
        self._chains = [
            (rows, Chains(cmp, unconstrained[rows])) for rows in batches(cmp, len(logits))
        ]
        visits = np.vstack([each.visits(cmp.start) for _, each in self._chains])
        self._visits = as_distributions(cmp, unconstrained, visits)
        self._points = points = self._visits[:, cmp.pair_state] * unconstrained
        if len(omega.return_constraints):
            share, _ = omega.ratio_test(points)
            points = (1 - share) * points + share * omega.slater_point
            self.policies = omega.unconstrained.policy_near(points)
        self.occupancies = np.maximum(points, TINY)

    def gradient(self, rewards: FloatArray) -> FloatArray:
        """The gradient of r.d in the logits, with r held fixed."""
        omega = self._omega
        cmp = self._omega.cmp
        restriction = self._omega.restriction
        rewards = np.where(omega.support, rewards, 0)
        if len(omega.return_constraints):  # The ratio test's step depends on the logits too.
            share, row = omega.ratio_test(self._points)
            to_slater = omega.slater_point - self._points
            slope = np.where(share[:, 0] > 0, np.vecdot(row, to_slater), np.inf)
            price = -np.vecdot(rewards, to_slater) / slope
            rewards = (1 - share) * (rewards + price[:, None] * row)
        if cmp.episodic:  # The expected length, which normalises d, depends on the logits too.
            rewards = rewards - np.vecdot(rewards, self._points)[:, None]
        earned = per_state(cmp, self._unconstrained * rewards)
        v = np.vstack([chains.values(earned[rows]) for rows, chains in self._chains])
        q = (rewards + cmp.gamma * expected_next(cmp, v))[:, restriction.free]
        owners = restriction.derived_mdp.pair_state
        advantages = q - per_state(restriction.derived_mdp, self._choices * q)[:, owners]
        return restriction.scatter(
            (self._visits * restriction.free_mass)[:, owners] * self._choices * advantages
        )


def follower_gradient(follower: Softmax, d: FloatArray) -> FloatArray:
    """Eq. 3: grad D2(w||d) = 2 E_d[(w/d)^2 grad log w], in the logits of w."""
    return follower.gradient(2 * follower.occupancies / d)


def leader_gradient(leader: Softmax, w: FloatArray) -> FloatArray:
    """Eq. 4: grad D2(w||d) = -E_d[(w/d)^2 grad log d], in the logits of d."""
    ratio = np.minimum(w / leader.occupancies, TINY**-0.5)  # so that its square is finite
    return leader.gradient(-np.square(ratio))

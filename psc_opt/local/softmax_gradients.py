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
    """The policies of a set whose choices are a softmax of some logits, and their occupancies.

    An occupancy that breaks a limit retreats towards the set's inner point until it keeps all.
    """

    def __init__(self, omega: Polytope, logits: FloatArray) -> None:
        self._omega, cmp, process = omega, omega.cmp, omega.restriction.process
        logits = logits[:, omega.restriction.free]
        highest = np.maximum.reduceat(logits, process.first_pair, axis=1)[:, process.pair_state]
        weights = np.exp(np.maximum(logits - highest, _LOWEST_LOGIT))
        self._choices = weights / per_state(process, weights)[:, process.pair_state]
        self.policies = self._played = played = omega.restriction.policy(self._choices)
        self._chains = [(rows, Chains(cmp, played[rows])) for rows in batches(cmp, len(logits))]
        visits = np.vstack([each.visits(cmp.start) for _, each in self._chains])
        self._visits = as_distributions(cmp, played, visits)
        self._points = points = self._visits[:, cmp.pair_state] * played
        if len(omega.return_constraints):
            share, _ = omega.ratio_test(points)
            points = (1 - share) * points + share * omega.slater_point
            self.policies = omega.unconstrained.policy_near(points)
        self.occupancies = np.maximum(points, TINY)

    def gradient(self, rewards: FloatArray) -> FloatArray:
        """The gradient of r.d in the logits, with r held fixed."""
        omega, cmp, restriction = self._omega, self._omega.cmp, self._omega.restriction
        rewards = np.where(omega.support, rewards, 0)
        if len(omega.return_constraints):  # How far the occupancy retreats depends on it too.
            (share, row), way = omega.ratio_test(self._points), omega.slater_point - self._points
            price = -np.vecdot(rewards, way) / np.where(
                share[:, 0] > 0, np.vecdot(row, way), np.inf
            )
            rewards = (1 - share) * (rewards + price[:, None] * row)
        if cmp.episodic:  # So does the length that it is divided by.
            rewards = rewards - np.vecdot(rewards, self._points)[:, None]
        earned = per_state(cmp, self._played * rewards)
        v = np.vstack([chains.values(earned[rows]) for rows, chains in self._chains])
        q = (rewards + cmp.gamma * expected_next(cmp, v))[:, restriction.free]
        owners = restriction.process.pair_state
        advantages = q - per_state(restriction.process, self._choices * q)[:, owners]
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

"""Softmax policies, and the exact gradients of D2 in their logits (Propositions 5.1 and 5.2).

Both gradients have the form sum_{s,a} r(s,a) grad d(s,a), which is the policy gradient for the
reward r. In the logit of (s,a) that is d(s,a) (Q(s,a) - V(s)), where Q and V are the values of r.
Every function works on a row for each policy.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.mdp.chains import Chains, batches
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import as_distributions, per_state
from psc_opt.mdp.planning import expected_next
from psc_opt.tolerances import TINY

_LOWEST_LOGIT = -50.0
"""Relative to the state's highest. It keeps every action's probability above zero."""


class Softmax:
    """The policies pi(a|s) = exp(logits(s,a)) / sum_a' exp(logits(s,a')), and their occupancies."""

    def __init__(self, cmp: CMP, logits: FloatArray) -> None:
        highest = np.maximum.reduceat(logits, cmp.first_pair, axis=1)[:, cmp.pair_state]
        weights = np.exp(np.maximum(logits - highest, _LOWEST_LOGIT))
        self.cmp = cmp
        self.policies = weights / per_state(cmp, weights)[:, cmp.pair_state]
        groups = batches(cmp, len(logits))
        self._chains = [(rows, Chains(cmp, self.policies[rows])) for rows in groups]
        visits = as_distributions(np.vstack([each.visits(cmp.inflow) for _, each in self._chains]))
        self.occupancies = np.maximum(visits[:, cmp.pair_state] * self.policies, TINY)

    def gradient(self, rewards: FloatArray) -> FloatArray:
        """The gradient of r.d in the logits, with r held fixed."""
        cmp = self.cmp
        earned = per_state(cmp, self.policies * rewards)
        v = np.vstack([chains.values(earned[rows]) for rows, chains in self._chains])
        q = rewards + cmp.gamma * expected_next(cmp, v)
        return self.occupancies * (q - v[:, cmp.pair_state])


def follower_gradient(follower: Softmax, d: FloatArray) -> FloatArray:
    """Eq. 3: grad D2(w||d) = 2 E_d[(w/d)^2 grad log w], in the logits of w."""
    return follower.gradient(2 * follower.occupancies / d)


def leader_gradient(leader: Softmax, w: FloatArray) -> FloatArray:
    """Eq. 4: grad D2(w||d) = -E_d[(w/d)^2 grad log d], in the logits of d."""
    ratio = np.minimum(w / leader.occupancies, TINY**-0.5)  # so that its square is finite
    return leader.gradient(-np.square(ratio))

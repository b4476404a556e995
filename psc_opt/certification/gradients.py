"""Softmax policies, and the exact gradients of D2 in their logits (Propositions 5.1 and 5.2).

Both gradients have the form sum_{s,a} r(s,a) grad d(s,a), which is the policy gradient for the
reward r. In the logit of (s,a) that is d(s,a) (Q(s,a) - V(s)), where Q and V are the values of r.
Every function works on a row for each policy.
"""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import chain_solver, per_state
from psc_opt.mdp.planning import expected_next
from psc_opt.tolerances import TINY

_BATCHED_STATES = 30
"""Up to here, inverting a stack of matrices beats factorising them one by one."""

_LOWEST_LOGIT = -50.0
"""Relative to the state's highest. It keeps every action's probability above zero."""


class Softmax:
    """The policies pi(a|s) = exp(logits(s,a)) / sum_a' exp(logits(s,a')), and their occupancies."""

    def __init__(self, cmp: CMP, logits: FloatArray) -> None:
        highest = np.maximum.reduceat(logits, cmp.first_pair, axis=1)[:, cmp.pair_state]
        weights = np.exp(np.maximum(logits - highest, _LOWEST_LOGIT))
        self.cmp = cmp
        self.policies = weights / per_state(cmp, weights)[:, cmp.pair_state]
        self._batched = cmp.n_states <= _BATCHED_STATES and isinstance(cmp._kernel, np.ndarray)
        if self._batched:
            chains = np.add.reduceat(self.policies[..., None] * cmp._kernel, cmp.first_pair, axis=1)
            self._inverses = np.linalg.inv(np.eye(cmp.n_states) - cmp.gamma * chains.mT)
            visits = self._inverses @ cmp.inflow
        else:
            self._solvers = [chain_solver(cmp, policy) for policy in self.policies]
            visits = np.array([solve(cmp.inflow) for solve in self._solvers])
        self.occupancies = np.maximum(visits[:, cmp.pair_state] * self.policies, TINY)

    def gradient(self, rewards: FloatArray) -> FloatArray:
        """The gradient of r.d in the logits, with r held fixed."""
        cmp = self.cmp
        expected = per_state(cmp, self.policies * rewards)
        if self._batched:
            v = (expected[:, None] @ self._inverses)[:, 0]
        else:
            rows = zip(self._solvers, expected, strict=True)
            v = np.array([solve(row, transposed=True) for solve, row in rows])
        q = rewards + cmp.gamma * expected_next(cmp, v)
        return self.occupancies * (q - v[:, cmp.pair_state])


def follower_gradient(follower: Softmax, d: FloatArray) -> FloatArray:
    """Eq. 3: grad D2(w||d) = 2 E_d[(w/d)^2 grad log w], in the logits of w."""
    return follower.gradient(2 * follower.occupancies / d)


def leader_gradient(leader: Softmax, w: FloatArray) -> FloatArray:
    """Eq. 4: grad D2(w||d) = -E_d[(w/d)^2 grad log d], in the logits of d."""
    ratio = np.minimum(w / leader.occupancies, TINY**-0.5)  # so that its square is finite
    return leader.gradient(-np.square(ratio))

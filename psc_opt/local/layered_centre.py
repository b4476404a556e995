"""Minimise sum weights / d^power under a horizon, by backward and forward passes.

Newton's method factorises a dense block for each step of the horizon. With hundreds of states in a
step, as in the sepsis simulator, these passes are over ten times sooner within 0.1% of the minimum.

In visits u, the cost is locally sum weights / u^power + g sum u. Given each state's visits x, a
backward pass finds the value V(s) at which the visits u = (weights / c)^(1 / (power + 1)) of the
state's pairs sum to x(s), for the prices c = g + V(s) - gamma P V. A forward pass plays that
policy, and a line search moves u towards its visits.
"""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import per_state, uniform_policy
from psc_opt.mdp.value_iteration import layers_of

_PASSES = 4
"""So many pairs of passes make one step, and gain about as much as a damped Newton step."""
_ROOT_STEPS = 4
"""Newton's steps for a state's value. They start below it, on a concave and nearly linear curve."""
_LONGEST_MOVE = 0.5
_HALVINGS = 12


class LayeredCentre:
    """An iterate like `centre.Newton`, over every policy of an MDP with a horizon.

    The weights must be positive, and the power 0 or more.
    """

    def __init__(self, cmp: CMP, power: float) -> None:
        self._cmp = cmp
        self._power = power
        self._layers = [
            (states, pairs, cmp.gamma * cmp.transitions[pairs]) for states, pairs in layers_of(cmp)
        ]
        self._visits = self._forward(uniform_policy(cmp))
        self._move = _LONGEST_MOVE
        self.prices: FloatArray = np.ones(cmp.n_pairs)

    @property
    def occupancy(self) -> FloatArray:
        """The current occupancy, shape (n,)."""
        return self._visits / self._visits.sum()

    def step(self, weights: FloatArray, budget: Budget) -> float:
        """Take a step, and return the share of the visits that it moved."""
        before = self._visits
        for _ in range(_PASSES):
            self._search_line(weights, self._forward(self._backward(weights)) - self._visits)
            if budget.spent:
                break
        return float(np.abs(self._visits - before).sum() / before.sum())

    def _backward(self, weights: FloatArray) -> FloatArray:
        """Set the prices, and return the policy that they ask for."""
        cmp = self._cmp
        stiffness = self._power + 1
        visits = per_state(cmp, self._visits)
        charge = (weights / self._visits**self._power).sum() / visits.sum()
        values = np.zeros(cmp.n_states)
        policy, prices = np.empty((2, cmp.n_pairs))
        for states, pairs, moves in reversed(self._layers):
            owner = cmp.pair_state[pairs] - states.start
            firsts = cmp.first_pair[states] - pairs.start
            x, own = visits[states], weights[pairs]
            following = moves @ values
            best = np.maximum.reduceat(following, firsts)
            regrets = best[owner] - following
            least_price = np.maximum.reduceat(own / x[owner] ** stiffness - regrets, firsts)
            for _ in range(_ROOT_STEPS):
                prices[pairs] = least_price[owner] + regrets
                asked = (own / prices[pairs]) ** (1 / stiffness)
                totals = np.add.reduceat(asked, firsts)
                values[states] = best + least_price - charge
                slopes = np.add.reduceat(asked / prices[pairs], firsts)
                least_price = least_price + totals * ((totals / x) ** stiffness - 1) / slopes
            policy[pairs] = asked / totals[owner]
        if np.isfinite(prices).all():
            self.prices = prices
        return policy

    def _forward(self, policy: FloatArray) -> FloatArray:
        """The policy's visits to the pairs."""
        cmp = self._cmp
        arrivals = cmp.start.copy()
        visits = np.empty(cmp.n_pairs)
        for _, pairs, moves in self._layers:
            visits[pairs] = arrivals[cmp.pair_state[pairs]] * policy[pairs]
            arrivals += visits[pairs] @ moves
        return np.maximum(visits, TINY)

    def _search_line(self, weights: FloatArray, direction: FloatArray) -> None:
        """Move by a share of the direction that starts near the last, and halves while it gains."""

        def cost(move: float) -> float:
            visits = self._visits + move * direction
            d = visits / visits.sum()
            return float(weights @ (d**-self._power if self._power else -np.log(d)))

        move = min(2 * self._move, _LONGEST_MOVE)
        least = cost(move)
        for _ in range(_HALVINGS):
            if not (halved := cost(move / 2)) < least:
                break
            move, least = move / 2, halved
        if least < cost(0):
            self._visits = self._visits + move * direction
        self._move = move

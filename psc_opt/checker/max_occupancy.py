"""Check bounds on the maximum occupancy m: the most that any policy of a set gives each pair.

Let a_j be the mean Bellman residual of some values h under choice j, and x the occupancies of a
policy's choices. For any number g, the flow equations give sum_j x_j (a_j + g) = g.
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, require, rounded_down, rounded_up
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet


def max_occupancy_above(targets: PolicySet, proof: Arrays) -> Exact:
    """m from above, by each state's distance from the start and by the rows h of `hitting`.

    With g = -min a, no term of the sum is negative, so none is more than g.
    """
    process = targets.process
    # A state t steps from the start has an occupancy of at most gamma^t.
    by_distance = exact(proof["ceiling"])
    at_origin = by_distance[process.state[process.move_pair]]
    falls_slowly = by_distance[process.move_state] >= process.gamma * at_origin
    require(falls_slowly[targets.support[process.move_pair]], "the ceiling is too low")
    require(by_distance[process.start > 0] >= 1, "the ceiling is too low")
    most = (targets.floor + targets.free_mass * targets.free) * targets.support
    max_occupancy = np.minimum(by_distance[process.state], exact(1)) * most
    for state, h in zip(proof["hitting_state"], proof["hitting"], strict=True):
        residuals = targets.means(process.bellman_residual(exact(h)))
        g = -residuals.min()
        own = residuals[process.state[targets.choices] == state]
        if g > 0 and np.all(own + g > 0):
            pairs, shares = _on_pairs(targets, state, g / (own + g))
            max_occupancy[pairs] = np.minimum(max_occupancy[pairs], rounded_up(shares))
    return max_occupancy


def max_occupancy_below(targets: PolicySet, proof: Arrays) -> Exact:
    """m from below, by the rows h of `reaching`.

    Let each other state have a choice with a + g <= 0. The policy that makes those choices, and j
    in this state, has no positive term but that of j, which is therefore at least g.
    """
    process = targets.process
    max_occupancy = exact(np.zeros(process.n_pairs))
    owners = process.state[targets.choices]
    holds_every_choice = not (len(targets.return_constraints) or len(targets.listed))
    for state, h in zip(proof["reaching_state"], proof["reaching"], strict=True):
        require(holds_every_choice, "a maximum occupancy may lie outside the targets")
        residuals = targets.means(process.bellman_residual(exact(h)))
        least = np.full(process.n_states, residuals.max(), dtype=object)
        np.minimum.at(least, owners, residuals)
        g = -least[owners[owners != state]].max(initial=exact(-1))
        own = residuals[owners == state]
        if g > 0 and np.all(own + g > 0):
            pairs, shares = _on_pairs(targets, state, g / (own + g))
            max_occupancy[pairs] = np.maximum(max_occupancy[pairs], rounded_down(shares))
    return max_occupancy


def _on_pairs(targets: PolicySet, state: int, shares: Exact) -> tuple[Any, Exact]:
    """A state's pairs, and the most that each gets from any one choice j with x_j = `shares[j]`."""
    pairs = np.flatnonzero(targets.process.state == state)
    floor = targets.floor[pairs]
    x = exact(np.zeros(len(pairs)))
    x[np.isin(pairs, targets.choices)] = shares
    return pairs, np.maximum(floor * x.max(), (floor + targets.free_mass[pairs]) * x)

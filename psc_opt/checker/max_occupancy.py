"""The peaks m: the largest occupancy that a policy of a set gives each pair.

Let a be the mean drift of some h under each choice, and x the occupancies of a policy's choices.
For any number g, (flow) gives sum_j x_j (a_j + g) = g.
"""

from typing import Any

import numpy as np

from psc_opt.checker.exact import Exact, exact, require, rounded_down, rounded_up
from psc_opt.checker.reading import Arrays
from psc_opt.checker.sets import PolicySet


def max_occupancy_above(targets: PolicySet, proof: Arrays) -> Exact:
    """With g = -min a, no term is negative, and so none is more than the sum."""
    process, distance_bound = targets.process, exact(proof["ceiling"])
    # A state t steps from the start has at most gamma^t.
    onwards = (
        distance_bound[process.move_state]
        >= process.gamma * distance_bound[process.state[process.move_pair]]
    )
    require(onwards[targets.support[process.move_pair]], "the ceiling is too low")
    require(distance_bound[process.start > 0] >= 1, "the ceiling is too low")
    most = (targets.floor + targets.free_mass * targets.free) * targets.support
    max_occupancy = np.minimum(distance_bound[process.state], exact(1)) * most
    for state, row in zip(proof["hitting_state"], proof["hitting"], strict=True):
        bellman_residuals = targets.means(process.drift(exact(row)))
        g, own = -bellman_residuals.min(), process.state[targets.choices] == state
        if g > 0 and np.all(bellman_residuals[own] + g > 0):
            pairs, shares = _on_pairs(targets, state, g / (bellman_residuals[own] + g))
            max_occupancy[pairs] = np.minimum(max_occupancy[pairs], rounded_up(shares))
    return max_occupancy


def max_occupancy_below(targets: PolicySet, proof: Arrays) -> Exact:
    """Let each other state have a choice with a + g <= 0. The policy that makes those, and j in
    this state, has no positive term but that of j, which is at least the sum."""
    process, max_occupancy = targets.process, exact(np.zeros(targets.process.n_pairs))
    owners = process.state[targets.choices]
    for state, row in zip(proof["reaching_state"], proof["reaching"], strict=True):
        require(
            not (len(targets.return_constraints) or len(targets.listed)),
            "a peak may lie outside the targets",
        )
        bellman_residuals = targets.means(process.drift(exact(row)))
        least = np.full(process.n_states, bellman_residuals.max(), dtype=object)
        np.minimum.at(least, owners, bellman_residuals)
        g = -least[owners[owners != state]].max(initial=exact(-1))
        if g > 0 and np.all(bellman_residuals[owners == state] + g > 0):
            pairs, shares = _on_pairs(targets, state, g / (bellman_residuals[owners == state] + g))
            max_occupancy[pairs] = np.maximum(max_occupancy[pairs], rounded_down(shares))
    return max_occupancy


def _on_pairs(targets: PolicySet, state: int, shares: Exact) -> tuple[Any, Exact]:
    """The most that each pair of a state gets from any one of its choices, at that one's share."""
    pairs = np.flatnonzero(targets.process.state == state)
    x, floor = exact(np.zeros(len(pairs))), targets.floor[pairs]
    x[np.isin(pairs, targets.choices)] = shares
    return pairs, np.maximum(floor * x.max(), (floor + targets.free_mass[pairs]) * x)

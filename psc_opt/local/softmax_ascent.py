"""The paper's follower: gradient ascent on a softmax policy (section 5.1).

D2 is convex in the occupancy, so a best response lies on the boundary of Omega. The logits diverge
there and the gradient never vanishes: the ascent stops on value. With a fixed step it would near
the boundary only like 1/t, so the step grows for as long as it keeps gaining.

Each step follows the gradient of the active component, the nearest of the leader's policies. Where
two are equally near, such steps zigzag and gain little. There the ascent takes their average
direction, which runs along the ridge.
"""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import LOCAL_SEARCH_GAIN, TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.softmax_gradients import Softmax, follower_gradient
from psc_opt.mdp.occupancy import divergences, occupancy_of
from psc_opt.sets.polytope import Polytope

BETA = 0.1
"""The paper's step size (App. C)."""
_MAX_STEPS = 1_000
"""A growing step reaches the boundary far sooner. This only ends a zigzag."""
_PATIENCE = 8
"""Steps without a gain before a start is given up: enough for an overgrown step to shrink back."""
_GROWTH = 2.0
"""A gain multiplies the step by this and a loss divides it twice, so a zigzag shortens it."""
_MAX_MOVE = 1.0
"""No logit moves further in one step: the gradient is as large as D2, which has no bound."""
_LEAST_PROBABILITY = 1e-6
"""A deterministic start is softened this much, since it has no logits."""


def ascend(
    targets: Polytope,
    occupancies: FloatArray,
    starts: FloatArray,
    budget: Budget,
    beta: float = BETA,
) -> FloatArray:
    """The worst-covered policy met on the ascent from each of `starts`, shape (m, n).

    `occupancies`, shape (K, n), are those of the covering policies, and `beta` is the first step
    size.
    """
    best = starts.copy()
    best_values = divergences(occupancy_of(targets.cmp, starts), occupancies).min(axis=1)
    rows = np.arange(len(starts))
    choices = targets.restriction.scatter(targets.restriction.choices(starts))
    logits = np.log(np.maximum(choices, _LEAST_PROBABILITY))
    steps = np.full(len(rows), beta)
    stalled = np.zeros(len(rows), dtype=int)
    values = np.full(len(rows), np.inf)
    for _ in range(_MAX_STEPS):
        follower = Softmax(targets, logits)
        d2 = divergences(follower.occupancies, occupancies)
        gaining = d2.min(axis=1) >= values
        values = d2.min(axis=1)

        stalled = np.where(values > (1 + LOCAL_SEARCH_GAIN) * best_values[rows], 0, stalled + 1)
        better = values > best_values[rows]
        best[rows[better]] = follower.policies[better]
        best_values[rows[better]] = values[better]
        going = stalled < _PATIENCE
        if not going.any() or budget.spent:
            break

        nearest = np.argsort(d2, axis=1)
        gradient = follower_gradient(follower, occupancies[nearest[:, 0]])
        steps = np.where(gaining, _GROWTH * steps, np.maximum(steps / _GROWTH**2, beta))
        if len(occupancies) > 1:
            rival = follower_gradient(follower, occupancies[nearest[:, 1]])
            gradient = _along_ridge(gradient, rival, (np.sort(d2)[:, 1] - values) / steps)
        steps = np.minimum(steps, _MAX_MOVE / (np.abs(gradient).max(axis=1) + TINY))
        logits = logits + steps[:, None] * gradient
        rows, logits, steps, stalled, values = (
            array[going] for array in (rows, logits, steps, stalled, values)
        )
    return best


def _along_ridge(active: FloatArray, rival: FloatArray, lead: FloatArray) -> FloatArray:
    """The `active` gradient, with just enough of the `rival` that a step does not cross the ridge.

    `lead` is the difference of their values, over the step size.
    """
    difference = active - rival
    with np.errstate(all="ignore"):
        share = (np.vecdot(difference, active) - lead) / np.vecdot(difference, difference)
    return active - np.clip(np.nan_to_num(share), 0, 1)[:, None] * difference

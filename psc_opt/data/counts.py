"""What logged steps tell of each pair.

| The step | Its reward | Whether the episode ends | The next state, if it does not |
|---|---|---|---|
| has a next state | counts | no | counts |
| ended: END, or a terminal state | counts | yes | |
| was cut off: UNKNOWN | counts | no | |
| is CENSORED | counts | | |

So P(s'|s,a) = (1 - P(end|s,a)) P(s'|s,a, no end), with each factor from the steps that tell it.
Under a horizon the moves are pooled over time, and the rewards within each layer of steps.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from operator import add

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.transitions import CENSORED, Transitions, positions

_STEPS_AT_ONCE = 500_000
RARE_STEPS = 2
"""A pair may lack an outcome that so many of its steps would show on average."""
_BY_STEP = 5
"""Rewards are taken to depend on the step if that stands out by so many standard deviations."""


def parts(steps: int) -> Iterator[slice]:
    """So many steps in parts, to keep temporary arrays small."""
    return (slice(first, first + _STEPS_AT_ONCE) for first in range(0, steps, _STEPS_AT_ONCE))


def counted(
    steps: Dataset, keys: Callable[[slice], tuple[IntArray, IntArray | int]]
) -> Transitions:
    """One row for each distinct pair and next state that `keys` gives for a part of the steps."""

    def of(part: slice) -> Transitions:
        weight = 1.0 if steps.count is None else steps.count[part]
        reward = 0.0 if steps.reward is None else steps.reward[part]
        return Transitions.of(*keys(part), weight, reward).merged()

    return reduce(add, map(of, parts(len(steps) or 1))).merged()


def largest_residuals(
    rewards: FloatArray, means: Callable[[slice], FloatArray]
) -> tuple[float, float]:
    """How far any step's reward is under its mean, and how far over."""
    residuals = (rewards[part] - means(part) for part in parts(len(rewards)))
    under, over = np.max([(-own.min(), own.max()) for own in residuals], axis=0)
    return max(float(under), 0), max(float(over), 0)


def reward_residuals(steps: Dataset, rows: Transitions) -> tuple[float, float]:
    """The same for the means of the pairs. `rows` are the steps' counts."""
    if steps.reward is None or not len(steps):
        return 0, 0
    by_pair = rows.by_pair()
    return largest_residuals(
        steps.reward, lambda part: by_pair.reward[positions(steps[part].pair, by_pair.pair)]
    )


def design_effect(steps: Dataset, rows: Transitions) -> float:
    """The episodes' squared sums of residual rewards, over what independent steps would give.

    `rows` are the steps' counts. It is never under 1.
    """
    by_pair = rows.by_pair()
    if steps.reward is None or not steps.step.any() or not by_pair.variance.any():
        return 1.0
    episode = np.cumsum(steps.step == 0, dtype=np.int32)
    sums = np.zeros(episode[-1] + 1)
    for part in parts(len(steps)):
        residuals = steps.reward[part] - by_pair.reward[positions(steps[part].pair, by_pair.pair)]
        own = np.bincount(episode[part] - episode[part][0], residuals)
        sums[episode[part][0] :][: len(own)] += own
    return max(float(sums @ sums / (by_pair.weight @ by_pair.variance)), 1.0)


def reward_layers(steps: Dataset, horizon: int | None) -> IntArray:
    """For each time, the layer whose steps share their rewards.

    The last step of a horizon often pays for what is left, so it always has a layer of its own.
    The earlier steps share layer 0, unless their rewards clearly depend on the time.
    """
    if not horizon or not steps.in_episodes or steps.step.max() >= horizon:
        return np.zeros(horizon or 1, dtype=int)
    times = np.arange(horizon)
    earlier = steps[steps.step < horizon - 1]
    return times if _pays_by_step(earlier, horizon) else np.where(times == horizon - 1, times, 0)


def _pays_by_step(steps: Dataset, horizon: int) -> bool:
    """Pearson's statistic on rewards that are standardised by pair.

    Its variance allows for their kurtosis, since a rare reward would pass for a difference.
    """
    if steps.reward is None or not len(steps):
        return False
    cells = counted(steps, lambda p: (steps[p].pair * horizon + steps.step[p], CENSORED))
    pairs, owner = np.unique(cells.pair // horizon, return_inverse=True)
    pooled = replace(cells, pair=owner).merged()
    varies = pooled.variance[owner] > 0
    variance = np.where(pooled.variance > 0, pooled.variance, np.inf)
    squares = cells.weight * (cells.reward - pooled.reward[owner]) ** 2 / variance[owner]
    pair = pairs.searchsorted(steps.pair)
    fourth = np.bincount(pair, ((steps.reward - pooled.reward[pair]) ** 2 / variance[pair]) ** 2)
    kurtosis = np.maximum(fourth / pooled.weight - 3, 0)
    freedom = np.count_nonzero(varies) - np.count_nonzero(pooled.variance)
    spread = 2 * freedom + kurtosis[owner] @ (varies / cells.weight)
    return bool(freedom and squares.sum() - freedom > _BY_STEP * np.sqrt(spread))

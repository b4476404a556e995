"""Counts of logged steps by state-action pair, and statistics of their rewards.

What a step counts towards depends on what is known of its next state:

| The step | Its reward | Whether the episode ends | The next state, if it does not |
|---|---|---|---|
| has a next state | counts | no | counts |
| ended: END, or a terminal state | counts | yes | |
| was cut off: UNKNOWN | counts | no | |
| is CENSORED | counts | | |

So P(s'|s,a) = (1 - P(end|s,a)) P(s'|s,a, no end), with each factor from the steps that show it.
Under a horizon the transitions are pooled over all times, and the rewards within each layer.
A layer is a set of times that share their mean rewards.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from operator import add

import numpy as np

from psc_opt._util.types import FloatArray, IntArray
from psc_opt.data.dataset import Dataset
from psc_opt.mdp.transitions import CENSORED, Transitions, positions

RARE_STEPS = 2
"""A pair's steps may, by chance, lack an outcome that they should show this often on average."""
_STEPS_AT_ONCE = 500_000
_TIME_EFFECT_DEVIATIONS = 5
"""Rewards depend on the time if the test's statistic is this many deviations above its mean."""


def chunks(steps: int) -> Iterator[slice]:
    """Split `range(steps)` into consecutive slices, which keeps temporary arrays small."""
    return (slice(first, first + _STEPS_AT_ONCE) for first in range(0, steps, _STEPS_AT_ONCE))


def count_steps(
    dataset: Dataset, keys: Callable[[slice], tuple[IntArray, IntArray | int]]
) -> Transitions:
    """Group the steps by two keys, which `keys(chunk)` gives for a slice of the steps.

    Returns a sorted row for each group, with the keys as `pair` and `next_state`, the number of
    steps as `weight`, and the mean and variance of their rewards.
    """

    def count(chunk: slice) -> Transitions:
        weight = 1.0 if dataset.count is None else dataset.count[chunk]
        reward = 0.0 if dataset.reward is None else dataset.reward[chunk]
        return Transitions.of(*keys(chunk), weight, reward).merged()

    # An empty dataset gets one empty chunk.
    return reduce(add, map(count, chunks(len(dataset) or 1))).merged()


def count_transitions(dataset: Dataset) -> Transitions:
    """Count the steps by pair and next state, both numbered as in the dataset."""
    return count_steps(dataset, lambda chunk: (dataset[chunk].pair, dataset.next_state[chunk]))


def largest_residuals(
    rewards: FloatArray, means: Callable[[slice], FloatArray]
) -> tuple[float, float]:
    """The furthest that any reward lies under its mean, and over it. Neither is negative.

    `means(chunk)` gives the means for a slice of the rewards.
    """
    residuals = (rewards[chunk] - means(chunk) for chunk in chunks(len(rewards)))
    under, over = np.max([(-part.min(), part.max()) for part in residuals], axis=0)
    return max(float(under), 0), max(float(over), 0)


def reward_residuals(dataset: Dataset, counts: Transitions) -> tuple[float, float]:
    """The furthest that any reward lies under its pair's mean in `counts`, and over it."""
    if dataset.reward is None or not len(dataset):
        return 0, 0
    by_pair = counts.by_pair()
    return largest_residuals(dataset.reward, lambda chunk: _pair_means(dataset[chunk], by_pair))


def design_effect(dataset: Dataset, counts: Transitions) -> float:
    """Kish's design effect: how much correlation within episodes raises a mean reward's variance.

    With e a reward less its pair's mean in `counts`, this is the sum over episodes of (sum e)^2,
    divided by the sum over steps of e^2. It is at least 1.
    """
    by_pair = counts.by_pair()
    if dataset.reward is None or not dataset.step.any() or not by_pair.variance.any():
        return 1.0
    episode = np.cumsum(dataset.step == 0, dtype=np.int32)
    sums = np.zeros(episode[-1] + 1)
    for chunk in chunks(len(dataset)):
        residuals = dataset.reward[chunk] - _pair_means(dataset[chunk], by_pair)
        first = episode[chunk][0]
        in_chunk = np.bincount(episode[chunk] - first, residuals)
        sums[first : first + len(in_chunk)] += in_chunk
    return max(float(sums @ sums / (by_pair.weight @ by_pair.variance)), 1.0)


def _pair_means(dataset: Dataset, by_pair: Transitions) -> FloatArray:
    """For each step, the mean reward of its pair."""
    return by_pair.reward[positions(dataset.pair, by_pair.pair)]


def reward_layers(dataset: Dataset, horizon: int | None) -> IntArray:
    """The layer of each time, named by its first time: shape (horizon,), or (1,) without one.

    The last step of a horizon often pays for what is left, so it has a layer of its own. The
    earlier times share layer 0, unless their rewards clearly depend on the time. If the steps do
    not form episodes within the horizon, all times share layer 0.
    """
    if not horizon or not dataset.in_episodes or dataset.step.max() >= horizon:
        return np.zeros(horizon or 1, dtype=int)
    times = np.arange(horizon)
    if _rewards_depend_on_time(dataset[dataset.step < horizon - 1], horizon):
        return times
    return np.where(times == horizon - 1, times, 0)


def _rewards_depend_on_time(dataset: Dataset, horizon: int) -> bool:
    """Test whether the mean reward of some pairs differs between times.

    The statistic is Pearson's: the sum over pairs and times of n (mean - pair's mean)^2, over the
    pair's variance. Its own variance allows for the rewards' kurtosis, since a rare reward would
    otherwise pass for a difference.

    The test pays on large logs whose rewards do depend on the time: pooling leaves a bias there
    that no data removes. Where they do not, pooling lowers the error by up to about a sixth.
    """
    if dataset.reward is None or not len(dataset):
        return False
    cells = count_steps(
        dataset, lambda chunk: (dataset[chunk].pair * horizon + dataset.step[chunk], CENSORED)
    )
    pairs, pair_of_cell = np.unique(cells.pair // horizon, return_inverse=True)
    pooled = replace(cells, pair=pair_of_cell).merged()
    varies = pooled.variance[pair_of_cell] > 0
    variance = np.where(pooled.variance > 0, pooled.variance, np.inf)  # Constant pairs add 0.
    differences = cells.reward - pooled.reward[pair_of_cell]
    statistic = (cells.weight * differences**2 / variance[pair_of_cell]).sum()

    pair = pairs.searchsorted(dataset.pair)
    squares = (dataset.reward - pooled.reward[pair]) ** 2 / variance[pair]
    excess_kurtosis = np.maximum(np.bincount(pair, squares**2) / pooled.weight - 3, 0)
    freedom = np.count_nonzero(varies) - np.count_nonzero(pooled.variance)
    deviation = np.sqrt(2 * freedom + excess_kurtosis[pair_of_cell] @ (varies / cells.weight))
    return bool(freedom and statistic - freedom > _TIME_EFFECT_DEVIATIONS * deviation)

"""`Log`: logged steps, together with the MDP and the logging policies that produced them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.files import PathLike
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.counts import count_steps
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import length_of, occupancy_of
from psc_opt.mdp.transitions import END, Transitions, places, renumbered

_STEPS_IN_A_BATCH = 500_000


@dataclass(frozen=True)
class Weighting:
    """What importance sampling needs of a log's K logging policies."""

    occupancies: FloatArray
    """Shape (K, n)."""
    lengths: FloatArray
    """The discounted steps that each policy expects in an episode, shape (K,)."""
    weights: FloatArray
    """Each step's weight in its episode's estimate of the occupancy: gamma^t over the length."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Log:
    """Logged steps in an MDP. Get one from `read_log`, `sample_episodes` or `sample_draws`.

    Each episode's steps are consecutive and in order, from time 0. A log holds at most 20 million
    steps, and takes memory for each of them, even if it was read as counts.

    Attributes
    ----------
    cmp : CMP
        An MDP in which every logged step is possible.
    model : CMP or None
        The MDP that the log was read against, if `cmp` is another one.
    policies : ndarray of shape (K, n)
        The logging policies, over `cmp.pairs`. It has no rows if they are not known.
    pair : ndarray of int
        Each step's state-action pair, as an index into `cmp.pairs`.
    dataset : Dataset
        The steps in the labels of their source.
    reward_function : ndarray of shape (n,) or None
        The reward of every pair, if the steps' rewards were taken from such a function.
    independent : bool
        Whether each step is a draw from its policy's occupancy, and so an episode of its own.
    simulated : bool
        Whether the episodes come from `sample_episodes`, so that every possible reward is known.
    from_counts : bool
        Whether a row of the source stood for several steps, with one reward.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> log = rl.sample_episodes(psc.load("inventory"), "uniform", episodes=2, steps=3)
    >>> log.episode.tolist(), log.step.tolist()
    ([0, 0, 0, 1, 1, 1], [0, 1, 2, 0, 1, 2])
    """

    cmp: CMP
    dataset: Dataset
    pair: IntArray
    policies: FloatArray
    model: CMP | None = None
    reward_function: FloatArray | None = None
    independent: bool = False
    simulated: bool = False
    from_counts: bool = False

    @property
    def step(self) -> IntArray:
        """Each step's time within its episode, from 0."""
        return self.dataset.step

    @property
    def reward(self) -> FloatArray:
        """Each step's reward."""
        assert self.dataset.reward is not None
        return self.dataset.reward

    @property
    def last(self) -> BoolArray:
        """Whether each step is the last logged step of its episode."""
        return self.dataset.last

    @property
    def in_episodes(self) -> bool:
        """Whether the steps form episodes, each logged from its first step."""
        return self.dataset.in_episodes

    @cached_property
    def policy(self) -> IntArray:
        """Each step's logging policy, as an index into `policies`, or 0 if those are not known."""
        if self.dataset.policy is None or not len(self.policies):
            return np.broadcast_to(np.int32(0), len(self.pair))
        return self.dataset.policy.astype(np.int32)

    @cached_property
    def episode(self) -> IntArray:
        """Each step's episode, counting from 0 through the whole log."""
        return np.cumsum(self.step == 0, dtype=np.int32) - 1

    @cached_property
    def counts(self) -> IntArray:
        """The number of episodes of each logging policy."""
        return np.bincount(self.policy[self.step == 0], minlength=len(self.policies))

    def with_reward(self, reward: RewardLike) -> Log:
        """Return the same steps under another reward.

        Parameters
        ----------
        reward : mapping or array
            A reward for each state-action pair, in any form that `sample_episodes` takes.

        Returns
        -------
        Log
            A copy in which each step earns the reward of its pair.

        Examples
        --------
        >>> import psc_opt as psc
        >>> from psc_opt import rl
        >>> log = rl.sample_episodes(psc.load("river-swim"), "uniform", episodes=1, steps=3)
        >>> log.with_reward(dict.fromkeys(range(6), -1)).reward.tolist()
        [-1.0, -1.0, -1.0]
        """
        function = as_reward(self.cmp, reward)
        dataset = replace(self.dataset, reward=function[self.pair])
        return replace(self, dataset=dataset, reward_function=function)

    @public
    def save(self, path: PathLike) -> None:
        """Write the steps to a CSV or Parquet file, which `read_log` and `psc_opt.load` read.

        The columns are `policy` and `propensity` if they are known, `episode` and `step` if the
        steps form episodes, and `state`, `action`, `reward`, `next_state`, `terminated` and
        `truncated`. `terminated` is empty where it is not known. In a CSV file, a label that a
        spreadsheet would run as a formula gets an apostrophe, which reading drops.

        Parameters
        ----------
        path : str or path
            The file, whose suffix chooses the format.

        Raises
        ------
        InputError
            If the file exists and is not an earlier saved log, or the steps are from
            `sample_draws`.

        Examples
        --------
        >>> import psc_opt as psc
        >>> from psc_opt import rl
        >>> shop = psc.load("inventory")
        >>> rl.sample_episodes(shop, "uniform", episodes=5, steps=4).save("saved.csv")
        >>> rl.read_log(shop, "uniform", "saved.csv")
        Log('inventory:12', k=1, 5 episodes, 20 steps)
        """
        if self.independent:
            raise InputError("a log file holds episodes, and these are independent draws")
        dataset = replace(self.dataset, policy=self.policy if len(self.policies) else None)
        import_module("psc_opt.io.logs.writing").write_dataset(dataset, path)

    def successor(self, steps: slice | IntArray | BoolArray) -> IntArray:
        """Internal: where these steps led, as a state of `cmp.base`, END, UNKNOWN or CENSORED."""
        return renumbered(self.dataset.next_state[steps], self._base_states)

    @cached_property
    def _base_states(self) -> IntArray:
        """The index in `cmp.base` of each of the dataset's states, or END for a terminal one."""
        dataset = self.dataset
        return np.where(dataset.terminal, END, places(dataset.states, self.cmp.base.states))

    @cached_property
    def transition_counts(self) -> Transitions:
        """Internal: the steps, counted by `pair` and `successor`."""
        return count_steps(self.dataset, lambda chunk: (self.pair[chunk], self.successor(chunk)))

    @cached_property
    def weighting(self) -> Weighting:
        """Internal: the data for importance sampling. It needs the policies and the episodes."""
        if not len(self.policies) or not self.in_episodes:
            lack = "its policies" if self.in_episodes else "its steps in episodes"
            raise InputError(
                f'importance sampling needs a log with {lack}: the estimator "counts" does not'
            )
        occupancies = occupancy_of(self.cmp, self.policies)
        lengths = length_of(self.cmp, occupancies)
        if self.independent:
            return Weighting(occupancies, lengths, np.ones(len(self.pair)))
        discounts = self.cmp.live_share * self.cmp.gamma ** np.arange(self.step.max() + 1)
        return Weighting(occupancies, lengths, discounts[self.step] / lengths[self.policy])

    def __repr__(self) -> str:
        if self.independent:
            size = f"{len(self.pair):,} independent draws"
        elif self.in_episodes:
            size = f"{self.counts.sum():,} episodes, {len(self.pair):,} steps"
        else:
            size = f"{len(self.pair):,} single steps"
        return f"Log({self.cmp.name!r}, k={len(self.policies)}, {size})"


def episode_batches(
    log: Log, max_episodes: int = _STEPS_IN_A_BATCH
) -> Iterator[tuple[slice, IntArray]]:
    """Split a log into batches of whole episodes, of up to about half a million steps each.

    Yields a batch's steps, and `bounds`: its episode e runs from `bounds[e]` to `bounds[e + 1]`,
    counted from the batch's first step.
    """
    starts = np.append(np.flatnonzero(log.step == 0), len(log.step))
    n_episodes = len(starts) - 1
    first = 0
    while first < n_episodes:
        fitting = int(starts.searchsorted(starts[first] + _STEPS_IN_A_BATCH))
        last = min(fitting, first + max_episodes, n_episodes)
        yield slice(starts[first], starts[last]), starts[first : last + 1] - starts[first]
        first = last

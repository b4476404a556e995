"""Logged steps, together with the process and the policies that produced them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module

import numpy as np

from psc_opt._util.arguments import public
from psc_opt._util.files import PathLike
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.data.counts import counted
from psc_opt.data.dataset import Dataset
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.rewards import RewardLike, as_reward
from psc_opt.mdp.occupancy import length_of, occupancy_of
from psc_opt.mdp.transitions import END, Transitions, places, renumbered


@dataclass(frozen=True)
class Weighting:
    """How a log's steps stand for the occupancies of its policies."""

    occupancies: FloatArray
    lengths: FloatArray
    """The discounted steps that each policy expects in an episode."""
    weights: FloatArray
    """Each step's weight in its episode's estimate of the occupancy."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Log:
    """Steps taken by some policies. Get one from `read_log`, `sample_episodes` or `sample_draws`.

    Step i was played by `policy[i]`, took `cmp.pairs[pair[i]]` at time `step[i]` and earned
    `reward[i]`. Each episode's steps stand together, in order from time 0.
    """

    cmp: CMP
    """A process in which every step is possible."""
    dataset: Dataset
    pair: IntArray
    policies: FloatArray
    """It has no row if the policies are not known, and `policy` is then 0."""
    model: CMP | None = None
    """The process that the log was read against, if `cmp` is another."""
    reward_function: FloatArray | None = None
    """The reward of every pair, if `reward` was read off one."""
    independent: bool = False
    """Whether each step is a draw from its policy's occupancy, and so an episode to itself."""
    simulated: bool = False
    """Whether each step paid what `cmp` lists for its transition."""
    counted: bool = False
    """Whether a table gave one reward for several steps."""

    @property
    def step(self) -> IntArray:
        return self.dataset.step

    @property
    def reward(self) -> FloatArray:
        assert self.dataset.reward is not None
        return self.dataset.reward

    @property
    def last(self) -> BoolArray:
        """The steps that close an episode."""
        return self.dataset.last

    @property
    def in_episodes(self) -> bool:
        return self.dataset.in_episodes

    @cached_property
    def policy(self) -> IntArray:
        if self.dataset.policy is None or not len(self.policies):
            return np.broadcast_to(np.int32(0), len(self.pair))
        return self.dataset.policy.astype(np.int32)

    @cached_property
    def episode(self) -> IntArray:
        """Each step's episode, counting from 0 through the whole log."""
        return np.cumsum(self.step == 0, dtype=np.int32) - 1

    @cached_property
    def counts(self) -> IntArray:
        """N_k, the number of episodes of each policy."""
        return np.bincount(self.policy[self.step == 0], minlength=len(self.policies))

    def successor(self, steps: slice | IntArray | BoolArray) -> IntArray:
        """Where these steps led: a state of the base process, END, UNKNOWN or CENSORED."""
        return renumbered(self.dataset.next_state[steps], self._base_states)

    @cached_property
    def _base_states(self) -> IntArray:
        dataset = self.dataset
        return np.where(dataset.terminal, END, places(dataset.states, self.cmp.base.states))

    @cached_property
    def seen(self) -> Transitions:
        """The steps, counted by pair and successor."""
        return counted(self.dataset, lambda part: (self.pair[part], self.successor(part)))

    def with_reward(self, reward: RewardLike) -> Log:
        """The same steps, paid by another reward."""
        function = as_reward(self.cmp, reward)
        dataset = replace(self.dataset, reward=function[self.pair])
        return replace(self, dataset=dataset, reward_function=function)

    @public
    def save(self, path: PathLike) -> None:
        """Write a CSV or Parquet file that `load` and `read_log` read. It replaces only another."""
        if self.independent:
            raise InputError("a log file holds episodes, and these are independent draws")
        dataset = replace(self.dataset, policy=self.policy if len(self.policies) else None)
        import_module("psc_opt.io.logs.writing").write_dataset(dataset, path)

    @cached_property
    def weighting(self) -> Weighting:
        """What importance sampling needs. It is for the package's own use."""
        if not len(self.policies) or not self.in_episodes:
            lack = "its policies" if self.in_episodes else "its steps in episodes"
            raise InputError(
                f'importance sampling needs a log with {lack}: the estimator "counts" does not'
            )
        cmp, occupancies = self.cmp, occupancy_of(self.cmp, self.policies)
        lengths = length_of(cmp, occupancies)
        if self.independent:
            return Weighting(occupancies, lengths, np.ones(len(self.pair)))
        discounts = cmp.live_share * cmp.gamma ** np.arange(self.step.max() + 1)
        return Weighting(occupancies, lengths, discounts[self.step] / lengths[self.policy])

    def __repr__(self) -> str:
        size = f"{self.counts.sum():,} episodes, {len(self.pair):,} steps"
        size = size if self.in_episodes else f"{len(self.pair):,} single steps"
        held = f"{len(self.pair):,} independent draws" if self.independent else size
        return f"Log({self.cmp.name!r}, k={len(self.policies)}, {held})"

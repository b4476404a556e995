"""Logged experience, together with the process and the policies that produced it."""

from __future__ import annotations

import csv
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.files import PathLike, replacing
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import absorbing
from psc_opt.mdp.occupancy import length_of, occupancy_of, per_state
from psc_opt.mdp.rewards import RewardLike, as_reward
from psc_opt.sources.text import open_file

COLUMNS = "policy", "episode", "step", "state", "action", "reward"


@dataclass(frozen=True)
class Weighting:
    """How a log's rows stand for the occupancies of its policies."""

    occupancies: FloatArray
    lengths: FloatArray
    """The discounted steps that each policy expects in an episode."""
    terminal: BoolArray
    """The states that end an episode though the process goes on: absorbing, never logged, and not
    known to pay."""
    live_start: float
    """The share of episodes that a log shows: one that starts terminated leaves no row."""
    weights: FloatArray
    """Each row's weight in its episode's estimate of the occupancy."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Log:
    """Steps taken by some policies. Get one from `read_log`, `sample_episodes` or `sample_draws`.

    Row i was played by `policy[i]`, took `cmp.pairs[pair[i]]` at time `step[i]` and earned
    `reward[i]`. Each episode's rows stand together, in order from step 0.
    """

    cmp: CMP
    policies: FloatArray
    policy: IntArray
    step: IntArray
    pair: IntArray
    reward: FloatArray
    reward_function: FloatArray | None = None
    """The reward of every pair, if `reward` was read off one."""
    independent: bool = False
    """Whether each row is a draw from its policy's occupancy, and so an episode to itself."""

    @cached_property
    def episode(self) -> IntArray:
        """Each row's episode, counting from 0 through the whole log."""
        return np.cumsum(self.step == 0) - 1

    @cached_property
    def counts(self) -> IntArray:
        """N_k, the number of episodes of each policy."""
        return np.bincount(self.policy[self.step == 0], minlength=len(self.policies))

    def with_reward(self, reward: RewardLike) -> Log:
        """The same steps, paid by another reward."""
        function = as_reward(self.cmp, reward)
        return replace(self, reward=function[self.pair], reward_function=function)

    def save(self, path: PathLike) -> None:
        """Write the CSV file that `read_log` and `psc-opt evaluate` read."""
        if self.independent:
            raise InputError("a log file holds episodes, and these are independent draws")
        cmp = self.cmp
        states = np.array(cmp.plain_states, dtype=object)[cmp.pair_state[self.pair]]
        actions = np.array(cmp.actions, dtype=object)[cmp.pair_action[self.pair]]
        columns = self.policy, self.episode, self.step, states, actions, self.reward
        # With rows that end in a line feed, the writer would not quote a carriage return.
        returns = any("\r" in name for name in (*self.cmp.states, *self.cmp.actions))
        quoting: Final = csv.QUOTE_NONNUMERIC if returns else csv.QUOTE_MINIMAL
        with replacing(path) as draft, open_file(draft, "wt", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n", quoting=quoting)
            writer.writerow(COLUMNS)
            writer.writerows(zip(*(column.tolist() for column in columns), strict=True))

    @cached_property
    def weighting(self) -> Weighting:
        """What the estimators share. It is for the package's own use."""
        cmp, occupancies = self.cmp, occupancy_of(self.cmp, self.policies)
        lengths = length_of(cmp, occupancies)
        if self.independent:
            never = np.zeros(cmp.n_states, dtype=bool)
            return Weighting(occupancies, lengths, never, 1.0, np.ones(len(self.pair)))
        known = cmp.rewards if self.reward_function is None else self.reward_function
        logged = np.bincount(cmp.pair_state[self.pair], minlength=cmp.n_states) > 0
        terminal = idle_states(cmp, known) & ~logged
        live_start = 1 - float(cmp.start[terminal].sum())
        weights = live_start * cmp.gamma**self.step / lengths[self.policy]
        return Weighting(occupancies, lengths, terminal, live_start, weights)

    def __repr__(self) -> str:
        size = f"{self.counts.sum():,} episodes, {len(self.pair):,} steps"
        held = f"{len(self.pair):,} independent draws" if self.independent else size
        return f"Log({self.cmp.name!r}, k={len(self.policies)}, {held})"


def idle_states(cmp: CMP, reward: FloatArray | None) -> BoolArray:
    """The states that no action leaves and in which `reward`, if there is one, is 0."""
    if cmp.episodic:  # It has left them out.
        return np.zeros(cmp.n_states, dtype=bool)
    return absorbing(cmp) & (reward is None or per_state(cmp, np.abs(reward)) == 0)

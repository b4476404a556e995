"""Logged experience, together with the process and the policies that produced it."""

from __future__ import annotations

import csv
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray
from psc_opt.errors import InputError
from psc_opt.files import PathLike
from psc_opt.io.tables.text import open_file
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import absorbing
from psc_opt.mdp.occupancy import length_of, occupancy_of, per_state
from psc_opt.mdp.outcomes import END
from psc_opt.mdp.rewards import RewardLike, as_reward
from psc_opt.outputs import replacing

COLUMNS = "policy", "episode", "step", "state", "action", "reward"


@dataclass(frozen=True)
class Weighting:
    """How a log's rows stand for the occupancies of its policies."""

    occupancies: FloatArray
    lengths: FloatArray
    """The discounted steps that each policy expects in an episode."""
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
    """It has no row if the policies are not known, and `policy` is then 0."""
    policy: IntArray
    step: IntArray
    pair: IntArray
    reward: FloatArray
    reward_function: FloatArray | None = None
    """The reward of every pair, if `reward` was read off one."""
    independent: bool = False
    """Whether each row is a draw from its policy's occupancy, and so an episode to itself."""
    in_episodes: bool = True
    """If not, the rows are single steps in no order, and `step` is 0."""
    next_state: IntArray | None = None
    """Where a table says each row led: a state of the process without steps, END or UNKNOWN."""
    flagged: bool = False
    """Whether a table said which episodes terminated, so that the others were cut off."""
    counted: bool = False
    """Whether a table gave one reward for several steps."""
    model: CMP | None = None
    """The process that was given, if `cmp` had to be widened to hold these steps."""

    @cached_property
    def episode(self) -> IntArray:
        """Each row's episode, counting from 0 through the whole log."""
        return np.cumsum(self.step == 0) - 1

    @cached_property
    def last(self) -> BoolArray:
        """The rows that close an episode."""
        return np.append(self.step[1:] == 0, True)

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
        values = self.policy, self.episode, self.step, states, actions, self.reward
        columns: dict[str, Any] = dict(zip(COLUMNS, values, strict=True))
        if not len(self.policies):
            del columns["policy"]
        if not self.in_episodes:
            del columns["episode"], columns["step"]
        if (arrived := self.stated_arrivals) is not None:
            names = np.array([*(cmp.whole or cmp).states, "", ""], dtype=object)
            columns["next_state"] = names[arrived]
            if self.flagged or (arrived == END).any():
                columns["terminated"] = (arrived == END).astype(int)
        # With rows that end in a line feed, the writer would not quote a carriage return.
        returns = any("\r" in name for name in (*self.cmp.states, *self.cmp.actions))
        quoting: Final = csv.QUOTE_NONNUMERIC if returns else csv.QUOTE_MINIMAL
        with replacing(path) as draft, open_file(draft, "wt", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, lineterminator="\n", quoting=quoting)
            writer.writerow(columns)
            writer.writerows(zip(*(column.tolist() for column in columns.values()), strict=True))

    @property
    def stated_arrivals(self) -> IntArray | None:
        """`next_state`, unless this is a copy with other rows, which that no longer describes."""
        fits = self.next_state is not None and len(self.next_state) == len(self.pair)
        return self.next_state if fits else None

    @cached_property
    def terminal(self) -> BoolArray:
        """The states that end an episode though the process goes on: absorbing, never logged, and
        not known to pay."""
        known = self.cmp.rewards if self.reward_function is None else self.reward_function
        return idle_states(self.cmp, known) & self.unlogged

    @cached_property
    def unlogged(self) -> BoolArray:
        """The absorbing states without a row. An episode that starts in one may have left none."""
        logged = np.bincount(self.cmp.pair_state[self.pair], minlength=self.cmp.n_states) > 0
        return idle_states(self.cmp, None) & ~logged & (not self.independent)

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
            return Weighting(occupancies, lengths, 1.0, np.ones(len(self.pair)))
        live_start = 1 - float(cmp.start[self.unlogged].sum())
        weights = live_start * cmp.gamma**self.step / lengths[self.policy]
        return Weighting(occupancies, lengths, live_start, weights)

    def __repr__(self) -> str:
        size = f"{self.counts.sum():,} episodes, {len(self.pair):,} steps"
        size = size if self.in_episodes else f"{len(self.pair):,} single steps"
        held = f"{len(self.pair):,} independent draws" if self.independent else size
        return f"Log({self.cmp.name!r}, k={len(self.policies)}, {held})"


def idle_states(cmp: CMP, reward: FloatArray | None) -> BoolArray:
    """The states that no action leaves and in which `reward`, if there is one, is 0."""
    if cmp.episodic:  # It has left them out.
        return np.zeros(cmp.n_states, dtype=bool)
    return absorbing(cmp) & (reward is None or per_state(cmp, np.abs(reward)) == 0)

"""The one type for logged steps."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.transitions import END, renumbered


@dataclass(frozen=True, eq=False, kw_only=True)
class Dataset:
    """Step i takes `actions[action[i]]` in `states[state[i]]`, at time `step[i]` of its episode.

    Each episode's steps stand together, in order. A step whose episode is not known is an episode
    to itself. Every array has an entry for each step, but `terminal` and `starts`.
    """

    states: tuple[str, ...]
    actions: tuple[str, ...]
    state: IntArray
    action: IntArray
    next_state: IntArray
    """A state, or one of the codes END, UNKNOWN and CENSORED of `psc_opt.mdp.transitions`."""
    step: IntArray
    reward: FloatArray | None
    terminal: BoolArray
    """For each state, whether entering it ends an episode. No step is taken in such a state."""
    starts: FloatArray | None = None
    """The episodes that are known to start in each state and, last, in a terminal one."""
    in_episodes: bool = True
    """Whether every episode is there from its first step."""
    count: FloatArray | None = None
    """How many equal steps each stands for, if not 1."""
    policy: np.ndarray | None = None
    """A number for the policy that played, if a log has that."""
    origin: IntArray | None = None
    """Which of several logs each step is from."""
    propensity: FloatArray | None = None
    """The chance with which the action was taken, if a log has that."""
    state_values: Mapping[str, Hashable] = field(default_factory=dict)
    presumed_ends: bool = False
    """Whether some episode was taken to have ended because it stops, with no flag to say so."""

    def __len__(self) -> int:
        return len(self.state)

    def __getitem__(self, steps: IntArray | BoolArray | slice) -> Dataset:
        columns: dict[str, Any] = {
            name: column[steps] for name in PER_STEP if (column := getattr(self, name)) is not None
        }
        return replace(self, **columns)

    @property
    def pair(self) -> IntArray:
        """Each step's state times the number of actions, plus its action."""
        return self.state * np.int64(len(self.actions)) + self.action

    @property
    def successor(self) -> IntArray:
        """`next_state`, with END in place of each terminal state."""
        return renumbered(
            self.next_state, np.where(self.terminal, END, np.arange(len(self.states)))
        )

    @cached_property
    def last(self) -> BoolArray:
        """The steps that close an episode."""
        return np.append(self.step[1:] == 0, True)


PER_STEP = (
    "state",
    "action",
    "next_state",
    "step",
    "reward",
    "count",
    "policy",
    "origin",
    "propensity",
)

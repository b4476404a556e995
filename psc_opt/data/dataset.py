"""`Dataset`: logged steps as arrays, with the labels of their states and actions."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.mdp.transitions import END, renumbered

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
"""The fields of a `Dataset` that have one entry for each step."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Dataset:
    """Logged steps. Step i takes `actions[action[i]]` in `states[state[i]]` at time `step[i]`.

    Each episode's steps are consecutive and in order, from time 0. A step whose episode is not
    known counts as an episode of its own. Indexing a dataset selects steps.
    """

    states: tuple[str, ...]
    actions: tuple[str, ...]
    state: IntArray
    action: IntArray
    next_state: IntArray
    """An index into `states`, or a code: END (the episode ended), UNKNOWN (it went on, to a state
    that was not logged) or CENSORED (whether it ended is not known)."""
    step: IntArray
    reward: FloatArray | None
    terminal: BoolArray
    """For each state, whether entering it ends an episode. No step is taken in such a state."""
    starts: FloatArray | None = None
    """The number of episodes known to start in each state and, last, in any terminal state."""
    in_episodes: bool = True
    """Whether the steps form episodes, each logged from its first step."""
    count: FloatArray | None = None
    """The number of identical steps that each entry stands for. None means 1."""
    policy: np.ndarray | None = None
    """The number of the logging policy that took each step, if it was logged."""
    origin: IntArray | None = None
    """If several tables were joined, the index of each step's table."""
    propensity: FloatArray | None = None
    """The probability with which each step's action was chosen, if it was logged."""
    state_values: Mapping[str, Hashable] = field(default_factory=dict)
    """By label, each state as its source holds it, such as a number or a tuple."""
    masked: frozenset[tuple[str, str]] = frozenset()
    """The labels of the states and actions that an action mask rules out."""
    presumed_ends: bool = False
    """Whether some episode was taken to have ended because it stops, with no flag to say so."""

    def __len__(self) -> int:
        return len(self.state)

    def __getitem__(self, steps: IntArray | BoolArray | slice) -> Dataset:
        columns: dict[str, Any] = {name: getattr(self, name) for name in PER_STEP}
        selected = {name: column[steps] for name, column in columns.items() if column is not None}
        return replace(self, **selected)

    @property
    def pair(self) -> IntArray:
        """Each step's state-action pair, numbered as state * len(actions) + action."""
        return self.state * np.int64(len(self.actions)) + self.action

    @property
    def successor(self) -> IntArray:
        """`next_state`, with END in place of each terminal state."""
        numbers = np.where(self.terminal, END, np.arange(len(self.states)))
        return renumbered(self.next_state, numbers)

    @cached_property
    def last(self) -> BoolArray:
        """Whether each step is the last logged step of its episode."""
        return np.append(self.step[1:] == 0, True)

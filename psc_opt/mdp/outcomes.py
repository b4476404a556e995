"""What may follow a pair, or did: a next state and a reward, with a probability or a count.

A model's transitions, a history's counts and a log's steps all take this form, so they can be
weighed together.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from psc_opt._types import BoolArray, FloatArray, IntArray

END = -1
"""The target of a step that ends its episode."""
UNKNOWN = -2
"""The target of a step after which the log stops."""
TERMINAL = "terminal"
"""The state that stands for END where a source has no name for it."""

Untried = Literal["drop", "pool"]


@dataclass(frozen=True, eq=False)
class Outcomes:
    """Row i leads from `pair[i]` to the state `target[i]`, and has a `weight`."""

    pair: IntArray
    target: IntArray
    weight: FloatArray
    reward: FloatArray
    variance: FloatArray
    """That of the rewards which were merged into the row's mean."""

    @classmethod
    def of(
        cls,
        pair: IntArray,
        target: IntArray | int,
        weight: FloatArray | float = 1.0,
        reward: FloatArray | float = 0.0,
    ) -> Outcomes:
        whole, zeros = np.zeros(len(pair), dtype=np.int64), np.zeros(len(pair))
        return cls(whole + pair, whole + target, zeros + weight, zeros + reward, zeros)

    def __len__(self) -> int:
        return len(self.pair)

    def __getitem__(self, rows: IntArray | BoolArray) -> Outcomes:
        return Outcomes(*(column[rows] for column in self._columns()))

    def __add__(self, other: Outcomes) -> Outcomes:
        return Outcomes(*map(np.append, self._columns(), other._columns()))

    def scaled(self, factor: FloatArray | float) -> Outcomes:
        return replace(self, weight=self.weight * factor)

    def totals(self, pairs: int, values: FloatArray | BoolArray | float = 1.0) -> FloatArray:
        """For each of so many pairs, the weighted sum of some values."""
        return np.bincount(self.pair, self.weight * values, pairs).astype(float)

    def normalised(self) -> Outcomes:
        """With weights that sum to 1 for each pair."""
        _, pair = np.unique(self.pair, return_inverse=True)
        return replace(self, weight=self.weight / np.bincount(pair, self.weight)[pair])

    def merged(self) -> Outcomes:
        """One row for each pair and target that has any weight, in order."""
        rows = self[self.weight > 0]
        keys = rows.pair * (rows.target.max(initial=0) - UNKNOWN + 1) + rows.target
        _, first, group = np.unique(keys, return_index=True, return_inverse=True)
        weight = np.bincount(group, rows.weight).astype(float)
        # Averaging offsets from the first reward leaves a constant one exactly as it was.
        offsets = rows.reward - rows.reward[first][group]
        shift = np.bincount(group, rows.weight * offsets) / weight
        squares = rows.weight * (rows.variance + (offsets - shift[group]) ** 2)
        reward, variance = rows.reward[first] + shift, np.bincount(group, squares) / weight
        return Outcomes(rows.pair[first], rows.target[first], weight, reward, variance)

    def _columns(self) -> tuple[Any, ...]:
        return self.pair, self.target, self.weight, self.reward, self.variance


@dataclass(frozen=True, eq=False)
class Tally:
    """Outcomes with labels of their own. The pair of state s and action a is s * actions + a."""

    states: tuple[str, ...]
    actions: tuple[str, ...]
    outcomes: Outcomes

    @property
    def state(self) -> IntArray:
        return self.outcomes.pair // len(self.actions)

    @property
    def action(self) -> IntArray:
        return self.outcomes.pair % len(self.actions)

    def relabelled(self, states: tuple[str, ...], actions: tuple[str, ...]) -> Tally:
        """The same outcomes, among labels that include these."""
        state, action = places(self.states, states), places(self.actions, actions)
        pair = state[self.state] * len(actions) + action[self.action]
        target = np.append(state, [UNKNOWN, END])[self.outcomes.target]
        return Tally(states, actions, replace(self.outcomes, pair=pair, target=target))

    def with_named_end(self) -> Tally:
        """With one more state in place of END, if any outcome has that target."""
        ends, name = self.outcomes.target == END, TERMINAL
        while name in self.states:
            name += "_"
        target = np.where(ends, len(self.states), self.outcomes.target)
        states = (*self.states, name) if ends.any() else self.states
        return Tally(states, self.actions, replace(self.outcomes, target=target))


@dataclass(frozen=True, eq=False)
class Estimate:
    """What a process was estimated from."""

    counts: Tally
    """The steps whose next state is known."""
    steps: int
    episodes: int | None
    """If the start is that of the history, the episodes that it was estimated from."""
    ends: tuple[str, ...]
    """The states in which its terminated steps arrive."""
    untried: Untried


def places(names: Sequence[str], among: Sequence[str]) -> IntArray:
    """The index of each name, or -1."""
    index = {name: place for place, name in enumerate(among)}
    return np.array([index.get(name, -1) for name in names], dtype=np.int64)


def join(wanted: IntArray, keys: IntArray) -> tuple[IntArray, IntArray]:
    """Every i and j with `wanted[i] == keys[j]`, in order."""
    order = np.argsort(keys, kind="stable")
    first, last = (keys[order].searchsorted(wanted + step) for step in (0, 1))
    owner = np.repeat(np.arange(len(wanted)), last - first)
    return owner, order[last[owner] + np.arange(len(owner)) - np.cumsum(last - first)[owner]]

"""What may follow a pair, or did: a next state and a reward, with a probability or a count.

A model's transitions and a log's counts take this one form, so they can be weighed together.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray

END = -1
"""The next state of a step that ends its episode."""
UNKNOWN = -2
"""The episode did not end, but the log was cut off before the next state."""
CENSORED = -3
"""Not even that is known, as after the last step of a horizon."""

TERMINAL = "terminal"
"""The state that stands for END where a source has no name for it."""
ANY = "any"
"""The one action of a state in which no step was logged."""

Untried = Literal["drop", "pool"]


@dataclass(frozen=True, eq=False)
class Transitions:
    """Row i leads from `pair[i]` to `next_state[i]`, a state or a code above, with a `weight`."""

    pair: IntArray
    next_state: IntArray
    weight: FloatArray
    reward: FloatArray
    variance: FloatArray
    """That of the rewards which were merged into the row's mean."""

    @classmethod
    def of(
        cls,
        pair: IntArray,
        next_state: IntArray | int,
        weight: FloatArray | float = 1.0,
        reward: FloatArray | float = 0.0,
    ) -> Transitions:
        whole, zeros = np.zeros(len(pair), dtype=np.int64), np.zeros(len(pair))
        return cls(whole + pair, whole + next_state, zeros + weight, zeros + reward, zeros)

    def __len__(self) -> int:
        return len(self.pair)

    def __getitem__(self, rows: IntArray | BoolArray) -> Transitions:
        return Transitions(*(column[rows] for column in self._columns()))

    def __add__(self, other: Transitions) -> Transitions:
        return Transitions(*map(np.append, self._columns(), other._columns()))

    def scaled(self, factor: FloatArray | float) -> Transitions:
        return replace(self, weight=self.weight * factor)

    def totals(self, pairs: int, values: FloatArray | BoolArray | float = 1.0) -> FloatArray:
        """For each of so many pairs, the weighted sum of some values."""
        return np.bincount(self.pair, self.weight * values, pairs).astype(float)

    def normalised(self) -> Transitions:
        """With weights that sum to 1 for each pair."""
        _, pair = np.unique(self.pair, return_inverse=True)
        return replace(self, weight=self.weight / np.bincount(pair, self.weight)[pair])

    def merged(self) -> Transitions:
        """One row for each pair and next state that has any weight, in order."""
        rows = self if self.weight.all() else self[self.weight > 0]
        width = rows.next_state.max(initial=0) - CENSORED + 1
        member, group = _groups(rows.pair * width + rows.next_state - CENSORED)
        weight = np.bincount(group, rows.weight).astype(float)
        # Averaging offsets from one of the rewards leaves a constant one exactly as it was.
        offsets = rows.reward - rows.reward[member][group]
        shift = np.bincount(group, rows.weight * offsets) / weight
        squares = rows.weight * (rows.variance + (offsets - shift[group]) ** 2)
        reward, variance = rows.reward[member] + shift, np.bincount(group, squares) / weight
        return Transitions(rows.pair[member], rows.next_state[member], weight, reward, variance)

    def by_pair(self) -> Transitions:
        """One row for each pair, with its total weight and the mean and variance of its rewards."""
        return replace(self, next_state=np.full(len(self), CENSORED)).merged()

    def _columns(self) -> tuple[Any, ...]:
        return self.pair, self.next_state, self.weight, self.reward, self.variance


def _groups(keys: IntArray) -> tuple[IntArray, IntArray]:
    """A row that has each distinct key, in the order of the keys, and each row's group."""
    if keys.max(initial=0) > 4 * len(keys):
        return np.unique(keys, return_index=True, return_inverse=True)[1:]
    member = np.full(keys.max(initial=0) + 1, -1)  # Few keys need no sort.
    member[keys] = np.arange(len(keys))
    return member[member >= 0], (np.cumsum(member >= 0) - 1)[keys]


@dataclass(frozen=True, eq=False)
class TransitionTable:
    """Transitions with labels of their own. The pair of state s and action a is s * actions + a."""

    states: tuple[str, ...]
    actions: tuple[str, ...]
    rows: Transitions

    @property
    def state(self) -> IntArray:
        return self.rows.pair // len(self.actions)

    @property
    def action(self) -> IntArray:
        return self.rows.pair % len(self.actions)

    def relabelled(self, states: tuple[str, ...], actions: tuple[str, ...]) -> TransitionTable:
        """The same transitions, among labels that include those in use."""
        state, action = places(self.states, states), places(self.actions, actions)
        pair = state[self.state] * len(actions) + action[self.action]
        rows = replace(self.rows, pair=pair, next_state=renumbered(self.rows.next_state, state))
        return TransitionTable(states, actions, rows)


@dataclass(frozen=True, eq=False, kw_only=True)
class EmpiricalModel:
    """What a process was estimated from."""

    counts: TransitionTable
    """Every logged step. Its next state may be END, UNKNOWN or CENSORED."""
    guessed: IntArray
    """The pairs of `counts` whose next states no step shows, and which were filled in."""
    ends: tuple[str, ...]
    """The states in which terminated steps arrive."""
    steps: int
    episodes: int | None
    """If the start is that of the logs, the episodes that it was estimated from."""
    untried: Untried | None
    """None if the user has not said whether an action that was never tried is possible."""
    step_rewards: StepRewards | None = None
    design_effect: float = 1.0
    """By what factor an effect that an episode's rewards share raises the variance of their
    mean."""
    residuals: tuple[float, float] = 0, 0
    """How far any logged reward is under its pair's mean, and how far over."""
    episodic: bool | None = None
    named_ends: tuple[str, ...] = ()
    """What the user said of episodes, which holds for later logs too."""


@dataclass(frozen=True, eq=False)
class StepRewards:
    """Under a horizon, the rewards of the steps that are counted apart from the others."""

    layer: IntArray
    """For each step, the layer that shares its rewards, or -1 if it pays as the base process."""
    rows: Transitions
    """By pair, where layer l of pair p is numbered p * horizon + l."""


def renumbered(next_states: IntArray, numbers: IntArray) -> IntArray:
    """With `numbers[s]` for state s. The codes stay as they are."""
    return np.append(numbers, [CENSORED, UNKNOWN, END]).astype(np.int32)[next_states]


def flagged(next_states: IntArray, flags: BoolArray) -> BoolArray:
    """Whether each is a state whose flag is set. No code is."""
    return np.append(flags, [False] * 3)[next_states]


def unused(name: str, labels: Container[str]) -> str:
    """A label for something that the package adds, which is none of the user's."""
    while name in labels:
        name += "_"
    return name


def places(names: Sequence[str], among: Sequence[str]) -> IntArray:
    """The index of each name, or -1."""
    index = {name: place for place, name in enumerate(among)}
    return np.array([index.get(name, -1) for name in names], dtype=np.int64)


def positions(wanted: IntArray, keys: IntArray) -> IntArray:
    """The index of each wanted key among some sorted ones, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    if keys[0] >= 0 and keys[-1] < len(wanted):  # A table of few keys is faster than a search.
        table = np.full(keys[-1] + 2, -1)
        table[keys] = np.arange(len(keys))
        return table[np.clip(wanted, -1, keys[-1] + 1)]
    found = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[found] == wanted, found, -1)


def join(wanted: IntArray, keys: IntArray) -> tuple[IntArray, IntArray]:
    """Every i and j with `wanted[i] == keys[j]`, in order."""
    order = np.argsort(keys, kind="stable")
    first, last = (keys[order].searchsorted(wanted + step) for step in (0, 1))
    owner = np.repeat(np.arange(len(wanted)), last - first)
    return owner, order[last[owner] + np.arange(len(owner)) - np.cumsum(last - first)[owner]]

"""Transitions as rows of (pair, next state, weight, reward), with look-ups on their indices.

A weight is a probability in a model and a count in a log. Both take this one form, so that they
can be added and compared.
"""

from __future__ import annotations

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from psc_opt._util.types import BoolArray, FloatArray, IntArray

END = -1
"""In place of a next state: the step ended its episode."""
UNKNOWN = -2
"""In place of a next state: the episode did not end, but the log was cut off."""
CENSORED = -3
"""In place of a next state: the episode may or may not have ended, as at a horizon's last step."""

TERMINAL = "terminal"
"""The label of the state that stands for END, where a source has no name for that state."""
ANY = "any"
"""The label of the one action of a state in which no step was logged."""

Untried = Literal["drop", "pool"]
"""What becomes of an action that a dataset never takes in some state."""


@dataclass(frozen=True, eq=False)
class Transitions:
    """Row i leads from `pair[i]` to `next_state[i]`, with a `weight` and a mean `reward`.

    A next state is an index, or END, UNKNOWN or CENSORED. Indexing selects rows, and + appends.
    """

    pair: IntArray
    next_state: IntArray
    weight: FloatArray
    reward: FloatArray
    variance: FloatArray
    """The variance of the rewards that were merged into each row."""

    @classmethod
    def of(
        cls,
        pair: IntArray,
        next_state: IntArray | int,
        weight: FloatArray | float = 1.0,
        reward: FloatArray | float = 0.0,
    ) -> Transitions:
        """Rows without variance. A single number stands for every row."""
        integers = np.zeros(len(pair), dtype=np.int64)
        zeros = np.zeros(len(pair))
        return cls(integers + pair, integers + next_state, zeros + weight, zeros + reward, zeros)

    def __len__(self) -> int:
        return len(self.pair)

    def __getitem__(self, rows: IntArray | BoolArray) -> Transitions:
        return Transitions(*(column[rows] for column in self._columns()))

    def __add__(self, other: Transitions) -> Transitions:
        return Transitions(*map(np.append, self._columns(), other._columns()))

    def scaled(self, factor: FloatArray | float) -> Transitions:
        """The rows with their weights multiplied by `factor`."""
        return replace(self, weight=self.weight * factor)

    def totals(self, pairs: int, values: FloatArray | BoolArray | float = 1.0) -> FloatArray:
        """The sum of weight times value over each pair's rows, shape (pairs,)."""
        return np.bincount(self.pair, self.weight * values, pairs).astype(float)

    def normalised(self) -> Transitions:
        """The rows with weights that sum to 1 for each pair."""
        _, pair = np.unique(self.pair, return_inverse=True)
        return replace(self, weight=self.weight / np.bincount(pair, self.weight)[pair])

    def merged(self) -> Transitions:
        """One row for each pair and next state that has any weight, sorted by both."""
        rows = self if self.weight.all() else self[self.weight > 0]
        width = rows.next_state.max(initial=0) - CENSORED + 1
        member, group = _groups(rows.pair * width + rows.next_state - CENSORED)
        weight = np.bincount(group, rows.weight).astype(float)
        # Averaging offsets from one of the rewards leaves a constant one exactly as it was.
        offsets = rows.reward - rows.reward[member][group]
        shift = np.bincount(group, rows.weight * offsets) / weight
        squares = rows.weight * (rows.variance + (offsets - shift[group]) ** 2)
        return Transitions(
            pair=rows.pair[member],
            next_state=rows.next_state[member],
            weight=weight,
            reward=rows.reward[member] + shift,
            variance=np.bincount(group, squares) / weight,
        )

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
    """Transitions with labels. With A actions, state s and action a are pair number s * A + a."""

    states: tuple[str, ...]
    actions: tuple[str, ...]
    rows: Transitions

    @property
    def state(self) -> IntArray:
        """Each row's index into `states`."""
        return self.rows.pair // len(self.actions)

    @property
    def action(self) -> IntArray:
        """Each row's index into `actions`."""
        return self.rows.pair % len(self.actions)

    def pairs_named(self, pairs: Collection[tuple[str, str]]) -> IntArray:
        """The numbers of the pairs with these labels of a state and an action, if known."""
        numbers = pair_numbers(pairs, self.states, self.actions)
        return numbers[numbers >= 0]

    def relabelled(self, states: tuple[str, ...], actions: tuple[str, ...]) -> TransitionTable:
        """The same transitions, numbered by other labels, which must include those in use."""
        new_state = places(self.states, states)
        new_action = places(self.actions, actions)
        rows = replace(
            self.rows,
            pair=new_state[self.state] * len(actions) + new_action[self.action],
            next_state=renumbered(self.rows.next_state, new_state),
        )
        return TransitionTable(states, actions, rows)


@dataclass(frozen=True, eq=False, kw_only=True)
class EmpiricalModel:
    """The counts from which an MDP was estimated, and the options that they were read with."""

    counts: TransitionTable
    """Every logged step. A next state may be END, UNKNOWN or CENSORED."""
    guessed: IntArray
    """The pairs of `counts` whose next states no step shows, and which were filled in."""
    ends: tuple[str, ...]
    """The states in which terminated steps arrive."""
    steps: int
    """The number of logged steps."""
    episodes: int | None
    """The number of episodes from which the start distribution was estimated, if it was."""
    untried: Untried | None
    """None if the user has not said whether an action that was never tried is possible."""
    masked: frozenset[tuple[str, str]] = frozenset()
    """The labels of the states and actions that are known to be impossible."""
    step_rewards: StepRewards | None = None
    design_effect: float = 1.0
    """The factor by which correlation within episodes raises the variance of a mean reward."""
    residuals: tuple[float, float] = 0, 0
    """The most that a logged reward is under its pair's mean, and the most that one is over."""
    episodic: bool | None = None
    named_ends: tuple[str, ...] = ()
    """The user's `episodic` and `terminal`, which hold for later logs too."""


@dataclass(frozen=True, eq=False)
class StepRewards:
    """Under a horizon, rewards that depend on the time step. A layer is steps that pay alike."""

    layer: IntArray
    """The layer of each time step, or -1 if the step pays as the base MDP does."""
    rows: Transitions
    """The logged rewards by pair and layer. Layer l of pair p has the number p * horizon + l."""


def renumbered(next_states: IntArray, numbers: IntArray) -> IntArray:
    """The next states with `numbers[s]` for each state s. END and the like stay as they are."""
    return np.append(numbers, [CENSORED, UNKNOWN, END]).astype(np.int32)[next_states]


def flagged(next_states: IntArray, flags: BoolArray) -> BoolArray:
    """`flags[s]` for each next state s, and False for END, UNKNOWN and CENSORED."""
    return np.append(flags, [False, False, False])[next_states]


def unused(name: str, labels: Container[str]) -> str:
    """The name, with underscores appended until it is none of the labels."""
    while name in labels:
        name += "_"
    return name


def places(names: Sequence[str], among: Sequence[str]) -> IntArray:
    """The index of each name in `among`, or -1."""
    index = {name: place for place, name in enumerate(among)}
    return np.array([index.get(name, -1) for name in names], dtype=np.int64)


def pair_numbers(
    pairs: Collection[tuple[str, str]], states: Sequence[str], actions: Sequence[str]
) -> IntArray:
    """The number s * A + a of each pair of a state's and an action's labels, or -1 if unknown."""
    state = places([state for state, _ in pairs], states)
    action = places([action for _, action in pairs], actions)
    return np.where((state >= 0) & (action >= 0), state * len(actions) + action, -1)


def positions(wanted: IntArray, keys: IntArray) -> IntArray:
    """The index of each wanted key in the sorted `keys`, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    if keys[0] >= 0 and keys[-1] < len(wanted):  # A table of few keys is faster than a search.
        table = np.full(keys[-1] + 2, -1)
        table[keys] = np.arange(len(keys))
        return table[np.clip(wanted, -1, keys[-1] + 1)]
    found = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
    return np.where(keys[found] == wanted, found, -1)


def join(wanted: IntArray, keys: IntArray) -> tuple[IntArray, IntArray]:
    """Every i and j with `wanted[i] == keys[j]`, as two arrays sorted by i and then by j."""
    order = np.argsort(keys, kind="stable")
    sorted_keys = keys[order]
    end = sorted_keys.searchsorted(wanted + 1)
    counts = end - sorted_keys.searchsorted(wanted)
    owner = np.repeat(np.arange(len(wanted)), counts)
    return owner, order[end[owner] + np.arange(len(owner)) - np.cumsum(counts)[owner]]

"""Rewards in the user's labels, and exact returns."""

from collections.abc import Mapping
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._util.arguments import public
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.by_state import (
    by_rows,
    by_state,
    pair_named,
    relabelled,
    states_of_entries,
)
from psc_opt.mdp.labelled.policies import as_vector
from psc_opt.mdp.labelled.policy_forms import PolicyLike
from psc_opt.mdp.labels import by_label
from psc_opt.mdp.occupancy import visits_of
from psc_opt.mdp.transitions import TERMINAL

RewardLike = Mapping[Any, Any] | ArrayLike
"""`{state: {action: reward}}` or `{state: reward}`, with 0 for whatever is left out; an (S, A)
table; or a vector over `CMP.pairs`."""


@public
def expected_return(cmp: CMP, policy: PolicyLike, reward: RewardLike | None = None) -> float:
    """The exact return, d.r times the length. The reward defaults to the process's own."""
    return float(visits_of(cmp, as_vector(cmp, policy)) @ as_reward(cmp, reward))


def as_reward(cmp: CMP, reward: RewardLike | None) -> FloatArray:
    """A reward, or else the process's own, as a checked vector over the pairs."""
    if reward is None:
        if cmp.rewards is None:
            raise InputError(f"{cmp.name} has no rewards of its own: give a reward")
        return cmp.rewards
    reward = by_label(reward)
    vector = _from_mapping(cmp, reward) if isinstance(reward, Mapping) else _from_array(cmp, reward)
    bad = np.flatnonzero(~np.isfinite(vector))
    if bad.size:
        raise InputError(f"{cmp.describe_pair(bad[0])} has reward {vector[bad[0]]}")
    return vector


def _from_mapping(cmp: CMP, reward: Mapping[Any, Any]) -> FloatArray:
    given = by_state(cmp, reward)
    values = [0 if isinstance(given.get(s), Mapping) else given.get(s, 0) for s, _ in cmp.pairs]
    for state, paid in given.items():
        for action, value in paid.items() if isinstance(paid, Mapping) else ():
            if (pair := pair_named(cmp, state, action)) is not None:
                values[pair] = value
    vector = _numbers(values)
    _check_payable(cmp, relabelled(reward, set(cmp.declared_states)), vector)
    return vector


def _from_array(cmp: CMP, reward: object) -> FloatArray:
    table = _numbers(reward)
    if table.shape == (cmp.n_pairs,):
        return table
    if table.ndim == 1:
        _refuse_vector(cmp, table)
    rows, alone = by_rows(cmp, table, "a reward"), np.bincount(cmp.pair_state) == 1
    vector = np.zeros(cmp.n_pairs)
    for pair, (state, (_, action)) in enumerate(zip(cmp.pair_state, cmp.pairs, strict=True)):
        row = rows.get(cmp.base_states[state], {})
        if action not in row and not alone[state]:
            raise InputError(
                f"a reward has shape {table.shape}, and so none for {cmp.describe_pair(pair)}: "
                f"give "
                f"a row for each state, or a number for each of the {cmp.n_pairs} pairs"
            )
        vector[pair] = row.get(action, 0)
    _check_payable(cmp, rows, vector)
    return vector


def _refuse_vector(cmp: CMP, vector: FloatArray) -> NoReturn:
    """With a number for each state, the first fault may be a reward where no step is taken."""
    states = [s for s in states_of_entries(cmp, len(vector)) if not s.startswith(TERMINAL)]
    if len(vector) == len(states):
        given = dict(zip(states, vector.tolist(), strict=True))
        _check_payable(
            cmp, given, _numbers([given.get(cmp.base_states[s], 0) for s in cmp.pair_state])
        )
    actions = {action for state, action in cmp.pairs if not state.startswith(TERMINAL)}
    raise InputError(
        f"a reward has shape {vector.shape}, but the process has {len(states)} states and "
        f"{len(actions)} actions: give {{state: reward}}, a table with a row for each state, or a "
        f"number for each of the {cmp.n_pairs} pairs"
    )


def _numbers(values: object) -> FloatArray:
    try:
        return np.array(values, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError("a reward is {state: {action: number}} or an array of numbers") from None


def _check_payable(cmp: CMP, given: Mapping[str, Any], vector: FloatArray) -> None:
    """A reward is earned by acting, so one in a state where episodes end is lost.

    A cost that most states have too is a cost of each step, and is not meant to be paid there.
    """
    ends = cmp.final_states.union(cmp.terminal).difference(cmp.base_states)
    lost = {
        value: state
        for state in sorted(ends & given.keys())
        for paid in [given[state]]
        for value in _numbers([*paid.values()] if isinstance(paid, Mapping) else [paid]).tolist()
        if value
    }
    for value, state in lost.items():
        if 2 * len(np.unique(cmp.pair_state[vector == value])) <= cmp.n_states:
            raise InputError(
                f"episodes end on entering state {state!r}, so its reward of {value:g} can never "
                "be paid: put the reward on the actions that lead there, times their chance of it"
                + (", or load with episodic=False" if state in cmp.base.states else "")
            )

"""Rewards in the user's labels, and exact returns."""

import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._types import FloatArray
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.keys import by_state, pair_named, relabelled
from psc_opt.mdp.labels import by_label, some_of
from psc_opt.mdp.occupancy import visits_of
from psc_opt.mdp.policy import PolicyLike, as_vector

RewardLike = Mapping[Any, Any] | ArrayLike
"""`{state: {action: reward}}` or `{state: reward}`, with 0 for whatever is left out; an (S, A)
table; or a vector over `CMP.pairs`."""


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
    given, acting = by_state(cmp, reward), {*cmp.states, *cmp.plain_states}
    named = relabelled(reward, set(cmp.declared_states))
    if unpaid := [state for state, paid in named.items() if state not in acting and paid]:
        message = f"no action is ever taken in {some_of(unpaid)}, so a reward there is never paid"
        warnings.warn(message, InputWarning, 2)
    values = [0 if isinstance(given.get(s), Mapping) else given.get(s, 0) for s, _ in cmp.pairs]
    for state, paid in given.items():
        for action, value in paid.items() if isinstance(paid, Mapping) else ():
            if (pair := pair_named(cmp, state, action)) is not None:
                values[pair] = value
    return _from_array(cmp, values)


def _from_array(cmp: CMP, reward: object) -> FloatArray:
    try:
        table = np.array(reward, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError("a reward is {state: {action: number}} or an array of numbers") from None
    if table.shape == (cmp.n_pairs,):
        return table
    row = {state: index for index, state in enumerate(cmp.declared_states)}
    rows = np.array([row[state] for state in cmp.plain_states])[cmp.pair_state]
    shape = len(row), len(cmp.actions)
    if table.ndim == 2 and table.shape[0] <= shape[0] and table.shape[1] <= shape[1]:
        # A table need not know of the absorbing states and their action, which a source may add.
        listed = (rows < table.shape[0]) & (cmp.pair_action < table.shape[1])
        if np.all(listed | (np.bincount(cmp.pair_state)[cmp.pair_state] == 1)):
            vector = np.zeros(cmp.n_pairs)
            vector[listed] = table[rows[listed], cmp.pair_action[listed]]
            return vector
    raise InputError(
        f"a reward has shape {table.shape}, but the process needs {shape} or ({cmp.n_pairs},)"
    )

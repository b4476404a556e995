"""Read a user's reward as a vector over the state-action pairs, and compute exact returns."""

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
    """A policy's exact return in the MDP: the expectation of `sum_t gamma^t r(s_t, a_t)`.

    Parameters
    ----------
    cmp : CMP
        The MDP. An episode that starts in a terminal state returns 0.
    policy : policy
        In any form that `Policy` lists.
    reward : mapping, data frame or array_like, optional
        `{state: {action: reward}}` or `{state: reward}`, with 0 for whatever is left out; a table
        of states by actions; or a vector over `cmp.pairs`. The default is `cmp.rewards`. With a
        horizon, the entry `STATE` holds at every step that has no entry `STATE@STEP`.

    Returns
    -------
    float
        The return from the start distribution.

    Raises
    ------
    InputError
        If there is no reward, or one is not finite. A reward is earned by acting, so one in a
        terminal state is refused too, unless most other states share it as a cost of each step.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import rl
    >>> chain = psc.CMP.from_arrays([[[0, 1]], [[1, 0]]], start=0, gamma=0.5)
    >>> round(rl.expected_return(chain, "uniform", reward={0: 3}), 6)
    4.0
    """
    return float(visits_of(cmp, as_vector(cmp, policy)) @ as_reward(cmp, reward))


def as_reward(cmp: CMP, reward: RewardLike | None) -> FloatArray:
    """A reward in any form, or else the MDP's own, as a checked vector over the pairs."""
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
    by_action = {state: entry for state, entry in given.items() if isinstance(entry, Mapping)}
    values = [0 if state in by_action else given.get(state, 0) for state, _ in cmp.pairs]
    for state, entry in by_action.items():
        for action, value in entry.items():
            pair = pair_named(cmp, state, action)
            if pair is not None:
                values[pair] = value
    vector = _as_floats(values)
    _check_terminal_rewards(cmp, relabelled(reward, set(cmp.declared_states)), vector)
    return vector


def _from_array(cmp: CMP, reward: object) -> FloatArray:
    """A vector over the pairs, or a table. A table may leave out a state's only action."""
    table = _as_floats(reward)
    if table.shape == (cmp.n_pairs,):
        return table
    if table.ndim == 1:
        _refuse_vector(cmp, table)
    rows = by_rows(cmp, table, "a reward")
    has_one_action = np.bincount(cmp.pair_state) == 1
    vector = np.zeros(cmp.n_pairs)
    for pair, (state, (_, action)) in enumerate(zip(cmp.pair_state, cmp.pairs, strict=True)):
        row = rows.get(cmp.base_states[state], {})
        if action not in row and not has_one_action[state]:
            raise InputError(
                f"a reward has shape {table.shape}, and so none for {cmp.describe_pair(pair)}: "
                f"give a row for each state, or a number for each of the {cmp.n_pairs} pairs"
            )
        vector[pair] = row.get(action, 0)
    _check_terminal_rewards(cmp, rows, vector)
    return vector


def _refuse_vector(cmp: CMP, vector: FloatArray) -> NoReturn:
    """Refuse a vector of the wrong length. If it is by state, name any terminal reward first."""
    states = [s for s in states_of_entries(cmp, len(vector)) if not s.startswith(TERMINAL)]
    if len(vector) == len(states):
        given = dict(zip(states, vector.tolist(), strict=True))
        by_pair = _as_floats([given.get(cmp.base_states[state], 0) for state in cmp.pair_state])
        _check_terminal_rewards(cmp, given, by_pair)
    actions = {action for state, action in cmp.pairs if not state.startswith(TERMINAL)}
    raise InputError(
        f"a reward has shape {vector.shape}, but the process has {len(states)} states and "
        f"{len(actions)} actions: give {{state: reward}}, a table with a row for each state, or a "
        f"number for each of the {cmp.n_pairs} pairs"
    )


def _as_floats(values: object) -> FloatArray:
    try:
        return np.array(values, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise InputError("a reward is {state: {action: number}} or an array of numbers") from None


def _check_terminal_rewards(cmp: CMP, given: Mapping[str, Any], vector: FloatArray) -> None:
    """Refuse a reward that is `given` for a terminal state, where no action can earn it.

    A value that most states have in `vector` too is a cost of each step, and is let through.
    """
    ends = cmp.final_states.union(cmp.terminal).difference(cmp.base_states)
    state_of_value = {}
    for state in sorted(ends & given.keys()):
        entry = given[state]
        values = list(entry.values()) if isinstance(entry, Mapping) else [entry]
        state_of_value.update({value: state for value in _as_floats(values).tolist() if value})
    for value, state in state_of_value.items():
        sharing_states = np.unique(cmp.pair_state[vector == value])
        if 2 * len(sharing_states) <= cmp.n_states:
            hint = ", or load with episodic=False" if state in cmp.base.states else ""
            raise InputError(
                f"episodes end on entering state {state!r}, so its reward of {value:g} can never "
                "be paid: put the reward on the actions that lead there, times their chance of it"
                + hint
            )

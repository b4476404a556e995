"""Tell apart the forms in which users give policies: mappings, functions, lists and tables."""

from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._util.tolerances import SUM_EXACT, SUM_ROUNDED
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.action_lists import (
    acting_states,
    actions_by_state,
    is_action_list,
    is_flat,
)
from psc_opt.mdp.labelled.by_state import by_rows, states_of_entries
from psc_opt.mdp.labels import by_label, value_of
from psc_opt.mdp.occupancy import per_state, uniform_policy

PolicyLike = Mapping[Any, Any] | Callable[[Any], Any] | ArrayLike
"""`{state: {action: probability}}`, `{state: action}`, a function of the state that returns either
choice, a list with one action for each state, an (S, A) table, a vector over `CMP.pairs`, or
`"uniform"`."""

PoliciesLike = PolicyLike | Sequence[PolicyLike]
"""One policy, or a list of them."""

Choices = Mapping[Any, Any] | FloatArray
"""A policy by label, or else as a vector over the pairs. Neither has been checked."""

_AMBIGUOUS = (
    "whole numbers may be {} or {}, and the two readings differ: write probabilities as 1.0 and "
    "0.0, or actions as {{state: action}}"
)


def as_list(cmp: CMP, policies: Any) -> tuple[Sequence[Any], bool]:
    """One policy or several as a list of policies, and whether the user gave such a list."""
    policies = by_label(policies)
    if is_by_label(policies) or is_flat(policies) or _is_one_table(cmp, policies):
        return [policies], False
    is_list = isinstance(policies, Sequence | np.ndarray) and np.iterable(policies)
    if not (is_list and len(policies)):
        raise InputError("expected a policy, or a list of at least one policy")
    return policies, True


def is_by_label(policy: Any) -> bool:
    """Whether a policy's form is independent of the order of an MDP's states and pairs."""
    return isinstance(policy, str | Mapping) or callable(policy) or hasattr(policy, "to_dict")


def choices_of(cmp: CMP, policy: Any) -> Choices:
    """One policy in any form, as a mapping by state or a vector over the pairs of `cmp`."""
    if isinstance(policy, str) and policy == "uniform":
        return uniform_policy(cmp)
    policy = by_label(policy)
    if isinstance(policy, Mapping):
        return policy
    if callable(policy):
        return _from_function(cmp, policy)
    if is_action_list(cmp, policy):
        return _from_action_list(cmp, policy)
    return _from_array(cmp, policy)


def _from_function(cmp: CMP, policy: Callable[[Any], Any]) -> dict[str, Any]:
    """The function's choice in each acting state. It gets the state as the source holds it."""
    choices = {}
    for name in acting_states(cmp):
        state = cmp.state_values[name] if name in cmp.state_values else value_of(name)
        try:
            choice = policy(state)
        except Exception as error:  # The user's function may fail in any way.
            raise InputError(f"the policy raised {error!r} for the state {state!r}") from error
        if choice is not None:
            choices[name] = by_label(choice)
    return choices


def _from_action_list(cmp: CMP, entries: Any) -> Choices:
    """An action for each state, unless the entries are also valid as a vector over the pairs."""
    fits_pairs = len(entries) == cmp.n_pairs
    if not (fits_pairs and _are_probabilities(entries, lambda vector: per_state(cmp, vector))):
        return actions_by_state(cmp, entries)
    vector = np.asarray(entries, dtype=float)
    if _are_actions(cmp, [entries]):
        taken = actions_by_state(cmp, entries)
        as_actions = [
            taken.get(cmp.base_states[state], action) == action
            for state, (_, action) in zip(cmp.pair_state, cmp.pairs, strict=True)
        ]
        if vector.tolist() != as_actions:
            raise InputError(
                _AMBIGUOUS.format("a vector over the pairs", "an action for each state")
            )
    return vector


def _from_array(cmp: CMP, policy: object) -> Choices:
    """A vector over the pairs as it is, or a table of states by actions as a mapping."""
    try:
        table = np.asarray(policy, dtype=float)
    except (TypeError, ValueError):
        raise InputError(
            "a policy is {state: {action: probability}}, a function of the state, an action for "
            f"each of the {len(cmp.declared_states)} states, an array of probabilities, or "
            '"uniform"'
        ) from None
    if table.shape == (cmp.n_pairs,):
        return table
    if table.ndim == 1:
        raise InputError(
            f"a policy's list has {len(table)} numbers: give an action for each of the "
            f"{len(states_of_entries(cmp, len(table)))} states, or a probability for each of the "
            f"{cmp.n_pairs} pairs"
        )
    rows = by_rows(cmp, table, "a policy's table")
    # A state may have an action that the source added and the table lacks. Its row is not read.
    columns = {action for row in rows.values() for action in row}
    unread = {
        cmp.base_states[state]
        for state, (_, action) in zip(cmp.pair_state, cmp.pairs, strict=True)
        if action not in columns
    }
    return {state: row for state, row in rows.items() if state not in unread}


def _is_one_table(cmp: CMP, policies: Any) -> bool:
    """Whether the value is rows of numbers that form one policy's table, and not a policy each."""
    try:
        if len(policies) > len(cmp.declared_states) and np.shape(policies[0]) == (cmp.n_pairs,):
            return False  # A long list is not copied before it is counted.
        rows = np.asarray(policies, dtype=float)
    except (TypeError, ValueError, LookupError, OverflowError):
        return False
    if rows.ndim != 2 or rows.shape[1] == cmp.n_pairs:
        return False
    if not all(is_action_list(cmp, row) for row in rows):
        return True
    has_table_shape = rows.shape[1] <= len(cmp.actions) and is_action_list(cmp, [0] * len(rows))
    if not (has_table_shape and _are_probabilities(rows, lambda table: table.sum(axis=1))):
        return False
    if _are_actions(cmp, policies):
        raise InputError(
            _AMBIGUOUS.format("one policy's table", "a list of actions for each policy")
        )
    return True


def _are_probabilities(entries: Any, sums: Callable[[FloatArray], FloatArray]) -> bool:
    """Whether the entries are non-negative numbers whose `sums` are all about 1."""
    try:
        numbers = np.asarray(entries, dtype=float)
    except (TypeError, ValueError):
        return False
    return bool(np.all(numbers >= 0) and np.all(abs(sums(numbers) - 1) <= SUM_ROUNDED + SUM_EXACT))


def _are_actions(cmp: CMP, lists: Any) -> bool:
    """Whether each list holds integers that would serve as one action for each state."""
    if not all(isinstance(entry, Integral) for entry in np.asarray(lists, dtype=object).flat):
        return False
    try:
        policies = [actions_by_state(cmp, entries) for entries in lists]
    except InputError:
        return False
    return cmp.estimate is not None or all(
        pair in cmp.base.pair_index for policy in policies for pair in policy.items()
    )

"""The forms in which users give a policy, each turned into a mapping by label."""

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

Choices = Mapping[Any, Any] | FloatArray
"""A policy by label, or else as a vector over the pairs. Neither has been checked."""

_AMBIGUOUS = (
    "whole numbers may be {} or {}, and the two readings differ: write probabilities as 1.0 and "
    "0.0, or actions as {{state: action}}"
)


def one_by_one(cmp: CMP, policies: Any) -> tuple[Sequence[Any], bool]:
    """The policies as a list, and whether they were given as one."""
    policies = by_label(policies)
    if is_by_label(policies) or is_flat(policies) or _is_one_table(cmp, policies):
        return [policies], False
    listed = isinstance(policies, Sequence | np.ndarray) and np.iterable(policies)
    if not (listed and len(policies)):
        raise InputError("expected a policy, or a list of at least one policy")
    return policies, True


def is_by_label(policy: Any) -> bool:
    """Whether a policy names its states, so that their order in a process does not matter."""
    return isinstance(policy, str | Mapping) or callable(policy) or hasattr(policy, "to_dict")


def choices_of(cmp: CMP, policy: Any) -> Choices:
    """One policy in any form. An array's entries are for the states and pairs of `cmp`."""
    if isinstance(policy, str) and policy == "uniform":
        return uniform_policy(cmp)
    policy = by_label(policy)
    if isinstance(policy, Mapping):
        return policy
    if callable(policy):
        return _called(cmp, policy)
    if not is_action_list(cmp, policy):
        return _from_array(cmp, policy)
    if len(policy) != cmp.n_pairs or not _are_probabilities(policy, lambda p: per_state(cmp, p)):
        return actions_by_state(cmp, policy)
    vector = np.asarray(policy, dtype=float)
    if _are_actions(cmp, [policy]):
        taken = actions_by_state(cmp, policy)
        pairs = zip(cmp.pair_state, cmp.pairs, strict=True)
        if vector.tolist() != [taken.get(cmp.base_states[s], a) == a for s, (_, a) in pairs]:
            raise InputError(
                _AMBIGUOUS.format("a vector over the pairs", "an action for each state")
            )
    return vector


def _called(cmp: CMP, policy: Callable[[Any], Any]) -> dict[str, Any]:
    """The function gets each state as its source holds it, where there is a choice to make."""
    choices = {}
    for name in acting_states(cmp):
        state = cmp.state_values[name] if name in cmp.state_values else value_of(name)
        try:
            choice = policy(state)
        except Exception as error:  # The user's function may fail in any way.
            raise InputError(f"the policy raised {error!r} for the state {state!r}") from error
        if choice is not None:
            choices[name] = by_label(choice) if hasattr(choice, "to_dict") else choice
    return choices


def _is_one_table(cmp: CMP, policies: Any) -> bool:
    """Rows of numbers are one policy's table, unless each is a whole policy."""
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
    fits = rows.shape[1] <= len(cmp.actions) and is_action_list(cmp, [0] * len(rows))
    if not (fits and _are_probabilities(rows, lambda table: table.sum(axis=1))):
        return False
    if _are_actions(cmp, policies):
        raise InputError(
            _AMBIGUOUS.format("one policy's table", "a list of actions for each policy")
        )
    return True


def _are_probabilities(entries: Any, sums: Callable[[FloatArray], FloatArray]) -> bool:
    try:
        numbers = np.asarray(entries, dtype=float)
    except (TypeError, ValueError):
        return False
    return bool(np.all(numbers >= 0) and np.all(abs(sums(numbers) - 1) <= SUM_ROUNDED + SUM_EXACT))


def _are_actions(cmp: CMP, lists: Any) -> bool:
    """Whether these are integers that would serve as one action for each state."""
    if not all(isinstance(entry, Integral) for entry in np.asarray(lists, dtype=object).flat):
        return False
    try:
        named = [actions_by_state(cmp, entries) for entries in lists]
    except InputError:
        return False
    return cmp.estimate is not None or all(
        pair in cmp.base.pair_index for actions in named for pair in actions.items()
    )


def _from_array(cmp: CMP, policy: object) -> Choices:
    try:
        table = np.asarray(policy, dtype=float)
    except (TypeError, ValueError):
        raise InputError(
            "a policy is {state: {action: probability}}, a function of the state, an action for "
            f"each of the {len(cmp.declared_states)} states, an array of probabilities, or "
            f'"uniform"'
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
    columns = {action for row in rows.values() for action in row}
    added = {
        cmp.base_states[s]
        for s, (_, a) in zip(cmp.pair_state, cmp.pairs, strict=True)
        if a not in columns
    }
    return {state: row for state, row in rows.items() if state not in added}

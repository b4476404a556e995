"""Read a deterministic policy from a list with one action for each state, as in pymdptoolbox."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.labelled.by_state import states_of_entries
from psc_opt.mdp.labels import label, some_of


def is_flat(value: Any) -> bool:
    """Whether the value is a non-empty list of numbers or labels, and so not a list of policies."""
    if isinstance(value, np.ndarray) and (value.ndim != 1 or value.dtype.kind in "biuf"):
        return value.ndim == 1 and value.size > 0
    if not isinstance(value, Sequence | np.ndarray) or isinstance(value, str) or not len(value):
        return False
    return all(entry is None or (np.isscalar(entry) and entry != "uniform") for entry in value)


def is_action_list(cmp: CMP, value: Any) -> bool:
    """Whether the value is a flat list with an entry for each declared state, and no fraction."""
    if not isinstance(value, Sequence | np.ndarray) or not np.iterable(value):
        return False
    states = states_of_entries(cmp, len(value))
    # A source may have added a last state for the end of an episode, which needs no entry.
    fits = len(value) == len(states) or (
        len(value) == len(states) - 1 and states[-1] not in acting_states(cmp)
    )
    return fits and is_flat(value) and not any(map(_is_fraction, value))


def actions_by_state(cmp: CMP, entries: Any) -> dict[str, str]:
    """`{state: action}` from a list of actions, for the `acting_states`.

    Text is an action's label. Numbers are labels or indices into `cmp.actions`, whichever fits. If
    both fit and disagree, the list is refused.
    """
    acting = acting_states(cmp)
    states = states_of_entries(cmp, len(entries))
    given = {s: entry for s, entry in zip(states, entries, strict=False) if s in acting}
    as_labels = {state: label(entry) for state, entry in given.items()}
    if cmp.estimate and cmp.actions[0].isdecimal():  # A dataset may lack some numbered actions.
        return as_labels

    by_index = dict(enumerate(cmp.actions))
    if not all(entry in by_index for entry in given.values()):
        unknown = [state for state, action in as_labels.items() if action not in cmp.actions]
        if unknown:
            state = next((s for s in unknown if given[s] not in by_index), unknown[0])
            raise InputError(
                f"state {state!r} has no action {as_labels[state]!r}: give labels "
                f"({some_of(cmp.actions)}), or their indices from 0 to {len(cmp.actions) - 1}"
            )
        return as_labels

    as_indices = {state: by_index[entry] for state, entry in given.items()}
    pairs = _base_pair_labels(cmp)
    if not pairs.issuperset(as_labels.items()):
        return as_indices
    if as_labels != as_indices and pairs.issuperset(as_indices.items()):
        raise InputError(
            f"the numbers may be the actions' labels or indices into {some_of(cmp.actions)}: "
            "write the labels as strings"
        )
    return as_labels


def acting_states(cmp: CMP) -> dict[str, None]:
    """The states, without steps, that have an action other than a placeholder, as an ordered set.

    Only there is a policy's entry read. A list has entries for dropped and absorbing states too.
    """
    real = ~np.isin(cmp.actions, [STAY, cmp.any_action or STAY])[cmp.pair_action]
    return dict.fromkeys(cmp.base_states[state] for state in cmp.pair_state[real].tolist())


def _is_fraction(entry: Any) -> bool:
    return isinstance(entry, float | np.floating) and not entry.is_integer()


def _base_pair_labels(cmp: CMP) -> set[tuple[str, str]]:
    """The (state, action) of each pair, with the state's step left off."""
    pairs = zip(cmp.pair_state.tolist(), cmp.pair_action.tolist(), strict=True)
    return {(cmp.base_states[state], cmp.actions[action]) for state, action in pairs}

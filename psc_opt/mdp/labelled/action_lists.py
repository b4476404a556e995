"""A deterministic policy as a list with one action for each state, as pymdptoolbox gives it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import STAY
from psc_opt.mdp.labelled.by_state import states_of_entries
from psc_opt.mdp.labels import label, some_of


def is_flat(value: Any) -> bool:
    """Whether this is a list of numbers or labels, and so not a list of policies."""
    if isinstance(value, np.ndarray) and (value.ndim != 1 or value.dtype.kind in "biuf"):
        return value.ndim == 1 and value.size > 0
    if not isinstance(value, Sequence | np.ndarray) or isinstance(value, str) or not len(value):
        return False
    return all(entry is None or (np.isscalar(entry) and entry != "uniform") for entry in value)


def is_action_list(cmp: CMP, value: Any) -> bool:
    """Whether there is an entry for each declared state, and none of them is a fraction."""
    if not isinstance(value, Sequence | np.ndarray) or not np.iterable(value):
        return False
    states = states_of_entries(cmp, len(value))
    # The end of an episode is a last state that the environment itself does not have.
    fits = len(value) == len(states) or (
        len(value) == len(states) - 1 and states[-1] not in acting_states(cmp)
    )
    return fits and is_flat(value) and not any(map(_is_fraction, value))


def actions_by_state(cmp: CMP, entries: Any) -> dict[str, str]:
    """Text is an action's label. Numbers are labels or indices into `cmp.actions`, as they fit."""
    acting, pairs = acting_states(cmp), _base_pairs(cmp)
    states = states_of_entries(cmp, len(entries))
    given = {s: entry for s, entry in zip(states, entries, strict=False) if s in acting}
    named = {state: label(entry) for state, entry in given.items()}
    if cmp.estimate and cmp.actions[0].isdecimal():  # A history may lack some actions too.
        return named
    indexed = dict(enumerate(cmp.actions))
    if not all(entry in indexed for entry in given.values()):
        if unknown := [state for state in named if named[state] not in cmp.actions]:
            state = next((s for s in unknown if given[s] not in indexed), unknown[0])
            raise InputError(
                f"state {state!r} has no action {named[state]!r}: give labels "
                f"({some_of(cmp.actions)}), or their indices from 0 to {len(cmp.actions) - 1}"
            )
        return named
    counted = {state: indexed[entry] for state, entry in given.items()}
    if not pairs.issuperset(named.items()):
        return counted
    if named != counted and pairs.issuperset(counted.items()):
        raise InputError(
            f"the numbers may be the actions' labels or indices into {some_of(cmp.actions)}: "
            "write the labels as strings"
        )
    return named


def _is_fraction(entry: Any) -> bool:
    return isinstance(entry, float | np.floating) and not entry.is_integer()


def acting_states(cmp: CMP) -> dict[str, None]:
    """The base states in which a policy's choice counts, in order.

    A solver has an entry for dropped and absorbing states too.
    """
    real = ~np.isin(cmp.actions, [STAY, cmp.any_action or STAY])[cmp.pair_action]
    return dict.fromkeys(cmp.base_states[state] for state in cmp.pair_state[real].tolist())


def _base_pairs(cmp: CMP) -> set[tuple[str, str]]:
    pairs = zip(cmp.pair_state.tolist(), cmp.pair_action.tolist(), strict=True)
    return {(cmp.base_states[state], cmp.actions[action]) for state, action in pairs}

"""A user's mappings by state and action, matched to a process."""

import warnings
from collections import Counter
from collections.abc import Container, Mapping
from typing import Any, NoReturn

from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labels import label_among, nearest, some_of


def by_state(cmp: CMP, mapping: Mapping[Any, Any]) -> dict[str, Any]:
    """The entry of each of `cmp.states` that has one. STATE holds wherever STATE@STEP is absent."""
    declared = set(cmp.declared_states)
    given = relabelled(mapping, declared)
    lacking = []
    for key in sorted(given.keys() - declared):
        state, at, step = key.rpartition("@")
        if not (at and state in declared and step.isdecimal()):
            if cmp.estimate is None:
                raise InputError(f"the process has no state {key!r}{nearest(key, declared)}")
            lacking.append(key)
            continue
        if not cmp.horizon:
            raise InputError(f"the state {key!r} has a step, but the process has no horizon")
        if step != str(int(step)) or int(step) >= cmp.horizon:
            raise InputError(f"there is no state {key!r}: the steps are 0 to {cmp.horizon - 1}")
    if lacking:
        message = f"the history never shows {some_of(lacking)}, so what is said of them is not used"
        warnings.warn(message + nearest(lacking[0], declared - given.keys()), InputWarning, 2)
    names = zip(cmp.states, cmp.plain_states, strict=True)
    keys = {state: state if state in given else plain for state, plain in names}
    return {state: given[key] for state, key in keys.items() if key in given}


def pair_named(cmp: CMP, state: str, action: object) -> int | None:
    """None for an action that an estimated process lacks because its history never took it."""
    name = label_among(action, cmp.actions)
    if (state, name) in cmp.pair_index:
        return cmp.pair_index[state, name]
    if cmp.estimate is None:
        offered = [own for owner, own in cmp.pairs if owner == state]
        raise InputError(f"state {state!r} has no action {name!r}{nearest(name, offered)}")
    if name not in cmp.actions:
        message = f"the history never takes the action {name!r}{nearest(name, cmp.actions)}"
        warnings.warn(message, InputWarning, 2)
    return None


def refuse_action(cmp: CMP, state: str, action: str) -> NoReturn:
    """A policy takes an action that its state lacks."""
    if cmp.estimate is None or action in cmp.estimate.counts.actions:
        pair_named(cmp, state, action)
        way_out = "--untried pool lets it behave like the state's other actions"
    else:
        way_out = f"nor anywhere else{nearest(action, cmp.actions)}, so nothing is known of it"
    raise InputError(f"the history never takes action {action!r} in state {state!r}: {way_out}")


def relabelled(mapping: Mapping[Any, Any], known: Container[str]) -> dict[str, Any]:
    labels = [label_among(key, known) for key in mapping]
    if len(set(labels)) < len(labels):
        raise InputError(f"the key {Counter(labels).most_common(1)[0][0]!r} is given twice")
    return dict(zip(labels, mapping.values(), strict=True))

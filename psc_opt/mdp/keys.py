"""A user's mappings by state and action, matched to a process."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Any

from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labels import label_among, nearest


def by_state(cmp: CMP, mapping: Mapping[Any, Any]) -> dict[str, Any]:
    """The entry of each of `cmp.states` that has one. STATE holds wherever STATE@STEP is absent."""
    declared = set(cmp.declared_states)
    given = relabelled(mapping, declared)
    for key in sorted(given.keys() - declared):
        state, at, step = key.rpartition("@")
        if not (at and state in declared and step.isdecimal()):
            raise InputError(f"the process has no state {key!r}{nearest(key, declared)}")
        if not cmp.horizon:
            raise InputError(f"the state {key!r} has a step, but the process has no horizon")
        if step != str(int(step)) or int(step) >= cmp.horizon:
            raise InputError(f"there is no state {key!r}: the steps are 0 to {cmp.horizon - 1}")
    names = zip(cmp.states, cmp.plain_states, strict=True)
    keys = {state: state if state in given else plain for state, plain in names}
    return {state: given[key] for state, key in keys.items() if key in given}


def pair_named(cmp: CMP, state: str, action: object) -> int:
    name = label_among(action, cmp.actions)
    if (state, name) not in cmp.pair_index:
        offered = [own for owner, own in cmp.pairs if owner == state]
        raise InputError(f"state {state!r} has no action {name!r}{nearest(name, offered)}")
    return cmp.pair_index[state, name]


def relabelled(mapping: Mapping[Any, Any], known: Container[str]) -> dict[str, Any]:
    labels = [label_among(key, known) for key in mapping]
    if len(set(labels)) < len(labels):
        raise InputError(f"the key {Counter(labels).most_common(1)[0][0]!r} is given twice")
    return dict(zip(labels, mapping.values(), strict=True))

"""A user's mappings and tables by state and action, matched to a process."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Any, NoReturn

from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, warn
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.spelling import misspelling
from psc_opt.mdp.labels import is_numeral, label_among, nearest, numbered, some_of
from psc_opt.mdp.transitions import TERMINAL


def by_state(cmp: CMP, mapping: Mapping[Any, Any], strict: bool = False) -> dict[str, Any]:
    """The entry of each of `cmp.states` that has one. STATE holds wherever STATE@STEP is absent.

    A log may lack a real state, so for an estimated process an unknown name is refused only if
    it looks misspelt or, if `strict`, unless it is a number.
    """
    declared = set(cmp.declared_states)
    given = relabelled(mapping, declared)
    lacking = []
    for key in sorted(given.keys() - declared):
        state, at, step = key.rpartition("@")
        if not (at and state in declared and step.isdecimal()):
            if cmp.estimate is None or (strict and not is_numeral(key)):
                raise InputError(f"the process has no state {key!r}{nearest(key, declared)}")
            lacking.append(key)
            continue
        if not cmp.horizon:
            raise InputError(f"the state {key!r} has a step, but the process has no horizon")
        if step != str(int(step)) or int(step) >= cmp.horizon:
            raise InputError(f"there is no state {key!r}: the steps are 0 to {cmp.horizon - 1}")
    if (slip := misspelling(lacking, declared)) and slip[1] not in given:
        raise InputError(f"the process has no state {slip[0]!r} (the nearest is {slip[1]!r})")
    if lacking:
        message = f"the history never shows {some_of(lacking)}, so what is said of them is not used"
        warn(message)
    names = zip(cmp.states, cmp.base_states, strict=True)
    keys = {state: state if state in given else base for state, base in names}
    return {state: given[key] for state, key in keys.items() if key in given}


def pair_named(cmp: CMP, state: str, action: object, strict: bool = False) -> int | None:
    """None for an action that an estimated process lacks because its history never took it.

    A name that the history has nowhere is refused as by `by_state`.
    """
    name = label_among(action, cmp.actions)
    if (state, name) in cmp.pair_index:
        return cmp.pair_index[state, name]
    if cmp.estimate is None:
        offered = [own for owner, own in cmp.pairs if owner == state]
        raise InputError(f"state {state!r} has no action {name!r}{nearest(name, offered)}")
    if name not in cmp.actions:
        message = f"the history never takes the action {name!r}{nearest(name, cmp.actions)}"
        if (strict and not is_numeral(name)) or misspelling([name], cmp.actions):
            raise InputError(f"{message}: correct it, or leave it out")
        warn(message)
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


def states_of_entries(cmp: CMP, count: int) -> tuple[str, ...]:
    """The states that so many entries of a list, or rows of a table, stand for."""
    names = [name for name in cmp.declared_states if not name.startswith(TERMINAL)]
    return _by_number(cmp, names, count) or cmp.declared_states


def by_rows(cmp: CMP, table: FloatArray, what: str) -> dict[str, dict[str, float]]:
    """A table with a row for each state and a column for each action, as a mapping.

    A table need not know of the terminal state and its action, which a source may have added.
    """
    states, actions = states_of_entries(cmp, len(table) if table.ndim else 0), cmp.actions
    if cmp.estimate and table.ndim == 2:
        actions = _by_number(cmp, [*cmp.estimate.counts.actions], table.shape[1]) or actions
    if table.ndim != 2 or table.shape[0] > len(states) or table.shape[1] > len(actions):
        shape = len(states), len(actions)
        raise InputError(f"{what} has shape {table.shape}, but the process has {shape}")
    rows = zip(states, table.tolist(), strict=False)
    return {state: dict(zip(actions, row, strict=False)) for state, row in rows}


def _by_number(cmp: CMP, names: list[str], count: int) -> tuple[str, ...]:
    """A history may lack some of its numbered labels, so there an entry goes by its own number."""
    if cmp.estimate is None or not names or not all(map(str.isdecimal, names)):
        return ()
    least, most = min(map(int, names)), max(map(int, names))
    return numbered(max(count, most + 1)) if count > most or most - least >= len(names) else ()

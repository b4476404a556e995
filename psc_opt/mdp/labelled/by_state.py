"""Match the keys of a user's mapping, or the rows of a table, to an MDP's states and actions."""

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

    An unknown state is refused. A dataset may lack a real state, though, so for an estimated MDP
    it only gets a warning, unless it looks misspelt or, if `strict`, is not a number.
    """
    declared = set(cmp.declared_states)
    given = relabelled(mapping, declared)
    unseen = []
    for key in sorted(given.keys() - declared):
        state, at, step = key.rpartition("@")
        if at and state in declared and step.isdecimal():
            _check_step(cmp, key, step)
        elif cmp.estimate is None or (strict and not is_numeral(key)):
            raise InputError(f"the process has no state {key!r}{nearest(key, declared)}")
        else:
            unseen.append(key)
    if typo := misspelling(unseen, declared):
        written, meant = typo
        if meant not in given:
            raise InputError(f"the process has no state {written!r} (the nearest is {meant!r})")
    if unseen:
        warn(f"the dataset never shows {some_of(unseen)}, so what is said of them is not used")
    names = zip(cmp.states, cmp.base_states, strict=True)
    keys = {state: state if state in given else base for state, base in names}
    return {state: given[key] for state, key in keys.items() if key in given}


def _check_step(cmp: CMP, key: str, step: str) -> None:
    """Refuse the key STATE@STEP unless the step is within the MDP's horizon."""
    if not cmp.horizon:
        raise InputError(f"the state {key!r} has a step, but the process has no horizon")
    if step != str(int(step)) or int(step) >= cmp.horizon:
        raise InputError(f"there is no state {key!r}: the steps are 0 to {cmp.horizon - 1}")


def pair_named(cmp: CMP, state: str, action: object, strict: bool = False) -> int | None:
    """The index of a state's pair with this action. An action that the state lacks is refused.

    For an estimated MDP, such an action gives None. If the dataset has the action in no state, it
    gets a warning, or is refused if it looks misspelt or, if `strict`, is not a number.
    """
    name = label_among(action, cmp.actions)
    if (state, name) in cmp.pair_index:
        return cmp.pair_index[state, name]
    if cmp.estimate is None:
        available = [own for owner, own in cmp.pairs if owner == state]
        raise InputError(f"state {state!r} has no action {name!r}{nearest(name, available)}")
    if name not in cmp.actions:
        message = f"the dataset never takes the action {name!r}{nearest(name, cmp.actions)}"
        if (strict and not is_numeral(name)) or misspelling([name], cmp.actions):
            raise InputError(f"{message}: correct it, or leave it out")
        warn(message)
    return None


def refuse_action(cmp: CMP, state: str, action: str) -> NoReturn:
    """Raise the `InputError` for a policy that takes an action which its state lacks."""
    if cmp.estimate is None or action in cmp.estimate.counts.actions:
        pair_named(cmp, state, action)  # This raises unless the MDP is estimated.
        way_out = "--untried pool lets it behave like the state's other actions"
    else:
        way_out = f"nor anywhere else{nearest(action, cmp.actions)}, so nothing is known of it"
    raise InputError(f"the dataset never takes action {action!r} in state {state!r}: {way_out}")


def relabelled(mapping: Mapping[Any, Any], known: Container[str]) -> dict[str, Any]:
    """The mapping with labels for keys, spelt as in `known`. Two keys may not share a label."""
    labels = [label_among(key, known) for key in mapping]
    if len(set(labels)) < len(labels):
        raise InputError(f"the key {Counter(labels).most_common(1)[0][0]!r} is given twice")
    return dict(zip(labels, mapping.values(), strict=True))


def states_of_entries(cmp: CMP, count: int) -> tuple[str, ...]:
    """The states for which `count` entries of a list, or rows of a table, stand in turn."""
    names = [name for name in cmp.declared_states if not name.startswith(TERMINAL)]
    return _labels_by_number(cmp, names, count) or cmp.declared_states


def by_rows(cmp: CMP, table: FloatArray, what: str) -> dict[str, dict[str, float]]:
    """A table with a row for each state and a column for each action, as a mapping by label.

    The table may stop short of the terminal state and its action, which a source may have added.
    """
    states = states_of_entries(cmp, len(table) if table.ndim else 0)
    actions = cmp.actions
    if cmp.estimate and table.ndim == 2:
        logged_actions = list(cmp.estimate.counts.actions)
        actions = _labels_by_number(cmp, logged_actions, table.shape[1]) or actions
    if table.ndim != 2 or table.shape[0] > len(states) or table.shape[1] > len(actions):
        shape = len(states), len(actions)
        raise InputError(f"{what} has shape {table.shape}, but the process has {shape}")
    rows = zip(states, table.tolist(), strict=False)
    return {state: dict(zip(actions, row, strict=False)) for state, row in rows}


def _labels_by_number(cmp: CMP, names: list[str], count: int) -> tuple[str, ...] | None:
    """The labels 0, 1, ..., if entry i of `count` stands for the label i and not for `names[i]`.

    That is so in an estimated MDP with numbered labels, some of which its dataset seems to lack.
    """
    if cmp.estimate is None or not names or not all(map(str.isdecimal, names)):
        return None
    numbers = [int(name) for name in names]
    has_gaps = max(numbers) - min(numbers) >= len(names)
    if count > max(numbers) or has_gaps:
        return numbered(max(count, max(numbers) + 1))
    return None

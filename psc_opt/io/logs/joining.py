"""Several tables' steps under one set of labels, and as one dataset."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt.data.dataset import PER_STEP, Dataset
from psc_opt.errors import InputError
from psc_opt.io.tables.sheet import Sheet
from psc_opt.mdp.dynamics import check_dimensions
from psc_opt.mdp.labelled.spelling import warn_of_lookalikes
from psc_opt.mdp.labels import in_natural_order, value_of
from psc_opt.mdp.transitions import places, renumbered

Names = tuple[str, ...]


def with_shared_labels(parts: list[Dataset], states: Names, actions: Names) -> list[Dataset]:
    """The given labels come first."""
    own_states = _respelt(states, [part.states for part in parts])
    own_actions = _respelt(actions, [part.actions for part in parts])
    states = _extended(states, own_states, "states")
    actions = _extended(actions, own_actions, "actions")
    check_dimensions(len(states), len(actions), 0)
    return [
        _relabelled(replace(part, states=s, actions=a), states, actions)
        for part, s, a in zip(parts, own_states, own_actions, strict=True)
    ]


def _respelt(known: Names, own: list[Names]) -> list[Names]:
    """True in one table and 1 in another are one label, spelt as at first, unless one has both."""
    tables = [names for names in (known, *own) if names]
    if len(tables) < 2 or not any("True" in n or "False" in n for names in tables for n in names):
        return own
    value = {name: value_of(name) for name in set().union(*tables)}
    if any(len({value[name] for name in names}) < len(names) for names in tables):
        return own
    first = {value[name]: name for names in tables[::-1] for name in names}
    return [tuple(first[value[name]] for name in names) for names in own]


def _extended(known: Names, own: list[Names], what: str) -> Names:
    labels = (*known, *in_natural_order(set().union(*own).difference(known)))
    if len(labels) > len(known):
        warn_of_lookalikes(labels, what)
    return labels


def _relabelled(steps: Dataset, states: Names, actions: Names) -> Dataset:
    if (steps.states, steps.actions) == (states, actions):
        return steps
    state, action = places(steps.states, states), places(steps.actions, actions)
    starts = steps.starts
    if starts is not None:
        starts = np.bincount(np.append(state, len(states)), starts, len(states) + 1).astype(float)
    return replace(
        steps,
        states=states,
        actions=actions,
        state=renumbered(steps.state, state),
        action=renumbered(steps.action, action),
        next_state=renumbered(steps.next_state, state),
        starts=starts,
    )


def joined(parts: list[Dataset], sheets: Sequence[Sheet]) -> Dataset:
    if len(parts) == 1:
        return parts[0]
    unpaid = [sheet.name for sheet, part in zip(sheets, parts, strict=True) if part.reward is None]
    if 0 < len(unpaid) < len(parts):
        raise InputError(f"{unpaid[0]} has no column reward, and another log has: name its heading")
    if any(part.count is not None for part in parts):
        parts = [replace(p, count=np.ones(len(p))) if p.count is None else p for p in parts]
    if any(part.propensity is not None for part in parts):
        parts = [
            replace(p, propensity=np.full(len(p), np.nan)) if p.propensity is None else p
            for p in parts
        ]
    parts = [replace(p, origin=np.full(len(p), n, dtype=np.int32)) for n, p in enumerate(parts)]
    arrays: dict[str, Any] = {}
    for name in PER_STEP:
        own = [getattr(part, name) for part in parts]
        arrays[name] = None if any(array is None for array in own) else np.concatenate(own)
    starts = [part.starts for part in parts if part.starts is not None]
    return replace(
        parts[0],
        **arrays,
        starts=np.sum(starts, axis=0) if starts else None,
        in_episodes=all(part.in_episodes for part in parts),
        state_values={k: v for part in parts for k, v in part.state_values.items()},
        presumed_ends=any(part.presumed_ends for part in parts),
    )

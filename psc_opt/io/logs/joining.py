"""Put several logs under one set of labels, and concatenate them into one dataset."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt.data.dataset import PER_STEP, Dataset
from psc_opt.errors import InputError
from psc_opt.mdp.dynamics import check_dimensions
from psc_opt.mdp.labelled.spelling import warn_of_lookalikes
from psc_opt.mdp.labels import in_natural_order, value_of
from psc_opt.mdp.transitions import places, renumbered

Names = tuple[str, ...]


def with_shared_labels(
    logs: list[Dataset], known_states: Names, known_actions: Names
) -> list[Dataset]:
    """The logs over the same states and actions: the known ones, then the rest in natural order."""
    states_by_log = _with_one_spelling(known_states, [log.states for log in logs])
    actions_by_log = _with_one_spelling(known_actions, [log.actions for log in logs])
    states = _union(known_states, states_by_log, "states")
    actions = _union(known_actions, actions_by_log, "actions")
    check_dimensions(len(states), len(actions), 0)
    return [
        _reindexed(replace(log, states=log_states, actions=log_actions), states, actions)
        for log, log_states, log_actions in zip(logs, states_by_log, actions_by_log, strict=True)
    ]


def _with_one_spelling(known: Names, by_log: list[Names]) -> list[Names]:
    """Each log's labels, where True in one log and 1 in another take the earlier spelling.

    Nothing changes if one log has both spellings, since they are then different labels.
    """
    label_sets = [names for names in (known, *by_log) if names]
    if len(label_sets) < 2:
        return by_log
    all_names: set[str] = set().union(*label_sets)
    if not any("True" in name or "False" in name for name in all_names):
        return by_log
    value = {name: value_of(name) for name in all_names}
    if any(len({value[name] for name in names}) < len(names) for names in label_sets):
        return by_log
    first_spelling = {value[name]: name for names in reversed(label_sets) for name in names}
    return [tuple(first_spelling[value[name]] for name in names) for names in by_log]


def _union(known: Names, by_log: list[Names], what: str) -> Names:
    """The known labels, followed by the new ones. Labels that look alike then get a warning."""
    new = in_natural_order(set().union(*by_log).difference(known))
    if new:
        warn_of_lookalikes((*known, *new), what)
    return *known, *new


def _reindexed(log: Dataset, states: Names, actions: Names) -> Dataset:
    """The same steps, as indices into labels that include the log's own."""
    if (log.states, log.actions) == (states, actions):
        return log
    new_state = places(log.states, states)
    new_action = places(log.actions, actions)
    starts = log.starts
    if starts is not None:  # The last entry counts the episodes that start in a terminal state.
        new_entry = np.append(new_state, len(states))
        starts = np.bincount(new_entry, weights=starts, minlength=len(states) + 1).astype(float)
    return replace(
        log,
        states=states,
        actions=actions,
        state=renumbered(log.state, new_state),
        action=renumbered(log.action, new_action),
        next_state=renumbered(log.next_state, new_state),
        starts=starts,
    )


def concatenated(logs: list[Dataset], names: Sequence[str]) -> Dataset:
    """Logs with shared labels, one after another. `names` are their names in messages.

    Either all or none must have rewards. A missing count is 1, and a missing propensity NaN. Any
    other column is kept only if every log has it.
    """
    if len(logs) == 1:
        return logs[0]
    without_reward = [name for name, log in zip(names, logs, strict=True) if log.reward is None]
    if 0 < len(without_reward) < len(logs):
        raise InputError(
            f"{without_reward[0]} has no column reward, and another log has: name its heading"
        )
    logs = [
        replace(log, origin=np.full(len(log), index, dtype=np.int32))
        for index, log in enumerate(logs)
    ]
    columns: dict[str, Any] = {name: _concatenated_column(logs, name) for name in PER_STEP}
    starts = [log.starts for log in logs if log.starts is not None]
    return replace(
        logs[0],
        **columns,
        starts=np.sum(starts, axis=0) if starts else None,
        in_episodes=all(log.in_episodes for log in logs),
        state_values={name: value for log in logs for name, value in log.state_values.items()},
        masked=frozenset().union(*(log.masked for log in logs)),
        presumed_ends=any(log.presumed_ends for log in logs),
    )


def _concatenated_column(logs: list[Dataset], name: str) -> np.ndarray | None:
    """One per-step array of all logs, or None if it is missing and cannot be filled in."""
    default = {"count": 1.0, "propensity": np.nan}.get(name)
    columns = [getattr(log, name) for log in logs]
    n_missing = sum(column is None for column in columns)
    if n_missing == len(logs) or (n_missing and default is None):
        return None
    return np.concatenate(
        [
            np.full(len(log), default) if column is None else column
            for log, column in zip(logs, columns, strict=True)
        ]
    )

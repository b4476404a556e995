"""A process from a Gymnasium environment that lists its transitions in `P`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt.errors import InputError, import_extra
from psc_opt.io.processes.wrappers import paid_by, reward_wrappers
from psc_opt.mdp.dynamics import STAY, Dynamics, check_dimensions, from_entries, unpaid
from psc_opt.mdp.labels import label
from psc_opt.mdp.transitions import TERMINAL


def make(identifier: str) -> Any:
    gymnasium = import_extra("gymnasium", "gym")
    try:
        return gymnasium.make(identifier)
    except (gymnasium.error.Error, ImportError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"Gymnasium cannot make {identifier!r}: {cause}") from error


def name_of(env: Any) -> str:
    spec = getattr(env.unwrapped, "spec", None)
    return f"gym:{spec.id if spec else type(env.unwrapped).__name__}"


def read_environment(env: Any) -> Dynamics:
    """Every terminated transition goes to `TERMINAL`, the last state, whose one action stays."""
    core, name = env.unwrapped, name_of(env)
    if not hasattr(core, "P"):
        raise InputError(f"{name} has no transition table P: give its transitions as a table")
    if getattr(core, "fickle_passenger", False):
        raise InputError(f"{name} leaves fickle_passenger out of its table P: turn it off")
    wrappers = reward_wrappers(env)
    try:
        return _read_outcomes(core.P, wrappers)
    except InputError:
        raise
    except (TypeError, ValueError, KeyError) as error:
        raise InputError(
            f"{name}: P[state][action] must list (probability, next state, reward, terminated), "
            f"and each next state must be in P ({error!r})"
        ) from error


def _read_outcomes(table: Any, wrappers: list[Any]) -> Dynamics:
    check_dimensions(len(table) + 1, 0, 0)
    states = {state: index for index, state in enumerate(sorted(dict(_items(table))))}
    offered = {action for _, choices in _items(table) for action, _ in _items(choices)}
    actions = {action: index for index, action in enumerate(sorted(offered))}
    state_labels, action_labels = (*map(label, states), TERMINAL), [*map(label, actions)]
    if TERMINAL in state_labels[:-1]:
        raise InputError(f"the state name {TERMINAL!r} is kept for the end of an episode")
    if STAY not in action_labels:
        action_labels.append(STAY)
    end = len(states)
    rewards: list[Any] = []
    finals: set[str] = set()

    def rows() -> Iterator[tuple[float, ...]]:
        for state, choices in _items(table):
            for action, outcomes in _items(choices):
                for probability, next_state, reward, terminated in outcomes:
                    rewards.append(reward)
                    finals.update([label(next_state)] if terminated else ())
                    position = end if terminated else states[next_state]
                    yield states[state], actions[action], position, probability
        yield end, action_labels.index(STAY), end, 1

    columns = np.fromiter(rows(), np.dtype((float, 4))).T
    for wrapper in wrappers:
        rewards = paid_by(wrapper, rewards)
    entries, paid = tuple(columns[:3].astype(int)), np.array([*rewards, 0], dtype=float)
    dynamics = from_entries(state_labels, tuple(action_labels), entries, columns[3], paid)
    values = dict(zip(state_labels, states, strict=False))
    return replace(dynamics, state_values=values, final_states=frozenset(finals))


def terminal_states(dynamics: Dynamics) -> list[str]:
    """`TERMINAL`, and the final states such as holes, in which a start ends at once and unpaid."""
    going_on = dynamics.pair_state[dynamics.transitions[:, :-1].sum(axis=1) > 0]
    over = np.setdiff1d(np.flatnonzero(unpaid(dynamics)), going_on)
    return [TERMINAL, *dynamics.final_states.intersection(dynamics.states[state] for state in over)]


def _items(container: Any) -> Iterable[tuple[Any, Any]]:
    return container.items() if isinstance(container, Mapping) else enumerate(container)

"""A process from a Gymnasium environment that lists its transitions in `P`.

Wrappers are told by the names of their classes, so that those of Gym, Gymnasium's forerunner,
are understood too.
"""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from psc_opt.errors import InputError, InputWarning, import_extra
from psc_opt.mdp.dynamics import STAY, Dynamics, check_dimensions, from_entries
from psc_opt.mdp.labels import label

TERMINAL = "terminal"

_CHANGING = {"ObservationWrapper", "ActionWrapper", "RepeatAction", "MaxAndSkipObservation"}
_WATCHING = {
    "Autoreset",
    "HumanRendering",
    "OrderEnforcing",
    "PassiveEnvChecker",
    "RecordEpisodeStatistics",
    "RecordVideo",
    "RenderCollection",
    "TimeLimit",
    "Wrapper",
}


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
    reward_maps = _reward_maps(env)
    try:
        return _read_outcomes(core.P, reward_maps)
    except InputError:
        raise
    except (TypeError, ValueError, KeyError) as error:
        raise InputError(
            f"{name}: P[state][action] must list (probability, next state, reward, terminated), "
            f"and each next state must be in P ({error!r})"
        ) from error


def _reward_maps(env: Any) -> list[Callable[[float], float]]:
    """What the wrappers do to a reward, innermost first. Refuse those that change the process."""
    maps: list[Callable[[float], float]] = []
    while env is not env.unwrapped:
        kind = type(env)
        ancestors = {parent.__name__ for parent in kind.__mro__}
        spaces = "observation_space", "action_space"
        if ancestors & _CHANGING or any(getattr(env, s) != getattr(env.env, s) for s in spaces):
            raise InputError(
                f"the wrapper {kind.__name__} changes observations or actions, "
                "so the table P does not describe it: pass env.unwrapped"
            )
        owners = {method.__qualname__.split(".")[-2] for method in (kind.step, kind.reset)}
        if "RewardWrapper" in ancestors:
            maps.insert(0, env.reward)
        if owners - _WATCHING - {"RewardWrapper"}:
            message = f"the wrapper {kind.__name__} was ignored: the process is that of the table P"
            warnings.warn(message, InputWarning, 2)
        env = env.env
    return maps


def _read_outcomes(table: Any, reward_maps: list[Callable[[float], float]]) -> Dynamics:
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

    def rows() -> Iterator[tuple[float, ...]]:
        for state, choices in _items(table):
            for action, outcomes in _items(choices):
                for probability, target, reward, terminated in outcomes:
                    for reward_map in reward_maps:
                        reward = reward_map(reward)
                    position = end if terminated else states[target]
                    yield states[state], actions[action], position, probability, reward
        yield end, action_labels.index(STAY), end, 1, 0

    columns = np.fromiter(rows(), np.dtype((float, 5))).T
    entries = tuple(columns[:3].astype(int))
    return from_entries(state_labels, tuple(action_labels), entries, columns[3], columns[4])


def _items(container: Any) -> Iterable[tuple[Any, Any]]:
    return container.items() if isinstance(container, Mapping) else enumerate(container)

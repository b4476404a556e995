"""Read an MDP from a Gymnasium environment that lists its transitions in the attribute `P`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._util.limits import DEFAULT_GAMMA
from psc_opt.errors import InputError, import_extra
from psc_opt.io.processes.gym_wrappers import reward_wrappers, time_limit, wrapped_rewards
from psc_opt.io.processes.source import LoadOptions, Source
from psc_opt.mdp.dynamics import STAY, Dynamics, check_dimensions, from_entries, unpaid
from psc_opt.mdp.labels import label
from psc_opt.mdp.transitions import TERMINAL


def make_environment(env_id: str) -> Any:
    """`gymnasium.make(env_id)`, with a failure as an InputError."""
    gymnasium = import_extra("gymnasium", "gym")
    try:
        return gymnasium.make(env_id)
    except (gymnasium.error.Error, ImportError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise InputError(f"Gymnasium cannot make {env_id!r}: {cause}") from error


def name_of(env: Any) -> str:
    """What results call an environment: `gym:` and its id, or else the name of its class."""
    inner = getattr(env, "unwrapped", env)
    spec = getattr(inner, "spec", None)
    return f"gym:{spec.id if spec else type(inner).__name__}"


def from_environment(env: Any, options: LoadOptions) -> Source:
    """The environment's MDP, in which every terminated transition goes to the state `TERMINAL`."""
    name = name_of(env)
    dynamics = _read_dynamics(env, name)
    default_start = getattr(env.unwrapped, "initial_state_distrib", None)
    start = options.start_distribution(dynamics.states[:-1], default_start)
    terminal = [TERMINAL]
    if options.episodic is not False:
        terminal += _states_without_steps(dynamics)
    return Source(
        name=name,
        dynamics=dynamics,
        start=None if start is None else np.append(start, 0),
        gamma=DEFAULT_GAMMA,
        terminal=terminal,
        time_limit=time_limit(env),
    )


def _read_dynamics(env: Any, name: str) -> Dynamics:
    """The transitions in `P`. An environment that `P` does not describe is refused."""
    if not hasattr(env.unwrapped, "P"):
        raise InputError(f"{name} has no transition table P: use explore, or give a table")
    if getattr(env.unwrapped, "fickle_passenger", False):
        raise InputError(f"{name} leaves fickle_passenger out of its table P: turn it off")
    wrappers = reward_wrappers(env)
    try:
        return _from_table(env.unwrapped.P, wrappers)
    except InputError:
        raise
    except (TypeError, ValueError, KeyError) as error:
        raise InputError(
            f"{name}: P[state][action] must list (probability, next state, reward, terminated), "
            f"and each next state must be in P ({error!r})"
        ) from error


def _from_table(table: Any, wrappers: list[Any]) -> Dynamics:
    """The transitions of `P`, with the wrappers' rewards and a last, absorbing state `TERMINAL`."""
    check_dimensions(len(table) + 1, 0, 0)
    states = sorted(state for state, _ in _items(table))
    actions = sorted({action for _, by_action in _items(table) for action, _ in _items(by_action)})
    state_index = {state: index for index, state in enumerate(states)}
    action_index = {action: index for index, action in enumerate(actions)}
    state_labels = [label(state) for state in states]
    action_labels = [label(action) for action in actions]
    if TERMINAL in state_labels:
        raise InputError(f"the state name {TERMINAL!r} is kept for the end of an episode")
    if STAY not in action_labels:
        action_labels.append(STAY)
    terminal_index = len(states)
    rewards: list[Any] = []
    final_states: set[str] = set()

    def rows() -> Iterator[tuple[float, ...]]:
        """Each (state, action, next state, probability). Fills `rewards` and `final_states`."""
        for state, by_action in _items(table):
            for action, outcomes in _items(by_action):
                for probability, next_state, reward, terminated in outcomes:
                    rewards.append(reward)
                    if terminated:
                        final_states.add(label(next_state))
                    next_index = terminal_index if terminated else state_index[next_state]
                    yield state_index[state], action_index[action], next_index, probability
        yield terminal_index, action_labels.index(STAY), terminal_index, 1

    columns = np.fromiter(rows(), np.dtype((float, 4))).T
    for wrapper in wrappers:
        rewards = wrapped_rewards(wrapper, rewards)
    entries = tuple(columns[:3].astype(int))
    probabilities = columns[3]
    all_rewards = np.array([*rewards, 0], dtype=float)
    dynamics = from_entries(
        (*state_labels, TERMINAL), tuple(action_labels), entries, probabilities, all_rewards
    )
    state_values = dict(zip(state_labels, states, strict=True))
    return replace(dynamics, state_values=state_values, final_states=frozenset(final_states))


def _states_without_steps(dynamics: Dynamics) -> list[str]:
    """The states such as FrozenLake's holes, in which an episode that starts there takes no step.

    Terminated transitions name them as next states, and their actions all terminate and pay 0.
    """
    may_go_on = dynamics.pair_state[dynamics.transitions[:, :-1].sum(axis=1) > 0]
    inert = np.setdiff1d(np.flatnonzero(unpaid(dynamics)), may_go_on)
    return list(dynamics.final_states.intersection(dynamics.states[state] for state in inert))


def _items(container: Any) -> Iterable[tuple[Any, Any]]:
    """The items of a mapping, or the indices and entries of a list."""
    return container.items() if isinstance(container, Mapping) else enumerate(container)

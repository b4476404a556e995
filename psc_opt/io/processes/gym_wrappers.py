"""Get the rewards and the time limit from an environment's wrappers, and refuse other changes.

The table `P` describes only the unwrapped environment. Wrappers are told by the names of their
classes, so that those of Gym, Gymnasium's forerunner, are understood too.
"""

import inspect
from numbers import Number
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from psc_opt.errors import InputError

_CHANGE_OBSERVATIONS_OR_ACTIONS = {
    "ObservationWrapper",
    "ActionWrapper",
    "RepeatAction",
    "MaxAndSkipObservation",
}
_HAVE_KNOWN_STEP_AND_RESET = {
    "Autoreset",
    "HumanRendering",
    "OrderEnforcing",
    "PassiveEnvChecker",
    "RecordEpisodeStatistics",
    "RecordVideo",
    "RenderCollection",
    "RewardWrapper",
    "TimeLimit",
    "Wrapper",
}


def reward_wrappers(env: Any) -> list[Any]:
    """The wrappers that change rewards, innermost first. Any that may change the MDP is refused."""
    wrappers = _wrappers(env)
    for wrapper in wrappers:
        changes_spaces = (
            wrapper.observation_space != wrapper.env.observation_space
            or wrapper.action_space != wrapper.env.action_space
        )
        if changes_spaces or _class_names(wrapper) & _CHANGE_OBSERVATIONS_OR_ACTIONS:
            raise _unsupported(wrapper, "changes observations or actions")
        methods = type(wrapper).step, type(wrapper).reset
        defining_classes = {method.__qualname__.split(".")[-2] for method in methods}
        if not defining_classes <= _HAVE_KNOWN_STEP_AND_RESET:
            raise _unsupported(wrapper, "has its own step or reset")
    return [wrapper for wrapper in reversed(wrappers) if "RewardWrapper" in _class_names(wrapper)]


def time_limit(env: Any) -> int | None:
    """The least number of steps after which a `TimeLimit` wrapper cuts episodes off, or None."""
    limits = [
        wrapper._max_episode_steps
        for wrapper in _wrappers(env)
        if "TimeLimit" in _class_names(wrapper)
    ]
    return min(limits, default=None)


def wrapped_rewards(wrapper: Any, rewards: list[Any]) -> list[Any]:
    """The rewards as a `RewardWrapper` pays them. It is refused if it needs more than constants.

    Its method `reward` runs on a stand-in that has only the wrapper's constants, so that it can
    neither read nor change the environment. A second pass, in reverse, shows memory or randomness.
    """
    method = type(wrapper).reward
    class_constants = {
        name: value
        for name, value in vars(type(wrapper)).items()
        if isinstance(value, Number | np.ndarray)
    }
    constants = {name: value for name, value in vars(wrapper).items() if _is_constant(value)}
    stand_in = SimpleNamespace(**class_constants | constants)
    refusal = _unsupported(wrapper, "needs more than a reward, such as the state")
    try:
        if not _is_constant(method):
            raise refusal
        paid = [method(stand_in, reward) for reward in rewards]
        paid_again = [method(stand_in, reward) for reward in reversed(rewards)][::-1]
    except Exception:  # The user's code may fail in any way without its environment.
        raise refusal from None
    if not np.array_equal(np.array(paid, float), np.array(paid_again, float), equal_nan=True):
        raise refusal
    return paid


def _is_constant(value: object) -> bool:
    """Whether this is plain data, a module, or a function that refers only to such things."""
    if inspect.isfunction(value):
        closure = inspect.getclosurevars(value)
        used = *closure.nonlocals.values(), *closure.globals.values(), *(value.__defaults__ or ())
        return all(_is_constant(other) for other in used if other is not value)
    plain_types = Number | str | np.ndarray | np.ufunc | ModuleType | type(np.clip) | None
    return isinstance(value, plain_types) or inspect.isbuiltin(value)


def _unsupported(wrapper: Any, reason: str) -> InputError:
    return InputError(
        f"the wrapper {type(wrapper).__name__} {reason}, so the table P does not describe it: pass "
        "env.unwrapped, with any rewards put in P"
    )


def _class_names(wrapper: Any) -> set[str]:
    """The names of the wrapper's class and of all its base classes."""
    return {base.__name__ for base in type(wrapper).__mro__}


def _wrappers(env: Any) -> list[Any]:
    """The environment's wrappers, outermost first."""
    return [] if env is env.unwrapped else [env, *_wrappers(env.env)]

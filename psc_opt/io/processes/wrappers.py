"""What an environment's wrappers do to the process in its table `P`.

A wrapper that may change the process is refused. Wrappers are told by the names of their classes,
so that those of Gym, Gymnasium's forerunner, are understood too.
"""

import inspect
from numbers import Number
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from psc_opt.errors import InputError

_CHANGING = {"ObservationWrapper", "ActionWrapper", "RepeatAction", "MaxAndSkipObservation"}
_KNOWN = {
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
_WAY_OUT = "so the table P does not describe it: pass env.unwrapped, with any rewards put in P"


def reward_wrappers(env: Any) -> list[Any]:
    """The wrappers that change rewards, innermost first. Refuse those that change the process."""
    found: list[Any] = []
    for wrapper in _wrappers(env):
        kind, spaces = type(wrapper), ("observation_space", "action_space")
        resized = any(getattr(wrapper, space) != getattr(wrapper.env, space) for space in spaces)
        if _ancestors(wrapper) & _CHANGING or resized:
            raise InputError(
                f"the wrapper {kind.__name__} changes observations or actions, {_WAY_OUT}"
            )
        if {method.__qualname__.split(".")[-2] for method in (kind.step, kind.reset)} - _KNOWN:
            raise InputError(f"the wrapper {kind.__name__} has its own step or reset, {_WAY_OUT}")
        if "RewardWrapper" in _ancestors(wrapper):
            found.insert(0, wrapper)
    return found


def time_limit(env: Any) -> int | None:
    limits = [w._max_episode_steps for w in _wrappers(env) if "TimeLimit" in _ancestors(w)]
    return min(limits, default=None)


def paid_by(wrapper: Any, rewards: list[Any]) -> list[Any]:
    """The rewards as the wrapper pays them, if that depends on the reward and on constants alone.

    Its method runs on a stand-in that has only the wrapper's constants, and so no environment.
    """
    method = type(wrapper).reward
    constants = {name: value for name, value in vars(wrapper).items() if _is_constant(value)}
    shared = {n: v for n, v in vars(type(wrapper)).items() if isinstance(v, Number | np.ndarray)}
    stand_in = SimpleNamespace(**shared | constants)
    try:
        paid = [method(stand_in, reward) for reward in rewards] if _is_constant(method) else None
        again = paid and [method(stand_in, reward) for reward in reversed(rewards)][::-1]
    except Exception:  # The user's code may fail in any way without its environment.
        paid = again = None
    if paid is None or not np.array_equal(np.array(paid, float), np.array(again, float), True):
        name = type(wrapper).__name__
        raise InputError(
            f"the wrapper {name} needs more than a reward, such as the state, {_WAY_OUT}"
        )
    return paid


def _is_constant(value: object) -> bool:
    """A number, a module, or a function that refers to nothing else from outside."""
    if inspect.isfunction(value):
        outside = inspect.getclosurevars(value)
        used = *outside.nonlocals.values(), *outside.globals.values(), *(value.__defaults__ or ())
        return all(_is_constant(other) for other in used if other is not value)
    plain = Number | str | np.ndarray | np.ufunc | ModuleType | type(np.clip) | None
    return isinstance(value, plain) or inspect.isbuiltin(value)


def _ancestors(wrapper: Any) -> set[str]:
    return {parent.__name__ for parent in type(wrapper).__mro__}


def _wrappers(env: Any) -> list[Any]:
    """Outermost first."""
    return [] if env is env.unwrapped else [env, *_wrappers(env.env)]

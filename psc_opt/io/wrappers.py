"""What an environment's wrappers do to the process in its table `P`.

Wrappers are told by the names of their classes, so that those of Gym, Gymnasium's forerunner,
are understood too.
"""

import dis
import inspect
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import numpy as np

from psc_opt.errors import InputError, InputWarning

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


def reward_wrappers(env: Any) -> list[Any]:
    """The wrappers that change rewards, innermost first. Refuse those that change the process."""
    found: list[Any] = []
    for wrapper in _layers(env)[:-1]:
        kind = type(wrapper)
        ancestors = {parent.__name__ for parent in kind.__mro__}
        spaces = "observation_space", "action_space"
        resized = any(getattr(wrapper, space) != getattr(wrapper.env, space) for space in spaces)
        if ancestors & _CHANGING or resized:
            raise InputError(
                f"the wrapper {kind.__name__} changes observations or actions, "
                "so the table P does not describe it: pass env.unwrapped"
            )
        owners = {method.__qualname__.split(".")[-2] for method in (kind.step, kind.reset)}
        if "RewardWrapper" in ancestors:
            found.insert(0, wrapper)
        if owners - _WATCHING - {"RewardWrapper"}:
            what = "the step or reset of " if "RewardWrapper" in ancestors else ""
            message = f"{what}the wrapper {kind.__name__} was ignored"
            warnings.warn(f"{message}: the process is that of the table P", InputWarning, 2)
    return found


def paid_by(wrapper: Any, rewards: list[Any]) -> list[Any]:
    """The rewards as the wrapper pays them, or unchanged if that depends on anything else."""
    try:
        with _without_state(wrapper):
            paid = [wrapper.reward(reward) for reward in rewards]
            again = [wrapper.reward(reward) for reward in reversed(rewards)][::-1]
        if np.array_equal(np.array(paid, float), np.array(again, float), equal_nan=True):
            return paid
    except Exception:  # the user's code may fail in any way when the state is hidden from it
        pass
    warnings.warn(
        f"the wrapper {type(wrapper).__name__} was ignored: it needs more than a reward, such as "
        "the environment's state, so the rewards are those without it; put its rewards in P",
        InputWarning,
        2,
    )
    return rewards


def _layers(env: Any) -> list[Any]:
    """The wrappers, outermost first, and then the environment itself."""
    return [env] if env is env.unwrapped else [env, *_layers(env.env)]


class _Hidden:
    """Stands in for a part of the state. Any use of it fails."""

    def _fail(self, *_: object) -> NoReturn:
        raise TypeError("the state is hidden")

    __bool__ = __eq__ = __hash__ = __repr__ = _fail


@contextmanager
def _without_state(env: Any) -> Iterator[None]:
    """Hide the state in the objects themselves, since a closure would reach past a copy."""
    saved = [(layer, dict(vars(layer))) for layer in _layers(env)]
    try:
        for layer, _ in saved:
            vars(layer).update(dict.fromkeys(_state_names(type(layer)), _Hidden()))
        yield
    finally:
        for layer, attributes in saved:
            vars(layer).clear()
            vars(layer).update(attributes)


def _state_names(kind: type) -> set[str]:
    """The attributes that a class sets after `__init__`. The others are its settings."""
    return {
        instruction.argval
        for parent in kind.__mro__
        for name, method in vars(parent).items()
        if inspect.isfunction(method) and not name.startswith("__")
        for instruction in dis.get_instructions(inspect.unwrap(method))
        if instruction.opname == "STORE_ATTR"
    }

"""The one check of the public functions' arguments. A name means the same in all of them."""

import inspect
import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import wraps
from numbers import Integral, Real
from typing import Any, ParamSpec, TypeVar

import numpy as np

from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError

_Arguments = ParamSpec("_Arguments")
_Returned = TypeVar("_Returned")

_LARGEST = 1e300


@dataclass(frozen=True)
class Rule:
    """What an argument must be, in words and as a test."""

    wanted: str
    holds: Callable[[Any], bool]

    def check(self, name: str, value: Any) -> None:
        if not self.holds(value):
            plain = isinstance(value, str | Real | None) or _is_range(value)
            shown = f"{value!r:.60}" if plain else f"a {type(value).__name__}"
            raise InputError(f"{name} must be {self.wanted}, not {shown}")


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and _is_moderate(value)


def _is_moderate(number: Any) -> bool:
    return bool(abs(number) < _LARGEST)


def _is_range(value: Any) -> bool:
    return _is_list(value) and len(value) == 2 and all(map(_is_number, value))


def _is_list(value: Any) -> bool:
    listed = isinstance(value, Sized) and isinstance(value, Iterable)
    return (
        listed and not isinstance(value, str | bytes | Mapping) and getattr(value, "ndim", 1) == 1
    )


def _is_a(value: Any, *names: str) -> bool:
    """By the name of its class, since those classes are defined in higher layers."""
    return any(kind.__name__ in names for kind in type(value).__mro__)


def whole(least: int) -> Rule:
    return Rule(
        f"a whole number, {least} or more",
        lambda value: isinstance(value, Integral) and _is_number(value) and int(value) >= least,
    )


def at_least(least: float) -> Rule:
    return Rule(f"a finite number, at least {least:g}", lambda v: _is_number(v) and v >= least)


def _of_class(wanted: str, *names: str) -> Rule:
    return Rule(wanted, lambda value: _is_a(value, *names))


_POSITIVE = Rule("positive and finite", lambda value: _is_number(value) and value > 0)
_RANGE = Rule(
    "two finite numbers, the lower one first", lambda v: _is_range(v) and [*v] == sorted(v)
)
_FLAG = Rule("True or False", lambda value: _is_a(value, "bool"))
_TEXT = Rule("a name", lambda value: isinstance(value, str))
_TEXTS = Rule("a list of names", _is_list)
_PATH = Rule(
    "the path of a file",
    lambda v: isinstance(v, str | os.PathLike) and os.fspath(v) != "" and "\0" not in os.fspath(v),
)

RULES = {
    "cmp": _of_class("a CMP from psc_opt.load", "CMP"),
    "log": _of_class("a Log from read_log or sample_episodes", "Log"),
    "result": _of_class("a Result", "Result"),
    "comparison": _of_class("a Comparison", "Comparison"),
    "ax": _of_class("a matplotlib Axes", "Axes"),
    "figure": _of_class("a matplotlib Figure", "FigureBase"),
    **dict.fromkeys(
        ("k", "max_k", "starts", "samples", "iterations", "count", "workers", "max_pairs"), whole(1)
    ),
    **dict.fromkeys(("episodes", "draws", "steps", "horizon"), whole(1)),
    "seed": whole(0),
    "sigma": at_least(1),
    "gap": Rule("0 or more", lambda value: _is_infinite(value) or at_least(0).holds(value)),
    "r_max": at_least(0),
    "exploration": at_least(0),
    "error": _POSITIVE,
    "radius": _POSITIVE,
    "gamma": Rule("above 0 and at most 1", lambda value: _is_number(value) and 0 < value <= 1),
    "delta": Rule("above 0 and under 1", lambda value: _is_number(value) and 0 < value < 1),
    "time_limit": Rule(
        "a positive number of seconds", lambda v: _is_infinite(v) or _POSITIVE.holds(v)
    ),
    **dict.fromkeys(("reward_range", "return_range"), _RANGE),
    **dict.fromkeys(("strict", "episodic", "scaled", "progress"), _FLAG),
    **dict.fromkeys(("name", "method", "estimator", "layout", "untried", "convention"), _TEXT),
    **dict.fromkeys(("names", "titles"), _TEXTS),
    **dict.fromkeys(("path", "proof"), _PATH),
    "floors": Rule("a list of numbers", lambda v: _is_list(v) and all(map(_is_number, v))),
    **dict.fromkeys(("stop_at_value", "stop_at_bound"), Rule("a finite number", _is_number)),
}
"""By the name of the argument. None is always allowed where it is the default."""

OF_A_RUN = {
    "limit": Rule("a positive, finite number of seconds", _POSITIVE.holds),
    "results": _PATH,
}
SEED_OR_GENERATOR = Rule(
    "a whole number, 0 or more, or a NumPy Generator",
    lambda value: whole(0).holds(value) or _is_a(value, "Generator"),
)
SIGMA_TO_REACH = Rule(
    "above 1 and finite, since D2 is 1 only between equal distributions",
    lambda value: _is_number(value) and value > 1,
)
HORIZON_OR_INFINITY = Rule(
    "a whole number, 1 or more, or math.inf", lambda v: _is_infinite(v) or whole(1).holds(v)
)


def _is_infinite(value: Any) -> bool:
    return isinstance(value, float) and value == math.inf


def public_with(
    **own: Rule,
) -> Callable[[Callable[_Arguments, _Returned]], Callable[_Arguments, _Returned]]:
    """Check a function's arguments by `RULES`, and by its `own` for some."""

    def decorate(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
        signature, rules = inspect.signature(function), RULES | own

        @wraps(function)
        def checking(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Returned:
            given = dict(zip(signature.parameters, args, strict=False)) | kwargs
            for name in (name for name in signature.parameters if name in given and name in rules):
                if given[name] is not None or signature.parameters[name].default is not None:
                    rules[name].check(name, given[name])
            return function(*args, **kwargs)

        return checking

    return decorate


def public(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
    """Check a function's arguments by `RULES`."""
    return public_with()(function)


def checked_names(names: Sequence[str] | None, count: int) -> list[str]:
    """A name for each of so many targets, by default its place."""
    labels = [*map(str, range(count) if names is None else names)]
    if len(labels) != count:
        raise InputError(f"there are {count} targets, and {len(labels)} names")
    if len(set(labels)) < count:
        raise InputError(f"names has {Counter(labels).most_common(1)[0][0]!r} twice")
    return labels


def checked_array(name: str, value: Any, *shape: int | None) -> FloatArray:
    """Numbers that are 0 or more, in a shape in which None is any length but 0."""
    shown = ", ".join("any" if length is None else str(length) for length in shape)
    wanted = f"{name} must be numbers, 0 or more, in the shape ({shown})"
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        raise InputError(wanted) from None
    fits = array.ndim == len(shape) and all(
        own and length in (None, own) for own, length in zip(array.shape, shape, strict=True)
    )
    if not (fits and (array >= 0).all()):
        raise InputError(wanted if fits else f"{wanted}, not {array.shape}")
    return array

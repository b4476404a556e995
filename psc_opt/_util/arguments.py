"""Validation of the public functions' arguments, by one table from argument name to rule.

An argument's name has the same meaning in every public function, so the decorator `public` needs
only the function's signature. A value that breaks its rule raises `InputError`.
"""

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
"""A number of this magnitude or more does not count as finite."""


@dataclass(frozen=True)
class Rule:
    """A requirement on an argument: `wanted` states it for the user, and `holds` tests it."""

    wanted: str
    holds: Callable[[Any], bool]

    def check(self, name: str, value: Any) -> None:
        """Raise an `InputError` that names the argument, unless `value` meets the requirement."""
        if self.holds(value):
            return
        is_short = isinstance(value, str | Real | None) or _is_two_numbers(value)
        shown = f"{value!r:.60}" if is_short else f"a {type(value).__name__}"
        raise InputError(f"{name} must be {self.wanted}, not {shown}")


def _is_number(value: Any) -> bool:
    """Whether the value is a finite real number, and not a boolean."""
    is_real = isinstance(value, Real) and not isinstance(value, bool)
    return is_real and bool(abs(value) < _LARGEST)


def _is_infinite(value: Any) -> bool:
    return isinstance(value, float) and value == math.inf


def _is_list(value: Any) -> bool:
    """Whether the value is a flat collection, such as a list, a tuple or a vector."""
    if isinstance(value, str | bytes | Mapping):
        return False
    is_collection = isinstance(value, Sized) and isinstance(value, Iterable)
    return is_collection and getattr(value, "ndim", 1) == 1


def _is_list_of_numbers(value: Any) -> bool:
    return _is_list(value) and all(map(_is_number, value))


def _is_two_numbers(value: Any) -> bool:
    return _is_list(value) and len(value) == 2 and all(map(_is_number, value))


def _is_path(value: Any) -> bool:
    if not isinstance(value, str | os.PathLike):
        return False
    path = os.fspath(value)
    return path != "" and "\0" not in path


def whole(least: int) -> Rule:
    """The rule for an integer that is `least` or more."""
    return Rule(
        f"a whole number, {least} or more",
        lambda value: isinstance(value, Integral) and _is_number(value) and int(value) >= least,
    )


def at_least(least: float) -> Rule:
    """The rule for a finite number that is `least` or more."""
    return Rule(
        f"a finite number, at least {least:g}", lambda value: _is_number(value) and value >= least
    )


def _or_infinite(wanted: str, rule: Rule) -> Rule:
    """The rule that allows `math.inf` besides what `rule` allows."""
    return Rule(wanted, lambda value: _is_infinite(value) or rule.holds(value))


def _of_class(wanted: str, class_name: str) -> Rule:
    """The rule for an instance of a class, which is named since this module lies below it."""
    return Rule(wanted, lambda value: class_name in [base.__name__ for base in type(value).__mro__])


_POSITIVE = Rule("positive and finite", lambda value: _is_number(value) and value > 0)
_RANGE = Rule(
    "two finite numbers, the lower one first",
    lambda value: _is_two_numbers(value) and list(value) == sorted(value),
)
_FLAG = Rule("True or False", lambda value: isinstance(value, bool | np.bool_))
_TEXT = Rule("a name", lambda value: isinstance(value, str))
_TEXTS = Rule("a list of names", _is_list)
_PATH = Rule("the path of a file", _is_path)

RULES = {
    "cmp": _of_class("a CMP from psc_opt.load", "CMP"),
    "log": _of_class("a Log from read_log(cmp, policies, table) or sample_episodes", "Log"),
    "result": _of_class("a Result", "Result"),
    "comparison": _of_class("a Comparison", "Comparison"),
    "ax": _of_class("a matplotlib Axes", "Axes"),
    "figure": _of_class("a matplotlib Figure", "FigureBase"),
    **dict.fromkeys(
        ("k", "max_k", "starts", "samples", "iterations", "count", "workers", "max_pairs"), whole(1)
    ),
    **dict.fromkeys(("episodes", "draws", "steps", "horizon", "threads"), whole(1)),
    "seed": whole(0),
    "sigma": at_least(1),
    "gap": _or_infinite("0 or more", at_least(0)),
    "r_max": at_least(0),
    "exploration": at_least(0),
    "error": _POSITIVE,
    "radius": _POSITIVE,
    "gamma": Rule("above 0 and at most 1", lambda value: _is_number(value) and 0 < value <= 1),
    "delta": Rule("above 0 and under 1", lambda value: _is_number(value) and 0 < value < 1),
    "time_limit": _or_infinite("a positive number of seconds", _POSITIVE),
    **dict.fromkeys(("reward_range", "return_range"), _RANGE),
    **dict.fromkeys(("strict", "episodic", "scaled", "progress"), _FLAG),
    **dict.fromkeys(("name", "method", "estimator", "layout", "untried", "convention"), _TEXT),
    **dict.fromkeys(("names", "titles"), _TEXTS),
    **dict.fromkeys(("path", "proof", "save"), _PATH),
    "state": Rule("a function of the observation", callable),
    "floors": Rule("a list of numbers", _is_list_of_numbers),
    **dict.fromkeys(("stop_at_value", "stop_at_bound"), Rule("a finite number", _is_number)),
}
"""The rule for each argument name. None is also allowed wherever it is the default."""

BENCH_RULES = {
    "limit": Rule("a positive, finite number of seconds", _POSITIVE.holds),
    "results": _PATH,
}
"""Further rules for the functions of `psc_opt.bench`."""

SEED_OR_GENERATOR = Rule(
    "a whole number, 0 or more, or a NumPy Generator",
    lambda value: whole(0).holds(value) or isinstance(value, np.random.Generator),
)
SIGMA_TO_REACH = Rule(
    "above 1 and finite, since D2 is 1 only between equal distributions",
    lambda value: _is_number(value) and value > 1,
)
HORIZON_OR_INFINITY = _or_infinite("a whole number, 1 or more, or math.inf", whole(1))


def public_with(
    **own_rules: Rule | None,
) -> Callable[[Callable[_Arguments, _Returned]], Callable[_Arguments, _Returned]]:
    """Make a decorator like `public`, in which `own_rules` add to `RULES`, replace or lift some."""
    rules = {name: rule for name, rule in (RULES | own_rules).items() if rule}

    def decorate(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
        parameters = inspect.signature(function).parameters

        @wraps(function)
        def checking(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Returned:
            given = dict(zip(parameters, args, strict=False)) | kwargs
            for name, parameter in parameters.items():
                if name not in given or name not in rules:
                    continue
                if given[name] is None and parameter.default is None:
                    continue
                rules[name].check(name, given[name])
            return function(*args, **kwargs)

        return checking

    return decorate


def public(function: Callable[_Arguments, _Returned]) -> Callable[_Arguments, _Returned]:
    """Decorate a function so that each call first checks the given arguments against `RULES`."""
    return public_with()(function)


def checked_names(names: Sequence[str] | None, count: int) -> list[str]:
    """Distinct names for `count` targets, as strings: `names`, or by default "0", "1" and so on."""
    labels = [str(name) for name in (range(count) if names is None else names)]
    if len(labels) != count:
        raise InputError(f"there are {count} targets, and {len(labels)} names")
    if len(set(labels)) < count:
        repeated, _ = Counter(labels).most_common(1)[0]
        raise InputError(f"names has {repeated!r} twice")
    return labels


def checked_array(name: str, value: Any, shape: tuple[int | None, ...]) -> FloatArray:
    """The argument as a non-negative float array of `shape`, in which None is any length but 0."""
    shown = ", ".join("any" if length is None else str(length) for length in shape)
    wanted = f"{name} must be numbers, 0 or more, in the shape ({shown})"
    try:
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError):
        raise InputError(wanted) from None
    has_shape = array.ndim == len(shape) and all(
        length in (None, actual) for actual, length in zip(array.shape, shape, strict=True)
    )
    if not has_shape or array.size == 0:
        raise InputError(f"{wanted}, not {array.shape}")
    if not (array >= 0).all():
        raise InputError(wanted)
    return array

"""Checks on the keys and values of a user's JSON object, or of the same in Python."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from numbers import Real
from typing import Any, cast

from psc_opt.errors import InputError
from psc_opt.mdp.labels import nearest


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Begin any error's message with the place that it is about."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error.__cause__


def check_keys(record: Mapping[Any, Any], known: Collection[str]) -> None:
    for key in record:
        if key not in known:
            hint = nearest(str(key), known) or f": the keys are {', '.join(known)}"
            raise InputError(f"there is no key {key!r}{hint}")


def number(value: Any, what: str) -> float:
    if (
        isinstance(value, bool)
        or not isinstance(value, Real)
        or not -1e300 < cast(float, value) < 1e300
    ):
        raise InputError(f"{what} must be a finite number, not {value!r}")
    return float(value)


def is_list(value: object) -> bool:
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)

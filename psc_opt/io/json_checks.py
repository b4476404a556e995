"""Check the keys and values of a user's JSON object, or of the same structure in Python."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from numbers import Real
from typing import Any, cast

from psc_opt.errors import InputError
from psc_opt.mdp.labels import nearest

_LARGEST = 1e300


@contextmanager
def errors_about(subject: object) -> Iterator[None]:
    """Begin the message of any InputError in this block with its subject, such as a file or key."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{subject}: {error}") from error.__cause__


def check_keys(record: Mapping[Any, Any], known: Collection[str]) -> None:
    """Refuse an unknown key, naming the nearest known one."""
    for key in record:
        if key not in known:
            hint = nearest(str(key), known) or f": the keys are {', '.join(known)}"
            raise InputError(f"there is no key {key!r}{hint}")


def finite_number(value: Any, name: str) -> float:
    """The value as a float. Anything but a real number under 1e300 in size is refused, True too."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and -_LARGEST < cast(float, value) < _LARGEST):
        raise InputError(f"{name} must be a finite number, not {value!r}")
    return float(value)


def is_list(value: object) -> bool:
    """Whether the value is a collection, other than a string or a mapping."""
    return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)


def as_list(value: Any) -> list[Any]:
    """A collection's items, or else a list of the one value."""
    return list(value) if is_list(value) else [value]

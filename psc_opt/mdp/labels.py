"""Turn states and actions into text labels, with one spelling for each, and sort the labels."""

import ast
import difflib
import re
import unicodedata
import warnings
from collections.abc import Collection, Container, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import Any

from psc_opt.errors import InputError

_FLOAT = re.compile(r"-?([0-9]{1,15}\.0+|[0-9](\.[0-9]+)?[eE]\+(0[0-9]|1[0-4]))")
_MAYBE_THOUSAND = re.compile(r"-?[1-9][0-9]{0,2}[.,]000")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_SHOWN = 5
"""A message lists at most this many labels."""


def label(value: object) -> str:
    """The text of a value, without spaces around it, and with 1.0 or 1.0e+00 written as 1."""
    if isinstance(value, tuple):
        return str(tuple(value_of(label(part)) for part in value))
    try:
        text = value.decode() if isinstance(value, bytes) else str(value)
    except UnicodeDecodeError:
        raise InputError(f"the label {value!r} is not UTF-8: save labels as strings") from None
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_INVISIBLE).replace("\xa0", " ")
    text = text.strip()
    return text if "," in text or may_be_thousands(text) else whole_number(text)


def value_of(name: str) -> Hashable:
    """The number, truth value or tuple that is written as this label, or else the label."""
    if is_numeral(name) or name in ("True", "False") or re.fullmatch(r"\(.{1,999}\)", name):
        with suppress(SyntaxError, ValueError, TypeError), warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(name)
            hash(value)  # A tuple that holds a list is no state.
            if str(value) == name:
                return value
    return name


def values_of(names: Collection[str]) -> dict[str, Hashable]:
    """The value of each label of a text column, if all are of one type. Otherwise the labels."""
    if all(map(is_numeral, names)):
        return {name: int(name) if name.lstrip("+-").isdecimal() else float(name) for name in names}
    values = {name: value_of(name) for name in names}
    if len({type(value) for value in values.values()}) == 1:
        return values
    return {name: name for name in names}


def whole_number(text: str) -> str:
    """1.000, 1,0 or 1.0e+00 as 1. Any other text is returned as it is."""
    pointed = text.replace(",", ".")
    is_whole = _FLOAT.fullmatch(pointed) and float(pointed).is_integer()
    return str(int(float(pointed))) if is_whole else text


def may_be_thousands(text: str) -> bool:
    """Whether the text is like 12.000 or 12,000, which may mean 12 or 12000."""
    return bool(_MAYBE_THOUSAND.fullmatch(text))


def is_numeral(text: str) -> bool:
    """Whether the text is a number in ASCII digits, with an optional sign, point and exponent."""
    return bool(_NUMBER.fullmatch(text))


def label_among(value: object, known: Container[str]) -> str:
    """A value's label, with 1.000 or 1,0 as 1 where that is the only `known` label it can mean."""
    if type(value) is str and value in known:
        return value
    text = label(value)
    if text in known or (may_be_thousands(text) and re.sub("[.,]", "", text) in known):
        return text
    return whole_number(text) if whole_number(text) in known else text


def by_label(value: Any) -> Any:
    """A pandas frame or series as a mapping by its labels. Any other value is returned as it is."""
    if not hasattr(value, "to_dict"):
        return value
    if value.index.has_duplicates or (value.ndim == 2 and value.columns.has_duplicates):
        raise InputError("a data frame or series has one label twice")
    return value.to_dict("index") if value.ndim == 2 else value.to_dict()


def numbered(count: int) -> tuple[str, ...]:
    """The labels "0" to `count` - 1."""
    return tuple(map(str, range(count)))


def some_of(labels: Sequence[str]) -> str:
    """The first few labels and the count of the rest, for a message."""
    more = f" and {len(labels) - _SHOWN} more" if len(labels) > _SHOWN else ""
    return ", ".join(map(repr, labels[:_SHOWN])) + more


def nearest(name: str, known: Iterable[str]) -> str:
    """A hint at the known label most like an unknown name, for a message. It may be empty."""
    by_case = {text.casefold(): text for text in known}
    close = difflib.get_close_matches(name.casefold(), by_case, n=1, cutoff=0.5)
    return f" (the nearest is {by_case[close[0]]!r})" if close else ""


def in_natural_order(labels: Iterable[str]) -> tuple[str, ...]:
    """The labels sorted: numbers by value, then text, with s2 before s10."""

    def key(text: str) -> tuple[bool, float, str, str]:
        if is_numeral(text):
            return False, float(text), "", text
        padded = re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text.casefold())
        return True, 0, padded, text

    return tuple(sorted(labels, key=key))

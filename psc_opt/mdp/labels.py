"""The names of states and actions: one spelling for each, and one order."""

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
            if str(value) == name and hash(value) is not None:
                return value
    return name


def values_of(names: Collection[str]) -> dict[str, Hashable]:
    """What a column of text holds: numbers if all its labels are, and likewise for other types."""
    if all(map(is_numeral, names)):
        return {name: int(name) if name.lstrip("+-").isdecimal() else float(name) for name in names}
    values = {name: value_of(name) for name in names}
    return values if len(set(map(type, values.values()))) == 1 else {name: name for name in names}


def whole_number(text: str) -> str:
    """1.000, 1,0 or 1.0e+00 as 1. Any other text is returned as it is."""
    pointed = text.replace(",", ".")
    whole = _FLOAT.fullmatch(pointed) and float(pointed).is_integer()
    return str(int(float(pointed))) if whole else text


def may_be_thousands(text: str) -> bool:
    return bool(_MAYBE_THOUSAND.fullmatch(text))


def is_numeral(text: str) -> bool:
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
    """A pandas frame or series as a mapping, so that it is read by label and not by position."""
    if not hasattr(value, "to_dict"):
        return value
    if value.index.has_duplicates or (value.ndim == 2 and value.columns.has_duplicates):
        raise InputError("a data frame or series has one label twice")
    return value.to_dict("index") if value.ndim == 2 else value.to_dict()


def numbered(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))


def some_of(labels: Sequence[str]) -> str:
    """The first few labels, for a message."""
    more = f" and {len(labels) - 5} more" if len(labels) > 5 else ""
    return ", ".join(map(repr, labels[:5])) + more


def nearest(name: str, known: Iterable[str]) -> str:
    """What to add to a message about an unknown name."""
    by_case = {text.casefold(): text for text in known}
    close = difflib.get_close_matches(name.casefold(), by_case, n=1, cutoff=0.5)
    return f" (the nearest is {by_case[close[0]]!r})" if close else ""


def in_natural_order(labels: Iterable[str]) -> tuple[str, ...]:
    """Numbers by value, then text, with s2 before s10."""

    def key(text: str) -> tuple[bool, float, str, str]:
        if is_numeral(text):
            return False, float(text), "", text
        return True, 0, re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text.casefold()), text

    return tuple(sorted(labels, key=key))

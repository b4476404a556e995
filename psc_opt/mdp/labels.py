"""The names of states and actions: one spelling for each, and one order."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence

from psc_opt.errors import InputWarning

_FLOAT = re.compile(r"-?([0-9]{1,15}\.0+|[0-9](\.[0-9]+)?[eE]\+(0[0-9]|1[0-4]))")
_MAYBE_THOUSAND = re.compile(r"-?[1-9][0-9]{0,2}\.000")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


def label(value: object) -> str:
    """The text of a value, without spaces around it, and with 1.0 or 1.0e+00 written as 1."""
    text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_INVISIBLE).replace("\xa0", " ")
    text = text.strip()
    if _FLOAT.fullmatch(text) and float(text).is_integer() and not _MAYBE_THOUSAND.fullmatch(text):
        return str(int(float(text)))
    return text


def numbered(count: int) -> tuple[str, ...]:
    return tuple(map(str, range(count)))


def some_of(labels: Sequence[str]) -> str:
    """The first few labels, for a message."""
    more = f" and {len(labels) - 5} more" if len(labels) > 5 else ""
    return ", ".join(map(repr, labels[:5])) + more


def in_natural_order(labels: Iterable[str]) -> tuple[str, ...]:
    """Numbers by value, then text, with s2 before s10."""

    def key(text: str) -> tuple[bool, float, str, str]:
        if _NUMBER.fullmatch(text):
            return False, float(text), "", text
        return True, 0, re.sub("[0-9]+", lambda digits: digits[0].zfill(20), text.casefold()), text

    return tuple(sorted(labels, key=key))


def warn_of_lookalikes(labels: Iterable[str], what: str) -> None:
    """Point out two labels that may be one, such as 01 and 1, or Low and low."""
    seen: dict[float | str, str] = {}
    for text in labels:
        number = len(text) < 16 and _NUMBER.fullmatch(re.sub(",0+$", "", text))
        key = float(number[0]) if number else " ".join(text.casefold().split())
        if seen.setdefault(key, text) != text:
            message = f"{seen[key]!r} and {text!r} look alike, and were read as two {what}"
            warnings.warn(message, InputWarning, 2)
            return

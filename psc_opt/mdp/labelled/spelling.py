"""Detect typing errors in labels, and labels that may be one label written in two ways."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from psc_opt.errors import warn
from psc_opt.mdp.labels import is_numeral

_MISSING = re.compile(r"(?i)[#<]?(n/?a|-?nan|nat|none|null|nil|missing|\\N|[?.])>?")
_TYPED_LABELS = 5_000
"""More labels than this were made by a program, which makes no typing errors."""
_SHORTEST_WORD = 4
"""A label with fewer letters is too short to tell a typing error from another word."""


def means_missing(cell: str) -> bool:
    """Whether some program writes this text for a missing value, as with NA, nan or null."""
    return bool(_MISSING.fullmatch(cell.strip()))


def warn_of_lookalikes(labels: Iterable[str], what: str) -> None:
    """Warn of the first two labels that may be one, such as 01 and 1, or Low and low."""
    seen: dict[float | str, str] = {}
    for text in labels:
        first = seen.setdefault(_canonical(text), text)
        if first != text:
            warn(f"{first!r} and {text!r} look alike, and were read as two {what}")
            return


def misspelling(doubtful: Iterable[str], known: Collection[str]) -> tuple[str, str] | None:
    """The first doubtful label that looks like a known one, and that known label. Otherwise None.

    Two labels look alike if they differ only in case or spacing, or by one typing error: a letter
    that is added, lost, changed or swapped with the next. Such an error counts only if no two known
    labels are that close, as `roomA` and `roomB` are, and never in a number.
    """
    doubtful = list(doubtful)
    if not doubtful:
        return None
    by_canonical = {_canonical(name): name for name in known}
    by_deletion = _by_deletion(known)
    for name in doubtful:
        if len(by_canonical) == len(known) and _canonical(name) in by_canonical:
            return name, by_canonical[_canonical(name)]
        close = [by_deletion[text] for text in _deletions(name) if text in by_deletion]
        if close:
            return name, min(close)
    return None


def _canonical(text: str) -> float | str:
    """A label without its case, width, spacing and final stop, or else its number."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    number = re.sub(",0+$", "", text)
    if len(text) < 16 and is_numeral(number):
        return float(number)
    return re.sub(r"(?<=[^\W\d_])[.,;:]$", "", text)


def _by_deletion(known: Collection[str]) -> dict[str, str]:
    """The known label of each of their `_deletions`. Empty if they are too many or too alike."""
    if len(known) > _TYPED_LABELS:
        return {}
    index: dict[str, str] = {}
    for name in known:
        for text in _deletions(name):
            if index.setdefault(text, name) != name:
                return {}
    return index


def _deletions(name: str) -> Iterator[str]:
    """The label, and the label less each letter. Labels one typing error apart share one."""
    text = name.casefold()
    yield text
    if sum(map(str.isalpha, text)) >= _SHORTEST_WORD:
        for at, letter in enumerate(text):
            if letter.isalpha():
                yield text[:at] + text[at + 1 :]

"""Labels that may be one label, written in two ways."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator

from psc_opt.errors import warn
from psc_opt.mdp.labels import is_numeral

_MISSING = re.compile(r"(?i)[#<]?(n/?a|-?nan|nat|none|null|nil|missing|\\N|[?.])>?")
_TYPED_LABELS = 5_000
"""More labels than this were made by a program, which makes no slips."""
_SHORTEST_WORD = 4


def means_missing(cell: str) -> bool:
    """Whether some program writes this for no value."""
    return bool(_MISSING.fullmatch(cell.strip()))


def warn_of_lookalikes(labels: Iterable[str], what: str) -> None:
    """Point out two labels that may be one, such as 01 and 1, or Low and low."""
    seen: dict[float | str, str] = {}
    for text in labels:
        if (first := seen.setdefault(_look(text), text)) != text:
            message = f"{first!r} and {text!r} look alike, and were read as two {what}"
            warn(message)
            return


def misspelling(doubtful: Iterable[str], known: Collection[str]) -> tuple[str, str] | None:
    """The first doubtful label that is a known one in another case, or one slip away, and that one.

    A slip is a letter that is added, lost, changed or swapped with the next. It counts only if no
    two known labels are that close, as `roomA` and `roomB` are, and never in a number.
    """
    doubtful = list(doubtful)
    if not doubtful:
        return None
    looks = {_look(name): name for name in known}
    near: dict[str, set[str]] = {}
    for name in known if len(known) <= _TYPED_LABELS else ():
        for slip in _slips(name):
            near.setdefault(slip, set()).add(name)
    if any(len(names) > 1 for names in near.values()):
        near = {}
    for name in doubtful:
        if len(looks) == len(known) and _look(name) in looks:
            return name, looks[_look(name)]
        if close := sorted(other for slip in _slips(name) for other in near.get(slip, ())):
            return name, close[0]
    return None


def _look(text: str) -> float | str:
    """A label without its case, width, spacing and final stop, or else its number."""
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().split())
    number = re.sub(",0+$", "", text)
    if len(text) < 16 and is_numeral(number):
        return float(number)
    return re.sub(r"(?<=[^\W\d_])[.,;:]$", "", text)


def _slips(name: str) -> Iterator[str]:
    """The label, and the label less each letter. Two labels one slip apart share one of these."""
    text = name.casefold()
    yield text
    if sum(map(str.isalpha, text)) >= _SHORTEST_WORD:
        yield from (
            text[:at] + text[at + 1 :] for at, letter in enumerate(text) if letter.isalpha()
        )

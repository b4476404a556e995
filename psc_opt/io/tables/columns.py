"""The columns that a table is asked for, and which headings name them."""

import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass

from psc_opt.errors import InputError, InputWarning
from psc_opt.limits import MAX_ROWS

_PERCENT = re.compile(r"(?i)((?<![a-z])in[\W_]*)?([%\uff05]|per[\W_]?cent(age)?|pct|perc(?![a-z]))")


@dataclass(frozen=True)
class Column:
    """A column to look for. Case, spaces and punctuation in a heading do not matter."""

    name: str
    aliases: tuple[str, ...] = ()
    number: bool = False
    required: bool = True
    max_labels: int = MAX_ROWS
    share: bool = False
    """Whether its numbers are parts of 1, which a heading may say are in percent."""
    blanks: bool = False
    """Whether some of its cells may be empty."""

    def is_named(self, heading: str) -> bool:
        return letters(heading) in map(letters, (self.name, *self.aliases))

    def is_in_percent(self, heading: str) -> bool:
        name, units = _PERCENT.subn("", heading)
        return self.share and units > 0 and self.is_named(name)

    def matches(self, heading: str) -> bool:
        return self.is_named(heading) or self.is_in_percent(heading)


def letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold().replace("'", "prime"))


def lacking(header: Sequence[str], columns: Sequence[Column]) -> list[str]:
    required = (column for column in columns if column.required)
    return [column.name for column in required if not any(map(column.matches, header))]


def no_header(name: str, nearest: Sequence[str], columns: Sequence[Column]) -> InputError:
    if not nearest:
        return InputError(f"{name} is empty")
    needed = ",".join(column.name for column in columns if column.required)
    return InputError(
        f"{name} has no column {lacking(nearest, columns)[0]}: "
        f"it needs the header {needed}, and has {','.join(nearest)[:80]!r}"
    )


def places_of(name: str, header: Sequence[str], columns: Sequence[Column]) -> dict[Column, int]:
    """Where in a row each column is."""
    places = {}
    for column in columns:
        found = [place for place, heading in enumerate(header) if column.matches(heading)]
        found = [place for place in found if column.is_named(header[place])] or found
        found = [
            place for place in found if letters(header[place]) == letters(column.name)
        ] or found
        if len(found) > 1:
            first, second = (header[place] for place in found[:2])
            raise InputError(f"{name} has two {column.name} columns, {first!r} and {second!r}")
        if found:
            places[column] = found[0]
    others = [text for at, text in enumerate(header) if letters(text) and at not in places.values()]
    if others:
        ignored = ", ".join(map(repr, others))
        warnings.warn(f"{name}: these columns were ignored: {ignored}", InputWarning, 2)
    return places

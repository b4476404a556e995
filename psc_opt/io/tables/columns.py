"""The roles that a table's columns play, and which headings name them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from psc_opt._util.limits import MAX_ROWS
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labels import nearest, some_of

_PERCENT = re.compile(r"(?i)((?<![a-z])in[\W_]*)?([%\uff05]|per[\W_]?cent(age)?|pct|perc(?![a-z]))")


@dataclass(frozen=True)
class Column:
    """A role to look for. Case, spaces and punctuation in a heading do not matter.

    A "label" names a state, an action or a flag. An "id" only tells rows apart, and there may be
    millions. A "time" is a number, a date or a time of day.
    """

    name: str
    aliases: tuple[str, ...] = ()
    kind: Literal["label", "id", "number", "time"] = "label"
    required: bool = True
    max_labels: int = MAX_ROWS
    share: bool = False
    """Whether its numbers are parts of 1, which a heading may say are in percent."""
    blanks: bool = False
    """Whether some of its cells may be empty."""
    own: tuple[str, ...] | None = None
    """The user's headings for this role. Empty means that the table has no such column."""
    taken: frozenset[str] = frozenset()
    """The `letters` of the user's headings for all roles."""

    def is_own(self, heading: str) -> bool:
        return any(_same(heading, own) for own in self.own or ())

    def is_named(self, heading: str) -> bool:
        free = self.own != () and letters(heading) not in self.taken
        return free and letters(heading) in map(letters, (self.name, *self.aliases))

    def is_in_percent(self, heading: str) -> bool:
        name, units = _PERCENT.subn("", heading)
        return self.share and units > 0 and (self.is_named(name) or self.is_own(heading))

    def matches(self, heading: str) -> bool:
        return self.is_own(heading) or self.is_named(heading) or self.is_in_percent(heading)


def letters(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold().replace("'", "prime"))


def _same(heading: str, own: str) -> bool:
    return letters(heading) == letters(own) if letters(own) else heading.strip() == own


class Headings:
    """The argument `columns`: the user's own heading for some roles, for one table or several.

    A table that lacks such a heading is read by the usual ones, as when an old log and a new one
    are headed differently. `check_found` then refuses a heading that no table had.
    """

    def __init__(self, given: Mapping[str, Any] | None, roles: Sequence[str]) -> None:
        if not isinstance(given, Mapping | None):
            raise InputError(f"columns is {{role: heading}}, not {type(given).__name__}")
        self.own = {role: _headings_of(role, named, roles) for role, named in (given or {}).items()}
        self._missing = {role for role, own in self.own.items() if own}
        self._seen: list[str] = []
        if self.own.get("reward") and self.own.get("cost"):
            raise InputError("columns names both a reward and a cost: name one")

    def applied(self, columns: Sequence[Column]) -> tuple[Column, ...]:
        taken = frozenset(letters(heading) for own in self.own.values() for heading in own)
        return tuple(replace(c, own=self.own.get(c.name), taken=taken) for c in columns)

    def denied(self) -> list[Column]:
        """The roles that the user says no column has."""
        return [Column(role, required=False, own=()) for role, own in self.own.items() if not own]

    def note(self, header: Sequence[str], columns: Sequence[Column]) -> None:
        """Record that a table with this header was read for these roles."""
        self._seen += header
        self._missing -= {column.name for column in columns if any(map(column.is_own, header))}

    def check_found(self) -> None:
        for role in sorted(self._missing):
            heading = self.own[role][0]
            if any(_same(seen, heading) for seen in self._seen) or not self._seen:
                raise InputError(f"columns names a {role}, which this source has no use for")
            raise InputError(
                f"columns names {heading!r} as the {role}, but there is no such heading"
                + nearest(heading, self._seen)
            )


def _headings_of(role: str, named: Any, roles: Sequence[str]) -> tuple[str, ...]:
    if role not in roles:
        hint = nearest(str(role), roles) or f": the roles are {', '.join(roles)}"
        raise InputError(f"columns is {{role: heading}}, and there is no role {role!r}{hint}")
    several = named if isinstance(named, list | tuple) else [] if named is None else [named]
    if len(several) > 1 and role not in ("state", "next_state"):
        raise InputError(f"columns names {len(several)} headings as the {role}, which takes one")
    return tuple(str(heading).strip() for heading in several)


def lacking(header: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    return [c for c in columns if c.required and not any(map(c.matches, header))]


def no_header(name: str, header: Sequence[str], columns: Sequence[Column]) -> InputError:
    if not header:
        return InputError(f"{name} is empty")
    column = lacking(header, columns)[0]
    needed = ",".join(column.name for column in columns if column.required)
    if column.own:
        return _no_heading(name, column.own[0], column, header)
    return InputError(
        f"{name} has no column {column.name}: it needs the header {needed}, and has "
        f"{','.join(header)[:80]!r}: name your own heading with columns={{{column.name!r}: ...}} "
        f"or --column {column.name}=HEADING"
    )


def _no_heading(name: str, own: str, column: Column, header: Sequence[str]) -> InputError:
    return InputError(f"{name} has no heading {own!r} for the {column.name}{nearest(own, header)}")


def places_of(
    name: str, header: Sequence[str], columns: Sequence[Column]
) -> dict[Column, list[int]]:
    """Where in a row each column is. A state may take several places."""
    places = {column: found for column in columns if (found := _places(name, header, column))}
    used = {place for found in places.values() for place in found}
    if others := [text for at, text in enumerate(header) if letters(text) and at not in used]:
        warn(f"{name}: these columns were ignored: {some_of(others)}")
    return places


def _places(name: str, header: Sequence[str], column: Column) -> list[int]:
    def only(*tests: Any) -> list[int]:
        """The place that passes the first test which any place passes."""
        passing = ([at for at, text in enumerate(header) if test(text)] for test in tests)
        found = next(filter(None, passing), [])
        if len(found) > 1:
            first, second = (header[place] for place in found[:2])
            raise InputError(
                f"{name} has two {column.name} columns, {first!r} and {second!r}: choose one "
                "with columns= or --column"
            )
        return found

    if column.own and any(map(column.is_own, header)):
        places = []
        for own in column.own:
            found = only(lambda h, own=own: h.strip() == own, lambda h, own=own: _same(h, own))
            if not found:
                raise _no_heading(name, own, column, header)
            places += found
        return places
    return only(
        lambda heading: column.is_named(heading) and letters(heading) == letters(column.name),
        column.is_named,
        column.is_in_percent,
    )


def one_payment(header: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """The columns without `cost`, unless that stands for the reward. Then without `reward`."""
    reward, cost = (next(c for c in columns if c.name == name) for name in ("reward", "cost"))
    costs = any(map(cost.is_own, header)) or not any(map(reward.matches, header))
    return [column for column in columns if column is not (reward if costs else cost)]

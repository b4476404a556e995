"""Match a table's headings to roles, such as state or reward, by usual names or by the user's."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from psc_opt._util.limits import MAX_ROWS
from psc_opt.errors import InputError, warn
from psc_opt.mdp.labels import nearest, some_of

_PERCENT = re.compile(r"(?i)((?<![a-z])in[\W_]*)?([%\uff05]|per[\W_]?cent(age)?|pct|perc(?![a-z]))")


@dataclass(frozen=True)
class Column:
    """A role to look for in a header. Case, spaces and punctuation in a heading do not matter.

    The `name` of the role and its `aliases` are the usual headings. There are four kinds of cell.
    A "label" names a state, an action or a flag. An "id" only tells rows apart, and there may be
    millions. A "number" is a finite real. A "time" is a number, a date or a time of day.
    """

    name: str
    aliases: tuple[str, ...] = ()
    kind: Literal["label", "id", "number", "time"] = "label"
    required: bool = True
    max_labels: int = MAX_ROWS
    is_probability: bool = False
    """Whether the numbers are probabilities, which a heading may say are in percent."""
    allow_empty: bool = False
    """Whether some cells may be empty."""
    user_headings: tuple[str, ...] | None = None
    """The user's headings for this role: None if not given, and () if no column has the role."""
    reserved: frozenset[str] = frozenset()
    """The user's headings for all roles, normalised. None of these counts as a usual heading."""

    @property
    def is_declared_absent(self) -> bool:
        """Whether the user has said that no column has this role."""
        return self.user_headings == ()

    @cached_property
    def _usual_headings(self) -> set[str]:
        if self.is_declared_absent:
            return set()
        return {normalised(heading) for heading in (self.name, *self.aliases)} - self.reserved

    def is_user_heading(self, heading: str) -> bool:
        """Whether the user gave this heading for the role."""
        return any(_same_heading(heading, given) for given in self.user_headings or ())

    def is_usual_heading(self, heading: str) -> bool:
        """Whether the heading is the role's name or an alias, and the user has not reserved it."""
        return normalised(heading) in self._usual_headings

    def is_in_percent(self, heading: str) -> bool:
        """Whether the heading names this column of probabilities with a unit, as "p (%)" does."""
        if not self.is_probability:
            return False
        without_unit, n_units = _PERCENT.subn("", heading)
        matches = self.is_usual_heading(without_unit) or self.is_user_heading(heading)
        return n_units > 0 and matches

    def matches(self, heading: str) -> bool:
        """Whether the heading names this role in any way."""
        return (
            self.is_user_heading(heading)
            or self.is_usual_heading(heading)
            or self.is_in_percent(heading)
        )


@lru_cache(maxsize=512)
def normalised(heading: str) -> str:
    """A heading's letters and digits, in lower case. An apostrophe, as in s', becomes "prime"."""
    return re.sub(r"[\W_]", "", heading.casefold().replace("'", "prime"))


def _same_heading(heading: str, given: str) -> bool:
    """A `given` heading without letters or digits, such as "#", must match exactly."""
    if normalised(given):
        return normalised(heading) == normalised(given)
    return heading.strip() == given


class Headings:
    """The argument `columns`, `{role: heading}`, checked and shared by one table or several.

    A table that lacks one of the user's headings is read by the usual headings, as when an old log
    and a new one are headed differently. `check_found` then refuses a heading that no table had.
    """

    def __init__(self, given: Mapping[str, Any] | None, roles: Sequence[str]) -> None:
        if not isinstance(given, Mapping | None):
            raise InputError(f"columns is {{role: heading}}, not {type(given).__name__}")
        self.by_role = {
            role: _checked_headings(role, headings, roles)
            for role, headings in (given or {}).items()
        }
        self._roles_not_found = {role for role, headings in self.by_role.items() if headings}
        self._headings_seen: list[str] = []
        if self.by_role.get("reward") and self.by_role.get("cost"):
            raise InputError("columns names both a reward and a cost: name one")

    def applied(self, columns: Sequence[Column]) -> tuple[Column, ...]:
        """Copies of the columns that know the user's headings."""
        reserved = frozenset(
            normalised(heading) for headings in self.by_role.values() for heading in headings
        )
        return tuple(
            replace(column, user_headings=self.by_role.get(column.name), reserved=reserved)
            for column in columns
        )

    def declared_absent(self) -> list[Column]:
        """A column for each role that the user has set to None."""
        return [
            Column(role, required=False, user_headings=())
            for role, headings in self.by_role.items()
            if not headings
        ]

    def record(self, header: Sequence[str], columns: Sequence[Column]) -> None:
        """Record, for `check_found`, that these columns were read from a table with this header."""
        self._headings_seen += header
        self._roles_not_found -= {
            column.name for column in columns if any(map(column.is_user_heading, header))
        }

    def check_found(self) -> None:
        """Refuse a heading of the user's that was not read from any table."""
        if not self._roles_not_found:
            return
        role = min(self._roles_not_found)
        heading = self.by_role[role][0]
        seen = self._headings_seen
        if not seen or any(_same_heading(other, heading) for other in seen):
            raise InputError(f"columns names a {role}, which this source has no use for")
        raise InputError(
            f"columns names {heading!r} as the {role}, but there is no such heading"
            + nearest(heading, seen)
        )


def _checked_headings(role: str, given: Any, roles: Sequence[str]) -> tuple[str, ...]:
    """One value of the argument `columns`, which is None, a heading or a list, as a tuple."""
    if role not in roles:
        hint = nearest(str(role), roles) or f": the roles are {', '.join(roles)}"
        raise InputError(f"columns is {{role: heading}}, and there is no role {role!r}{hint}")
    if given is None:
        return ()
    headings = given if isinstance(given, list | tuple) else [given]
    if len(headings) > 1 and role not in ("state", "next_state"):
        raise InputError(f"columns names {len(headings)} headings as the {role}, which takes one")
    return tuple(str(heading).strip() for heading in headings)


def missing_columns(header: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """The required columns that no heading matches."""
    return [
        column for column in columns if column.required and not any(map(column.matches, header))
    ]


def missing_column_error(name: str, header: Sequence[str], columns: Sequence[Column]) -> InputError:
    """The error for the table `name`, whose header is empty or lacks a required column."""
    if not header:
        return InputError(f"{name} is empty")
    column = missing_columns(header, columns)[0]
    if column.user_headings:
        return _missing_heading_error(name, header, column, column.user_headings[0])
    needed = ",".join(other.name for other in columns if other.required)
    return InputError(
        f"{name} has no column {column.name}: it needs the header {needed}, and has "
        f"{','.join(header)[:80]!r}: name your own heading with columns={{{column.name!r}: ...}} "
        f"or --column {column.name}=HEADING"
    )


def _missing_heading_error(
    name: str, header: Sequence[str], column: Column, heading: str
) -> InputError:
    return InputError(
        f"{name} has no heading {heading!r} for the {column.name}{nearest(heading, header)}"
    )


def locate_columns(
    name: str, header: Sequence[str], columns: Sequence[Column]
) -> dict[Column, list[int]]:
    """The positions in the header of each column that is there. A state may have several.

    Headings that no column takes get a warning, in which `name` is the table's.
    """
    located = {}
    for column in columns:
        if positions := _positions(name, header, column):
            located[column] = positions
    used = {position for positions in located.values() for position in positions}
    ignored = [
        heading
        for position, heading in enumerate(header)
        if normalised(heading) and position not in used
    ]
    if ignored:
        warn(f"{name}: these columns were ignored: {some_of(ignored)}")
    return located


def _positions(name: str, header: Sequence[str], column: Column) -> list[int]:
    """Where one column is. The user's headings come first, then the role's name, then aliases."""

    def best_match(*tests: Callable[[str], bool]) -> list[int]:
        """The position that passes the earliest test which any passes, in a list. [] if none."""
        for test in tests:
            found = [position for position, heading in enumerate(header) if test(heading)]
            if len(found) > 1:
                raise InputError(
                    f"{name} has two {column.name} columns, {header[found[0]]!r} and "
                    f"{header[found[1]]!r}: choose one with columns= or --column"
                )
            if found:
                return found
        return []

    def position_of(given: str) -> int:
        found = best_match(
            lambda heading: heading.strip() == given, lambda heading: _same_heading(heading, given)
        )
        if not found:
            raise _missing_heading_error(name, header, column, given)
        return found[0]

    def is_role_name(heading: str) -> bool:
        return column.is_usual_heading(heading) and normalised(heading) == normalised(column.name)

    if column.user_headings and any(map(column.is_user_heading, header)):
        return [position_of(given) for given in column.user_headings]
    return best_match(is_role_name, column.is_usual_heading, column.is_in_percent)


def with_reward_or_cost(header: Sequence[str], columns: Sequence[Column]) -> list[Column]:
    """The columns with only one of reward and cost.

    The cost is kept if the user named its heading, or if the header has no reward.
    """
    by_name = {column.name: column for column in columns}
    cost_is_named = any(map(by_name["cost"].is_user_heading, header))
    has_reward = any(map(by_name["reward"].matches, header))
    dropped = "reward" if cost_is_named or not has_reward else "cost"
    return [column for column in columns if column.name != dropped]

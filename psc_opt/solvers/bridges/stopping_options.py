"""Reading and setting a solver's time limit and gap, under any of their spellings."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from psc_opt._util.tolerances import SOLVER_GAP

Options = Mapping[str, Any]

Spellings = tuple[str, ...]
"""Names of options, of which the first is used to set one. Case and punctuation are ignored, and
brackets mark what may be cut off: `sec(onds)` matches `sec`, `second` and `seconds`."""


@dataclass(frozen=True)
class StoppingOptions:
    """The names of the options that stop one solver short of the optimum."""

    seconds: Spellings = ()
    """The time limit."""
    gap: Spellings = ()
    """The relative gap."""
    other_gaps: Spellings = ()
    """Other options that loosen "optimal", such as an absolute gap. These are read but never set.
    A solver that has these and no `gap` is exact by default."""

    @property
    def knows_gaps(self) -> bool:
        """Whether the table lists the options that loosen this solver's "optimal"."""
        return bool(self.gap or self.other_gaps)

    def time_limit(self, options: Options, seconds: float) -> float:
        """The shorter of `seconds` and any time limit among the options."""
        return min([seconds, *_matching(options, self.seconds).values()])

    def with_time_limit(self, options: Options, seconds: float) -> dict[str, Any]:
        """A copy of the options, with a time limit of at most `seconds` if the solver has one."""
        if not self.seconds or seconds == math.inf:
            return dict(options)
        keys = list(_matching(options, self.seconds)) or [_shortest_form(self.seconds[0])]
        return {**options, **dict.fromkeys(keys, self.time_limit(options, seconds))}

    def with_gap(self, options: Options, gap: float) -> dict[str, Any]:
        """A copy of the options, with the relative `gap` unless they already have one."""
        if not self.gap or _matching(options, self.gap):
            return dict(options)
        return {**options, _shortest_form(self.gap[0]): gap}

    def is_loosened(self, options: Options, gap: float) -> bool:
        """Whether the options let the solver call a point optimal that is not within `gap`."""
        relative = _matching(options, self.gap).values()
        others = _matching(options, self.other_gaps).values()
        negligible = min(gap, SOLVER_GAP)
        return any(value > gap for value in relative) or any(value > negligible for value in others)


def _matching(options: Options, spellings: Spellings) -> dict[str, float]:
    """The options that have a value, and whose keys match one of the spellings."""
    return {
        key: float(value)
        for key, value in options.items()
        if value is not None and any(_matches(str(key), spelling) for spelling in spellings)
    }


def _matches(key: str, spelling: str) -> bool:
    key = _normalised(key)
    shortest = _normalised(_shortest_form(spelling))
    longest = _normalised(spelling)
    return key.startswith(shortest) and longest.startswith(key)


def _normalised(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _shortest_form(spelling: str) -> str:
    return spelling.partition("(")[0]

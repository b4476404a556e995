"""A gap and a time limit among a solver's options, under each of its spellings."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from psc_opt._util.tolerances import SOLVER_GAP

Options = Mapping[str, Any]
Spellings = tuple[str, ...]
"""We write the first. Case and punctuation do not count, and `sec(onds)` may end anywhere in the
brackets."""


@dataclass(frozen=True)
class StoppingOptions:
    """The options that stop one solver short of the optimum."""

    seconds: Spellings = ()
    gap: Spellings = ()
    """The relative gap."""
    slack: Spellings = ()
    """Any others that loosen what it calls optimal. A solver with only these is exact without."""

    @property
    def knows_gaps(self) -> bool:
        return bool(self.gap or self.slack)

    def shortest(self, options: Options, seconds: float) -> float:
        """Of `seconds` and the user's time limit."""
        return min([seconds, *_given(self.seconds, options).values()])

    def with_seconds(self, options: Options, seconds: float) -> dict[str, Any]:
        """The options, with a time limit of at most `seconds`."""
        if not self.seconds or seconds == math.inf:
            return dict(options)
        keys = _given(self.seconds, options) or [_stem(self.seconds[0])]
        return {**options, **dict.fromkeys(keys, self.shortest(options, seconds))}

    def with_gap(self, options: Options, gap: float) -> dict[str, Any]:
        """The options, with `gap` unless they have their own."""
        if not self.gap or _given(self.gap, options):
            return dict(options)
        return {**options, _stem(self.gap[0]): gap}

    def is_loosened(self, options: Options, gap: float) -> bool:
        """Whether the options let it call a point optimal that is not within `gap`."""
        allowed = (self.gap, gap), (self.slack, min(gap, SOLVER_GAP))
        return any(
            number > most for names, most in allowed for number in _given(names, options).values()
        )


def _given(spellings: Spellings, options: Options) -> dict[str, float]:
    return {
        key: float(value)
        for key, value in options.items()
        if value is not None and any(_spells(str(key), name) for name in spellings)
    }


def _spells(key: str, name: str) -> bool:
    key, least, most = (re.sub(r"[\W_]", "", word).lower() for word in (key, _stem(name), name))
    return key.startswith(least) and most.startswith(key)


def _stem(name: str) -> str:
    return name.partition("(")[0]

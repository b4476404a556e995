"""How a case can end."""

from enum import StrEnum
from typing import Any

Row = dict[str, Any]


class Outcome(StrEnum):
    SOLVED = "solved"
    LOCAL = "local"
    """A point without a bound."""
    TIME_OUT = "time-out"
    GAVE_UP = "gave up"
    CRASH = "crash"
    UNAVAILABLE = "unavailable"
    WRONG = "wrong"

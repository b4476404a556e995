"""The outcomes of a benchmark case, which is one contestant on one problem."""

from enum import StrEnum
from typing import Any

Row = dict[str, Any]
"""The settings and the figures of one case, by column."""


class Outcome(StrEnum):
    """How a case ended. `bench.run` defines the values."""

    SOLVED = "solved"
    LOCAL = "local"
    TIME_OUT = "time-out"
    GAVE_UP = "gave up"
    CRASH = "crash"
    UNAVAILABLE = "unavailable"
    WRONG = "wrong"

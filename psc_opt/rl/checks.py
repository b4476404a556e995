"""Checks on the numbers that the functions of this package take."""

import math

from psc_opt.errors import InputError


def check_delta(delta: float) -> None:
    if not 0 < delta < 1:
        raise InputError(f"delta, the chance of a miss, must be above 0 and under 1, not {delta}")


def check_at_least(value: float | None, least: float, name: str) -> None:
    if value is None or not least <= value < math.inf:
        raise InputError(f"{name} must be a finite number, at least {least:g}, not {value}")

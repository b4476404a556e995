"""Checks on the arguments that several public functions share."""

import math
from numbers import Integral, Real

from psc_opt.errors import InputError
from psc_opt.mdp.cmp import CMP


def check_process(cmp: CMP) -> None:
    if not isinstance(cmp, CMP):
        raise InputError(f"expected a CMP from psc_opt.load, not {type(cmp).__name__}")


def check_run(cmp: CMP, time_limit: float, seed: int = 0) -> None:
    check_process(cmp)
    if not (isinstance(time_limit, Real) and time_limit > 0):
        raise InputError(f"the time limit must be a positive number of seconds, not {time_limit}")
    check_whole("the seed", seed, least=0)


def check_sigma(sigma: float) -> None:
    if not (isinstance(sigma, Real) and math.isfinite(sigma)):
        raise InputError(f"sigma must be a finite number, not {sigma!r}")
    if sigma <= 1:
        raise InputError(
            f"sigma must be above 1, not {sigma:g}: D2 is 1 only between equal distributions, "
            "so no finite set of policies covers the others that closely"
        )


def check_whole(name: str, value: float, least: int) -> None:
    if not (isinstance(value, Integral) and value >= least):
        raise InputError(f"{name} must be a whole number, {least} or more, not {value!r}")


def check_delta(delta: float) -> None:
    if not 0 < delta < 1:
        raise InputError(f"delta, the chance of a miss, must be above 0 and under 1, not {delta}")


def check_at_least(value: float | None, least: float, name: str) -> None:
    if value is None or not least <= value < math.inf:
        raise InputError(f"{name} must be a finite number, at least {least:g}, not {value}")

"""What a bound rests on that a log cannot show, in words for its reader."""

import warnings

import numpy as np

from psc_opt.checks import check_at_least
from psc_opt.errors import InputError, InputWarning
from psc_opt.mdp.labels import some_of
from psc_opt.rl.log import Log


def reward_bound(log: Log, r_max: float | None) -> tuple[float, list[str]]:
    """Rmax, and the assumption made if it had to be taken from the logged rewards."""
    known = log.reward_function is not None
    largest = float(
        np.abs(log.reward if log.reward_function is None else log.reward_function).max()
    )
    if r_max is None and known:
        return largest, []
    if r_max is None:
        if not largest:
            message = "every logged reward is 0, so the bounds mean nothing unless r_max is given"
            warnings.warn(message, InputWarning, 3)
        guess = f"no reward exceeds {largest:g} in size, the largest logged (r_max was not given)"
        return largest, [guess]
    check_at_least(r_max, 0, "r_max")
    if r_max < largest:
        raise InputError(f"r_max is {r_max:g}, but there is a reward of size {largest}")
    return float(r_max), []


def termination(log: Log) -> list[str]:
    """The assumption made of the absorbing states in which the log has no row."""
    ends = np.flatnonzero(log.weighting.terminal)
    if not ends.size or log.reward_function is not None:
        return []
    names = some_of([log.cmp.states[end] for end in ends])
    return [f"nothing is earned once an episode has entered an absorbing state ({names})"]

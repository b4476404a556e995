"""Where each logged step led. Only the last of an episode is in doubt."""

import numpy as np

from psc_opt._types import BoolArray, IntArray
from psc_opt.mdp.outcomes import END, UNKNOWN, places
from psc_opt.rl.log import Log


def arrivals(log: Log, *, guess: bool) -> IntArray:
    """For each row, a state of the process without steps, END or UNKNOWN.

    With `guess`, an unflagged episode that can have ended did so, unless none is longer.
    """
    cmp, stated = log.cmp, log.stated_arrivals
    plain = places(cmp.plain_states, (cmp.whole or cmp).states)[cmp.pair_state[log.pair]]
    target = np.where(log.last, UNKNOWN if stated is None else stated, np.roll(plain, -1))
    if guess:
        target[presumed_ends(log)] = END
    if (
        paying := log.unlogged & ~log.terminal
    ).any():  # An end that pays is a state like any other.
        likeliest = cmp.transitions.multiply(log.unlogged).tocsr().argmax(axis=1)[log.pair]
        target = np.where((target == END) & paying[likeliest], likeliest, target)
    # Where the log was cut, knowing only the steps that terminated would make ends look common.
    longest = log.step == log.step.max()
    if log.in_episodes and (target[longest] == UNKNOWN).any():
        target[longest] = UNKNOWN
    return target


def presumed_ends(log: Log) -> BoolArray:
    """The last rows that may have ended their episodes, where nothing says whether they did."""
    stated = log.stated_arrivals
    if log.independent or (log.flagged and stated is not None):
        return np.zeros(len(log.pair), dtype=bool)
    silent = log.last & (stated is None or stated == UNKNOWN)
    return silent & may_end(log)[log.pair] & (log.step < log.step.max())


def may_end(log: Log) -> BoolArray:
    """The pairs after which an episode can be over."""
    cmp = log.cmp
    return (cmp.transitions @ log.unlogged if cmp.ending is None else cmp.ending) > 0

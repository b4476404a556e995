"""How well a log has seen where a target goes."""

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.mdp.moves import plain_pairs
from psc_opt.rl.log import Log

_FEW_REWARDS = 10
"""Under this many, the normal approximation behind an empirical interval is poor."""


def unseen_share(log: Log, visits: FloatArray) -> float:
    """The share of the target's steps, before any end, that are at pairs which the log lacks."""
    live, counts = _by_plain_pair(log, visits)
    return float(live[counts == 0].sum() / (live.sum() or 1))


def logged_divergence(log: Log, visits: FloatArray) -> float:
    """D2 between the target's steps and the logged ones, on the pairs that the log has."""
    live, counts = _by_plain_pair(log, visits)
    if not (seen := live[counts > 0]).any():
        return np.inf
    return float((seen / seen.sum()) ** 2 @ (counts.sum() / counts[counts > 0]))


def rewards_are_rare(log: Log, visits: FloatArray) -> bool:
    """Whether the estimate rests on a few rewards that differ from the usual one."""
    values, often = np.unique(log.reward, return_counts=True)
    if len(values) == 1:
        listed = log.cmp.rewards if log.reward_function is None else log.reward_function
        return listed is not None and bool(
            (listed[(visits > 0) & ~log.terminal[log.cmp.pair_state]] != values[0]).any()
        )
    (live, counts), pair = _by_plain_pair(log, visits), plain_pairs(log.cmp)[log.pair]
    parts = live[pair] / counts[pair] * np.abs(log.reward - values[often.argmax()])
    return bool(parts.sum() ** 2 < _FEW_REWARDS * (parts @ parts))


def _by_plain_pair(log: Log, visits: FloatArray) -> tuple[FloatArray, FloatArray]:
    plain = plain_pairs(log.cmp)
    live = np.bincount(plain, visits * ~log.terminal[log.cmp.pair_state]).astype(float)
    return live, np.bincount(plain[log.pair], minlength=len(live)).astype(float)

"""How much importance weight lies beyond the logged steps.

Let U(s) = E sum_t gamma^t rho(s_t, a_t), from s under the logging policy, up to a terminal state.
An episode of T steps leaves out an expected reward of size at most Rmax G, G = gamma^T U(s_T).
A log does not show s_T, nor whether the episode terminated or was cut off. But

    G <= gamma^T max {U(s') : the last pair can lead to s'}.

That is loose if an episode may have terminated and may not. So where there are terminal states,
the model is also used to count what is missing. The log shows

    G' = gamma^T (P U)(last pair) + sum_{0 < t < T} gamma^t ((P U)(s_{t-1}, a_{t-1}) - U(s_t)),

and G - G' = sum_{0 < t <= T} gamma^t (U(s_t) - (P U)(s_{t-1}, a_{t-1})) is a stopped martingale.
Its variance is at most that of the endless sum, which is one more linear solve. By Minkowski its
standard deviation adds to the estimator's, so that one use of Chebyshev's inequality covers both.

An episode that starts in an absorbing state may have left no row. If that state pays, all of its
weight is left out too.
"""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from psc_opt._types import FloatArray, IntArray
from psc_opt.mdp.chains import Chains
from psc_opt.mdp.occupancy import per_state
from psc_opt.mdp.outcomes import END
from psc_opt.rl.arrivals import arrivals, may_end
from psc_opt.rl.log import Log

_CLEAR = 3
"""G' is believed where it stands out by this many standard deviations."""


@dataclass(frozen=True)
class Unseen:
    """What is known of the mean of G over the episodes."""

    bound: float = 0.0
    deviation: float = 0.0
    """The mean exceeds `bound` only by a noise of variance at most deviation^2 / N."""
    evident: float = 0.0
    """A guess: an episode that can have terminated did, unless none is longer or G' denies it."""


def unseen_weight(log: Log, ratio: FloatArray, counts: IntArray) -> Unseen:
    """Bound the weight left out by the episodes of the policies that have a count."""
    if log.independent:
        return Unseen()
    cmp, moves = log.cmp, log.cmp.transitions
    live_ratio = np.where(log.terminal[cmp.pair_state], 0, ratio)
    was_cut = arrivals(log, guess=True) != END
    largest = counted = evident = variance = unborn = 0.0
    for k in np.flatnonzero(counts):
        policy = log.policies[[k]]
        [ahead] = Chains(cmp, policy).values(per_state(cmp, policy * live_ratio))
        unborn += counts[k] / counts.sum() * float((cmp.start * log.unlogged) @ ahead)
        next_mean = moves @ ahead
        next_max = (moves.sign() @ sparse.diags_array(ahead)).max(axis=1).toarray().ravel()
        next_variance = np.maximum(moves @ ahead**2 - next_mean**2, 0)
        [visits] = Chains(cmp, policy, cmp.gamma**2).visits(cmp.start)[:, cmp.pair_state] * policy
        variance += counts[k] * cmp.gamma**2 * (visits @ next_variance)

        rows = log.policy == k
        pair, step, last = log.pair[rows], log.step[rows], log.last[rows]
        after = cmp.gamma ** (step + 1)
        largest += after[last] @ next_max[pair[last]]
        evident += after @ (next_mean[pair] * (last & was_cut[rows]))
        arrived = np.where(step > 0, ahead[cmp.pair_state[pair]], 0)
        counted += after @ (next_mean[pair] - arrived / cmp.gamma)

    total = counts.sum()
    largest, counted, evident = (
        float(log.weighting.live_start * x / total) for x in (largest, counted, evident)
    )
    if not (largest and may_end(log).any()):
        return Unseen(largest + unborn, 0.0, evident + unborn)
    bound, deviation = max(min(largest, counted), 0), math.sqrt(variance / total)
    evident = max(evident, bound - _CLEAR * deviation / math.sqrt(total))
    return Unseen(bound + unborn, deviation, evident + unborn)

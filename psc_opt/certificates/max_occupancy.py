"""The peaks m(s,a): the largest occupancy that a policy of the set gives each pair.

For any h over the states, the drifts a(h) of `step` have a.x = 0, so that (a + g).x = g for any g.
If no entry of a + g is negative, then x_j <= g / (a_j + g). If instead each other state has a
choice with a + g <= 0, the policy that makes those and j has x_j at least that. One h makes both
tight for all choices of a state, so the peaks take S problems and not n. They ignore the limits.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import EPSILON, HUGE, TINY
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import drifts
from psc_opt.local.max_occupancy.hitting import Hitting
from psc_opt.local.max_occupancy.ratio import Lingering
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.sets.base import Policies
from psc_opt.sets.finite import Listed
from psc_opt.sets.restriction import Mixing

_BLOCK = 128
_BLOCK_ENTRIES = 5_200_000
"""So many states are solved for at once, to share each pass over the transitions, if they fit."""
_CACHED = 400_000
"""Their drifts are summed about so many numbers at a time, which stay in the processor's cache."""
_MAX_THREADS = 8
"""Each thread holds a block, so this caps their memory."""


@dataclass(frozen=True)
class Peaks:
    """below <= m <= above. They are crude where the budget did not reach."""

    below: FloatArray
    above: FloatArray
    ceiling: FloatArray
    """At least gamma^t for a state t steps from the start, and so at least its occupancy."""
    hitting: dict[int, FloatArray] = field(default_factory=dict)
    reaching: dict[int, FloatArray] = field(default_factory=dict)
    """By state, the h from above and from below. They take S^2 numbers, so are kept on request."""
    with_reasons: bool = False
    """Whether that was asked, as it is for all bounds of a run that writes a proof."""


def bound_peaks(targets: Policies, budget: Budget, keep_reasons: bool = False) -> Peaks:
    cmp, mixing = targets.cmp, targets.outer.mixing
    ceiling, process = bound_ceiling(mixing), mixing.process
    if isinstance(targets, Listed):  # These only guide the searches: no bound on a list uses them.
        return Peaks(
            np.zeros(cmp.n_pairs), targets.occupancies.max(axis=0), ceiling, {}, {}, keep_reasons
        )
    lower, upper = np.zeros(process.n_pairs), np.full(process.n_pairs, HUGE)
    problems = (
        Lingering(process, budget) if cmp.episodic else Hitting(process, mixing.rounding, budget)
    )
    attained = not len(targets.limits)
    hitting: dict[int, FloatArray] = {}
    reaching: dict[int, FloatArray] = {}

    def solve_block(states: IntArray) -> None:
        if budget.spent:
            return
        above, below = problems.solve(states)
        for rows in np.array_split(
            range(len(states)), min(len(states), 1 + len(states) * cmp.n_pairs // _CACHED)
        ):
            own, (drift, error) = (
                np.isin(process.pair_state, states[rows]),
                drifts(mixing, above[rows]),
            )
            upper[own] = _from_above(mixing, states[rows], drift - error)
            if attained:
                drift, error = (drift, error) if below is above else drifts(mixing, below[rows])
                lower[own] = _from_below(mixing, states[rows], drift + error)
        if keep_reasons:
            hitting.update(zip(states.tolist(), above, strict=True))
            reaching.update(zip(states.tolist(), below, strict=True) if attained else ())

    size = int(np.clip(_BLOCK_ENTRIES // cmp.n_pairs, 1, _BLOCK))
    blocks = problems.blocks(np.flatnonzero(mixing.reached), size)
    blocks = takewhile(lambda _: not budget.spent, blocks)
    if problems.swept:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            list(pool.map(solve_block, blocks))
    else:
        list(map(solve_block, blocks))
    rounding = 1 + 8 * EPSILON + mixing.rounding
    most = np.minimum(mixing.peaks(upper), mixing.most * ceiling[cmp.pair_state])
    most = np.maximum(most * rounding, TINY) * mixing.support
    return Peaks(mixing.peaks(lower) / rounding, most, ceiling, hitting, reaching, keep_reasons)


def bound_ceiling(mixing: Mixing) -> FloatArray:
    """The discount is raised, so that rounding cannot make one step's factor less than gamma."""
    cmp = mixing.cmp
    steps = distances(successors(cmp, mixing.support), cmp.start)
    return np.maximum(min(cmp.gamma * (1 + 8 * EPSILON), 1) ** steps, TINY) * mixing.reached


def _from_above(mixing: Mixing, states: IntArray, least: FloatArray) -> FloatArray:
    """`least` has, for each of these states, the drifts from below."""
    gains = -least.min(axis=1, where=mixing.support[mixing.free], initial=0)
    return _shares(mixing, states, least, gains, otherwise=HUGE)


def _from_below(mixing: Mixing, states: IntArray, most: FloatArray) -> FloatArray:
    by_state = np.minimum.reduceat(most, mixing.process.first_pair, axis=1)
    by_state[np.arange(len(states)), states] = -1
    gains = -by_state.max(axis=1, where=mixing.reached, initial=-1)
    return _shares(mixing, states, most, gains, otherwise=0)


def _shares(
    mixing: Mixing, states: IntArray, drift: FloatArray, gains: FloatArray, otherwise: float
) -> FloatArray:
    """g / (a + g) for the choices of these states, if both are positive for all of a state's."""
    owners = mixing.process.pair_state
    (own,) = np.nonzero(np.isin(owners, states))
    rows = np.searchsorted(states, owners[own])
    gain, total = gains[rows], drift[rows, own] + gains[rows]
    usable = ~np.isin(rows, rows[~((gain > 0) & (total > 0) & (total < np.inf))])
    return np.divide(gain, total, out=np.full(len(own), float(otherwise)), where=usable)

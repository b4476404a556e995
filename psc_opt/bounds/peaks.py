"""The peaks m(s,a): the largest occupancy that any policy gives each pair.

With the h_s of `hitting`,

    m(s,a) = (1 - gamma) mu.h_s / (1 - gamma P(.|s,a).h_s),

which takes S hitting problems rather than n MDPs. An h above h_s gives a bound from above, and one
under it a bound from below.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from psc_opt._types import FloatArray, IntArray
from psc_opt.bounds.hitting import Hitting
from psc_opt.budget import Budget
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.dynamics import distances, successors
from psc_opt.mdp.polytope import Polytope
from psc_opt.tolerances import EPSILON, TINY

_BLOCK = 32
_BLOCK_ENTRIES = 4_000_000
"""So many states are solved for at once, to share each pass over the transitions, if they fit."""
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


def bound_peaks(omega: Polytope, budget: Budget, keep_reasons: bool = False) -> Peaks:
    cmp, ceiling = omega.cmp, _ceiling(omega.cmp)
    peaks = Peaks(np.zeros(cmp.n_pairs), ceiling[cmp.pair_state], ceiling)
    hitting = Hitting(omega, budget)
    sum_rounding = 1 + (cmp.n_states + 8) * EPSILON

    def solve_block(states: IntArray) -> None:
        if budget.spent:
            return
        pairs = np.flatnonzero(np.isin(cmp.pair_state, states))
        owner = cmp.pair_state[pairs] - states[0]

        def shares(h: FloatArray, rounding: float) -> FloatArray:
            returning = (cmp.transitions[pairs] @ h.T)[np.arange(pairs.size), owner]
            return (h @ cmp.inflow)[owner] / (1 - cmp.gamma * rounding * returning)

        above = hitting.from_above(states)
        below = hitting.from_below(states, above)
        most = shares(above, hitting.rounding) * sum_rounding
        peaks.above[pairs] = np.clip(most, TINY, peaks.above[pairs])
        peaks.below[pairs] = shares(below, 1 / hitting.rounding) / sum_rounding
        if keep_reasons:
            peaks.hitting.update(zip(states.tolist(), above, strict=True))
            peaks.reaching.update(zip(states.tolist(), below, strict=True))

    size = int(np.clip(_BLOCK_ENTRIES // cmp.n_pairs, 1, _BLOCK))
    blocks = np.split(np.arange(cmp.n_states), range(size, cmp.n_states, size))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS) if hitting.swept else 1) as pool:
        list(pool.map(solve_block, blocks))
    return peaks


def _ceiling(cmp: CMP) -> FloatArray:
    """The discount is raised, so that rounding cannot make one step's factor less than gamma."""
    steps = distances(successors(cmp), cmp.start)
    return np.maximum((cmp.gamma * (1 + 8 * EPSILON)) ** steps, TINY)

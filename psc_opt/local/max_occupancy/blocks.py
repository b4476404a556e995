"""Solve the states' MDPs in blocks, and pass each block's solution on to be proven."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import IntArray
from psc_opt.certificates.max_occupancy import MaxOccupancy, MaxOccupancyBounds, bound_by_distance
from psc_opt.local.max_occupancy.hitting import HittingProblems
from psc_opt.local.max_occupancy.ratio import RatioProblems
from psc_opt.sets.base import PolicyClass

_BLOCK = 128
_BLOCK_ENTRIES = 5_200_000
"""So many states are solved for at once, to share each pass over the transitions, if they fit."""
_MAX_THREADS = 8
"""Each thread holds a block, so this number caps their memory."""


def bound_max_occupancy(
    targets: PolicyClass, budget: Budget, keep_certificate: bool = False
) -> MaxOccupancy:
    """Bound the largest occupancy that any target gives each pair, from both sides.

    For a nonconvex set, `above` is only the largest in its sample. That guides the searches, and no
    bound on such a set uses it.
    """
    cmp = targets.cmp
    restriction = targets.outer.restriction
    if targets.sample:
        return MaxOccupancy(
            below=np.zeros(cmp.n_pairs),
            above=targets.sample.occupancies.max(axis=0),
            distance_bound=bound_by_distance(restriction),
            keep_certificate=keep_certificate,
        )
    problems = (
        RatioProblems(restriction.derived_mdp, budget)
        if cmp.episodic
        else HittingProblems(restriction.derived_mdp, restriction.rounding, budget)
    )
    bounds = MaxOccupancyBounds(targets.outer, keep_certificate)

    def solve_block(states: IntArray) -> None:
        if not budget.spent:
            bounds.add(states, *problems.solve(states))

    size = int(np.clip(_BLOCK_ENTRIES // cmp.n_pairs, 1, _BLOCK))
    blocks = problems.blocks(np.flatnonzero(restriction.reached), size)
    blocks = takewhile(lambda _: not budget.spent, blocks)
    if problems.swept:
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            list(pool.map(solve_block, blocks))
    else:
        for states in blocks:
            solve_block(states)
    return bounds.result()

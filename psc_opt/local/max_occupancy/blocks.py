"""Solve the states' MDPs in blocks, and pass each block's solution on to be proven."""

from collections.abc import Callable
from itertools import takewhile

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.threads import in_parallel
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.max_occupancy import MaxOccupancy, MaxOccupancyBounds, bound_by_distance
from psc_opt.local.max_occupancy.hitting import HittingProblems
from psc_opt.local.max_occupancy.ratio import RatioProblems
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.restriction import Restriction

_BLOCK = 128
_BLOCK_ENTRIES = 5_200_000
"""So many states are solved for at once, to share each pass over the transitions, if they fit."""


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
    bounds = MaxOccupancyBounds(targets.outer, keep_certificate)
    solve_in_blocks(restriction, bounds.add, budget)
    return bounds.result()


def solve_in_blocks(
    restriction: Restriction,
    receive: Callable[[IntArray, FloatArray, FloatArray], None],
    budget: Budget,
    wanted: IntArray | None = None,
) -> None:
    """Call `receive` with each block of states and its h for both bounds, shape (states, S).

    The calls may come from several threads at once. Blocks without a `wanted` state are skipped.
    """
    cmp = restriction.derived_mdp
    problems = (
        RatioProblems(cmp, budget)
        if cmp.episodic
        else HittingProblems(cmp, restriction.rounding, budget)
    )

    def solve_block(states: IntArray) -> None:
        if not budget.spent and (wanted is None or np.isin(states, wanted).any()):
            receive(states, *problems.solve(states))

    size = int(np.clip(_BLOCK_ENTRIES // restriction.cmp.n_pairs, 1, _BLOCK))
    blocks = problems.blocks(np.flatnonzero(restriction.reached), size)
    blocks = takewhile(lambda _: not budget.spent, blocks)
    in_parallel(solve_block, blocks, budget.threads if problems.swept else 1)

"""The integer program's choice among listed logging policies, or among a sample of a class.

The targets are a pool, which each hole that is found joins, until the certifier finds none.
"""

import math
from bisect import bisect_left
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.display import rounded_down
from psc_opt._util.tolerances import CLIMB, PLACEMENT_GAP, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.branching.certifier import Bracket
from psc_opt.local.successive_lp import climb
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences
from psc_opt.methods.set_cover.finite import greedy_cover, smallest_cover
from psc_opt.methods.task import Outcome, Task
from psc_opt.sets.base import is_finite, useful
from psc_opt.sets.finite import Listed
from psc_opt.sets.softmax import FeatureClass

_HOLES_A_ROUND = 12
_SEARCH_SHARE = 0.8
"""The rest of the time is kept for the last proof."""
_LEVEL_STEP = 1e-4
"""Covers are compared to within this fraction of their divergence."""


def choose(task: Task, offered: Listed) -> Outcome:
    """For a sigma, the fewest that reach it. For a k, those with the least Z."""
    sigma, budget, certifier = task.sigma, task.budget.share(_SEARCH_SHARE), task.certifier
    pool, k = WitnessPool(certifier.pool.occupancies), task.k or 1
    history: list[dict[str, Any]] = []
    attempts: list[tuple[Bracket, IntArray]] = []
    while True:
        rows = useful(task.targets, offered.occupancies)
        table = divergences(pool.occupancies, offered.occupancies[rows])
        nearest = table.min(axis=1).max()
        if sigma and nearest <= sigma:
            k = max(k, min(len(_cover(table <= sigma, k, budget)), task.max_k))
        chosen = rows[_best(table, task.max_k if sigma and nearest > sigma else k, budget)]
        d = offered.occupancies[chosen]
        value = pool.value(d)
        history.append(task.row(len(chosen), len(history), min(value, 1 / TINY), math.inf))
        if not budget.spent:
            starts = certifier.starts.against(
                np.maximum(d, TINY), pool, certifier.starts.width, budget
            )
            found = climb(task.targets, d, starts, budget).distinct(3)
            holes = found.occupancies[found.values > (1 + CLIMB) * value][:_HOLES_A_ROUND]
            pool.add(holes)
            if len(holes) or _refined(offered, d, pool, budget):
                continue
        share = task.budget.share(1 if budget.spent else 0.5)
        asked = sigma if sigma and value <= sigma else None
        bracket = certifier.bracket(
            offered.policies[chosen], sigma=asked, gap=PLACEMENT_GAP, budget=share
        )
        history[-1] = task.row(len(chosen), len(history) - 1, bracket.lower, bracket.upper)
        attempts.append((bracket, chosen))
        if budget.spent or (sigma and bracket.upper <= sigma):
            break
        if bracket.lower > (asked or (1 + PLACEMENT_GAP) * value):
            pool.add(bracket.witness.occupancy)
        elif asked and k < min(task.max_k, len(rows)):
            k += 1  # Undecided: more policies leave the proof more room.
        else:
            break
    bracket, chosen = min(attempts, key=lambda attempt: attempt[0].upper)
    thetas = offered.thetas[chosen] if isinstance(offered, FeatureClass) else None
    return Outcome(
        bracket, history, _message(task, chosen, nearest), pool.occupancies, thetas=thetas
    )


def _cover(covers: BoolArray, enough: int, budget: Budget) -> IntArray:
    """Columns that cover every row: the fewest, or at most `enough`."""
    _, distinct = np.unique(np.packbits(covers, axis=0), axis=1, return_index=True)
    found = greedy_cover(covers[:, distinct])
    if len(found) > max(enough, 2) and not budget.spent:  # If one covers all, greedy takes it.
        found = smallest_cover(covers[:, distinct], budget).indices
    return distinct[found]


def _best(table: FloatArray, k: int, budget: Budget) -> IntArray:
    """At most k columns whose least entry in the worst row is least, by bisection on that level."""
    single = np.argmin(table.max(axis=0), keepdims=True)
    levels = np.unique(
        table[(table >= table.min(axis=1).max()) & (table <= table[:, single].max())]
    )
    _, coarse = np.unique(np.log(levels[::-1]) // _LEVEL_STEP, return_index=True)
    levels, found = levels[::-1][coarse], [single]

    def is_reached(level: float) -> bool:
        if reached := len(cover := _cover(table <= level, k, budget)) <= k:
            found.append(cover)
        return reached

    if k > 1:
        bisect_left(levels.tolist(), True, key=is_reached)
    return np.sort(found[-1])


def _refined(offered: Listed, d: FloatArray, pool: WitnessPool, budget: Budget) -> bool:
    """Whether a class has a member that covers the targets nearest to some d clearly better."""
    if is_finite(offered):
        return False
    owners, gained = divergences(pool.occupancies, d).argmin(axis=1), False
    for k in np.unique(owners):

        def score(
            points: FloatArray, own: FloatArray = pool.occupancies[owners == k]
        ) -> FloatArray:
            return -divergences(own, points).max(axis=0)

        before = score(offered.occupancies).max()
        offered.refine(score, budget)
        gained |= score(offered.occupancies).max() > before / (1 + PLACEMENT_GAP / 5)
    return gained


def _message(task: Task, chosen: IntArray, nearest: float) -> str:
    finite, notes = is_finite(task.offered), []
    if finite:
        notes.append(f"Chosen from the list, counting from 0: {', '.join(map(str, chosen))}.")
    if task.sigma and nearest > task.sigma:
        which = "on the list" if finite else "that was tried"
        notes.append(
            f"Some target is at least {rounded_down(nearest, 4)} from every policy {which}."
        )
    return " ".join(notes)

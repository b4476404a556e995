"""Choose among listed logging policies, or a sample of a class, by the set-cover program.

The targets are a pool. Each violated target that is found joins it, until the certifier finds none.
"""

import math
from bisect import bisect_left
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.display import rounded_down
from psc_opt._util.tolerances import LOCAL_SEARCH_GAIN, PLACEMENT_GAP, TINY
from psc_opt._util.types import BoolArray, FloatArray, IntArray
from psc_opt.certificates.bracket import Bracket
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences
from psc_opt.methods.counterexamples import Proposal, propose_and_certify
from psc_opt.methods.set_cover.finite import greedy_cover, smallest_cover
from psc_opt.methods.task import MethodResult, Task
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.support import full_support_rows

_VIOLATED_A_ROUND = 12
_SEARCH_SHARE = 0.8
"""The rest of the time is kept for the last proof."""
_LEVEL_STEP = 1e-4
"""Covers are compared to within this fraction of their divergence."""


def choose(task: Task, listed: FiniteSet) -> MethodResult:
    """Choose from a list: for a sigma the fewest that reach it, and for a k those of least Z."""
    search = _Search(task, listed)
    attempts: list[tuple[Bracket, IntArray]] = []
    while True:
        for bracket in propose_and_certify(task.certifier, search.propose):
            search.history[-1] = task.row(
                len(search.chosen), len(search.history) - 1, bracket.lower, bracket.upper
            )
            attempts.append((bracket, search.chosen))
        is_undecided = search.asked is not None and bracket.upper > search.asked
        if search.budget.spent or not is_undecided or search.k >= min(task.max_k, search.usable):
            break
        search.k += 1  # More policies leave the proof more room.
    bracket, chosen = min(attempts, key=lambda attempt: attempt[0].upper)
    thetas = None if listed.thetas is None else listed.thetas[chosen]
    message = _message(task, chosen, search.nearest)
    return MethodResult(bracket, search.history, message, search.pool, thetas=thetas)


class _Search:
    """Covers of a growing pool of targets by the listed policies."""

    def __init__(self, task: Task, listed: FiniteSet) -> None:
        self._task = task
        self._listed = listed
        self.budget = task.budget.share(_SEARCH_SHARE)
        self.pool = WitnessPool(task.certifier.pool.occupancies)
        self.history: list[dict[str, Any]] = []
        self.k = task.k or 1
        self.chosen: IntArray = np.empty(0, dtype=int)
        """The places in the list of the latest cover."""
        self.usable = 0
        """How many listed policies can lower Z."""
        self.nearest = math.inf
        """The worst target's divergence from its nearest listed policy."""
        self.asked: float | None = None
        """Sigma, if the latest cover reaches it on the pool."""

    def propose(self, counterexample: FloatArray | None) -> Proposal | None:
        """A best cover of the pool against which local search finds no worse target."""
        task = self._task
        if counterexample is not None:
            if self.budget.spent:
                return None
            self.pool.add(counterexample)
        value = self._choose()
        while not self.budget.spent and self._grow(value):
            value = self._choose()
        self.asked = task.sigma if task.sigma and value <= task.sigma else None
        return Proposal(
            policies=self._listed.policies[self.chosen],
            claim=self.asked or (1 + PLACEMENT_GAP) * value,
            budget=task.budget.share(1 if self.budget.spent else 0.5),
            sigma=self.asked,
            gap=PLACEMENT_GAP,
        )

    def _choose(self) -> float:
        """Solve the cover on the pool, and return the divergence of its worst target."""
        task = self._task
        sigma = self._task.sigma
        occupancies = self._listed.occupancies
        rows = full_support_rows(task.targets, occupancies)
        table = divergences(self.pool.occupancies, occupancies[rows])
        self.usable = len(rows)
        self.nearest = table.min(axis=1).max()
        if sigma and self.nearest <= sigma:
            needed = len(_cover(table <= sigma, self.k, self.budget))
            self.k = max(self.k, min(needed, task.max_k))
        most = task.max_k if sigma and self.nearest > sigma else self.k
        self.chosen = rows[_best(table, most, self.budget)]
        value = self.pool.value(occupancies[self.chosen])
        self.history.append(
            task.row(len(self.chosen), len(self.history), min(value, 1 / TINY), math.inf)
        )
        return value

    def _grow(self, value: float) -> bool:
        """Look for worse targets, or else for better candidates. Returns whether any were added."""
        task = self._task
        starts = self._task.certifier.starts
        d = self._listed.occupancies[self.chosen]
        points = starts.against(np.maximum(d, TINY), self.pool, starts.width, self.budget)
        found = local_maxima(task.targets, d, points, self.budget).distinct(3)
        violated = found.occupancies[found.values > (1 + LOCAL_SEARCH_GAIN) * value]
        self.pool.add(violated[:_VIOLATED_A_ROUND])
        return len(violated) > 0 or _refined(
            task.logging_set, self._listed, d, self.pool, self.budget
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
    levels = levels[::-1][coarse]
    found = [single]

    def is_reached(level: float) -> bool:
        cover = _cover(table <= level, k, budget)
        if len(cover) > k:
            return False
        found.append(cover)
        return True

    if k > 1:
        bisect_left(levels.tolist(), True, key=is_reached)
    return np.sort(found[-1])


def _refined(
    logging_set: PolicyClass, sample: FiniteSet, d: FloatArray, pool: WitnessPool, budget: Budget
) -> bool:
    """Extend a class's sample. Returns whether a new member covers some cluster clearly better.

    A cluster is the pool's targets that are nearest to one row of `d`.
    """
    if logging_set.is_finite:
        return False
    owners = divergences(pool.occupancies, d).argmin(axis=1)
    gained = False
    for k in np.unique(owners):

        def score(
            points: FloatArray, own: FloatArray = pool.occupancies[owners == k]
        ) -> FloatArray:
            return -divergences(own, points).max(axis=0)

        before = score(sample.occupancies).max()
        logging_set.refine(score, budget)
        gained |= score(sample.occupancies).max() > before / (1 + PLACEMENT_GAP / 5)
    return gained


def _message(task: Task, chosen: IntArray, nearest: float) -> str:
    """Which listed policies were chosen, and how far some target is if sigma is out of reach."""
    finite = task.logging_set.is_finite
    notes = []
    if finite:
        notes.append(f"Chosen from the list, counting from 0: {', '.join(map(str, chosen))}.")
    if task.sigma and nearest > task.sigma:
        which = "on the list" if finite else "that was tried"
        notes.append(
            f"Some target is at least {rounded_down(nearest, 4)} from every policy {which}."
        )
    return " ".join(notes)

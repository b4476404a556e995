"""Branching on witnesses, to prove that some policies are the fewest or the best, or beat them."""

import math
from dataclasses import replace
from functools import cached_property
from logging import getLogger

import numpy as np

from psc_opt._util.limits import MAX_CLUSTERED_PAIRS
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import LEAST_GAP, TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.cluster_tree import ClusterBound, ClusterSearch
from psc_opt.branching.clusters import Witnesses
from psc_opt.methods.task import Outcome, Task
from psc_opt.sets.polytope import Polytope

log = getLogger(__name__)

SOME_EFFORT = 1_000_000
"""About a second."""
_POOL_ENTRIES = 100_000
"""Witnesses times pairs. Ranking them for a node then costs about as much as its centres."""


def can_sharpen(task: Task) -> bool:
    equations = task.logging.equations
    size = max(task.cmp.n_pairs, len(equations.pairs) + equations.count_rules())
    return size <= MAX_CLUSTERED_PAIRS


def sharpened(task: Task, outcome: Outcome, effort: float) -> Outcome:
    """With the lower bounds that so much effort proves, and any better policies that it meets."""
    if not can_sharpen(task) or not outcome.bracket.bound or not task.budget.remaining:
        return outcome
    work = _Sharpening(task, outcome, effort)
    if task.sigma:
        work.least_k(task.sigma)
    work.least_z()
    return work.outcome


class _Sharpening:
    def __init__(self, task: Task, outcome: Outcome, effort: float) -> None:
        self.task, self.outcome, self._left = task, outcome, effort
        [self._middle] = np.maximum(task.single.enclosure.above, TINY)

    def least_k(self, sigma: float) -> None:
        """Refute each count in turn, the smallest first, until one cannot be refuted."""
        task, reached = self.task, self.outcome.bracket.upper <= sigma
        first = max(task.single.best.k_lower(sigma), self.outcome.clique.size)
        for k in range(first, len(self.outcome.policies) if reached else task.max_k + 1):
            if (found := self._grow(k, sigma)).value <= sigma:
                break
            log.info("no %d policies reach sigma", k)
            self.outcome = replace(self.outcome, trees=(found,))

    def least_z(self) -> None:
        """With a sigma, Z is not what was asked for, and gets only some effort."""
        task, k = self.task, len(self.outcome.policies)
        if task.sigma:
            self._left = min(self._left, SOME_EFFORT / 4)
        known = max(
            [task.single.best.z_lower(k), *(t.value for t in self.outcome.trees if t.k >= k)]
        )
        if k > 1 and known < self._goal() and (found := self._grow(k)).value > known:
            log.info("no %d policies have Z < %.6g", k, found.value)
            self.outcome = replace(self.outcome, trees=(*self.outcome.trees, found))

    def _goal(self) -> float:
        return self.outcome.bracket.upper / (1 + LEAST_GAP)

    def _grow(self, k: int, sigma: float | None = None) -> ClusterBound:
        """Branch until no k policies are seen to reach sigma, or to be much better than ours."""
        task, budget = self.task, self.task.budget.share(0.95)
        if self._left <= 0 or budget.spent:
            return ClusterBound(k, 1.0, None)
        witnesses = Witnesses(task.certifier.starts, self._pool(k))
        with_proof = task.certifier.peaks.with_reasons
        search = ClusterSearch(task.logging, self._middle, witnesses, k, with_proof)
        while search.bound <= (goal := sigma or self._goal()) and search.effort < self._left:
            if search.cover is not None and (sigma or not task.sigma):
                claim = sigma or search.bound * (1 + 0.95 * LEAST_GAP)
                if (witness := self._try(search.cover, claim)) is None:
                    break
                search.add_witnesses(witness[None])
            if search.is_over() or budget.spent:
                break
            search.advance(goal, budget)
            report_bracket(search.bound, self.outcome.bracket.upper if not sigma else math.inf)
        self._left -= search.effort
        return search.result()

    def _try(self, centres: FloatArray, claim: float) -> FloatArray | None:
        """Certify these, and keep them if better. Returns any witness against the claim."""
        task, before = self.task, self.outcome
        policies = task.logging.policy_near(centres)
        bracket = task.certifier.bracket(policies, sigma=claim, budget=task.budget.share(0.8))
        if bracket.upper <= (task.sigma or before.bracket.upper):
            log.info("%d policies: Z <= %.6g", len(policies), bracket.upper)
            row = task.row(len(policies), len(before.history), bracket.lower, bracket.upper)
            self.outcome = replace(
                before, bracket=bracket, history=[*before.history, row], message=""
            )
        return bracket.witness.occupancy if bracket.lower > claim else None

    def _pool(self, k: int) -> FloatArray:
        starts, count = self.task.certifier.starts, _POOL_ENTRIES // self.task.cmp.n_pairs
        parts = [self._corners, starts.on_faces(count // 2, k - 1)]
        if k > 1 and isinstance(self.task.targets, Polytope):
            parts.append(starts.blends(*self.task.rng.choice(self._corners, (2, count // 2))))
        return np.vstack(parts)

    @cached_property
    def _corners(self) -> FloatArray:
        """The witnesses met so far, and vertices that are far from the middle."""
        task = self.task
        far = task.certifier.starts.far_from(np.tile(self._middle, (300, 1)), task.budget)
        return np.unique(
            np.vstack([task.certifier.pool.occupancies, task.single.witnesses, far]), axis=0
        )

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
from psc_opt.branching.cluster_tree import ClusterProblem, ClusterSearch
from psc_opt.branching.driver import branch_and_bound
from psc_opt.certificates.cluster_bound import ClusterBound
from psc_opt.methods.task import MethodResult, Task

log = getLogger(__name__)

SECOND_OF_WORK = 1_000_000
"""About a second."""
_POOL_ENTRIES = 100_000
"""Witnesses times pairs. Ranking them for a node then costs about as much as its centres."""


def can_branch_on_assignments(task: Task) -> bool:
    equations = task.logging.equations
    size = max(task.cmp.n_pairs, len(equations.pairs) + equations.count_rules())
    return size <= MAX_CLUSTERED_PAIRS


def with_assignment_bound(task: Task, outcome: MethodResult, work: float) -> MethodResult:
    """With the lower bounds that so much effort proves, and any better policies that it meets."""
    if (
        not can_branch_on_assignments(task)
        or not outcome.bracket.bound
        or not task.budget.remaining
    ):
        return outcome
    branching = _AssignmentBranching(task, outcome, work)
    if task.sigma:
        branching.least_k(task.sigma)
    branching.least_z()
    return branching.outcome


class _AssignmentBranching:
    def __init__(self, task: Task, outcome: MethodResult, work: float) -> None:
        self.task, self.outcome, self._left = task, outcome, work
        [self._middle] = np.maximum(task.single.enclosure.above, TINY)

    def least_k(self, sigma: float) -> None:
        """Refute each count in turn, the smallest first, until one cannot be refuted."""
        task, reached = self.task, self.outcome.bracket.upper <= sigma
        first = max(task.single.lower_bound.k_lower(sigma), self.outcome.clique.size)
        for k in range(first, len(self.outcome.policies) if reached else task.max_k + 1):
            if (found := self._grow(k, sigma)).value <= sigma:
                break
            log.info("no %d policies reach sigma", k)
            self.outcome = replace(self.outcome, trees=(found,))

    def least_z(self) -> None:
        """With a sigma, Z is not what was asked for, and gets only some effort."""
        task, k = self.task, len(self.outcome.policies)
        if task.sigma:
            self._left = min(self._left, SECOND_OF_WORK / 4)
        known = max(
            [task.single.lower_bound.z_lower(k), *(t.value for t in self.outcome.trees if t.k >= k)]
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

        def cutoff() -> float:
            return sigma or self._goal()

        def separate(centres: FloatArray, bound: float) -> FloatArray | None:
            if task.sigma and not sigma:  # A lower Z was not asked for.
                return None
            return self._try(centres, sigma or bound * (1 + 0.95 * LEAST_GAP))

        def is_answered() -> bool:
            report_bracket(search.bound, math.inf if sigma else self.outcome.bracket.upper)
            return search.bound > cutoff() or search.work >= self._left

        problem = ClusterProblem(
            starts=task.certifier.starts,
            logging=task.logging,
            middle=self._middle,
            k=k,
            keep_certificate=task.certifier.max_occupancy.keep_certificate,
            cutoff=cutoff,
            separate=separate,
        )
        search = ClusterSearch(problem, self._pool(k), budget)
        branch_and_bound([search], is_answered, budget)
        self._left -= search.work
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
        parts = [self._corners, np.unique(starts.vertices(count // 2), axis=0)]
        if k > 1 and self.task.targets.is_convex:
            parts.append(starts.blends(*self.task.rng.choice(self._corners, (2, count // 2))))
        return np.vstack(parts)

    @cached_property
    def _corners(self) -> FloatArray:
        """The witnesses met so far, and random vertices."""
        task = self.task
        vertices = task.certifier.starts.vertices(300)
        return np.unique(
            np.vstack(
                [task.certifier.pool.occupancies, task.single.witnesses.occupancies, vertices]
            ),
            axis=0,
        )

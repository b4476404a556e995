"""Raise a result's lower bounds on K and on Z, by branching on which policy covers each witness."""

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
"""The work units that take about a second."""
_POOL_ENTRIES = 100_000
"""Witnesses times pairs. Ranking them for a node then costs about as much as its centres."""


def can_branch_on_assignments(task: Task) -> bool:
    """Whether the MDP and the logging policies' rules are within the size cap."""
    equations = task.logging.equations
    size = max(task.cmp.n_pairs, len(equations.pairs) + equations.count_rules())
    return size <= MAX_CLUSTERED_PAIRS


def with_assignment_bound(task: Task, outcome: MethodResult, work: float) -> MethodResult:
    """Raise the lower bounds on K and on the least Z of K policies, for about `work` units.

    If a node's centres are certified to do better, they replace the policies. Returns `outcome`
    unchanged past the size cap, without an upper bound, or without time.
    """
    if not (can_branch_on_assignments(task) and outcome.bracket.bound and task.budget.remaining):
        return outcome
    branching = _AssignmentBranching(task, outcome, work)
    if task.sigma:
        branching.least_k(task.sigma)
    branching.least_z()
    return branching.outcome


class _AssignmentBranching:
    """Runs cluster trees that share one allowance of work, and keeps `outcome` up to date."""

    def __init__(self, task: Task, outcome: MethodResult, work: float) -> None:
        self.task = task
        self.outcome = outcome
        self._work_left = work
        [self._reference] = np.maximum(task.single.enclosure.above, TINY)

    def least_k(self, sigma: float) -> None:
        """Refute each count in turn, the smallest first, until one cannot be refuted."""
        task = self.task
        reached = self.outcome.bracket.upper <= sigma
        first = max(task.single.lower_bound.k_lower(sigma), self.outcome.clique.size)
        for k in range(first, len(self.outcome.policies) if reached else task.max_k + 1):
            found = self._grow(k, sigma)
            if found.value <= sigma:
                break
            log.info("no %d policies reach sigma", k)
            self.outcome = replace(self.outcome, trees=(found,))

    def least_z(self) -> None:
        """Raise the lower bound on the Z of as many policies.

        With a sigma, this gets little work.
        """
        task = self.task
        k = len(self.outcome.policies)
        if task.sigma:
            self._work_left = min(self._work_left, SECOND_OF_WORK / 4)
        by_trees = [tree.value for tree in self.outcome.trees if tree.k >= k]
        known = max([task.single.lower_bound.z_lower(k), *by_trees])
        if k <= 1 or known >= self._goal():
            return
        found = self._grow(k)
        if found.value > known:
            log.info("no %d policies have Z < %.6g", k, found.value)
            self.outcome = replace(self.outcome, trees=(*self.outcome.trees, found))

    def _goal(self) -> float:
        """The lower bound that would prove the policies near enough to the best."""
        return self.outcome.bracket.upper / (1 + LEAST_GAP)

    def _grow(self, k: int, sigma: float | None = None) -> ClusterBound:
        """Branch until no k policies are seen to reach sigma, or to be much better than ours."""
        task = self.task
        budget = self.task.budget.share(0.95)
        if self._work_left <= 0 or budget.spent:
            return ClusterBound(k, 1.0, None)

        def cutoff() -> float:
            return sigma or self._goal()

        def separate(centres: FloatArray, bound: float) -> FloatArray | None:
            if task.sigma and not sigma:  # A lower Z was not asked for.
                return None
            return self._try(centres, sigma or bound * (1 + 0.95 * LEAST_GAP))

        def is_answered() -> bool:
            report_bracket(search.bound, math.inf if sigma else self.outcome.bracket.upper)
            return search.bound > cutoff() or search.work >= self._work_left

        problem = ClusterProblem(
            starts=task.certifier.starts,
            logging=task.logging,
            reference=self._reference,
            k=k,
            keep_certificate=task.certifier.max_occupancy.keep_certificate,
            cutoff=cutoff,
            separate=separate,
        )
        search = ClusterSearch(problem, self._pool(k), budget)
        branch_and_bound([search], is_answered, budget)
        self._work_left -= search.work
        return search.result()

    def _try(self, centres: FloatArray, claim: float) -> FloatArray | None:
        """Certify the centres' policies, and keep them if better. Returns any counterexample."""
        task = self.task
        before = self.outcome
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
        """The first witnesses of a tree: known ones, random vertices and, for k > 1, blends."""
        starts = self.task.certifier.starts
        count = _POOL_ENTRIES // self.task.cmp.n_pairs
        parts = [self._corners, np.unique(starts.vertices(count // 2), axis=0)]
        if k > 1 and self.task.targets.is_convex:
            parts.append(starts.blends(*self.task.rng.choice(self._corners, (2, count // 2))))
        return np.vstack(parts)

    @cached_property
    def _corners(self) -> FloatArray:
        """The witnesses met so far, and vertices that the best single policy covers badly."""
        task = self.task
        vertices = task.certifier.starts.far_from(np.tile(self._reference, (300, 1)), task.budget)
        met = [task.certifier.pool.occupancies, task.single.witnesses.occupancies]
        return np.unique(np.vstack([*met, vertices]), axis=0)

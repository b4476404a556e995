"""The set-cover method: the paper's integer program (Eq. 1), extended to every target.

The targets are infinitely many, so the program is solved over a pool of targets and candidates, and
a cover of the pool may leave other targets uncovered. Each violated target that is found joins the
pool and brings new candidates, until the certifier finds none. The cover is the smallest among the
candidates, which need not be the smallest among all policies.
"""

import math
from dataclasses import dataclass, field
from logging import getLogger
from typing import Any

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.limits import MAX_LISTED_POLICIES
from psc_opt._util.types import FloatArray
from psc_opt.certificates.bracket import Bracket
from psc_opt.local.successive_lp import LocalMaxima, local_maxima
from psc_opt.methods.counterexamples import Proposal, propose_and_certify
from psc_opt.methods.presolve import out_of_reach
from psc_opt.methods.set_cover.candidates import Candidates
from psc_opt.methods.set_cover.finite import Cover, check_cover_size, smallest_cover
from psc_opt.methods.task import MethodResult, Task

log = getLogger(__name__)

_STARTS = 48
"""Several for each target that a round may add, since searches often end at the same one."""
_VIOLATED_A_ROUND = 12
"""More would mostly be neighbours of these, and each brings candidates that slow the ILP."""
_TARGETS_A_ROUND_SAVED = 80
"""A large pool's ILP is slow. While the last cover can be moved to hold the new targets, the ILP
waits one round for each so many targets."""
_BISECTION_GAP = 0.01
"""A finer one would only tune the cover to the pool."""
_MARGIN = 0.01
"""The cover aims this fraction of sigma - 1 under sigma, which leaves room for a proof."""
_SEARCH_SHARE = 0.8
"""The rest of the time is kept for the last proof."""


def set_cover(task: Task) -> MethodResult:
    """For a sigma, the fewest candidates that reach it. For a k, the least sigma by bisection."""
    check_cover_size(task.cmp)
    if refutation := out_of_reach(task):
        return refutation
    budget = task.budget.share(_SEARCH_SHARE)
    pool = Candidates(
        task.logging, task.certifier.starts, task.certifier.max_occupancy.above, budget
    )
    if task.targets.is_finite and heuristics.active.neighbour_candidates:
        pool.add_neighbourhoods(budget.share(0.3))
    search = _Search(task, pool, budget, task.k or task.max_k, best=pool.reference[None])
    sigma = task.sigma
    margin = _MARGIN
    is_final = False

    def propose(counterexample: FloatArray | None) -> Proposal:
        nonlocal is_final
        if counterexample is not None:
            pool.targets.add(counterexample)
        found = search.cover(sigma - margin * (sigma - 1)) if sigma else search.bisect()
        chosen = search.best if found is None else found
        policies = task.logging.policy_near(chosen)
        is_final = found is None or budget.spent
        if is_final:
            return Proposal(policies, math.inf, task.budget.share(1), sigma, _BISECTION_GAP)
        claim = sigma or (1 + _BISECTION_GAP) * search.value(chosen)
        return Proposal(policies, claim, task.budget.share(0.4), sigma, _BISECTION_GAP)

    attempts: list[Bracket] = []
    while True:
        attempts += propose_and_certify(task.certifier, propose)
        if is_final or not sigma or attempts[-1].upper <= sigma:
            return search.outcome(min(attempts, key=lambda attempt: attempt.upper))
        # Sigma is undecided. A cover with more room to spare is easier to prove.
        pool.targets.add(attempts[-1].witness.occupancy)
        margin = min(3 * margin, 0.5)


@dataclass
class _Search:
    """Covers of a growing pool of targets by a growing pool of candidates."""

    task: Task
    pool: Candidates
    budget: Budget
    max_k: int
    best: FloatArray
    """The cover of at most `max_k` that leaves the targets least far."""
    last: Cover | None = None
    history: list[dict[str, Any]] = field(default_factory=list)

    def cover(self, sigma: float) -> FloatArray | None:
        """A smallest cover of the pool in which local search finds no violated target, or None."""
        pool = self.pool
        chosen = self.best
        reference = pool.reference[None]
        # Without rules or a lack of time, the reference covers every target within this sum.
        coverability = self.task.certifier.max_occupancy.above.sum()
        if max(coverability, self.value(reference)) <= sigma:
            self.last = smallest_cover(pool.table() <= sigma, self.budget)
            self.best = min(self.best, reference, key=self.value)
            return reference
        unsolved = math.inf
        while not self.budget.spent and len(pool.occupancies) < MAX_LISTED_POLICIES:
            moved = chosen
            if heuristics.active.cluster_candidates:
                moved = pool.add_clusters(chosen, sigma, self.max_k, self.budget)
            may_wait = unsolved < len(pool.targets) // _TARGETS_A_ROUND_SAVED
            if may_wait and len(moved) == len(chosen) and self.value(moved) <= sigma:
                chosen = moved
                unsolved += 1
            elif (solved := self._by_the_ilp(sigma)) is not None:
                chosen = solved
                unsolved = 0
            else:
                return None
            assert self.last is not None
            worst = self._worst_covered(chosen)
            violated = worst.occupancies[worst.values > sigma][:_VIOLATED_A_ROUND]
            pool.targets.add(violated if len(violated) else worst.occupancies[:1])
            self.best = min(self.best, chosen, key=self.value)
            self._record(
                len(chosen),
                self.value(chosen),
                sigma=sigma,
                relaxation=self.last.relaxation,
                greedy=self.last.greedy,
            )
            if not len(violated):
                return chosen
        return None

    def _by_the_ilp(self, sigma: float) -> FloatArray | None:
        """A smallest cover of the pool, or None if that takes over `max_k` policies."""
        pool = self.pool
        pool.make_coverable(sigma, self.budget)
        covers = pool.table() <= sigma
        if not covers.any(axis=1).all():
            return None  # No logging policy comes so near to some target.
        self.last = smallest_cover(covers, self.budget)
        # Of the many covers of this size, a well-centred one leaves the fewest targets out.
        chosen = pool.recentred(pool.occupancies[self.last.indices], self.budget)
        pool.add(chosen)
        return chosen if len(chosen) <= self.max_k else None

    def bisect(self) -> FloatArray:
        """The best cover by at most `max_k` candidates."""
        self.pool.targets.add(self._worst_covered(self.best).occupancies[:_VIOLATED_A_ROUND])
        low = 1.0
        while (high := self.value(self.best)) > (1 + _BISECTION_GAP) * low:
            # Near the top, since a pool refined for a hopeless sigma is large and of little use.
            sigma = high**0.75 * low**0.25
            if self.cover(sigma) is None:
                low = sigma
        return self.best

    def value(self, chosen: FloatArray) -> float:
        """How far the worst-covered target is: a lower bound on Z."""
        return self.pool.targets.value(chosen)

    def outcome(self, bracket: Bracket) -> MethodResult:
        """The method's result for this bracket, which also ends the history."""
        self._record(len(bracket.policies), bracket.lower, bracket.upper)
        return MethodResult(bracket, self.history, self._message(), self.pool.targets)

    def _worst_covered(self, chosen: FloatArray) -> LocalMaxima:
        source = self.task.certifier.starts
        starts = source.between(chosen, self.pool.targets, min(_STARTS, source.width), self.budget)
        return local_maxima(self.task.targets, chosen, starts, self.budget).distinct(2)

    def _record(
        self, k: int, lower: float, upper: float = math.inf, **figures: float | None
    ) -> None:
        log.info("K = %d: this cover has Z >= %.5g", k, lower)
        sizes = {"targets": len(self.pool.targets), "candidates": len(self.pool.occupancies)}
        self.history.append(self.task.row(k, len(self.history), lower, upper) | figures | sizes)

    def _message(self) -> str:
        """The sizes of the last cover: by the integer program, its relaxation, and greed."""
        if self.last is None:
            return ""
        cover = self.last
        relaxation = "" if cover.relaxation is None else f"LP relaxation {cover.relaxation:.3g}, "
        sizes = f"ILP {len(cover.indices)}, {relaxation}greedy {cover.greedy}"
        return f"policies in the last cover of the pool: {sizes}"

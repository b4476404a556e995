"""The paper's set-cover route (Eq. 1), made to answer for every policy.

Omega is infinite, so the integer program is solved over a pool of targets and candidates, and a
cover of the pool may leave holes. Each hole that is found joins the targets and brings new
candidates, until the certifier finds none. The cover is the smallest among the candidates, which
need not be the smallest among all policies.
"""

import logging
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.certifier import Bracket
from psc_opt.certification.climb import Witnesses, climb
from psc_opt.certification.starts import starting_policies
from psc_opt.compression.finite_cover import Cover, check_cover_size, smallest_cover
from psc_opt.compression.pool import Pool
from psc_opt.compression.reach import out_of_reach
from psc_opt.compression.task import Outcome, Task
from psc_opt.limits import MAX_LISTED_POLICIES
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.tolerances import COVER_MARGIN

log = logging.getLogger(__name__)

_STARTS = 16
_HOLES_A_ROUND = 12
_BISECTION_GAP = 0.01


def set_cover(task: Task) -> Outcome:
    """For a sigma, the fewest candidates that reach it. For a k, the least sigma by bisection."""
    check_cover_size(task.cmp)
    if hopeless := out_of_reach(task):
        return hopeless
    budget = task.budget.share(0.8)
    pool = Pool(task.cmp, task.certifier.peaks, task.rng, budget)
    search = _Search(task, pool, budget, task.k or task.max_k, best=pool.middle[None])
    sigma, margin = task.sigma, COVER_MARGIN
    attempts: list[tuple[FloatArray, Bracket]] = []
    while True:
        found = search.cover(sigma - margin * (sigma - 1)) if sigma else search.bisect()
        chosen = search.best if found is None else found
        final = found is None or budget.spent
        bracket = task.certifier.bracket(
            policy_of(task.cmp, chosen),
            sigma=sigma,
            gap=_BISECTION_GAP,
            budget=task.budget.share(1 if final else 0.4),
        )
        attempts.append((chosen, bracket))
        unseen_hole = bracket.lower > (sigma or (1 + _BISECTION_GAP) * search.value(chosen))
        if final or (bracket.upper <= sigma if sigma else not unseen_hole):
            return search.outcome(*min(attempts, key=lambda attempt: attempt[1].upper))
        pool.add_targets(occupancy_of(task.cmp, bracket.witness))
        if not unseen_hole:  # Undecided: a cover with more room to spare is easier to prove.
            margin = min(3 * margin, 0.5)


@dataclass
class _Search:
    task: Task
    pool: Pool
    budget: Budget
    max_k: int
    best: FloatArray
    """The cover of at most `max_k` that leaves the targets least far."""
    last: Cover | None = None
    history: list[dict[str, Any]] = field(default_factory=list)

    def cover(self, sigma: float) -> FloatArray | None:
        """A smallest cover of the pool in which local search finds no hole, if there is one."""
        pool, chosen = self.pool, self.best
        middle = pool.middle[None]  # It covers every policy within C, unless time cut it short.
        if max(self.task.certifier.peaks.sum(), self.value(middle)) <= sigma:
            self.last = smallest_cover(pool.table() <= sigma, self.budget)
            self.best = min(self.best, middle, key=self.value)
            return middle
        while not self.budget.spent and len(pool.candidates) < MAX_LISTED_POLICIES:
            pool.add_clusters(chosen, sigma, self.max_k, self.budget)
            pool.make_coverable(sigma)
            self.last = smallest_cover(pool.table() <= sigma, self.budget)
            # Of the many covers of this size, a well-centred one is the least likely to have holes.
            chosen = pool.recentred(pool.candidates[self.last.indices], self.budget)
            pool.add_candidates(chosen)
            if len(chosen) > self.max_k:
                return None
            worst = self._worst_covered(chosen)
            holes = worst.occupancies[worst.values > sigma][:_HOLES_A_ROUND]
            pool.add_targets(holes if len(holes) else worst.occupancies[:1])
            self.best = min(self.best, chosen, key=self.value)
            self._record(
                len(chosen),
                self.value(chosen),
                sigma=sigma,
                relaxation=self.last.relaxation,
                greedy=self.last.greedy,
            )
            if not len(holes):
                return chosen
        return None

    def bisect(self) -> FloatArray:
        """The best cover by at most `max_k` candidates."""
        self.pool.add_targets(self._worst_covered(self.best).occupancies[:_HOLES_A_ROUND])
        low = 1.0
        while (high := self.value(self.best)) > (1 + _BISECTION_GAP) * low:
            # Near the top, since a pool refined for a hopeless sigma is large and of little use.
            sigma = high**0.75 * low**0.25
            if self.cover(sigma) is None:
                low = sigma
        return self.best

    def value(self, chosen: FloatArray) -> float:
        """How far the worst-covered target is: a lower bound on Z."""
        return float(divergences(self.pool.targets, chosen).min(axis=1).max())

    def outcome(self, chosen: FloatArray, bracket: Bracket) -> Outcome:
        self._record(len(chosen), bracket.lower, bracket.upper)
        return Outcome(
            policies=policy_of(self.task.cmp, chosen),
            bracket=bracket,
            history=self.history,
            message=self._message(),
            witnesses=self.pool.targets,
        )

    def _worst_covered(self, chosen: FloatArray) -> Witnesses:
        cmp, rng, targets = self.task.cmp, self.task.rng, self.pool.targets
        # Holes open between the chosen policies, so blends of targets make good starts too.
        blends = targets[rng.integers(len(targets), size=(2, 10 * _STARTS))].mean(axis=0)
        starts = [occupancy_of(cmp, starting_policies(cmp, _STARTS, rng, self.budget))]
        for points in (targets, blends):
            starts.append(points[np.argsort(-divergences(points, chosen).min(axis=1))[:_STARTS]])
        return climb(cmp, chosen, np.vstack(starts), self.budget).distinct(2)

    def _record(
        self, k: int, lower: float, upper: float = math.inf, **figures: float | None
    ) -> None:
        log.info("K = %d: this cover has Z >= %.5g", k, lower)
        sizes = {"targets": len(self.pool.targets), "candidates": len(self.pool.candidates)}
        self.history.append(self.task.row(k, len(self.history), lower, upper) | figures | sizes)

    def _message(self) -> str:
        if self.last is None:
            return ""
        cover = self.last
        relaxation = "" if cover.relaxation is None else f"LP relaxation {cover.relaxation:.3g}, "
        sizes = f"ILP {len(cover.indices)}, {relaxation}greedy {cover.greedy}"
        return f"policies in the last cover of the pool: {sizes}"

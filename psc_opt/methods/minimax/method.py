"""The default method: the best single policy first, then more as needed.

For each K, local search proposes a placement. The certifier either confirms its value or returns a
witness that the search had missed, and the search goes on with that.
"""

import math
from dataclasses import replace
from logging import getLogger

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.display import rounded_up
from psc_opt._util.limits import MAX_LIFTED_PAIRS, MAX_SPLIT_PAIRS
from psc_opt._util.tolerances import PLACEMENT_GAP, ROUNDING, TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.certifier import has_tight_bound
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.enclosure import enclose, stacked
from psc_opt.local.centre import centre
from psc_opt.mdp.occupancy import divergences
from psc_opt.methods.assignment_branching import SECOND_OF_WORK, with_assignment_bound
from psc_opt.methods.counterexamples import Proposal, Propose, propose_and_certify
from psc_opt.methods.minimax.annealing import seeded
from psc_opt.methods.minimax.leader import Leader, Placement
from psc_opt.methods.presolve import out_of_reach, single_outcome
from psc_opt.methods.task import MethodResult, Task

log = getLogger(__name__)

_ATTEMPTS = 8
_AGREEING = 3
"""Local optima differ, so one K gets several attempts. They end once so many reach the best."""
_CORRECTIONS = 10
"""A placement in which the certifier finds so many counterexamples is proven as it stands."""
_WITHIN_REACH = 1.06
"""Further attempts at one K seldom gain more than this factor."""
_ROOM = 0.9
"""The search aims this far under sigma if it can, which makes the proof shorter."""
_LAST_GAP = 1e-3
"""Asked for the least Z, it proves a placement to within this share of its value."""
_GRACE = 0.5
"""Seconds past the time limit in which the k policies that were asked for may be made up."""


def minimax(task: Task) -> MethodResult:
    """Presolve, place policies by local search, and spend a second's work on the lower bounds."""
    return out_of_reach(task) or with_assignment_bound(task, local_search(task), SECOND_OF_WORK)


def local_search(task: Task) -> MethodResult:
    """The policies and their bracket, before any branching on witnesses."""
    single = single_outcome(task)
    if (task.k or task.max_k) == 1 or single.bracket.upper <= (task.sigma or 0):
        return _explained(task, single)
    search = _Search(task, single)
    provable = has_tight_bound(task.targets, task.k or 2) and single.bracket.upper < math.inf
    if provable and not task.budget.spent:
        if task.sigma:
            search.reach(task.sigma)
        else:
            search.improve(task.k or 1)
    return _explained(task, search.outcome(), search.obstacle)


class _Search:
    """The search with several policies. It keeps those whose proven bound is lowest."""

    def __init__(self, task: Task, single: MethodResult) -> None:
        self.task = task
        self.best = single
        self.history = list(single.history)
        if task.fewer and task.fewer.upper <= single.bracket.upper:
            self.best = MethodResult(task.fewer)
        [reference] = np.maximum(task.single.enclosure.above, TINY)
        self.pool = task.certifier.pool
        self.pool.add(task.single.witnesses.occupancies)
        self.leader = Leader(task.logging, task.certifier.starts, self.pool, reference, task.rng)
        self.placement: Placement | None = None
        """The latest placement, proven or not."""
        self.obstacle = ""
        """Why more policies would not reach sigma, if that was found."""

    @property
    def current(self) -> FloatArray:
        """The occupancies to build on: the latest placement's, or several proven ones, or none."""
        if self.placement:
            return self.placement.occupancies
        proven = np.maximum(self.best.bracket.witness.against.above, TINY)
        return proven if len(proven) > 1 else proven[:0]

    def improve(self, k: int) -> None:
        """Get the least proven Z from k policies."""
        budget = self.task.budget
        self._place(k, None, budget.share(0.6))
        corrections = budget.share(0.6)
        claim = math.inf

        def propose(counterexample: FloatArray | None) -> Proposal | None:
            nonlocal claim
            placement = self._corrected(counterexample, None, corrections)
            if counterexample is not None and corrections.spent:
                return None
            claim = placement.value * (1 + _LAST_GAP)
            return self._proposal(claim, budget.share(0.95))

        last = self._certify(propose)
        if last and last.lower > claim:
            self._certify_as_it_stands()

    def reach(self, sigma: float) -> None:
        """Add policies until some are proven to reach sigma."""
        task = self.task
        budget = self.task.budget.share(0.8)

        def propose(counterexample: FloatArray | None) -> Proposal | None:
            if self._corrected(counterexample, sigma, budget).value > sigma or budget.spent:
                return None
            return self._proposal(sigma, task.budget.share(0.6))

        k = 1
        value = self.best.bracket.lower
        while k < task.max_k and not budget.spent:
            # Z - 1 falls like 1 / K^2 on a segment, and more slowly in more dimensions.
            hopeful = int(k * math.sqrt(max(value - 1, 0) / (sigma - 1)))
            k = min(max(k + 1, hopeful, task.single.lower_bound.k_lower(sigma)), task.max_k)
            self._place(k, sigma, budget.share(0.5))
            last = self._certify(propose)
            if last and last.upper <= sigma:
                return
            # Even if sigma is only undecided, more policies leave the proof more room.
            placement = self._corrected(None, sigma, budget)
            value = placement.value
            if value > sigma and self._is_held_by_the_rules(placement, sigma, budget):
                self.obstacle = "some target is no nearer to any of the logging policies"
                break
        if self.placement and not task.budget.spent:
            self._certify_as_it_stands()

    def outcome(self) -> MethodResult:
        """The best proven policies, made up to `task.k` with further ones if they are fewer."""
        task = self.task
        best = replace(self.best, history=self.history)
        if task.k is None or len(best.policies) == task.k:
            return replace(best, witnesses=self.pool)
        # More policies can only lower Z, so the proof for fewer still holds.
        first = best.bracket.witness.against
        grace = Budget(max(task.budget.remaining, _GRACE))
        count = task.k - len(first.policies)
        more = seeded(self.current[:count], count, self.leader.reference, self.pool, task.rng)
        others = (
            first[:1] if grace.spent else enclose(task.cmp, policy[None])
            for policy in task.logging.policy_near(more)
        )
        given = stacked([first, *others])
        bracket = task.certifier.bracket(given, gap=math.inf, known=best.bracket.bound)
        whose = "policy" if len(first.policies) == 1 else f"{len(first.policies)} policies"
        message = f"The bound is that of the first {whose} alone: nothing lower was proven."
        if grace.timed_out:
            message += " Time ran out, so the last policies repeat the first."
        return MethodResult(bracket, self.history, message)

    def _is_held_by_the_rules(self, placement: Placement, sigma: float, budget: Budget) -> bool:
        """Whether the worst witness would gain nothing from a logging policy of its own."""
        if self.task.logging.is_everything:
            return False
        [w] = self.pool.worst(placement.occupancies)
        own = centre(self.task.logging, w**2 + ROUNDING * self.leader.reference**2, 1, budget)
        least = float(divergences(w, own))
        return not budget.spent and least > max(sigma, placement.value / (1 + PLACEMENT_GAP))

    def _place(self, k: int, sigma: float | None, budget: Budget) -> None:
        """Set `placement` to the best of several local searches. The first builds on the last K's.

        Restarts pay where local optima differ much, as on River Swim with two policies.
        """
        found = []
        for attempt in range(_ATTEMPTS if heuristics.active.attempts else 1):
            rough = self.leader.anneal(self.current[:0] if attempt else self.current, k, budget)
            found.append(self.leader.descend(rough, _aim(sigma), budget))
            log.info("%d policies: local search finds Z >= %.6g", k, found[-1].value)
            best = min(found, key=lambda placement: placement.value)
            agreeing = sum(other.value < best.value * (1 + PLACEMENT_GAP) for other in found)
            too_far = sigma and attempt and best.value > _WITHIN_REACH * sigma
            is_reached = sigma and best.value < sigma
            if is_reached or too_far or agreeing >= _AGREEING or budget.spent:
                break
        self.placement = best
        self._record(best.value, math.inf)

    def _corrected(
        self, counterexample: FloatArray | None, sigma: float | None, budget: Budget
    ) -> Placement:
        """The latest placement, after a descent against the counterexample if there is one."""
        assert self.placement is not None
        if counterexample is not None:
            told = self.leader.with_witnesses(self.placement, counterexample[None], budget)
            self.placement = self.leader.descend(told, _aim(sigma), budget)
        return self.placement

    def _proposal(self, sigma: float | None, budget: Budget) -> Proposal:
        """The current policies, claimed to reach `sigma`. Without one, nothing is claimed."""
        policies = self.task.logging.policy_near(self.current)
        return Proposal(policies, sigma or math.inf, budget, sigma, PLACEMENT_GAP)

    def _certify(self, propose: Propose) -> Bracket | None:
        """Run the loop, keep the lowest proven bound, and return the last bracket."""
        bracket = None
        for bracket in propose_and_certify(self.task.certifier, propose, _CORRECTIONS):
            self._record(bracket.lower, bracket.upper)
            if bracket.upper < self.best.bracket.upper:
                self.best = MethodResult(bracket)
        return bracket

    def _certify_as_it_stands(self) -> None:
        """Bracket the Z of the current policies, with no further correction."""
        self._certify(lambda _: self._proposal(None, self.task.budget.share(0.95)))

    def _record(self, lower: float, upper: float) -> None:
        self.history.append(self.task.row(len(self.current), len(self.history), lower, upper))


def _aim(sigma: float | None) -> float:
    """The value at which a descent may stop. Without a sigma, no value is low enough."""
    return _ROOM * sigma if sigma else 0.0


def _explained(task: Task, outcome: MethodResult, obstacle: str = "") -> MethodResult:
    """Say why sigma was not reached, and which sigma was."""
    upper = outcome.bracket.upper
    if task.sigma is None or upper <= task.sigma or upper == math.inf:
        return outcome
    counted = "pairs" if task.targets.is_everything else "pairs and rules"
    if not has_tight_bound(task.targets, 1):
        reason = f"past {MAX_LIFTED_PAIRS:,} {counted} the only proof is the coverability bound"
    elif task.max_k > 1 and not has_tight_bound(task.targets, 2):
        reason = f"past {MAX_SPLIT_PAIRS:,} {counted} only one policy's bound is tight"
    elif task.budget.timed_out or task.budget.interrupted:
        reason = "the search was cut short"
    else:
        reason = obstacle or f"the search stops at K = {task.max_k}"
    reached = rounded_up(upper, 4)
    message = f"sigma = {task.sigma:g} was not reached: {reason}. The result reaches {reached}."
    return replace(outcome, message=message)

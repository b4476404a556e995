"""A bracket on Z: the cheapest proof first, until the question is answered."""

import logging
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import CLIMB, DEFAULT_GAP, TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.driver import branch_and_bound
from psc_opt.branching.lifted_tree import can_lift
from psc_opt.branching.parameter_tree import by_boxes
from psc_opt.branching.question import Question, StoppingRule
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.finite_targets import by_listing
from psc_opt.certificates.max_occupancy import Peaks, bound_peaks
from psc_opt.certificates.tree import Node, UpperBound, covering
from psc_opt.certificates.witness import Incumbent, Witness, witness_of
from psc_opt.errors import InternalError
from psc_opt.local.pricing import has_stalled, seekers
from psc_opt.local.starts import Starts
from psc_opt.local.successive_lp import climb
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.base import Policies, uncovered, useful
from psc_opt.sets.finite import Listed
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.softmax import FeatureClass

log = logging.getLogger(__name__)

_PEAKS_SHARE = 0.8
"""Every bound rests on the peaks, so on a large process they get most of the time."""
_POOL_SHARE = 0.3
_WITNESS_SHARE = 0.4
"""Witnesses only say when to stop, so they leave most of the time to the upper bound."""


def _by_coverability(question: Question[Polytope], _: Node, budget: Budget) -> Node:
    leaf = coverability_leaf(question.targets, question.occupancies, question.peaks, budget)
    return Node.of(leaf)


UPPER_BOUNDS: dict[type, dict[str, Callable[[Question[Any], Node, Budget], Node]]] = {
    Polytope: {"coverability": _by_coverability, "branching": branch_and_bound},
    Listed: {"each target": by_listing},
    FeatureClass: {"boxes of theta": by_boxes},
}
"""For each kind of targets, in order of cost. Each is given the best tree so far, and returns a
tree for all the targets."""


def has_tight_bound(targets: Policies, k: int, with_proof: bool = False) -> bool:
    """Whether a bound can come down to the Z of k policies, given the time."""
    return not isinstance(targets, Polytope) or can_lift(targets, k, with_proof)


@dataclass(frozen=True)
class Bracket:
    """lower <= Z <= upper, each with its certificate."""

    witness: Witness
    bound: UpperBound | None
    obstacle: str = ""
    """What kept the bracket from answering the question, if not the clock."""

    def __post_init__(self) -> None:
        if not self.lower <= self.upper:
            raise InternalError(f"a policy at {self.lower:.9g} breaks the bound {self.upper:.9g}")

    @property
    def policies(self) -> FloatArray:
        """Those whose Z it is."""
        return self.witness.against.policies

    @cached_property
    def lower(self) -> float:
        """Infinite if each policy misses a pair, even one too far away for a witness to show."""
        witness = self.witness
        return math.inf if uncovered(witness.targets, witness.against.above) else witness.value

    @property
    def upper(self) -> float:
        return self.bound.value if self.bound else math.inf


class Certifier:
    """Brackets Z for one set of targets, and remembers the witnesses for later policies."""

    def __init__(
        self,
        targets: Policies,
        budget: Budget,
        rng: np.random.Generator,
        keep_reasons: bool = False,
    ) -> None:
        self.targets, self.starts = targets, Starts(targets, rng)
        self._budget, self._rng, self._keep_reasons = budget, rng, keep_reasons

    @cached_property
    def peaks(self) -> Peaks:
        log.info("bounding the occupancy of each of %d pairs", self.targets.cmp.n_pairs)
        return bound_peaks(self.targets, self._budget.share(_PEAKS_SHARE), self._keep_reasons)

    @cached_property
    def pool(self) -> WitnessPool:
        return self.starts.first_pool(self.peaks.above, self._budget.share(_POOL_SHARE))

    def bracket(
        self,
        policies: FloatArray | Enclosure,
        *,
        sigma: float | None = None,
        gap: float = DEFAULT_GAP,
        budget: Budget | None = None,
        known: UpperBound | None = None,
    ) -> Bracket:
        """Stop once sigma is decided or, without one, once the bracket is within `gap`.

        `known` is a bound that is already proven for these policies, or for the first of them.
        """
        budget, stopping = budget or self._budget, StoppingRule(sigma, gap)
        given = policies if isinstance(policies, Enclosure) else enclose(self.targets.cmp, policies)
        if len(d := given.above[useful(self.targets, given.above)]):
            incumbent = Incumbent(self.targets, given, self._search(d, budget))
            bound = self._prove(given, incumbent, stopping, known, budget)
            if bound and not self._can_tighten(len(d)):
                self._forage(incumbent, d, bound.value, stopping, budget)
            bracket = Bracket(incumbent.witness, bound)
            self.pool.add(bracket.witness.occupancy)
        else:
            inside = self.targets.policy_near(self.targets.outer.inner_point)
            bracket = Bracket(witness_of(self.targets, inside, given), None)
        if gap < math.inf:
            report_bracket(bracket.lower, bracket.upper)
        return replace(bracket, obstacle=self._obstacle(bracket, stopping, budget))

    def quick_bound(self, enclosure: Enclosure, budget: Budget) -> UpperBound | None:
        """The cheapest proof."""
        if not isinstance(self.targets, Polytope):
            return self.bracket(enclosure, gap=math.inf, budget=budget).bound
        used, below = covering(self.targets, enclosure)
        if not len(used):
            return None
        leaf = coverability_leaf(self.targets, below, self.peaks.above, budget)
        return UpperBound("coverability", Node.of(leaf), enclosure, used, self.peaks)

    def glance(self, policies: FloatArray, budget: Budget) -> float:
        """A lower bound on their Z, by local search. Each policy must go everywhere."""
        given = enclose(self.targets.cmp, policies)
        return Incumbent(self.targets, given, self._search(given.above, budget)).value

    def _search(self, d: FloatArray, budget: Budget) -> FloatArray:
        pool, share = self.pool, budget.share(_WITNESS_SHARE)
        if isinstance(self.targets, Listed):
            self.targets.refine(lambda points: divergences(points, d).min(axis=1), share)
            return self.targets.occupancies[
                divergences(self.targets.occupancies, d).min(axis=1).argmax()
            ]
        starts = self.starts.against(d, pool, self.starts.width // 2, share)
        return climb(self.targets, d, starts, share).highest

    def _can_tighten(self, k: int) -> bool:
        return has_tight_bound(self.targets, k, self._keep_reasons)

    def _forage(
        self, best: Incumbent, d: FloatArray, upper: float, stopping: StoppingRule, budget: Budget
    ) -> None:
        """Where the upper bound cannot fall, the time goes to the witness."""
        values: list[float] = []
        reach = np.maximum(d.max(axis=0), TINY)
        while not (stopping.is_met_by(best.value, upper) or budget.spent):
            found = seekers(self.targets, reach, self.peaks.above, self._rng, budget)
            best.climb_from_best(found, self.starts.width, budget)
            values.append(best.value)
            report_bracket(best.value, upper)
            if has_stalled(values, CLIMB):
                break

    def _prove(
        self,
        enclosure: Enclosure,
        incumbent: Incumbent,
        stopping: StoppingRule,
        best: UpperBound | None,
        budget: Budget,
    ) -> UpperBound | None:
        (used, below), tree = covering(self.targets, enclosure), Node()
        if not len(below):
            return best
        peaks, keep = self.peaks, self._keep_reasons
        question = Question(self.targets, below, peaks.above, incumbent, stopping, keep)
        for name, prove in UPPER_BOUNDS[type(self.targets)].items():
            if best and (question.is_answered_by(best.value) or budget.spent):
                break
            tree = min(tree, prove(question, tree, budget), key=Node.bound)
            bound = UpperBound(tree.by or name, tree, enclosure, used, peaks)
            if bound.value < (best.value if best else math.inf):
                best = bound
        return best

    def _obstacle(self, bracket: Bracket, stopping: StoppingRule, budget: Budget) -> str:
        against = bracket.witness.against
        if cause := uncovered(self.targets, against.above):
            return f"Z is infinite: {cause}."
        if bracket.upper == math.inf:
            return "No bound: some pair's occupancy is too small to compute with."
        if stopping.is_too_close_to_call(bracket.lower, bracket.upper):
            return "Z is too close to sigma to tell which is larger."
        if stopping.is_met_by(bracket.lower, bracket.upper) or budget.spent:
            return ""
        if not self._can_tighten(len(useful(self.targets, against.below))):
            return "At this size the only proof is the coverability bound."
        within = " within the size of a proof" if self._keep_reasons else ""
        return f"Branching could not tighten the bound further{within}."

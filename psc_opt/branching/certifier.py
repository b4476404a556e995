"""Bracket Z for given policies: find a witness, then try the upper bounds in order of cost."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from logging import getLogger
from typing import Any

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.progress import report_bracket
from psc_opt._util.tolerances import DEFAULT_GAP, LOCAL_SEARCH_GAIN, TINY
from psc_opt._util.types import FloatArray
from psc_opt.branching.lifted_tree import can_lift
from psc_opt.branching.parameter_tree import by_parameter_boxes
from psc_opt.branching.portfolio import by_branching
from psc_opt.branching.problem import BoundingProblem, StoppingCriterion
from psc_opt.certificates.bracket import Bracket
from psc_opt.certificates.coverability import coverability_leaf
from psc_opt.certificates.enclosure import Enclosure, enclose
from psc_opt.certificates.finite_targets import listed_leaf
from psc_opt.certificates.max_occupancy import MaxOccupancy
from psc_opt.certificates.tree import Leaf, Node, UpperBound, covering
from psc_opt.certificates.witness import witness_of
from psc_opt.local.evolution import evolved
from psc_opt.local.incumbent import Incumbent
from psc_opt.local.max_occupancy.blocks import bound_max_occupancy
from psc_opt.local.policy_weights import coverability_weights
from psc_opt.local.pricing import Pricing, has_stalled
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.mdp.occupancy import divergences
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.polytope import Polytope
from psc_opt.sets.softmax import SoftmaxClass
from psc_opt.sets.support import full_support_rows, uncovered

log = getLogger(__name__)

_MAX_OCCUPANCY_SHARE = 0.8
"""Every bound rests on the maximum occupancies, so on a large MDP they get most of the time."""
_POOL_SHARE = 0.3
_WITNESS_SHARE = 0.4
"""Witnesses only say when to stop, so they leave most of the time to the upper bound."""
_GENERATIONS = 6
"""The rounds of pricing in a search that has no upper bound to aim at."""


def _by_coverability(problem: BoundingProblem[Polytope], _: Node, budget: Budget) -> Node:
    targets = problem.targets
    d = problem.occupancies
    return Node.of(_coverability(targets, d, problem.max_occupancy, budget))


def _coverability(
    targets: Polytope, d: FloatArray, max_occupancy: FloatArray, budget: Budget
) -> Leaf:
    weights = coverability_weights(targets, d, max_occupancy, budget)
    return coverability_leaf(targets, d, max_occupancy, budget, weights)


def _by_listing(problem: BoundingProblem[FiniteSet], _: Node, budget: Budget) -> Node:
    return Node.of(listed_leaf(problem.targets, problem.occupancies))


UPPER_BOUNDS: dict[type, dict[str, Callable[[BoundingProblem[Any], Node, Budget], Node]]] = {
    Polytope: {"coverability": _by_coverability, "branching": by_branching},
    FiniteSet: {"each target": _by_listing},
    SoftmaxClass: {"boxes of theta": by_parameter_boxes},
}
"""For each kind of targets, in order of cost. Each is given the best tree so far, and returns a
tree for all the targets."""


def has_tight_bound(targets: PolicyClass, k: int) -> bool:
    """Whether a bound can come down to the Z of k policies, given the time."""
    return not targets.is_convex or can_lift(targets.outer, k)


class Certifier:
    """Brackets Z for one set of targets, and remembers the witnesses for later policies."""

    def __init__(
        self,
        targets: PolicyClass,
        budget: Budget,
        rng: np.random.Generator,
        keep_certificate: bool = False,
    ) -> None:
        self.targets = targets
        self.starts = StartingPoints(targets, rng)
        self._budget = budget
        self._rng = rng
        self._keep_certificate = keep_certificate
        self.searches_thoroughly = False
        """Whether each search against one policy has rounds of pricing."""
        self._has_priced = False

    @cached_property
    def max_occupancy(self) -> MaxOccupancy:
        """Bounds on each pair's largest occupancy among the targets, computed at first use."""
        log.info("bounding the occupancy of each of %d pairs", self.targets.cmp.n_pairs)
        return bound_max_occupancy(
            self.targets, self._budget.share(_MAX_OCCUPANCY_SHARE), self._keep_certificate
        )

    @cached_property
    def pool(self) -> WitnessPool:
        """The witnesses met so far, from which each local search starts."""
        return self.starts.first_pool(self.max_occupancy.above, self._budget.share(_POOL_SHARE))

    @cached_property
    def pricing(self) -> Pricing:
        """The sampler of many witnesses."""
        self._has_priced = True
        return Pricing(self.targets, self.max_occupancy.above, self._rng)

    def bracket(
        self,
        policies: FloatArray | Enclosure,
        *,
        sigma: float | None = None,
        gap: float = DEFAULT_GAP,
        budget: Budget | None = None,
        known: UpperBound | None = None,
    ) -> Bracket:
        """Bracket Z until sigma is decided or, without one, the bracket is within `gap`.

        `known` is a bound that is already proven for these policies, or for the first of them.
        """
        budget = budget or self._budget
        stopping = StoppingCriterion(sigma, gap)
        given = policies if isinstance(policies, Enclosure) else enclose(self.targets.cmp, policies)
        d = given.above[full_support_rows(self.targets, given.above)]
        if len(d):
            incumbent = Incumbent(
                self.targets, given, self._search(d, budget, self.searches_thoroughly)
            )
            bound = self._prove(given, incumbent, stopping, known, budget)
            if (
                bound
                and not has_tight_bound(self.targets, len(d))
                and heuristics.active.witness_pricing
            ):
                self._improve_witness(incumbent, d, bound.value, stopping, budget)
            bracket = Bracket(incumbent.witness, bound)
            self.pool.add(bracket.witness.occupancy)
        else:
            inside = self.targets.policy_near(self.targets.outer.slater_point)
            bracket = Bracket(witness_of(self.targets, inside, given), None)
        if gap < math.inf:
            report_bracket(bracket.lower, bracket.upper)
        return replace(bracket, obstacle=self._obstacle(bracket, stopping, budget))

    def quick_bound(self, enclosure: Enclosure, budget: Budget) -> UpperBound | None:
        """The cheapest upper bound on the Z of the enclosed policies, or None if there is none."""
        if not self.targets.is_convex:
            return self.bracket(enclosure, gap=math.inf, budget=budget).bound
        used, below = covering(self.targets, enclosure)
        if not len(used):
            return None
        leaf = _coverability(self.targets.outer, below, self.max_occupancy.above, budget)
        return UpperBound("coverability", Node.of(leaf), enclosure, used, self.max_occupancy)

    def local_lower_bound(self, policies: FloatArray, budget: Budget) -> float:
        """A lower bound on the policies' Z, by local search. Each policy must have full support.

        If the run has priced witnesses for its own policies, so does this search.
        """
        given = enclose(self.targets.cmp, policies)
        found = self._search(given.above, budget, self._has_priced)
        return Incumbent(self.targets, given, found).value

    def _search(self, d: FloatArray, budget: Budget, by_pricing: bool) -> FloatArray:
        """The worst-covered occupancy that a quick local search finds against `d`."""
        pool = self.pool
        share = budget.share(_WITNESS_SHARE)
        if sample := self.targets.sample:
            self.targets.refine(lambda points: divergences(points, d).min(axis=1), share)
            return WitnessPool(sample.occupancies).worst(d)[0]
        starts = self.starts.for_search(d, pool, self.max_occupancy.above, share)
        if len(d) == 1 and by_pricing:
            for worst in deque(islice(self._generations(d, share.share(0.8)), _GENERATIONS), 1):
                starts = np.vstack([starts, self.targets.point_near(worst)])
        return local_maxima(self.targets, d, starts, share).highest

    def _generations(self, d: FloatArray, budget: Budget) -> Iterator[FloatArray]:
        """After each round of pricing, the targets that all of `d` cover worst so far."""
        reach = np.maximum(d.max(axis=0), TINY)
        for population in evolved(self.pricing, reach, self.pool.worst(d, 8), budget):
            yield population[: self.starts.width].toarray()

    def _improve_witness(
        self,
        best: Incumbent,
        d: FloatArray,
        upper: float,
        stopping: StoppingCriterion,
        budget: Budget,
    ) -> None:
        """Raise the incumbent by rounds of randomised pricing, until it stalls or is high enough.

        This pays on MDPs too large for the lifted LP, where the upper bound cannot fall.
        """
        if stopping.is_met_by(best.value, upper):
            return
        values: list[float] = []
        for worst in self._generations(d, budget):
            best.search_from_best(worst, self.starts.width, budget)
            values.append(best.value)
            report_bracket(best.value, upper)
            if stopping.is_met_by(best.value, upper) or has_stalled(values, LOCAL_SEARCH_GAIN):
                break

    def _prove(
        self,
        enclosure: Enclosure,
        incumbent: Incumbent,
        stopping: StoppingCriterion,
        best: UpperBound | None,
        budget: Budget,
    ) -> UpperBound | None:
        """The lowest of `best` and the `UPPER_BOUNDS`, tried in turn until `stopping` is met."""
        used, below = covering(self.targets, enclosure)
        tree = Node()
        if not len(below):
            return best
        max_occupancy = self.max_occupancy
        keep = self._keep_certificate
        problem = BoundingProblem(
            self.targets, below, max_occupancy.above, incumbent, stopping, keep
        )
        for name, prove in UPPER_BOUNDS[type(self.targets)].items():
            if best and (problem.is_answered_by(best.value) or budget.spent):
                break
            tree = min(tree, prove(problem, tree, budget), key=Node.bound)
            bound = UpperBound(tree.by or name, tree, enclosure, used, max_occupancy)
            if bound.value < (best.value if best else math.inf):
                best = bound
        return best

    def _obstacle(self, bracket: Bracket, stopping: StoppingCriterion, budget: Budget) -> str:
        """Why the bracket does not answer the question, or "" if it does or time ran out."""
        against = bracket.witness.against
        if cause := uncovered(self.targets, against.above):
            return f"Z is infinite: {cause}."
        if bracket.upper == math.inf:
            return "No bound: some pair's occupancy is too small to compute with."
        if stopping.is_too_close_to_call(bracket.lower, bracket.upper):
            return "Z is too close to sigma to tell which is larger."
        if stopping.is_met_by(bracket.lower, bracket.upper) or budget.spent:
            return ""
        if not has_tight_bound(self.targets, len(full_support_rows(self.targets, against.below))):
            return "At this size the only proof is the coverability bound."
        within = " within the size of a proof" if self._keep_certificate else ""
        return f"Branching could not tighten the bound further{within}."

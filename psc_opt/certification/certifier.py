"""A bracket on Z: the cheapest proof first, until the question is answered."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.branching import branch_and_bound
from psc_opt.certification.climb import climb
from psc_opt.certification.coverability import coverability_bound
from psc_opt.certification.enclosure import enclose
from psc_opt.certification.goal import Goal
from psc_opt.certification.lifted import Lifted
from psc_opt.certification.scout import Scout
from psc_opt.errors import InternalError
from psc_opt.limits import MAX_LIFTED_ENTRIES, MAX_LIFTED_PAIRS
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import (
    divergences,
    occupancy_of,
)
from psc_opt.mdp.peaks import peak_bounds
from psc_opt.solvers import solve
from psc_opt.tolerances import DEFAULT_GAP, ROUNDING, SCIP_GAMMA, SCIP_MARGIN, SCIP_SMALLEST

log = logging.getLogger(__name__)

_MAX_SCIP_PAIRS = 40


@dataclass(frozen=True)
class Bracket:
    """lower <= Z <= upper. `witness` is a policy that attains `lower`, and `upper` is proven."""

    lower: float
    upper: float
    witness: FloatArray
    proof: str | None
    tolerance: float | None
    obstacle: str = ""
    """What kept the bracket from answering the question, if not the clock."""

    def __post_init__(self) -> None:
        if not self.lower <= self.upper:
            raise InternalError(f"a policy at {self.lower:.9g} breaks the bound {self.upper:.9g}")


class Certifier:
    """Brackets Z on one process, and remembers the witnesses for later policies."""

    def __init__(self, cmp: CMP, budget: Budget, rng: np.random.Generator) -> None:
        self._cmp, self._budget, self._rng = cmp, budget, rng

    @cached_property
    def peak_bounds(self) -> tuple[FloatArray, FloatArray]:
        log.info("bounding the occupancy of each of %d pairs", self._cmp.n_pairs)
        return peak_bounds(self._cmp, self._budget.share(0.8))

    @property
    def peaks(self) -> FloatArray:
        """m, from above."""
        return self.peak_bounds[1]

    @cached_property
    def scout(self) -> Scout:
        return Scout(self._cmp, self.peaks, self._rng, self._budget.share(0.3))

    def bracket(
        self,
        policies: FloatArray,
        *,
        sigma: float | None = None,
        gap: float = DEFAULT_GAP,
        budget: Budget | None = None,
        known: tuple[float, str] | None = None,
    ) -> Bracket:
        """Stop once sigma is decided or, without one, once the bracket is within `gap`.

        `known` is a bound that is already proven for these policies, and the name of its proof.
        """
        cmp, budget = self._cmp, budget or self._budget
        enclosure = enclose(cmp, policies)
        goal = Goal(cmp, enclosure.above, sigma, gap)
        upper, proof = known or (np.inf, None)
        tolerance = ROUNDING if known else None
        if len(goal.supported):
            self._search(goal, budget.share(0.4))
            proofs = self._proofs(policies, enclosure.below, goal, budget)
            while not (proof and goal.is_met_by(upper)) and (attempt := next(proofs, None)):
                bound, name, margin = attempt
                if bound * (1 + margin) < upper:
                    upper, proof, tolerance = bound * (1 + margin), name, margin
            self.scout.remember(occupancy_of(cmp, goal.witness))
        log.debug("%d policies: %.6g <= Z <= %.6g (%s)", len(policies), goal.lower, upper, proof)
        obstacle = self._obstacle(policies, goal, upper, budget)
        return Bracket(goal.lower, upper, goal.witness, proof, tolerance, obstacle)

    def _search(self, goal: Goal, budget: Budget) -> None:
        scout, d = self.scout, goal.supported
        if budget.spent:
            goal.offer(scout.known[divergences(scout.known, d).min(axis=1).argmax()])
        else:
            found = climb(self._cmp, d, scout.starts(d, scout.width // 2, budget), budget)
            goal.offer(found.occupancies[found.values.argmax()])

    def _obstacle(self, policies: FloatArray, goal: Goal, upper: float, budget: Budget) -> str:
        cmp = self._cmp
        if not len(goal.supported):
            missing = cmp.describe_pair(int(np.argmin(policies[0])))
            return f"Z is infinite: no policy takes every action. Policy 0 never takes {missing}."
        if upper == np.inf:
            return "No bound: some pair's occupancy is too small to compute with."
        if goal.too_close_to_call(upper):
            return "Z is too close to sigma to tell which is larger."
        if goal.is_met_by(upper) or budget.spent:
            return ""
        if not can_lift(cmp, len(goal.supported)):
            return "At this size the only proof is the coverability bound."
        return "Branching could not tighten the bound further."

    def _proofs(
        self, policies: FloatArray, below: FloatArray, goal: Goal, budget: Budget
    ) -> Iterator[tuple[float, str, float]]:
        """Bounds in order of cost, each with its name and the margin that it still needs."""
        cmp, n = self._cmp, self._cmp.n_pairs
        usable = np.all(below > 0, axis=1)
        if not usable.any():
            return
        below = below[usable]
        bound = coverability_bound(cmp, below, self.peaks, budget)
        yield bound, "coverability", ROUNDING
        if not can_lift(cmp, len(below)) or budget.spent:
            return
        bound = branch_and_bound(Lifted(cmp, below, self.peaks), goal, bound, budget)
        yield bound, "lifted LP", ROUNDING
        if n <= _MAX_SCIP_PAIRS and _is_well_scaled(cmp, below) and not budget.spent:
            yield self._global_solve(policies[usable], goal, budget), "SCIP", SCIP_MARGIN

    def _global_solve(self, policies: FloatArray, goal: Goal, budget: Budget) -> float:
        from psc_opt.models import exact_qcqp  # Pyomo is slow to import, and seldom needed

        model = exact_qcqp(self._cmp, policies, self.peaks)
        enough = goal.target / (1 + SCIP_MARGIN)
        solution = solve(model, "scip", budget=budget, stop_at_bound=enough)
        if solution.value is not None:
            goal.offer(np.array([variable.value for variable in model.w.values()]))
        if solution.bound is None or solution.bound * (1 + SCIP_MARGIN) < goal.lower:
            log.info("SCIP gave no usable bound: %s", solution.message)
            return np.inf
        return solution.bound


def can_lift(cmp: CMP, k: int) -> bool:
    """Whether the lifted LP takes k policies of this process."""
    return cmp.n_pairs <= MAX_LIFTED_PAIRS and k * cmp.n_pairs**2 <= MAX_LIFTED_ENTRIES


def _is_well_scaled(cmp: CMP, occupancies: FloatArray) -> bool:
    """SCIP's tolerances are absolute. Tiny numbers, or a discount near 1, make its bound false."""
    numbers = occupancies.ravel(), cmp.transitions.data, cmp.inflow[cmp.inflow > 0]
    return min(map(min, numbers)) >= SCIP_SMALLEST and cmp.gamma <= SCIP_GAMMA

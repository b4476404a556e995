"""Placing K policies so that the worst covered occupancy is covered as well as possible.

Nothing here is a proof: values come from local search, and may be under the true Z.
"""

from dataclasses import dataclass

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.budget import Budget
from psc_opt.certification.climb import Witnesses, climb
from psc_opt.certification.scout import Scout
from psc_opt.mdp.centre import Newton
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, occupancy_of, policy_of
from psc_opt.solvers import solve
from psc_opt.tolerances import LEADER, TINY

_POOL = 100
_NEAR_WORST = 0.8
_MAX_STEPS = 60


@dataclass(frozen=True)
class Layout:
    """The occupancies of K policies, and the local maxima of min_k D2, the worst first."""

    occupancies: FloatArray
    witnesses: Witnesses

    @property
    def value(self) -> float:
        return float(self.witnesses.values[0])


class Leader:
    def __init__(
        self, cmp: CMP, scout: Scout, middle: FloatArray, rng: np.random.Generator
    ) -> None:
        """`middle` is the occupancy of the best single policy."""
        self._cmp, self._scout, self._middle, self._rng = cmp, scout, middle, rng

    def assess(
        self, occupancies: FloatArray, known: FloatArray | None, fresh: int, budget: Budget
    ) -> Layout:
        """Climb from the known witnesses and from fresh starts."""
        starts = [self._scout.starts(occupancies, fresh)] if fresh else []
        starts += [] if known is None else [known]
        found = climb(self._cmp, occupancies, np.vstack(starts), budget).distinct(3)
        near = np.count_nonzero(found.values >= _NEAR_WORST * found.values[0])
        return Layout(occupancies, found[: min(near, _POOL)])

    def sketch(
        self, kept: FloatArray, k: int, budget: Budget, steps=120, sample=1000, b0=3, b1=40, eta=3
    ) -> FloatArray:
        """Complete some occupancies to k, and settle them all against a sample of Omega."""
        cmp, scout, rng = self._cmp, self._scout, self._rng
        d = kept
        while len(d) < k:
            far = (
                divergences(scout.known, d).min(axis=1) ** 2
                if len(d)
                else np.ones(len(scout.known))
            )
            d = np.vstack([d, (self._middle + rng.choice(scout.known, p=far / far.sum())) / 2])
        pulls = d**2 / k
        newtons = [Newton(cmp, pull, 1) for pull in pulls]
        for step, sharpness in enumerate(np.geomspace(b0, b1, steps)):
            if step % 20 == 0:
                if budget.spent:
                    break
                squares = np.vstack([scout.known, scout.mixtures(d, sample)]) ** 2
            values = squares @ (1 / d).T
            least = values.min(axis=1, keepdims=True)
            shares = (least / values) ** sharpness
            total = shares.sum(axis=1, keepdims=True)
            weights = (least / least.max()) ** sharpness / total * shares / total / values
            new = weights.T @ squares + 1e-4 * weights.sum() * d**2 / k
            pulls += min(eta / sharpness, 0.5) * (new / weights.sum() - pulls)
            for newton, pull in zip(newtons, pulls, strict=True):
                newton.step(pull)
            d = np.array([newton.occupancy for newton in newtons])
        return np.maximum(occupancy_of(cmp, policy_of(cmp, d)), TINY)

    def descend(self, layout: Layout, enough: float, budget: Budget) -> Layout:
        """Trust-region steps of `models.leader_step`, until they stall or reach `enough`."""
        from psc_opt.models import leader_step  # Pyomo and cvxpy are slow to import

        cmp, log_radius, fresh = self._cmp, 0.2, self._scout.width // 4 + 1
        for _ in range(_MAX_STEPS):
            if layout.value <= enough or budget.spent:
                break
            d, pool = layout.occupancies, layout.witnesses
            model = leader_step(cmp, d, pool.occupancies, pool.multipliers, np.exp(log_radius))
            solution = solve(model, "clarabel", budget=budget)
            if (
                solution.value is None
                or (promised := layout.value - solution.value) < LEADER * layout.value
            ):
                break
            moved = occupancy_of(cmp, policy_of(cmp, d * model.var_dict["ratio"].value))
            trial = self.assess(np.maximum(moved, TINY), pool.occupancies, fresh, budget)
            if budget.spent:  # an unfinished search would flatter the trial
                break
            if layout.value - trial.value < promised / 4:
                # The step may have met a hole that was there before it.
                holes = trial.witnesses.occupancies[:5]
                self._scout.remember(holes[:2])
                layout = self.assess(d, np.vstack([pool.occupancies, holes]), 0, budget)
            kept = (layout.value - trial.value) / promised
            log_radius *= 1.5 if kept > 0.7 else 1 if kept > 0.25 else 0.5
            layout = trial if kept > 0 else layout
        self._scout.remember(layout.witnesses.occupancies[:30])
        return layout

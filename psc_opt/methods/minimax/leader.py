"""Place K policies by a trust-region descent on the divergence of the worst-covered target.

Nothing here is a proof: values come from local search, and may be under the true Z.
"""

from dataclasses import dataclass
from importlib import import_module

import numpy as np

from psc_opt._util import heuristics
from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import LocalMaxima, local_maxima
from psc_opt.local.witnesses import WitnessPool
from psc_opt.methods.minimax.annealing import annealed, sample, seeded
from psc_opt.models import leader_step
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import solve

_MAX_MAXIMA = 150
_NEAR_WORST = 0.8
"""A step heeds the local maxima above this share of the worst: lower ones cannot overtake it."""
_LEAST_GAIN = 1e-3
"""The descent ends once a step promises less than this share of Z, a fifth of the proof's gap."""
_MAX_STEPS = 60
"""A descent ends far sooner, unless it keeps uncovering new targets."""
_ANNEALINGS = 3
"""Annealing costs a few steps of descent, and its result varies with the seeding."""
_THOROUGH = 4
"""A converged placement is searched from this many times the usual number of starts."""


@dataclass(frozen=True)
class Placement:
    """The occupancies of K policies, and the local maxima of min_k D2, the worst first."""

    occupancies: FloatArray
    witnesses: LocalMaxima

    @property
    def value(self) -> float:
        """The worst local maximum found, which estimates Z from below."""
        return float(self.witnesses.values[0])


@dataclass(frozen=True)
class Leader:
    """Moves K logging policies against the targets of `starts`, and adds witnesses to `pool`."""

    logging: Polytope
    starts: StartingPoints
    pool: WitnessPool
    reference: FloatArray
    """The occupancy of the best single policy."""
    rng: np.random.Generator

    def anneal(self, kept: FloatArray, k: int, budget: Budget) -> Placement:
        """The best of a few rough placements of k policies that start from those `kept`.

        Repeating pays from about three policies and two dozen pairs, where local optima are many.
        """
        placements = []
        for _ in range(_ANNEALINGS if heuristics.active.annealings else 1):
            start = seeded(kept, k, self.reference, self.pool, self.rng)
            d = annealed(self.logging, start, sample(self.pool, self.starts, self.rng), budget)
            no_witnesses = np.empty((0, d.shape[1]))
            placements.append(self._assess(d, no_witnesses, self.starts.width, budget))
            self.pool.add(placements[-1].witnesses.occupancies[:5])
            if budget.spent:
                break
        return min(placements, key=lambda placement: placement.value)

    def with_witnesses(self, placement: Placement, more: FloatArray, budget: Budget) -> Placement:
        """The same policies, assessed again with the occupancies in `more` as further starts."""
        known = np.vstack([more, placement.witnesses.occupancies])
        return self._assess(placement.occupancies, known, fresh=0, budget=budget)

    def descend(self, placement: Placement, enough: float, budget: Budget) -> Placement:
        """Take trust-region steps until the value is `enough` or stalls, even on a closer look."""
        radius = 0.2
        width = self.starts.width
        for _ in range(_MAX_STEPS):
            step = None if placement.value <= enough else self._step(placement, radius, budget)
            known = placement.witnesses.occupancies
            if step is None:
                before = placement.value
                placement = self._assess(placement.occupancies, known, _THOROUGH * width, budget)
                if placement.value < (1 + 2 * _LEAST_GAIN) * before or budget.spent:
                    break
                self.pool.add(placement.witnesses.occupancies[:5])
                radius = max(radius, 0.1)
                continue
            moved, promised = step
            trial = self._assess(moved, known, width // 2, budget)
            if budget.spent:  # an unfinished search would flatter the trial
                break
            if placement.value - trial.value < promised / 4:
                # The witness that the step ran into may have been there before it.
                self.pool.add(trial.witnesses.occupancies[:2])
                placement = self.with_witnesses(placement, trial.witnesses.occupancies[:5], budget)
            delivered = (placement.value - trial.value) / promised
            if delivered > 0.7:
                radius *= 1.5
            elif not delivered > 0.25:
                radius *= 0.5
            if delivered > 0:
                placement = trial
        self.pool.add(placement.witnesses.occupancies[:30])
        return placement

    def _step(
        self, placement: Placement, radius: float, budget: Budget
    ) -> tuple[FloatArray, float] | None:
        """Occupancies within a factor e^radius, and the gain that they promise, if any."""
        with budget.importing():
            import_module("cvxpy")
        cmp = self.logging.cmp
        d = placement.occupancies
        maxima = placement.witnesses
        model = leader_step(
            cmp, d, maxima.occupancies, maxima.multipliers, np.exp(radius), logging=self.logging
        )
        value = solve(model, "clarabel", budget=budget).value
        if value is None or value > (1 - _LEAST_GAIN) * placement.value:
            return None
        moved = self.logging.point_near(d * model.var_dict["ratio"].value)
        return np.maximum(moved, TINY), placement.value - value

    def _assess(
        self, occupancies: FloatArray, known: FloatArray, fresh: int, budget: Budget
    ) -> Placement:
        """The worst local maxima from the `known` witnesses and about `fresh` new starts."""
        if fresh:
            known = np.vstack([known, self.starts.against(occupancies, self.pool, fresh, budget)])
        found = local_maxima(self.starts.targets, occupancies, known, budget).distinct(3)
        near = np.count_nonzero(found.values >= _NEAR_WORST * found.values[0])
        return Placement(occupancies, found[: min(near, _MAX_MAXIMA)])

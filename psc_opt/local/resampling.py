"""How much Z depends on the luck of a history. Nothing here is a proof."""

from dataclasses import replace
from typing import Any

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.data.estimation import resampled
from psc_opt.local.successive_lp import local_maxima
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, floored_occupancy
from psc_opt.mdp.transitions import EmpiricalModel
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.polytope import Polytope

_RESAMPLES = 20


def z_resampled(
    targets: PolicyClass,
    estimate: EmpiricalModel,
    policies: FloatArray,
    witnesses: FloatArray,
    rng: np.random.Generator,
    budget: Budget,
) -> dict[str, Any] | None:
    """The policies' Z on resampled processes, by local search from the `witnesses`' policies."""
    values: list[float] = []
    while len(values) < _RESAMPLES and not budget.spent:
        other = resampled(targets.cmp, estimate, rng)
        d, carried = floored_occupancy(other, policies), _on(other, targets, witnesses)
        found = local_maxima(carried, d, floored_occupancy(other, witnesses), budget)
        values.append(float(divergences(found.occupancies, d).min(axis=1).max()))
    if not values:
        return None
    low, median, high = np.quantile(values, [0, 0.5, 1], method="nearest").tolist()
    return {"processes": len(values), "low": low, "median": median, "high": high}


def _on(other: CMP, targets: PolicyClass, witnesses: FloatArray) -> PolicyClass:
    """The same policies. Limits would admit others there, so only the witnesses are kept."""
    if targets.sample:
        return FiniteSet(other, targets.sample.policies)
    if len(targets.outer.return_constraints):
        return FiniteSet(other, witnesses)
    return Polytope(other, replace(targets.outer.restriction, cmp=other))

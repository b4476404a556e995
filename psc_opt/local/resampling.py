"""Estimate by the bootstrap how much Z depends on the dataset behind an MDP. Nothing is proven."""

from dataclasses import replace
from typing import Any

import numpy as np
from scipy.special import stdtrit

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.data.estimation import resampled
from psc_opt.local.starts import StartingPoints
from psc_opt.local.successive_lp import local_maxima
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import divergences, positive_occupancy
from psc_opt.mdp.transitions import EmpiricalModel
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.finite import FiniteSet
from psc_opt.sets.polytope import Polytope

_RESAMPLES = 39
"""One more draw would lie within the range of so many with probability 38 / 40."""
_LEAST_RESAMPLES = 3
_LEVEL = 0.99
_MARGIN = 1e-3
"""Widens the range, since a local search is not exact, and equal values span no range."""


def z_resampled(
    targets: PolicyClass,
    estimate: EmpiricalModel,
    policies: FloatArray,
    witnesses: FloatArray,
    max_occupancy: FloatArray,
    rng: np.random.Generator,
    budget: Budget,
) -> dict[str, Any] | None:
    """The policies' Z on up to 39 resampled MDPs, by local search.

    `policies` and `witnesses` hold a policy in each row. The policies were fitted to the witnesses,
    so another MDP's worst target is mostly elsewhere, and fresh starts join those. Returns the
    number of MDPs, their median Z and a range, or None if there was time for too few.
    """
    values: list[float] = []
    while len(values) < _RESAMPLES and not budget.spent:
        other = resampled(targets.cmp, estimate, rng)
        d = positive_occupancy(other, policies)
        other_targets = _targets_on(other, targets, witnesses)
        starts = positive_occupancy(other, witnesses)
        if other_targets.is_convex:
            source = StartingPoints(other_targets, rng)
            pool = source.first_pool(max_occupancy, budget)
            pool.add(starts)
            starts = source.for_search(d, pool, max_occupancy, budget)
        found = local_maxima(other_targets, d, starts, budget)
        if not budget.spent:  # A search that was cut short has found too little.
            values.append(float(divergences(found.occupancies, d).min(axis=1).max()))
    if len(values) < _LEAST_RESAMPLES:
        return None
    low, high = _range_of(values)
    return {"processes": len(values), "low": low, "median": float(np.median(values)), "high": high}


def _range_of(values: list[float]) -> tuple[float, float]:
    """A range that holds the values, and Student's 99% prediction interval for their logarithm.

    The values alone span too little if they are few. They also tend to lie above the true Z, since
    noise raises Z, and a resampled MDP has the log's noise twice.
    """
    logs, count = np.log(values), len(values)
    reach = stdtrit(count - 1, (1 + _LEVEL) / 2) * logs.std(ddof=1) * np.sqrt(1 + 1 / count)
    low, high = min(logs.mean() - reach, logs.min()), max(logs.mean() + reach, logs.max())
    return max(float(np.exp(low - _MARGIN)), 1.0), float(np.exp(high + _MARGIN))


def _targets_on(other: CMP, targets: PolicyClass, witnesses: FloatArray) -> PolicyClass:
    """The targets on another MDP: the same rules, or the set's sample if it has one.

    Return constraints would admit other policies there, so under them only the witnesses are kept.
    """
    if targets.sample:
        return FiniteSet(other, targets.sample.policies)
    if len(targets.outer.return_constraints):
        return FiniteSet(other, witnesses)
    return Polytope(other, replace(targets.outer.restriction, cmp=other))

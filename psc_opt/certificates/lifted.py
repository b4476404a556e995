"""An upper bound on Z over a region, from a dual solution of the lifted (RLT) relaxation.

The relaxation's solver is not trusted. It only suggests a matrix B with B + B' >= 0, entry by
entry. On the region, x = (w, the cuts' values) is non-negative, so for any weights lambda >= 0

    min_k D2(w||d_k) <= x'Qx = sum_j x_j Q[:, j].x,    Q = diag(sum_k lambda_k / d_k, 0) + B.

For each column j, an MDP without the return constraints bounds Q[:, j].x by some t_j. One more MDP
bounds t.x. With an optimal B, that bound equals the relaxation's value.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import EPSILON, SMALLEST_GAP, UNDERFLOW
from psc_opt._util.types import FloatArray, IntArray
from psc_opt.certificates.dual_bound import bound_optima
from psc_opt.certificates.tree import Leaf, LeafKind, mean_from_above
from psc_opt.errors import InternalError
from psc_opt.mdp.duplicate_actions import DuplicateActions
from psc_opt.sets.polytope import Polytope

_AT_ONCE = 250_000
"""Columns are bounded in parts of about so many numbers, which the processor's cache holds."""


@dataclass(frozen=True)
class LiftedDual:
    """What a solver suggests for one region. Vectors are over the n pairs of omega's support."""

    omega: Polytope
    """The targets, with any duplicate actions merged."""
    duplicates: DuplicateActions
    cuts: FloatArray
    """The region is where `cuts @ w >= 0`. Shape (c, n)."""
    weights: FloatArray
    """lambda, positive, shape (K,)."""
    form: FloatArray
    """B, shape (n + c, n + c)."""
    hints: Callable[[IntArray], FloatArray]
    """For some columns, scores on the pairs from which to start their MDPs."""
    tolerance: float
    """How exactly those MDPs are worth solving."""


def diagonal_costs(
    omega: Polytope, duplicates: DuplicateActions, weights: FloatArray, occupancies: FloatArray
) -> FloatArray:
    """sum_k lambda_k / d_k from above, over the support. Duplicate actions take their least d_k."""
    return mean_from_above(weights, 1 / duplicates.least(occupancies)[:, omega.equations.pairs])


def lifted_leaf(
    dual: LiftedDual, occupancies: FloatArray, max_occupancy: FloatArray, budget: Budget
) -> Leaf | None:
    """Bound Z on the region, for policies whose occupancies are at least these, shape (K, n).

    Returns None if a number overflows, or if the time runs out in a large MDP.
    """
    omega = dual.omega.unconstrained
    pairs = dual.omega.equations.pairs
    form = dual.form
    cuts = sparse.csr_array(dual.cuts) if dual.cuts.size > _AT_ONCE else dual.cuts
    if not np.all(np.isfinite(form)):
        return None
    costs = diagonal_costs(dual.omega, dual.duplicates, dual.weights, occupancies)
    diagonal = np.append(costs, np.zeros(len(dual.cuts)))
    max_occupancy = dual.duplicates.total(max_occupancy) * (1 + len(max_occupancy) * EPSILON)

    def scatter(values: FloatArray) -> FloatArray:
        on_all_pairs = np.zeros((len(values), omega.cmp.n_pairs))
        on_all_pairs[:, pairs] = values
        return on_all_pairs

    def bound_columns(js: IntArray) -> tuple[FloatArray, FloatArray] | None:
        if js[0] and budget.spent:
            return None
        columns = form[:, js[0] : js[-1] + 1].T.copy()
        if np.any(form[js] < -columns):  # Doubles compare exactly.
            raise InternalError("the form of a lifted bound could be negative")
        columns[np.arange(len(js)), js] += diagonal[js]
        best = omega.maximise(
            scatter(_rewards_from_above(columns, cuts)),
            budget,
            hints=scatter(dual.hints(js)),
            tolerance=dual.tolerance,
        )
        return bound_optima(best, max_occupancy), best.multipliers

    indices = np.array_split(np.arange(len(form)), 1 + form.size // _AT_ONCE)
    parts = [part for part in budget.map(bound_columns, indices) if part]
    if len(parts) < len(indices):
        return None
    column_bounds, multipliers = map(np.concatenate, zip(*parts, strict=True))

    # Bound t.x. That MDP ranges over more than the region, and there a cut's value may be negative.
    column_bounds[len(pairs) :] = np.maximum(column_bounds[len(pairs) :], 0)
    rewards = _rewards_from_above(column_bounds[None], cuts)
    if np.ptp(rewards) < SMALLEST_GAP * rewards.max():  # as at the relaxation's optimum
        bound = rewards.max()
        last_multipliers = np.append(np.zeros(omega.cmp.n_states), bound)
    else:
        overall = omega.maximise(scatter(rewards), budget)
        [bound] = bound_optima(overall, max_occupancy)
        [last_multipliers] = overall.multipliers
    if not np.isfinite(bound):
        return None
    n_constraints = len(dual.omega.return_constraints)  # Their multipliers are 0.
    return Leaf(
        LeafKind.LIFTED,
        bound,
        weights=dual.weights,
        values=np.pad(np.vstack([multipliers, last_multipliers]), ((0, 0), (0, n_constraints))),
        form=form,
        columns=column_bounds,
        groups=dual.duplicates.group,
    )


def _rewards_from_above(rows: FloatArray, cuts: FloatArray | sparse.csr_array) -> FloatArray:
    """For each row r over x, a reward whose product with any w >= 0 is at least r.x."""
    count, n = cuts.shape
    if not count:
        return rows + 8 * EPSILON * np.abs(rows) + UNDERFLOW
    magnitude = np.abs(rows[:, :n]) + np.abs(rows[:, n:]) @ abs(cuts)
    rounding = (count + 8) * EPSILON * magnitude + UNDERFLOW
    return rows[:, :n] + rows[:, n:] @ cuts + rounding

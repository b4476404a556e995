"""The bound that is read from a solution of the lifted LP on a region.

Whatever solved the LP is not trusted. It only suggests a matrix B with B + B' >= 0. On the region,
x = (w, the cuts' values) is non-negative, so for any weights lambda

    min_k D2(w||d_k) <= x'Qx = sum_j x_j Q[:, j].x,    Q = diag(sum_k lambda_k / d_k, 0) + B.

An MDP, without the limits, bounds each column's Q[:, j].x by some t_j, and one more bounds t.x.
With optimal multipliers, the B chosen here makes that bound equal to the LP's value.
"""

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.tolerances import EPSILON, SMALLEST_GAP, UNDERFLOW
from psc_opt._util.types import FloatArray
from psc_opt.certificates.tree import Leaf, Rule, mean_from_above
from psc_opt.relaxations.lifted import Lifted, Region

_AT_ONCE = 250_000
"""Columns are bounded in parts of about so many numbers, which the processor's cache holds."""
_ROUGHLY = 2e-4
"""On a large process, a column's MDP is solved to this share of the bound."""


def lifted_leaf(
    lifted: Lifted, region: Region, occupancies: FloatArray, peaks: FloatArray, budget: Budget
) -> Leaf | None:
    """A bound for policies whose occupancies are at least these, however rough the solution is.

    None if a number overflows, or if the time runs out on a large one.
    """
    n, omega, cuts = lifted.n_pairs, lifted.omega.unlimited, lifted.cuts_in_w(region)
    weights = np.maximum(region.weights, 0) + EPSILON
    costs = mean_from_above(weights, 1 / lifted.twins.least(occupancies)[:, lifted.pairs])
    peaks = lifted.twins.total(peaks) * (1 + len(peaks) * EPSILON)
    form = _form(lifted, region, costs * lifted.root**2)
    if not np.all(np.isfinite(form)):
        return None
    costs = np.append(costs, np.zeros(len(cuts)))
    parts: list[tuple[FloatArray, FloatArray]] = []
    for js in np.array_split(np.arange(len(form)), 1 + form.size // _AT_ONCE):
        quadratic = form[:, js].T + costs[js, None] * (js[:, None] == np.arange(len(form)))
        hints = lifted.placed(region.moments[js, :n] * lifted.root)  # column j's own policy
        rewards = lifted.placed(_rewards(quadratic, cuts))
        best = omega.maximise(rewards, budget, hints=hints, tolerance=_ROUGHLY * region.estimate)
        if parts and budget.spent:
            return None
        parts.append((best.bounds(peaks), best.multipliers))
    columns, multipliers = map(np.concatenate, zip(*parts, strict=True))
    # The last MDP ranges over more than the region, and there a cut's value may be negative.
    columns[n:] = np.maximum(columns[n:], 0)
    rewards = _rewards(columns[None], cuts)
    if np.ptp(rewards) < SMALLEST_GAP * rewards.max():  # as at the LP's optimum
        bound, last = rewards.max(), np.append(np.zeros(omega.cmp.n_states), rewards.max())
    else:
        overall = omega.maximise(lifted.placed(rewards), budget)
        [bound], [last] = overall.bounds(peaks), overall.multipliers
    values = np.pad(np.vstack([multipliers, last]), ((0, 0), (0, len(lifted.omega.limits))))
    leaf = Leaf(Rule.LIFTED, bound, weights, values, form, columns, lifted.twins.group)
    return leaf if np.isfinite(bound) else None


def _form(lifted: Lifted, region: Region, costs: FloatArray) -> FloatArray:
    """B: a skew matrix A plus the cuts' rows of N, scaled back from y to w.

    At the optimum, R = diag(costs) + N - t u u' vanishes on the subspace. Then with
    A = U U'R - R U U', column j of Q is at most t u_j there.
    """
    n, count = lifted.n_pairs, len(region.cuts)
    root, normals = np.append(lifted.root, np.zeros(count)), lifted.normals(region)
    inside = root - normals @ (root @ normals)
    rest = np.maximum(region.multipliers, 0, dtype=float)  # In place from here, for the memory.
    rest[range(n), range(n)] += costs
    level, side = (inside @ rest @ inside) / (inside @ inside) ** 2, normals.T @ rest
    np.matmul(normals, side - level * np.outer(root @ normals, root), out=rest)
    # Rounding is monotone and treats both signs alike, so B + B' >= 0 holds exactly.
    form = rest - rest.T
    form[n:] += np.maximum(region.multipliers[n:], 0)
    scale = np.concatenate([lifted.root, lifted.rule_units, np.ones(count - len(lifted.rules))])
    form /= np.outer(scale, scale, out=rest)
    return form


def _rewards(rows: FloatArray, cuts: FloatArray) -> FloatArray:
    """For each row r, a reward whose product with any w >= 0 is at least r.x."""
    count, n = cuts.shape
    magnitude = np.abs(rows[:, :n]) + np.abs(rows[:, n:]) @ np.abs(cuts)
    rounding = (count + 8) * EPSILON * magnitude + UNDERFLOW
    return rows[:, :n] + rows[:, n:] @ cuts + rounding

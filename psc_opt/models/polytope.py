"""What the programs share: a set of occupancies, and the occupancies that cover it.

Without ends, every policy's occupancy lies in

    Omega = {w >= 0 : sum_a w(s,a) - gamma sum_{s',a'} P(s|s',a') w(s',a') = (1 - gamma) mu(s)}.

Ends change these equations. A set's rules add inequalities. A list adds a binary variable for each
of its policies, of which w is just one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np
from scipy import sparse

from psc_opt._types import FloatArray
from psc_opt.arguments import checked_array
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.limits import MAX_MODEL_ENTRIES, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.features import FeatureClass
from psc_opt.mdp.listed import Listed
from psc_opt.mdp.occupancy import floored_occupancy
from psc_opt.mdp.policy import PoliciesLike, as_vectors
from psc_opt.mdp.policy_sets import Policies, uncovered, useful
from psc_opt.mdp.polytope import Polytope
from psc_opt.tolerances import TINY

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


def covering(cmp: CMP, policies: PoliciesLike, targets: SetLike) -> tuple[Policies, FloatArray]:
    """The targets, and the positive occupancies d_k of the policies that can lower their Z."""
    covered, vectors = as_set(cmp, targets), as_vectors(cmp, policies)
    if isinstance(covered, FeatureClass):
        raise InputError("a softmax class has no explicit model: list some of its policies instead")
    listed = len(covered.policies) if isinstance(covered, Listed) else 0
    entries = cmp.transitions.nnz + (1 + len(vectors) + listed) * cmp.n_pairs
    check_size(
        entries, MAX_MODEL_ENTRIES, "coefficients in a model", "use certify, which needs none"
    )
    d = floored_occupancy(cmp, vectors)
    if cause := uncovered(covered, d):
        raise InputError(f"Z is infinite, since {cause}")
    d = d[useful(covered, d)]
    d = _penalised(covered, d) if isinstance(covered, Listed) else d
    return covered, np.where(covered.support, d, 1)


def _penalised(targets: Listed, d: FloatArray) -> FloatArray:
    """In place of 0, an occupancy so small that no target that goes there picks this policy."""
    w = targets.occupancies
    sums = np.where((w > 0) @ (d == 0).T, np.inf, w @ np.where(d > 0, d, np.inf).T ** -0.5)
    least = np.where(w > 0, w, 1).min(axis=0)
    return np.where(d > 0, d, np.maximum((least / sums.min(axis=1).max()) ** 2 / 2, TINY))


def add_set(model: pyo.Block, targets: Policies, peaks: FloatArray | None = None) -> None:
    """Give a model the sets `states` and `pairs`, the variable `w`, and what keeps w in the set.

    That is `flow`, and `rules` if there are any. For a list it is also `choice`, `one` and
    `chosen`. With `peaks`, also w <= peaks.
    """
    import pyomo.environ as pyo

    matrix, rhs, rules = targets.outer.equations.constraints
    tops = _tops(targets, peaks)
    model.states = pyo.RangeSet(0, len(rhs) - 1)
    model.pairs = pyo.RangeSet(0, targets.cmp.n_pairs - 1)
    model.w = pyo.Var(model.pairs, bounds=lambda _, i: (0, None if tops is None else tops[i]))
    w = model.w.__getitem__

    @model.Constraint(model.states)
    def flow(_: pyo.Block, s: int) -> pyo.Expression:
        return product(matrix, s, w) == float(rhs[s])

    if rules.shape[0]:
        model.rules = pyo.Constraint(
            range(rules.shape[0]), rule=lambda _, j: product(rules, j, w) >= 0
        )
    if isinstance(targets, Listed):
        points = sparse.csr_array(targets.occupancies.T)
        model.choice = pyo.Var(range(points.shape[1]), domain=pyo.Binary)
        model.one = pyo.Constraint(expr=pyo.quicksum(model.choice.values()) == 1)
        choice = model.choice.__getitem__
        model.chosen = pyo.Constraint(
            model.pairs, rule=lambda _, i: w(i) == product(points, i, choice)
        )


def product(matrix: sparse.csr_array, row: int, w: Callable[[int], pyo.Var]) -> pyo.Expression:
    """One row of the matrix, times the variables `w(i)`."""
    import pyomo.environ as pyo

    entries = slice(matrix.indptr[row], matrix.indptr[row + 1])
    terms = zip(matrix.indices[entries].tolist(), matrix.data[entries].tolist(), strict=True)
    return pyo.quicksum(entry * w(i) for i, entry in terms)


def set_cvxpy(
    targets: Policies, peaks: FloatArray | None = None
) -> tuple[cp.Variable, list[cp.Constraint]]:
    """A variable named "w", and the constraints that keep it in the set and under any `peaks`."""
    import cvxpy as cp

    w = cp.Variable(targets.cmp.n_pairs, name="w", bounds=[0, _tops(targets, peaks)])
    if isinstance(targets, Listed):
        choice = cp.Variable(len(targets.policies), name="choice", boolean=True)
        return w, [w == choice @ targets.occupancies, cp.sum(choice) == 1]
    return w, constraints_cvxpy(targets, w)


def constraints_cvxpy(
    omega: Polytope, w: cp.Expression, scale: FloatArray | None = None
) -> list[cp.Constraint]:
    """The equations and rules for w, or for each of its rows. They leave out w >= 0.

    Each is divided by the size of its terms at `scale`, which may be tiny.
    """
    import cvxpy as cp

    matrix, rhs, rules = omega.equations.constraints

    def sides(rows: sparse.csr_array, right: FloatArray) -> tuple[cp.Expression, FloatArray]:
        if scale is None:
            return rows @ w, right
        units = np.maximum(scale @ abs(rows).T, TINY)
        return cp.multiply(1 / units, w @ rows.T), right / units

    left, right = sides(matrix, rhs)
    return [left == right] + ([sides(rules, np.zeros(1))[0] >= 0] if rules.shape[0] else [])


def _tops(targets: Policies, peaks: FloatArray | None) -> FloatArray | None:
    if peaks is not None:
        peaks = checked_array("peaks", peaks, len(targets.support))
    if targets.support.all():
        return peaks
    return np.where(targets.support, 1.0 if peaks is None else peaks, 0.0)

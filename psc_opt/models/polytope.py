"""What the programs share: a set of occupancies.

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

from psc_opt._util.arguments import checked_array, public
from psc_opt._util.tolerances import TINY
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError
from psc_opt.io import SetLike, as_set
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.planning import pair_rewards
from psc_opt.sets.base import PolicyClass
from psc_opt.sets.polytope import Polytope

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo

_PAIRS_AT_ONCE = 200
_PEAK_MARGIN = 1e-7


def explicit_set(cmp: CMP, targets: SetLike) -> PolicyClass:
    if not (covered := as_set(cmp, targets)).is_explicit:
        raise InputError("a softmax class has no explicit model: list some of its policies instead")
    return covered


@public
def occupancy_polytope(cmp: CMP, targets: SetLike = None) -> pyo.ConcreteModel:
    """Omega alone, or the occupancies of the `targets`: a Pyomo model with `w`, to build on."""
    import pyomo.environ as pyo

    add_set(model := pyo.ConcreteModel("occupancy_polytope"), explicit_set(cmp, targets))
    return model


def max_occupancy_of(targets: PolicyClass) -> FloatArray:
    """Each pair's peak, by one MDP for each pair, with a margin for rounding."""
    cmp, pairs = targets.cmp, np.arange(targets.cmp.n_pairs)
    found = [
        targets.maximise(pair_rewards(cmp, own)).occupancies()[np.arange(len(own)), own]
        for own in np.array_split(pairs, len(pairs) // _PAIRS_AT_ONCE + 1)
    ]
    return np.minimum(np.concatenate(found) * (1 + _PEAK_MARGIN), 1)


def add_set(
    model: pyo.Block, targets: PolicyClass, peaks: FloatArray | None = None, scaled: bool = False
) -> None:
    """Give a model the sets `states` and `pairs`, the variable `w`, and what keeps w in the set.

    That is `flow`, and `rules` if there are any. For a list it is also `choice`, `one` and
    `chosen`. With `peaks`, also w <= peaks. If `scaled`, the variable is `u`, from 0 to 1, and
    `w` is the expression peaks u.
    """
    import pyomo.environ as pyo

    matrix, rhs, rules = targets.outer.equations.constraints
    tops = _tops(targets, peaks)
    model.states = pyo.RangeSet(0, len(rhs) - 1)
    model.pairs = pyo.RangeSet(0, targets.cmp.n_pairs - 1)
    if scaled and tops is not None:
        model.u = pyo.Var(model.pairs, bounds=lambda _, i: (0, int(tops[i] > 0)))
        model.w = pyo.Expression(model.pairs, rule=lambda _, i: float(tops[i]) * model.u[i])
    else:
        model.w = pyo.Var(model.pairs, bounds=lambda _, i: (0, None if tops is None else tops[i]))
    w = model.w.__getitem__

    @model.Constraint(model.states)
    def flow(_: pyo.Block, s: int) -> pyo.Expression:
        return product(matrix, s, w) == float(rhs[s])

    if rules.shape[0]:
        model.rules = pyo.Constraint(
            range(rules.shape[0]), rule=lambda _, j: product(rules, j, w) >= 0
        )
    if listed := targets.sample:
        points = sparse.csr_array(listed.occupancies.T)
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
    targets: PolicyClass, peaks: FloatArray | None = None
) -> tuple[cp.Variable, list[cp.Constraint]]:
    """A variable named "w", and the constraints that keep it in the set and under any `peaks`."""
    import cvxpy as cp

    w = cp.Variable(targets.cmp.n_pairs, name="w", bounds=[0, _tops(targets, peaks)])
    if listed := targets.sample:
        choice = cp.Variable(len(listed.policies), name="choice", boolean=True)
        return w, [w == choice @ listed.occupancies, cp.sum(choice) == 1]
    return w, constraints_cvxpy(targets.outer, w)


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


def _tops(targets: PolicyClass, peaks: FloatArray | None) -> FloatArray | None:
    if peaks is not None:
        peaks = checked_array("peaks", peaks, len(targets.support))
    if targets.support.all():
        return peaks
    return np.where(targets.support, 1.0 if peaks is None else peaks, 0.0)

"""The constraints that all the programs share: w is the occupancy of a policy in a given set.

If episodes never end, the occupancies of all policies form the polytope

    Omega = {w >= 0 : sum_a w(s,a) - gamma sum_{s',a'} P(s|s',a') w(s',a') = (1 - gamma) mu(s)}.

If they end, these flow equations change and stay linear. A convex set of policies adds equations
and inequalities. A list of policies adds a binary variable for each, and w is the chosen one's.
"""

from __future__ import annotations

from collections.abc import Mapping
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
"""The most pairs whose maximum occupancies are found in one batch, which bounds the memory."""

_MAX_OCCUPANCY_MARGIN = 1e-7
"""The relative margin for rounding on a computed maximum occupancy."""


@public
def occupancy_polytope(cmp: CMP, targets: SetLike = None) -> pyo.ConcreteModel:
    """Build the set of occupancies as a Pyomo model without an objective, to build on.

    The model has w >= 0 and, if episodes never end, these flow equations:

        sum_a w(s,a) - gamma sum_{s',a'} P(s|s',a') w(s',a') = (1 - gamma) mu(s)   for each state s

    Parameters
    ----------
    cmp : CMP
        The MDP.
    targets : PolicySet, path or list of policies, optional
        The policies whose occupancies are allowed, by default all. A softmax class is refused.

    Returns
    -------
    pyomo.environ.ConcreteModel
        It has the sets `states` and `pairs`, the variable `w` and the constraints `flow`. `w[i]` is
        the occupancy of `cmp.pairs[i]`, and is 0 if no target takes that pair. A restricted set of
        targets may add rows to `flow`, and the inequalities `rules`. A list of targets adds a
        binary `choice` for each policy, with the constraints `one` and `chosen`.

    Examples
    --------
    The largest share of the steps that any policy spends swimming up at the top of the river:

    >>> import pyomo.environ as pyo
    >>> import psc_opt as psc
    >>> from psc_opt.models import occupancy_polytope
    >>> from psc_opt.solvers import solve
    >>> river = psc.load("river-swim")
    >>> model = occupancy_polytope(river)
    >>> top = model.w[river.pairs.index(("5", "up"))]
    >>> model.goal = pyo.Objective(expr=top, sense=pyo.maximize)
    >>> round(solve(model).value, 3)
    0.134
    """
    import pyomo.environ as pyo

    model = pyo.ConcreteModel("occupancy_polytope")
    add_occupancy(model, explicit_set(cmp, targets))
    return model


def explicit_set(cmp: CMP, targets: SetLike) -> PolicyClass:
    """Read a set of target policies, which must be convex or a list, so that a model states it."""
    policy_set = as_set(cmp, targets)
    if not policy_set.is_explicit:
        raise InputError("a softmax class has no explicit model: list some of its policies instead")
    return policy_set


def max_occupancy_of(targets: PolicyClass) -> FloatArray:
    """Each pair's maximum occupancy over the targets, shape (n,), with a margin for rounding.

    It solves one MDP for each pair, in which only that pair is rewarded.
    """
    cmp = targets.cmp
    maxima = []
    for pairs in np.array_split(np.arange(cmp.n_pairs), cmp.n_pairs // _PAIRS_AT_ONCE + 1):
        occupancies = targets.maximise(pair_rewards(cmp, pairs)).occupancies()
        maxima.append(occupancies[np.arange(len(pairs)), pairs])
    return np.minimum(np.concatenate(maxima) * (1 + _MAX_OCCUPANCY_MARGIN), 1)


def add_occupancy(
    model: pyo.Block,
    targets: PolicyClass,
    max_occupancy: FloatArray | None = None,
    *,
    scaled: bool = False,
) -> None:
    """Give a model a target's occupancy `w`, with the components of `occupancy_polytope`.

    `max_occupancy`, shape (n,), bounds w from above. If it is given and `scaled` is true, the
    variable is `u`, from 0 to 1, and `w` is the expression `max_occupancy * u`.
    """
    import pyomo.environ as pyo

    equations, rhs, inequalities = targets.outer.equations.constraints
    upper = _upper_bounds(targets, max_occupancy)
    model.states = pyo.RangeSet(0, len(rhs) - 1)
    model.pairs = pyo.RangeSet(0, targets.cmp.n_pairs - 1)
    if upper is None:
        model.w = pyo.Var(model.pairs, bounds=(0, None))
    elif scaled:
        model.u = pyo.Var(model.pairs, bounds=lambda _, i: (0, 1 if upper[i] > 0 else 0))
        model.w = pyo.Expression(model.pairs, rule=lambda _, i: float(upper[i]) * model.u[i])
    else:
        model.w = pyo.Var(model.pairs, bounds=lambda _, i: (0, upper[i]))

    @model.Constraint(model.states)
    def flow(model: pyo.Block, s: int) -> pyo.Expression:
        return row_times(equations, s, model.w) == float(rhs[s])

    if inequalities.shape[0]:

        @model.Constraint(range(inequalities.shape[0]))
        def rules(model: pyo.Block, row: int) -> pyo.Expression:
            return row_times(inequalities, row, model.w) >= 0

    if targets.sample is not None:
        listed = sparse.csr_array(targets.sample.occupancies.T)  # pairs by policies
        model.choice = pyo.Var(range(listed.shape[1]), domain=pyo.Binary)
        model.one = pyo.Constraint(expr=pyo.quicksum(model.choice.values()) == 1)

        @model.Constraint(model.pairs)
        def chosen(model: pyo.Block, i: int) -> pyo.Expression:
            return model.w[i] == row_times(listed, i, model.choice)


def row_times(matrix: sparse.csr_array, row: int, x: Mapping[int, pyo.Var]) -> pyo.Expression:
    """The Pyomo expression sum_i matrix[row, i] x[i], over the row's stored entries."""
    import pyomo.environ as pyo

    stored = slice(matrix.indptr[row], matrix.indptr[row + 1])
    terms = zip(matrix.indices[stored].tolist(), matrix.data[stored].tolist(), strict=True)
    return pyo.quicksum(coefficient * x[i] for i, coefficient in terms)


def occupancy_cvxpy(
    targets: PolicyClass, max_occupancy: FloatArray | None = None
) -> tuple[cp.Variable, list[cp.Constraint]]:
    """A cvxpy variable "w", shape (n,), and the constraints that make it a target's occupancy.

    `max_occupancy`, shape (n,), bounds w from above.
    """
    import cvxpy as cp

    upper = _upper_bounds(targets, max_occupancy)
    w = cp.Variable(targets.cmp.n_pairs, name="w", bounds=[0, upper])
    listed = targets.sample
    if listed is None:
        return w, constraints_cvxpy(targets.outer, w)
    choice = cp.Variable(len(listed.policies), name="choice", boolean=True)
    return w, [w == choice @ listed.occupancies, cp.sum(choice) == 1]


def constraints_cvxpy(
    polytope: Polytope, w: cp.Expression, scale: FloatArray | None = None
) -> list[cp.Constraint]:
    """The polytope's equations and then any inequalities, in cvxpy. They leave out w >= 0.

    Without `scale`, w has shape (n,). With it, w and `scale` have shape (K, n), and each row of w
    is constrained. Each constraint is then divided by the sum of its terms' sizes at w = `scale`,
    so that a solver's tolerance does not swamp a rarely visited state.
    """
    import cvxpy as cp

    def sides(matrix: sparse.csr_array, rhs: FloatArray) -> tuple[cp.Expression, FloatArray]:
        if scale is None:
            return matrix @ w, rhs
        sizes = np.maximum(scale @ abs(matrix).T, TINY)
        return cp.multiply(1 / sizes, w @ matrix.T), rhs / sizes

    equations, rhs, inequalities = polytope.equations.constraints
    left, right = sides(equations, rhs)
    constraints = [left == right]
    if inequalities.shape[0]:
        left, _ = sides(inequalities, np.zeros(inequalities.shape[0]))
        constraints.append(left >= 0)
    return constraints


def _upper_bounds(targets: PolicyClass, max_occupancy: FloatArray | None) -> FloatArray | None:
    """Upper bounds on w, shape (n,), with 0 at the pairs that no target takes. None if needless."""
    if max_occupancy is not None:
        max_occupancy = checked_array("peaks", max_occupancy, shape=(targets.cmp.n_pairs,))
    if targets.support.all():
        return max_occupancy
    return np.where(targets.support, 1.0 if max_occupancy is None else max_occupancy, 0.0)

"""The fewest candidate policies that cover a finite list of targets, as an ILP (Eq. 1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from psc_opt._util.limits import MAX_MODEL_ENTRIES, check_size
from psc_opt._util.types import BoolArray
from psc_opt.errors import InputError

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


def set_cover(covers: ArrayLike) -> pyo.ConcreteModel:
    """Build the ILP for the fewest candidates that cover every listed target, in Pyomo (Eq. 1).

        minimise    sum_j x_j
        subject to  sum_{j : covers[i, j]} x_j >= 1    for each target i
                    x_j in {0, 1}                      for each candidate j

    The optimum says nothing of the policies that are not on the list.

    Parameters
    ----------
    covers : array of bool, shape (targets, candidates)
        Whether candidate j covers target i, as in
        `psc_opt.divergences(cmp, targets, candidates) <= sigma`. At most 4 million may be true.

    Returns
    -------
    pyomo.environ.ConcreteModel
        It has the variable `x`, the objective `size` and the constraints `covered`.

    Raises
    ------
    InputError
        If no candidate covers some target.

    Examples
    --------
    >>> from psc_opt.models import set_cover
    >>> from psc_opt.solvers import solve
    >>> model = set_cover([[1, 1, 0], [0, 1, 0], [0, 0, 1]])
    >>> round(solve(model).value)
    2
    >>> [j for j in model.candidates if model.x[j].value > 0.5]
    [1, 2]
    """
    import pyomo.environ as pyo

    table = _checked(covers)
    model = pyo.ConcreteModel("set_cover")
    model.targets = pyo.RangeSet(0, table.shape[0] - 1)
    model.candidates = pyo.RangeSet(0, table.shape[1] - 1)
    model.x = pyo.Var(model.candidates, domain=pyo.Binary)
    model.size = pyo.Objective(expr=pyo.quicksum(model.x.values()))

    @model.Constraint(model.targets)
    def covered(model: pyo.ConcreteModel, i: int) -> pyo.Expression:
        return pyo.quicksum(model.x[j] for j in np.flatnonzero(table[i]).tolist()) >= 1

    return model


def set_cover_cvxpy(covers: ArrayLike) -> cp.Problem:
    """Build the ILP of `set_cover` in cvxpy.

    Parameters
    ----------
    covers : array of bool, shape (targets, candidates)
        Whether candidate j covers target i. Every target must be covered by some candidate.

    Returns
    -------
    cvxpy.Problem
        It has the binary variable `x` in `var_dict`, and one constraint with a row for each target.

    Examples
    --------
    >>> from psc_opt.models import set_cover_cvxpy
    >>> from psc_opt.solvers import solve
    >>> problem = set_cover_cvxpy([[1, 1, 0], [0, 1, 0], [0, 0, 1]])
    >>> round(solve(problem).value)
    2
    >>> (problem.var_dict["x"].value > 0.5).tolist()
    [False, True, True]
    """
    import cvxpy as cp

    table = _checked(covers)
    x = cp.Variable(table.shape[1], name="x", boolean=True)
    return cp.Problem(cp.Minimize(cp.sum(x)), [table.astype(float) @ x >= 1])


def _checked(covers: ArrayLike) -> BoolArray:
    """`covers` as a boolean matrix, which must be of a moderate size and cover every target."""
    table = np.asarray(covers)
    if table.ndim != 2 or not table.size or not np.isin(table, (0, 1)).all():
        raise InputError("covers must be a table of booleans, targets by candidates")
    check_size(int(table.sum()), MAX_MODEL_ENTRIES, "entries in a set cover", "use fewer")
    uncovered = np.flatnonzero(~table.any(axis=1))
    if uncovered.size:
        raise InputError(f"no candidate covers target {uncovered[0]}")
    return table.astype(bool)

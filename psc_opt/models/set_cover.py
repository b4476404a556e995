"""The fewest candidates that cover a finite list of targets, as an integer program (Eq. 1).

    minimise    sum_j x_j
    subject to  sum_{j : covers[i, j]} x_j >= 1    for each target i
                x_j in {0, 1}                      for each candidate j

Candidate j covers target i when D2(target i||candidate j) <= sigma. The optimum says nothing of
the policies that are not on the list.
"""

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
    """The program for a table of booleans, with a row a target and a column a candidate."""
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
    """The same program in cvxpy."""
    import cvxpy as cp

    table = _checked(covers)
    x = cp.Variable(table.shape[1], name="x", boolean=True)
    return cp.Problem(cp.Minimize(cp.sum(x)), [1.0 * table @ x >= 1])


def _checked(covers: ArrayLike) -> BoolArray:
    table = np.asarray(covers)
    if table.ndim != 2 or not table.size or not np.isin(table, (0, 1)).all():
        raise InputError("covers must be a table of booleans, targets by candidates")
    check_size(int(table.sum()), MAX_MODEL_ENTRIES, "entries in a set cover", "use fewer")
    uncovered = np.flatnonzero(~table.any(axis=1))
    if uncovered.size:
        raise InputError(f"no candidate covers target {uncovered[0]}")
    return table.astype(bool)

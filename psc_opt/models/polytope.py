"""What the programs share: the occupancy polytope, and the occupancies that cover it.

Omega = {w >= 0 : sum_a w(s,a) - gamma sum_{s',a'} P(s|s',a') w(s',a') = (1 - gamma) mu(s)}
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from psc_opt._types import FloatArray
from psc_opt.errors import InputError
from psc_opt.limits import MAX_MODEL_ENTRIES, check_size
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.occupancy import floored_occupancy
from psc_opt.mdp.policy import PoliciesLike, as_vectors
from psc_opt.mdp.polytope import Polytope

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


def add_polytope(model: pyo.Block, omega: Polytope, peaks: FloatArray | None = None) -> None:
    """Give a model the sets `states` and `pairs`, the variable `w`, and `flow`: w in Omega.

    With `peaks`, also w <= peaks.
    """
    import pyomo.environ as pyo

    model.states = pyo.RangeSet(0, omega.cmp.n_states - 1)
    model.pairs = pyo.RangeSet(0, omega.cmp.n_pairs - 1)
    model.w = pyo.Var(model.pairs, bounds=lambda _, i: (0, None if peaks is None else peaks[i]))

    @model.Constraint(model.states)
    def flow(model: pyo.Block, s: int) -> pyo.Expression:
        return equation(omega, s, lambda i: model.w[i])


def equation(
    omega: Polytope, s: int, w: Callable[[int], pyo.Var], times: pyo.Var | float = 1.0
) -> pyo.Expression:
    """State s's equation in the variables `w(i)`, with its right side multiplied by `times`."""
    import pyomo.environ as pyo

    F, b = omega.constraints
    row = slice(F.indptr[s], F.indptr[s + 1])
    terms = zip(F.indices[row].tolist(), F.data[row].tolist(), strict=True)
    return pyo.quicksum(entry * w(i) for i, entry in terms) == float(b[s]) * times


def polytope_cvxpy(
    omega: Polytope, peaks: FloatArray | None = None
) -> tuple[cp.Variable, list[cp.Constraint]]:
    """A variable named "w", and the constraints that keep it in Omega and under any `peaks`."""
    import cvxpy as cp

    w = cp.Variable(omega.cmp.n_pairs, name="w", bounds=[0, peaks])
    return w, constraints_cvxpy(omega, w)


def constraints_cvxpy(
    omega: Polytope, w: cp.Expression, units: FloatArray | None = None
) -> list[cp.Constraint]:
    """Keep w >= 0, or each of its rows, in Omega. Each equation is measured in its `units`."""
    import cvxpy as cp

    F, b = omega.constraints
    return [F @ w == b if units is None else cp.multiply(1 / units, w @ F.T) == b / units]


def covering_occupancies(cmp: CMP, policies: PoliciesLike) -> FloatArray:
    """The occupancies d_k of the policies that have full support.

    Any other policy is at a finite divergence only from a face of Omega, so it cannot lower Z.
    """
    vectors = as_vectors(cmp, policies)
    entries = cmp.transitions.nnz + (1 + len(vectors)) * cmp.n_pairs
    check_size(
        entries, MAX_MODEL_ENTRIES, "coefficients in a model", "use certify, which needs none"
    )
    supported = vectors[np.all(vectors > 0, axis=1)]
    if not len(supported):
        missing = cmp.describe_pair(int(np.argmin(vectors[0])))
        raise InputError(
            f"Z is infinite, since no policy takes every action: policy 0 never takes {missing}"
        )
    return floored_occupancy(cmp, supported)

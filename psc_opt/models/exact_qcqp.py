"""Z of some policies, as a nonconvex quadratically constrained program (Eq. 5, App. B.1).

    maximise    z
    subject to  z <= sum_i w_i^2 / d_ki    for each policy k
                w in Omega, or in the `targets`

The right side is D2(w||d_k), so the optimal w is the occupancy that the policies cover worst. It
is convex in w, which makes the program hard: a local optimum is only a lower bound on Z.

`peaks`, the largest occupancy m_i of each pair, adds the bounds w <= m. They cut nothing off
Omega, and give a global solver a smaller box to branch on. The `scaled` program is in u = w / m,
so that every variable runs from 0 to 1, and a solver's tolerances mean the same for each.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from psc_opt._util.arguments import public
from psc_opt._util.types import FloatArray
from psc_opt.io import SetLike
from psc_opt.mdp.cmp import CMP
from psc_opt.mdp.labelled.policy_forms import PoliciesLike
from psc_opt.models.covering import INVERSE, add_maximin, covering, maximin_cvxpy
from psc_opt.models.polytope import add_set, max_occupancy_of, set_cvxpy

if TYPE_CHECKING:
    import cvxpy as cp
    import pyomo.environ as pyo


@public
def exact_qcqp(
    cmp: CMP,
    policies: PoliciesLike,
    peaks: FloatArray | None = None,
    *,
    targets: SetLike = None,
    scaled: bool = False,
) -> pyo.ConcreteModel:
    """max over w in Omega of min_k D2(w||d_k), in Pyomo, for a global solver."""
    import pyomo.environ as pyo

    cover, model = covering(cmp, policies, targets), pyo.ConcreteModel("exact_qcqp")
    if scaled and peaks is None:
        peaks = max_occupancy_of(cover.targets)
    add_set(model, cover.targets, peaks, scaled)
    add_maximin(model, cover, "divergence", INVERSE, lambda i: model.w[i] ** 2)
    return model


@public
def exact_qcqp_cvxpy(
    cmp: CMP, policies: PoliciesLike, peaks: FloatArray | None = None, *, targets: SetLike = None
) -> cp.Problem:
    """The same program in cvxpy, for Ipopt. It starts from the value of `var_dict["w"]`."""
    import cvxpy as cp

    cover = covering(cmp, policies, targets)
    w, in_omega = set_cvxpy(cover.targets, peaks)
    return maximin_cvxpy(cover, INVERSE, cp.square(w), in_omega)

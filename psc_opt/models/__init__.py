"""Builders of the explicit mathematical programs, as ordinary Pyomo models and cvxpy problems.

A builder solves nothing. Print its model, change it, and hand it to `psc_opt.solvers.solve` or to
any other solver. Pyomo and cvxpy are slow to import, so a builder imports only the one it needs.

| Symbol | Meaning |
|---|---|
| i | One of the n state-action pairs, numbered as in `CMP.pairs`. Labels never enter a model. |
| w | The occupancy of a target policy: its share of the discounted steps at each pair. |
| d_k | The occupancy of the k-th of K given policies. |
| Omega | The occupancies of all policies, {w >= 0 : F w = b}, or of those in `targets`. |
| D2(w, d) | The divergence sum_i w_i^2 / d_i. |
| Z | The worst case, max over w in Omega of min_k D2(w, d_k). |
| m_i | The maximum occupancy of pair i over Omega. |

Equation and theorem numbers refer to Mutti, Del Col and Restelli, arXiv:2202.11079.

A policy that misses a pair of a convex Omega covers only a face of it, and cannot lower Z. In a
program for Z, row k still belongs to the k-th given policy: Pyomo has no row for such a policy, and
in cvxpy its row never binds. If no policy remains, Z is infinite and the builder raises
`InputError`. A program for Z may have 4 million coefficients, not counting the lifted ones.
"""

from psc_opt.models.coverability_lp import coverability_lp
from psc_opt.models.covering import set_policies
from psc_opt.models.exact_qcqp import exact_qcqp, exact_qcqp_cvxpy
from psc_opt.models.leader_step import leader_step
from psc_opt.models.lifted_lp import lifted_lp, lifted_qcqp
from psc_opt.models.lp_surrogate import lp_surrogate, lp_surrogate_cvxpy
from psc_opt.models.off_policy import off_policy
from psc_opt.models.polytope import occupancy_polytope
from psc_opt.models.set_cover import set_cover, set_cover_cvxpy
from psc_opt.models.witness_centre import witness_centre

__all__ = [
    "coverability_lp",
    "exact_qcqp",
    "exact_qcqp_cvxpy",
    "leader_step",
    "lifted_lp",
    "lifted_qcqp",
    "lp_surrogate",
    "lp_surrogate_cvxpy",
    "occupancy_polytope",
    "off_policy",
    "set_cover",
    "set_cover_cvxpy",
    "set_policies",
    "witness_centre",
]

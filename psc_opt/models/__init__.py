"""The mathematical programs, one to a file. Each function builds a model and solves nothing.

The results are ordinary Pyomo models and cvxpy problems: print them, change them, and hand them to
`psc_opt.solvers.solve` or to any other solver. Variables are indexed by pair number, in the order
of `CMP.pairs`, so a user's labels never appear in a model. Pyomo and cvxpy are slow to import, so
each is imported only by the functions that need it.

`matrices` holds the programs that a run solves thousands of times, and is not public.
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

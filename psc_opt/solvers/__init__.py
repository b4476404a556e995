"""The one seam to solvers: SCIP, HiGHS, Clarabel and Ipopt, and any that Pyomo or cvxpy knows.

A solver's module, and with it Pyomo or cvxpy, is imported when it is first used.
"""

from psc_opt._util.budget import Budget
from psc_opt.solvers.dispatch import solve
from psc_opt.solvers.routes import installed_solvers, solver_version, solvers_for
from psc_opt.solvers.solution import Solution, Termination

__all__ = [
    "Budget",
    "Solution",
    "Termination",
    "installed_solvers",
    "solve",
    "solver_version",
    "solvers_for",
]

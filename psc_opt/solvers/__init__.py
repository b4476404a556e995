"""The one seam to SCIP, HiGHS, Clarabel and Ipopt, all run in this process.

A solver's module, and with it Pyomo or cvxpy, is imported when it is first used.
"""

from psc_opt.budget import Budget
from psc_opt.solvers.dispatch import installed_solvers, solve, solvers_for
from psc_opt.solvers.solution import Solution, Termination

__all__ = ["Budget", "Solution", "Termination", "installed_solvers", "solve", "solvers_for"]

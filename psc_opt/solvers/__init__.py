"""`solve`: one way to run any solver on a Pyomo model or a cvxpy problem.

Four solvers are built in, which means called directly, so that they can be interrupted:

| `solver` | Pyomo models | cvxpy problems | Finds |
|---|---|---|---|
| `"highs"` | LP, ILP | LP, ILP | a global optimum |
| `"scip"` | any | | a global optimum |
| `"clarabel"` | | convex | a global optimum |
| `"ipopt"`, from the `ipopt` extra | | smooth | a local optimum, from the variables' values |

Any other solver is reached through Pyomo or cvxpy. No other part of the package imports a solver.
A solver's module, and with it Pyomo or cvxpy, is imported on first use.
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

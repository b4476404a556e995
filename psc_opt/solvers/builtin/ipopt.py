"""Finding local optima of smooth cvxpy problems with Ipopt, from the variables' current values.

This module calls two private functions of cvxpy, because no public call can stop Ipopt and keep
its point. `problem.solve(nlp=True)` takes no callback, so Ctrl-C loses the point or crashes the
process, and older releases of Ipopt have no limit on wall time. `get_problem_data`, the public way
to compile a problem, does not take nonlinear programs. A test fails once `solve` keeps the point.
"""

import cvxpy as cp
from cvxpy.reductions.solvers.nlp_solvers.nlp_solver import Oracles
from cvxpy.reductions.solvers.nlp_solving_chain import _build_nlp_chain, _set_nlp_initial_point

from psc_opt.solvers.builtin.threads import SolverThreads
from psc_opt.solvers.programs import value_if_feasible
from psc_opt.solvers.solution import NOT_STARTED, Request, Run, Solution, Termination

_THREADS = SolverThreads("ipopt", max_threads=1)
"""One solve at a time: MUMPS, Ipopt's linear solver, keeps its work in global variables."""

_TERMINATIONS = {
    0: Termination.LOCAL_OPTIMUM,
    1: Termination.LIMIT,  # solved only to the acceptable level
    5: Termination.LIMIT,  # stopped by the callback
    -1: Termination.LIMIT,  # iterations
    -4: Termination.LIMIT,  # processor time
    -5: Termination.LIMIT,  # wall time
}
"""By Ipopt's return code. Any other is a failure, even "infeasible", which is a local finding."""


def version() -> str:
    """The version of Ipopt itself, and not of cyipopt."""
    from cyipopt import IPOPT_VERSION  # an extra

    return ".".join(map(str, IPOPT_VERSION))


def build(problem: cp.Problem, request: Request) -> Run:
    """Compile the problem with cvxpy, and return the function that runs Ipopt on it.

    These are the steps of `problem.solve(nlp=True)`, with a callback that polls the budget.
    """
    chain, _ = _build_nlp_chain(problem, cp.IPOPT, {})
    _set_nlp_initial_point(problem)
    data, inverse = chain.apply(problem=problem)
    oracles = Oracles(data["_bounds"].new_problem, verbose=False)
    # cyipopt calls this after each iteration, and stops if it returns False.
    oracles.intermediate = lambda *_: not request.budget.spent
    options = {"print_level": 0, "sb": "yes", **request.options}  # "sb" hides the banner

    def run() -> Solution:
        found = chain.solver.solve_via_data(
            data,
            warm_start=False,
            verbose=False,
            solver_opts=options,
            solver_cache={"oracles": oracles},
        )
        termination = _TERMINATIONS.get(found["status"], Termination.FAILURE)
        message = found["status_msg"].decode()
        if termination is Termination.FAILURE:
            return Solution(termination, message=message)
        problem.unpack(chain.invert(found, inverse))
        if termination is Termination.LIMIT:
            return Solution(termination, value_if_feasible(problem), message=message)
        return Solution(termination, float(problem.objective.value), message=message)

    return lambda: _THREADS.run(run, request.budget) or NOT_STARTED

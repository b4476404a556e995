"""Ipopt, through cyipopt: local optima of smooth cvxpy problems, from the variables' values."""

import cvxpy as cp
from cvxpy.reductions.solvers.nlp_solvers.nlp_solver import Oracles
from cvxpy.reductions.solvers.nlp_solving_chain import _build_nlp_chain, _set_nlp_initial_point

from psc_opt.solvers.builtin.threads import SolverThreads
from psc_opt.solvers.programs import value_if_feasible
from psc_opt.solvers.solution import NOT_STARTED, Request, Run, Solution, Termination

_THREADS = SolverThreads("ipopt", 1)
"""MUMPS, its linear solver, keeps its work in global variables."""

# By Ipopt's return code. Its "infeasible" is a local finding that proves nothing: a failure.
_TERMINATIONS = {
    0: Termination.LOCAL_OPTIMUM,
    1: Termination.LIMIT,  # solved only to the acceptable level
    5: Termination.LIMIT,  # stopped by the callback
    -1: Termination.LIMIT,  # iterations
    -4: Termination.LIMIT,  # processor time
    -5: Termination.LIMIT,  # wall time
}


def version() -> str:
    from cyipopt import IPOPT_VERSION  # an extra

    return ".".join(map(str, IPOPT_VERSION))


def build(problem: cp.Problem, request: Request) -> Run:
    """The steps of cvxpy's `solve(nlp=True)`, with a callback that watches the budget.

    Older releases of Ipopt have no limit on wall time, and none can be interrupted otherwise.
    """
    chain, _ = _build_nlp_chain(problem, cp.IPOPT, {})
    _set_nlp_initial_point(problem)
    data, inverse = chain.apply(problem=problem)
    oracles = Oracles(data["_bounds"].new_problem, verbose=False)
    oracles.intermediate = lambda *_: not request.budget.spent
    options = {"print_level": 0, "sb": "yes", **request.options}

    def run() -> Solution:
        found = chain.solver.solve_via_data(data, False, False, options, {"oracles": oracles})
        termination = _TERMINATIONS.get(found["status"], Termination.FAILURE)
        message = found["status_msg"].decode()
        if termination is Termination.FAILURE:
            return Solution(termination, message=message)
        problem.unpack(chain.invert(found, inverse))
        if termination is Termination.LIMIT:
            return Solution(termination, value_if_feasible(problem), message=message)
        return Solution(termination, float(problem.objective.value), message=message)

    return lambda: _THREADS.run(run, request.budget) or NOT_STARTED

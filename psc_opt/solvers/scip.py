"""SCIP: global optima of Pyomo models, nonconvex ones included."""

import pyomo.environ as pyo
from pyomo.common.timing import HierarchicalTimer
from pyomo.contrib.solver.solvers.scip.scip_direct import ScipDirect

from psc_opt.solvers.solution import (
    NOT_STARTED,
    WITHOUT_A_POINT,
    Request,
    Run,
    Solution,
    Termination,
)
from psc_opt.solvers.threads import SolverThreads

_THREADS = SolverThreads("scip", 30)
"""CppAD, inside SCIP, numbers every thread that ever calls it, and crashes at the 64th. This leaves
numbers for a forked child."""

_TERMINATIONS = {
    "optimal": Termination.GLOBAL_OPTIMUM,
    "gaplimit": Termination.GLOBAL_OPTIMUM,
    "primallimit": Termination.THRESHOLD,
    "duallimit": Termination.THRESHOLD,
    "infeasible": Termination.INFEASIBLE,
    "unbounded": Termination.UNBOUNDED,
    "inforunbd": Termination.INFEASIBLE_OR_UNBOUNDED,
    "userinterrupt": Termination.INTERRUPTED,
}


def build(model: pyo.ConcreteModel, request: Request) -> Run:
    # Only Pyomo's translation is used. Its `solve` sets the time limit before translating, and
    # sends the log down a pipe that hangs SCIP when it fills.
    interface = ScipDirect()
    config = interface.config(value={"timer": HierarchicalTimer()})
    scip, loader, _ = interface._create_solver_model(model, config)
    scip.hideOutput()
    scip.setParam("misc/catchctrlc", False)  # It would take the whole process's handler.
    limits = {
        "limits/gap": request.gap,
        "limits/primal": request.stop_at_value,
        "limits/dual": request.stop_at_bound,
    }
    scip.setParams({name: limit for name, limit in limits.items() if limit is not None})
    scip.setParams(dict(request.options))

    def run() -> Solution:
        scip.setParam("limits/time", min(request.budget.remaining, scip.getParam("limits/time")))
        scip.optimizeNogil()
        status = scip.getStatus()
        if status == "timelimit" and request.budget.interrupted:
            status = "userinterrupt"
        otherwise = Termination.LIMIT if status.endswith("limit") else Termination.FAILURE
        termination = _TERMINATIONS.get(status, otherwise)
        if termination in WITHOUT_A_POINT:
            return Solution(termination, message=status)
        value = None
        if scip.getNSols():
            loader.load_vars()
            value = scip.getPrimalbound()
        bound = scip.getDualbound()
        return Solution(termination, value, None if scip.isInfinity(abs(bound)) else bound, status)

    def run_and_free() -> Solution:
        try:
            return run()
        finally:
            scip.freeProb()  # CppAD's memory must go back in the thread that took it.

    def stop() -> None:
        scip.setParam("limits/time", 0)  # `interruptSolve` is an error in some stages of a solve.

    return lambda: _THREADS.run(run_and_free, request.budget, stop) or NOT_STARTED

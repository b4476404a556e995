"""SCIP: global optima of Pyomo models, nonconvex ones included."""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager

import pyomo.environ as pyo
from pyomo.common.tee import redirect_fd
from pyomo.common.timing import HierarchicalTimer
from pyomo.contrib.solver.solvers.scip.scip_direct import ScipDirect

from psc_opt.solvers.solution import Request, Run, Solution, Termination

_TERMINATIONS = {
    "optimal": Termination.GLOBAL_OPTIMUM,
    "gaplimit": Termination.GLOBAL_OPTIMUM,
    "primallimit": Termination.THRESHOLD,
    "duallimit": Termination.THRESHOLD,
    "infeasible": Termination.INFEASIBLE,
    "unbounded": Termination.UNBOUNDED,
    "userinterrupt": Termination.INTERRUPTED,
}


def build(model: pyo.ConcreteModel, request: Request) -> Run:
    # Only Pyomo's translation is used. Its `solve` sets the time limit before translating, and
    # sends the log down a pipe that hangs SCIP when it fills.
    interface = ScipDirect()
    config = interface.config(value={"timer": HierarchicalTimer()})
    scip, loader, _ = interface._create_solver_model(model, config)
    scip.hideOutput()
    limits = {
        "limits/gap": request.gap,
        "limits/primal": request.stop_at_value,
        "limits/dual": request.stop_at_bound,
    }
    scip.setParams({name: limit for name, limit in limits.items() if limit is not None})
    scip.setParams(dict(request.options))

    def run() -> Solution:
        scip.setParam("limits/time", min(request.budget.remaining, scip.getParam("limits/time")))
        with _silence():
            scip.optimizeNogil()
        status = scip.getStatus()
        if status == "userinterrupt":  # SCIP takes Ctrl-C for itself while it runs.
            request.budget.interrupt()
        otherwise = Termination.LIMIT if status.endswith("limit") else Termination.FAILURE
        termination = _TERMINATIONS.get(status, otherwise)
        if termination in (Termination.INFEASIBLE, Termination.UNBOUNDED, Termination.FAILURE):
            return Solution(termination, message=status)
        value = None
        if scip.getNSols():
            loader.load_vars()
            value = scip.getPrimalbound()
        bound = scip.getDualbound()
        return Solution(termination, value, None if scip.isInfinity(abs(bound)) else bound, status)

    return run


@contextmanager
def _silence() -> Iterator[None]:
    """Discard what bypasses SCIP's log: its notice of Ctrl-C, and its LP solver's warnings."""
    with redirect_fd(1, synchronize=False), redirect_fd(2, synchronize=False):
        try:
            yield
        finally:
            if os.name == "posix":  # Or C's buffer would come out later, in the real output.
                ctypes.CDLL(None).fflush(None)

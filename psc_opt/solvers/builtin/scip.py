"""Solving Pyomo models, nonconvex ones included, to global optimality with SCIP."""

import tempfile
from pathlib import Path

import pyomo.environ as pyo
import pyscipopt
from pyomo.repn.plugins.nl_writer import NLWriter

from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt.solvers.builtin.threads import SolverThreads
from psc_opt.solvers.solution import (
    NOT_STARTED,
    WITHOUT_A_POINT,
    Request,
    Run,
    Solution,
    Termination,
)

_THREADS = SolverThreads("scip", max_threads=30)
"""CppAD, inside SCIP, numbers every thread that ever calls it, and crashes at the 64th. A cap of 30
leaves as many numbers for a forked child."""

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
"""By SCIP's status. Any other is a limit if it ends in "limit", and else a failure."""


def build(model: pyo.ConcreteModel, request: Request) -> Run:
    """Load the model into SCIP, and return the function that runs SCIP on it.

    Pyomo only writes the model. Its own interfaces to SCIP take over Ctrl-C and redirect output.
    """
    scip = pyscipopt.Model()
    scip.hideOutput()
    variables = _load(scip, model)
    scip.setParam("misc/catchctrlc", False)  # It would take the whole process's handler.
    stopping = {
        "limits/gap": request.gap,
        "limits/primal": request.stop_at_value,
        "limits/dual": request.stop_at_bound,
    }
    scip.setParams({name: value for name, value in stopping.items() if value is not None})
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
            best = scip.getBestSol()
            for in_pyomo, in_scip in variables:
                in_pyomo.set_value(best[in_scip], skip_validation=True)
            value = scip.getPrimalbound()
        bound = scip.getDualbound()
        if scip.isInfinity(abs(bound)):
            bound = None
        return Solution(termination, value, bound, status)

    def run_and_free() -> Solution:
        try:
            return run()
        finally:
            scip.freeProb()  # CppAD's memory must go back in the thread that took it.

    def stop() -> None:
        scip.setParam("limits/time", 0)  # `interruptSolve` is an error in some stages of a solve.

    return lambda: _THREADS.run(run_and_free, request.budget, stop) or NOT_STARTED


def version() -> str:
    """The version of SCIP itself, and not of PySCIPOpt."""
    scip = pyscipopt.Model()
    return f"{scip.getMajorVersion()}.{scip.getMinorVersion()}.{scip.getTechVersion()}"


def _load(
    scip: pyscipopt.Model, model: pyo.ConcreteModel
) -> list[tuple[pyo.Var, pyscipopt.Variable]]:
    """Pass the model to SCIP as an .nl file. Returns each Pyomo variable with SCIP's variable."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "model.nl"
        with path.open("w", newline="") as file, PYOMO_WRITERS:
            written = NLWriter().write(model, file, linear_presolve=False, scale_model=False)
        # SCIP reorders its variables, so they are matched by names from a .col file.
        names = [f"column{i}" for i in range(len(written.variables))]
        path.with_suffix(".col").write_text("".join(f"{name}\n" for name in names), newline="")
        scip.readProblem(str(path))
    named = {x.name: x for x in scip.getVars()}
    return [(x, named[name]) for x, name in zip(written.variables, names, strict=True)]

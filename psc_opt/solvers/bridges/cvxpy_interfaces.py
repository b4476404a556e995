"""What cvxpy does not say of a solver: its options' names, its bound and its package."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import cvxpy as cp

from psc_opt.solvers.bridges.option_names import StoppingOptions


@dataclass(frozen=True)
class Interface:
    limits: StoppingOptions = field(default_factory=StoppingOptions)
    group: str | None = None
    """The option that holds the solver's own options, if one does."""
    bound: Callable[[Any], float] | None = None
    """From the raw result, the bound on the minimum that cvxpy compiled, without its constant."""
    always_has_gap: bool = False
    """Whether its gap governs continuous problems too."""
    has_duals: bool = True
    package: str | None = None
    """The distribution whose version is the solver's, if it is not named after the solver."""


_INTERFACES = {
    cp.CBC: Interface(
        StoppingOptions(
            ("maximumSeconds",),
            slack=("allowableGap", "allowableFractionGap", "allowablePercentageGap"),
        )
    ),
    cp.COPT: Interface(StoppingOptions(("TimeLimit",), ("RelGap",), ("AbsGap",)), package="coptpy"),
    cp.CPLEX: Interface(
        StoppingOptions(("timelimit",), ("mip.tolerances.mipgap",), ("mip.tolerances.absmipgap",)),
        "cplex_params",
        lambda raw: raw["model"].solution.MIP.get_best_objective(),
    ),
    cp.GLOP: Interface(StoppingOptions(("time_limit_sec",)), package="ortools"),
    cp.GLPK_MI: Interface(StoppingOptions(slack=("mip_gap",))),
    cp.GUROBI: Interface(
        StoppingOptions(("TimeLimit",), ("MIPGap",), ("MIPGapAbs",)),
        bound=lambda raw: raw["model"].ObjBound,
        package="gurobipy",
    ),
    cp.MOSEK: Interface(
        StoppingOptions(
            ("MSK_DPAR_OPTIMIZER_MAX_TIME",),
            ("MSK_DPAR_MIO_TOL_REL_GAP", "eps"),
            ("MSK_DPAR_MIO_TOL_ABS_GAP",),
        ),
        "mosek_params",
    ),
    cp.OSQP: Interface(
        StoppingOptions(("time_limit",), ("eps_rel",), ("eps_abs",)), always_has_gap=True
    ),
    cp.PDLP: Interface(StoppingOptions(("time_limit_sec",)), package="ortools"),
    cp.SCIP: Interface(
        StoppingOptions(("limits/time",), ("limits/gap",), ("limits/absgap",)),
        "scip_params",
        lambda raw: raw["model"].getDualbound(),
        always_has_gap=True,
        has_duals=False,  # cvxpy's are wrong where SCIP has made a row into a variable's bound.
    ),
    cp.SCIPY: Interface(
        StoppingOptions(("time_limit",), ("mip_rel_gap",)),
        "scipy_options",
        lambda raw: raw["mip_dual_bound"],
    ),
    cp.SCS: Interface(
        StoppingOptions(("time_limit_secs",), ("eps", "eps_rel", "eps_abs")), always_has_gap=True
    ),
    cp.UNO: Interface(StoppingOptions(("time_limit",)), package="unopy"),
    cp.XPRESS: Interface(StoppingOptions(gap=("miprelstop",), slack=("mipabsstop",))),
}


def interface_of(solver: str) -> Interface:
    return _INTERFACES.get(solver.upper(), Interface())

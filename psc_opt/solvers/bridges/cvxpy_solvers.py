"""A table of what cvxpy does not say of a solver: its stopping options, bound and package."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import cvxpy as cp

from psc_opt.solvers.bridges.stopping_options import StoppingOptions


@dataclass(frozen=True)
class SolverInfo:
    """Facts about one solver. The defaults assume nothing, and serve for an unlisted solver."""

    stopping: StoppingOptions = field(default_factory=StoppingOptions)
    option_group: str | None = None
    """The option of cvxpy that holds a dictionary of the solver's own options, if one does."""
    read_bound: Callable[[Any], float] | None = None
    """From the raw result to the bound on the compiled minimum, which lacks the constant."""
    always_has_gap: bool = False
    """Whether the gap option applies to continuous problems too."""
    has_duals: bool = True
    """Whether the multipliers that cvxpy reports can be trusted."""
    package: str | None = None
    """The distribution whose version is the solver's, if it is not named after the solver."""


_SOLVERS = {
    cp.CBC: SolverInfo(
        StoppingOptions(
            seconds=("maximumSeconds",),
            other_gaps=("allowableGap", "allowableFractionGap", "allowablePercentageGap"),
        )
    ),
    cp.COPT: SolverInfo(
        StoppingOptions(seconds=("TimeLimit",), gap=("RelGap",), other_gaps=("AbsGap",)),
        package="coptpy",
    ),
    cp.CPLEX: SolverInfo(
        StoppingOptions(
            seconds=("timelimit",),
            gap=("mip.tolerances.mipgap",),
            other_gaps=("mip.tolerances.absmipgap",),
        ),
        option_group="cplex_params",
        read_bound=lambda raw: raw["model"].solution.MIP.get_best_objective(),
    ),
    cp.GLOP: SolverInfo(StoppingOptions(seconds=("time_limit_sec",)), package="ortools"),
    cp.GLPK_MI: SolverInfo(StoppingOptions(other_gaps=("mip_gap",))),
    cp.GUROBI: SolverInfo(
        StoppingOptions(seconds=("TimeLimit",), gap=("MIPGap",), other_gaps=("MIPGapAbs",)),
        read_bound=lambda raw: raw["model"].ObjBound,
        package="gurobipy",
    ),
    cp.MOSEK: SolverInfo(
        StoppingOptions(
            seconds=("MSK_DPAR_OPTIMIZER_MAX_TIME",),
            gap=("MSK_DPAR_MIO_TOL_REL_GAP", "eps"),
            other_gaps=("MSK_DPAR_MIO_TOL_ABS_GAP",),
        ),
        option_group="mosek_params",
    ),
    cp.OSQP: SolverInfo(
        StoppingOptions(seconds=("time_limit",), gap=("eps_rel",), other_gaps=("eps_abs",)),
        always_has_gap=True,
    ),
    cp.PDLP: SolverInfo(StoppingOptions(seconds=("time_limit_sec",)), package="ortools"),
    cp.SCIP: SolverInfo(
        StoppingOptions(
            seconds=("limits/time",), gap=("limits/gap",), other_gaps=("limits/absgap",)
        ),
        option_group="scip_params",
        read_bound=lambda raw: raw["model"].getDualbound(),
        always_has_gap=True,
        has_duals=False,  # cvxpy's are wrong where SCIP has made a row into a variable's bound.
    ),
    cp.SCIPY: SolverInfo(
        StoppingOptions(seconds=("time_limit",), gap=("mip_rel_gap",)),
        option_group="scipy_options",
        read_bound=lambda raw: raw["mip_dual_bound"],
    ),
    cp.SCS: SolverInfo(
        StoppingOptions(seconds=("time_limit_secs",), gap=("eps", "eps_rel", "eps_abs")),
        always_has_gap=True,
    ),
    cp.UNO: SolverInfo(StoppingOptions(seconds=("time_limit",)), package="unopy"),
    cp.XPRESS: SolverInfo(StoppingOptions(gap=("miprelstop",), other_gaps=("mipabsstop",))),
}


def solver_info(solver: str) -> SolverInfo:
    """The facts about a solver, by its name in cvxpy, in upper or lower case."""
    return _SOLVERS.get(solver.upper(), SolverInfo())

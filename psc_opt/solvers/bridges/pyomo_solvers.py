"""A table of what Pyomo does not say of a solver: its stopping options, and if it is global."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pyomo.environ as pyo
from pyomo.contrib.appsi.base import SolverFactory as AppsiFactory
from pyomo.contrib.solver.common.factory import SolverFactory as ModernFactory
from pyomo.opt import OptSolver, UnknownSolver
from pyomo.solvers.plugins.solvers.ASL import ASL

from psc_opt.solvers.bridges.stopping_options import StoppingOptions


@dataclass(frozen=True)
class SolverInfo:
    """Facts about one solver. The defaults assume nothing, and serve for an unlisted solver."""

    interfaces: tuple[str, ...] = ()
    """The names of Pyomo's interfaces to the solver, as `_interface_name` gives them."""
    how_to_install: str = (
        "install it, and put its program on PATH or its Python package beside Pyomo"
    )
    stopping: StoppingOptions = field(default_factory=StoppingOptions)
    is_global: bool = False
    """Whether the solver's optimum and bound hold for the whole of a nonconvex model."""
    retry_options: Mapping[str, None] = field(default_factory=dict)
    """Flags for a second run, if the first ends with a status that Pyomo cannot read."""
    whole_seconds: bool = False
    """Whether the time limit takes no fraction, and so is left to Pyomo's `timelimit`."""


SCIP = SolverInfo(
    interfaces=("scip", "scip_direct", "scip_persistent"),
    stopping=StoppingOptions(
        seconds=("limits/time",), gap=("limits/gap",), other_gaps=("limits/absgap",)
    ),
    is_global=True,
)

_SOLVERS = (
    SolverInfo(
        interfaces=("baron",),
        how_to_install="get it from minlp.com, and put baron on PATH",
        stopping=StoppingOptions(seconds=("MaxTime",), gap=("EpsR",), other_gaps=("EpsA",)),
        is_global=True,
    ),
    SolverInfo(
        interfaces=("cbc",),
        how_to_install="run apt-get install coinor-cbc, or conda install coin-or-cbc",
        stopping=StoppingOptions(
            seconds=("sec(onds)",),
            gap=("ratio(Gap)",),
            other_gaps=("allow(ableGap)", "inc(rement)"),
        ),
    ),
    SolverInfo(
        interfaces=("asl:couenne",),
        stopping=StoppingOptions(other_gaps=("allowable_gap", "allowable_fraction_gap")),
        is_global=True,
    ),
    SolverInfo(
        interfaces=("cplex", "cplexdirect", "cplex_persistent"),
        how_to_install="run pip install cplex",
        stopping=StoppingOptions(
            seconds=("timelimit",),
            gap=("mip_tolerances_mipgap", "mipgap"),
            other_gaps=("mip_tolerances_absmipgap",),
        ),
    ),
    SolverInfo(
        interfaces=("cyipopt",),
        how_to_install='run pip install ".[ipopt]" in the psc_opt checkout',
        stopping=StoppingOptions(seconds=("max_cpu_time",)),
    ),
    SolverInfo(
        interfaces=("glpk",),
        how_to_install="run apt-get install glpk-utils, or conda install glpk",
        stopping=StoppingOptions(seconds=("tmlim",), other_gaps=("mipgap",)),
        retry_options={"nopresol": None},
        whole_seconds=True,
    ),
    SolverInfo(
        interfaces=(
            "gurobi",
            "gurobi_direct",
            "gurobi_direct_minlp",
            "gurobi_persistent",
            "asl:gurobi",
            "asl:gurobi_ampl",
        ),
        how_to_install="run pip install gurobipy",
        stopping=StoppingOptions(
            seconds=("TimeLimit",), gap=("MIPGap",), other_gaps=("MIPGapAbs",)
        ),
        is_global=True,
    ),
    SolverInfo(
        interfaces=("highs",),
        stopping=StoppingOptions(
            seconds=("time_limit",), gap=("mip_rel_gap",), other_gaps=("mip_abs_gap",)
        ),
    ),
    SolverInfo(
        interfaces=("ipopt", "asl:ipopt"),
        how_to_install="for the program, run conda install ipopt; the built-in ipopt reads cvxpy",
        stopping=StoppingOptions(seconds=("max_cpu_time",)),
    ),
    SolverInfo(
        interfaces=("maingo",),
        how_to_install="run pip install maingopy",
        stopping=StoppingOptions(seconds=("maxTime",), gap=("epsilonR",), other_gaps=("epsilonA",)),
        is_global=True,
    ),
    SolverInfo(
        interfaces=("mosek_direct", "mosek_persistent"),
        how_to_install="run pip install mosek",
        stopping=StoppingOptions(
            seconds=("dparam.optimizer_max_time",),
            gap=("dparam.mio_tol_rel_gap",),
            other_gaps=("dparam.mio_tol_abs_gap",),
        ),
    ),
    SCIP,
    SolverInfo(
        interfaces=("xpress_direct", "xpress_persistent"),
        how_to_install="run pip install xpress",
        stopping=StoppingOptions(
            seconds=("timelimit",), gap=("miprelstop", "mipgap"), other_gaps=("mipabsstop",)
        ),
    ),
)

_BY_INTERFACE = {name: info for info in _SOLVERS for name in info.interfaces}


def solver_info(instance: Any) -> SolverInfo:
    """The facts about the solver behind a Pyomo solver object, whatever name the user gave it."""
    return _BY_INTERFACE.get(_interface_name(instance), SolverInfo())


def _interface_name(instance: Any) -> str:
    """Pyomo's own name for a solver object's interface, or "" if the table lacks its class.

    A classic interface states its `type`, and the generic one for programs that read AMPL's files
    states its program. Any other is matched against the classes that Pyomo has registered.
    """
    if isinstance(instance, ASL):
        return f"asl:{Path(str(instance.options.solver)).stem}"
    if isinstance(instance, OptSolver | UnknownSolver):
        return str(instance.type)
    for factory in ModernFactory, AppsiFactory, pyo.SolverFactory:
        for name in _BY_INTERFACE:
            if name in factory and isinstance(instance, factory.get_class(name)):
                return name
    return ""

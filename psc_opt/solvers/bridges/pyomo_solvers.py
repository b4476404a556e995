"""What Pyomo does not say of a solver: its options' names, its reach, and where to get it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from psc_opt.solvers.bridges.option_names import StoppingOptions


@dataclass(frozen=True)
class Family:
    """One solver, behind any of Pyomo's interfaces to it."""

    source: str = "install it, and put its program on PATH or its Python package beside Pyomo"
    limits: StoppingOptions = field(default_factory=StoppingOptions)
    is_global: bool = False
    """Whether its optimum and bound hold for the whole of a nonconvex model."""
    plainly: Mapping[str, None] = field(default_factory=dict)
    """Flags for a second run, if the first ends in a way that Pyomo cannot read."""
    whole_seconds: bool = False
    """Whether its time limit takes no fraction, and so is left to Pyomo's `timelimit`."""


_IPOPT = StoppingOptions(("max_cpu_time",))

_FAMILIES = {
    "baron": Family(
        "get it from minlp.com, and put baron on PATH",
        StoppingOptions(("MaxTime",), ("EpsR",), ("EpsA",)),
        is_global=True,
    ),
    "cbc": Family(
        "run apt-get install coinor-cbc, or conda install coin-or-cbc",
        StoppingOptions(("sec(onds)",), ("ratio(Gap)",), ("allow(ableGap)", "inc(rement)")),
    ),
    "couenne": Family(
        limits=StoppingOptions(slack=("allowable_gap", "allowable_fraction_gap")), is_global=True
    ),
    "cplex": Family(
        "run pip install cplex",
        StoppingOptions(
            ("timelimit",), ("mip_tolerances_mipgap", "mipgap"), ("mip_tolerances_absmipgap",)
        ),
    ),
    "glpk": Family(
        "run apt-get install glpk-utils, or conda install glpk",
        StoppingOptions(("tmlim",), slack=("mipgap",)),
        plainly={"nopresol": None},
        whole_seconds=True,
    ),
    "gurobi": Family(
        "run pip install gurobipy",
        StoppingOptions(("TimeLimit",), ("MIPGap",), ("MIPGapAbs",)),
        is_global=True,
    ),
    "highs": Family(limits=StoppingOptions(("time_limit",), ("mip_rel_gap",), ("mip_abs_gap",))),
    "cyipopt": Family('run pip install ".[ipopt]" in the psc_opt checkout', _IPOPT),
    "ipopt": Family(
        "for the program, run conda install ipopt; the built-in ipopt reads cvxpy", _IPOPT
    ),
    "maingo": Family(
        "run pip install maingopy",
        StoppingOptions(("maxTime",), ("epsilonR",), ("epsilonA",)),
        is_global=True,
    ),
    "mosek": Family(
        "run pip install mosek",
        StoppingOptions(
            ("dparam.optimizer_max_time",), ("dparam.mio_tol_rel_gap",), ("dparam.mio_tol_abs_gap",)
        ),
    ),
    "scip": Family(
        limits=StoppingOptions(("limits/time",), ("limits/gap",), ("limits/absgap",)),
        is_global=True,
    ),
    "xpress": Family(
        "run pip install xpress",
        StoppingOptions(("timelimit",), ("miprelstop", "mipgap"), ("mipabsstop",)),
    ),
}


def family_of(name: str) -> Family:
    """By any name that has the solver's in it, such as gurobi_direct or appsi_gurobi."""
    known = (family for key, family in _FAMILIES.items() if key in name.lower())
    return Family() if name.startswith("scipy") else next(known, Family())

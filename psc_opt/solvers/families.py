"""What Pyomo does not say of a solver: its options' names, its reach, and where to get it."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Family:
    """One solver, behind any of Pyomo's interfaces to it."""

    source: str = "install it, and put its program on PATH or its Python package beside Pyomo"
    time_limit: str | None = None
    """Its option for the seconds, where an interface ignores Pyomo's own `timelimit`."""
    gap: str | None = None
    """Its option for the relative gap."""
    is_global: bool = False
    """Whether its optimum and bound hold for the whole of a nonconvex model."""
    plainly: Mapping[str, None] = field(default_factory=dict)
    """Flags for a second run, if the first ends in a way that Pyomo cannot read."""


_FAMILIES = {
    "baron": Family("get it from minlp.com, and put baron on PATH", "MaxTime", "EpsR", True),
    "cbc": Family("run apt-get install coinor-cbc, or conda install coin-or-cbc", gap="ratio"),
    "couenne": Family(is_global=True),
    "cplex": Family("run pip install cplex", "timelimit", "mip_tolerances_mipgap"),
    "glpk": Family(
        "run apt-get install glpk-utils, or conda install glpk", plainly={"nopresol": None}
    ),
    "gurobi": Family("run pip install gurobipy", "TimeLimit", "MIPGap", True),
    "cyipopt": Family('run pip install ".[ipopt]" in the psc_opt checkout', "max_cpu_time"),
    "ipopt": Family(
        "for the program, run conda install ipopt; the built-in ipopt reads cvxpy", "max_cpu_time"
    ),
    "maingo": Family("run pip install maingopy", is_global=True),
    "mosek": Family("run pip install mosek", "dparam.optimizer_max_time", "dparam.mio_tol_rel_gap"),
    "scip": Family(is_global=True),
    "xpress": Family("run pip install xpress", "timelimit", "mipgap"),
}


def family_of(name: str) -> Family:
    """By any name that has the solver's in it, such as gurobi_direct or appsi_gurobi."""
    known = (family for key, family in _FAMILIES.items() if key in name.lower())
    return Family() if name.startswith("scipy") else next(known, Family())

"""What a solver said and Pyomo does not pass on, read from the solver's own model or log."""

import re
from typing import Any

_GUROBI_ENDINGS = {
    16: "workLimit",
    17: "memoryLimit",
    18: "locallyOptimal",
    19: "locallyInfeasible",
}
"""By status, those that Pyomo has no word for."""

_CBC_ROUNDING = 5e-4
"""CBC's summary has three decimals."""


def gurobi_model(*holders: Any) -> Any:
    """The `gurobipy.Model` that an interface, or its loader of solutions, has kept, or None."""
    models = (getattr(holder, "_solver_model", None) for holder in holders)
    return next((model for model in models if type(model).__module__.startswith("gurobipy")), None)


def gurobi_ending(model: Any, message: str = "") -> str | None:
    """An interface that keeps no model names the status in its message."""
    if model is not None:
        return _GUROBI_ENDINGS.get(model.Status)
    named = re.search(r"Unhandled Gurobi solve status \((\d+)\)", message)
    return _GUROBI_ENDINGS.get(int(named[1])) if named else None


def cbc_bound(log: str, value: float, sense: int, is_proof: bool) -> float | None:
    """Pyomo may give the root's bound, or the value, or for a maximum the wrong sign.

    `is_proof` says whether a search that ran to its end proves `value`.
    """
    is_optimal = "Result - Optimal solution found" in log
    if is_optimal and (gaps := re.findall(r"Exiting as integer gap of (\S+)", log)):
        return value - sense * float(gaps[-1])
    if summary := re.search(r"^(?:Lower|Upper) bound: +(\S+)", log, re.MULTILINE):
        return float(summary[1]) - sense * _CBC_ROUNDING
    return value if is_optimal and is_proof else None

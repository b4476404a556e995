"""Statuses and bounds that Pyomo does not pass on, read from Gurobi's model and from CBC's log."""

import re
from typing import Any

from psc_opt._util.imports import is_instance

_GUROBI_CONDITIONS = {
    16: "workLimit",
    17: "memoryLimit",
    18: "locallyOptimal",
    19: "locallyInfeasible",
}
"""A termination condition for each of Gurobi's status codes that Pyomo does not translate."""

_CBC_ROUNDING = 5e-4
"""CBC's summary has three decimals."""


def gurobi_model(holder: Any) -> Any:
    """The `gurobipy.Model` kept by a Pyomo interface or solution loader, or None.

    Pyomo has no public access to that model, so this reads a private attribute.
    """
    model = getattr(holder, "_solver_model", None)
    return model if is_instance(model, "gurobipy.Model") else None


def gurobi_condition(holder: Any, message: str = "") -> str | None:
    """The termination condition if Gurobi stopped with a status unknown to Pyomo, or else None.

    The status comes from the model that `holder` keeps or, without one, from Pyomo's `message`.
    """
    model = gurobi_model(holder)
    if model is not None:
        return _GUROBI_CONDITIONS.get(model.Status)
    status = re.search(r"Unhandled Gurobi solve status \((\d+)\)", message)
    return _GUROBI_CONDITIONS.get(int(status[1])) if status else None


def cbc_bound(log: str, value: float, sense: int, is_tight: bool) -> float | None:
    """CBC's bound on the optimum, from its log, or None if the log shows none.

    Pyomo's own figure may be the root's bound, a copy of `value`, or of the wrong sign. `sense` is
    1 for a minimum and -1 for a maximum. If `is_tight`, no option has loosened the search, so a
    search that ran to its end proves `value`.
    """
    is_optimal = "Result - Optimal solution found" in log
    final_gaps = re.findall(r"Exiting as integer gap of (\S+)", log)
    if is_optimal and final_gaps:
        return value - sense * float(final_gaps[-1])
    summary = re.search(r"^(?:Lower|Upper) bound: +(\S+)", log, re.MULTILINE)
    if summary:
        return float(summary[1]) - sense * _CBC_ROUNDING
    return value if is_optimal and is_tight else None

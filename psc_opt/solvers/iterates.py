"""Reading the point at which an interior-point method stopped."""

import cvxpy as cp
import numpy as np

from psc_opt.tolerances import FEASIBLE


def value_if_feasible(problem: cp.Problem) -> float | None:
    """The objective at the variables' values. Iterates need not be feasible before the end."""
    residuals = [constraint.residual for constraint in problem.constraints]
    feasible = all(np.max(residual) <= FEASIBLE for residual in residuals)
    return float(problem.objective.value) if feasible else None

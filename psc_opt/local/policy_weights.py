"""Choose weights on the K policies for the coverability and surrogate bounds, from LP duals.

Any non-negative weights give a true bound, so a solver can only make it looser.
"""

from importlib import import_module

import numpy as np

from psc_opt._util.budget import Budget
from psc_opt._util.types import FloatArray
from psc_opt.certificates.surrogate import Weigh
from psc_opt.errors import InputError, SolverWarning, warn
from psc_opt.models import lp_surrogate, lp_surrogate_cvxpy
from psc_opt.relaxations.maximin import Maximin
from psc_opt.sets.polytope import Polytope
from psc_opt.solvers import Solution, Termination, solve
from psc_opt.solvers.programs import Library
from psc_opt.solvers.routes import SolverLike, library_for

_MAX_LP_TRANSITIONS = 100_000
"""Past this size, the LP for the coverability bound's weights takes longer than it is worth."""


def coverability_weights(
    targets: Polytope, d: FloatArray, max_occupancy: FloatArray, budget: Budget
) -> FloatArray | None:
    """The weights, shape (K,), that make the coverability bound least, if the LP is solved."""
    if len(d) == 1 or targets.cmp.transitions.nnz > _MAX_LP_TRANSITIONS:
        return None
    solved = Maximin(targets, len(d), d.mean(axis=0)).solve(max_occupancy / d, budget)
    return solved[1] if solved else None


def weights_by_matrices(
    targets: Polytope, policies: FloatArray, d: FloatArray, budget: Budget
) -> FloatArray | None:
    """The surrogate bound's weights, shape (K,), from HiGHS. None for K = 1 or a failed LP."""
    if len(d) == 1:
        return None
    solved = Maximin(targets, len(d), d.mean(axis=0)).solve(d**-0.5, budget)
    return solved[1] if solved else None


def weights_by_model(solver: SolverLike, budget: Budget) -> Weigh:
    """A function that takes the surrogate's weights from `lp_surrogate` on this solver."""
    in_pyomo = library_for(solver, budget) is Library.PYOMO

    def weigh(
        targets: Polytope, policies: FloatArray, d: FloatArray, budget: Budget
    ) -> FloatArray | None:
        with budget.importing():
            import_module("pyomo.environ" if in_pyomo else "cvxpy")
        solved = _solved_in_pyomo if in_pyomo else _solved_in_cvxpy
        solution, duals = solved(targets, policies, solver, budget)
        if duals is not None and 0 < np.abs(duals).sum() < np.inf:
            return np.abs(duals)  # Solvers differ over the sign.
        if solution.termination in (Termination.GLOBAL_OPTIMUM, Termination.LOCAL_OPTIMUM):
            raise InputError(f"{solution.solver} gives no duals: choose another solver for the LP")
        if not budget.spent:
            cause = f"{solution.termination}: {solution.message}"
            message = f"{solution.solver} did not solve the LP ({cause}), so the bound is looser"
            warn(message, SolverWarning)
        return None

    return weigh


def _solved_in_pyomo(
    targets: Polytope, policies: FloatArray, solver: SolverLike, budget: Budget
) -> tuple[Solution, FloatArray | None]:
    import pyomo.environ as pyo

    model = lp_surrogate(targets.cmp, policies, targets=targets)
    model.dual = pyo.Suffix(direction=pyo.Suffix.IMPORT)
    solution = solve(model, solver, budget=budget)
    return solution, np.array([model.dual.get(row, 0.0) for row in model.surrogate.values()])


def _solved_in_cvxpy(
    targets: Polytope, policies: FloatArray, solver: SolverLike, budget: Budget
) -> tuple[Solution, FloatArray | None]:
    problem = lp_surrogate_cvxpy(targets.cmp, policies, targets=targets)
    return solve(problem, solver, budget=budget), problem.constraints[0].dual_value

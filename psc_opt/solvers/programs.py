"""Inspecting a Pyomo model or a cvxpy problem: its class, its objective and its current point."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

import numpy as np

from psc_opt._util.imports import is_instance
from psc_opt._util.tolerances import FEASIBILITY, INTEGRALITY
from psc_opt.errors import InputError


class Library(StrEnum):
    """A modelling library."""

    PYOMO = "Pyomo"
    CVXPY = "cvxpy"


def written_in(model: Any) -> Library:
    """The library of a model, found without importing either. Anything else is an `InputError`."""
    if is_instance(model, "pyomo.core.base.block.BlockData"):
        return Library.PYOMO
    if is_instance(model, "cvxpy.problems.problem.Problem"):
        return Library.CVXPY
    raise InputError(f"expected a Pyomo model or a cvxpy problem, not {type(model).__name__}")


def objective_of(model: Any) -> Any:
    """A Pyomo model's active objective, or None. Several active objectives are an `InputError`."""
    import pyomo.environ as pyo

    objectives = list(model.component_data_objects(pyo.Objective, active=True))
    if len(objectives) > 1:
        raise InputError(f"the model has {len(objectives)} objectives: deactivate all but one")
    return objectives[0] if objectives else None


def sense_of(model: Any) -> int:
    """1 if a model with an objective minimises, and -1 if it maximises."""
    if written_in(model) is Library.PYOMO:
        return int(objective_of(model).sense)
    import cvxpy as cp

    return -1 if isinstance(model.objective, cp.Maximize) else 1


def is_linear(model: Any) -> bool:
    """Whether a Pyomo model is an LP or an ILP."""
    return all(part.expr.polynomial_degree() in (0, 1) for part in _active_parts(model))


def is_constant(model: Any) -> bool:
    """Whether a model has no free variable."""
    if written_in(model) is Library.CVXPY:
        return not model.variables()
    return next(_free_variables(model), None) is None


def has_integers(model: Any) -> bool:
    """Whether a Pyomo model has a free integer variable."""
    return any(x.is_integer() for x in _free_variables(model))


def needs_branching(model: Any) -> bool:
    """Whether a Pyomo model is more than an LP, so that a solver may stop at a gap."""
    return has_integers(model) or not is_linear(model)


def violates_integrality(model: Any) -> bool:
    """Whether a free integer variable of a Pyomo model has a fractional value, or none."""
    integers = (x.value for x in _free_variables(model) if x.is_integer())
    return any(value is None or abs(value - round(value)) > INTEGRALITY for value in integers)


def value_of(model: Any) -> float:
    """The objective at the variables' values. Without an objective, every point is worth 0."""
    if written_in(model) is Library.CVXPY:
        return float(model.objective.value)
    objective = objective_of(model)
    return 0.0 if objective is None else float(objective())


def value_if_feasible(model: Any) -> float | None:
    """The objective at the variables' values, or None if those violate a constraint."""
    if written_in(model) is Library.CVXPY:
        # From cvxpy 1.10 on, a residual has a sign.
        feasible = all(np.max(np.abs(row.residual)) <= FEASIBILITY for row in model.constraints)
    else:
        from pyomo.util.infeasible import find_infeasible_constraints

        feasible = (
            all(_is_within_bounds(x) for x in _free_variables(model))
            and not any(find_infeasible_constraints(model, FEASIBILITY))
            and not violates_integrality(model)
        )
    return value_of(model) if feasible else None


@contextmanager
def with_objective(model: Any) -> Iterator[None]:
    """Inside the block, give a Pyomo model the objective 0 if it has none: interfaces need one."""
    import pyomo.environ as pyo
    from pyomo.common.modeling import unique_component_name

    if objective_of(model) is not None:
        yield
        return
    name = unique_component_name(model, "nothing")
    model.add_component(name, pyo.Objective(expr=0))
    try:
        yield
    finally:
        model.del_component(name)


@contextmanager
def without_objective(model: Any) -> Iterator[Any]:
    """Yield a model with the same variables and constraints, and nothing to optimise.

    A Pyomo model is changed in place, and restored after the block.
    """
    if written_in(model) is Library.CVXPY:
        import cvxpy as cp

        # Times 0, a variable that only the objective mentions stays in the problem.
        nothing = sum(0 * cp.sum(x) for x in model.variables())
        yield cp.Problem(cp.Minimize(nothing), model.constraints)
        return
    objective = objective_of(model)
    if objective is None:
        yield model
        return
    expression = objective.expr
    objective.expr = 0
    try:
        yield model
    finally:
        objective.expr = expression


def duals_of(model: Any) -> Any:
    """The suffix `dual`, by which a Pyomo model asks for its constraints' multipliers, or None."""
    import pyomo.environ as pyo

    suffix = model.component("dual")
    return suffix if isinstance(suffix, pyo.Suffix) and suffix.import_enabled() else None


def _active_parts(model: Any) -> Iterator[Any]:
    """The active objectives and constraints of a Pyomo model."""
    import pyomo.environ as pyo

    return model.component_data_objects((pyo.Objective, pyo.Constraint), active=True)


def _free_variables(model: Any) -> Iterator[Any]:
    """A Pyomo model's unfixed variables, each once for every active part that it is in."""
    from pyomo.core.expr import identify_variables

    for part in _active_parts(model):
        yield from identify_variables(part.expr, include_fixed=False)


def _is_within_bounds(x: Any) -> bool:
    lower, upper = x.bounds
    return (
        x.value is not None
        and (lower is None or x.value >= lower - FEASIBILITY)
        and (upper is None or x.value <= upper + FEASIBILITY)
    )

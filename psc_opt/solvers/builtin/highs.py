"""HiGHS: linear and integer linear programs, from Pyomo or cvxpy."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import highspy
import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.solvers.builtin.threads import SolverThreads
from psc_opt.solvers.programs import duals_of
from psc_opt.solvers.solution import (
    ABSOLUTE_GAP,
    NOT_STARTED,
    WITHOUT_A_POINT,
    Request,
    Run,
    Solution,
    Termination,
)

T = TypeVar("T")

_THREADS = SolverThreads("highs", 256)
_IN_JOB = ContextVar("in a job of HiGHS", default=False)

_TERMINATIONS = {
    "kOptimal": Termination.GLOBAL_OPTIMUM,
    "kInfeasible": Termination.INFEASIBLE,
    "kUnbounded": Termination.UNBOUNDED,
    "kUnboundedOrInfeasible": Termination.INFEASIBLE_OR_UNBOUNDED,
    "kObjectiveTarget": Termination.THRESHOLD,
    "kObjectiveBound": Termination.THRESHOLD,
    "kTimeLimit": Termination.LIMIT,
    "kMemoryLimit": Termination.LIMIT,
    "kIterationLimit": Termination.LIMIT,
    "kSolutionLimit": Termination.LIMIT,
    "kInterrupt": Termination.LIMIT,
}

_OBJECTIVE_OPTIONS = "objective_target", "objective_bound"


@dataclass(frozen=True)
class _Objective:
    """The model's objective is sense * (c.x + offset), and HiGHS minimises c.x + offset."""

    sense: int
    offset: float

    def request(self, request: Request) -> Request:
        """With the options that name a value of the objective in HiGHS's terms."""
        options = dict(request.options)
        for name in options.keys() & _OBJECTIVE_OPTIONS:
            options[name] = self.sense * float(options[name])
        return replace(request, options=options)

    def solution(self, solution: Solution) -> Solution:
        """In the model's terms."""
        value, bound = (
            None if number is None else self.sense * number
            for number in (solution.value, solution.bound)
        )
        return replace(solution, value=value, bound=bound)


def build(model: Any, request: Request) -> Run:
    """Both modelling layers compile to matrices: their own calls to HiGHS cannot be interrupted."""
    return _from_cvxpy(model, request) if hasattr(model, "is_dcp") else _from_pyomo(model, request)


def version() -> str:
    return str(highspy.Highs().version())


def in_solver_thread(job: Callable[[], T], budget: Budget) -> T | None:
    """Do a job in the thread where HiGHS runs. None if the budget ended before it could start.

    HiGHS keeps a pool of workers for each thread that calls it, refuses to run with another number
    of them, and waits for them for ever after a fork. So the caller's pool is neither made nor
    used, and ours lasts for one job. Handing over costs as much as a small LP, so a loop of many
    makes one job, which must poll the budget.
    """
    if _IN_JOB.get():
        return job()

    def run() -> T:
        _IN_JOB.set(True)  # in the job's own copy of the context
        try:
            return job()
        finally:
            highspy.Highs.resetGlobalScheduler(True)

    return _THREADS.run(run, budget)


def run_in_solver_thread(highs: highspy.Highs, budget: Budget, seconds: float = math.inf) -> bool:
    """Run HiGHS for at most so long, and return whether it was started."""

    def run() -> bool:
        highs.setOptionValue("time_limit", highs.getRunTime() + min(budget.remaining, seconds))
        highs.run()
        return True

    return bool(in_solver_thread(run, budget))


def _from_pyomo(model: Any, request: Request) -> Run:
    from pyomo.repn.plugins.standard_form import LinearStandardFormCompiler

    with PYOMO_WRITERS:
        form = LinearStandardFormCompiler().write(model)  # minimise c.x with A x <= rhs
    cost, sense, offset = np.zeros(len(form.columns)), 1, 0.0
    if form.objectives:
        cost, sense, offset = form.c.toarray()[0], form.objectives[0].sense, form.c_offset[0]
    objective = _Objective(int(sense), float(offset))
    rows = np.full(len(form.rhs), -np.inf), np.asarray(form.rhs, dtype=float)
    lower, upper = np.array([x.bounds for x in form.columns], dtype=float).T
    columns = np.where(np.isnan(lower), -np.inf, lower), np.where(np.isnan(upper), np.inf, upper)
    integer = np.array([x.is_integer() for x in form.columns])
    highs = _load(cost, form.A, rows, columns, integer, objective, request)

    def run() -> Solution:
        solution = _minimise(highs, request)
        if solution.value is not None:
            for x, value in zip(form.columns, highs.getSolution().col_value, strict=True):
                x.set_value(value, skip_validation=True)
        if (duals := duals_of(model)) is not None and _has_duals(highs):
            # A row is a constraint's upper side, or its lower side negated. An equation has both.
            for (row, side), dual in zip(form.rows, highs.getSolution().row_dual, strict=True):
                duals[row] = duals.get(row, 0.0) + objective.sense * int(side) * dual
        return objective.solution(solution)

    return run


def _from_cvxpy(problem: Any, request: Request) -> Run:
    data, chain, inverse = problem.get_problem_data("HIGHS")
    cost, rhs = data["c"], data["b"]
    rows = np.where(np.arange(len(rhs)) < data["dims"].zero, rhs, -np.inf), rhs
    lower, upper = (
        np.full(len(cost), default) if data[side] is None else data[side].copy()
        for side, default in (("lower_bounds", -np.inf), ("upper_bounds", np.inf))
    )
    binary = data["bool_vars_idx"]
    lower[binary], upper[binary] = np.maximum(lower[binary], 0), np.minimum(upper[binary], 1)
    integer = np.isin(np.arange(len(cost)), [*binary, *data["int_vars_idx"]])
    sense = -1 if problem.objective.NAME == "maximize" else 1
    objective = _Objective(sense, float(inverse[-1]["offset"]))
    highs = _load(cost, data["A"], rows, (lower, upper), integer, objective, request)

    def run() -> Solution:
        solution = _minimise(highs, request)
        if solution.value is not None:
            optimal = solution.termination is Termination.GLOBAL_OPTIMUM
            results = {
                "model_status": "kOptimal" if optimal else "kTimeLimit",
                "solution": highs.getSolution(),
                "info": highs.getInfo(),
                "run_time": highs.getRunTime(),
            }
            problem.unpack(chain.invert(results, inverse))
        return objective.solution(solution)

    return run


def _load(
    cost: FloatArray,
    matrix: sparse.sparray,
    rows: tuple[FloatArray, FloatArray],
    columns: tuple[FloatArray, FloatArray],
    integer: BoolArray,
    objective: _Objective,
    request: Request,
) -> highspy.Highs:
    """Minimise cost.x, with `matrix @ x` between the two `rows` and x between the `columns`."""
    matrix = sparse.csc_array(matrix)
    lp: Any = highspy.HighsLp()
    lp.num_row_, lp.num_col_ = matrix.shape
    lp.col_cost_, lp.offset_ = cost, objective.offset
    lp.row_lower_, lp.row_upper_ = rows
    lp.col_lower_, lp.col_upper_ = columns
    lp.a_matrix_.start_, lp.a_matrix_.index_ = matrix.indptr, matrix.indices
    lp.a_matrix_.value_ = matrix.data
    if integer.any():
        lp.integrality_ = [highspy.HighsVarType(int(flag)) for flag in integer]
    highs = highspy.Highs()
    gaps = {"mip_rel_gap": float(request.gap), "mip_abs_gap": ABSOLUTE_GAP}
    options = {"output_flag": False, **gaps, **objective.request(request).options}
    for name, value in options.items():
        if highs.setOptionValue(name, value) == highspy.HighsStatus.kError:
            raise ValueError(f"HiGHS refused the option {name} = {value!r}")
    if highs.passModel(lp) == highspy.HighsStatus.kError:
        raise ValueError("HiGHS refused the model: a coefficient may be too large")
    return highs


def _minimise(highs: highspy.Highs, request: Request) -> Solution:
    def poll(event: highspy.HighsCallbackEvent) -> None:
        event.interrupt(request.budget.spent)

    for hook in (highs.cbSimplexInterrupt, highs.cbIpmInterrupt, highs.cbMipInterrupt):
        hook.subscribe(poll)
    if not run_in_solver_thread(highs, request.budget, highs.getOptions().time_limit):
        return NOT_STARTED
    status, info = highs.getModelStatus(), highs.getInfo()
    termination = _TERMINATIONS.get(status.name, Termination.FAILURE)
    message = highs.modelStatusToString(status)
    if termination in WITHOUT_A_POINT:
        return Solution(termination, message=message)
    feasible = info.primal_solution_status == highspy.kSolutionStatusFeasible
    value = info.objective_function_value if feasible else None
    if info.mip_node_count >= 0:
        bound = info.mip_dual_bound if math.isfinite(info.mip_dual_bound) else None
    else:
        bound = value if termination is Termination.GLOBAL_OPTIMUM else None
    return Solution(termination, value, bound, message)


def _has_duals(highs: highspy.Highs) -> bool:
    return highs.getInfo().dual_solution_status == highspy.kSolutionStatusFeasible


def keep_to_one_thread() -> None:
    """Make that the default of every later solve. Only for a process that runs one benchmark."""

    class OneThread(highspy.Highs):
        def __init__(self) -> None:
            super().__init__()
            self.setOptionValue("threads", 1)

    highspy.Highs = OneThread

"""Solving linear and integer linear programs, from Pyomo or cvxpy, with HiGHS."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

import highspy
import numpy as np
from scipy import sparse

from psc_opt._util.budget import Budget
from psc_opt._util.locks import PYOMO_WRITERS
from psc_opt._util.types import BoolArray, FloatArray
from psc_opt.solvers.builtin.threads import SolverThreads
from psc_opt.solvers.programs import Library, duals_of, sense_of, written_in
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

_THREADS = SolverThreads("highs", max_threads=256)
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
"""By the name of HiGHS's model status. Any other status is a failure."""

_OBJECTIVE_OPTIONS = "objective_target", "objective_bound"
"""The options whose values are values of the objective."""


@dataclass(frozen=True)
class _Program:
    """A model as matrices, in the form that HiGHS is given:

        minimise    cost @ x + offset
        subject to  row_lower <= matrix @ x <= row_upper
                    lower <= x <= upper,  and x is an integer where `is_integer`

    The model's own objective is `sense` times this one: -1 if the model maximises, and else 1.
    """

    sense: int
    cost: FloatArray
    offset: float
    matrix: sparse.sparray
    row_lower: FloatArray
    row_upper: FloatArray
    lower: FloatArray
    upper: FloatArray
    is_integer: BoolArray


def build(model: Any, request: Request) -> Run:
    """Load the model into HiGHS, and return the function that runs HiGHS on it.

    Pyomo and cvxpy only compile the matrices. Their own calls to HiGHS cannot be interrupted.
    """
    if written_in(model) is Library.CVXPY:
        return _build_from_cvxpy(model, request)
    return _build_from_pyomo(model, request)


def version() -> str:
    """HiGHS's version."""
    return str(highspy.Highs().version())


def in_solver_thread(job: Callable[[], T], budget: Budget) -> T | None:
    """Run `job` in a thread reserved for HiGHS. Returns None if the budget is spent before that.

    HiGHS keeps a pool of workers for each thread that calls it. It refuses to run with another
    number of workers, and waits for them for ever after a fork. So the caller's thread never calls
    HiGHS, and the reserved thread's pool lasts for one job. Handing a job over costs as much as a
    small LP, so a loop over many LPs should be one job, which must poll the budget.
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


def run_highs(highs: highspy.Highs, budget: Budget, seconds: float = math.inf) -> bool:
    """Run HiGHS on its loaded model, within the budget and `seconds`. Returns whether it began."""

    def run() -> bool:
        # HiGHS's time limit is on the total of all runs of this object.
        highs.setOptionValue("time_limit", highs.getRunTime() + min(budget.remaining, seconds))
        highs.run()
        return True

    return bool(in_solver_thread(run, budget))


def keep_to_one_thread() -> None:
    """Make one thread the default of every later use of HiGHS in this process.

    This replaces `highspy.Highs`, so that Pyomo's and cvxpy's interfaces are limited too. It cannot
    be undone, and is only for a process that runs one benchmark.
    """

    class OneThread(highspy.Highs):
        def __init__(self) -> None:
            super().__init__()
            self.setOptionValue("threads", 1)

    highspy.Highs = OneThread


def _build_from_pyomo(model: Any, request: Request) -> Run:
    from pyomo.repn.plugins.standard_form import LinearStandardFormCompiler

    with PYOMO_WRITERS:
        form = LinearStandardFormCompiler().write(model)  # minimise c.x subject to A x <= rhs
    has_objective = bool(form.objectives)
    lower, upper = np.array([x.bounds for x in form.columns], dtype=float).T  # None becomes NaN
    program = _Program(
        sense=int(form.objectives[0].sense) if has_objective else 1,
        cost=form.c.toarray()[0] if has_objective else np.zeros(len(form.columns)),
        offset=float(form.c_offset[0]) if has_objective else 0.0,
        matrix=form.A,
        row_lower=np.full(len(form.rhs), -np.inf),
        row_upper=np.asarray(form.rhs, dtype=float),
        lower=np.where(np.isnan(lower), -np.inf, lower),
        upper=np.where(np.isnan(upper), np.inf, upper),
        is_integer=np.array([x.is_integer() for x in form.columns]),
    )
    highs = _load(program, request)
    sense = program.sense

    def run() -> Solution:
        solution = _solve(highs, sense, request.budget)
        if solution.value is not None:
            for x, value in zip(form.columns, highs.getSolution().col_value, strict=True):
                x.set_value(value, skip_validation=True)
        duals = duals_of(model)
        if duals is not None and _has_duals(highs):
            # A row is a constraint's upper side, or its lower side negated. An equation has both.
            for (row, side), dual in zip(form.rows, highs.getSolution().row_dual, strict=True):
                duals[row] = duals.get(row, 0.0) + sense * int(side) * dual
        return solution

    return run


def _build_from_cvxpy(problem: Any, request: Request) -> Run:
    data, chain, inverse = problem.get_problem_data("HIGHS")
    n_variables = len(data["c"])
    lower = np.full(n_variables, -np.inf)
    if data["lower_bounds"] is not None:
        lower[:] = data["lower_bounds"]
    upper = np.full(n_variables, np.inf)
    if data["upper_bounds"] is not None:
        upper[:] = data["upper_bounds"]
    binary = data["bool_vars_idx"]
    lower[binary] = np.maximum(lower[binary], 0)
    upper[binary] = np.minimum(upper[binary], 1)
    is_equation = np.arange(len(data["b"])) < data["dims"].zero
    program = _Program(
        sense=sense_of(problem),
        cost=data["c"],
        offset=float(inverse[-1]["offset"]),
        matrix=data["A"],
        row_lower=np.where(is_equation, data["b"], -np.inf),
        row_upper=data["b"],
        lower=lower,
        upper=upper,
        is_integer=np.isin(np.arange(n_variables), [*binary, *data["int_vars_idx"]]),
    )
    highs = _load(program, request)

    def run() -> Solution:
        solution = _solve(highs, program.sense, request.budget)
        if solution.value is not None:
            is_optimal = solution.termination is Termination.GLOBAL_OPTIMUM
            results = {
                # cvxpy keeps the point for these two statuses.
                "model_status": "kOptimal" if is_optimal else "kTimeLimit",
                "solution": highs.getSolution(),
                "info": highs.getInfo(),
                "run_time": highs.getRunTime(),
            }
            problem.unpack(chain.invert(results, inverse))
        return solution

    return run


def _load(program: _Program, request: Request) -> highspy.Highs:
    """A `Highs` object that holds the program and the request's gap and options."""
    matrix = sparse.csc_array(program.matrix)
    lp: Any = highspy.HighsLp()
    lp.num_row_, lp.num_col_ = matrix.shape
    lp.col_cost_ = program.cost
    lp.offset_ = program.offset
    lp.row_lower_, lp.row_upper_ = program.row_lower, program.row_upper
    lp.col_lower_, lp.col_upper_ = program.lower, program.upper
    lp.a_matrix_.start_ = matrix.indptr
    lp.a_matrix_.index_ = matrix.indices
    lp.a_matrix_.value_ = matrix.data
    if program.is_integer.any():
        lp.integrality_ = [highspy.HighsVarType(int(flag)) for flag in program.is_integer]
    options = {
        "output_flag": False,
        "mip_rel_gap": float(request.gap),
        "mip_abs_gap": ABSOLUTE_GAP,
        **_for_minimising(request.options, program.sense),
    }
    highs = highspy.Highs()
    for name, value in options.items():
        if highs.setOptionValue(name, value) == highspy.HighsStatus.kError:
            raise ValueError(f"HiGHS refused the option {name} = {value!r}")
    if highs.passModel(lp) == highspy.HighsStatus.kError:
        raise ValueError("HiGHS refused the model: a coefficient may be too large")
    return highs


def _for_minimising(options: Mapping[str, Any], sense: int) -> dict[str, Any]:
    """The user's options, with each value of the objective negated if the model maximises."""
    return {
        name: sense * float(value) if name in _OBJECTIVE_OPTIONS else value
        for name, value in options.items()
    }


def _solve(highs: highspy.Highs, sense: int, budget: Budget) -> Solution:
    """Run HiGHS, and give its value and bound the sign that they have in the model."""

    def poll(event: highspy.HighsCallbackEvent) -> None:
        event.interrupt(budget.spent)

    for hook in (highs.cbSimplexInterrupt, highs.cbIpmInterrupt, highs.cbMipInterrupt):
        hook.subscribe(poll)
    if not run_highs(highs, budget, seconds=highs.getOptions().time_limit):
        return NOT_STARTED
    status = highs.getModelStatus()
    termination = _TERMINATIONS.get(status.name, Termination.FAILURE)
    message = highs.modelStatusToString(status)
    if termination in WITHOUT_A_POINT:
        return Solution(termination, message=message)
    info = highs.getInfo()
    is_feasible = info.primal_solution_status == highspy.kSolutionStatusFeasible
    value = sense * info.objective_function_value if is_feasible else None
    is_integer_program = info.mip_node_count >= 0
    if is_integer_program:
        bound = sense * info.mip_dual_bound if math.isfinite(info.mip_dual_bound) else None
    else:
        bound = value if termination is Termination.GLOBAL_OPTIMUM else None
    return Solution(termination, value, bound, message)


def _has_duals(highs: highspy.Highs) -> bool:
    return highs.getInfo().dual_solution_status == highspy.kSolutionStatusFeasible

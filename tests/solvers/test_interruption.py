"""A time limit or Ctrl-C stops a solver, and the best point so far is kept."""

import ctypes
import os
import signal
import sys
import threading
import time
import traceback
from contextlib import nullcontext

import pyomo.environ as pyo
import pytest

from psc_opt.solvers import Budget, Termination, solve
from tests.concurrency import in_a_fork, needs_fork
from tests.solvers.problems import dense_convex, hard_cover, hard_qcqp

BRANCHING = {"scip": hard_qcqp, "highs": hard_cover}
CONVEX = ["clarabel", "ipopt"]


def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


def after_work(seconds, event):
    """Call `event` once this process has used so much more processor time, whatever the load."""
    deadline = time.process_time() + seconds

    def wait():
        while time.process_time() < deadline:
            time.sleep(0.01)
        event()

    threading.Thread(target=wait, daemon=True).start()


class CtrlCInsideSolver(Budget):
    """Sends Ctrl-C at its fifth poll, which comes from the solver's callback."""

    polls = 0

    @property
    def spent(self):
        self.polls += 1
        if self.polls == 5:
            ctrl_c()
            while not self.interrupted and self.elapsed < 30:
                time.sleep(0.001)
        return super().spent


def objective_at_the_point(model):
    (objective,) = model.component_data_objects(pyo.Objective)
    return objective()


def printed(capfd):
    """Standard output and error, with what C has buffered."""
    ctypes.CDLL(None).fflush(None)
    return "".join(capfd.readouterr())


@pytest.mark.parametrize("solver", [*BRANCHING, *CONVEX])
def test_a_spent_budget_starts_nothing(solver):
    model = BRANCHING[solver]() if solver in BRANCHING else dense_convex(20)
    budget = Budget(0)
    solution = solve(model, solver, budget=budget)
    assert (solution.termination, solution.value) == (Termination.LIMIT, None)
    assert budget.timed_out


@pytest.mark.slow
@pytest.mark.parametrize("solver", ["scip", "highs", "cbc", "scip_direct"])
def test_a_time_limit_keeps_the_point_and_the_bound(solver, capfd):
    model = hard_qcqp() if solver == "scip" else hard_cover()
    budget = Budget(1)
    solution = solve(model, solver, budget=budget)
    assert solution.termination is Termination.LIMIT
    assert budget.timed_out
    assert solution.build_seconds + solution.solve_seconds < 4
    assert solution.value == pytest.approx(objective_at_the_point(model))
    if solver == "scip":
        assert solution.bound > solution.value + 0.1
    else:
        assert solution.bound < solution.value - 1
    assert not printed(capfd)


def solve_until_ctrl_c(model, solver, budget, caller_catches):
    handler = signal.getsignal(signal.SIGINT)
    with budget.catching_ctrl_c() if caller_catches else nullcontext():
        solution = solve(model, solver, budget=budget)
    assert solution.termination is Termination.INTERRUPTED
    assert budget.interrupted
    assert signal.getsignal(signal.SIGINT) is handler
    return solution


@pytest.mark.parametrize("caller_catches", [True, False])
@pytest.mark.parametrize("solver", BRANCHING)
def test_ctrl_c_silently_ends_branching_and_keeps_the_point(solver, caller_catches, capfd):
    model = BRANCHING[solver]()
    after_work(0.5 if solver == "scip" else 0.2, ctrl_c)  # By then each has a point.
    solution = solve_until_ctrl_c(model, solver, Budget(60), caller_catches)
    assert solution.value == pytest.approx(objective_at_the_point(model))
    assert not printed(capfd)


@pytest.mark.parametrize("caller_catches", [True, False])
@pytest.mark.parametrize("solver", CONVEX)
def test_ctrl_c_ends_an_interior_point_method_and_keeps_the_iterate(solver, caller_catches):
    problem = dense_convex(40)
    solution = solve_until_ctrl_c(problem, solver, CtrlCInsideSolver(), caller_catches)
    assert problem.variables()[0].value is not None
    assert solution.bound is None


@needs_fork
@pytest.mark.parametrize(
    ("solver", "options"), [("CLARABEL", {"max_threads": 1}), ("IPOPT", {"nlp": True, "sb": "yes"})]
)
def test_cvxpy_s_own_solve_loses_the_point_at_ctrl_c(solver, options):
    """That is why `clarabel.py` and `ipopt.py` reach inside cvxpy. If this fails, they need not."""

    def interrupted_solve():
        problem = dense_convex(250 if solver == "CLARABEL" else 400)
        problem.get_problem_data("CLARABEL")  # cvxpy keeps it, so that Ctrl-C meets the solver
        after_work(0.1, ctrl_c)
        try:
            problem.solve(solver, **options)
        except BaseException:
            return problem.status, "KeyboardInterrupt" in traceback.format_exc()
        return problem.status, False

    exit_code, outcome = in_a_fork(interrupted_solve)
    assert exit_code == -signal.SIGSEGV or outcome == (None, True)  # Ipopt may even crash.


@needs_fork
def test_a_program_that_dies_of_a_terminal_s_ctrl_c_was_interrupted():
    """A terminal signals a whole group of processes, which here is the forked child's own."""
    model = hard_cover()

    def interrupted_solve():
        os.setsid()
        threading.Timer(1, os.killpg, [os.getpid(), signal.SIGINT]).start()
        solution = solve(model, "glpk", budget=30)
        return solution.termination, solution.solve_seconds < 20

    assert in_a_fork(interrupted_solve) == (0, ("interrupted", True))


@pytest.mark.parametrize("solver", BRANCHING)
def test_an_error_from_a_signal_handler_leaves_no_solver_running(solver):
    def leave(*_):
        raise SystemExit

    model = BRANCHING[solver]()
    budget = Budget(60)
    previous = signal.signal(signal.SIGUSR1, leave)
    try:
        after_work(0.3, lambda: os.kill(os.getpid(), signal.SIGUSR1))
        with pytest.raises(SystemExit):
            solve(model, solver, budget=budget)
    finally:
        signal.signal(signal.SIGUSR1, previous)
    assert budget.elapsed < 30
    frames = sys._current_frames()
    ours = [thread for thread in threading.enumerate() if thread.name == f"psc_opt {solver}"]
    assert {frames[thread.ident].f_code.co_name for thread in ours} <= {"serve", "work"}

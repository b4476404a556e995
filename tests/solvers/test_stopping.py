"""Time limits and Ctrl-C, on problems that no solver finishes first."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import nullcontext

import pytest

from psc_opt._util.budget import Budget
from psc_opt.solvers import Termination, solve
from tests.solvers.problems import slow

SOLVERS = ["scip", "highs", "clarabel", "ipopt"]
BRANCHING = ["scip", "highs"]


class Countdown(Budget):
    """A budget that runs `event` when it is polled for the fifth time: inside the solver."""

    def __init__(self, event):
        super().__init__()
        self.event, self.polls = event, 0

    @property
    def spent(self):
        self.polls += 1
        if self.polls == 5:
            self.event()
        return super().spent


def ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_spent_budget_starts_nothing(solver):
    budget = Budget(0)
    solution = solve(slow(solver), solver, budget=budget)
    assert (solution.termination, solution.value) == (Termination.LIMIT, None)
    assert budget.timed_out


@pytest.mark.parametrize("solver", BRANCHING)
def test_a_time_limit_keeps_incumbent_and_bound(solver):
    model, budget = slow(solver), Budget(1.5)
    solution = solve(model, solver, budget=budget)
    assert solution.termination is Termination.LIMIT
    assert budget.timed_out
    assert abs(solution.bound - solution.value) > 0.1


@pytest.mark.parametrize("catching", [True, False])
@pytest.mark.parametrize("solver", SOLVERS)
def test_ctrl_c_interrupts_the_budget_and_keeps_the_point(solver, catching):
    model, handler = slow(solver), signal.getsignal(signal.SIGINT)
    budget = Budget(60) if solver in BRANCHING else Countdown(ctrl_c)
    if solver in BRANCHING:
        threading.Timer(1, ctrl_c).start()
    with budget.catching_ctrl_c() if catching else nullcontext():
        solution = solve(model, solver, budget=budget)
    assert solution.termination is Termination.INTERRUPTED
    assert budget.interrupted
    assert signal.getsignal(signal.SIGINT) is handler
    if solver in BRANCHING:
        assert solution.value == pytest.approx((model.z if solver == "scip" else model.size)())
    else:
        assert model.variables()[0].value is not None
        assert solution.bound is None


@pytest.mark.parametrize("how", ["'CLARABEL', max_threads=1", "'IPOPT', nlp=True, sb='yes'"])
def test_cvxpy_s_own_solve_loses_the_point_at_ctrl_c(how):
    """That is why `clarabel.py` and `ipopt.py` reach inside cvxpy. If this fails, they need not.

    Ipopt may even crash, so each has its own process.
    """
    script = f"""
import resource, signal, threading
from tests.solvers.test_stopping import ctrl_c, slow
signal.signal(signal.SIGINT, signal.default_int_handler)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
problem = slow("clarabel")
problem.get_problem_data("CLARABEL")  # cvxpy keeps it, so that Ctrl-C meets the solver
threading.Timer(0.2, ctrl_c).start()
try:
    problem.solve({how})
finally:
    print("status:", problem.status)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    crashed = done.returncode == -signal.SIGSEGV
    assert crashed or ("status: None" in done.stdout and "KeyboardInterrupt" in done.stderr)


def test_a_program_that_dies_of_a_terminal_s_ctrl_c_was_interrupted():
    """A terminal signals the whole group of processes, which here is the script's own."""
    script = """
import os, signal, threading
from tests.solvers.test_stopping import slow, solve
signal.signal(signal.SIGINT, signal.default_int_handler)
model = slow("highs")
threading.Timer(1.5, os.killpg, [os.getpid(), signal.SIGINT]).start()
solution = solve(model, "glpk", budget=30)
print(solution.termination, solution.solve_seconds < 20)
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, start_new_session=True)
    assert done.stdout == "interrupted True\n"


def test_scips_notice_of_ctrl_c_stays_out_of_standard_output():
    script = """
import threading
from tests.solvers.test_stopping import ctrl_c, slow, solve
model = slow("scip")
threading.Timer(1, ctrl_c).start()
print(solve(model).termination)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("interrupted\n", "")


@pytest.mark.parametrize("solver", BRANCHING)
def test_an_error_from_a_signal_handler_leaves_no_solver_running(solver):
    def leave(*_):
        raise SystemExit

    model, previous = slow(solver), signal.signal(signal.SIGUSR1, leave)
    budget = Budget(60)
    try:
        threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGUSR1]).start()
        with pytest.raises(SystemExit):
            solve(model, solver, budget=budget)
    finally:
        signal.signal(signal.SIGUSR1, previous)
    assert budget.elapsed < 30
    frames = sys._current_frames()
    ours = [thread for thread in threading.enumerate() if thread.name == f"psc_opt {solver}"]
    assert {frames[thread.ident].f_code.co_name for thread in ours} <= {"serve", "work"}

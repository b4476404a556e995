import pytest

from psc_opt._util.budget import Budget
from psc_opt.solvers.builtin.threads import SolverThreads
from tests.concurrency import held_in_a_thread


def test_a_wait_for_a_busy_solver_ends_with_the_budget():
    threads = SolverThreads("test", max_threads=1)
    with held_in_a_thread(lambda wait: threads.run(wait, Budget())):
        assert threads.run(pytest.fail, Budget(0.01)) is None
    assert threads.run(lambda: 7, Budget()) == 7

"""In threads, in forked workers and beside other solvers, the host is left as it was found."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path

import pytest
from threadpoolctl import ThreadpoolController, threadpool_limits

from psc_opt._util.blas import one_blas_thread
from psc_opt._util.budget import Budget
from psc_opt.solvers.builtin.threads import SolverThreads

forking = pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")


def assert_runs_in_silence(host):
    command = [sys.executable, "-W", "ignore::DeprecationWarning", "-m", "tests.hosts", host]
    root = Path(__file__).parent.parent
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr, done.returncode) == ("", "", 0)


def test_runs_in_many_threads_agree_with_runs_alone_and_change_nothing_around_them():
    assert_runs_in_silence("threads")


def test_scip_can_be_called_from_more_than_64_threads_in_turn():
    assert_runs_in_silence("many_threads")


@forking
def test_every_solver_runs_in_a_worker_forked_after_the_host_used_thread_pools():
    assert_runs_in_silence("forks")


def test_the_hosts_highs_and_ours_each_keep_their_own_number_of_threads():
    assert_runs_in_silence("highs_pools")


@contextmanager
def held_in_a_thread(hold):
    """Another thread is inside `hold(wait)` for as long as this block lasts."""
    inside, leave = threading.Event(), threading.Event()
    thread = threading.Thread(target=hold, args=[lambda: (inside.set(), leave.wait())])
    thread.start()
    inside.wait()
    try:
        yield
    finally:
        leave.set()
        thread.join()


def a_run(wait):
    with one_blas_thread():
        wait()


def blas_limits():
    """Of the libraries that have one limit for the process, and can use more than one thread."""
    libraries = ThreadpoolController().select(internal_api="openblas").info()
    return {each["num_threads"] for each in libraries if each["threading_layer"] == "pthreads"}


@pytest.fixture
def three_blas_threads():
    def set_for_good(limit):
        """In a thread that ends: threadpoolctl ignores all others while the first one lives."""
        with ThreadPoolExecutor(1) as pool:
            pool.submit(threadpool_limits, limit, "blas").result()

    import_module("numpy")
    if not (found := blas_limits()):
        pytest.skip("this BLAS has no limit for the whole process")
    set_for_good(3)
    yield
    set_for_good(max(found))


@pytest.mark.usefixtures("three_blas_threads")
def test_blas_is_limited_until_the_last_of_overlapping_runs_ends():
    with ExitStack() as second:
        with held_in_a_thread(a_run):
            second.enter_context(held_in_a_thread(a_run))
        assert blas_limits() == {1}
    assert blas_limits() == {3}


@forking
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.usefixtures("three_blas_threads")
def test_a_child_forked_during_another_threads_run_gets_its_blas_threads_back():
    with held_in_a_thread(a_run):
        if not (child := os.fork()):
            os._exit(blas_limits() != {3})
        assert os.waitpid(child, 0)[1] == 0


def test_a_wait_for_a_busy_solver_ends_with_the_budget():
    threads = SolverThreads("test", 1)
    with held_in_a_thread(lambda wait: threads.run(wait, Budget())):
        assert threads.run(pytest.fail, Budget(0.01)) is None
    assert threads.run(lambda: 7, Budget()) == 7

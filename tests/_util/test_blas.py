"""BLAS has one thread while any run lasts, and the host's limit afterwards."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib import import_module

import pytest
from threadpoolctl import ThreadpoolController, threadpool_limits

from psc_opt._util.blas import one_blas_thread
from tests.concurrency import held_in_a_thread, needs_fork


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


@needs_fork
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.usefixtures("three_blas_threads")
def test_a_child_forked_during_another_thread_s_run_gets_its_blas_threads_back():
    with held_in_a_thread(a_run):
        if not (child := os.fork()):
            os._exit(blas_limits() != {3})
        assert os.waitpid(child, 0)[1] == 0

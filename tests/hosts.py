"""A host program that uses the package in threads and forks, for `test_guest.py`.

It is a process of its own, since it must start without Pyomo and cvxpy, and may crash.
"""

import ctypes
import logging
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial

import numpy as np
from threadpoolctl import threadpool_info

import psc_opt as psc


def with_highs(threads):
    """The host's own solve. It fails if this thread has a pool of another size."""
    import highspy

    highs = highspy.Highs()
    highs.setOptionValue("output_flag", False)
    highs.setOptionValue("threads", threads)
    highs.addVar(0, 1)
    return highs.run() == highspy.HighsStatus.kOk


def cover(**options):
    from psc_opt.models import set_cover
    from psc_opt.solvers import solve

    covers = np.random.default_rng(0).random((40, 40)) < 0.15
    return solve(set_cover(covers | np.eye(40, dtype=bool)), "highs", options=options).value


def dense(**options):
    """Large enough for Clarabel's factorisation to use threads, if it may."""
    import cvxpy as cp

    from psc_opt.solvers import solve

    x, rows = cp.Variable(250, nonneg=True), np.random.default_rng(0).random((250, 250))
    problem = cp.Problem(cp.Maximize(cp.sum(x)), [rows @ x <= 1])
    return solve(problem, "clarabel", options={"direct_solve_method": "faer", **options}).value


def best_response(solver, starts=1):
    return psc.best_response(psc.load("river-swim:3"), "uniform", solver, starts=starts).value


def compress():
    return psc.compress(psc.load("river-swim:3"), 2.2).z_upper


def certify():
    return psc.certify(psc.load("river-swim:4"), "uniform").z_upper


JOBS = [
    cover,
    dense,
    partial(best_response, "scip"),
    partial(best_response, "ipopt", 4),
    compress,
    certify,
]


def call(job):
    return job()


@cache
def results_alone():
    """Of each job, run by itself in the main thread."""
    return [job() for job in JOBS]


def c_handler():
    """What the operating system calls on Ctrl-C, which Python's `getsignal` would not notice."""
    getsig = ctypes.pythonapi.PyOS_getsig
    getsig.restype = ctypes.c_void_p
    return getsig(signal.SIGINT)


def outputs_and_signals():
    return sys.stdout, sys.stderr, os.fstat(1).st_ino, os.fstat(2).st_ino, c_handler()


def settings():
    levels = [logging.getLogger(name).level for name in (None, "psc_opt")]
    blas = {library["filepath"]: library["num_threads"] for library in threadpool_info()}
    return list(warnings.filters), np.geterr(), levels, blas


def runs_in_many_threads_agree_with_runs_alone_and_change_nothing_around_them():
    found, seen = outputs_and_signals(), set()
    with ThreadPoolExecutor(12) as pool:  # The threads also race to import Pyomo and cvxpy.
        first = list(pool.map(call, JOBS))
        before = settings()
        usual_interval = sys.getswitchinterval()
        sys.setswitchinterval(1e-4)
        futures = [pool.submit(job) for job in JOBS for _ in range(2)]
        while wait(futures, timeout=0.002).not_done:
            seen.add(outputs_and_signals())
        sys.setswitchinterval(usual_interval)
    alone = results_alone()
    np.testing.assert_allclose(first, alone)
    np.testing.assert_allclose([future.result() for future in futures], np.repeat(alone, 2))
    assert seen == {found}
    assert settings() == before


def scip_can_be_called_from_more_than_64_threads_in_turn():
    from psc_opt.models import exact_qcqp
    from psc_opt.solvers import solve

    model = exact_qcqp(psc.load("river-swim:3"), "uniform")
    values = []
    # The root node alone is enough to take derivatives.
    options = {"limits/nodes": 1, "propagating/obbt/freq": -1, "heuristics/multistart/freq": -1}
    for _ in range(70):
        thread = threading.Thread(target=lambda: values.append(solve(model, options=options).value))
        thread.start()
        thread.join()
    assert values == [solve(model, options=options).value] * 70


def every_solver_runs_in_a_worker_forked_after_the_host_used_thread_pools():
    assert with_highs(3)
    dense(max_threads=2)
    alone = results_alone()
    jobs = [*JOBS, partial(cover, threads=2)]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        np.testing.assert_allclose(pool.map_async(call, jobs).get(60), [*alone, alone[0]])


def the_host_s_highs_and_ours_each_keep_their_own_number_of_threads():
    size = cover(threads=2)
    certify()
    assert with_highs(3)
    assert [cover(threads=1), cover(threads=4), cover()] == [size] * 3
    certify()
    assert not with_highs(2), "the host's pool is gone"
    assert with_highs(3)


if __name__ == "__main__":
    for check in (
        runs_in_many_threads_agree_with_runs_alone_and_change_nothing_around_them,
        scip_can_be_called_from_more_than_64_threads_in_turn,
        the_host_s_highs_and_ours_each_keep_their_own_number_of_threads,
        every_solver_runs_in_a_worker_forked_after_the_host_used_thread_pools,
    ):
        check()
        print(check.__name__, flush=True)

"""The server of a run belongs to the process that started it."""

import multiprocessing
import pickle
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from psc_opt.bench import server

CASE = pickle.dumps(partial(partial, abs, -3))


@pytest.mark.slow
def test_a_fork_neither_waits_for_the_server_nor_keeps_it_alive():
    context = multiprocessing.get_context("fork")
    started = context.Event()

    def linger():
        started.set()
        time.sleep(60)

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(server.attempt, CASE, 10).result().answer == 3
        process = thread.submit(lambda: server._of_this_thread.server.process).result()
        child = context.Process(target=linger, daemon=True)
        child.start()
        has_started = started.wait(10)
        if not has_started:
            child.kill()
    assert has_started
    assert process.wait(10) == 0
    assert child.is_alive()
    child.kill()

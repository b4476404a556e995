"""Running a part of a test in another thread, or in a forked child."""

import faulthandler
import multiprocessing
import os
import threading
import warnings
from contextlib import contextmanager

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork")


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


def in_a_fork(function):
    """Call a function in a forked child, which may crash, and need not import anything again.

    Returns the child's exit code, and the function's result or None.
    """
    import resource  # only where there is fork

    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def call():
        faulthandler.disable()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        sender.send(function())

    child = context.Process(target=call)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child.start()
    child.join(120)
    child.kill()
    return child.exitcode, receiver.recv() if receiver.poll() else None

"""Threads that solvers run in, while their callers wait.

A solver's state for each thread is then never the caller's, nor left over from before a fork. And
the caller stays in Python, where it hears Ctrl-C without the solver taking the signal.
"""

import contextvars
import threading
from collections.abc import Callable
from queue import Empty, LifoQueue, SimpleQueue
from typing import TypeVar

from psc_opt._util.budget import Budget
from psc_opt._util.locks import after_fork

T = TypeVar("T")

_POLL_SECONDS = 0.02


class SolverThreads:
    """At most `most` threads, each started when first needed and then kept."""

    def __init__(self, solver: str, most: int) -> None:
        self._name, self._most = f"psc_opt {solver}", most
        self._begin()
        after_fork(self._begin)

    def _begin(self) -> None:
        self._free: LifoQueue[SimpleQueue[Callable[[], None]] | None] = LifoQueue()
        """Each idle thread's inbox, on top of a None for each thread that may yet be started."""
        for _ in range(self._most):
            self._free.put(None)

    def run(
        self, job: Callable[[], T], budget: Budget, stop: Callable[[], None] = lambda: None
    ) -> T | None:
        """Return or raise what `job` does. None if the budget ended before a thread was free.

        A job that cannot poll the budget gives `stop`, which is called repeatedly after Ctrl-C.
        """
        free = self._free
        while True:
            try:
                inbox = free.get(timeout=_POLL_SECONDS)
                break
            except Empty:
                if budget.spent:
                    return None
        try:
            inbox = inbox or self._start()
            return _hand_over(job, inbox, budget, stop)
        finally:
            free.put(inbox)

    def _start(self) -> SimpleQueue[Callable[[], None]]:
        inbox: SimpleQueue[Callable[[], None]] = SimpleQueue()

        def serve() -> None:
            while True:
                inbox.get()()

        threading.Thread(target=serve, name=self._name, daemon=True).start()
        return inbox


def _hand_over(
    job: Callable[[], T],
    inbox: SimpleQueue[Callable[[], None]],
    budget: Budget,
    stop: Callable[[], None],
) -> T:
    context = contextvars.copy_context()  # It holds NumPy's error state.
    returned: list[T] = []
    raised: list[BaseException] = []
    running = threading.Lock()

    def work() -> None:
        try:
            returned.append(context.run(job))
        except BaseException as error:
            raised.append(error)
        running.release()

    def wait() -> None:
        while not (returned or raised or running.acquire(timeout=_POLL_SECONDS)):
            if budget.interrupted:
                stop()

    running.acquire()
    try:
        inbox.put(work)
        wait()
    except BaseException:  # From a signal handler. The job must not outlive its caller.
        budget.interrupt()
        wait()
        raise
    if raised:
        raise raised.pop()
    return returned.pop()

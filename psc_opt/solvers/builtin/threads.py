"""Pools of daemon threads in which the built-in solvers run, while their callers wait.

A solver's thread-local state is then never the caller's, nor left over from before a fork. And the
caller stays in Python, where it can handle Ctrl-C without the solver taking over the signal.
"""

import contextvars
import threading
from collections.abc import Callable
from queue import Empty, LifoQueue, SimpleQueue
from typing import TypeVar

from psc_opt._util.budget import Budget
from psc_opt._util.locks import after_fork

T = TypeVar("T")

_Inbox = SimpleQueue[Callable[[], None]]
"""The queue from which one thread takes its jobs."""

_POLL_SECONDS = 0.02


class SolverThreads:
    """A pool of at most `max_threads` for one solver. Each is started on first need, and kept."""

    def __init__(self, solver: str, max_threads: int) -> None:
        self._name = f"psc_opt {solver}"
        self._max_threads = max_threads
        self._reset()
        after_fork(self._reset)

    def _reset(self) -> None:
        # Each idle thread's inbox, on top of a None for each thread that may yet be started.
        self._free: LifoQueue[_Inbox | None] = LifoQueue()
        for _ in range(self._max_threads):
            self._free.put(None)

    def run(
        self, job: Callable[[], T], budget: Budget, stop: Callable[[], None] = lambda: None
    ) -> T | None:
        """Run `job` in a thread of the pool, and return its result or raise its error.

        Returns None if the budget is spent before a thread is free. For a job that cannot poll
        the budget, pass `stop`, which is called repeatedly after Ctrl-C.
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

    def _start(self) -> _Inbox:
        """Start a thread, and return its inbox."""
        inbox: _Inbox = SimpleQueue()

        def serve() -> None:
            while True:
                inbox.get()()

        threading.Thread(target=serve, name=self._name, daemon=True).start()
        return inbox


def _hand_over(job: Callable[[], T], inbox: _Inbox, budget: Budget, stop: Callable[[], None]) -> T:
    """Put the job in a thread's inbox, and wait for it to end, even after an exception here."""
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

"""`Budget`: the time limit of a run, which Ctrl-C also ends, and the run's threads."""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from psc_opt._util.locks import IMPORTS
from psc_opt._util.threads import Answer, Block, default_threads, in_parallel


class Budget:
    """A time limit that several solves or steps share, and that Ctrl-C also ends.

    The clock starts when the budget is made. Long loops poll `spent`, and then return their best
    result so far. Time that the package spends importing Pyomo or cvxpy is not counted.

    Parameters
    ----------
    seconds : float, default math.inf
        The wall-clock time allowed.
    parent : Budget, optional
        For the package's own use: the budget of the run of which this is one step.
    threads : int, optional
        For the package's own use: the threads of its algorithms. No solver is given this number.

    Attributes
    ----------
    remaining : float
        The seconds left, which are 0 after an interruption.
    spent : bool
        Whether the time is up or the run was interrupted.
    interrupted : bool
        Whether Ctrl-C ended the run. The members other than these three are internal.

    Examples
    --------
    >>> from psc_opt.models import set_cover
    >>> from psc_opt.solvers import Budget, solve
    >>> budget = Budget(60)
    >>> for covers in [[1, 1], [0, 1]], [[1, 0], [0, 1]]:
    ...     print(round(solve(set_cover(covers), budget=budget).value))
    1
    2
    >>> budget.spent, budget.remaining < 60
    (False, True)
    """

    def __init__(
        self, seconds: float = math.inf, parent: Budget | None = None, threads: int | None = None
    ) -> None:
        # The root is the whole run's budget. Only its flags and its import time are used.
        self._root: Budget = self if parent is None else parent._root
        self.threads: int = parent.threads if parent else threads or default_threads()
        self._interrupted = False
        self._timed_out = False
        self._import_seconds = 0.0
        self._began = time.monotonic()
        self._deadline = self._clock() + seconds

    def _clock(self) -> float:
        """The run's clock in seconds, which stands still during imports."""
        return time.monotonic() - self._root._import_seconds

    @property
    def elapsed(self) -> float:
        """The wall-clock seconds since this budget was made, imports included."""
        return time.monotonic() - self._began

    @property
    def remaining(self) -> float:
        """The seconds left, which are 0 after an interruption."""
        return 0.0 if self.interrupted else max(self._deadline - self._clock(), 0.0)

    @property
    def spent(self) -> bool:
        """Whether the time is up or the run was interrupted."""
        if self._clock() >= self._deadline:
            self._root._timed_out = True
            return True
        return self.interrupted

    @property
    def interrupted(self) -> bool:
        """Whether Ctrl-C ended the run."""
        return self._root._interrupted

    @property
    def timed_out(self) -> bool:
        """Whether the clock cut any part of the run short, so that a rerun may differ."""
        return self._root._timed_out

    def lacks(self, seconds: float) -> bool:
        """Whether less than `seconds` remains. The step is then skipped, which sets `timed_out`."""
        is_short = self.remaining < seconds
        if is_short and not self.interrupted:
            self._root._timed_out = True
        return is_short

    def interrupt(self) -> None:
        """End the whole run, as Ctrl-C does."""
        self._root._interrupted = True

    def share(self, fraction: float) -> Budget:
        """A budget for one step of the same run, with this fraction of the time left."""
        return Budget(fraction * self.remaining, parent=self)

    def map(self, work: Callable[[Block], Answer], blocks: Iterable[Block]) -> list[Answer]:
        """`work` for each block, in order, on the run's threads."""
        return in_parallel(work, blocks, self.threads)

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Stop the run's clock inside the block, and hold the lock for imports.

        Pyomo and cvxpy take a second or two to import, and many runs need neither. So they are
        imported on first use, and the time is refunded to every budget of the run.
        """
        with IMPORTS:
            began = time.monotonic()
            yield
            self._root._import_seconds += time.monotonic() - began

    @contextmanager
    def catching_ctrl_c(self) -> Iterator[None]:
        """Inside the block, the first Ctrl-C calls `interrupt`, and a second raises as usual.

        An ignored signal stays ignored, and a handler that was installed is still called for the
        first Ctrl-C. Outside the main thread this does nothing.
        """
        previous = signal.getsignal(signal.SIGINT)
        in_main_thread = threading.current_thread() is threading.main_thread()
        if not in_main_thread or previous in (None, signal.SIG_IGN):
            yield
            return

        def on_ctrl_c(number: int, frame: FrameType | None) -> None:
            if self.interrupted:
                raise KeyboardInterrupt
            if callable(previous):
                with suppress(KeyboardInterrupt):
                    previous(number, frame)
            self.interrupt()

        signal.signal(signal.SIGINT, on_ctrl_c)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, previous)

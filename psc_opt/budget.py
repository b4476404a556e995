"""One clock and one Ctrl-C for a whole run."""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Budget:
    """The time left for a run. Loops poll `spent` and return their best result so far.

    Its public part is `Budget(seconds)`, `remaining`, `spent` and `interrupted`.
    """

    def __init__(self, seconds: float = math.inf, parent: Budget | None = None) -> None:
        self._began = time.monotonic()
        self._deadline = self._began + seconds
        self._run: Budget = parent._run if parent else self
        self._interrupted = False
        self._timed_out = False

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def remaining(self) -> float:
        return 0.0 if self.interrupted else max(self._deadline - time.monotonic(), 0.0)

    @property
    def spent(self) -> bool:
        if time.monotonic() >= self._deadline:
            self._run._timed_out = True
            return True
        return self.interrupted

    @property
    def interrupted(self) -> bool:
        return self._run._interrupted

    @property
    def timed_out(self) -> bool:
        """Whether the clock cut any part of the run short, so that a rerun may differ."""
        return self._run._timed_out

    def interrupt(self) -> None:
        """End the whole run, as Ctrl-C does."""
        self._run._interrupted = True

    def share(self, fraction: float) -> Budget:
        """A budget for one step: this fraction of the time left."""
        return Budget(fraction * self.remaining, parent=self)

    @contextmanager
    def catching_ctrl_c(self) -> Iterator[None]:
        """Turn the first Ctrl-C into `interrupt`. A second one raises as usual."""
        previous = signal.getsignal(signal.SIGINT)
        if threading.current_thread() is not threading.main_thread() or previous is None:
            yield
            return

        def on_ctrl_c(*_: object) -> None:
            if self.interrupted:
                raise KeyboardInterrupt
            self.interrupt()

        signal.signal(signal.SIGINT, on_ctrl_c)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, previous)

"""One clock and one Ctrl-C for a whole run."""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

from psc_opt._util.locks import IMPORTS


class Budget:
    """The time left for a run. Loops poll `spent` and return their best result so far.

    Its public part is `Budget(seconds)`, `remaining`, `spent` and `interrupted`.
    """

    def __init__(self, seconds: float = math.inf, parent: Budget | None = None) -> None:
        self._run: Budget = parent._run if parent else self
        self._interrupted = False
        self._timed_out = False
        self._import_seconds = 0.0
        self._began = time.monotonic()
        self._deadline = self._clock() + seconds

    def _clock(self) -> float:
        """The run's clock, which stands still during imports."""
        return time.monotonic() - self._run._import_seconds

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    @property
    def remaining(self) -> float:
        return 0.0 if self.interrupted else max(self._deadline - self._clock(), 0.0)

    @property
    def spent(self) -> bool:
        if self._clock() >= self._deadline:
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

    def lacks(self, seconds: float) -> bool:
        """Whether a step that takes so long must be left out, which counts as cutting it short."""
        self._run._timed_out |= self.remaining < seconds and not self.interrupted
        return self.remaining < seconds

    def interrupt(self) -> None:
        """End the whole run, as Ctrl-C does."""
        self._run._interrupted = True

    def share(self, fraction: float) -> Budget:
        """A budget for one step: this fraction of the time left."""
        return Budget(fraction * self.remaining, parent=self)

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Stop the clock for an import, as if the import had come before the run.

        Pyomo and cvxpy take a second or two to import, and many runs need neither.
        """
        with IMPORTS:
            began = time.monotonic()
            yield
            self._run._import_seconds += time.monotonic() - began

    @contextmanager
    def catching_ctrl_c(self) -> Iterator[None]:
        """Turn the first Ctrl-C into `interrupt`. A second one raises as usual.

        An ignored signal stays ignored, and a handler that was there still hears the first.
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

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
        self._began = time.monotonic()
        self._seconds = seconds
        self._run: Budget = parent._run if parent else self
        self._interrupted = False
        self._timed_out = False
        self._fraction = 1.0
        """Of the time that the run had left, the part that this budget was given."""
        self._import_seconds = 0.0
        self._last_import_ended = self._began
        self._earlier_imports = self._run._import_seconds

    @property
    def _deadline(self) -> float:
        """As if later imports had come before this share was cut: it bears only its fraction."""
        imports = self._run._import_seconds - self._earlier_imports
        return self._began + self._seconds + (1 - self._fraction) * imports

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

    def lacks(self, seconds: float) -> bool:
        """Whether a step that takes so long must be left out, which counts as cutting it short."""
        self._run._timed_out |= self.remaining < seconds and not self.interrupted
        return self.remaining < seconds

    def interrupt(self) -> None:
        """End the whole run, as Ctrl-C does."""
        self._run._interrupted = True

    def share(self, fraction: float) -> Budget:
        """A budget for one step: this fraction of the time left."""
        share = Budget(fraction * self.remaining, parent=self)
        share._fraction = fraction * self._fraction
        return share

    @contextmanager
    def importing(self) -> Iterator[None]:
        """Charge a slow import to the whole run, and not to the step that happens to need it."""
        run, began = self._run, time.monotonic()
        with IMPORTS:
            yield
            ended = time.monotonic()
            # Threads that waited for the same import count it once.
            run._import_seconds += ended - max(began, run._last_import_ended)
            run._last_import_ended = ended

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

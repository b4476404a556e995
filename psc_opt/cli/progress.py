"""Show a run's progress on standard error: a line a step or, on a terminal, one live line."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from psc_opt._util.progress import BRACKETS
from psc_opt.cli.streams import redraw, tell

_QUIET = 1.5
"""Seconds before the live line appears, so that a short run shows none."""
_TICK = 0.25
"""Seconds between redraws of the live line."""


class _Lines(logging.Handler):
    """Prints each record of the package, and each warning that another library logs."""

    def emit(self, record: logging.LogRecord) -> None:
        """Print the record on a line of its own."""
        if record.name.startswith("psc_opt") or record.levelno >= logging.WARNING:
            tell(self.format(record))


class _LiveLine(_Lines):
    """Keeps one line up to date with the clock, the latest bounds on Z and the latest step."""

    def __init__(self) -> None:
        super().__init__()
        self._bracket = ""
        self._step = ""

    def emit(self, record: logging.LogRecord) -> None:
        """Print a warning, and keep any other record of the package for the next redraw."""
        if record.levelno >= logging.WARNING:
            super().emit(record)
        elif record.name == BRACKETS.name:
            self._bracket = self.format(record)
        elif record.name.startswith("psc_opt"):
            self._step = self.format(record)

    @contextmanager
    def ticking(self) -> Iterator[None]:
        """Redraw the line from a thread while the block runs, and erase the line afterwards."""
        began = time.monotonic()
        over = threading.Event()

        def tick() -> None:
            over.wait(_QUIET)
            while not over.wait(_TICK):
                parts = f"{time.monotonic() - began:.0f} s", self._bracket, self._step
                redraw(" | ".join(filter(None, parts)))

        clock = threading.Thread(target=tick, daemon=True)
        clock.start()
        try:
            with _at_level(BRACKETS, logging.DEBUG):
                yield
        finally:
            over.set()
            clock.join()
            redraw("")


@contextmanager
def showing_progress() -> Iterator[None]:
    """Within the block, show what the package logs on standard error."""
    handler = _LiveLine() if sys.stderr and sys.stderr.isatty() else _Lines()
    # Pyomo logs to standard output unless the root logger has a handler.
    logging.getLogger().addHandler(handler)
    try:
        with (
            _at_level(logging.getLogger("psc_opt"), logging.INFO),
            handler.ticking() if isinstance(handler, _LiveLine) else nullcontext(),
        ):
            yield
    finally:
        logging.getLogger().removeHandler(handler)


@contextmanager
def _at_level(log: logging.Logger, level: int) -> Iterator[None]:
    """Set a logger's level within the block."""
    before = log.level
    log.setLevel(level)
    try:
        yield
    finally:
        log.setLevel(before)

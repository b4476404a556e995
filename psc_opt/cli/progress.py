"""A run's progress on standard error: a line for each step or, on a terminal, one live line."""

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


class _Lines(logging.Handler):
    """Our own records, and the warnings that other libraries log."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name.startswith("psc_opt") or record.levelno >= logging.WARNING:
            tell(self.format(record))


class _LiveLine(_Lines):
    def __init__(self) -> None:
        super().__init__()
        self._latest = {"bracket": "", "step": ""}

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            super().emit(record)
        elif record.name.startswith("psc_opt"):
            self._latest["bracket" if record.name == BRACKETS.name else "step"] = self.format(
                record
            )

    @contextmanager
    def ticking(self) -> Iterator[None]:
        began, over = time.monotonic(), threading.Event()

        def tick() -> None:
            over.wait(_QUIET)
            while not over.wait(_TICK):
                parts = f"{time.monotonic() - began:.0f} s", *self._latest.values()
                redraw(" | ".join(filter(None, parts)))

        (clock := threading.Thread(target=tick, daemon=True)).start()
        try:
            with _at_level(BRACKETS, logging.DEBUG):
                yield
        finally:
            over.set()
            clock.join()
            redraw("")


@contextmanager
def showing_progress() -> Iterator[None]:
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
    before = log.level
    log.setLevel(level)
    try:
        yield
    finally:
        log.setLevel(before)

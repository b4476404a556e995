"""Write to standard output and error, either of which may be closed, full or no longer read."""

import ctypes
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TextIO

from psc_opt.errors import InputError

_reserved: ContextVar[TextIO] = ContextVar("reserved")
"""The real standard output, while `reserving_stdout` has redirected descriptor 1."""
_drawing = threading.RLock()
_live_line = ""
"""The text of the live line on standard error."""


def show(text: str) -> None:
    """Print a result on standard output. A reader that has left, as `head` does, is no error."""
    stream = _reserved.get(sys.stdout)
    if stream is None:
        raise InputError("cannot write standard output: it is closed")
    try:
        _write(stream, text)
    except BrokenPipeError:
        pass
    except OSError as error:
        raise InputError(f"cannot write standard output: {error.strerror}") from error


def tell(text: str) -> None:
    """Print on standard error. A failed write is ignored, so that it cannot cost the result."""
    if sys.stderr is not None:
        with suppress(OSError):
            _write(sys.stderr, text)


def redraw(line: str) -> None:
    """Replace the live line of a terminal. Anything else that is printed erases it first."""
    global _live_line
    with _drawing, suppress(OSError, ValueError):
        if line or _live_line:
            columns = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            line = line[: columns - 1]
            sys.stderr.write(f"\r{line.ljust(len(_live_line))}\r")
            sys.stderr.flush()
            _live_line = line


def say(kind: str, message: object) -> None:
    """Print `psc-opt: KIND: MESSAGE` on standard error, as one line."""
    tell(" ".join([f"psc-opt: {kind}:", *str(message).splitlines()]))


def fill_closed_descriptors() -> None:
    """Open the null device on any of descriptors 0 to 2 that is closed.

    Otherwise the next file opened would take that number, and with it a solver's messages.
    """
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)


@contextmanager
def reserving_stdout() -> Iterator[None]:
    """Keep standard output for `show`, and discard what any library prints there."""
    stdout = sys.__stdout__
    if stdout is None or stdout is not sys.stdout:
        yield
        return
    with os.fdopen(os.dup(1), "w", encoding=stdout.encoding) as real:
        token = _reserved.set(real)
        _discard(1)
        try:
            yield
        finally:
            stdout.flush()
            if os.name == "posix":  # Or C's buffer would come out later, after the result.
                ctypes.CDLL(None).fflush(None)
            os.dup2(real.fileno(), 1)
            _reserved.reset(token)


def _write(stream: TextIO, text: str) -> None:
    """Write a line and flush it, with escapes for characters that the stream cannot encode."""
    encoding = stream.encoding or "utf-8"
    try:
        with _drawing:
            redraw("")
            stream.write(text.encode(encoding, "backslashreplace").decode(encoding) + "\n")
            stream.flush()
    except OSError:
        _discard(stream.fileno())  # Or Python would try again at exit, and change the status.
        raise


def _discard(descriptor: int) -> None:
    """Point a descriptor at the null device."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, descriptor)
    os.close(nowhere)

"""Standard output and standard error, either of which may be closed, full or no longer read."""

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
_drawing = threading.RLock()
_drawn = [""]
"""The text of the live line on standard error."""


def show(text: str) -> None:
    """Print a result. A reader that has left, as `head` does, wanted no more of it."""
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
    """Print progress or a notice, neither of which is worth losing the result for."""
    if sys.stderr is not None:
        with suppress(OSError):
            _write(sys.stderr, text)


def redraw(line: str) -> None:
    """Replace the live line of a terminal. Anything else that is printed erases it first."""
    with _drawing, suppress(OSError, ValueError):
        if line or _drawn[0]:
            line = line[: (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1]
            sys.stderr.write(f"\r{line:<{len(_drawn[0])}}\r")
            sys.stderr.flush()
            _drawn[0] = line


def say(kind: str, message: object) -> None:
    tell(" ".join([f"psc-opt: {kind}:", *str(message).splitlines()]))


def fill_closed_descriptors() -> None:
    """Or the next file opened would take the number of one, and with it a solver's messages."""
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
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, descriptor)
    os.close(nowhere)

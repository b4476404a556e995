"""End the process on a second Ctrl-C, or on SIGTERM, whatever its threads are doing.

Python runs a signal's handler only once the main thread is back from C, but it writes the signal's
number to a socket at once. A thread reads that socket.
"""

import os
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from psc_opt._util.outputs import discard_drafts
from psc_opt.cli.streams import say

_CTRL_C = 130
_GRACE_SECONDS = 0.25
"""Time for the main thread, if it is not stuck in C, to unwind by itself."""

_leaving = threading.Lock()


def report_interruption() -> int:
    """Say that Ctrl-C ended the command, and return the exit status for that."""
    say("error", "interrupted before there was a result")
    return _CTRL_C


@contextmanager
def leaving_on_ctrl_c() -> Iterator[None]:
    """Within the block, end the process on a `KeyboardInterrupt`, a second Ctrl-C or SIGTERM."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    watcher = threading.Thread(target=_watch, args=[reader], daemon=True)
    watcher.start()
    previous = signal.set_wakeup_fd(writer.fileno())
    # Only a signal that has a handler reaches the socket.
    terminable = signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    if terminable:
        signal.signal(signal.SIGTERM, lambda *_: _terminate())
    try:
        yield
    except KeyboardInterrupt:
        _leave()
    finally:
        if terminable:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.set_wakeup_fd(previous)
        writer.shutdown(socket.SHUT_WR)
        watcher.join()
        writer.close()
        reader.close()


def _watch(reader: socket.socket) -> None:
    """Read signal numbers until the socket closes, or until they call for the process to end."""
    heard = 0
    while heard < 2:
        numbers = reader.recv(64)
        if not numbers:
            return
        if signal.SIGTERM in numbers:
            _terminate()
        heard += numbers.count(signal.SIGINT)
    time.sleep(_GRACE_SECONDS)
    _leave()


def _terminate() -> NoReturn:
    """Remove unfinished files, and exit at once with the status of SIGTERM."""
    try:
        discard_drafts()
    finally:
        os._exit(128 + signal.SIGTERM)


def _leave() -> NoReturn:
    """Remove unfinished files, and exit at once with the status of Ctrl-C.

    Python's own exit would wait for every thread. The lock lets only one thread print the message.
    """
    with _leaving:
        try:
            discard_drafts()
            report_interruption()
        finally:
            os._exit(_CTRL_C)

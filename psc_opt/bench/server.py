"""Send benchmark cases to a fresh interpreter, which runs each in a process of its own.

`multiprocessing` would import the caller's script again in each case, and cannot send a function
that was typed into a notebook. So cases travel by cloudpickle, to a process with a main of its own.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from functools import partial
from typing import Any

from psc_opt.bench.child import Attempt
from psc_opt.bench.isolation import run_isolated
from psc_opt.bench.outcomes import Outcome

_of_this_thread = threading.local()


class _Server:
    """An interpreter that runs `serve`, and that ends when this object is collected."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
        self.owner = os.getpid()
        weakref.finalize(self, _stop, self.process, self.owner)


def _stop(process: subprocess.Popen[bytes], owner: int) -> None:
    """End a server, unless this is a fork of its owner, which would wait for it for ever.

    A fork also holds the server's input open, so the end is sent as a message.
    """
    if os.getpid() == owner:
        process.communicate(pickle.dumps(None))


def attempt(prepare: bytes, limit: float) -> Attempt:
    """`run_isolated` for a pickled function, on a server that lasts as long as this thread."""
    if not hasattr(_of_this_thread, "server") or _of_this_thread.server.owner != os.getpid():
        _of_this_thread.server = _Server()
    process = _of_this_thread.server.process
    try:
        pickle.dump((prepare, limit), process.stdin)
        process.stdin.flush()
        return pickle.load(process.stdout)
    except (EOFError, OSError):
        del _of_this_thread.server
        return Attempt(failure=Outcome.UNAVAILABLE, note="the process that runs the cases ended")


def serve() -> None:
    """Answer each pickled case on standard input with a pickled `Attempt` on standard output."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb", buffering=0)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # An import may print.
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while case := pickle.load(sys.stdin.buffer):
            prepare, limit = case
            replies.write(pickle.dumps(run_isolated(partial(_unpickled, prepare), limit)))


def _unpickled(prepare: bytes) -> Any:
    return pickle.loads(prepare)()

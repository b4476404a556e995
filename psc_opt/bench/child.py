"""Inside the child process of one benchmark case: set the case up, time it, send its answer."""

import gc
import os
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from psc_opt._util.threads import set_default_threads
from psc_opt.bench.outcomes import Outcome, Row
from psc_opt.solvers.builtin import highs

STARTED = "started"
"""The message that the set-up is over, and that the time limit now runs."""

Prepare = Callable[[], Callable[[], Any]]
"""Does a case's set-up, and returns the function to time."""


@dataclass(frozen=True)
class Attempt:
    """A case's answer with its time and memory, or else why it has no answer."""

    answer: Any = None
    costs: Row = field(default_factory=dict)
    failure: Outcome | None = None
    note: str = ""


def attempt(prepare: Prepare, supervisor: Connection, log: Path) -> None:
    """Run a case, and send `STARTED` and then an `Attempt`. Anything printed goes to `log`."""
    _detach(log)
    _keep_to_one_thread()
    try:
        run = prepare()
        gc.freeze()  # Or the first collection would copy every page that the fork shares.
        supervisor.send(STARTED)
        began = time.perf_counter()
        cpu_before = _cpu_seconds()
        answer = run()
    except ImportError as error:
        supervisor.send(Attempt(failure=Outcome.UNAVAILABLE, note=str(error)))
        return
    costs = {
        "seconds": round(time.perf_counter() - began, 4),
        "cpu_seconds": round(_cpu_seconds() - cpu_before, 4),
        "megabytes": peak_megabytes(),
    }
    supervisor.send(Attempt(answer, costs))


def _detach(log: Path) -> None:
    """Print to `log`, and start a process group, so that a solver's program dies with the case."""
    with log.open("wb") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    if sys.platform != "win32":
        os.setsid()


def _keep_to_one_thread() -> None:
    """Hold HiGHS and the package's thread pools to one thread, as no environment variable can."""
    set_default_threads(1)
    highs.keep_to_one_thread()


def _cpu_seconds() -> float:
    """The processor time of every thread, and of the programs that the case has run."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def peak_megabytes() -> int | None:
    """The most resident memory that this process has had, or None except on Linux.

    `getrusage` would not do, since its maximum starts at that of the parent process.
    """
    if sys.platform != "linux":
        return None
    kibibytes = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return round(int(kibibytes) * 1024 / 1e6)

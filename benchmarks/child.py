"""The process that runs one case. It tells the supervisor when its clock starts, and its answer."""

import gc
import os
import re
import sys
import time
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

import highspy

from benchmarks.cases import Answer, Case, Outcome

STARTED = "started"


def attempt(case: Case, supervisor: Connection, log: Path) -> None:
    _stand_apart(log)
    _keep_to_one_thread()
    try:
        for module in case.contestant.imports:
            import_module(module)
        if case.contestant.warm_up:
            case.contestant.warm_up()
    except ImportError as error:
        supervisor.send((Answer(Outcome.UNAVAILABLE, note=str(error)), {}))
        return
    cmp = case.instance.load()
    gc.freeze()  # Or the first collection would copy every page that the fork shares.
    supervisor.send(STARTED)
    began, cpu_before = time.perf_counter(), _cpu_seconds()
    answer = case.contestant.run(cmp, case)
    costs = {
        "seconds": round(time.perf_counter() - began, 4),
        "cpu_seconds": round(_cpu_seconds() - cpu_before, 4),
        "megabytes": peak_megabytes(),
    }
    supervisor.send((answer, costs))


def _stand_apart(log: Path) -> None:
    """Write to the log, and lead a group, so that a solver's program is killed with the case."""
    with log.open("wb") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    if sys.platform != "win32":
        os.setsid()


class _OneThreadHighs(highspy.Highs):
    def __init__(self) -> None:
        super().__init__()
        self.setOptionValue("threads", 1)


def _keep_to_one_thread() -> None:
    """No variable of the environment limits these, and a method does not pass options to HiGHS."""
    os.cpu_count = lambda: 1  # the package sizes its thread pools by this
    highspy.Highs = _OneThreadHighs


def _cpu_seconds() -> float:
    """Of every thread, and of the programs that the case has run."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def peak_megabytes() -> int | None:
    """Linux only. `getrusage` would not do: its peak starts at that of the parent process."""
    if sys.platform != "linux":
        return None
    kibibytes = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]
    return round(int(kibibytes) * 1024 / 1e6)

"""Run a benchmark case in a process of its own, which is killed if it overruns its time."""

import multiprocessing
import os
import signal
import sys
import tempfile
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from psc_opt.bench import child
from psc_opt.bench.child import Attempt, Prepare
from psc_opt.bench.outcomes import Outcome
from psc_opt.methods import METHODS

GRACE = 3.0
"""Seconds past its time limit at which a case is killed."""

_SLOW_IMPORTS = (
    *("pyomo.environ", "cvxpy.cvxcore.python.cppbackend", "gymnasium", "cyipopt"),
    "cvxpy.reductions.solvers.nlp_solvers.diff_engine",
    *(f"psc_opt.solvers.builtin.{name}" for name in ("highs", "scip", "clarabel", "ipopt")),
    *(f"psc_opt.{name}" for name in ("bench", "rl", "api.verification", "api.best_response")),
    *(home.partition(":")[0] for home in METHODS.values()),
)
"""What is worth importing once for all cases, where it is installed."""
_SET_UP_SECONDS = 300.0
_THREAD_LIMITS = "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RAYON_NUM_THREADS"


def run_isolated(prepare: Prepare, limit: float) -> Attempt:
    """Run a case with a time limit in seconds. Return its answer and costs, or its failure."""
    ours, theirs = _context().Pipe(duplex=False)
    with tempfile.TemporaryDirectory() as folder, ours:
        log = Path(folder) / "log"
        log.touch()
        process = _context().Process(target=child.attempt, args=(prepare, theirs, log))
        with theirs:
            process.start()
        try:
            reply = _receive(ours, _SET_UP_SECONDS)
            return _receive(ours, limit + GRACE) if reply == child.STARTED else reply
        except TimeoutError:
            return Attempt(failure=Outcome.TIME_OUT, note="killed")
        except EOFError:
            process.join(GRACE)
            last_line = log.read_text(errors="replace").strip().rpartition("\n")[2]
            return Attempt(
                failure=Outcome.CRASH, note=last_line or f"exit status {process.exitcode}"
            )
        finally:
            _kill(process)


@cache
def _context() -> Any:
    """The `multiprocessing` context. Its fork server does the slow imports once for all cases."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    multiprocessing.current_process().daemon = False  # or a Dask worker could have no children
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([child.__name__, *_SLOW_IMPORTS])
    return context


def _receive(connection: Connection, seconds: float) -> Any:
    if not connection.poll(seconds):
        raise TimeoutError
    return connection.recv()


def _kill(process: BaseProcess) -> None:
    """Kill a case's process, and any program that it started."""
    if sys.platform != "win32" and process.pid:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()

"""Run benchmark cases on local workers or a Dask cluster, and store their rows as they end."""

import inspect
import json
import math
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cloudpickle
import pandas as pd

from psc_opt._util.files import PathLike
from psc_opt.bench.machine import describe_machine
from psc_opt.bench.outcomes import Outcome, Row
from psc_opt.bench.server import attempt
from psc_opt.errors import InputError, import_extra

_FIRST_COLUMNS = "instance", "contestant", "outcome", "value", "bound", "seconds"


@dataclass(frozen=True)
class Workers:
    """A local pool or a Dask cluster, to which cases are handed."""

    executor: Executor
    slots: float = math.inf
    """The most cases handed over at once. A pool would run its queue even after Ctrl-C."""

    def as_they_end(self, function: Callable[[Any], Row], cases: Iterable[Any]) -> Iterator[Row]:
        """Yield `function(case)` for each case, in the order in which they end."""
        waiting = deque(cases)
        running: set[Future[Row]] = set()
        while waiting or running:
            while waiting and len(running) < self.slots:
                running.add(self.executor.submit(function, waiting.popleft()))
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in ended)


@contextmanager
def on_dask(cluster: Any, package: str) -> Iterator[Workers]:
    """The workers of a Dask client or scheduler address. Each must be able to import `package`."""
    distributed = import_extra("distributed", "bench")
    with ExitStack() as stack:
        client = cluster
        try:
            if not isinstance(cluster, distributed.Client):
                client = stack.enter_context(distributed.Client(cluster, set_as_default=False))
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"cannot reach a Dask scheduler at {cluster}: {error}") from error

        def has_it() -> bool:
            from importlib.util import find_spec

            return find_spec(package) is not None

        found = {"the scheduler": client.run_on_scheduler(has_it), **client.run(has_it)}
        if lacking := [name for name, has in found.items() if not has]:
            raise InputError(f"{lacking[0]} of the Dask cluster cannot import {package}")
        yield Workers(client.get_executor(pure=False))


@dataclass(frozen=True)
class Case:
    """One contestant on one problem."""

    heading: Row
    """The columns that tell this case from every other case."""
    prepare: bytes
    """A pickled function that does the set-up, and returns the function to time."""
    judge: Callable[[Any], Row]
    """Turns the timed function's answer into the rest of the row. It runs off the clock."""


def pickled(function: Callable[[], Any], *user_functions: Any) -> bytes:
    """Pickle a function. The `user_functions` in it go by value, as a worker may lack the files."""
    modules = {
        inspect.getmodule(getattr(given, "func", given))  # A `partial` has its function as `func`.
        for given in user_functions
        if callable(given)
    }
    with ExitStack() as stack:
        for module in modules:
            if module and not _is_installed(module) and module.__name__ in sys.modules:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            return cloudpickle.dumps(function)
        except Exception as error:
            raise InputError(f"a contestant cannot be sent to another process: {error}") from error


def _is_installed(module: Any) -> bool:
    """Whether a module is of psc_opt, the standard library or an installed package."""
    package = module.__name__.partition(".")[0]
    in_site = "site-packages" in str(getattr(module, "__file__", ""))
    return in_site or package in ("psc_opt", *sys.stdlib_module_names)


def run_cases(
    cases: list[Case], *, workers: int, dask: Any, results: PathLike | None, progress: bool
) -> pd.DataFrame:
    """A row for each case, in order. A case that the file `results` has is not run again."""
    if dask is not None and workers != 1:
        raise InputError("give workers or dask, and not both")
    settings = list(cases[0].heading)

    def key(row: Row) -> str:
        return json.dumps([row.get(column) for column in settings])

    stored = [] if results is None else read_rows(Path(results))
    rows = {key(row): row for row in stored if row["outcome"] != Outcome.UNAVAILABLE}
    missing = [case for case in cases if key(case.heading) not in rows]
    with _on_threads(workers) if dask is None else on_dask(dask, "psc_opt") as pool:
        for count, row in enumerate(pool.as_they_end(_run_case, missing), 1):
            rows[key(row)] = row
            if results is not None:
                append_row(Path(results), row)
            if progress:
                name = f"{row['instance']}, {row['contestant']}"
                print(f"{count}/{len(missing)} {name}: {ending(row)}", flush=True)
    frame = pd.DataFrame([case.heading | rows[key(case.heading)] for case in cases])
    columns = dict.fromkeys([*_FIRST_COLUMNS, *frame, "solver_version"])
    frame = frame.reindex(columns=list(columns))
    return frame.astype({"outcome": str, "value": float, "bound": float, "seconds": float})


@contextmanager
def _on_threads(count: int) -> Iterator[Workers]:
    """Local workers. Threads suffice, since each only waits for its case's process."""
    with ThreadPoolExecutor(count) as executor:
        yield Workers(executor, slots=count)


def _run_case(case: Case) -> Row:
    """Run a case in a process of its own, and judge its answer."""
    found = attempt(case.prepare, case.heading["limit"])
    if found.failure:
        judgement = {"outcome": found.failure, "note": found.note}
    else:
        judgement = case.judge(found.answer)
    return case.heading | found.costs | judgement | {"machine": describe_machine()}


def ending(row: Row) -> str:
    """How a case ended, in a line: its outcome, time, value and bound, and any fault."""
    seconds = f" in {row['seconds']:.2f} s" if "seconds" in row else ""
    parts = [row["outcome"] + seconds]
    parts += [f"{name} {row[name]:.6g}" for name in ("value", "bound") if row.get(name)]
    if row["outcome"] in (Outcome.CRASH, Outcome.UNAVAILABLE, Outcome.WRONG):
        parts.append(row["note"])
    return ", ".join(parts)


def read_rows(path: Path) -> list[Row]:
    """Read a results file, of one JSON object a line, and refuse any other kind of file.

    A last line that a killed run left unfinished is ignored. A missing file has no rows.
    """
    try:
        content = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    *lines, rest = content.split(b"\n")
    may_be_torn_row = b'{"'.startswith(rest[:2]) and not rest.endswith(b"}")
    if not (path.parent.is_dir() and may_be_torn_row):
        raise InputError(f"{path} cannot hold results: choose a new file in a folder that exists")
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            row = json.loads(line)
        except ValueError:
            row = None
        if not (isinstance(row, dict) and "outcome" in row):
            raise InputError(f"line {number} of {path} is no row of results")
        rows.append(row)
    return rows


def append_row(path: Path, row: Row) -> None:
    """Add a row to a results file, without its empty columns, in place of any unfinished line."""
    filled = {column: value for column, value in row.items() if value is not None}
    with path.open("a+b") as file:
        file.seek(0)
        file.truncate(file.read().rfind(b"\n") + 1)
        file.write(json.dumps(filled, separators=(",", ":")).encode() + b"\n")

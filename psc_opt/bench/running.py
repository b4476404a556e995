"""Running cases on local workers or a Dask cluster, and keeping their rows as they end."""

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
    executor: Executor
    slots: float = math.inf
    """The most cases handed over at once. A pool would run its queue even after Ctrl-C."""

    def as_they_end(self, function: Callable[[Any], Row], cases: Iterable[Any]) -> Iterator[Row]:
        waiting = deque(cases)
        running: set[Future[Row]] = set()
        while waiting or running:
            while waiting and len(running) < self.slots:
                running.add(self.executor.submit(function, waiting.popleft()))
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in ended)


@contextmanager
def on_dask(cluster: Any, package: str) -> Iterator[Workers]:
    """The cluster of a client, or of a scheduler's address. All of it must have the `package`."""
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
    heading: Row
    """The columns that tell it from every other case."""
    prepare: bytes
    """A pickled function that does the set-up, and returns the function to time."""
    judge: Callable[[Any], Row]
    """From what that returns to the rest of the row. It runs off the clock."""


def pickled(function: Callable[[], Any], *own: Any) -> bytes:
    """The user's `own` functions travel whole, since a worker may lack their files."""
    modules = {inspect.getmodule(getattr(one, "func", one)) for one in own if callable(one)}
    whole = [m for m in modules if m and not _is_installed(m) and m.__name__ in sys.modules]
    with ExitStack() as stack:
        for module in whole:
            cloudpickle.register_pickle_by_value(module)
            stack.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            return cloudpickle.dumps(function)
        except Exception as error:
            raise InputError(f"a contestant cannot be sent to another process: {error}") from error


def _is_installed(module: Any) -> bool:
    package = module.__name__.partition(".")[0]
    in_site = "site-packages" in str(getattr(module, "__file__", ""))
    return in_site or package in ("psc_opt", *sys.stdlib_module_names)


def run_cases(
    cases: list[Case], workers: int, dask: Any, results: PathLike | None, progress: bool
) -> pd.DataFrame:
    """A row for each case, in order. Those that the file of `results` has are not run again."""
    if dask is not None and workers != 1:
        raise InputError("give workers or dask, and not both")
    columns = [*cases[0].heading]

    def key(row: Row) -> str:
        return json.dumps([row.get(column) for column in columns])

    stored = [] if results is None else read_rows(Path(results))
    rows = {key(row): row for row in stored if row["outcome"] != Outcome.UNAVAILABLE}
    missing = [case for case in cases if key(case.heading) not in rows]
    with ExitStack() as stack:
        if dask is None:
            pool = Workers(stack.enter_context(ThreadPoolExecutor(workers)), workers)
        else:
            pool = stack.enter_context(on_dask(dask, "psc_opt"))
        for count, row in enumerate(pool.as_they_end(_row, missing), 1):
            rows[key(row)] = row
            if results is not None:
                append_row(Path(results), row)
            if progress:
                name = f"{row['instance']}, {row['contestant']}"
                print(f"{count}/{len(missing)} {name}: {ending(row)}", flush=True)
    frame = pd.DataFrame([case.heading | rows[key(case.heading)] for case in cases])
    frame = frame.reindex(columns=[*dict.fromkeys([*_FIRST_COLUMNS, *frame, "solver_version"])])
    return frame.astype({"outcome": str, "value": float, "bound": float, "seconds": float})


def _row(case: Case) -> Row:
    found = attempt(case.prepare, case.heading["limit"])
    row = (
        {"outcome": found.failure, "note": found.note}
        if found.failure
        else case.judge(found.answer)
    )
    return case.heading | found.costs | row | {"machine": describe_machine()}


def ending(row: Row) -> str:
    seconds = f" in {row['seconds']:.2f} s" if "seconds" in row else ""
    figures = [f"{name} {row[name]:.6g}" for name in ("value", "bound") if row.get(name)]
    failed = row["outcome"] in (Outcome.CRASH, Outcome.UNAVAILABLE, Outcome.WRONG)
    return ", ".join([row["outcome"] + seconds, *figures, *([row["note"]] if failed else [])])


def read_rows(path: Path) -> list[Row]:
    """One JSON object a line. A torn last line is left out."""
    try:
        *lines, torn = (path.read_bytes() if path.exists() else b"").split(b"\n")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    if not path.parent.is_dir() or not b'{"'.startswith(torn[:2]) or torn.endswith(b"}"):
        raise InputError(f"{path} cannot hold results: choose a new file in a folder that exists")
    rows = []
    for number, line in enumerate(lines, 1):
        try:
            rows.append(row := json.loads(line))
            row["outcome"]
        except (ValueError, TypeError, KeyError):
            raise InputError(f"line {number} of {path} is no row of results") from None
    return rows


def append_row(path: Path, row: Row) -> None:
    filled = {column: value for column, value in row.items() if value is not None}
    with path.open("a+b") as file:
        file.seek(0)
        file.truncate(file.read().rfind(b"\n") + 1)
        file.write(json.dumps(filled, separators=(",", ":")).encode() + b"\n")

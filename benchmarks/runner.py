"""Running the cases that have no row yet, on local processes or a Dask cluster."""

import logging
import multiprocessing
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.cases import SETTINGS, Case, Outcome, Row, digest, key_of
from benchmarks.store import append_row, read_rows
from benchmarks.supervisor import run_case
from psc_opt.bench.running import Workers, ending, on_dask

log = logging.getLogger(__name__)


@contextmanager
def open_workers(count: int, address: str | None = None) -> Iterator[Workers]:
    """`count` local processes, or the Dask cluster whose scheduler is at `address`."""
    if address is None:
        with ProcessPoolExecutor(count, multiprocessing.get_context("spawn")) as pool:
            yield Workers(pool, count)
        return
    with on_dask(address, "benchmarks") as workers:
        yield workers


def run(cases: Iterable[Case], workers: Workers, folder: Path) -> list[Row]:
    """Return the row of each case, and of each case that one takes its policies from."""
    cases = list(dict.fromkeys(cases))
    first = list(dict.fromkeys(case.source or case for case in cases))
    _run_missing(first, workers, folder)
    rows = _by_key(folder)
    second = [_with_policies(case, rows[_key(case.source)]) for case in cases if case.source]
    _run_missing(second, workers, folder)
    rows = _by_key(folder)
    return [rows[_key(case)] for case in first + second]


def describe(row: Row) -> str:
    settings = [f"{name}={row[name]}" for name in SETTINGS if row.get(name) is not None]
    return " ".join([row["suite"], row["instance"], *settings, row["contestant"]])


def _run_missing(cases: list[Case], workers: Workers, folder: Path) -> None:
    rows = _by_key(folder)
    missing = [case for case in cases if not _is_done(case, rows.get(_key(case)))]
    missing.sort(key=lambda case: -case.limit)  # so that no long case is left to run alone
    for count, row in enumerate(workers.as_they_end(run_case, missing), 1):
        append_row(folder, row)
        log.info("%d/%d %s: %s", count, len(missing), describe(row), ending(row))


def _is_done(case: Case, row: Row | None) -> bool:
    if row is None or row["outcome"] == Outcome.UNAVAILABLE:
        return False
    return case.policies is None or row.get("policies_id") == digest(case.policies)


def _with_policies(case: Case, source: Row) -> Case:
    usable = "policies" in source and source["outcome"] != Outcome.WRONG
    return replace(case, policies=np.array(source["policies"])) if usable else case


def _key(case: Case) -> tuple[object, ...]:
    return key_of(case.heading())


def _by_key(folder: Path) -> dict[tuple[object, ...], Row]:
    return {key_of(row): row for row in read_rows(folder)}

"""One case, from its settings to its row. This is the function that an executor runs."""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.cases import Answer, Case, Outcome, Row
from benchmarks.checks import check
from benchmarks.machine import describe_machine, describe_versions
from psc_opt.bounds.peaks import bound_peaks
from psc_opt.budget import Budget
from psc_opt.mdp.occupancy import random_policies
from psc_opt.mdp.polytope import Polytope

GRACE = 3.0
"""Seconds past its limit at which a case is killed."""

_SET_UP_SECONDS = 300.0
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_FOLDERS = re.compile(r"(?<![\w/])(?:/[^/\n'\"]+)+/")


def run_case(case: Case) -> Row:
    row = case.heading() | {"machine": describe_machine(), "versions": describe_versions()}
    with threadpool_limits(1):
        row |= _figures(case)
    if row.get("note"):
        row["note"] = _FOLDERS.sub("", row["note"])
    return row


def _figures(case: Case) -> Row:
    try:
        cmp = case.instance.load()
    except ImportError as error:
        return {"outcome": Outcome.UNAVAILABLE, "note": str(error)}
    row: Row = {"fingerprint": cmp.fingerprint, "pairs": cmp.n_pairs}
    if case.given == "random":
        rng = np.random.default_rng(case.seed)
        case = replace(case, policies=random_policies(cmp, case.k or 1, rng))
    elif case.given and case.policies is None:
        return row | {"outcome": Outcome.UNAVAILABLE, "note": "compress returned no policies"}
    if case.share_of_c:
        c = float(bound_peaks(Polytope(cmp), Budget()).below.sum())  # not to flatter z_upper / C
        row["c"], case = c, replace(case, sigma=case.share_of_c * c)

    reply = _run_child(case)
    answer = _decoded(reply.pop("answer"))
    row |= reply | check(cmp, case, answer) | {"target": case.sigma}
    if case.suite == "quality" and answer.policies is not None:
        row["policies"] = answer.policies.tolist()
    return row


def _run_child(case: Case) -> Row:
    """By `subprocess`, since Dask's workers are daemons and may not use `multiprocessing`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "case").write_bytes(pickle.dumps(case))
        paths = [str(Path(__file__).parent.parent), *sys.path]
        with (folder / "case").open("rb") as stdin, (folder / "log").open("wb") as log:
            child = subprocess.Popen(
                [sys.executable, "-m", "benchmarks.child", name],
                stdin=stdin,
                stdout=log,
                stderr=log,
                env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(paths)},
            )
        try:
            _wait(child, folder / "started", case.limit + GRACE)
            status = child.poll()
        finally:
            child.kill()
            child.wait()
        if status == 0:
            return json.loads((folder / "answer.json").read_text())
        if status is None:
            return {"answer": {"outcome": Outcome.TIME_OUT, "note": "killed"}}
        last_line = (folder / "log").read_text(errors="replace").strip().rpartition("\n")[2]
        return {"answer": {"outcome": Outcome.CRASH, "note": last_line or f"exit status {status}"}}


def _wait(child: subprocess.Popen[bytes], started: Path, seconds: float) -> None:
    set_up = Budget(_SET_UP_SECONDS)
    while not (started.exists() or child.poll() is not None or set_up.spent):
        time.sleep(0.02)
    with suppress(subprocess.TimeoutExpired):
        child.wait(seconds)


def _decoded(fields: Row) -> Answer:
    arrays = {name: np.array(fields[name]) for name in ("witness", "policies") if fields.get(name)}
    typed: Row = {**arrays, "outcome": Outcome(fields["outcome"])}
    return Answer(**fields | typed)

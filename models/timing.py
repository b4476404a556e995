"""Grades: how long an open solver takes on the best formulation that we know, on one thread."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import pandas as pd

from models.index import TIMED, Row
from psc_opt import bench, models
from psc_opt.errors import InternalError
from psc_opt.library import Instance

SECONDS = 60
QCQP_GAP = 0.01
"""A QCQP counts as solved at this gap. The linear programs must be solved to optimality."""
_LINEAR_GAP = 1e-6
_TRIVIAL, _EASY = 1, 10


def time_all(instances: Sequence[Instance], workers: int = 1) -> dict[str, Row]:
    """For each instance, the columns `TIMED`. The lifted QCQP is tried unless that is trivial."""

    def run(own: Sequence[Instance], name: str, builder: Any, solver: str, gap: float) -> list[Any]:
        options = {"limit": SECONDS, "gap": gap, "workers": workers}
        return [bench.run(own, {name: (builder, solver)}, **options)] if own else []  # type: ignore[arg-type]

    exact = [one for one in instances if one.model == "exact"]
    frames = run(exact, "scaled", partial(models.exact_qcqp, scaled=True), "scip", QCQP_GAP)
    quick = {
        row.instance for frame in frames for row in frame.itertuples() if _grade(row) == "trivial"
    }
    slow = [one for one in exact if one.name not in quick]
    frames += run(slow, "lifted", models.lifted_qcqp, "scip", QCQP_GAP)
    frames += run(
        [one for one in instances if one not in exact], "file", None, "highs", _LINEAR_GAP
    )
    rows = list(pd.concat(frames).itertuples())
    if wrong := [row for row in rows if row.outcome in ("wrong", "crash", "unavailable")]:
        raise InternalError(f"{wrong[0].instance}, {wrong[0].contestant}: {wrong[0].note}")
    rows.sort(key=lambda row: (True, 0) if row.outcome == "solved" else (False, -_gap(row)))
    found: dict[str, Any] = {}
    for row in rows:  # From the widest gap to the solved ones.
        best = found.get(row.instance)
        if best is None or best.outcome != "solved" or row.seconds < best.seconds:
            found[row.instance] = row
    ours = {
        row.instance: row
        for frame in run(exact, "certify", None, "certify", QCQP_GAP)
        for row in frame.itertuples()
    }
    return {name: _columns(row, ours.get(name)) for name, row in found.items()}


def _columns(row: Any, certified: Any) -> Row:
    seconds = SECONDS if math.isnan(row.seconds) else row.seconds
    solver = (
        f"{row.solver} {row.solver_version}" if isinstance(row.solver_version, str) else row.solver
    )
    figures = _grade(row), row.contestant, solver, f"{seconds:.3g}", f"{round(_gap(row), 4):.3g}"
    ours = f"{certified.seconds:.3g}" if certified and certified.outcome == "solved" else ""
    return dict(zip(TIMED, (*figures, ours), strict=True))


def _gap(row: Any) -> float:
    low, high = sorted((row.value, row.bound))
    return high / low - 1 if low > 0 and high > 0 else math.inf


def _grade(row: Any) -> str:
    if row.outcome != "solved":
        return "unsolved"
    return "trivial" if row.seconds < _TRIVIAL else "easy" if row.seconds < _EASY else "hard"

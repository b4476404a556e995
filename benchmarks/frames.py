"""The rows as a data frame, and the statistics that compare contestants."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from benchmarks.cases import KEY, PROBLEM, Outcome
from benchmarks.store import RESULTS, read_rows
from psc_opt import InputError

SHIFT = 1.0
"""Seconds. It keeps differences between very short times from ruling a mean."""

MISS = 0.999
"""A best response under this share of the global optimum has missed it."""

_PROVEN = 1.002
_NUMBERS = [
    *("sigma", "share_of_c", "k", "gap", "pairs", "size", "seconds", "megabytes", "c", "target"),
    *("value", "best", "bound", "referee_bound", "z_best_lower", "k_lower"),
    *("proof_bytes", "check_seconds", "cpu_seconds"),
]


def read_frame(folder: Path = RESULTS) -> pd.DataFrame:
    """A row for each case. `charged` is its time if it was solved, and otherwise its limit."""
    rows = read_rows(folder)
    if not rows:
        raise InputError(f"{folder} holds no results: run `python -m benchmarks run` first")
    columns = dict.fromkeys([*KEY, *_NUMBERS, "outcome", "note", "accuracy", "machine", "versions"])
    frame = pd.DataFrame(rows, columns=list(columns)).astype(dict.fromkeys(_NUMBERS, float))
    frame = frame.sort_values(["pairs", "instance", "k", "target", "given", "seed", "contestant"])
    frame["outcome"] = frame.outcome.map(str)
    # Where a gap must be closed, a point without a bound solves nothing.
    local = (frame.outcome == Outcome.LOCAL) & frame.gap.isna()
    frame["solved"] = (frame.outcome == Outcome.SOLVED) | local
    # A contestant that got round the limit of one thread gains nothing by it.
    frame["seconds"] = frame[["seconds", "cpu_seconds"]].max(axis=1)
    frame["charged"] = frame.seconds.where(frame.solved, frame.limit)
    frame["problem"] = frame.groupby(list(PROBLEM), dropna=False, sort=False).ngroup()
    # What a wrong answer claims enters no table.
    claims = ["value", "bound", "z_best_lower", "k_lower"]
    frame.loc[frame.outcome == Outcome.WRONG, claims] = np.nan
    frame["z_upper"] = frame[["bound", "referee_bound"]].min(axis=1)
    return frame.reset_index(drop=True)


def suite_of(frame: pd.DataFrame, suite: str) -> pd.DataFrame:
    """The rows of one suite that could be run."""
    return frame[(frame.suite == suite) & (frame.outcome != Outcome.UNAVAILABLE)]


def shifted_geometric_mean(values: ArrayLike, shift: float = SHIFT) -> float:
    return float(np.exp(np.mean(np.log(np.asarray(values, dtype=float) + shift))) - shift)


def shares_of_optimum(rows: pd.DataFrame) -> pd.DataFrame:
    """The rows of problems whose optimum is proven, with each value over it as `share`."""
    proven = rows.bound.groupby(rows.problem).transform("min") <= _PROVEN * rows.best
    return rows.assign(share=(rows.value / rows.best).fillna(0))[proven]


def speed_ups(rows: pd.DataFrame, rival: str) -> pd.Series:
    """The time charged to a rival over that charged to `certify`, by problem."""
    times = rows.pivot(index="problem", columns="contestant", values="charged")
    times = times.reindex(columns=[rival, "certify"]).dropna()
    return times[rival] / times["certify"]

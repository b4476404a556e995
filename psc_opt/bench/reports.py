"""Tables and performance profiles of a run's rows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from psc_opt.bench.outcomes import Outcome
from psc_opt.errors import InputError, import_extra
from psc_opt.plots.text import plain

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_PROBLEM = "instance", "k", "sigma", "epoch", "seed", "limit", "gap"
_DASHES = "-", "--", "-.", ":"
_NEAR_THE_OPTIMUM = 1e-3


def table(rows: pd.DataFrame) -> pd.DataFrame:
    """A run in brief, for `to_csv` or `to_latex`. Names that are the user's need `escape=True`.

    For `run`, each contestant's seconds on each instance, or else how it ended. For `compression`,
    the median and range of K, Z and time over the solved seeds, and the time-outs apart. For
    `followers`, the median and range of the follower's share of Z at each epoch.
    """
    _check(rows)
    if "epoch" in rows:
        own = rows[rows.outcome == Outcome.LOCAL].groupby(["instance", "contestant", "k", "epoch"])
        return own.share.agg(seeds="size", least="min", median="median", most="max").round(4)
    if "seed" in rows:
        tasks = [
            name for name in ("instance", "k", "sigma", "contestant") if rows[name].notna().any()
        ]
        groups = rows.groupby(tasks, dropna=False, sort=False)
        return pd.DataFrame({key: _spread(own) for key, own in groups}).T.rename_axis(tasks)
    cells = rows.assign(cell=[_cell(row) for row in rows.itertuples()])
    settings = [name for name in ("limit", "gap") if name in rows and rows[name].nunique() > 1]
    found = cells.pivot_table("cell", ["instance", *settings], "contestant", "last", sort=False)
    return found.rename_axis(columns=None)


def _check(rows: Any) -> None:
    needed = {"instance", "contestant", "outcome", "seconds"}
    if not (isinstance(rows, pd.DataFrame) and len(rows) and needed <= {*rows}):
        raise InputError("rows must be a data frame from run, compression or followers")


def _cell(row: Any) -> str:
    if row.outcome == Outcome.SOLVED:
        return f"{row.seconds:.2f}"
    if row.outcome == Outcome.LOCAL:
        return f"{row.seconds:.2f} (local, {row.value:.5g} of {row.upper:.5g})"
    ends = np.abs([row.value, row.bound])
    open_gap = row.outcome in (Outcome.TIME_OUT, Outcome.GAVE_UP) and ends.min() > 0
    return f"{row.outcome} (gap {ends.max() / ends.min() - 1:.2g})" if open_gap else row.outcome


def _spread(rows: pd.DataFrame) -> dict[str, Any]:
    """A run for a K that the clock ended still has policies, so those get a Z of their own."""
    solved, late = (rows[rows.outcome == own] for own in (Outcome.SOLVED, Outcome.TIME_OUT))

    def of(values: Any, digits: int = 4) -> str:
        if values is None or not len(values := values.dropna()):
            return ""
        low, middle, high = (f"{own:.{digits}g}" for own in values.quantile([0, 0.5, 1]))
        return middle if low == high else f"{middle} ({low} to {high})"

    return {
        "solved": f"{len(solved)} of {len(rows)}",
        "K": of(solved.get("size")),
        "Z": of(solved.bound),
        "seconds": of(solved.seconds, 3),
        "time-outs": len(late),
        "their Z": of(late.bound),
    }


def profile(rows: pd.DataFrame) -> Figure:
    """Dolan and Moré's performance profile, one column wide. Save it as PDF for print.

    A local solver's line is of the problems on which its point is within 0.1% of the optimum.
    """
    _check(rows)
    local = rows.outcome == Outcome.LOCAL
    optimal = local & (rows.value >= (1 - _NEAR_THE_OPTIMUM) * rows.get("upper", np.inf))
    rows = rows.assign(
        solved=(rows.outcome == Outcome.SOLVED) | optimal,
        problem=rows.groupby([name for name in _PROBLEM if name in rows], dropna=False).ngroup(),
        contestant=rows.contestant
        + np.where(local.groupby(rows.contestant).transform("any"), " (local)", ""),
    )
    if not (ratios := performance_ratios(rows)):
        raise InputError("the rows have no problem that every contestant was set")
    figure = import_extra("matplotlib.figure", "plot").Figure((4.5, 3.2), layout="constrained")
    draw_profile(axes := figure.add_subplot(), ratios)
    count = len(next(iter(ratios.values())))
    axes.set_xlabel("time, as a multiple of the fastest contestant's")
    axes.set_ylabel(f"share solved, of {count} problem{'s' * (count > 1)}")
    figure.legend(loc="outside upper center", ncols=min(len(ratios), 3), frameon=False)
    return figure


def performance_ratios(rows: pd.DataFrame) -> dict[str, pd.Series]:
    """For each contestant, its time over the least, on each problem that all of them were set.

    The ratio is infinite where it did not solve the problem.
    """
    entrants = rows.contestant.groupby(rows.problem).transform("nunique")
    rows = rows[entrants == rows.contestant.nunique()]
    times = rows.seconds.clip(lower=1e-4).where(rows.solved, np.inf)
    ratios = (times / times.groupby(rows.problem).transform("min")).fillna(np.inf)
    return dict(list(ratios.groupby(rows.contestant, sort=False)))


def draw_profile(axes: Axes, ratios: dict[str, pd.Series]) -> None:
    factors = np.unique(np.concatenate([[1.0], *ratios.values()]))
    factors = factors[np.isfinite(factors)]
    factors = np.append(factors, max(2 * factors[-1], 10))
    for index, (name, own) in enumerate(ratios.items()):
        shares = [(own <= factor).mean() for factor in factors]
        label = f" {plain(name, 24)}"  # A legend leaves out a label that begins with "_".
        axes.step(factors, shares, where="post", label=label, linestyle=_DASHES[index % 4])
    axes.set(xscale="log", xlim=(1, factors[-1]), ylim=(-0.03, 1.03))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter("")
    axes.spines[["top", "right"]].set_visible(False)

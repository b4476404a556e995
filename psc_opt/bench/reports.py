"""Summarise a benchmark's rows as a table or as a performance profile."""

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
"""The columns that tell one problem from another."""
_DASHES = "-", "--", "-.", ":"
_NEAR_THE_OPTIMUM = 1e-3


def table(rows: pd.DataFrame) -> pd.DataFrame:
    """Summarise a benchmark in a table.

    Parameters
    ----------
    rows : pandas.DataFrame
        What `run`, `compression` or `followers` returned.

    Returns
    -------
    pandas.DataFrame
        For `run`, each contestant's seconds on each instance, or else its outcome. For
        `compression`, the median and range of K, Z and seconds over the solved seeds, with the
        time-outs apart. For `followers`, the least, median and most of the follower's share of Z in
        each epoch. For LaTeX, call its `to_latex(escape=True)`.

    Examples
    --------
    >>> import pandas as pd
    >>> from psc_opt import bench
    >>> rows = pd.DataFrame(
    ...     [("river", "mine", "solved", 0.5), ("river", "paper", "solved", 2.0)],
    ...     columns=["instance", "contestant", "outcome", "seconds"],
    ... ).assign(value=78.45, bound=78.45)
    >>> bench.table(rows).loc["river"].to_dict()
    {'mine': '0.50', 'paper': '2.00'}
    """
    _check(rows)
    if "epoch" in rows:
        return _followers_table(rows)
    if "seed" in rows:
        return _compression_table(rows)
    return _formulations_table(rows)


def _check(rows: Any) -> None:
    needed = {"instance", "contestant", "outcome", "seconds"}
    if not (isinstance(rows, pd.DataFrame) and len(rows) and needed <= {*rows}):
        raise InputError("rows must be a data frame from run, compression or followers")


def _followers_table(rows: pd.DataFrame) -> pd.DataFrame:
    of_follower = rows[rows.outcome == Outcome.LOCAL]
    shares = of_follower.groupby(["instance", "contestant", "k", "epoch"]).share
    return shares.agg(seeds="size", least="min", median="median", most="max").round(4)


def _compression_table(rows: pd.DataFrame) -> pd.DataFrame:
    keys = [name for name in ("instance", "k", "sigma", "contestant") if rows[name].notna().any()]
    groups = rows.groupby(keys, dropna=False, sort=False)
    return pd.DataFrame({key: _over_seeds(group) for key, group in groups}).T.rename_axis(keys)


def _formulations_table(rows: pd.DataFrame) -> pd.DataFrame:
    cells = rows.assign(cell=[_cell(row) for row in rows.itertuples()])
    varied = [name for name in ("limit", "gap") if name in rows and rows[name].nunique() > 1]
    pivoted = cells.pivot_table(
        values="cell", index=["instance", *varied], columns="contestant", aggfunc="last", sort=False
    )
    return pivoted.rename_axis(columns=None)


def _cell(row: Any) -> str:
    """The seconds of a case that was solved, and else its outcome with any open gap."""
    if row.outcome == Outcome.SOLVED:
        return f"{row.seconds:.2f}"
    if row.outcome == Outcome.LOCAL:
        return f"{row.seconds:.2f} (local, {row.value:.5g} of {row.upper:.5g})"
    ends = np.abs([row.value, row.bound])
    open_gap = row.outcome in (Outcome.TIME_OUT, Outcome.GAVE_UP) and ends.min() > 0
    return f"{row.outcome} (gap {ends.max() / ends.min() - 1:.2g})" if open_gap else row.outcome


def _over_seeds(rows: pd.DataFrame) -> dict[str, Any]:
    """One method on one task. A run that timed out still has policies, whose Z is given apart."""
    solved = rows[rows.outcome == Outcome.SOLVED]
    timed_out = rows[rows.outcome == Outcome.TIME_OUT]
    return {
        "solved": f"{len(solved)} of {len(rows)}",
        "K": _median_and_range(solved["size"]) if "size" in solved else "",
        "Z": _median_and_range(solved.bound),
        "seconds": _median_and_range(solved.seconds, digits=3),
        "time-outs": len(timed_out),
        "their Z": _median_and_range(timed_out.bound),
    }


def _median_and_range(values: pd.Series, digits: int = 4) -> str:
    known = values.dropna()
    if known.empty:
        return ""
    low, median, high = (f"{value:.{digits}g}" for value in known.quantile([0, 0.5, 1]))
    return median if low == high else f"{median} ({low} to {high})"


def profile(rows: pd.DataFrame) -> Figure:
    """Draw Dolan and Moré's performance profile of a benchmark.

    A contestant's line gives the share of the problems that it solved within each multiple of the
    fastest contestant's time. Only problems that every contestant was given count. A local solver's
    line is marked as local, and counts the points that are within 0.1% of the optimum.

    Parameters
    ----------
    rows : pandas.DataFrame
        What `run`, `compression` or `followers` returned.

    Returns
    -------
    matplotlib.figure.Figure
        A figure one column wide, which pyplot does not manage. Save it as PDF for print.

    Examples
    --------
    >>> import pandas as pd
    >>> from psc_opt import bench
    >>> rows = pd.DataFrame(
    ...     [("river", "mine", "solved", 0.5), ("river", "paper", "solved", 2.0)],
    ...     columns=["instance", "contestant", "outcome", "seconds"],
    ... ).assign(value=78.45, bound=78.45)
    >>> bench.profile(rows).savefig("profile.pdf")
    """
    _check(rows)
    is_local = rows.outcome == Outcome.LOCAL
    near_optimum = rows.value >= (1 - _NEAR_THE_OPTIMUM) * rows.get("upper", np.inf)
    by_local_solver = is_local.groupby(rows.contestant).transform("any")
    rows = rows.assign(
        solved=(rows.outcome == Outcome.SOLVED) | (is_local & near_optimum),
        problem=rows.groupby([name for name in _PROBLEM if name in rows], dropna=False).ngroup(),
        contestant=rows.contestant + np.where(by_local_solver, " (local)", ""),
    )
    ratios = performance_ratios(rows)
    if not ratios:
        raise InputError("the rows have no problem that every contestant was given")
    figure = import_extra("matplotlib.figure", "plot").Figure((4.5, 3.2), layout="constrained")
    axes = figure.add_subplot()
    draw_profile(axes, ratios)
    count = len(next(iter(ratios.values())))
    problems = "1 problem" if count == 1 else f"{count} problems"
    axes.set_xlabel("time, as a multiple of the fastest contestant's")
    axes.set_ylabel(f"share solved, of {problems}")
    figure.legend(loc="outside upper center", ncols=min(len(ratios), 3), frameon=False)
    return figure


def performance_ratios(rows: pd.DataFrame) -> dict[str, pd.Series]:
    """For each contestant, its time over the least, on each problem that all were given.

    `rows` has the columns `contestant`, `problem`, `seconds` and `solved`. The ratio is infinite
    where the contestant did not solve the problem.
    """
    entrants = rows.contestant.groupby(rows.problem).transform("nunique")
    rows = rows[entrants == rows.contestant.nunique()]
    times = rows.seconds.clip(lower=1e-4).where(rows.solved, np.inf)
    ratios = (times / times.groupby(rows.problem).transform("min")).fillna(np.inf)
    return dict(list(ratios.groupby(rows.contestant, sort=False)))


def draw_profile(axes: Axes, ratios: dict[str, pd.Series]) -> None:
    """Draw the distribution function of each contestant's `performance_ratios`."""
    factors = np.unique(np.concatenate([[1.0], *ratios.values()]))
    factors = factors[np.isfinite(factors)]
    factors = np.append(factors, max(2 * factors[-1], 10))
    for index, (name, own) in enumerate(ratios.items()):
        shares = [(own <= factor).mean() for factor in factors]
        label = f" {plain(name, 24)}"  # A legend leaves out a label that begins with "_".
        dashes = _DASHES[index % len(_DASHES)]
        axes.step(factors, shares, where="post", label=label, linestyle=dashes)
    axes.set(xscale="log", xlim=(1, factors[-1]), ylim=(-0.03, 1.03))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter("")
    axes.spines[["top", "right"]].set_visible(False)

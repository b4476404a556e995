"""The figures. Each function takes all the rows, and returns a figure that belongs to no window."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, StrMethodFormatter

from benchmarks.exploration_tables import runs_of
from benchmarks.frames import MISS, read_frame, suite_of
from psc_opt._util.outputs import replacing
from psc_opt.bench.reports import draw_profile, performance_ratios
from psc_opt.plots.text import plain

_PROFILED = "compression", "best-response", "solvers", "library", "speed"
_DASHES = "-", "--", "-.", ":"
_MARKERS = "osD^vP"


def write_plots(folder: Path) -> list[Path]:
    frame, paths = read_frame(folder), []
    for draw, suites in (
        (profiles, _PROFILED),
        (compression, ["compression"]),
        (speed, ["speed"]),
        (scale, ["scale"]),
        (exploration, ["exploration"]),
    ):
        if any(suite_of(frame, suite).solved.any() for suite in suites):
            paths.append(folder / f"{draw.__name__}.png")
            with replacing(paths[-1]) as draft:
                draw(frame).savefig(draft, dpi=110)
    return paths


def profiles(frame: pd.DataFrame) -> Figure:
    """Dolan and Moré's performance profiles. All lines of a panel are about the same problems."""
    panels = list(_contests(frame))
    lines = max(math.ceil(len(panels) / 2), 1)
    figure = Figure((12, 0.3 + 2.6 * lines), layout="constrained")
    for place, (title, ratios) in enumerate(panels, 1):
        axes = figure.add_subplot(lines, 2, place)
        draw_profile(axes, {_name(name): own for name, own in ratios.items()})
        axes.set_title(title)
        _finish(axes)
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    figure.supxlabel("time over the fastest contestant's")
    figure.supylabel("share of problems solved (a worse local optimum does not count)")
    return figure


def _contests(frame: pd.DataFrame) -> Iterator[tuple[str, dict[str, pd.Series]]]:
    """A suite is split by the kind of problem, since each kind has its own contestants."""
    for suite in _PROFILED:
        rows = suite_of(frame, suite)
        if suite in ("best-response", "solvers"):
            rows = rows.assign(solved=rows.solved & (rows.value >= MISS * rows.best))
        by_k = rows.k.map(lambda k: "" if math.isnan(k) else "K = 1" if k == 1 else "K > 1")
        for kind, own in rows.groupby(rows.model.where(rows.model.notna(), by_k)):
            if len(ratios := performance_ratios(own)) > 1:
                count = len(next(iter(ratios.values())))
                title = ", ".join(filter(None, (suite, kind)))
                yield f"{title}: {count} problem{'s' * (count > 1)}", ratios


def compression(frame: pd.DataFrame) -> Figure:
    """K and time of each method, a mark for each seed."""
    rows = suite_of(frame, "compression")
    labels = rows.instance.map(_name) + rows.target.map(", sigma = {:.3g}".format)
    figure = Figure((10, 1.5 + 0.55 * labels.nunique()), layout="constrained")
    sizes, times = figure.subplots(1, 2, sharey=True)
    _marks(sizes, rows[rows.solved].assign(x=rows["size"]), rows, labels)
    _marks(times, rows.assign(x=rows.charged), rows, labels)
    floors = rows.k_lower.groupby(labels, sort=False).max()
    lines = np.arange(len(floors))
    sizes.vlines(floors, lines - 0.45, lines + 0.45, "black", zorder=1, label="k_lower")
    sizes.set(xlabel="policies, K, where sigma was certified", xlim=(0, None))
    sizes.xaxis.set_major_locator(MaxNLocator(integer=True))
    times.set(xscale="log", xlabel="seconds\n(hollow: not certified, charged the limit)")
    _finish(times)
    figure.legend(*sizes.get_legend_handles_labels(), loc="outside upper center", ncols=7)
    return figure


def speed(frame: pd.DataFrame) -> Figure:
    """The time to close the gap on the same policies."""
    rows = suite_of(frame, "speed").sort_values("k", key=lambda k: k > 1, kind="stable")
    labels = rows.instance.map(_name) + rows.k.map(", K = {:.0f}".format)
    figure = Figure((8, 1.5 + 0.33 * labels.nunique()), layout="constrained")
    axes = figure.subplots()
    _marks(axes, rows.assign(x=rows.charged), rows, labels)
    axes.set(xscale="log", xlabel="seconds to close the gap (hollow: still open at the limit)")
    _finish(axes)
    figure.legend(loc="outside upper center", ncols=3)
    return figure


def scale(frame: pd.DataFrame) -> Figure:
    """Time and memory against size: a line for the gridworlds, and a mark for each other."""
    rows = suite_of(frame, "scale").query("solved")
    is_grid = rows.instance.str.startswith("gridworld:")
    figure = Figure((9, 3.8), layout="constrained")
    times, memory = figure.subplots(1, 2)
    for axes, column in ((times, "seconds"), (memory, "megabytes")):
        axes.plot(rows.pairs[is_grid], rows[column][is_grid], "o-", label="gridworlds")
        for name, own in rows[~is_grid].groupby("instance"):
            axes.plot(own.pairs, own[column], "D", label=_name(name))
        axes.set(xscale="log", xlabel="state-action pairs")
        _finish(axes)
    times.set(yscale="log", ylabel="seconds")
    _label_ticks(times.yaxis)
    memory.set(ylabel="peak memory (MB)", ylim=(0, 1.1 * memory.get_ylim()[1]))
    figure.legend(*times.get_legend_handles_labels(), loc="outside upper center", ncols=4)
    return figure


def exploration(frame: pd.DataFrame) -> Figure:
    """The true Z against the steps: a line for the seeds' median, and a band for their range."""
    runs = runs_of(suite_of(frame, "exploration"))
    explorers = sorted(set(runs.explorer))
    figure = Figure((1 + 2.6 * runs.instance.nunique(), 3.6), layout="constrained")
    panels = figure.subplots(1, runs.instance.nunique(), squeeze=False)[0]
    for axes, (instance, same) in zip(panels, runs.groupby("instance", sort=False), strict=True):
        for name, own in same.groupby("explorer"):
            ratios, index = own.groupby("steps").ratio, explorers.index(name)
            axes.plot(ratios.median(), f"C{index}{_MARKERS[index]}-", label=name)
            steps = ratios.median().index
            axes.fill_between(steps, ratios.min(), ratios.max(), color=f"C{index}", alpha=0.15)
        axes.set(title=_name(instance), xscale="log", yscale="log")
        _finish(axes)
        _label_ticks(axes.yaxis)
        axes.set_xticks(same.steps.unique())
    figure.supxlabel("steps")
    figure.supylabel("true Z over the known MDP's")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    return figure


def _marks(axes: Axes, shown: pd.DataFrame, rows: pd.DataFrame, labels: pd.Series) -> None:
    """A band for each label, and in it a mark at `x` for each shown row."""
    bands = {label: index for index, label in enumerate(labels.unique())}
    names = sorted(set(rows.contestant))
    for index, name in enumerate(names):
        own = shown[shown.contestant == name]
        y = labels[own.index].map(bands) + 0.8 * ((index + 0.5) / len(names) - 0.5)
        style = f"C{index % 10}{_MARKERS[index % 6]}"
        axes.plot(own.x[own.solved], y[own.solved], style, markersize=5, label=name)
        axes.plot(own.x[~own.solved], y[~own.solved], style, markersize=5, fillstyle="none")
    for band in range(0, len(bands), 2):
        axes.axhspan(band - 0.5, band + 0.5, color="0.94", zorder=0)
    axes.set_yticks(range(len(bands)), list(bands))
    axes.set_ylim(len(bands) - 0.5, -0.5)


def _finish(axes: Axes) -> None:
    _label_ticks(axes.xaxis)
    axes.grid(axis="x", alpha=0.3)


def _label_ticks(axis: Axis) -> None:
    """On a short logarithmic axis, the powers of ten alone would be too few."""
    low, high = axis.get_view_interval()
    if high < 4 * low:
        axis.set_major_locator(MaxNLocator(4))
    elif high < 30 * low:
        axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    axis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    axis.set_minor_formatter(NullFormatter())


def _name(instance: str) -> str:
    return plain(instance, 32)

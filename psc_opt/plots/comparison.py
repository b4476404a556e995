"""The candidates of a comparison: their returns, and their gains over the first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from psc_opt._util.arguments import checked_names, public
from psc_opt.errors import import_extra
from psc_opt.plots.text import plain, scope_of
from psc_opt.rl.comparison import Comparison
from psc_opt.rl.evaluation import NOTABLE_SHARE

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def size_of(comparison: Comparison) -> tuple[float, float]:
    return 8.5, min(2.3 + 0.32 * len(comparison.targets), 40)


@public
def plot_comparison(
    comparison: Comparison, *, names: Sequence[str] | None = None, figure: Figure | None = None
) -> Figure:
    """Draw a row for each target. One that rests on pairs which the log lacks says so.

    A dotted line across the whole axis stands for an interval that the log cannot support.
    """
    rows, level = comparison.targets, f"{100 * (1 - comparison.delta):.10g}%"
    labels = checked_names([row.name for row in rows] if names is None else names, len(rows))
    if names is None and labels == checked_names(None, len(rows)):
        labels = [f"target {label}" for label in labels]
    if figure is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        figure = pyplot.figure(figsize=size_of(comparison), layout="constrained")
    returns, gains = figure.subplots(1, 2, sharey=True)
    y = np.arange(len(rows))

    def column(name: str) -> list[float]:
        return [getattr(row, name) for row in rows]

    for row, place in zip(rows, y, strict=True):
        if np.isinf(row.empirical_upper):
            returns.axhline(place, color="C0", linestyle=":", linewidth=1)
        if np.isinf(row.gain_upper):
            gains.axhline(place, color="C0", linestyle=":", linewidth=1)
    bars = returns.hlines(y, column("empirical_lower"), column("empirical_upper"), "C0", lw=2)
    returns.plot(column("estimate"), y, "o", color="C0", ms=4)
    handles = {f"about {level}": bars}
    if not comparison.withdrawn:
        held = returns.hlines(y, column("lower"), column("upper"), "0.82", lw=7, zorder=0)
        handles[f"at least {level}, if the model is true"] = held
    returns.set_xlabel("return")
    gains.axvline(0, color="0.4", linestyle="--", linewidth=0.8)
    gains.hlines(y[1:], column("gain_lower")[1:], column("gain_upper")[1:], "C0", lw=2)
    gains.plot(column("gain")[1:], y[1:], "o", color="C0", ms=4)
    gains.set_xlabel(f"gain over {plain(str(labels[0]), 24)}")
    notes = [f" ({row.unseen:.0%} unseen)" * (row.unseen > NOTABLE_SHARE) for row in rows]
    returns.set_yticks(y, [plain(str(a), 24) + b for a, b in zip(labels, notes, strict=True)])
    returns.set_ylim(len(rows) - 0.5, -0.5)
    figure.suptitle(scope_of([comparison.process, *comparison.statements[:1]], 110), fontsize=9)
    figure.legend(handles.values(), handles, loc="outside lower center", ncols=2, frameon=False)
    return figure

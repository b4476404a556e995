"""Draw a comparison of target policies: their returns, and their gains over the first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from psc_opt._util.arguments import checked_names, public
from psc_opt.errors import import_extra
from psc_opt.plots.text import plain, wrapped
from psc_opt.rl.comparison import Comparison
from psc_opt.rl.evaluation import NOTABLE_SHARE

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


def size_of(comparison: Comparison) -> tuple[float, float]:
    """The width and height of a comparison's figure, in inches."""
    return 8.5, min(2.3 + 0.32 * len(comparison.targets), 40)


@public
def plot_comparison(
    comparison: Comparison, *, names: Sequence[str] | None = None, figure: Figure | None = None
) -> Figure:
    """Draw each target's estimated return, and its gain over the first, with their intervals.

    A dotted line across a panel stands for an interval that the log cannot support. A target with
    over 2% of its steps at state-action pairs that the log lacks is labelled with that share.

    Parameters
    ----------
    comparison : rl.Comparison
        What `rl.compare` returned.
    names : list of str, optional
        A distinct label for each target, in place of the comparison's own.
    figure : matplotlib.figure.Figure, optional
        An empty figure to draw on, by default a new one of pyplot.

    Returns
    -------
    matplotlib.figure.Figure
        The figure. Its first axes hold the returns, and its second the gains.

    Examples
    --------
    >>> import psc_opt as psc
    >>> from psc_opt import plots, rl
    >>> shop = psc.load("inventory:2")
    >>> log = rl.sample_episodes(shop, "uniform", episodes=100, steps=50)
    >>> comparison = rl.compare(log, ["uniform", lambda stock: 2 - stock])
    >>> figure = plots.plot_comparison(comparison, names=["random", "refill"])
    >>> figure.axes[1].get_xlabel()
    'gain over random'
    """
    rows = comparison.targets
    labels = checked_names([row.name for row in rows] if names is None else names, len(rows))
    if names is None and labels == checked_names(None, len(rows)):  # They are only numbered.
        labels = [f"target {label}" for label in labels]
    labels = [plain(label, 24) for label in labels]
    if figure is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        figure = pyplot.figure(figsize=size_of(comparison), layout="constrained")
    returns, gains = figure.subplots(1, 2, sharey=True)
    legend = _draw_returns(returns, comparison)
    _draw_gains(gains, comparison)
    returns.set_xlabel("return")
    gains.set_xlabel(f"gain over {labels[0]}")
    ticks = [
        f"{label} ({row.unseen:.0%} unseen)" if row.unseen > NOTABLE_SHARE else label
        for label, row in zip(labels, rows, strict=True)
    ]
    returns.set_yticks(range(len(rows)), ticks)
    returns.set_ylim(len(rows) - 0.5, -0.5)
    figure.suptitle(wrapped([comparison.process, *comparison.statements[:1]], 110), fontsize=9)
    figure.legend(legend.values(), legend, loc="outside lower center", ncols=2, frameon=False)
    return figure


def _draw_returns(ax: Axes, comparison: Comparison) -> dict[str, Any]:
    """Draw the estimates and both kinds of interval. Return the legend's handles, by label."""
    level = f"{100 * (1 - comparison.delta):.10g}%"
    places = np.arange(len(comparison.targets))
    lower = _column(comparison, "empirical_lower")
    upper = _column(comparison, "empirical_upper")
    for place in places[np.isinf(upper)]:
        ax.axhline(place, color="C0", linestyle=":", linewidth=1)
    legend = {f"about {level}": ax.hlines(places, lower, upper, "C0", lw=2)}
    ax.plot(_column(comparison, "estimate"), places, "o", color="C0", ms=4)
    if not comparison.withdrawn:
        lower = _column(comparison, "lower")
        upper = _column(comparison, "upper")
        guaranteed = ax.hlines(places, lower, upper, "0.82", lw=7, zorder=0)
        legend[f"at least {level}, if the model is true"] = guaranteed
    return legend


def _draw_gains(ax: Axes, comparison: Comparison) -> None:
    """Draw the gain of each target but the first, with its interval."""
    places = np.arange(len(comparison.targets))
    lower = _column(comparison, "gain_lower")
    upper = _column(comparison, "gain_upper")
    for place in places[np.isinf(upper)]:
        ax.axhline(place, color="C0", linestyle=":", linewidth=1)
    ax.axvline(0, color="0.4", linestyle="--", linewidth=0.8)
    ax.hlines(places[1:], lower[1:], upper[1:], "C0", lw=2)
    ax.plot(_column(comparison, "gain")[1:], places[1:], "o", color="C0", ms=4)


def _column(comparison: Comparison, name: str) -> list[float]:
    return [getattr(row, name) for row in comparison.targets]

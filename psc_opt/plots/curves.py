"""Z and its bounds, against the number of policies or against a method's iterations."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from psc_opt._util.arguments import RULES, public
from psc_opt._util.types import FloatArray
from psc_opt.errors import InputError, import_extra
from psc_opt.plots.text import scope_of
from psc_opt.result import Result

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The middle three often coincide, so each is thinner than the one that it is drawn over.
_SERIES: dict[str, dict[str, Any]] = {
    "surrogate": {"label": r"surrogate $\bar{Z}^2$", "color": "C1", "marker": "s"},
    "follower": {"label": "follower's value", "color": "#a1d99b", "marker": "o", "lw": 5, "ms": 11},
    "z_upper": {"label": "Z, proven upper bound", "color": "C0", "marker": "v", "lw": 2, "ms": 8},
    "z_lower": {"label": "Z, worst policy found", "color": "black", "marker": ".", "lw": 0.7},
    "z_best_lower": {"label": "no K policies do better", "color": "C3", "marker": "^"},
}
_PROVEN = "surrogate", "z_upper", "z_best_lower"
_MARKED_POINTS = 30


@public
def plot_history(result: Result, *, k: int | None = None, ax: Axes | None = None) -> Axes:
    """Draw how a run went: the last values for each K, or with `k` each iteration for that K."""
    if k is None:
        last = {row["k"]: row for row in result.history}
        rows = [last[size] for size in sorted(last)]
    else:
        rows = [row for row in result.history if row["k"] == k]
    if not rows:
        raise InputError("the result has no history" + ("" if k is None else f" for k = {k}"))
    ax = _draw(rows, "k" if k is None else "iteration", result.sigma, ax)
    ax.set_title(scope_of(result.scope), fontsize=9)
    if k is not None:
        ax.set_xlabel(f"iteration, with K = {k}")
    return ax


def draw_run(result: Result, ax: Axes) -> None:
    """Against K if K only grew, and else row by row: set cover's K may also fall."""
    sizes = [row["k"] for row in result.history]
    if sizes == sorted(sizes):
        plot_history(result, k=sizes[0] if sizes[0] == sizes[-1] else None, ax=ax).set_title("")
    else:
        _draw(result.history, "round", result.sigma, ax).set_xlabel("round")


@public
def plot_tradeoff(results: Iterable[Result], *, ax: Axes | None = None) -> Axes:
    """Draw Z against K, for results of `compress` on one process, with its lower bound."""
    given = list(results) if isinstance(results, Iterable) else [results]
    for result in given:
        RULES["result"].check("each of results", result)
    ordered = sorted(given, key=lambda result: result.k)
    digests = {result.sets_fingerprint for result in ordered} - {None}
    if len({(r.fingerprint, r.targets, r.logging) for r in ordered}) != 1 or len(digests) > 1:
        raise InputError(
            "expected one or more results, all for the same process and targets, and the same "
            "logging set"
        )
    keys = "k", "z_upper", "z_lower", "z_best_lower"
    ax = _draw([{key: getattr(result, key) for key in keys} for result in ordered], "k", None, ax)
    ax.set_title(scope_of(ordered[0].scope), fontsize=9)
    return ax


def _draw(
    rows: Sequence[dict[str, Any]], against: str, sigma: float | None, ax: Axes | None
) -> Axes:
    xs = np.array([row.get(against, place) for place, row in enumerate(rows)])
    ax = draw_series(xs, rows, sigma, ax)
    from matplotlib.ticker import MaxNLocator

    ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    ax.set_xlabel("number of policies K")
    return ax


def draw_series(
    xs: FloatArray,
    rows: Sequence[dict[str, Any]],
    sigma: float | None,
    ax: Axes | None,
    joined: bool = False,
) -> Axes:
    """Proven bounds are joined only between neighbouring whole numbers, unless `joined`."""
    if ax is None:
        pyplot = import_extra("matplotlib.pyplot", "plot")
        ax = pyplot.figure(figsize=(5.5, 3.8), layout="constrained").add_subplot()
    from matplotlib.ticker import LogFormatter

    drawn = [] if sigma is None else [sigma]
    for key, style in _SERIES.items():
        values = np.array([row.get(key) for row in rows], dtype=float)
        if (known := np.isfinite(values)).any():
            if key in _PROVEN and not joined:
                ax.plot(*_broken_at_gaps(xs, values), **style)
            else:
                every = 1 + int(known.sum()) // _MARKED_POINTS
                ax.plot(xs[known], values[known], markevery=every, **style)
            drawn.extend(values[known])
    if sigma is not None:
        ax.axhline(sigma, color="black", linestyle=":", label=rf"$\sigma$ = {sigma:g}")
    if drawn and max(drawn) > 10 * min(drawn):
        ax.set_yscale("log")
        ax.yaxis.set_major_formatter("{x:g}")
        ax.yaxis.set_minor_formatter(LogFormatter(minor_thresholds=(2, 0.4)))
    ax.set_ylabel("divergence $D_2$")
    if drawn:
        ax.legend(
            fontsize=8, loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=2, frameon=False
        )
    return ax


def _broken_at_gaps(xs: FloatArray, values: FloatArray) -> FloatArray:
    """The known points, with NaN between any that are not neighbours: a line would claim bounds."""
    (rows,) = np.nonzero(np.isfinite(values))
    (gaps,) = np.nonzero((np.diff(rows) > 1) | (np.abs(np.diff(xs[rows])) > 1))
    return np.insert(np.array([xs[rows], values[rows]]), gaps + 1, np.nan, axis=1)
